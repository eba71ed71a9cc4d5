// The count of a finished game.
import { t } from "../messages.js";
import { colorName, joined } from "../wording.js";
import { Pebble } from "./controls.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { GameView } from "../game_view.js" */

/** @type {Record<string, Parameters<typeof t>[0]>} */
const ITEMS = {
  territory: "territoryItem",
  stones: "stones",
  prisoners: "prisonersItem",
  dead: "deadItem",
  handicap: "handicapItem",
};
/** @type {Record<string, Parameters<typeof t>[0]>} */
const SOURCES = { given: "deadByChoice", marks: "deadByMarks", estimate: "deadByEstimate" };

/** Rules and the last moves account for so many points between a count and the record's result. */
const USUAL_DIFFERENCE = 2;

/** @param {{view: GameView, button: ComponentChildren}} props */
export function ScoreCard({ view, button }) {
  if (!view.score) return null;
  const { lead, isByArea, deadFrom, isOver, sides, difference = 0 } = view.score;
  const isMarked = Boolean(view.markedScore);
  const notes = [
    Math.abs(difference) > USUAL_DIFFERENCE && t("resultDiffers", { n: Math.abs(difference) }),
    t(isByArea ? "areaScoring" : "territoryScoring"),
    t(SOURCES[deadFrom]),
    !isOver && deadFrom !== "marks" && t("notPassed"),
  ];
  return (
    <section id="score-card" class="card">
      <div class="bar wraps">
        <h2 id="counted" aria-live="polite">
          {t(lead === 0 ? "countedDraw" : "countedWin", { color: colorName(lead > 0 ? "B" : "W"), n: Math.abs(lead) })}
        </h2>
        {button}
        <button
          id="show-territory"
          aria-pressed={isMarked}
          onClick={() => view.set({ wantsTerritory: !isMarked, race: undefined })}
        >
          {t("territory")}
        </button>
      </div>
      <ul id="score-sums" class="sums">
        {sides.map(({ items, points }, side) => (
          <li>
            <Pebble color={"BW"[side]} />
            <span>
              {colorName("BW"[side]) + t("colon")}
              {items.map(([name, n]) => t(ITEMS[name] ?? "komiItem", { n })).join(" + ")} = <b>{points}</b>
            </span>
          </li>
        ))}
      </ul>
      <p id="score-notes" class="faint">
        {joined(notes, "space")}
      </p>
    </section>
  );
}
