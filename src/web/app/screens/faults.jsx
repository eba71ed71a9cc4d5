// What was wrong with which file.
import { useMemo, useState } from "preact/hooks";
import { sentenceText } from "../../viewer/language.js";
import { joined } from "../../viewer/wording.js";
import { t } from "../messages.js";

/** @import { App } from "../app.js" */
/** @import { Message } from "../engine/jobs.js" */

const FAULTS_AT_A_TIME = 100;
/** Errors mean that something is missing, so the list is laid open for them, unless it is longer than this. */
const MOST_LAID_OPEN = 8;
/** Some servers corrupt the text of most games, so these come last and are counted apart, as `check` leaves them out. */
const TEXT_CODES = ["damaged-text", "uncertain-encoding"];

/** @param {Message[]} messages */
function sortOut(messages) {
  const warnings = messages.filter(({ severity }) => severity === "warning");
  return {
    errors: messages.filter(({ severity }) => severity === "error"),
    warnings: warnings.filter(({ code }) => !TEXT_CODES.includes(code)),
    doubts: warnings.filter(({ code }) => TEXT_CODES.includes(code)),
    otherFiles: messages
      .filter(({ code }) => code === "other-files")
      .reduce((sum, { cause }) => sum + Number(cause.values?.[0]), 0),
  };
}

/** @param {{app: App, message: Message}} props */
function Fault({ app, message: { file, line, column, game, move, severity, code, cause } }) {
  const place = joined(
    [
      file,
      line > 0 && t("lineAndColumn", { line, column }),
      game > 0 && t("gameNumber", { game }),
      move > 0 && t("atMove", { move }),
    ],
    "comma",
  );
  const open = () => {
    const number = app.library.state.entries.findIndex((entry) => entry.file === file && entry.game === game);
    if (number >= 0) app.visit({ game: number, move: move || undefined });
  };
  return (
    <li>
      {severity === "warning" && game > 0 ? (
        <button class="plain" onClick={open}>
          {place}
        </button>
      ) : (
        <b>{place}</b>
      )}
      {t("colon") + sentenceText(cause)} <code>[{code}]</code>
    </li>
  );
}

/** @param {{app: App}} props */
export function Faults({ app }) {
  const { messages, isFull } = app.library.state;
  const { errors, warnings, doubts, otherFiles } = useMemo(() => sortOut(messages), [messages]);
  const all = useMemo(() => [...errors, ...warnings, ...doubts], [messages]);
  const [most, setMost] = useState(FAULTS_AT_A_TIME);
  const counts = [
    isFull && t("notAllRead"),
    errors.length > 0 && t("unreadFiles", { n: errors.length }),
    warnings.length > 0 && t("warnings", { n: warnings.length }),
    doubts.length > 0 && t("doubts", { n: doubts.length }),
    otherFiles > 0 && t("otherFiles", { n: otherFiles }),
  ];
  if (!counts.some(Boolean)) return null;
  const isShort = errors.length + warnings.length <= MOST_LAID_OPEN || app.viewer.state.screen === "start";
  return (
    <details id="faults" class="warnings" open={app.state.showsFaults && isShort}>
      <summary id="fault-count">{joined(counts, "semicolon")}</summary>
      <ul id="fault-list">
        {all.slice(0, most).map((message) => (
          <Fault app={app} message={message} />
        ))}
      </ul>
      {all.length > most && (
        <button id="more-faults" onClick={() => setMost(most + FAULTS_AT_A_TIME)}>
          {t("showMore")}
        </button>
      )}
    </details>
  );
}
