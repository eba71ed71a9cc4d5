// The list's further filters: a player, a condition, a shape, and the dropping of copies.
import { button, byId, html, onKeys, onTyping, setChildren, setShown, setText } from "../viewer/dom.js";
import { t } from "../viewer/language.js";
import { isName, testFor, wordsOf } from "../viewer/word_filter.js";
import { gamesText } from "../viewer/wording.js";
import { Stopped } from "./engine.js";

/** @import { Entry } from "../viewer/game.js" */
/** @import { Engine } from "./engine.js" */

/** @typedef {{text: string, note: string, take: () => void}} Suggestion */

const MOST_SUGGESTIONS = 60;
const TYPING_PAUSE_MS = 400;

/**
 * Offers completions under a field while it has the focus. The arrow keys go through them.
 * @param {HTMLInputElement} input
 * @param {() => Suggestion[] | Promise<Suggestion[]>} find
 */
function suggest(input, find) {
  const box = byId(`${input.id}-suggestions`, HTMLElement);
  const update = async () => {
    const buttons = (await find()).slice(0, MOST_SUGGESTIONS).map(({ text, note, take }) => {
      const choose = () => {
        input.focus();
        take();
        update();
      };
      return button([html("span", {}, [text]), html("span", { class: "faint" }, [note])], choose, { tabindex: -1 });
    });
    setChildren(box, buttons);
  };
  /** @param {number} offset */
  const step = (offset) => () => {
    const stops = [input, ...box.querySelectorAll("button")];
    stops[stops.findIndex((stop) => stop === document.activeElement) + offset]?.focus();
  };
  onTyping(input, update);
  input.addEventListener(
    "focus",
    ({ relatedTarget }) => (relatedTarget instanceof Node && box.contains(relatedTarget)) || update(),
  );
  box.tabIndex = -1;
  box.addEventListener("mousedown", (event) => event.preventDefault());
  const close = () => {
    input.focus();
    box.replaceChildren();
  };
  onKeys(byId(`${input.id}-box`, HTMLElement), { ArrowDown: step(1), ArrowUp: step(-1), Escape: close });
}

export class Filters {
  #player = byId("player", HTMLInputElement);
  #condition = byId("condition", HTMLInputElement);
  #unique = byId("unique", HTMLInputElement);
  #shape = byId("shape", HTMLInputElement);
  #diagram = "";
  #timer = 0;
  /** The names, with the most games first; and how many entries that is of. */
  #players = { of: 0, list: /** @type {{name: string, words: string, games: number}[]} */ ([]) };
  #engine;
  #entries;
  #changed;

  /**
   * @param {Engine} engine
   * @param {Entry[]} entries
   * @param {() => void} changed
   */
  constructor(engine, entries, changed) {
    this.#engine = engine;
    this.#entries = entries;
    this.#changed = changed;
    byId("filter", Element).after(
      ...["player-box", "condition-box", "unique-label", "shape-label"].map((id) => byId(id, Element)),
    );
    byId("filters", Element).after(byId("condition-fault", Element));
    suggest(this.#player, () => this.#suggestPlayers());
    suggest(this.#condition, () => this.#suggestColumns());
    onTyping(this.#player, changed);
    onTyping(this.#condition, () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(changed, TYPING_PAUSE_MS);
    });
    for (const box of [this.#unique, this.#shape]) box.addEventListener("change", changed);
  }

  /** @param {string} diagram */
  requireShape(diagram) {
    [this.#diagram, this.#shape.checked] = [diagram, true];
    setShown("shape-label", true);
    this.#changed();
  }

  clear() {
    [this.#player.value, this.#condition.value, this.#unique.checked, this.#shape.checked] = ["", "", false, false];
    setShown("shape-label", false);
    this.#players = { of: 0, list: [] };
  }

  /**
   * @param {number[]} games
   * @returns {Promise<number[]>}
   */
  async narrow(games) {
    const own = this.#ofPlayer(games);
    const condition = this.#condition.value.trim() ? [`--where=${this.#condition.value}`] : [];
    try {
      const chosen = await this.#select(own, condition);
      setText("condition-fault", "");
      return chosen;
    } catch (error) {
      if (error instanceof Stopped && error.isReplaced) return own;
      if (error instanceof Stopped) this.#unique.checked = this.#shape.checked = false;
      const cause = error instanceof Error ? error.message.replace(/^--where: /, "") : "";
      const example = t("An example: {condition}", { condition: "year >= 2005 and winner = 'B'" });
      setText(
        "condition-fault",
        condition.length > 0 ? t("The condition is not applied: {cause}", { cause: `${cause}\n${example}` }) : "",
      );
      return this.#select(own, []).catch(() => own);
    }
  }

  /**
   * @param {number[]} games
   * @param {string[]} condition
   */
  async #select(games, condition) {
    const options = [...condition];
    if (this.#shape.checked) options.push(`--pattern=${this.#diagram}`);
    if (this.#unique.checked) options.push("--unique-by=signature");
    // Even with nothing to do, a job is sent, since it stops the one before.
    const settings = { doing: "Filtering", kind: "filter", onMessage: () => {} };
    const chosen = await this.#engine.values(
      ["choose", "--quiet", ...options],
      { games: options.length > 0 ? games : [] },
      settings,
    );
    return options.length > 0 ? chosen : games;
  }

  /** The name that is typed, if it is one player's or leaves only one. */
  get player() {
    const offered = this.#player.value.trim() ? this.#namesLike(this.#player.value).map(({ name }) => name) : [];
    return offered.length === 1 ? offered[0] : (offered.find((name) => name === this.#player.value) ?? "");
  }

  /**
   * A whole name means that player alone. Until it is whole, it stands for all the names that are offered.
   * @param {number[]} games
   */
  #ofPlayer(games) {
    if (!this.#player.value.trim()) return games;
    const offered = this.#namesLike(this.#player.value).map(({ name }) => name);
    const names = new Set(
      offered.includes(this.#player.value) ? offered.filter((name) => isName(name, this.#player.value)) : offered,
    );
    return games.filter((game) => names.has(this.#entries[game].black) || names.has(this.#entries[game].white));
  }

  /** @param {string} typed */
  #namesLike(typed) {
    if (this.#players.of !== this.#entries.length) {
      /** @type {Map<string, number>} */
      const counts = new Map();
      for (const { black, white } of this.#entries) {
        for (const name of new Set([black, white])) counts.set(name, (counts.get(name) ?? 0) + 1);
      }
      const list = [...counts].filter(([name]) => name).map(([name, games]) => ({ name, words: wordsOf(name), games }));
      this.#players = { of: this.#entries.length, list: list.sort((one, other) => other.games - one.games) };
    }
    const hasStart = testFor(wordsOf(typed).trimEnd());
    return this.#players.list.filter(({ words }) => hasStart(words));
  }

  #suggestPlayers() {
    const like = this.#namesLike(this.#player.value);
    return (like.some(({ name }) => name === this.#player.value) ? [] : like).map(({ name, games }) => {
      const take = () => {
        this.#player.value = name;
        this.#changed();
      };
      return { text: name, note: gamesText(games), take };
    });
  }

  /** Columns are offered where a name may come: at the start, and after a word or sign that joins. */
  async #suggestColumns() {
    const { columns } = await this.#engine.columnsOf("summary");
    const end = this.#condition.selectionStart ?? 0;
    const before = this.#condition.value.slice(0, end);
    const typed = /(?:^\s*|\b(?:and|or|not)\s+|\(\s*)([a-z_]*)$|[-+*/<>=]\s*([a-z_]+)$/i
      .exec(before)
      ?.slice(1)
      .join("")
      .toLowerCase();
    if (typed === undefined || before.split("'").length % 2 === 0) return [];
    return columns
      .filter(({ name }) => name.includes(typed) && name !== typed)
      .map(({ name, help }) => {
        const take = () =>
          this.#condition.setRangeText(
            name.replace(/:.*|$/, (rest) => (rest ? ":" : " ")),
            end - typed.length,
            end,
            "end",
          );
        return { text: name, note: t(help), take };
      });
  }
}
