// What a review has stored in a game: the win rate, and the mistakes of the main line.
import { Chart } from "./chart.js";
import { setShown, setText } from "./dom.js";
import { t } from "./language.js";
import { colorName, joined, pointName } from "./wording.js";

/** @import { Frame, Game } from "./game.js" */
/** @import { Moment } from "./moments.js" */

const MOST_MISTAKES = 10;

/**
 * Nothing unless the move is a mistake. `report/report.cpp` decides that, and gives its size in points.
 * @param {Game} game
 * @param {Frame} frame
 */
export function mistakeAt({ evaluations = [] }, frame) {
  const [, , winrateLost, pointsLost, best, size] = (frame.line === 0 && frame.color && evaluations[frame.move]) || [];
  if (size === undefined) return undefined;
  const loss =
    typeof pointsLost === "number" ? t("{loss} points", { loss: size.toFixed(1) }) : `${Math.round(winrateLost ?? 0)}%`;
  return { size, loss, best };
}

/**
 * The largest mistakes, which are listed before all other moments.
 * @param {Game} game
 * @param {Frame[]} rows of the main line
 * @returns {Moment[]}
 */
export function mistakesOf(game, rows) {
  const mistakes = rows.flatMap((frame) => {
    const { size = 0, loss = "", best } = mistakeAt(game, frame) ?? {};
    if (!size) return [];
    const lost = t("{color} {point} lost {loss}", {
      color: colorName(frame.color),
      point: pointName(game, frame.point),
      loss,
    });
    const text = joined(
      [lost, typeof best === "string" && t("{point} was better", { point: pointName(game, best) })],
      "; ",
    );
    return {
      frame,
      view: frame,
      color: frame.color,
      point: "",
      better: "",
      kinds: ["mistake"],
      weight: 1e4 + size,
      text,
    };
  });
  return mistakes.sort((one, other) => other.weight - one.weight).slice(0, MOST_MISTAKES);
}

export class Review {
  #chart;
  /** @type {Game["evaluations"]} */
  #evaluations;

  /** @param {(move: number) => void} pick */
  constructor(pick) {
    this.#chart = new Chart("winrate-chart", pick);
  }

  /**
   * @param {Game} game
   * @param {Frame[]} rows of the line that is shown, which has its review as far as it is the main line
   * @param {(frame: Frame) => void} open
   */
  fill(game, rows, open) {
    this.#evaluations = game.evaluations?.slice(0, rows.filter(({ line }) => line === 0).length);
    setShown("review-card", this.#evaluations !== undefined);
    setShown("no-advice", this.#evaluations === undefined);
    if (!this.#evaluations) return;
    const signs = mistakesOf(game, rows)
      .sort((one, other) => one.frame.move - other.frame.move)
      .map(({ frame, weight, text }) => {
        return {
          move: frame.move,
          kind: `${frame.color} mistake`,
          radius: Math.min(2 + Math.sqrt(weight - 1e4), 7.5),
          title: text,
          open: () => open(frame),
        };
      });
    this.#chart.setSamples(
      rows.map(({ move }) => ({ black: this.#evaluations?.[move]?.[0] ?? null })),
      signs,
      true,
    );
  }

  /**
   * @param {Game} game
   * @param {Frame} frame
   */
  show(game, frame) {
    if (!this.#evaluations) return;
    const [winrate, lead] = (frame.line === 0 && this.#evaluations[frame.move]) || [];
    const { loss, best } = mistakeAt(game, frame) ?? {};
    const figures = [
      typeof winrate === "number" && `${winrate.toFixed(1)}%`,
      typeof lead === "number" &&
        t("{color} leads by {lead}", { color: colorName(lead < 0 ? "W" : "B"), lead: Math.abs(lead).toFixed(1) }),
      loss && t("this move lost {loss}", { loss }),
      typeof best === "string" && t("{point} was better", { point: pointName(game, best) }),
    ];
    setText("evaluation", joined(figures, "; ") || t("This position has no evaluation."));
    this.#chart.setCursor(frame.move);
  }
}
