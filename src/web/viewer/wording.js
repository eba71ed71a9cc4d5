// What the page says about points, moves, chains and key moments.
import { placeOf } from "./game.js";
import { t, translated } from "./language.js";

/** @import { Chain } from "./chains.js" */
/** @import { Frame, Game, Grid } from "./game.js" */
/** @import { Atari } from "./moments.js" */

/** The sentences of `show --explain`. */
const SUM_LINES = [
  "The empty points next to each of Black's stones",
  "The empty points next to each of White's stones",
  "Listed more than once, and counted once",
  "No point is listed more than once",
  "{start} times, {extra} too many",
  "Black's total: {sum}",
  "White's total: {sum}",
];

/**
 * Joins the parts that are not empty.
 * @param {(string | false | undefined)[]} parts
 * @param {string} separator
 */
export function joined(parts, separator) {
  return parts.filter(Boolean).join(t(separator));
}

/** @param {string} color */
export function colorName(color) {
  return color === "B" ? t("Black") : t("White");
}

/** @param {number} n */
export function gamesText(n) {
  return t("{n} game|{n} games", { n });
}

/**
 * @param {number} n
 * @param {number} all
 */
export function someGamesText(n, all) {
  return t("{n} of {games}", { n, games: gamesText(all) });
}

/** @param {number} n */
export function libertiesWord(n) {
  return t("liberty|liberties", { n });
}

/**
 * "Q16", or "(3,15)" for judge input; or "pass".
 * @param {Grid} grid
 * @param {string} point
 */
export function pointName(grid, point) {
  if (!point) return t("pass");
  const { col, row } = placeOf(point);
  return grid.countsFromZero ? `(${row},${col})` : `${grid.columns[col]}${grid.height - row}`;
}

/** @param {Game} game */
export function sumText({ sum = [] }) {
  return sum.map((line) => translated(line, SUM_LINES)).join("\n");
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
export function captionOf(game, { color, point, move, captured, changes, depth }) {
  if (color) {
    const values = { move, color: colorName(color), point: pointName(game, point), n: captured };
    if (!point) return t("Move {move}: {color} passes", values);
    return captured ? t("Move {move}: {color} {point}, taking {n}", values) : t("Move {move}: {color} {point}", values);
  }
  if (depth === 0) return game.frames.length === 1 ? t("The position") : t("Start");
  const what = changes ? t("Setup") : t("Note");
  return move === 0 ? t("{what} at the start", { what }) : t("{what} after move {move}", { what, move });
}

/**
 * @param {Grid} grid
 * @param {Chain} chain
 * @param {Frame | undefined} departure
 * @param {string} rescue
 */
export function chainText(grid, { key, color, stones, liberties, ladder }, departure = undefined, rescue = "") {
  const size = t("{color} chain at {point}: {stones}, {liberties}", {
    color: colorName(color),
    point: pointName(grid, key),
    stones: t("{n} stone|{n} stones", { n: stones.size }),
    liberties: `${liberties.size} ${libertiesWord(liberties.size)}`,
  });
  const fate = departure?.color
    ? t("captured at {move}", { move: departure.move })
    : departure && t("taken off by a later setup");
  const chase = ladder && (ladder === "caught" ? t("caught in a ladder") : t("not caught in a ladder"));
  return joined(
    [size, rescue ? t("{point} gets it out of the ladder", { point: pointName(grid, rescue) }) : chase, fate],
    "; ",
  );
}

/**
 * What follows "Move 171: ".
 * @param {Game} game
 * @param {Atari} atari
 */
export function atariText(game, atari) {
  const { color, stones: n, cause, ladder, outcome, endMove: move, endStones, times, lastChance, rescue } = atari;
  const how =
    { ko: t(" after taking a ko"), self: t(" by {color}'s own move", { color: colorName(color) }) }[cause] ?? "";
  const start = t("{n} {color} stone at {point} in atari{how}|{n} {color} stones at {point} in atari{how}", {
    n,
    color: colorName(color).toLowerCase(),
    point: pointName(game, atari.point),
    how,
  });
  // A ladder that escapes proves no rescue: its first move may be a banned ko, or it may be the other side's turn.
  const saving = { point: pointName(game, rescue), move: lastChance };
  const chance = rescue
    ? t("{point} at move {move} was a way out of the ladder", saving)
    : !how && ladder === "caught" && t("it could not run|they could not run", { n });
  const chase = times > 2 && t("put in atari {n} times", { n: times });
  if (outcome === "escaped") return joined([start, chase, t("escaped at {move}", { move })], "; ");
  if (outcome === "open") return joined([start, chase, t("still in atari at the end")], "; ");
  const end =
    endStones > n
      ? t("captured at {move}, by then {n} stones", { move, n: endStones })
      : t("captured at {move}", { move });
  return joined([start, chance, chase, end], "; ");
}
