// Finds games by typed words.

/** @import { Entry } from "./game.js" */

/** The letters whose stroke or ligature Unicode does not decompose. */
const PLAIN_LETTERS = new Map(
  Object.entries({ ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" }),
);

/**
 * The words, each between blanks, without letter case and accents. In scripts without blanks each character is a word.
 * @param {string} text
 */
export function wordsOf(text) {
  if (/^[ -~]*$/.test(text))
    return ` ${text
      .toLowerCase()
      .replace(/[^a-z0-9+]+/g, " ")
      .trim()} `;
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();
  const spaced = plain
    .replace(/[\u00df-\u0153]/g, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .replace(/[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu, " $& ");
  return ` ${spaced.replace(/[^\p{L}\p{N}\p{M}\p{So}+]+/gu, " ").trim()} `;
}

/**
 * Makes a test of whether a text has the words. Both come from `wordsOf`. A character of the text that could not be
 * read matches any one, and may have been a word by itself.
 * @param {string} words
 * @returns {(text: string) => boolean}
 */
export function testFor(words) {
  const gap = "(?: |(?<=\uFFFD)|(?=\uFFFD))";
  const parts = [...words].map((letter) => (letter === " " ? gap : `[${letter}\uFFFD]`));
  const pattern = new RegExp(parts.join(""), "u");
  return (text) => (text.includes("\uFFFD") ? pattern.test(text) : text.includes(words));
}

/**
 * Whether a record's name is this one, but for characters that could not be read.
 * @param {string} recorded
 * @param {string} name
 */
export function isName(recorded, name) {
  const [letters, wanted] = [[...recorded], [...name]];
  return (
    letters.length === wanted.length && letters.every((letter, at) => letter === "\uFFFD" || letter === wanted[at])
  );
}

export class WordFilter {
  /** @type {{players: string, all: string}[]} */
  #texts = [];
  /** @type {Map<string, string>} */
  #names = new Map();

  /**
   * The indexes of the games that match every typed word. A word matches the start of a word in the game. Words in
   * quotes must match as a whole phrase. So must words that spell a player's name, and those match only the players.
   * @param {Entry[]} entries start with those of any earlier call
   * @param {string} typed
   */
  find(entries, typed) {
    const games = [...entries.keys()];
    if (!typed.trim()) return games;
    this.#readNew(entries);
    const names = [...this.#names.values()].join("|");
    /** @type {["players" | "all", string][]} */
    const wanted = [];
    typed.split(/["“”]/).forEach((part, index) => {
      if (index % 2 === 1) wanted.push(["all", wordsOf(part)]);
      for (const words = index % 2 === 1 ? [] : part.trim().split(/\s+/); words.length > 0;) {
        let length = words.length;
        while (length > 1 && !names.includes(wordsOf(words.slice(0, length).join(" ")))) length--;
        const taken = wordsOf(words.splice(0, length).join(" "));
        wanted.push(length > 1 ? ["players", taken] : ["all", taken.trimEnd()]);
      }
    });
    const tests = wanted
      .filter(([, words]) => words.trim())
      .map(([where, words]) => ({ where, passes: testFor(words) }));
    return games.filter((game) => tests.every(({ where, passes }) => passes(this.#texts[game][where])));
  }

  /** @param {Entry[]} entries */
  #readNew(entries) {
    /** @param {string} name */
    const nameWords = (name) => this.#names.get(name) ?? this.#names.set(name, wordsOf(name)).get(name);
    for (const { black, white, date, result, event, name, file } of entries.slice(this.#texts.length)) {
      const players = `${nameWords(black)}|${nameWords(white)}`;
      // Only in a name is an unreadable character worth a guess.
      const others = [date, result, event, name, file].map((text) => wordsOf(text.replaceAll("\uFFFD", " ")));
      this.#texts.push({ players, all: [players, ...others].join("|") });
    }
  }
}
