// Figures against the move number. It is drawn at its real size, so that its labels stay readable on a phone.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { within } from "../game.js";
import { t } from "../messages.js";
import { onKeys } from "./controls.jsx";

/**
 * A curve skips the moves for which it has no value.
 * @typedef {{black: number | null, white?: number}} Sample
 *
 * A sign under the curves, which opens its position. Its kind is one of the lanes'.
 * @typedef {{move: number, kind: string, radius: number, title: string, open: () => void}} Sign
 * @typedef {"totals" | "winrate" | "lead"} Scale
 */

const MARGIN = { left: 58, right: 12, top: 10, bottom: 26 };
const LANE_HEIGHT = 17;
/** @type {{kind: string, name: Parameters<typeof t>[0], outline?: string}[]} */
const LANES = [
  { kind: "B", name: "blackTakes" },
  { kind: "W", name: "whiteTakes" },
  { kind: "B mistake", name: "blackErrs" },
  { kind: "W mistake", name: "whiteErrs" },
  { kind: "comment", name: "notesLane", outline: "m-2.5-5h5v10h-5z" },
  { kind: "fork", name: "forksLane", outline: "m0-5.5l4.5 5.5l-4.5 5.5l-4.5-5.5z" },
];
/** In pixels: how far a click may miss a sign, and how far a finger may slip in a tap. */
const REACH = 16;
const SLIP = 10;
/** The chart of the lead reaches so many points each way, so that a close game looks close. */
const LEAST_LEAD = 5;
/** @type {Sign[]} */
const NO_SIGNS = [];

/**
 * Multiples of 1, 2, 5, 10, 20... that take in `low` and `high`, with about `most` steps between them.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
function ticks(low, high, most) {
  let step = 1;
  for (let turn = 0; step * Math.max(most, 1) < high - low; turn++) step *= turn % 3 === 1 ? 2.5 : 2;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(Math.ceil(high / step) - first, 1) + 1 }, (_, index) => (first + index) * step);
}

/**
 * The values that have a line, the one whose line is the axis, and their labels.
 * @param {Sample[]} samples
 * @param {Scale} scale
 * @returns {{values: number[], axis: number, label: (value: number) => string}}
 */
function rulingOf(samples, scale) {
  if (scale === "winrate") return { values: [0, 25, 50, 75, 100], axis: 50, label: (value) => `${value}%` };
  const low = samples.reduce((least, { black }) => Math.min(least, black ?? 0), 0);
  const high = samples.reduce((most, { black, white }) => Math.max(most, black ?? 0, white ?? 0), 1);
  if (scale === "totals") return { values: ticks(0, high, 6), axis: 0, label: String };
  /** @param {number} lead */
  const label = (lead) => (lead === 0 ? "0" : `${t(lead > 0 ? "blackLetter" : "whiteLetter")}+${Math.abs(lead)}`);
  return { values: ticks(Math.min(low, -LEAST_LEAD), Math.max(high, LEAST_LEAD), 5), axis: 0, label };
}

/**
 * Where things are in a chart of this size, and all of it but the cursor.
 * @param {Sample[]} samples
 * @param {Sign[]} signs
 * @param {Scale} scale
 * @param {{width: number, height: number}} size
 */
function layOut(samples, signs, scale, size) {
  const lanes = LANES.filter(({ kind }) => signs.some((sign) => sign.kind === kind));
  const { values, axis, label } = rulingOf(samples, scale);
  const [low, high, last] = [values[0], values[values.length - 1], samples.length - 1];
  const width = size.width - MARGIN.left - MARGIN.right;
  const bottom = size.height - MARGIN.bottom - lanes.length * LANE_HEIGHT;
  const x = (/** @type {number} */ move) => MARGIN.left + width * (last === 0 ? 0.5 : move / last);
  const y = (/** @type {number} */ value) => bottom - ((bottom - MARGIN.top) * (value - low)) / (high - low);
  const laneY = (/** @type {string} */ kind) =>
    bottom + 32 + lanes.findIndex((lane) => lane.kind === kind) * LANE_HEIGHT;
  /** @type {(side: "black" | "white", limit?: (value: number) => number) => number[][]} */
  const curve = (side, limit = (value) => value) =>
    samples.flatMap(({ [side]: value }, move) => (typeof value === "number" ? [[x(move), y(limit(value))]] : []));
  /** @param {(...values: number[]) => number} limit keeps the area on one side of the axis */
  const area = (limit) => {
    const points = curve("black", (value) => limit(value, axis));
    return points.length > 0 ? `${points[0][0]},${y(axis)} ${points.join(" ")} ${points.at(-1)?.[0]},${y(axis)}` : "";
  };
  /** @type {(at: number, text: string, look: string) => import("preact").ComponentChildren} */
  const rule = (at, text, look) => [
    <path class={look} d={`M${MARGIN.left} ${at}h${width}`} />,
    <text class="at-end" x={MARGIN.left - 8} y={at + 4}>
      {text}
    </text>,
  ];
  const drawing = width > 0 && (
    <g>
      {scale !== "totals" && [
        <polygon class="ahead B" points={area(Math.max)} />,
        <polygon class="ahead W" points={area(Math.min)} />,
      ]}
      {values.map((value) => rule(y(value), label(value), value === axis ? "axis" : "grid"))}
      {ticks(0, last, Math.min(width / 44, 12))
        .filter((move) => move <= last)
        .map((move) => [
          <path class="axis" d={`M${x(move)} ${bottom}v4`} />,
          <text x={x(move)} y={bottom + 18}>
            {move}
          </text>,
        ])}
      <polyline class="B" points={curve("black").join(" ")} />
      <polyline class="W" points={curve("white").join(" ")} />
      {lanes.map(({ name, kind }) => rule(laneY(kind), t(name), "grid"))}
      {signs.map(({ move, kind, radius, title }) => {
        const outline = lanes.find((lane) => lane.kind === kind)?.outline;
        const common = { class: `sign ${kind}`, "data-move": move, children: <title>{title}</title> };
        if (outline) return <path d={`M${x(move)} ${laneY(kind)}${outline}`} {...common} />;
        return <circle cx={x(move)} cy={laneY(kind)} r={radius} {...common} />;
      })}
    </g>
  );
  return { x, y, laneY, width, bottom, drawing, lanes: lanes.length };
}

/**
 * @param {object} props
 * @param {string} props.id
 * @param {string} props.label
 * @param {Sample[]} props.samples
 * @param {Sign[]} [props.signs] in the order of their moves
 * @param {Scale} [props.scale]
 * @param {number} props.move where the cursor is
 * @param {number} [props.turningPoint] a move that is marked
 * @param {(move: number) => void} props.pick is told where the chart is clicked or dragged
 * @param {boolean} [props.picksOnHover]
 */
export function Chart({
  id,
  label,
  samples,
  signs = NO_SIGNS,
  scale = "totals",
  move,
  turningPoint,
  pick,
  picksOnHover,
}) {
  const root = useRef(/** @type {SVGSVGElement} */ (/** @type {unknown} */ (null)));
  const [size, setSize] = useState({ width: 0, height: 0 });
  const layout = useMemo(() => layOut(samples, signs, scale, size), [samples, signs, scale, size]);
  const { x, y, laneY, bottom } = layout;
  useLayoutEffect(() => {
    const chart = root.current;
    const measure = () => setSize(chart.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    observer.observe(chart);
    measure();
    return () => observer.disconnect();
  }, [layout.lanes]);

  /** Opens the sign whose centre is nearest among those under the pointer, or else the nearest within reach. */
  const choose = (/** @type {PointerEvent} */ event) => {
    const box = root.current.getBoundingClientRect();
    const [across, down] = [event.clientX - box.left, event.clientY - box.top];
    let [nearest, least] = [/** @type {Sign | undefined} */ (undefined), REACH];
    for (const sign of signs) {
      const distance = Math.hypot(x(sign.move) - across, laneY(sign.kind) - down);
      const miss = distance <= sign.radius ? distance - REACH : distance - sign.radius;
      if (miss < least) [nearest, least] = [sign, miss];
    }
    if (nearest) nearest.open();
    else pick(within(Math.round(((across - MARGIN.left) / layout.width) * (samples.length - 1)), samples.length));
  };

  // A finger that comes down may be about to scroll the page, so only a tap or a sideways drag picks a move.
  const touch = useRef({ x: 0, y: 0, isDrag: false });
  const follow = (/** @type {PointerEvent} */ event) => {
    if (event.pointerType === "mouse") {
      if (event.buttons === 1 || picksOnHover) choose(event);
    } else if (event.type === "pointerdown") {
      touch.current = { x: event.clientX, y: event.clientY, isDrag: false };
    } else if (event.type === "pointerup" || event.buttons !== 0) {
      const [across, down] = [Math.abs(event.clientX - touch.current.x), Math.abs(event.clientY - touch.current.y)];
      touch.current.isDrag ||= across > 2 * SLIP && across > 2 * down;
      if (touch.current.isDrag || (event.type === "pointerup" && Math.hypot(across, down) < SLIP)) choose(event);
    }
  };

  const { black, white } = samples[move];
  return (
    <svg
      id={id}
      ref={root}
      class="chart answer"
      style={`--lanes: ${layout.lanes * LANE_HEIGHT}px`}
      tabindex={0}
      role="slider"
      aria-label={label}
      aria-valuenow={move}
      aria-valuemax={samples.length - 1}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={follow}
      onKeyDown={onKeys({
        ArrowLeft: () => pick(within(move - 1, samples.length)),
        ArrowRight: () => pick(within(move + 1, samples.length)),
        ArrowUp: () => signs.find((sign) => sign.move > move)?.open(),
        ArrowDown: () => signs.findLast((sign) => sign.move < move)?.open(),
      })}
    >
      {layout.drawing}
      {layout.width > 0 && (
        <g>
          {turningPoint !== undefined && (
            <path class="turning-point" d={`M${x(turningPoint)} ${MARGIN.top}V${bottom}`} />
          )}
          <path class="cursor" d={`M${x(move)} ${MARGIN.top}V${bottom}`} />
          {black !== null && <circle class="B" cx={x(move)} cy={y(black)} r={4.5} />}
          {white !== undefined && <circle class="W" cx={x(move)} cy={y(white)} r={3.5} />}
        </g>
      )}
    </svg>
  );
}
