// Both totals against the move number. It is drawn at its real size, so that its labels stay readable on a phone.
import { byId, counted, svg } from "./dom.js";
import { colorName } from "./game.js";

/** @typedef {{black: number, white: number, color?: string, captured?: number}} Sample */

const MARGIN = { left: 36, right: 14, top: 10 };

/**
 * Multiples of 1, 2, 5, 10, 20... from 0, the last at or past `end`.
 * @param {number} end
 * @param {number} most
 */
function ticks(end, most) {
  let step = 1;
  for (let turn = 0; step * Math.max(most, 1) < end; turn++) step *= turn % 3 === 1 ? 2.5 : 2;
  return Array.from({ length: Math.max(Math.ceil(end / step), 1) + 1 }, (_, index) => index * step);
}

export class Chart {
  #root;
  #cursor = svg("g");
  /** @type {Sample[]} */
  #samples = [];
  #move = 0;
  #scale = { width: 1, bottom: 1, top: 1 };

  /**
   * @param {string} id
   * @param {(move: number) => void} pick is told where the chart is clicked or dragged
   * @param {boolean} picksOnHover
   */
  constructor(id, pick, picksOnHover = false) {
    this.#root = byId(id, SVGSVGElement);
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.buttons !== 1 && !picksOnHover) return;
      const part = (event.clientX - this.#root.getBoundingClientRect().left - MARGIN.left) / this.#scale.width;
      pick(Math.round(Math.min(Math.max(part, 0), 1) * (this.#samples.length - 1)));
    };
    this.#root.addEventListener("pointerdown", follow);
    this.#root.addEventListener("pointermove", follow);
    new ResizeObserver(() => this.#draw()).observe(this.#root);
  }

  /** @param {Sample[]} samples */
  setSamples(samples) {
    this.#samples = samples;
    this.#move = 0;
    this.#draw();
  }

  /** @param {number} move */
  setCursor(move) {
    this.#move = move;
    const cx = this.#x(move);
    this.#cursor.replaceChildren(
      svg("path", { class: "cursor", d: `M${cx} ${MARGIN.top}V${this.#scale.bottom}` }),
      svg("circle", { class: "B", cx, cy: this.#y(this.#samples[move].black), r: 4.5 }),
      svg("circle", { class: "W", cx, cy: this.#y(this.#samples[move].white), r: 3.5 }),
    );
  }

  /** @param {number} move */
  #x(move) {
    const last = this.#samples.length - 1;
    return MARGIN.left + this.#scale.width * (last === 0 ? 0.5 : move / last);
  }

  /** @param {number} total */
  #y(total) {
    const { bottom, top } = this.#scale;
    return bottom - ((bottom - MARGIN.top) * total) / top;
  }

  #draw() {
    const samples = this.#samples;
    if (samples.length === 0) return;
    const box = this.#root.getBoundingClientRect();
    const hasCaptures = samples.some((sample) => sample.captured);
    const totals = ticks(samples.reduce((most, { black, white }) => Math.max(most, black, white), 1), 6);
    const width = box.width - MARGIN.left - MARGIN.right;
    const bottom = box.height - (hasCaptures ? 54 : 24);
    this.#scale = { width, bottom, top: totals[totals.length - 1] };

    /** @param {"black" | "white"} side */
    const points = (side) => samples.map((sample, move) => `${this.#x(move)},${this.#y(sample[side])}`).join(" ");
    this.#root.replaceChildren(
      ...totals.flatMap((total) => [
        svg("path", { class: total === 0 ? "axis" : "grid", d: `M${MARGIN.left} ${this.#y(total)}h${width}` }),
        svg("text", { class: "at-end", x: MARGIN.left - 8, y: this.#y(total) + 4 }, [`${total}`]),
      ]),
      ...ticks(samples.length - 1, Math.min(width / 44, 12))
        .filter((move) => move < samples.length)
        .flatMap((move) => [
          svg("path", { class: "axis", d: `M${this.#x(move)} ${bottom}v4` }),
          svg("text", { x: this.#x(move), y: bottom + 18 }, [`${move}`]),
        ]),
      svg("polyline", { class: "B", points: points("black") }),
      svg("polyline", { class: "W", points: points("white") }),
      svg("g", {}, hasCaptures ? this.#captures(bottom + 32) : []),
      this.#cursor,
    );
    this.setCursor(this.#move);
  }

  /** @param {number} y */
  #captures(y) {
    const dots = this.#samples.flatMap(({ color = "", captured = 0 }, move) => {
      if (captured === 0) return [];
      const title = svg("title", {}, [`Move ${move}: ${colorName(color)} takes ${counted(captured, "stone")}`]);
      const r = Math.min(2 * Math.sqrt(captured), 7);
      return [svg("circle", { class: color, cx: this.#x(move), cy: color === "B" ? y : y + 13, r }, [title])];
    });
    return [svg("text", { x: MARGIN.left / 2, y: y + 11 }, ["taken"]), ...dots];
  }
}
