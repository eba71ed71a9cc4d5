// A board, drawn from its properties, with the line of text under it.
import { useMemo } from "preact/hooks";
import { isInside, pointsIn, wholeOf } from "../game.js";
import { t } from "../messages.js";
import { pointName } from "../wording.js";
import { useBoardInput } from "./board_input.js";
import { PITCH, byPoint, centre, disc, inscription, libertyMarks, recordDrawing, recordMark } from "./marks.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Chain } from "../chains.js" */
/** @import { Frame, Grid, Region } from "../game.js" */
/** @import { BoardActions } from "./board_input.js" */

/** The wood round the outer lines, which has the coordinates. */
const RIM = 38;
const NAME_DISTANCE = 26;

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
  return (
    <g>
      {numbersFrom(top, bottom).map((row) => [
        <path class={row === 0 || row === lastRow ? "edge" : "grid"} d={`M${x0} ${row * PITCH}H${x1}`} />,
        [left * PITCH - NAME_DISTANCE, right * PITCH + NAME_DISTANCE].map((x) => (
          <text class="row-name" x={x} y={row * PITCH} dy="0.35em">
            {countsFromZero ? row : height - row}
          </text>
        )),
      ])}
      {numbersFrom(left, right).map((col) => [
        <path class={col === 0 || col === lastCol ? "edge" : "grid"} d={`M${col * PITCH} ${y0}V${y1}`} />,
        [top * PITCH - NAME_DISTANCE, bottom * PITCH + NAME_DISTANCE].map((y) => (
          <text class="column-name" x={col * PITCH} y={y} dy="0.35em">
            {countsFromZero ? col : columns[col]}
          </text>
        )),
      ])}
      {pointsIn(stars).map((star) => isInside(region, star) && disc(star, "star", 2.8))}
    </g>
  );
}

/**
 * @param {Chain[]} chains
 * @param {Frame["notes"]} notes
 * @param {string} last
 * @param {string} marks
 * @param {string[]} dead
 */
function stonesOf(chains, { marks: recordMarks = [], drawings = [] }, last, marks, dead) {
  const inscribed = new Set(recordMarks.map(([point]) => point));
  const chainOn = new Map(chains.flatMap((chain) => [...chain.stones].map((point) => [point, chain])));
  const parts = [];
  for (const [point, { color, liberties }] of [...chainOn].sort(byPoint)) {
    parts.push(disc(point, `stone ${color}${dead.includes(point) ? " dead" : ""}`, 14.2));
    if (["liberties", "counts"].includes(marks) && liberties.size === 1) parts.push(disc(point, "atari", 13));
    if (marks === "counts" && !inscribed.has(point))
      parts.push(inscription(point, `count on-${color}`, `${liberties.size}`));
  }
  const isTaken = marks === "counts" || inscribed.has(last);
  return (
    <g>
      {parts}
      {drawings.filter(([kind]) => marks !== "territory" || kind[0] !== "T").map(recordDrawing)}
      {recordMarks.map((mark) => recordMark(mark, chainOn.get(mark[0])?.color))}
      {marks === "liberties" && libertyMarks(chains, inscribed)}
      {chainOn.has(last) && disc(last, isTaken ? "last aside" : "last", isTaken ? 4 : 5.5)}
    </g>
  );
}

/**
 * @param {object} props
 * @param {string} props.id
 * @param {Grid} props.grid
 * @param {Region} [props.region] the part that is shown
 * @param {Frame} props.frame
 * @param {Chain[]} props.chains
 * @param {string} [props.last] the stone that is marked as the last one
 * @param {string} props.marks "liberties", "counts", "territory", or any other word for none
 * @param {string} [props.dead] the stones to draw pale
 * @param {string} [props.look] further classes
 * @param {BoardActions} props.actions
 * @param {{id: string, text: string, hint: string}} props.line the hint stands in for an empty text
 * @param {ComponentChildren} [props.children] are drawn over the stones
 */
export function Board(props) {
  const { id, grid, region = wholeOf(grid), frame, chains, last = frame.point, marks, dead = "", line } = props;
  const { cursor, isTapped, handlers } = useBoardInput(region, props.actions);
  /** @param {number} rim */
  const box = (rim) => {
    const [x, y] = [region.left * PITCH - rim, region.top * PITCH - rim];
    return { x, y, width: region.right * PITCH + rim - x, height: region.bottom * PITCH + rim - y };
  };
  const [outer, inner] = [box(RIM), box(PITCH / 2 + 1.5)];
  const lines = useMemo(() => gridOf(grid, region), [grid, Object.values(region).join()]);
  const stones = useMemo(
    () => stonesOf(chains, frame.notes, last, marks, pointsIn(dead)),
    [chains, frame, last, marks, dead],
  );
  // A small board is magnified, but its coordinates need not be.
  const nameSize = Math.min(5 + Math.max(outer.width, outer.height) / 65, 14);
  const { cx, cy } = centre(cursor);
  return (
    <>
      <svg
        id={id}
        class={`board ${props.look ?? ""}${isTapped ? " tapped" : ""}`}
        viewBox={Object.values(outer).join(" ")}
        style={`--name-size: ${nameSize}px`}
        tabindex={0}
        role="application"
        aria-label={t("boardLabel", { black: frame.black, white: frame.white })}
        {...handlers}
      >
        <rect class="wood" rx={5} {...outer} />
        {lines}
        <svg viewBox={Object.values(inner).join(" ")} {...inner}>
          {stones}
          <g>{props.children}</g>
          <rect class="cursor" x={cx - PITCH / 2} y={cy - PITCH / 2} width={PITCH} height={PITCH} rx={5} />
        </svg>
      </svg>
      <p class="under-board" aria-live="polite">
        <b class="point-name">{pointName(grid, cursor)}</b>
        <span id={line.id} data-empty={line.hint}>
          {line.text || undefined}
        </span>
      </p>
    </>
  );
}
