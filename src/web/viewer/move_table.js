// The table of a variation's moves.
import { byId, html, setChildren, setCurrent } from "./dom.js";
import { t } from "./language.js";
import { pointName } from "./wording.js";

/** @import { Frame, Game } from "./game.js" */

export class MoveTable {
  #scroller = byId("moves-scroller", HTMLElement);
  #body = byId("moves", HTMLTableElement).tBodies[0];

  /** @param {(move: number) => void} pick */
  constructor(pick) {
    this.#body.addEventListener("click", ({ target }) => {
      const row = target instanceof Element && target.closest("tr");
      if (row) pick(row.sectionRowIndex);
    });
  }

  /**
   * @param {Game} game
   * @param {Frame[]} rows
   */
  fill(game, rows) {
    const lines = rows.map(({ move, color, point, black, white, captured }) => {
      const cells = [move, color ? `${t(color)} ${pointName(game, point)}` : t("start"), black, white, captured || ""];
      return html(
        "tr",
        {},
        cells.map((cell) => html("td", {}, [`${cell}`])),
      );
    });
    setChildren(this.#body, lines);
  }

  /** @param {number} move */
  setMove(move) {
    setCurrent(this.#scroller, this.#body.rows[move]);
  }
}
