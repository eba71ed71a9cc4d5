// The report: the viewer, on the games that the command has written into the page.
import { gameOf } from "../viewer/game.js";
import { GameList } from "../viewer/game_list.js";
import { GameView } from "../viewer/game_view.js";
import { language, setLanguage } from "../viewer/language.js";
import { t } from "../viewer/messages.js";
import { mount } from "../viewer/model.js";
import { LanguageButton, Notice } from "../viewer/parts/controls.jsx";
import { GameScreen } from "../viewer/parts/game_screen.jsx";
import { ListScreen } from "../viewer/parts/list_screen.jsx";
import { Viewer } from "../viewer/viewer.js";

/** @import { Entry, Game } from "../viewer/game.js" */

/** @type {Entry[]} */
const entries = JSON.parse(document.querySelector("#index")?.textContent ?? "");
/** @type {Game | undefined} */
let lastRead;

/** @param {number} number */
async function readGame(number) {
  if (lastRead?.entry === entries[number]) return lastRead;
  return (lastRead = gameOf(entries[number], JSON.parse(document.querySelectorAll("script.game")[number].textContent)));
}

/** The page of `review` opens on its summary, which makes way when one of its links is followed. */
const summary = /** @type {HTMLDetailsElement} */ (document.querySelector("#summary"));
if (!summary.querySelector("p")) summary.remove();
summary.open = location.hash === "";
for (const link of summary.querySelectorAll("a")) link.addEventListener("click", () => (summary.open = false));

const [list, view] = [new GameList(() => entries), new GameView()];
const viewer = new Viewer({
  list: () => list,
  view: () => view,
  read: readGame,
  screenOf: ({ game }) => (entries.length > 1 && game === undefined ? "collection" : "game"),
});

mount(() => {
  summary.children[0].textContent = t("review");
  return (
    <>
      {viewer.state.screen === "game" && <GameScreen key={language()} viewer={viewer} />}
      {viewer.state.screen === "collection" && <ListScreen key={`list-${language()}`} viewer={viewer} />}
      <footer>
        <LanguageButton choose={setLanguage} />
      </footer>
      <Notice />
    </>
  );
});
viewer.followAddress();
