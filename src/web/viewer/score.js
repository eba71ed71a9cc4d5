// The count of a finished game: its card, its marks on the board, and its dead groups.
import { shape } from "./board.js";
import { byId, html, setChildren, setShown, setText } from "./dom.js";
import { pointsIn } from "./game.js";
import { t } from "./language.js";
import { colorName, joined } from "./wording.js";

/** @import { Score, ScoreSide } from "./game.js" */

/**
 * @param {Score} score
 * @returns {{color: string, stones: string[], isDead: boolean}[]}
 */
export function groupsOf({ groups, dead }) {
  const deadStones = pointsIn(dead);
  return groups.map((group) => {
    const stones = pointsIn(group.slice(1));
    return { color: group[0], stones, isDead: deadStones.includes(stones[0]) };
  });
}

/**
 * The dead stones, once the group on a point has been turned dead or alive.
 * @param {Score} score
 * @param {string} point
 */
export function deadAfterTurning(score, point) {
  return groupsOf(score).flatMap(({ stones, isDead }) => (isDead === stones.includes(point) ? [] : stones));
}

/** @param {Score} score */
export function territoryMarks({ sides }) {
  return sides.flatMap(({ territory }, side) =>
    pointsIn(territory).map((point) => shape(point, `territory ${"BW"[side]}`, "territory")),
  );
}

/**
 * @param {ScoreSide} side
 * @param {string} color
 */
function sumLine({ items, points }, color) {
  const parts = items.map(([name, n]) => {
    /** @type {Record<string, string>} */
    const texts = {
      territory: t("{n} territory", { n }),
      stones: t("{n} stone|{n} stones", { n }),
      prisoners: t("{n} prisoner|{n} prisoners", { n }),
      dead: t("{n} dead", { n }),
      handicap: t("{n} handicap", { n }),
    };
    return texts[name] ?? t("{n} komi", { n });
  });
  const sum = html("span", {}, [`${colorName(color)}${t(": ")}${parts.join(" + ")} = `, html("b", {}, [`${points}`])]);
  return html("li", {}, [html("i", { class: `pebble ${color}` }), sum]);
}

/**
 * @param {Score | undefined} score
 * @param {boolean} canTurn whether a click turns a group
 */
export function showScore(score, canTurn) {
  setShown("score-card", score !== undefined);
  if (!score) return;
  const { lead, isByArea, deadFrom, isOver, sides } = score;
  const win = { color: colorName(lead > 0 ? "B" : "W"), n: Math.abs(lead) };
  setText("counted", lead === 0 ? t("Counted: a draw") : t("Counted: {color} wins by {n}", win));
  setChildren(
    byId("score-sums", HTMLElement),
    sides.map((side, index) => sumLine(side, "BW"[index])),
  );
  const source = { given: t("The dead stones are your choice."), marks: t("The record marks the territories.") }[
    deadFrom
  ];
  const notes = [
    isByArea ? t("Area scoring.") : t("Territory scoring."),
    source ?? t("The dead stones are an estimate."),
    !isOver && deadFrom !== "marks" && t("The players have not passed, so the last moves may change a point or two."),
    canTurn && t("Choose a group on the board to turn it dead or alive."),
  ];
  setText("score-notes", joined(notes, " "));
}
