// Save: a card for each kind of file.
import { useLayoutEffect } from "preact/hooks";
import { Field, Heading } from "../../viewer/parts/controls.jsx";
import { gamesText, someGamesText } from "../../viewer/wording.js";
import { columnHelp } from "../column_help.js";
import { Refusal, causeOf } from "../engine/jobs.js";
import { t } from "../messages.js";
import { Checkbox, Scope } from "./choosing.jsx";

/** @import { App } from "../app.js" */
/** @import { MessageId } from "../messages.js" */
/** @import { Saving } from "../saving.js" */

/** @type {Record<string, MessageId>} */
const TABLES = {
  summary: "summaryTable",
  moves: "movesTable",
  chains: "chainsTable",
  ataris: "atarisTable",
  races: "racesTable",
  problems: "problemsTable",
  mistakes: "mistakesTable",
  review: "reviewTable",
  score: "scoreTable",
  find: "findTable",
  continuations: "continuationsTable",
  check: "checkTable",
};

/** @param {{saving: Saving}} props */
function TableCard({ saving }) {
  const { kind, format, moves, moreColumns } = saving.state;
  const { columns, ticked, takesMore, takesMoves } = saving.table;
  return (
    <section id="table-card" class="card stack">
      <h2>{t("aTable")}</h2>
      <div class="bar wraps packed">
        <select
          id="table-kind"
          aria-label={t("aTable")}
          value={kind}
          onChange={({ currentTarget }) => saving.set({ kind: currentTarget.value })}
        >
          {Object.entries(TABLES).map(([table, name]) => (
            <option value={table}>{t(name)}</option>
          ))}
        </select>
        <select
          id="table-format"
          aria-label={t("format")}
          value={format}
          onChange={({ currentTarget }) => saving.set({ format: currentTarget.value })}
        >
          {Object.entries({ excel: t("csvForExcel"), csv: "CSV", tsv: "TSV", jsonl: "JSON Lines" }).map(
            ([value, name]) => (
              <option value={value}>{name}</option>
            ),
          )}
        </select>
        <button id="save-table" class="primary" onClick={() => saving.saveTable()}>
          {t("saveTable")}
        </button>
      </div>
      <div class="bar wraps packed">
        {takesMoves && (
          <label>
            {t("onlyMoves")}{" "}
            <Field
              id="table-moves"
              size={9}
              placeholder="1-50, last, all"
              text={moves}
              change={(text) => saving.set({ moves: text })}
            />
          </label>
        )}
        {takesMore && (
          <label>
            {t("moreColumns")}{" "}
            <Field
              id="more-columns"
              size={12}
              placeholder="prop:PC"
              text={moreColumns}
              change={(text) => saving.set({ moreColumns: text })}
            />
          </label>
        )}
      </div>
      <div id="table-columns" class="scroller" role="group" aria-label={t("columns")}>
        {columns.map((column) => (
          <label key={column.name}>
            <input
              type="checkbox"
              value={column.name}
              checked={ticked.includes(column.name)}
              onChange={() => saving.tick(column.name)}
            />
            <code>{column.name}</code>
            <span class="faint">{columnHelp(kind, column)}</span>
          </label>
        ))}
      </div>
    </section>
  );
}

/** @param {{saving: Saving}} props */
function FigureCard({ saving }) {
  const { figureMarks, figureMono, figureCrop } = saving.state;
  const { title, key, moves } = saving.subject;
  const { latest, error, isPending } = saving.figure;
  return (
    <section id="figure-card" class="card stack">
      <h2>
        {t("aFigure")}{" "}
        <span id="figure-of" class="faint">
          {title}
        </span>
      </h2>
      <div class="bar wraps packed">
        <label>
          {t("figureMoves")}
          <Field
            id="figure-moves"
            size={7}
            placeholder="1-50"
            text={moves}
            change={(text) => saving.set({ figureMoves: { text, subject: key } })}
          />
        </label>
        <Checkbox
          id="figure-marks"
          text={t("markLiberties")}
          isOn={figureMarks}
          change={(isOn) => saving.set({ figureMarks: isOn })}
        />
        <Checkbox
          id="figure-mono"
          text={t("mono")}
          isOn={figureMono}
          change={(isOn) => saving.set({ figureMono: isOn })}
        />
        <Checkbox
          id="figure-crop"
          text={t("crop")}
          isOn={figureCrop}
          change={(isOn) => saving.set({ figureCrop: isOn })}
        />
        <button id="save-figure" aria-disabled={isPending || Boolean(error)} onClick={() => saving.saveFigure()}>
          {t("saveFigure")}
        </button>
      </div>
      <p id="figure-fault" class="fault" role="status">
        {Boolean(error) &&
          (error instanceof Refusal && error.message.includes("--move") ? t("badFigureMoves") : causeOf(error))}
      </p>
      {latest && <img id="figure" alt={t("figureToSave")} src={`data:image/svg+xml,${encodeURIComponent(latest)}`} />}
    </section>
  );
}

/**
 * @param {{title: MessageId, text: MessageId, buttons: [id: string, name: MessageId, act: () => void][],
 *   children?: import("preact").ComponentChildren}} props
 */
function Card({ title, text, buttons, children }) {
  return (
    <section class="card stack">
      <h2>{t(title)}</h2>
      <p class="faint">{t(text)}</p>
      <div class="bar wraps packed">
        {children}
        {buttons.map(([id, name, act]) => (
          <button id={id} onClick={act}>
            {t(name)}
          </button>
        ))}
      </div>
    </section>
  );
}

/** @param {{app: App}} props */
export function SaveScreen({ app }) {
  const { saving, selection } = app;
  const { fault, onlyMissed } = saving.state;
  const [some, all] = [selection.chosen.length, selection.list.entries.length];
  useLayoutEffect(
    () => void (fault && document.getElementById("save-fault")?.scrollIntoView({ block: "nearest" })),
    [fault],
  );
  useLayoutEffect(() => () => saving.set({ fault: undefined }), []);
  return (
    <>
      <Heading title={t("saveTitle", { games: some < all ? someGamesText(some, all) : gamesText(some) })} />
      <main id="save" aria-busy={selection.filtered.isPending}>
        <div id="save-scope" class="stack">
          <Scope app={app} games={selection.chosen} />
          <p id="save-fault" class="fault" role="alert">
            {fault?.()}
          </p>
        </div>
        <TableCard saving={saving} />
        <div class="stack">
          <Card
            title="theGames"
            text="theGamesHint"
            buttons={[
              ["save-sgf", "saveAsSgf", () => saving.saveGames()],
              ["save-reviewed", "saveReviewed", () => saving.saveReviewedGames()],
              ["save-report", "saveReport", () => saving.saveReport()],
            ]}
          />
          <Card
            title="mistakes"
            text="mistakesHint"
            buttons={[
              ["save-mistakes", "saveAsSgf", () => app.attempt(() => saving.saveMistakes("sgf"))],
              ["save-mistakes-sheet", "saveWorksheet", () => app.attempt(() => saving.saveMistakes("html"))],
            ]}
          />
          <Card
            title="fights"
            text="problemsHint"
            buttons={[
              ["solve-problems", "solveHere", () => app.practise({ kind: "problems", onlyMissed })],
              ["save-problems", "saveAsSgf", () => saving.saveProblems("sgf")],
              ["save-sheet", "saveWorksheet", () => saving.saveProblems("html")],
            ]}
          >
            <Checkbox
              id="only-missed"
              text={t("onlyMissed")}
              isOn={onlyMissed}
              change={(isOn) => saving.set({ onlyMissed: isOn })}
            />
          </Card>
          <Card
            title="keptHere"
            text="backupHint"
            buttons={[["save-everything", "saveEverything", () => app.saveEverything()]]}
          />
          <FigureCard saving={saving} />
        </div>
      </main>
    </>
  );
}
