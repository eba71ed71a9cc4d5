// The races of the main line, and the chances that its players missed, as key moments.
import { t } from "./messages.js";
import { colorName, joined, pointName } from "./wording.js";

/** @import { Frame, Game, Miss, Race } from "./game.js" */
/** @import { Moment } from "./moments.js" */

/**
 * @param {Game} game
 * @param {Frame} frame
 * @param {Race} race
 * @returns {Moment}
 */
function momentOfRace(game, frame, race) {
  const { sides, shared, taken, endMove } = race;
  const [black, white] = sides.map(({ stones, outside, eye }, side) =>
    t("racer", {
      n: stones.length / 2,
      color: colorName("BW"[side]).toLowerCase(),
      point: pointName(game, stones.slice(0, 2)),
      liberties: joined(
        [t("outsideLiberties", { n: outside.length / 2 }), eye && t("eyeLiberties", { n: eye.length / 2 })],
        "comma",
      ),
    }),
  );
  const end = taken && t("raceLost", { color: colorName(taken), move: endMove });
  const text = joined([t("race", { black, white }), t("sharedLiberties", { n: shared.length / 2 }), end], "semicolon");
  const weight = Math.min(...sides.map(({ stones }) => stones.length / 2));
  return { frame, view: frame, color: taken, point: "", better: "", kinds: ["race"], weight, text, race };
}

/**
 * @param {Game} game
 * @param {Frame[]} rows
 * @param {Miss} miss
 * @returns {Moment}
 */
function momentOfMiss(game, rows, { move, kind, color, point, stones: n, answer }) {
  const values = { n, color: colorName(color), point: pointName(game, point), answer: pointName(game, answer) };
  const text = t(kind === "capture" ? "missedCapture" : kind === "rescue" ? "missedRescue" : "missedRace", values);
  // It comes after a capture of as many stones, and before an atari.
  const weight = n + 0.25;
  return { frame: rows[move + 1], view: rows[move], color, point, better: answer, kinds: ["chance"], weight, text };
}

/**
 * @param {Game} game
 * @param {Frame[]} rows of the line that is shown, which has them as far as it is the main line
 * @param {Miss[]} missed
 */
export function fightsOf(game, rows, missed) {
  const races = (game.races ?? []).filter(({ move }) => rows[move]?.line === 0);
  return [
    ...races.map((race) => momentOfRace(game, rows[race.move], race)),
    ...missed.filter(({ move }) => rows[move + 1]?.line === 0).map((miss) => momentOfMiss(game, rows, miss)),
  ];
}
