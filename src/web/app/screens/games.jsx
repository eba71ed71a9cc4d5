// Games: the viewer's list, with further filters, and a chosen player's record.
import { useMemo } from "preact/hooks";
import { Pebble } from "../../viewer/parts/controls.jsx";
import { ListScreen } from "../../viewer/parts/list_screen.jsx";
import { colorName, joined } from "../../viewer/wording.js";
import { t } from "../messages.js";
import { mistakesOf, sidesOf } from "../tally.js";
import { Checkbox, ConditionFault, ConditionField, PlayerField } from "./choosing.jsx";
import { Faults } from "./faults.jsx";
import { MistakeList } from "./mistake_list.jsx";

/** @import { App } from "../app.js" */

const WORST_MOVES = 10;

/** @param {{app: App}} props */
function PlayerCard({ app }) {
  const { selection, reviews } = app;
  const { summaries = [] } = reviews.summariesOf(selection.chosen);
  const sides = useMemo(() => sidesOf(summaries, selection), [summaries, selection.player]);
  const worst = useMemo(() => mistakesOf(sides).slice(0, WORST_MOVES), [sides]);
  if (sides.length === 0) return null;
  /** @param {string} color */
  const recordAs = (color) => {
    const own = sides.filter((side) => side.color === color);
    const [won, lost, other] = ["won", "lost", ""].map(
      (outcome) => own.filter((side) => side.outcome === outcome).length,
    );
    const text = joined(
      [t("wonCount", { won }), t("lostCount", { lost }), other > 0 && t("noWinnerCount", { other })],
      "comma",
    );
    return joined([t("asColor", { color: colorName(color) }), text], "colon");
  };
  return (
    <section id="player-card" class="card">
      <div class="bar">
        <h2 id="player-name">{selection.player}</h2>
        <button onClick={() => app.visit({ screen: "review" })}>{t("reviewTheseGames")}</button>
      </div>
      <ul id="player-record" class="sums">
        {["B", "W"].map((color) => (
          <li>
            <Pebble color={color} />
            {recordAs(color)}
          </li>
        ))}
      </ul>
      {worst.length > 0 && [
        <h3>{t("worstMoves")}</h3>,
        <MistakeList id="worst-moves" app={app} mistakes={worst} open={(rank) => app.visit(worst[rank])} />,
      ]}
    </section>
  );
}

/** @param {{app: App}} props */
export function GamesScreen({ app }) {
  const { selection } = app;
  const { dropsCopies, hits, usesHits } = selection.state;
  const filters = (
    <>
      <PlayerField app={app} />
      <ConditionField app={app} />
      <Checkbox
        id="unique"
        text={t("dropCopies")}
        tip={t("copiesHint")}
        isOn={dropsCopies}
        change={(dropsCopies) => selection.set({ dropsCopies })}
      />
      {hits && (
        <Checkbox
          id="shape"
          text={t("fromSearch")}
          isOn={usesHits}
          change={(usesHits) => selection.set({ usesHits })}
        />
      )}
    </>
  );
  return (
    <ListScreen viewer={app.viewer} above={<Faults app={app} />} filters={filters} wrong={<ConditionFault app={app} />}>
      {selection.player !== "" && <PlayerCard app={app} />}
    </ListScreen>
  );
}
