// The list of games, with its filter and its order, and their mean totals.
import { Chart } from "./chart.js";
import { button, byId, html, setChildren, setCurrent, setShown, setText } from "./dom.js";
import { counted, joined } from "./wording.js";

/** @import { Listing } from "./address.js" */
/** @import { Entry, Index } from "./game.js" */

/** @typedef {{key: string, name: string, value: (entry: Entry, index: number) => string | number}} Column */

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/** @type {Column[]} */
const COLUMNS = [
  { key: "number", name: "No.", value: (_, index) => index + 1 },
  { key: "black", name: "Black", value: (entry) => entry.black },
  { key: "white", name: "White", value: (entry) => entry.white },
  { key: "date", name: "Date", value: (entry) => entry.date },
  { key: "result", name: "Result", value: (entry) => entry.result },
  { key: "moves", name: "Moves", value: (entry) => entry.moves },
  { key: "black-total", name: "B total", value: (entry) => entry.blackTotal },
  { key: "white-total", name: "W total", value: (entry) => entry.whiteTotal },
  { key: "file", name: "File", value: ({ file, game }) => (game > 1 ? `${file}, game ${game}` : file) },
];

/**
 * Without letter case and accents.
 * @param {string} text
 */
function folded(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
function gameRow(entry, index) {
  const cells = COLUMNS.map(({ key, value }) => {
    const text = `${value(entry, index)}`;
    // The file's cell runs from right to left, so that a long path loses its start; the path itself must not.
    const content = key === "file" ? html("bdi", { dir: "ltr" }, [text]) : text;
    if (key !== "number") return html("td", { class: key, title: text }, text ? [content] : []);
    const flag = html("span", { class: "flag", title: counted(entry.warnings, "warning") }, ["!"]);
    const opener = html("button", { class: "plain", "aria-label": `Open game ${text}` }, [text]);
    return html("td", { class: key }, entry.warnings > 0 ? [flag, opener] : [opener]);
  });
  return html("tr", { "data-game": index }, cells);
}

/** @param {Index} index */
function showMeans({ games, means }) {
  const chart = new Chart("mean", show, true);
  /** @param {number} move */
  function show(move) {
    const [black, white, count] = means[move];
    setText("mean-caption", `After move ${move}, over the ${counted(count, "game")} of that length or more`);
    setText("black-mean", black.toFixed(1));
    setText("white-mean", white.toFixed(1));
    chart.setCursor(move);
  }
  setShown("mean", means.length > 1);
  chart.setSamples(means.map(([black, white]) => ({ black, white })));
  show(means.filter(([, , count]) => 2 * count > games.length).length - 1);
}

export class GameList {
  /** @type {Listing} */
  listing = { sort: "", filter: "" };
  /** The games that the filter keeps, as they are sorted. */
  order;

  #table = byId("games", HTMLTableElement);
  #filter = byId("filter", HTMLInputElement);
  #index;
  #heads;
  /** @type {HTMLElement[]} */
  #rows = [];

  /**
   * @param {Index} index
   * @param {(game: number) => void} open
   * @param {() => void} changed is told when the reader has sorted or filtered
   */
  constructor(index, open, changed) {
    this.#index = index;
    this.order = [...index.games.keys()];
    /** @param {Partial<Listing>} change */
    const choose = (change) => {
      this.setListing({ ...this.listing, ...change });
      this.#fill();
      byId("games-scroller", HTMLElement).scrollTop = 0;
      changed();
    };
    this.#heads = COLUMNS.map(({ key, name }) => {
      const sort = () => choose({ sort: this.listing.sort === key ? `-${key}` : key });
      return html("th", { class: key, scope: "col" }, [button([name], sort)]);
    });
    this.#table.createTHead().append(html("tr", {}, this.#heads));
    this.#filter.addEventListener("input", () => choose({ filter: this.#filter.value }));
    this.#table.tBodies[0].addEventListener("click", ({ target }) => {
      const row = target instanceof Element && target.closest("tr");
      if (row) open(Number(row.dataset.game));
    });
  }

  /**
   * Games that tie keep the order of the input, and those without a value come last, whichever way it is sorted.
   * @param {Listing} listing
   */
  setListing(listing) {
    this.listing = listing;
    const { games } = this.#index;
    const words = folded(listing.filter).split(/\s+/).filter(Boolean);
    this.order = [...games.keys()].filter((game) => {
      const { black, white, date, result, event, name, file } = games[game];
      const text = words.length > 0 ? folded(joined([black, white, date, result, event, name, file], " ")) : "";
      return words.every((word) => text.includes(word));
    });
    const column = COLUMNS.find(({ key }) => key === listing.sort.replace(/^-/, ""));
    if (!column) return;
    const sign = listing.sort.startsWith("-") ? -1 : 1;
    const keys = games.map((entry, game) => `${column.value(entry, game)}`);
    this.order.sort((a, b) => Number(!keys[a]) - Number(!keys[b]) || sign * COLLATOR.compare(keys[a], keys[b]));
  }

  /** @param {number} current the game that was open last, whose row gets the focus */
  show(current) {
    if (this.#rows.length === 0) {
      this.#rows = this.#index.games.map(gameRow);
      showMeans(this.#index);
    }
    this.#filter.value = this.listing.filter;
    this.#fill();
    const row = this.order.includes(current) ? this.#rows[current] : undefined;
    setCurrent(byId("games-scroller", HTMLElement), row);
    row?.querySelector("button")?.focus({ preventScroll: true });
  }

  #fill() {
    COLUMNS.forEach(({ key }, column) => {
      const direction = { [key]: "ascending", [`-${key}`]: "descending" }[this.listing.sort];
      this.#heads[column].setAttribute("aria-sort", direction ?? "none");
    });
    setChildren(this.#table.tBodies[0], this.order.map((game) => this.#rows[game]));
    const isFiltered = this.order.length < this.#rows.length;
    setText("game-count", isFiltered ? `${this.order.length} of ${counted(this.#rows.length, "game")}` : "");
    setShown("no-games", this.order.length === 0);
  }
}
