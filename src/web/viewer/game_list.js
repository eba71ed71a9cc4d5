// The list of games, with its filter and its order, and the mean totals of the games that it shows.
import { Chart } from "./chart.js";
import { button, byId, html, onTyping, setChildren, setShown, setText } from "./dom.js";
import { movesOf, totalAt } from "./game.js";
import { t } from "./language.js";
import { LongList } from "./long_list.js";
import { WordFilter } from "./word_filter.js";
import { gamesText, joined, someGamesText } from "./wording.js";

/** @import { Listing } from "./address.js" */
/** @import { Entry } from "./game.js" */

/** @typedef {{key: string, name: string, value: (entry: Entry, index: number) => string | number}} Column */

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/** @type {Column[]} */
const COLUMNS = [
  { key: "number", name: "No.", value: (_, index) => index + 1 },
  { key: "black", name: "Black", value: (entry) => entry.black },
  { key: "white", name: "White", value: (entry) => entry.white },
  { key: "date", name: "Date", value: (entry) => entry.date },
  { key: "result", name: "Result", value: (entry) => entry.result },
  { key: "moves", name: "Moves", value: movesOf },
  { key: "black-total", name: "B total", value: (entry) => totalAt(entry, movesOf(entry), 0) },
  { key: "white-total", name: "W total", value: (entry) => totalAt(entry, movesOf(entry), 1) },
  {
    key: "file",
    name: "File",
    value: ({ file, game }) => (game > 1 ? joined([file, t("game {game}", { game })], ", ") : file),
  },
];

/**
 * @param {Entry} entry
 * @param {number} index
 */
function gameRow(entry, index) {
  const cells = COLUMNS.map(({ key, value }) => {
    const text = `${value(entry, index)}`;
    // The file's cell runs from right to left, so that a long path loses its start; the path itself must not.
    const content = key === "file" ? html("bdi", { dir: "ltr" }, [text]) : text;
    const unit = key === "moves" ? t("move|moves", { n: movesOf(entry) }) : "";
    if (key !== "number") return html("td", { class: key, title: text, "data-unit": unit }, text ? [content] : []);
    const flag = html("span", { class: "flag", title: t("{n} warning|{n} warnings", { n: entry.warnings }) }, ["!"]);
    const opener = html("button", { class: "plain", "aria-label": t("Open game {game}", { game: text }) }, [text]);
    return html("td", { class: key }, entry.warnings > 0 ? [flag, opener] : [opener]);
  });
  return html("tr", {}, cells);
}

/**
 * Numbers that sort as the values do, and NaN for an empty one. Each different text is compared only once.
 * @param {(string | number)[]} values
 */
function ranksOf(values) {
  const texts = [...new Set(values)].filter((value) => typeof value === "string").filter(Boolean);
  const ranks = new Map(texts.sort(COLLATOR.compare).map((text, rank) => [text, rank]));
  return values.map((value) => (typeof value === "number" ? value : (ranks.get(value) ?? NaN)));
}

/**
 * The mean totals at each move, over the games that are at least that long.
 * @param {Entry[]} entries
 */
function meansOf(entries) {
  /** @type {{black: number, white: number, games: number}[]} */
  const sums = [];
  for (const entry of entries) {
    for (let move = 0, last = movesOf(entry); move <= last; move++) {
      const sum = (sums[move] ??= { black: 0, white: 0, games: 0 });
      sum.black += totalAt(entry, move, 0);
      sum.white += totalAt(entry, move, 1);
      sum.games++;
    }
  }
  return sums.map(({ black, white, games }) => ({ black: black / games, white: white / games, games }));
}

export class GameList {
  /** @type {Listing} */
  listing = { sort: "", filter: "" };
  /**
   * The games that the filters keep, in the order of the input.
   * @type {number[]}
   */
  chosen = [];
  /** The same games, in the order in which they are shown. */
  order = this.chosen;
  /** Resolves when both lists are up to date. */
  ready = Promise.resolve();

  #filter = byId("filter", HTMLInputElement);
  #chart = new Chart("mean", (move) => this.#showMean(move), true);
  /** @type {ReturnType<typeof meansOf>} */
  #means = [];
  #meansTimer = 0;
  #entries;
  #words;
  #rows;
  #narrow;
  #changed;

  /**
   * @param {Entry[]} entries may grow
   * @param {(games: number[]) => Promise<number[]>} narrow applies any further filters
   * @param {(game: number) => void} open
   * @param {() => void} changed is told when the reader has sorted or filtered
   */
  constructor(entries, narrow, open, changed) {
    this.#entries = entries;
    this.#narrow = narrow;
    this.#changed = changed;
    this.#words = new WordFilter(entries);
    /** @param {number} rank */
    const rowAt = (rank) => gameRow(entries[this.order[rank]], this.order[rank]);
    this.#rows = new LongList("games", rowAt, (rank) => open(this.order[rank]));
    onTyping(this.#filter, () => {
      this.setListing({ ...this.listing, filter: this.#filter.value });
      changed();
    });
    this.choose();
  }

  /** @param {Listing} listing */
  setListing(listing) {
    const before = this.listing;
    this.listing = listing;
    if (this.#filter.value !== listing.filter) this.#filter.value = listing.filter;
    if (listing.filter !== before.filter) this.choose();
    else if (listing.sort !== before.sort) this.#sort();
  }

  /** Call this when the entries have been emptied. */
  clear() {
    [this.#words, this.listing, this.#filter.value] = [new WordFilter(this.#entries), { sort: "", filter: "" }, ""];
    this.chosen = [];
    this.#sort();
    this.choose();
  }

  /** Applies the filters again. */
  choose() {
    /** @type {Promise<void>} */
    const own = this.#narrow(this.#words.find(this.listing.filter)).then((games) => {
      if (this.ready !== own) return this.ready;
      this.chosen = games;
      this.#sort();
    });
    return (this.ready = own);
  }

  /** @param {number} current the game that was open last, whose row gets the focus */
  show(current) {
    this.#fill();
    if (this.order.includes(current)) this.#rows.focus(this.order.indexOf(current));
  }

  /** Games that tie keep the order of the input, and those without a value come last, whichever way it is sorted. */
  #sort() {
    const column = COLUMNS.find(({ key }) => key === this.listing.sort.replace(/^-/, ""));
    const sign = this.listing.sort.startsWith("-") ? -1 : 1;
    const ranks = ranksOf(this.chosen.map((game) => column?.value(this.#entries[game], game) ?? 0));
    const keys = ranks.map((rank) => (Number.isNaN(rank) ? Number.MAX_VALUE : sign * rank));
    this.order = [...keys.keys()].sort((a, b) => keys[a] - keys[b]).map((place) => this.chosen[place]);
    this.#rows.toTop();
    this.#fill();
  }

  #fill() {
    const head = byId("games", HTMLTableElement).createTHead();
    if (head.rows.length === 0)
      setChildren(head, [
        html(
          "tr",
          {},
          COLUMNS.map((column) => this.#headOf(column)),
        ),
      ]);
    COLUMNS.forEach(({ key, name }, index) => {
      const cell = head.rows[0].cells[index];
      cell.setAttribute("aria-sort", { [key]: "ascending", [`-${key}`]: "descending" }[this.listing.sort] ?? "none");
      cell.children[0].textContent = t(name);
    });
    this.#rows.fill(this.order.length);
    const [some, all] = [this.order.length, this.#entries.length];
    setText("game-count", some < all ? someGamesText(some, all) : "");
    setShown("no-games", some === 0);
    // The means of a large collection wait for a pause in the typing.
    clearTimeout(this.#meansTimer);
    if (some < 2000) this.#showMeans();
    else this.#meansTimer = setTimeout(() => byId("collection", HTMLElement).hidden || this.#showMeans(), 300);
  }

  /** @param {Column} column */
  #headOf({ key }) {
    const sort = () => {
      this.setListing({ ...this.listing, sort: this.listing.sort === key ? `-${key}` : key });
      this.#changed();
    };
    return html("th", { class: key, scope: "col" }, [button([], sort)]);
  }

  #showMeans() {
    this.#means = meansOf(this.chosen.map((game) => this.#entries[game]));
    setShown("mean-card", this.#means.length > 0);
    setShown("mean", this.#means.length > 1);
    if (this.#means.length === 0) return;
    this.#chart.setSamples(this.#means);
    this.#showMean(this.#means.filter(({ games }) => 2 * games > this.chosen.length).length - 1);
  }

  /** @param {number} move */
  #showMean(move) {
    const { black, white, games } = this.#means[move];
    setText(
      "mean-caption",
      t("After move {move}, over the {games} in the list of that length or more", { move, games: gamesText(games) }),
    );
    setText("black-mean", black.toFixed(1));
    setText("white-mean", white.toFixed(1));
    this.#chart.setCursor(move);
  }
}
