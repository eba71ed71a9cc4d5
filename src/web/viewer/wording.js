// What the page says about points, moves, chains and key moments.
import { placeOf } from "./game.js";

/** @import { Chain } from "./chains.js" */
/** @import { Frame, Game } from "./game.js" */
/** @import { Moment } from "./moments.js" */

const NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/**
 * Leaves the empty parts out.
 * @param {(string | false | undefined)[]} parts
 * @param {string} separator
 */
export function joined(parts, separator) {
  return parts.filter(Boolean).join(separator);
}

/** @param {string} color */
export function colorName(color) {
  return color === "B" ? "Black" : "White";
}

/**
 * "Q16", or "(3,15)" for judge input; or "pass".
 * @param {Game} game
 * @param {string} point
 */
export function pointName(game, point) {
  if (!point) return "pass";
  const { col, row } = placeOf(point);
  return game.judgeSum ? `(${row},${col})` : `${game.columns[col]}${game.height - row}`;
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
export function captionOf(game, { color, point, move, captured, changes, depth }) {
  if (color) {
    const played = `Move ${move}: ${colorName(color)} ${point ? pointName(game, point) : "passes"}`;
    return captured ? `${played}, taking ${captured}` : played;
  }
  if (depth === 0) return game.frames.length === 1 ? "The position" : "Start";
  return `${changes ? "Setup" : "Note"} ${move === 0 ? "at the start" : `after move ${move}`}`;
}

/**
 * @param {Game} game
 * @param {Chain} chain
 * @param {Frame | undefined} departure
 * @param {string} rescue
 */
export function chainText(game, { key, color, stones, liberties, ladder }, departure, rescue) {
  const size = `${counted(stones.size, "stone")}, ${counted(liberties.size, "liberty", "liberties")}`;
  const fate = departure?.color ? `captured at ${departure.move}` : departure && "taken off by a later setup";
  const chase = ladder && (ladder === "caught" ? "caught in a ladder" : "not caught in a ladder");
  const verdict = rescue ? `${pointName(game, rescue)} saves it` : chase;
  return joined([`${colorName(color)} chain at ${pointName(game, key)}: ${size}`, verdict, fate], "; ");
}

/**
 * What follows "Move 171: ".
 * @param {Game} game
 * @param {Moment} moment
 */
export function momentText(game, moment) {
  const { color, stones, cause, ladder, outcome, endMove, endStones, times, lastChance, rescue } = moment;
  const [noun, subject, object] = stones === 1 ? ["stone", "it", "it"] : ["stones", "they", "them"];
  const how = { ko: " after taking a ko", self: ` by ${colorName(color)}'s own move` }[cause] ?? "";
  const start = `${NUMBER_WORDS[stones] ?? stones} ${colorName(color).toLowerCase()} ${noun} in atari${how}`;
  // A ladder that escapes proves no rescue: its first move may be a banned ko, or it may be the other side's turn.
  const chance = rescue
    ? `${pointName(game, rescue)} at move ${lastChance} would have saved ${object}`
    : !how && ladder === "caught" && `${subject} could not run`;
  const chase = times > 2 && `put in atari ${times} times`;
  if (outcome === "escaped") return joined([start, chase, `escaped at ${endMove}`], "; ");
  if (outcome === "open") return joined([start, chase, "still in atari at the end"], "; ");
  const growth = endStones > stones ? `, by then ${endStones} stones` : "";
  return joined([start, chance, chase, `captured at ${endMove}${growth}`], "; ");
}
