// The data that the C++ replay wrote into the page. Nothing here knows a rule of Go.

/**
 * A game in the list of games.
 * @typedef {{file: string, game: number, black: string, white: string, blackRank: string, whiteRank: string,
 *   event: string, date: string, result: string, moves: number, blackTotal: number, whiteTotal: number}} Entry
 * @typedef {{games: Entry[], means: [black: number, white: number, games: number][]}} Index
 *
 * A point is its two SGF letters. A row's changes are words about chains, each known by its first stone:
 * `-KEY` is gone, `BSTONES:LIBERTIES` (or W) is new, and `=KEY:LIBERTIES` has other liberties.
 * @typedef {[color: string, name: string, point: string, black: number, white: number, captured: number,
 *   changes: string, comment?: string]} StoredRow
 *
 * A line holds its rows from move `first` on. Those before it are the rows of the line `base`.
 * @typedef {{base: number | null, first: number, rows: StoredRow[]}} Line
 * @typedef {{columns: string[], height: number, stars: string, csvFile: string, lines: Line[]}} Game
 *
 * @typedef {{line: number, color: string, name: string, point: string, black: number, white: number,
 *   captured: number, changes: string, comment: string}} Row
 * @typedef {{color: string, stones: string[], liberties: string[]}} Chain
 */

/** @returns {Index} */
export function readIndex() {
  return JSON.parse(document.getElementById("index")?.textContent ?? "");
}

/**
 * @param {number} index
 * @returns {Game}
 */
export function readGame(index) {
  return JSON.parse(document.querySelectorAll("script.game")[index].textContent ?? "");
}

/** @param {string} color */
export function colorName(color) {
  return color === "B" ? "Black" : "White";
}

/**
 * @param {string} letters
 * @returns {string[]}
 */
export function pointsIn(letters) {
  return letters.match(/../g) ?? [];
}

/**
 * A whole variation, from row 0.
 * @param {Game} game
 * @param {number} variation
 * @returns {Row[]}
 */
export function rowsOf(game, variation) {
  /** @type {Row[][]} */
  const parts = [];
  let end = Infinity;
  for (let /** @type {number | null} */ at = variation; at !== null; at = game.lines[at].base) {
    const line = at;
    const { first, rows } = game.lines[line];
    parts.push(
      rows.slice(0, end - first).map(([color, name, point, black, white, captured, changes, comment = ""]) => {
        return { line, color, name, point, black, white, captured, changes, comment };
      }),
    );
    end = first;
  }
  return parts.reverse().flat();
}

/**
 * @param {Row[]} rows
 * @param {number} move
 * @returns {Chain[]}
 */
export function chainsAt(rows, move) {
  /** @type {Map<string, Chain>} */
  const chains = new Map();
  for (const row of rows.slice(0, move + 1)) {
    for (const word of row.changes.match(/\S+/g) ?? []) {
      const [stones, liberties = ""] = word.slice(1).split(":");
      const key = stones.slice(0, 2);
      const old = word[0] === "=" ? chains.get(key) : { color: word[0], stones: pointsIn(stones) };
      if (word[0] === "-") chains.delete(key);
      else if (old) chains.set(key, { ...old, liberties: pointsIn(liberties) });
    }
  }
  return [...chains.values()];
}

/**
 * The other variations that go on from the same position, each with its next row.
 * @param {Game} game
 * @param {Row[]} rows
 * @param {number} move
 * @returns {{variation: number, next: StoredRow}[]}
 */
export function branchesAt(game, rows, move) {
  return game.lines.flatMap((line, variation) => {
    const passesHere = variation === rows[move].line || (line.first === move + 1 && line.base === rows[move].line);
    const next = line.rows[move + 1 - line.first];
    const isOpen = passesHere || (move === 0 && line.first === 0);
    return isOpen && next && variation !== rows[move + 1]?.line ? [{ variation, next }] : [];
  });
}

/**
 * What `sgftally moves` prints for these rows.
 * @param {Game} game
 * @param {Entry} entry
 * @param {Row[]} rows
 */
export function csvOf(game, entry, rows) {
  const lines = rows.map((row, move) => [game.csvFile, entry.game, move, row.color, row.name, row.black, row.white]);
  return ["file,game,move,color,point,black_liberties,white_liberties", ...lines, ""].join("\n");
}
