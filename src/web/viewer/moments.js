// The key moments of a variation: its mistakes, ataris, fights and dead groups, the largest first.
import { fightsOf } from "./fights.js";
import { t } from "./language.js";
import { mistakesOf } from "./review.js";
import { groupsOf } from "./score.js";
import { atariText, colorName, pointName } from "./wording.js";

/** @import { Frame, Game, Race } from "./game.js" */

/**
 * @typedef {{frame: Frame, color: string, point: string, stones: number, cause: string, ladder: string,
 *   outcome: string, endMove: number, endStones: number, times: number, lastChance: number, rescue: string}} Atari
 *
 * A moment is listed under the move of `frame`, and opens at `view` with the chain on `point` highlighted. `better` is
 * marked there. The first of its `kinds` gives it its look, and its `weight` is in stones.
 * @typedef {{frame: Frame, view: Frame, color: string, point: string, better: string, kinds: string[], weight: number,
 *   text: string, race?: Race}} Moment
 */

/**
 * An atari opens just before its last chance of rescue, if any. A lost chain weighs as many stones as were captured.
 * @param {Game} game
 * @param {Frame[]} rows
 * @param {Atari} atari
 * @returns {Moment}
 */
function momentOfAtari(game, rows, atari) {
  const { frame, color, point, outcome, stones, endStones, lastChance, rescue } = atari;
  const weight = outcome === "captured" ? Math.max(stones, endStones) + 0.5 : stones;
  const view = (rescue && rows[lastChance].parent) || frame;
  return {
    frame,
    view,
    color,
    point,
    better: rescue,
    kinds: rescue ? ["missed", outcome] : [outcome],
    weight,
    text: atariText(game, atari),
  };
}

/**
 * @param {Game} game
 * @returns {Moment[]}
 */
function deadGroups(game) {
  const [frame] = game.ends;
  return (game.score ? groupsOf(game.score) : [])
    .filter(({ isDead }) => isDead)
    .map(({ color, stones }) => {
      const values = { n: stones.length, color: colorName(color).toLowerCase(), point: pointName(game, stones[0]) };
      const text = t(
        "{n} {color} stone at {point} is dead at the end|{n} {color} stones at {point} are dead at the end",
        values,
      );
      return {
        frame,
        view: frame,
        color,
        point: stones[0],
        better: "",
        kinds: ["dead"],
        weight: stones.length + 0.5,
        text,
      };
    });
}

/**
 * Each line on the path gives the ataris that started before the path left it. Those still open then come again
 * in the next line, with the end that they have there.
 * @param {Game} game
 * @param {number} variation
 * @param {Frame[]} rows
 * @returns {Moment[]}
 */
export function momentsOf(game, variation, rows) {
  if (game.lines[variation].isOwn) return [];
  const lastMoves = new Map(rows.slice(1).map(({ line, move }) => [line, move])).set(variation, Infinity);
  /** @type {Map<string, Atari>} */
  const byStart = new Map();
  for (const [line, lastMove] of lastMoves) {
    for (const atari of game.lines[line].ataris ?? []) {
      const [move, color, point, stones, cause, ladder, outcome, endMove, endStones, times, lastChance, rescue] = atari;
      const end = { outcome, endMove, endStones, times, lastChance, rescue };
      if (move <= lastMove)
        byStart.set(move + point, { frame: rows[move], color, point, stones, cause, ladder, ...end });
    }
  }
  const moments = [...byStart.values()].map((atari) => momentOfAtari(game, rows, atari));
  if (variation === 0) moments.push(...deadGroups(game));
  // A missed rescue from atari is already listed with the atari.
  const isNew = (/** @type {Moment} */ { view, color, better }) =>
    !better || !moments.some((one) => one.better && one.view === view && one.color === color);
  moments.push(...mistakesOf(game, rows), ...fightsOf(game, rows).filter(isNew));
  return moments.sort((one, other) => other.weight - one.weight);
}
