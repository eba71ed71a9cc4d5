// Draws a board: its stones, our marks, the record's marks, and the highlighted chain.
import { BoardInput, PITCH, centre } from "./board_input.js";
import { byId, setChildren, svg } from "./dom.js";
import { isInside, pointsIn, pointsOf, regionOf } from "./game.js";
import { t } from "./language.js";

/** @import { BoardActions } from "./board_input.js" */
/** @import { Chain } from "./chains.js" */
/** @import { Drawing, Frame, Grid, Mark, Region } from "./game.js" */

const RIM = 38;

/**
 * The shapes of marks, as SVG paths from a point's centre.
 * @type {Record<string, string>}
 */
const OUTLINES = {
  TR: "m0-9.5l8.5 14.5h-17z",
  SQ: "m-7.5-7.5h15v15h-15z",
  CR: "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
  MA: "m-7-7l14 14m0-14l-14 14",
  SL: "m-14-14h28v28h-28z",
  TB: "m0-11l11 11l-11 11l-11-11z",
  TW: "m0-11l11 11l-11 11l-11-11z",
  liberty: "m-4-4h8v8h-8z",
  territory: "m-5.5-5.5h11v11h-11z",
  halfTerritory: "m-5.5-5.5h11l-11 11z",
  half: "m-4-4h8l-8 8z",
  tick: "m-6 0.5l4 4.5l8-10",
};

/**
 * @param {string} point
 * @param {string} classes
 * @param {number} r
 */
export function disc(point, classes, r) {
  return svg("circle", { class: classes, "data-point": point, r, ...centre(point) });
}

/**
 * @param {string} point
 * @param {string} classes
 * @param {string} outline
 */
export function shape(point, classes, outline) {
  const { cx, cy } = centre(point);
  return svg("path", { class: classes, "data-point": point, d: `M${cx} ${cy}${OUTLINES[outline]}` });
}

/**
 * A long text is made smaller and then cut, to stay near its point.
 * @param {string} point
 * @param {string} classes
 * @param {string} text
 */
export function inscription(point, classes, text) {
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
 * The grid and its coordinates. Where the board is cropped, the lines run past the last point and have no edge.
 * @param {Grid} grid
 * @param {Region} region
 */
function gridOf({ columns, height, stars, countsFromZero }, region) {
  const { left, top, right, bottom } = region;
  const [lastCol, lastRow] = [columns.length - 1, height - 1];
  const [x0, x1] = [Math.max(left - 0.5, 0) * PITCH, Math.min(right + 0.5, lastCol) * PITCH];
  const [y0, y1] = [Math.max(top - 0.5, 0) * PITCH, Math.min(bottom + 0.5, lastRow) * PITCH];
  const rows = numbersFrom(top, bottom).flatMap((row) => [
    svg("path", { class: row === 0 || row === lastRow ? "edge" : "grid", d: `M${x0} ${row * PITCH}H${x1}` }),
    ...[left * PITCH - 26, right * PITCH + 26].map((x) =>
      svg("text", { class: "row-name", x, y: row * PITCH, dy: "0.35em" }, [`${countsFromZero ? row : height - row}`]),
    ),
  ]);
  const cols = numbersFrom(left, right).flatMap((col) => [
    svg("path", { class: col === 0 || col === lastCol ? "edge" : "grid", d: `M${col * PITCH} ${y0}V${y1}` }),
    ...[top * PITCH - 26, bottom * PITCH + 26].map((y) =>
      svg("text", { class: "column-name", x: col * PITCH, y, dy: "0.35em" }, [
        `${countsFromZero ? col : columns[col]}`,
      ]),
    ),
  ]);
  const starsInside = pointsIn(stars).filter((star) => isInside(region, star));
  return [...rows, ...cols, ...starsInside.map((star) => disc(star, "star", 2.8))];
}

/**
 * @param {Chain[]} chains
 * @param {Set<string>} inscribed the points whose middle is taken
 */
function libertyMarks(chains, inscribed) {
  /** @type {Map<string, Set<string>>} */
  const owners = new Map();
  for (const { color, liberties } of chains) {
    for (const point of liberties) owners.set(point, (owners.get(point) ?? new Set()).add(color));
  }
  return [...owners].flatMap(([point, colors]) => {
    const classes = inscribed.has(point) ? "liberty aside" : "liberty";
    const whole = shape(point, `${classes} ${colors.has("W") ? "W" : "B"}`, "liberty");
    return colors.size === 2 ? [whole, shape(point, `${classes} half B`, "half")] : [whole];
  });
}

/**
 * On an empty point, a mark hides the lines.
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

/** @param {Drawing} drawing */
function recordDrawing([kind, from, to]) {
  if (kind !== "AR" && kind !== "LN") {
    return pointsOf(regionOf([from, to]))
      .flat()
      .map((point) => shape(point, `area ${kind}`, kind));
  }
  const [start, end] = [centre(from), centre(to)];
  const angle = Math.atan2(start.cy - end.cy, start.cx - end.cx);
  const barbs = [-0.5, 0.5].map(
    (turn) => `M${end.cx} ${end.cy}l${13 * Math.cos(angle + turn)} ${13 * Math.sin(angle + turn)}`,
  );
  const d = `M${start.cx} ${start.cy}L${end.cx} ${end.cy}${kind === "AR" ? barbs.join("") : ""}`;
  return [svg("path", { class: "line-back", d }), svg("path", { class: `mark ${kind}`, d })];
}

/**
 * A frame round the region, outside which the board is pale.
 * @param {Region} region
 */
export function regionOutline({ left, top, right, bottom }) {
  const [width, height] = [(right - left + 1) * PITCH, (bottom - top + 1) * PITCH];
  const inside = `M${(left - 0.5) * PITCH} ${(top - 0.5) * PITCH}h${width}v${height}h${-width}z`;
  return [
    svg("path", { class: "outside", d: `M-15-15h1600v1600h-1600z${inside}` }),
    svg("path", { class: "region", d: inside }),
  ];
}

/** @param {string} point */
export function betterMove(point) {
  return [disc(point, "rescue", 12), shape(point, "rescue-tick", "tick")];
}

export class Board {
  #root;
  #input;
  /** Clips what lies outside the part of the board that is shown. */
  #window = svg("svg");
  #stones = svg("g");
  #overlay = svg("g");
  #lights = svg("g");

  /**
   * @param {string} id
   * @param {BoardActions} actions
   */
  constructor(id, actions) {
    this.#root = byId(id, SVGSVGElement);
    this.#input = new BoardInput(this.#root, actions);
    this.#window.append(this.#stones, this.#overlay, this.#lights, this.#input.cursor);
  }

  /**
   * @param {Grid} grid
   * @param {Region} region
   */
  setGrid(grid, region = { left: 0, top: 0, right: grid.columns.length - 1, bottom: grid.height - 1 }) {
    /** @param {number} rim */
    const box = (rim) => {
      const [x, y] = [region.left * PITCH - rim, region.top * PITCH - rim];
      return { x, y, width: region.right * PITCH + rim - x, height: region.bottom * PITCH + rim - y };
    };
    const [outer, inner] = [box(RIM), box(PITCH / 2 + 1.5)];
    this.#root.setAttribute("viewBox", Object.values(outer).join(" "));
    for (const [name, value] of Object.entries({ ...inner, viewBox: Object.values(inner).join(" ") })) {
      this.#window.setAttribute(name, `${value}`);
    }
    // A small board is magnified, but its coordinates need not be.
    this.#root.style.setProperty("--name-size", `${Math.min(5 + Math.max(outer.width, outer.height) / 65, 14)}px`);
    setChildren(this.#root, [svg("rect", { class: "wood", ...outer, rx: 5 }), ...gridOf(grid, region), this.#window]);
    this.#input.setGrid(grid, region);
  }

  /**
   * @param {Chain[]} chains
   * @param {Frame} frame
   * @param {string} marks "liberties", "counts", "territory", "race" or "none"
   * @param {string[]} dead the stones to draw pale
   */
  show(chains, frame, marks, dead = []) {
    const { marks: recordMarks = [], drawings = [] } = frame.notes;
    const inscribed = new Set(recordMarks.map(([point]) => point));
    const colors = new Map();
    const parts = [];
    for (const { color, stones, liberties } of chains) {
      for (const point of stones) {
        colors.set(point, color);
        parts.push(disc(point, `stone ${color}${dead.includes(point) ? " dead" : ""}`, 14.2));
        if (["liberties", "counts"].includes(marks) && liberties.size === 1) parts.push(disc(point, "atari", 13));
        if (marks === "counts" && !inscribed.has(point)) {
          parts.push(inscription(point, `count on-${color}`, `${liberties.size}`));
        }
      }
    }
    const last = colors.has(frame.point) ? [frame.point] : [];
    const isTaken = marks === "counts" || inscribed.has(frame.point);
    setChildren(this.#stones, [
      ...parts,
      ...drawings.filter(([kind]) => marks !== "territory" || kind[0] !== "T").flatMap(recordDrawing),
      ...recordMarks.map((mark) => recordMark(mark, colors.get(mark[0]))),
      ...(marks === "liberties" ? libertyMarks(chains, inscribed) : []),
      ...last.map((point) => disc(point, isTaken ? "last aside" : "last", isTaken ? 4 : 5.5)),
    ]);
    const label =
      "The board. Liberties: Black {black}, White {white}. The arrow keys choose a point, and Enter uses it.";
    this.#root.setAttribute("aria-label", t(label, { black: frame.black, white: frame.white }));
  }

  /** @param {SVGElement[]} parts are drawn over the stones */
  setOverlay(parts) {
    setChildren(this.#overlay, parts);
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
      ...(rescue ? betterMove(rescue) : liberties),
    ]);
  }
}
