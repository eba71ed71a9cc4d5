// Mistakes from several games, each of which opens its move.
import { lossText, pointsText } from "../../viewer/review.js";
import { joined, titleOf } from "../../viewer/wording.js";
import { t } from "../messages.js";

/** @import { App } from "../app.js" */
/** @import { GameMistake } from "../tally.js" */

/** The engine's tables name a pass in English. */
export const moveName = (/** @type {string} */ point) => (point === "pass" ? t("pass") : point);

/** @param {{id: string, app: App, mistakes: GameMistake[], open: (rank: number) => void}} props */
export function MistakeList({ id, app, mistakes, open }) {
  return (
    <ol id={id} class="mistakes">
      {mistakes.map((mistake, rank) => {
        const { game, move, color, point, best, lost } = mistake;
        const entry = app.library.state.entries[game];
        return (
          <li>
            <button onClick={() => open(rank)}>
              <span class="place">{joined([titleOf(entry), entry.date, t("moveNumber", { move })], "dot")}</span>
              <span>
                {lossText({
                  color,
                  point: moveName(point),
                  best: moveName(best),
                  loss: pointsText(lost),
                  kind: app.reviews.kindOf(game, mistake),
                })}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
