// A review of the main line: its chart, and what it says of the position that is shown.
import { useMemo } from "preact/hooks";
import { forkOf } from "../game.js";
import { t } from "../messages.js";
import { mistakesOf } from "../moments.js";
import { evaluationText } from "../review.js";
import { Chart } from "./chart.jsx";
import { Switch } from "./controls.jsx";

/** @import { GameView } from "../game_view.js" */
/** @import { Extras } from "./game_screen.jsx" */

/** @param {{view: GameView, extras: Extras}} props */
export function ReviewCard({ view, extras }) {
  const { advice, state } = view;
  const { game, frame } = state;
  const { evaluations = [] } = advice;
  const [hasWinrate, hasLead] = [0, 1].map((column) => evaluations.some((row) => row[column] !== null));
  const scale = hasWinrate && (state.figure === "winrate" || !hasLead) ? "winrate" : "lead";
  const samples = useMemo(() => {
    const rows = Array.from({ length: game.ends[0].move + 1 }, (_, move) => evaluations[move] ?? [null, null]);
    return rows.map(([winrate, lead]) => ({ black: scale === "lead" ? lead : winrate }));
  }, [game, advice.evaluations, scale]);
  const signs = useMemo(() => {
    const mistakes = mistakesOf(game, advice).sort((one, other) => one.frame.move - other.frame.move);
    return mistakes.map((moment) => ({
      move: moment.frame.move,
      kind: `${moment.color} mistake`,
      radius: Math.min(2 + Math.sqrt(moment.weight), 7.5),
      title: moment.text,
      open: () => view.openMoment(moment),
    }));
  }, [game, advice]);
  return (
    <section id="review-card" class="card answer">
      <div class="bar wraps">
        <h2>{t("review")}</h2>
        <div class="bar">
          {extras.reviewOptions}
          {hasWinrate && hasLead && (
            <Switch
              id="review-figure"
              label={t("chartShows")}
              value={scale}
              choose={(figure) => view.set({ figure })}
              choices={[
                ["lead", t("lead")],
                ["winrate", t("winrate")],
              ]}
            />
          )}
        </div>
      </div>
      {extras.review}
      <Chart
        id="review-chart"
        label={t(scale === "lead" ? "leadChart" : "winrateChart")}
        samples={samples}
        signs={signs}
        scale={scale}
        move={(frame.line === 0 ? frame : forkOf(game, frame.line)).move}
        turningPoint={advice.decidingMove}
        pick={(move) => view.goToMove(move, 0)}
      />
      <p id="evaluation">
        {evaluationText(game, advice, frame) || (frame.line === 0 && !extras.review && t("noEvaluation"))}
      </p>
    </section>
  );
}
