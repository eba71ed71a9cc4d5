// The table of a variation's moves.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../messages.js";
import { downloadCsv } from "../sharing.js";
import { pointName } from "../wording.js";
import { scrollWithin } from "./controls.jsx";

/** @import { Frame } from "../game.js" */
/** @import { GameView } from "../game_view.js" */

/** @param {{view: GameView}} props */
export function MoveTable({ view }) {
  const { rows } = view;
  const { game, variation, frame } = view.state;
  /** @type {(row: Frame, isCurrent: boolean) => import("preact").VNode} */
  const rowOf = ({ move, color, point, black, white, captured }, isCurrent) => (
    <tr aria-current={isCurrent || undefined} onClick={() => view.goToMove(move)}>
      <td>{move}</td>
      <td>{color ? `${t(color === "B" ? "blackLetter" : "whiteLetter")} ${pointName(game, point)}` : t("startRow")}</td>
      <td>{black}</td>
      <td>{white}</td>
      <td>{captured || ""}</td>
    </tr>
  );
  // A row that is the same object as before is not compared again.
  const plainRows = useMemo(() => rows.map((row) => rowOf(row, false)), [rows]);
  const scroller = useRef(/** @type {HTMLDivElement} */ (/** @type {unknown} */ (null)));
  useLayoutEffect(
    () => scrollWithin(scroller.current, scroller.current.querySelectorAll("tbody tr")[frame.move]),
    [rows, frame.move],
  );
  return (
    <section id="moves-card" class="card answer">
      <div class="bar">
        <h2>{t("moves")}</h2>
        <button id="download" onClick={() => downloadCsv(game, variation, rows)}>
          {t("downloadCsv")}
        </button>
      </div>
      <div id="moves-scroller" ref={scroller} class="scroller" role="region" aria-label={t("moves")} tabindex={0}>
        <table id="moves">
          <thead>
            <tr>
              {[t("move"), t("played"), t("black"), t("white"), t("taken")].map((name) => (
                <th>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>{plainRows.map((row, move) => (move === frame.move ? rowOf(rows[move], true) : row))}</tbody>
        </table>
      </div>
    </section>
  );
}
