// The report: the viewer, on the games that the command has written into the page.
import { byId } from "../viewer/dom.js";
import { gameOf } from "../viewer/game.js";
import { startLanguages } from "../viewer/language.js";
import { Viewer } from "../viewer/viewer.js";

/** @import { Entry, Game } from "../viewer/game.js" */

/** @type {Entry[]} */
const entries = JSON.parse(byId("index", HTMLElement).textContent);
/** @type {Game | undefined} */
let lastRead;

/** @param {number} number */
async function readGame(number) {
  if (lastRead?.entry === entries[number]) return lastRead;
  return (lastRead = gameOf(entries[number], JSON.parse(document.querySelectorAll("script.game")[number].textContent)));
}

/** The page of `review` opens on its summary, which makes way when one of its links is followed. */
function startSummary() {
  const summary = byId("summary", HTMLDetailsElement);
  if (!summary.querySelector("p")) summary.remove();
  summary.open = location.hash === "";
  for (const link of summary.querySelectorAll("a")) link.addEventListener("click", () => (summary.open = false));
}

startLanguages();
startSummary();
new Viewer({
  entries,
  read: readGame,
  screenOf: ({ game }) => (entries.length > 1 && game === undefined ? "collection" : "game"),
}).start();
