// What a review says of the main line's moves.
import { t } from "./messages.js";
import { colorName, joined, pointName } from "./wording.js";

/** @import { Evaluation, Frame, Game, Miss, Score } from "./game.js" */

/**
 * All that is known of a game besides its record. A report has it from the start, and the app learns it bit by bit.
 * `kinds` has the kind of each mistake, by its move.
 * @typedef {{evaluations?: Evaluation[], score?: Score, missed?: Miss[], kinds?: Map<number, string>,
 *   decidingMove?: number}} Advice
 */

/** @type {Record<string, Parameters<typeof t>[0]>} */
export const KINDS = {
  "lost-stones": "lostStonesKind",
  "missed-kill": "missedKillKind",
  local: "localKind",
  ignored: "ignoredKind",
  followed: "followedKind",
  direction: "directionKind",
};

/** @param {string | undefined} kind as `sgftally mistakes` names it */
export function kindText(kind) {
  return kind ? t(KINDS[kind]) : "";
}

/**
 * @param {string} text
 * @param {string | undefined} kind
 */
export function withKind(text, kind) {
  return kind ? t("withKind", { text, kind: kindText(kind) }) : text;
}

/** @param {number} points */
export function pointsText(points) {
  return t("points", { loss: points.toFixed(1) });
}

/** @param {number} lead Black's */
export function leadText(lead) {
  return t("leadsBy", { color: colorName(lead < 0 ? "W" : "B"), lead: Math.abs(lead).toFixed(1) });
}

/**
 * Nothing unless the move is a mistake. `report/report.cpp` decides that, and gives its size in points.
 * @param {Advice} advice
 * @param {Frame} frame
 */
export function mistakeAt({ evaluations = [] }, frame) {
  const [, , winrateLost, pointsLost, best, size] = (frame.line === 0 && frame.color && evaluations[frame.move]) || [];
  if (size === undefined) return undefined;
  return { size, best, loss: typeof pointsLost === "number" ? pointsText(size) : `${Math.round(winrateLost ?? 0)}%` };
}

/**
 * "Black J9 lost 9.0 points (let stones die); G3 was better"
 * @param {{color: string, point: string, loss: string, best?: string, kind?: string}} mistake its points by their names
 */
export function lossText({ color, point, loss, best, kind }) {
  const lost = withKind(t("moveLost", { color: colorName(color), point, loss }), kind);
  return joined([lost, best && t("wasBetter", { point: best })], "semicolon");
}

/**
 * @param {Game} game
 * @param {Advice} advice
 * @param {Frame} frame has a mistake
 */
export function mistakeText(game, advice, frame) {
  const { loss = "", best } = mistakeAt(advice, frame) ?? {};
  return lossText({
    color: frame.color,
    point: pointName(game, frame.point),
    loss,
    best: typeof best === "string" ? pointName(game, best) : "",
    kind: advice.kinds?.get(frame.move),
  });
}

/**
 * @param {Game} game
 * @param {Advice} advice
 * @param {Frame} frame
 */
export function evaluationText(game, advice, frame) {
  const [winrate, lead] = (frame.line === 0 && advice.evaluations?.[frame.move]) || [];
  const { loss, best } = mistakeAt(advice, frame) ?? {};
  const figures = [
    typeof lead === "number" && leadText(lead),
    typeof winrate === "number" && t("blacksChance", { percent: Math.round(winrate) }),
    loss && withKind(t("thisMoveLost", { loss }), advice.kinds?.get(frame.move)),
    typeof best === "string" && t("wasBetter", { point: pointName(game, best) }),
  ];
  return joined(figures, "semicolon");
}
