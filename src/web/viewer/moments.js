// The key moments of a variation: its ataris, the largest first.

/** @import { Frame, Game } from "./game.js" */

/**
 * @typedef {{frame: Frame, color: string, point: string, stones: number, cause: string, ladder: string,
 *   outcome: string, endMove: number, endStones: number, times: number, lastChance: number, rescue: string}} Moment
 */

/**
 * A chain that was lost counts with the stones that it had gained by then.
 * @param {Moment} moment
 */
function weightOf({ outcome, stones, endStones }) {
  return outcome === "captured" ? Math.max(stones, endStones) + 0.5 : stones;
}

/**
 * Each line on the path gives the ataris that started before the path left it. Those that still ran then come again
 * in the next line, with the end that they have there.
 * @param {Game} game
 * @param {number} variation
 * @param {Frame[]} rows
 * @returns {Moment[]}
 */
export function momentsOf(game, variation, rows) {
  if (game.lines[variation].isOwn) return [];
  const lastMoves = new Map(rows.slice(1).map(({ line, move }) => [line, move])).set(variation, Infinity);
  /** @type {Map<string, Moment>} */
  const byStart = new Map();
  for (const [line, lastMove] of lastMoves) {
    for (const atari of game.lines[line].ataris ?? []) {
      const [move, color, point, stones, cause, ladder, outcome, endMove, endStones, times, lastChance, rescue] = atari;
      const end = { outcome, endMove, endStones, times, lastChance, rescue };
      if (move <= lastMove) byStart.set(move + point, { frame: rows[move], color, point, stones, cause, ladder, ...end });
    }
  }
  const moments = [...byStart.values()];
  return moments.sort((one, other) => weightOf(other) - weightOf(one));
}
