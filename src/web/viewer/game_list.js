// The list of games: its filter and its order.
import { movesOf, totalAt } from "./game.js";
import { t } from "./messages.js";
import { Derived, Model } from "./model.js";
import { WordFilter } from "./word_filter.js";
import { joined } from "./wording.js";

/** @import { Listing } from "./address.js" */
/** @import { Entry } from "./game.js" */

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/** @type {{key: string, name: Parameters<typeof t>[0], value: (entry: Entry, index: number) => string | number}[]} */
export const COLUMNS = [
  { key: "number", name: "numberColumn", value: (_, index) => index + 1 },
  { key: "black", name: "black", value: (entry) => entry.black },
  { key: "white", name: "white", value: (entry) => entry.white },
  { key: "date", name: "date", value: (entry) => entry.date },
  { key: "result", name: "result", value: (entry) => entry.result },
  { key: "moves", name: "moves", value: movesOf },
  { key: "black-total", name: "blackTotal", value: (entry) => totalAt(entry, movesOf(entry), 0) },
  { key: "white-total", name: "whiteTotal", value: (entry) => totalAt(entry, movesOf(entry), 1) },
  {
    key: "file",
    name: "file",
    value: ({ file, game }) => joined([file, game > 1 && t("gameNumber", { game })], "comma"),
  },
];

/**
 * Numbers that sort as the values do, and NaN for an empty one. Each different text is compared only once.
 * @param {(string | number)[]} values
 */
function ranksOf(values) {
  const texts = [...new Set(values)].filter((value) => typeof value === "string").filter(Boolean);
  const ranks = new Map(texts.sort(COLLATOR.compare).map((text, rank) => [text, rank]));
  return values.map((value) => (typeof value === "number" ? value : (ranks.get(value) ?? NaN)));
}

/** @extends {Model<Listing>} */
export class GameList extends Model {
  #words = new WordFilter();
  #matching = new Derived();
  #order = new Derived();
  #entries;
  #narrow;

  /**
   * @param {() => Entry[]} entries gives the games, which may become more
   * @param {() => number[]} [narrow] gives those of the `matching` games that further filters keep
   */
  constructor(entries, narrow) {
    super({ sort: "", filter: "" });
    this.#entries = entries;
    this.#narrow = narrow;
  }

  get entries() {
    return this.#entries();
  }

  /** The games that have the words of the filter. */
  get matching() {
    const [entries, { filter }] = [this.entries, this.state];
    return this.#matching.from([entries, filter], () => this.#words.find(entries, filter));
  }

  /** The games that all the filters keep, in the order of the input. */
  get chosen() {
    return this.#narrow?.() ?? this.matching;
  }

  /** The same games as they are shown. Ties keep their order, and games without a value come last either way. */
  get order() {
    const [chosen, { sort }] = [this.chosen, this.state];
    return this.#order.from([chosen, sort], () => {
      const column = COLUMNS.find(({ key }) => key === sort.replace(/^-/, ""));
      if (!column) return chosen;
      const sign = sort.startsWith("-") ? -1 : 1;
      const ranks = ranksOf(chosen.map((game) => column.value(this.entries[game], game)));
      const keys = ranks.map((rank) => (Number.isNaN(rank) ? Number.MAX_VALUE : sign * rank));
      return [...keys.keys()].sort((a, b) => keys[a] - keys[b]).map((place) => chosen[place]);
    });
  }
}
