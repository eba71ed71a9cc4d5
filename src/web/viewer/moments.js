// The key moments of a variation: the game's mistakes, and then its ataris, fights and dead groups, the largest first.
import { fightsOf } from "./fights.js";
import { pathOf, rowsOf } from "./game.js";
import { t } from "./messages.js";
import { mistakeAt, mistakeText } from "./review.js";
import { groupsOf } from "./score.js";
import { colorName, joined, pointName } from "./wording.js";

/** @import { Frame, Game, Race, Score, StoredAtari } from "./game.js" */
/** @import { Advice } from "./review.js" */

/**
 * A moment is listed under the move of `frame`, and opens at `view` with the chain on `point` highlighted. `better` is
 * marked there. The first of its `kinds` gives it its look. Its `weight` is in stones, or for a mistake in points.
 * @typedef {{frame: Frame, view: Frame, color: string, point: string, better: string, kinds: string[], weight: number,
 *   text: string, race?: Race}} Moment
 */

const MOST_MISTAKES = 10;
/** Stones that were lost come before as many that were only in danger. */
const WEIGHT_OF_LOSS = 0.5;

/** @type {(one: Moment, other: Moment) => number} */
const largestFirst = (one, other) => other.weight - one.weight;

/**
 * Tells a moment from the others of its game, also after the list has been made anew.
 * @param {Moment} moment
 */
export function keyOf({ kinds, frame, point, race }) {
  return `${kinds[0]} ${frame.move} ${point}${race?.sides.map(({ stones }) => stones) ?? ""}`;
}

/**
 * What follows "Move 171: ".
 * @param {Game} game
 * @param {StoredAtari} atari
 */
function atariText(game, [, color, point, n, cause, ladder, outcome, move, endStones, times, lastChance, rescue]) {
  const how = { ko: t("afterKo"), self: t("byOwnMove", { color: colorName(color) }) }[cause] ?? "";
  const start = t("atari", { n, color: colorName(color).toLowerCase(), point: pointName(game, point), how });
  const chase = times > 2 && t("atariTimes", { n: times });
  if (outcome === "escaped") return joined([start, chase, t("escapedAt", { move })], "semicolon");
  if (outcome === "open") return joined([start, chase, t("stillInAtari")], "semicolon");
  // A ladder that escapes proves no rescue: its first move may be a banned ko, or it may be the other side's turn.
  const chance = rescue
    ? t("wasWayOut", { point: pointName(game, rescue), move: lastChance })
    : !how && ladder === "caught" && t("couldNotRun", { n });
  const end = endStones > n ? t("capturedWhenLarger", { move, n: endStones }) : t("capturedAt", { move });
  return joined([start, chance, chase, end], "semicolon");
}

/**
 * An atari opens just before its last chance of rescue, if any. A lost chain weighs as many stones as were captured.
 * @param {Game} game
 * @param {Frame[]} rows
 * @param {StoredAtari} atari
 * @returns {Moment}
 */
function momentOfAtari(game, rows, atari) {
  const [move, color, point, stones, , , outcome, , endStones, , lastChance, rescue] = atari;
  return {
    frame: rows[move],
    view: (rescue && rows[lastChance].parent) || rows[move],
    color,
    point,
    better: rescue,
    kinds: rescue ? ["missed", outcome] : [outcome],
    weight: outcome === "captured" ? Math.max(stones, endStones) + WEIGHT_OF_LOSS : stones,
    text: atariText(game, atari),
  };
}

/**
 * Each line on the path gives the ataris that started before the path left it. Those still open then come again
 * in the next line, with the end that they have there.
 * @param {Game} game
 * @param {number} variation
 * @param {Frame[]} rows
 */
function atarisOf(game, variation, rows) {
  const lastMoves = new Map(rows.slice(1).map(({ line, move }) => [line, move])).set(variation, Infinity);
  /** @type {Map<string, StoredAtari>} */
  const byStart = new Map();
  for (const [line, lastMove] of lastMoves) {
    for (const atari of game.lines[line].ataris ?? []) {
      const [move, , point] = atari;
      if (move <= lastMove) byStart.set(move + point, atari);
    }
  }
  return [...byStart.values()].map((atari) => momentOfAtari(game, rows, atari));
}

/**
 * @param {Game} game
 * @param {Score} score
 * @returns {Moment[]}
 */
function deadGroups(game, score) {
  const [frame] = game.ends;
  return groupsOf(score)
    .filter(({ isDead }) => isDead)
    .map(({ color, stones: [point, ...others] }) => {
      const n = 1 + others.length;
      const text = t("deadGroup", { n, color: colorName(color).toLowerCase(), point: pointName(game, point) });
      return { frame, view: frame, color, point, better: "", kinds: ["dead"], weight: n + WEIGHT_OF_LOSS, text };
    });
}

/**
 * The main line's largest mistakes, and the one that decided the game.
 * @param {Game} game
 * @param {Advice} advice
 * @returns {Moment[]}
 */
export function mistakesOf(game, advice) {
  const mistakes = rowsOf(pathOf(game, 0)).flatMap((frame) => {
    const weight = mistakeAt(advice, frame)?.size;
    if (!weight) return [];
    const text = mistakeText(game, advice, frame);
    return { frame, view: frame, color: frame.color, point: "", better: "", kinds: ["mistake"], weight, text };
  });
  return mistakes
    .sort(largestFirst)
    .filter(({ frame }, rank) => rank < MOST_MISTAKES || frame.move === advice.decidingMove);
}

/**
 * @param {Game} game
 * @param {number} variation one of the record's
 * @param {Advice} advice
 * @returns {Moment[]}
 */
export function momentsOf(game, variation, advice) {
  const rows = rowsOf(pathOf(game, variation));
  const facts = atarisOf(game, variation, rows);
  if (variation === 0 && advice.score) facts.push(...deadGroups(game, advice.score));
  // A missed rescue from atari is already listed with the atari.
  const isNew = (/** @type {Moment} */ { view, color, better }) =>
    !better || !facts.some((one) => one.better && one.view === view && one.color === color);
  const fights = fightsOf(game, rows, advice.missed ?? []).filter(isNew);
  return [...mistakesOf(game, advice), ...[...facts, ...fights].sort(largestFirst)];
}
