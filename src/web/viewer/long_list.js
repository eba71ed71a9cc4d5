// A table of any length, of which only the visible rows exist. Its style gives them all one height.
import { byId, onKeys, within } from "./dom.js";

/** Browsers cannot lay out an element much taller than this, in pixels. A longer list scrolls faster instead. */
const TALLEST = 8_000_000;
const SPARE_ROWS = 10;

export class LongList {
  #scroller;
  #table;
  #makeRow;
  #count = 0;
  #current = -1;
  /** @type {Map<number, HTMLElement>} */
  #rows = new Map();

  /**
   * @param {string} id of a table, whose parent scrolls
   * @param {(rank: number) => HTMLElement} makeRow gives a row with one button
   * @param {(rank: number) => void} open
   */
  constructor(id, makeRow, open) {
    this.#table = byId(id, HTMLTableElement);
    this.#scroller = byId(`${id}-scroller`, HTMLElement);
    this.#makeRow = makeRow;
    const body = this.#table.tBodies[0];
    /** @param {unknown} target */
    const rankOf = (target) =>
      [...this.#rows].find(([, row]) => target instanceof Node && row.contains(target))?.[0] ?? -1;
    body.addEventListener("click", ({ target }) => rankOf(target) >= 0 && open(rankOf(target)));
    /** @param {number} rows */
    const step = (rows) => () => this.focus(within(rankOf(document.activeElement) + rows, this.#count));
    onKeys(body, {
      ArrowUp: step(-1),
      ArrowDown: step(1),
      PageUp: step(-10),
      PageDown: step(10),
      Home: step(-Infinity),
      End: step(Infinity),
    });
    this.#scroller.addEventListener("scroll", () => this.#draw());
    addEventListener("resize", () => this.#draw());
  }

  /** @param {number} count of the rows, which are all made anew */
  fill(count) {
    [this.#count, this.#current] = [count, -1];
    this.#rows.clear();
    this.#table.tBodies[0].replaceChildren();
    this.#table.setAttribute("aria-rowcount", `${count + 1}`);
    this.#draw();
  }

  /** @param {number} rank is marked, brought into sight and given the focus */
  focus(rank) {
    this.#current = rank;
    const { height, sight, speed } = this.#measure();
    const top = this.#scroller.scrollTop * speed;
    this.#scroller.scrollTop = Math.min(Math.max(top, (rank + 1) * height - sight), rank * height) / speed;
    this.#draw();
    this.#rows.get(rank)?.querySelector("button")?.focus({ preventScroll: true });
  }

  toTop() {
    this.#scroller.scrollTop = 0;
  }

  /** Gives the table its height. `speed` is how far the rows move for each pixel that is scrolled. */
  #measure() {
    const height = parseFloat(getComputedStyle(this.#table).getPropertyValue("--row-height"));
    const total = this.#count * height;
    this.#table.tBodies[0].style.height = `${Math.min(total, TALLEST)}px`;
    const sight = this.#scroller.clientHeight - (this.#table.tHead?.offsetHeight ?? 0);
    return { height, sight, speed: total > TALLEST ? (total - sight) / (TALLEST - sight) : 1 };
  }

  #draw() {
    const { height, sight, speed } = this.#measure();
    const { scrollTop } = this.#scroller;
    const first = Math.floor((scrollTop * speed) / height);
    const [begin, end] = [
      Math.max(first - SPARE_ROWS, 0),
      Math.min(first + Math.ceil(sight / height) + SPARE_ROWS, this.#count),
    ];
    for (const [rank, row] of this.#rows) {
      if ((rank < begin || rank >= end) && this.#rows.delete(rank)) row.remove();
    }
    // The whole list is one stop for Tab.
    const stop = this.#current >= begin && this.#current < end ? this.#current : first;
    for (let rank = end - 1; rank >= begin; rank--) {
      const row = this.#rows.get(rank) ?? this.#makeRow(rank);
      if (!row.isConnected) this.#table.tBodies[0].insertBefore(row, this.#rows.get(rank + 1) ?? null);
      this.#rows.set(rank, row);
      row.style.top = `${rank * height - scrollTop * (speed - 1)}px`;
      row.setAttribute("aria-rowindex", `${rank + 2}`);
      row.setAttribute("aria-current", `${rank === this.#current}`);
      row.querySelector("button")?.setAttribute("tabindex", rank === stop ? "0" : "-1");
    }
  }
}
