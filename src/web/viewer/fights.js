// The races of the main line, and the chances that its players missed, as key moments.
import { disc, shape } from "./board.js";
import { pointsIn } from "./game.js";
import { t } from "./language.js";
import { colorName, joined, pointName } from "./wording.js";

/** @import { Frame, Game, Miss, Race } from "./game.js" */
/** @import { Moment } from "./moments.js" */

/**
 * Both chains are highlighted. A liberty has its chain's colour, or both if it is shared, and a ring if it is in an eye.
 * @param {Race} race
 */
export function raceMarks({ sides, shared }) {
  const own = sides.flatMap(({ stones, outside, eye }, side) => [
    ...pointsIn(stones).map((point) => disc(point, "lit-stone", 13.5)),
    ...pointsIn(eye).map((point) => disc(point, "lit-stone eye", 11)),
    ...pointsIn(outside + eye).map((point) => shape(point, `territory racing ${"BW"[side]}`, "territory")),
  ]);
  return [
    ...own,
    ...pointsIn(shared).flatMap((point) => [
      shape(point, "territory racing W", "territory"),
      shape(point, "territory B", "halfTerritory"),
    ]),
  ];
}

/**
 * @param {Game} game
 * @param {Frame} frame
 * @param {Race} race
 * @returns {Moment}
 */
function momentOfRace(game, frame, race) {
  const { sides, shared, taken, endMove } = race;
  const [black, white] = sides.map(({ stones, outside, eye }, side) => {
    const liberties = joined(
      [t("{n} outside", { n: outside.length / 2 }), eye && t("{n} in an eye", { n: eye.length / 2 })],
      ", ",
    );
    return t("{n} {color} stones at {point} ({liberties})", {
      n: stones.length / 2,
      color: colorName("BW"[side]).toLowerCase(),
      point: pointName(game, stones.slice(0, 2)),
      liberties,
    });
  });
  const end = taken && t("{color} was captured at {move}", { color: colorName(taken), move: endMove });
  const text = joined(
    [t("a race of {black} against {white}", { black, white }), t("{n} shared", { n: shared.length / 2 }), end],
    "; ",
  );
  const weight = Math.min(...sides.map(({ stones }) => stones.length / 2));
  return { frame, view: frame, color: taken, point: "", better: "", kinds: ["race"], weight, text, race };
}

/**
 * @param {Game} game
 * @param {Frame[]} rows
 * @param {Miss} miss
 * @returns {Moment[]}
 */
function momentsOfMiss(game, rows, { move, kind, color, point, stones: n, answer }) {
  if (rows[move + 1]?.line !== 0) return [];
  const values = { n, color: colorName(color), point: pointName(game, point), answer: pointName(game, answer) };
  const text =
    {
      capture: t("{color} could have captured {n} stones at {point}, by {answer}", values),
      rescue: t("{color} could have saved {n} stones at {point}, by {answer}", values),
    }[kind] ?? t("{color} could have won the race against {n} stones at {point}, by {answer}", values);
  return [
    {
      frame: rows[move + 1],
      view: rows[move],
      color,
      point,
      better: answer,
      kinds: ["chance"],
      weight: n + 0.25,
      text,
    },
  ];
}

/**
 * @param {Game} game
 * @param {Frame[]} rows of the line that is shown, which has them as far as it is the main line
 */
export function fightsOf(game, rows) {
  const races = (game.races ?? []).flatMap((race) =>
    rows[race.move]?.line === 0 ? momentOfRace(game, rows[race.move], race) : [],
  );
  return [...races, ...(game.missed ?? []).flatMap((miss) => momentsOfMiss(game, rows, miss))];
}
