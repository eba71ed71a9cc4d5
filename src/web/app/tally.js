// Adds up the reviews of many games, as `sgftally review` does.
import { otherColor } from "./position.js";

/** @import { Mistake, Summary } from "./engine/jobs.js" */
/** @import { Selection } from "./selection.js" */

/**
 * One side of one game. Its `outcome` is "won", "lost", or nothing.
 * @typedef {{summary: Summary, color: string, outcome: string}} Side
 * @typedef {Mistake & {game: number, isDeciding: boolean}} GameMistake
 */

/**
 * The chosen player's sides, or else both sides of each game. Problems have none.
 * @param {Summary[]} summaries
 * @param {Selection} selection
 * @returns {Side[]}
 */
export function sidesOf(summaries, selection) {
  return summaries
    .filter(({ isProblem }) => !isProblem)
    .flatMap((summary) =>
      selection.sidesOf(summary.game).map((color) => {
        return { summary, color, outcome: { [color]: "won", [otherColor(color)]: "lost" }[summary.winner] ?? "" };
      }),
    );
}

/**
 * The largest first.
 * @param {Side[]} sides
 * @returns {GameMistake[]}
 */
export function mistakesOf(sides) {
  const all = sides.flatMap(({ summary: { game, decidingMove, mistakes = [] }, color }) =>
    mistakes
      .filter((mistake) => mistake.color === color)
      .map((mistake) => ({ ...mistake, game, isDeciding: mistake.move === decidingMove })),
  );
  return all.sort((one, other) => other.lost - one.lost);
}

/**
 * The points that all their moves have lost, in one phase or in all; and those moves.
 * @param {Side[]} sides
 * @param {number} [phase]
 */
export function lossesOf(sides, phase) {
  const parts = sides.flatMap(({ summary, color }) =>
    (summary.losses?.[color] ?? []).filter((_, own) => own === (phase ?? own)),
  );
  return { points: sumOf(parts.map(({ points }) => points)), moves: sumOf(parts.map(({ moves }) => moves)) };
}

/** @param {number[]} numbers */
export function sumOf(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}
