// The board: its stones, our marks, the record's marks, and the chain that is lit.
import { byId, setChildren, svg } from "./dom.js";
import { LETTERS, placeOf, pointsIn } from "./game.js";

/** @import { Chain } from "./chains.js" */
/** @import { Frame, Game, Mark, Region } from "./game.js" */

const PITCH = 30;
const RIM = 38;

/**
 * Paths from a point's centre.
 * @type {Record<string, string>}
 */
const OUTLINES = {
  TR: "m0-9.5l8.5 14.5h-17z",
  SQ: "m-7.5-7.5h15v15h-15z",
  CR: "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
  MA: "m-7-7l14 14m0-14l-14 14",
  liberty: "m-4-4h8v8h-8z",
  half: "m-4-4h8l-8 8z",
  tick: "m-6 0.5l4 4.5l8-10",
};

/** @param {string} point */
function centre(point) {
  const { col, row } = placeOf(point);
  return { cx: col * PITCH, cy: row * PITCH };
}

/**
 * @param {string} point
 * @param {string} classes
 * @param {number} r
 */
function disc(point, classes, r) {
  return svg("circle", { class: classes, "data-point": point, r, ...centre(point) });
}

/**
 * @param {string} point
 * @param {string} classes
 * @param {string} outline
 */
function shape(point, classes, outline) {
  const { cx, cy } = centre(point);
  return svg("path", { class: classes, "data-point": point, d: `M${cx} ${cy}${OUTLINES[outline]}` });
}

/**
 * A long text is made smaller and then cut, to stay near its point.
 * @param {string} point
 * @param {string} classes
 * @param {string} text
 */
function inscription(point, classes, text) {
  const { cx: x, cy: y } = centre(point);
  const letters = [...text];
  const size = [19, 16, 12][letters.length - 1] ?? 10;
  const shown = letters.length > 8 ? `${letters.slice(0, 7).join("")}…` : text;
  return svg("text", { class: classes, "data-point": point, x, y, dy: "0.35em", "font-size": size }, [shown]);
}

/**
 * @param {number} first
 * @param {number} last
 */
function numbersFrom(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * The lines and their names. Where the board goes on, they run out past the last point and have no edge.
 * @param {Game} game
 * @param {Region} region
 */
function gridOf({ columns, height, stars, judgeSum }, { left, top, right, bottom }) {
  const [lastCol, lastRow] = [columns.length - 1, height - 1];
  const [x0, x1] = [Math.max(left - 0.5, 0) * PITCH, Math.min(right + 0.5, lastCol) * PITCH];
  const [y0, y1] = [Math.max(top - 0.5, 0) * PITCH, Math.min(bottom + 0.5, lastRow) * PITCH];
  const rows = numbersFrom(top, bottom).flatMap((row) => [
    svg("path", { class: row === 0 || row === lastRow ? "edge" : "grid", d: `M${x0} ${row * PITCH}H${x1}` }),
    ...[left * PITCH - 26, right * PITCH + 26].map((x) =>
      svg("text", { class: "row-name", x, y: row * PITCH, dy: "0.35em" }, [`${judgeSum ? row : height - row}`]),
    ),
  ]);
  const cols = numbersFrom(left, right).flatMap((col) => [
    svg("path", { class: col === 0 || col === lastCol ? "edge" : "grid", d: `M${col * PITCH} ${y0}V${y1}` }),
    ...[top * PITCH - 26, bottom * PITCH + 26].map((y) =>
      svg("text", { class: "column-name", x: col * PITCH, y, dy: "0.35em" }, [`${judgeSum ? col : columns[col]}`]),
    ),
  ]);
  const starsInside = pointsIn(stars).filter((star) => {
    const { col, row } = placeOf(star);
    return col >= left && col <= right && row >= top && row <= bottom;
  });
  return [...rows, ...cols, ...starsInside.map((star) => disc(star, "star", 2.8))];
}

/** @param {Chain[]} chains */
function libertyMarks(chains) {
  /** @type {Map<string, Set<string>>} */
  const owners = new Map();
  for (const { color, liberties } of chains) {
    for (const point of liberties) owners.set(point, (owners.get(point) ?? new Set()).add(color));
  }
  return [...owners].flatMap(([point, colors]) => [
    shape(point, `liberty ${colors.has("W") ? "W" : "B"}`, "liberty"),
    ...(colors.size === 2 ? [shape(point, "liberty half B", "half")] : []),
  ]);
}

/**
 * On an empty point, a mark hides the lines and our own mark.
 * @param {Mark} mark
 * @param {string | undefined} color of the stone under it
 */
function recordMark([point, outline, label], color) {
  const ink = `on-${color ?? "wood"}`;
  return svg("g", {}, [
    svg("title", {}, [label]),
    ...(color ? [] : [disc(point, "wood", 12)]),
    ...(outline ? [shape(point, `mark ${outline} ${ink}${label ? " under-label" : ""}`, outline)] : []),
    ...(label ? [inscription(point, `label ${ink}`, label)] : []),
  ]);
}

export class Board {
  #root = byId("board", SVGSVGElement);
  #stones = svg("g");
  #lights = svg("g");

  /**
   * @param {(point: string) => void} hover is told where the mouse is, or nothing once it has left
   * @param {(point: string) => void} pick is told where the board is clicked or tapped
   */
  constructor(hover, pick) {
    this.#root.addEventListener("pointermove", (event) => event.pointerType === "mouse" && hover(this.#pointAt(event)));
    this.#root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hover(""));
    this.#root.addEventListener("click", (event) => pick(this.#pointAt(event)));
  }

  /**
   * @param {Game} game
   * @param {Region} region
   */
  setGrid(game, region = { left: 0, top: 0, right: game.columns.length - 1, bottom: game.height - 1 }) {
    const [x, y] = [region.left * PITCH - RIM, region.top * PITCH - RIM];
    const [width, height] = [region.right * PITCH + RIM - x, region.bottom * PITCH + RIM - y];
    this.#root.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    // A small board is magnified, and the names of its lines need not be.
    this.#root.style.setProperty("--name-size", `${Math.min(5 + Math.max(width, height) / 65, 14)}px`);
    const wood = svg("rect", { class: "wood", x, y, width, height, rx: 5 });
    setChildren(this.#root, [wood, ...gridOf(game, region), this.#stones, this.#lights]);
  }

  /**
   * @param {Chain[]} chains
   * @param {Frame} frame
   * @param {string} marks "liberties", "counts" or "none"
   */
  show(chains, frame, marks) {
    const recordMarks = frame.notes.marks ?? [];
    const inscribed = new Set(recordMarks.map(([point]) => point));
    const colors = new Map();
    const parts = marks === "liberties" ? libertyMarks(chains) : [];
    for (const { color, stones, liberties } of chains) {
      for (const point of stones) {
        colors.set(point, color);
        parts.push(disc(point, `stone ${color}`, 14.2));
        if (marks !== "none" && liberties.size === 1) parts.push(disc(point, "atari", 13));
        if (marks === "counts" && !inscribed.has(point)) {
          parts.push(inscription(point, `count on-${color}`, `${liberties.size}`));
        }
      }
    }
    parts.push(...recordMarks.map((mark) => recordMark(mark, colors.get(mark[0]))));
    if (colors.has(frame.point)) {
      const isTaken = marks === "counts" || inscribed.has(frame.point);
      parts.push(disc(frame.point, isTaken ? "last aside" : "last", isTaken ? 4 : 5.5));
    }
    setChildren(this.#stones, parts);
    this.#root.setAttribute("aria-label", `The board. Liberties: Black ${frame.black}, White ${frame.white}.`);
  }

  /**
   * @param {Chain | undefined} chain
   * @param {string} rescue is marked in place of the chain's liberty, which may be no way out
   */
  light(chain, rescue) {
    this.#root.classList.toggle("has-lit", Boolean(chain));
    const liberties = [...(chain?.liberties ?? [])].map((point) => disc(point, "lit-liberty", 8));
    setChildren(this.#lights, [
      ...[...(chain?.stones ?? [])].map((point) => disc(point, "lit-stone", 13.5)),
      ...(rescue ? [disc(rescue, "rescue", 12), shape(rescue, "rescue-tick", "tick")] : liberties),
    ]);
  }

  /** @param {MouseEvent} event */
  #pointAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#root.getScreenCTM()?.inverse());
    return [x, y].map((along) => LETTERS[Math.round(along / PITCH)] ?? "?").join("");
  }
}
