// A position that a person has put together, and its way to the engine as text.
import { chainsAt } from "../viewer/chains.js";
import { isInside, pathOf, pointAt, pointsOf } from "../viewer/game.js";

/** @import { Frame, Game, Region } from "../viewer/game.js" */
/** @import { Pattern } from "./engine/jobs.js" */

/**
 * `signs` has a diagram's sign for each point that is not empty: X and O for stones, and ?, x and o for points that a
 * search leaves open. `region` is what a search looks for. `turn` is the colour that plays next, after `last`.
 * @typedef {{width: number, height: number, signs: Map<string, string>, region: Region, turn: string, last?: string}} Position
 */

/** @type {Record<string, string>} */
export const SIGN_OF = { B: "X", W: "O" };

/** @param {string} color */
export function otherColor(color) {
  return color === "B" ? "W" : "B";
}

/** @param {{width: number, height: number}} size */
export function wholeBoard({ width, height }) {
  return { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {Position}
 */
export function emptyPosition(width, height) {
  return { width, height, signs: new Map(), region: wholeBoard({ width, height }), turn: "B" };
}

/**
 * Keeps the stones that still fit.
 * @param {Position} position
 * @param {number} width
 * @param {number} height
 * @returns {Position}
 */
export function resized({ signs }, width, height) {
  const empty = emptyPosition(width, height);
  return { ...empty, signs: new Map([...signs].filter(([point]) => isInside(empty.region, point))) };
}

/**
 * The colour that the record has play next; or else the one that did not play last.
 * @param {Game} game
 * @param {Frame} frame
 */
export function turnAt(game, frame) {
  const path = pathOf(game, frame.line);
  const next = frame.next.find(({ color }) => color) ?? path.slice(frame.depth + 1).find(({ color }) => color);
  return next?.color ?? otherColor(path.findLast(({ color }) => color)?.color ?? "W");
}

/**
 * @param {Game} game
 * @param {Frame} frame
 * @returns {Position}
 */
export function positionAt(game, frame) {
  const chains = chainsAt(pathOf(game, frame.line), frame.depth);
  const signs = new Map(chains.flatMap(({ color, stones }) => [...stones].map((point) => [point, SIGN_OF[color]])));
  return { ...emptyPosition(game.columns.length, game.height), signs, turn: turnAt(game, frame), last: frame.point };
}

/**
 * Lays a diagram on a board, against the edges that it has.
 * @param {Pattern} pattern
 * @returns {Position}
 */
export function positionOfPattern({ width, height, signs, edges }) {
  /** @type {(length: number, atStart: boolean, atEnd: boolean) => [lines: number, start: number]} */
  const fit = (length, atStart, atEnd) => {
    const lines = atStart && atEnd ? length : Math.min(Math.max(19, length + 2), 52);
    return [lines, atStart ? 0 : atEnd ? lines - length : (lines - length) >> 1];
  };
  const [[columns, left], [rows, top]] = [fit(width, edges.left, edges.right), fit(height, edges.top, edges.bottom)];
  const region = { left, top, right: left + width - 1, bottom: top + height - 1 };
  const all = new Map([...signs].map((sign, at) => [pointAt(left + (at % width), top + Math.floor(at / width)), sign]));
  return { ...emptyPosition(columns, rows), signs: new Map([...all].filter(([, sign]) => sign !== ".")), region };
}

/**
 * @param {Position} position
 * @param {{color: string, point: string}[]} moves
 * @param {string} name
 * @param {string} terms the komi and the rules, as SGF
 */
export function sgfOf({ width, height, signs }, moves = [], name = "", terms = "") {
  const setup = Object.entries(SIGN_OF).map(([color, own]) => {
    const points = [...signs].filter(([, sign]) => sign === own).map(([point]) => `[${point}]`);
    return points.length > 0 ? `A${color}${points.join("")}` : "";
  });
  const size = width === height ? width : `${width}:${height}`;
  const root = `SZ[${size}]${terms}${name && `GN[${name.replace(/[\]\\]/g, "\\$&")}]`}`;
  return `(;${root}${setup.join("")}${moves.map(({ color, point }) => `;${color}[${point}]`).join("")})`;
}

/**
 * The region as a text diagram, which --pattern reads.
 * @param {Position} position
 */
export function diagramOf({ width, height, signs, region }) {
  const [left, right] = [region.left === 0, region.right === width - 1];
  const rows = pointsOf(region).map(
    (row) => `${left ? "| " : ""}${row.map((point) => signs.get(point) ?? ".").join(" ")}${right ? " |" : ""}`,
  );
  const edge = rows[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  const lines = [...(region.top === 0 ? [edge] : []), ...rows, ...(region.bottom === height - 1 ? [edge] : [])];
  return ["$$B", ...lines.map((line) => `$$ ${line}`), ""].join("\n");
}
