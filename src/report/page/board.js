// The board, and the chain that is pointed at.
import { byId, counted, onClick, setText, svg } from "./dom.js";
import { colorName, pointsIn } from "./game.js";

/** @import { Chain, Game, Row } from "./game.js" */

const PITCH = 30;
const RIM = 40;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {number} line */
function place(line) {
  return RIM + line * PITCH;
}

/** @param {string} point */
function centre(point) {
  return { cx: place(LETTERS.indexOf(point[0])), cy: place(LETTERS.indexOf(point[1])) };
}

/**
 * @param {string} point
 * @param {string} classes
 * @param {string} outline a path, from the point
 */
function shape(point, classes, outline) {
  const { cx, cy } = centre(point);
  return svg("path", { class: classes, d: `M${cx} ${cy}${outline}z` });
}

export class Board {
  #root = byId("board", SVGSVGElement);
  #marks = svg("g");
  #lights = svg("g");
  /** @type {Chain[]} */
  #chains = [];
  #lit = -1;

  constructor() {
    this.#root.addEventListener("pointermove", (event) => this.#pointAt(event));
    this.#root.addEventListener("pointerdown", (event) => this.#pointAt(event));
    // A finger leaves as soon as it is lifted, and would never see the chain.
    this.#root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.#light(-1));
    onClick("next-chain", () => this.#light(this.#lit + 1));
  }

  /** @param {Game} game */
  setGame({ columns, height, stars }) {
    const right = place(columns.length - 1);
    const bottom = place(height - 1);
    const rows = Array.from({ length: height }, (_, row) => row);
    const grid = [
      ...rows.map((row) => `M${RIM} ${place(row)}H${right}`),
      ...columns.map((_, col) => `M${place(col)} ${RIM}V${bottom}`),
    ];
    this.#root.setAttribute("viewBox", `0 0 ${right + RIM} ${bottom + RIM}`);
    this.#root.replaceChildren(
      svg("rect", { class: "wood", width: right + RIM, height: bottom + RIM, rx: 6 }),
      svg("path", { class: "grid", d: grid.join("") }),
      svg("path", { class: "edge", d: `M${RIM} ${RIM}H${right}V${bottom}H${RIM}z` }),
      ...pointsIn(stars).map((star) => svg("circle", { class: "star", r: 2.8, ...centre(star) })),
      ...columns.flatMap((name, col) => [18, bottom + 30].map((y) => svg("text", { x: place(col), y }, [name]))),
      ...rows.flatMap((row) => [13, right + 27].map((x) => svg("text", { x, y: place(row) + 4 }, [`${height - row}`]))),
      this.#marks,
      this.#lights,
    );
  }

  /**
   * @param {Chain[]} chains
   * @param {Row} row
   */
  show(chains, row) {
    this.#chains = chains;
    /** @type {Map<string, Set<string>>} */
    const owners = new Map();
    const marks = [];
    for (const { color, stones, liberties } of chains) {
      for (const point of liberties) owners.set(point, (owners.get(point) ?? new Set()).add(color));
      for (const point of stones) {
        marks.push(svg("circle", { class: `stone ${color}`, "data-point": point, r: 14.2, ...centre(point) }));
        if (liberties.length === 1) marks.push(shape(point, "atari", "m0-8l7 12h-14"));
        if (point === row.point) marks.push(svg("circle", { class: `last on-${color}`, r: 9, ...centre(point) }));
      }
    }
    for (const [point, colors] of owners) {
      marks.push(shape(point, `liberty ${colors.has("W") ? "W" : "B"}`, "m-5-5h10v10h-10"));
      if (colors.size === 2) marks.push(shape(point, "liberty half B", "m-5-5h10l-10 10"));
    }
    this.#marks.replaceChildren(...marks);
    this.#root.setAttribute("aria-label", `The board. Liberties: Black ${row.black}, White ${row.white}.`);
    this.#light(-1);
  }

  /** @param {PointerEvent} event */
  #pointAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#root.getScreenCTM()?.inverse());
    const point = [x, y].map((along) => LETTERS[Math.round((along - RIM) / PITCH)]).join("");
    const index = this.#chains.findIndex((chain) => chain.stones.includes(point));
    if (index !== this.#lit) this.#light(index);
  }

  /** @param {number} index of no chain to put the light out */
  #light(index) {
    const chain = this.#chains[index];
    this.#lit = chain ? index : -1;
    this.#root.classList.toggle("has-lit", Boolean(chain));
    const { color = "", stones = [], liberties = [] } = chain ?? {};
    this.#lights.replaceChildren(
      ...stones.map((point) => svg("circle", { class: "lit-stone", r: 13.5, ...centre(point) })),
      ...liberties.map((point) => svg("circle", { class: "lit-liberty", r: 8, ...centre(point) })),
    );
    const size = `${counted(stones.length, "stone")}, ${counted(liberties.length, "liberty", "liberties")}`;
    setText("chain", chain ? `${colorName(color)} chain: ${size}` : "Point at a stone to see its chain.");
  }
}
