// What the engine says of the solver's last move in a problem.
import { useLayoutEffect } from "preact/hooks";
import { pointsText } from "../../viewer/review.js";
import { colorName, joined, pointName } from "../../viewer/wording.js";
import { t } from "../messages.js";
import { otherColor } from "../position.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Frame } from "../../viewer/game.js" */
/** @import { SolvingView } from "../solving.js" */

/**
 * @param {SolvingView} view
 * @param {number} lostInGame
 */
function rulingText({ game, lastTry }, lostInGame) {
  if (!lastTry) return "";
  const { move, ruling } = lastTry;
  const { isRight, isFinished, isKo, lost, reply, basis } = ruling;
  const point = pointName(game, move.point);
  // In somebody else's problem the engine misses many right moves that the record lacks, so it says no more than it knows.
  const isDoubtful = !isRight && basis === "network" && lost === undefined;
  const isBetter = lost !== undefined && lost < lostInGame;
  const wrong = isDoubtful ? "doubtfulMove" : isKo ? "onlyKo" : isBetter ? "betterButNotBest" : "wrongMove";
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

/**
 * A line of the engine's about a move. On a phone it may be behind the board, so it comes into sight with each move.
 * @param {{text: string, look: string, frame: Frame, children?: ComponentChildren}} props
 */
export function Verdict({ text, look, frame, children }) {
  useLayoutEffect(() => {
    if (frame.color) document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
  }, [frame]);
  return (
    <div class="bar verdict-bar">
      <p id="verdict" class={`verdict ${look}`} role="status">
        {text}
      </p>
      {children}
    </div>
  );
}

/** @param {{view: SolvingView, lostInGame?: number}} props the second is what the game's own move lost there */
export function RulingLine({ view, lostInGame = 0 }) {
  const { lastTry, isWaiting, state } = view;
  const isJudging = isWaiting && lastTry?.move !== state.frame;
  const ruling = isJudging ? undefined : lastTry?.ruling;
  const look = ruling ? (ruling.isRight ? "right" : "wrong") : "";
  return (
    <Verdict text={isJudging ? t("judging") : rulingText(view, lostInGame)} look={look} frame={state.frame}>
      {ruling?.isFinished && !ruling.isRight && (
        <button id="try-again" onClick={() => view.tryAgain()}>
          {t("tryAgain")}
        </button>
      )}
    </Verdict>
  );
}
