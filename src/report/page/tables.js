// The table of moves and the list of games.
import { byId, html } from "./dom.js";

/** @typedef {string | number} Cell */

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

export class Table {
  #root;
  #body = html("tbody");
  /** @type {Cell[][]} */
  #cells = [];
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {HTMLElement | undefined} */
  #current;

  /**
   * @param {string} id
   * @param {(index: number) => void} pick is told which row is clicked, by its place before any sorting
   */
  constructor(id, pick) {
    this.#root = byId(id, HTMLTableElement);
    this.#body.addEventListener("click", ({ target }) => {
      const index = this.#rows.findIndex((row) => target instanceof Node && row.contains(target));
      if (index >= 0) pick(index);
    });
    new ResizeObserver(() => this.#reveal()).observe(this.#root.parentElement ?? this.#root);
  }

  /**
   * @param {string[]} names
   * @param {Cell[][]} cells
   * @param {boolean} isList it can be sorted, and each row can be reached by keyboard
   */
  fill(names, cells, isList = false) {
    const heads = names.map((name, column) => {
      const alignment = typeof cells[0][column] === "number" ? "number" : "";
      const head = html("th", { class: alignment, scope: "col" }, [isList ? html("button", {}, [name]) : name]);
      if (isList) head.addEventListener("click", () => this.#sort(head, column));
      return head;
    });
    this.#cells = cells;
    this.#rows = cells.map((row) => {
      const data = row.map((cell, column) => {
        const content = isList && column === 0 ? html("button", {}, [`${cell}`]) : `${cell}`;
        return html("td", typeof cell === "number" ? { class: "number" } : { title: cell }, [content]);
      });
      return html("tr", {}, data);
    });
    this.#body.replaceChildren();
    for (const row of this.#rows) this.#body.append(row);
    this.#root.replaceChildren(html("thead", {}, [html("tr", {}, heads)]), this.#body);
  }

  /**
   * Marks a row, and scrolls to it without moving the page.
   * @param {number} index
   */
  setCurrent(index) {
    this.#current?.removeAttribute("aria-current");
    this.#current = this.#rows[index];
    this.#current.setAttribute("aria-current", "true");
    this.#reveal();
  }

  #reveal() {
    const row = this.#current;
    const scroller = this.#root.parentElement;
    if (!row || !scroller) return;
    const least = row.offsetTop + 2 * row.offsetHeight - scroller.clientHeight;
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, least), row.offsetTop - 2 * row.offsetHeight);
  }

  /**
   * @param {HTMLElement} head
   * @param {number} column
   */
  #sort(head, column) {
    const sign = head.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    this.#root.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keys = this.#cells.map((row) => `${row[column]}`);
    const order = keys.map((_, index) => index).sort((a, b) => sign * COLLATOR.compare(keys[a], keys[b]));
    this.#body.replaceChildren(...order.map((index) => this.#rows[index]));
  }
}
