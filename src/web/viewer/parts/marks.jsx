// What is drawn on a board's points, in SVG units.
import { placeOf, pointsIn, pointsOf, regionOf } from "../game.js";

/** @import { Chain } from "../chains.js" */
/** @import { Drawing, Mark, Race, Region, Score } from "../game.js" */

/** The distance between two lines of the grid. */
export const PITCH = 30;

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

/** @param {string} point */
export function centre(point) {
  const { col, row } = placeOf(point);
  return { cx: col * PITCH, cy: row * PITCH };
}

/**
 * @param {string} point
 * @param {string} classes
 * @param {number} r
 */
export function disc(point, classes, r) {
  return <circle key={classes + point} class={classes} data-point={point} r={r} {...centre(point)} />;
}

/**
 * @param {string} point
 * @param {string} classes
 * @param {string} outline
 */
function shape(point, classes, outline) {
  const { cx, cy } = centre(point);
  return <path key={classes + point} class={classes} data-point={point} d={`M${cx} ${cy}${OUTLINES[outline]}`} />;
}

/**
 * A long text is made smaller and then cut, to stay near its point.
 * @param {string} point
 * @param {string} classes
 * @param {string} text
 */
export function inscription(point, classes, text) {
  const { cx, cy } = centre(point);
  const letters = [...text];
  return (
    <text
      key={classes + point}
      class={classes}
      data-point={point}
      x={cx}
      y={cy}
      dy="0.35em"
      font-size={[19, 16, 12][letters.length - 1] ?? 10}
    >
      {letters.length > 8 ? `${letters.slice(0, 7).join("")}…` : text}
    </text>
  );
}

/**
 * Marks that keep their order keep their elements from move to move, and only what has changed is painted.
 * @type {(one: [string, unknown], other: [string, unknown]) => number}
 */
export const byPoint = ([one], [other]) => (one < other ? -1 : 1);

/**
 * @param {Chain[]} chains
 * @param {Set<string>} inscribed the points whose middle is taken
 */
export function libertyMarks(chains, inscribed) {
  /** @type {Map<string, Set<string>>} */
  const owners = new Map();
  for (const { color, liberties } of chains) {
    for (const point of liberties) owners.set(point, (owners.get(point) ?? new Set()).add(color));
  }
  return [...owners].sort(byPoint).flatMap(([point, colors]) => {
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
export function recordMark([point, outline, label], color) {
  const ink = `on-${color ?? "wood"}`;
  return (
    <g>
      <title>{label}</title>
      {!color && disc(point, "wood", 12)}
      {outline !== "" && shape(point, `mark ${outline} ${ink}${label ? " under-label" : ""}`, outline)}
      {label !== "" && inscription(point, `label ${ink}`, label)}
    </g>
  );
}

/** @param {Drawing} drawing */
export function recordDrawing([kind, from, to]) {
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
  return [<path class="line-back" d={d} />, <path class={`mark ${kind}`} d={d} />];
}

/**
 * A frame round the region, outside which the board is pale.
 * @param {Region} region
 */
export function regionOutline({ left, top, right, bottom }) {
  const [width, height] = [(right - left + 1) * PITCH, (bottom - top + 1) * PITCH];
  const inside = `M${(left - 0.5) * PITCH} ${(top - 0.5) * PITCH}h${width}v${height}h${-width}z`;
  return [<path class="outside" d={`M-15-15h1600v1600h-1600z${inside}`} />, <path class="region" d={inside} />];
}

/** @param {string} point */
export function betterMove(point) {
  return [disc(point, "rescue", 12), shape(point, "rescue-tick", "tick")];
}

/**
 * @param {Chain} chain
 * @param {boolean} withLiberties
 */
export function litChain({ stones, liberties }, withLiberties) {
  return [
    [...stones].map((point) => disc(point, "lit-stone", 13.5)),
    withLiberties && [...liberties].map((point) => disc(point, "lit-liberty", 8)),
  ];
}

/** @param {Score} score */
export function territoryMarks({ sides }) {
  return sides.map(({ territory }, side) =>
    pointsIn(territory).map((point) => shape(point, `territory ${"BW"[side]}`, "territory")),
  );
}

/**
 * Both chains are highlighted. A liberty has its chain's colour, or both if it is shared, and a ring if it is in an eye.
 * @param {Race} race
 */
export function raceMarks({ sides, shared }) {
  return [
    sides.map(({ stones, outside, eye }, side) => [
      pointsIn(stones).map((point) => disc(point, "lit-stone", 13.5)),
      pointsIn(eye).map((point) => disc(point, "lit-stone eye", 11)),
      pointsIn(outside + eye).map((point) => shape(point, `territory racing ${"BW"[side]}`, "territory")),
    ]),
    pointsIn(shared).map((point) => [
      shape(point, "territory racing W", "territory"),
      shape(point, "territory B", "halfTerritory"),
    ]),
  ];
}
