// The whole page: the tabs, what concerns every screen, and the screen that is shown.
import { language } from "../../viewer/language.js";
import { notify } from "../../viewer/notice.js";
import { LanguageButton, Notice } from "../../viewer/parts/controls.jsx";
import { gamesText, joined } from "../../viewer/wording.js";
import { OPEN_SCREENS } from "../app.js";
import { t } from "../messages.js";
import { EditorScreen } from "./editor.jsx";
import { GamesScreen } from "./games.jsx";
import { PractiseScreen } from "./practise.jsx";
import { ReviewScreen } from "./review.jsx";
import { SaveScreen } from "./save.jsx";
import { SearchScreen } from "./search.jsx";
import { StartScreen } from "./start.jsx";
import { StudyScreen } from "./study.jsx";

/** @import { FunctionComponent } from "preact" */
/** @import { App } from "../app.js" */
/** @import { MessageId } from "../messages.js" */

/** @type {Record<string, [name: MessageId, Screen: FunctionComponent<{app: App}>]>} */
const SCREENS = {
  start: ["addTab", StartScreen],
  collection: ["gamesTitle", GamesScreen],
  game: ["gameTab", StudyScreen],
  review: ["review", ReviewScreen],
  practise: ["practiseTab", PractiseScreen],
  search: ["searchTab", SearchScreen],
  editor: ["boardTab", EditorScreen],
  save: ["saveTab", SaveScreen],
};

/** @param {{app: App, shown: string}} props */
function Tabs({ app, shown }) {
  const { study, selection, reviews } = app;
  const { batch } = reviews.state;
  const isClosed = (/** @type {string} */ screen) =>
    selection.list.entries.length === 0 && !OPEN_SCREENS.includes(screen);
  /** @param {string} screen */
  const open = (screen) => {
    if (isClosed(screen)) return notify(t("addGamesFirst"));
    if (screen !== "game") return app.visit(screen === "collection" ? {} : { screen });
    const { outline } = study.state;
    if (study.number < 0) return app.visit({ game: selection.list.order[0] ?? 0 });
    return app.attempt(() => app.viewer.visit({ game: study.number, ...study.place, outline }, app.viewer.state.hit));
  };
  return (
    <div id="tabs">
      {Object.entries(SCREENS).map(([screen, [name]]) => (
        <button
          value={screen}
          aria-current={screen === shown ? "page" : undefined}
          aria-disabled={isClosed(screen)}
          style={
            screen === "review" && batch ? `--done: ${100 - (95 * batch.left.length) / batch.games.length}%` : undefined
          }
          onClick={() => open(screen)}
        >
          {t(name)}
        </button>
      ))}
    </div>
  );
}

/** @param {{app: App}} props */
function Work({ app }) {
  const { works } = app.engine.state;
  if (works.length === 0) return null;
  const [{ doing, games, part }] = works;
  return (
    <aside id="work" aria-label={t("workInProgress")}>
      <span id="work-text">{joined([t(doing), games > 0 && gamesText(games)], "colon")}</span>
      <progress id="work-done" aria-labelledby="work-text" value={Math.min(part, 1)} />
      <button id="stop" onClick={() => works.forEach(({ stop }) => stop())}>
        {t("stop")}
      </button>
    </aside>
  );
}

/** @param {{app: App}} props */
export function Page({ app }) {
  // Until the kept games are read, the page is of use for adding more.
  const shown = app.viewer.state.screen || "start";
  const [, Screen] = SCREENS[shown];
  const { fault } = app.store.state;
  return (
    <>
      <nav id="top-bar" aria-label={t("places")}>
        <span id="brand">sgftally</span>
        <Tabs app={app} shown={shown} />
        <LanguageButton choose={(chosen) => app.chooseLanguage(chosen)} />
      </nav>
      {fault !== "" && (
        <aside id="storage-fault" class="fault bar wraps" aria-label={t("keptHere")}>
          <span role="alert">{t(fault)}</span>
          {app.library.state.entries.length > 0 && (
            <button onClick={() => app.saveEverything()}>{t("saveEverything")}</button>
          )}
        </aside>
      )}
      <Screen key={language()} app={app} />
      <Work app={app} />
      <Notice />
    </>
  );
}
