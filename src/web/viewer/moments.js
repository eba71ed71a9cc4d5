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
 * Each line on the path gives the ataris that were over when the path left it. The next line has the others.
 * @param {Game} game
 * @param {Frame[]} path
 * @returns {Moment[]}
 */
export function momentsOf(game, path) {
  const lastMoves = new Map(path.map(({ line, move }) => [line, move]));
  const lastLine = path[path.length - 1].line;
  const moments = [...lastMoves].flatMap(([line, lastMove]) =>
    (game.lines[line].ataris ?? [])
      .map(([frame, color, point, stones, cause, ladder, outcome, endMove, endStones, times, lastChance, rescue]) => {
        const end = { outcome, endMove, endStones, times, lastChance, rescue };
        return { frame: game.frames[frame], color, point, stones, cause, ladder, ...end };
      })
      .filter(({ frame }) => path[frame.depth] === frame)
      .filter(({ outcome, endMove }) => line === lastLine || (outcome !== "open" && endMove <= lastMove)),
  );
  return moments.sort((one, other) => weightOf(other) - weightOf(one));
}
