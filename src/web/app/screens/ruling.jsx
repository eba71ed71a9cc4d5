// What the engine says of the solver's last move in a problem.
import { pointsText } from "../../viewer/review.js";
import { colorName, joined, pointName } from "../../viewer/wording.js";
import { t } from "../messages.js";
import { otherColor } from "../position.js";

/** @import { SolvingView } from "../solving.js" */

/** @param {SolvingView} view */
function rulingText({ game, lastTry }) {
  if (!lastTry) return "";
  const { move, ruling } = lastTry;
  const { isRight, isFinished, isKo, lost, reply, basis } = ruling;
  const point = pointName(game, move.point);
  // In somebody else's problem the engine misses many right moves that the record lacks, so it says no more than it knows.
  const isDoubtful = !isRight && basis === "network" && lost === undefined;
  const wrong = isDoubtful ? "doubtfulMove" : isKo ? "onlyKo" : "wrongMove";
  const verdict = t(isRight ? (isFinished ? "rightMove" : "rightSoFar") : wrong, { point });
  const answer =
    reply !== undefined &&
    t(reply ? "repliesAt" : "repliesWithPass", {
      color: colorName(otherColor(move.color)),
      point: pointName(game, reply),
    });
  const loss = !isRight && lost !== undefined && t("itLoses", { loss: pointsText(lost) });
  return joined([verdict, loss, answer, basis !== "record" && !isDoubtful && t("byEngine")], "space");
}

/** @param {{view: SolvingView}} props */
export function RulingLine({ view }) {
  const { lastTry, isWaiting, state } = view;
  const isJudging = isWaiting && lastTry?.move !== state.frame;
  const ruling = isJudging ? undefined : lastTry?.ruling;
  return (
    <div class="bar verdict-bar">
      <p
        id="verdict"
        class={`verdict ${ruling ? (ruling.isRight ? "right" : "wrong") : ""}`}
        role="status"
        aria-busy={isWaiting}
      >
        {isJudging ? t("judging") : rulingText(view)}
      </p>
      {ruling?.isFinished && !ruling.isRight && (
        <button id="try-again" onClick={() => view.tryAgain()}>
          {t("tryAgain")}
        </button>
      )}
    </div>
  );
}
