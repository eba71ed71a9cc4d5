// Both totals, or a win rate, against the move number. It is drawn at its real size, so that its labels stay readable on a phone.
import { byId, onKeys, svg, within } from "./dom.js";
import { t } from "./language.js";

/**
 * A curve skips the moves for which it has no value.
 * @typedef {{black: number | null, white?: number}} Sample
 *
 * A sign under the curves, which opens its position. Its kind is B or W for a capture, or comment, or fork; or
 * else B or W and "mistake".
 * @typedef {{move: number, kind: string, radius: number, title: string, open: () => void}} Sign
 */

const MARGIN = { left: 58, right: 12, top: 10 };
const LANE_HEIGHT = 17;
const LANES = [
  { name: "B takes", kind: "B" },
  { name: "W takes", kind: "W" },
  { name: "B errs", kind: "B mistake" },
  { name: "W errs", kind: "W mistake" },
  { name: "notes", kind: "comment" },
  { name: "forks", kind: "fork" },
];
/** In pixels: how far a click may miss a sign, and how far a finger may slip in a tap. */
const REACH = 16;
const SLIP = 10;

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
  /** @type {Sign[]} */
  #signs = [];
  /** @type {string[]} */
  #lanes = [];
  #move = 0;
  #isPercent = false;
  #pick;
  #scale = { width: 1, bottom: 1, top: 1 };

  /**
   * @param {string} id
   * @param {(move: number) => void} pick is told where the chart is clicked or dragged
   * @param {boolean} picksOnHover
   */
  constructor(id, pick, picksOnHover = false) {
    this.#root = byId(id, SVGSVGElement);
    this.#pick = pick;
    this.#followMouse(picksOnHover);
    this.#followFinger();
    this.#followKeys();
    new ResizeObserver(() => this.#draw()).observe(this.#root);
  }

  /**
   * @param {Sample[]} samples
   * @param {Sign[]} signs
   * @param {boolean} isPercent
   */
  setSamples(samples, signs = [], isPercent = false) {
    this.#isPercent = isPercent;
    this.#samples = samples;
    this.#signs = signs;
    this.#lanes = LANES.map(({ kind }) => kind).filter((kind) => signs.some((sign) => sign.kind === kind));
    this.#root.style.setProperty("--lanes", `${this.#lanes.length * LANE_HEIGHT}px`);
    this.#move = 0;
    this.#draw();
  }

  /** @param {number} move */
  setCursor(move) {
    this.#move = move;
    this.#root.setAttribute("aria-valuenow", `${move}`);
    this.#root.setAttribute("aria-valuemax", `${this.#samples.length - 1}`);
    const [cx, { black, white }] = [this.#x(move), this.#samples[move]];
    this.#cursor.replaceChildren(
      svg("path", { class: "cursor", d: `M${cx} ${MARGIN.top}V${this.#scale.bottom}` }),
      ...(black === null ? [] : [svg("circle", { class: "B", cx, cy: this.#y(black), r: 4.5 })]),
      ...(white === undefined ? [] : [svg("circle", { class: "W", cx, cy: this.#y(white), r: 3.5 })]),
    );
  }

  /** Up and down go from sign to sign. */
  #followKeys() {
    this.#root.setAttribute("tabindex", "0");
    this.#root.setAttribute("role", "slider");
    onKeys(this.#root, {
      ArrowLeft: () => this.#pick(within(this.#move - 1, this.#samples.length)),
      ArrowRight: () => this.#pick(within(this.#move + 1, this.#samples.length)),
      ArrowUp: () => this.#signs.find(({ move }) => move > this.#move)?.open(),
      ArrowDown: () =>
        this.#signs
          .filter(({ move }) => move < this.#move)
          .pop()
          ?.open(),
    });
  }

  /** @param {boolean} picksOnHover */
  #followMouse(picksOnHover) {
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerType === "mouse" && (event.buttons === 1 || picksOnHover)) this.#choose(event);
    };
    this.#root.addEventListener("pointerdown", follow);
    this.#root.addEventListener("pointermove", follow);
  }

  /** A finger that comes down may be about to scroll the page, so only a tap or a sideways drag picks a move. */
  #followFinger() {
    let start = { x: 0, y: 0 };
    let isDragging = false;
    this.#root.addEventListener("pointerdown", (event) => {
      start = { x: event.clientX, y: event.clientY };
      isDragging = false;
    });
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerType === "mouse" || (event.type === "pointermove" && event.buttons === 0)) return;
      const [across, down] = [Math.abs(event.clientX - start.x), Math.abs(event.clientY - start.y)];
      isDragging ||= across > 2 * SLIP && across > 2 * down;
      if (isDragging || (event.type === "pointerup" && Math.hypot(across, down) < SLIP)) this.#choose(event);
    };
    this.#root.addEventListener("pointermove", follow);
    this.#root.addEventListener("pointerup", follow);
  }

  /** @param {PointerEvent} event */
  #choose(event) {
    const box = this.#root.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    const part = Math.min(Math.max((x - MARGIN.left) / this.#scale.width, 0), 1);
    const sign = this.#signNear(x, y);
    if (sign) sign.open();
    else this.#pick(Math.round(part * (this.#samples.length - 1)));
  }

  /**
   * Of the signs that cover the place, the one whose centre is nearest; or else the nearest within reach.
   * @param {number} x
   * @param {number} y
   */
  #signNear(x, y) {
    let best;
    let least = REACH;
    for (const sign of this.#signs) {
      const distance = Math.hypot(this.#x(sign.move) - x, this.#laneY(sign.kind) - y);
      const miss = distance <= sign.radius ? distance - REACH : distance - sign.radius;
      if (miss < least) [best, least] = [sign, miss];
    }
    return best;
  }

  /** @param {string} kind */
  #laneY(kind) {
    return this.#scale.bottom + 32 + this.#lanes.indexOf(kind) * LANE_HEIGHT;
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
    const box = this.#root.getBoundingClientRect();
    if (samples.length === 0 || box.width === 0) return;
    const highest = samples.reduce((most, { black, white }) => Math.max(most, black ?? 0, white ?? 0), 1);
    const totals = this.#isPercent ? [0, 25, 50, 75, 100] : ticks(highest, 6);
    const width = box.width - MARGIN.left - MARGIN.right;
    const bottom = box.height - 26 - this.#lanes.length * LANE_HEIGHT;
    this.#scale = { width, bottom, top: totals[totals.length - 1] };

    /** @param {"black" | "white"} side */
    const points = (side) =>
      samples
        .flatMap(({ [side]: value }, move) => (typeof value === "number" ? `${this.#x(move)},${this.#y(value)}` : []))
        .join(" ");
    this.#root.replaceChildren(
      ...totals.flatMap((total) => [
        svg("path", {
          class: total === (this.#isPercent ? 50 : 0) ? "axis" : "grid",
          d: `M${MARGIN.left} ${this.#y(total)}h${width}`,
        }),
        svg("text", { class: "at-end", x: MARGIN.left - 8, y: this.#y(total) + 4 }, [
          `${total}${this.#isPercent ? "%" : ""}`,
        ]),
      ]),
      ...ticks(samples.length - 1, Math.min(width / 44, 12))
        .filter((move) => move < samples.length)
        .flatMap((move) => [
          svg("path", { class: "axis", d: `M${this.#x(move)} ${bottom}v4` }),
          svg("text", { x: this.#x(move), y: bottom + 18 }, [`${move}`]),
        ]),
      svg("polyline", { class: "B", points: points("black") }),
      svg("polyline", { class: "W", points: points("white") }),
      ...LANES.filter(({ kind }) => this.#lanes.includes(kind)).flatMap(({ name, kind }) => [
        svg("path", { class: "grid", d: `M${MARGIN.left} ${this.#laneY(kind)}h${width}` }),
        svg("text", { class: "at-end", x: MARGIN.left - 8, y: this.#laneY(kind) + 4 }, [t(name)]),
      ]),
      svg(
        "g",
        {},
        this.#signs.map((sign) => this.#drawn(sign)),
      ),
      this.#cursor,
    );
    this.setCursor(this.#move);
  }

  /** @param {Sign} sign */
  #drawn({ move, kind, radius: r, title }) {
    const [cx, cy] = [this.#x(move), this.#laneY(kind)];
    const outline = { comment: "m-2.5-5h5v10h-5z", fork: "m0-5.5l4.5 5.5l-4.5 5.5l-4.5-5.5z" }[kind];
    const attributes = { class: `sign ${kind}`, "data-move": move };
    const tip = [svg("title", {}, [title])];
    if (outline) return svg("path", { ...attributes, d: `M${cx} ${cy}${outline}` }, tip);
    return svg("circle", { ...attributes, cx, cy, r }, tip);
  }
}
