// The app: takes games in, and joins the viewer, the engine and its own screens.
import club from "../../../samples/club.sgfs";
import fullGame from "../../../samples/game.sgf";
import handicap from "../../../samples/handicap.sgf";
import judge from "../../../samples/judge.txt";
import problem from "../../../samples/problem.sgf";
import small from "../../../samples/small.sgf";
import { byId, notify, onClick, setShown, setText } from "../viewer/dom.js";
import { movesOf } from "../viewer/game.js";
import { showTitle, titleOf } from "../viewer/heading.js";
import { startLanguages, t } from "../viewer/language.js";
import { stemOf } from "../viewer/sharing.js";
import { Viewer } from "../viewer/viewer.js";
import { gamesText, pointName, someGamesText } from "../viewer/wording.js";
import "./chinese.js";
import { takeDrops } from "./dropping.js";
import { Editor } from "./editor.js";
import { Engine, Full, Stopped } from "./engine.js";
import { Faults } from "./faults.js";
import { Filters } from "./filters.js";
import { PlayerCard } from "./player.js";
import { diagramOf, ownMoves, playOwnMove, positionAt, positionOfPattern, sgfOf } from "./position.js";
import { Save } from "./save.js";
import { Search } from "./search.js";

/** @import { Place } from "../viewer/address.js" */
/** @import { Entry, Game, Score } from "../viewer/game.js" */
/** @import { GameView } from "../viewer/game_view.js" */
/** @import { Given } from "./dropping.js" */
/** @import { Message } from "./engine.js" */
/** @import { Subject } from "./save.js" */

const SAMPLES = {
  "game.sgf": fullGame,
  "club.sgfs": club,
  "handicap.sgf": handicap,
  "small.sgf": small,
  "problem.sgf": problem,
  "judge.txt": judge,
};

startLanguages();
const engine = new Engine();
/** @type {Entry[]} */
const entries = [];
/**
 * The game that was opened last, and those in which the reader has played.
 * @type {Map<number, Game>}
 */
const opened = new Map();
/** @type {Map<number, string>} */
const linked = new Map();
let narrowings = 0;
const filters = new Filters(engine, entries, () => viewer.list.choose());
const playerCard = new PlayerCard(engine, entries, (game, move) => viewer.visit({ game, move }));
const viewer = new Viewer({
  entries,
  read,
  screenOf,
  shown,
  placeToShare,
  linked,
  recount,
  narrow,
  play: (game, frame, point) => playOwnMove(engine, game, frame, point),
});
const faults = new Faults(entries, (game, move) => viewer.visit({ game, move }));
const search = new Search(engine, entries, viewer);
const editor = new Editor(engine);
const save = new Save(engine);
const tabs = [...byId("tabs", Element).querySelectorAll("button")];
/** Files are read in the order in which they came. */
let reading = Promise.resolve();
let pastes = 0;

/** @param {number[]} games */
async function narrow(games) {
  const asked = ++narrowings;
  const chosen = await filters.narrow(games);
  if (asked === narrowings) playerCard.show(filters.player, chosen);
  return chosen;
}

/** @param {number} number */
async function read(number) {
  const game = opened.get(number) ?? (await engine.game({ games: [number] }));
  opened.forEach(({ lines }, other) => lines.at(-1)?.isOwn || opened.delete(other));
  opened.set(number, game);
  return game;
}

/**
 * @param {Game} game the one that is open
 * @param {string[]} dead
 * @returns {Promise<Score>}
 */
async function recount(game, dead) {
  const names = dead.map((point) => pointName(game, point)).join() || "none";
  const [score] = await engine.values(["count", `--dead=${names}`], { games: [viewer.number] });
  return score;
}

/** @param {Place} place */
function screenOf({ game, screen }) {
  if (screen === "search" || screen === "editor") return screen;
  if (entries.length === 0 || screen === "start") return "start";
  return screen === "save" ? screen : game === undefined ? "collection" : "game";
}

/** @param {string} screen */
function shown(screen) {
  for (const tab of tabs) {
    tab.ariaCurrent = tab.value === screen ? "page" : null;
    tab.ariaDisabled = `${entries.length === 0 && ["collection", "game", "save"].includes(tab.value)}`;
  }
  const { chosen } = viewer.list;
  if (screen === "start" || screen === "collection") byId(screen, Element).prepend(byId("faults", Element));
  if (screen === "start") {
    showTitle(t("Replay your Go games, count their liberties, and search them for any shape."), "");
    document.title = "sgftally";
    setShown("loaded", entries.length > 0);
    setText(
      "loaded-count",
      t("{n} game is loaded, and more can be added.|{n} games are loaded, and more can be added.", {
        n: entries.length,
      }),
    );
  } else if (screen === "collection") {
    playerCard.show(filters.player, chosen);
  } else if (screen === "search") {
    showTitle(t("Search your games for a shape"), "");
    search.bench.redraw();
  } else if (screen === "editor") {
    showTitle(t("Put stones down, and count their liberties"), "");
    editor.bench.redraw();
  } else if (screen === "save") {
    const isFiltered = chosen.length < entries.length;
    const games = isFiltered ? someGamesText(chosen.length, entries.length) : gamesText(chosen.length);
    showTitle(t("Save {games}", { games }), isFiltered ? t("They are those that the filters under Games keep.") : "");
    save.show(
      chosen,
      diagramOf(search.bench.position),
      hasOpenGame() && viewer.view ? subjectOf(viewer.view) : subjectAtEnd(chosen[0] ?? 0),
    );
  }
}

function hasOpenGame() {
  return opened.has(viewer.number);
}

/**
 * @param {number} number
 * @returns {Subject}
 */
function subjectAtEnd(number) {
  const entry = entries[number];
  return {
    source: { games: [number] },
    variation: 0,
    move: movesOf(entry),
    title: titleOf(entry),
    stem: stemOf(entry),
  };
}

/**
 * The position in view. The reader's own moves are a record by themselves, from the position at which they start.
 * @param {GameView} view
 * @returns {Subject}
 */
function subjectOf({ game, frame, place }) {
  const { start, moves } = ownMoves(game, frame);
  const variation = game.lines[place.variation].isOwn ? frame.line : place.variation;
  const name = t("{what} after move {move}", { what: titleOf(game.entry), move: start.move });
  const own = { source: { text: sgfOf(positionAt(game, start), moves, name) }, variation: 0, move: moves.length };
  return { ...subjectAtEnd(viewer.number), ...(moves.length > 0 ? own : { variation, move: place.move }) };
}

/**
 * Another browser does not have the games, so a link carries the record. No browser sends that part of an address.
 * @param {GameView} view
 */
async function placeToShare(view) {
  const { source, variation, move } = subjectOf(view);
  return {
    game: 0,
    variation,
    move,
    step: view.place.step,
    sgf: await (await engine.file(["convert", "--to=sgf"], source)).text(),
  };
}

/**
 * Reads files, and then shows them: their list, or the game if there is one, unless `place` says where to go.
 * @param {Given[] | Promise<Given[]>} given
 * @param {(first: number) => Place} [place] gets the place of the first new game
 */
function add(given, place) {
  const screen = viewer.screen;
  const readThem = async () => {
    const first = entries.length;
    /** @type {Message[]} */
    const messages = [];
    const settings = { doing: "Reading", onMessage: (/** @type {Message} */ message) => void messages.push(message) };
    const files = await given;
    if (files.length === 0) return notify(t("There is no file in that"));
    const failure = await engine.values(["list"], { files }, settings, entries).then(
      () => undefined,
      (error) => error,
    );
    const hasLosses = faults.add(messages, failure instanceof Full);
    const added = entries.length - first;
    if (failure instanceof Stopped) notify(t("Stopped after {games}, which stay", { games: gamesText(added) }));
    else if (failure && !(failure instanceof Full)) notify(failure.message);
    else if ((first > 0 && added > 1) || viewer.screen !== screen)
      notify(t("Added {games}", { games: gamesText(added) }));
    await viewer.list.choose();
    if (added === 0) byId("faults", HTMLDetailsElement).open = true;
    // A reader who has gone to another screen meanwhile stays there.
    if (viewer.screen !== screen && viewer.screen !== "start") return void (await viewer.refresh());
    await viewer.visit(
      added === 0 ? { screen: "start" } : (place?.(first) ?? (added === 1 && !hasLosses ? { game: first } : {})),
    );
  };
  reading = reading.then(readThem).catch((error) => notify(error.message));
}

/** @param {string} text a diagram of a part of the board is no game, and is searched for */
async function addText(text) {
  const pattern = await engine.patternOf(text);
  const isPart = !pattern.fault && (Object.values(pattern.edges).includes(false) || /[?xo]/.test(pattern.signs));
  if (!isPart) return add([[`pasted-${++pastes}`, new Blob([text])]]);
  search.take(positionOfPattern(pattern), false);
  viewer.visit({ screen: "search" });
}

/** @param {(first: number) => Place} place */
function addSamples(place) {
  const first = entries.findIndex(({ file }) => file === "sample-game.sgf");
  if (first >= 0) return viewer.visit(place(first));
  add(
    Object.entries(SAMPLES).map(([name, text]) => [`sample-${name}`, new Blob([text])]),
    place,
  );
}

/**
 * Sets problems from games, and adds them like any others.
 * @param {string[]} words
 * @param {number[]} games
 */
async function addProblems(words, games) {
  try {
    const set = await engine.file(words, { games }, { doing: "Setting problems", kind: "problems" });
    if (set.size === 0) return notify(t("No problem was found"));
    add([[`problems-${++pastes}.sgf`, set]], (game) => ({ game }));
  } catch (error) {
    if (error instanceof Error && !(error instanceof Stopped && error.isReplaced)) notify(error.message);
  }
}

function removeGames() {
  engine.restart();
  entries.length = 0;
  opened.clear();
  linked.clear();
  faults.clear();
  filters.clear();
  viewer.list.clear();
  viewer.visit({ screen: "start" });
}

/** @param {(view: GameView) => void} action */
function inGame(action) {
  return () => viewer.view && action(viewer.view);
}

/** A link that carries a record adds it. */
function followLink() {
  const words = new URLSearchParams(location.hash.slice(1));
  const [variation, move, step] = ["variation", "move", "step"].map((name) => Math.trunc(Number(words.get(name))) || 0);
  const sgf = words.get("sgf");
  if (!sgf && words.has("game") && entries.length === 0)
    notify(t("This page keeps no games when it is closed or reloaded. Add them again."));
  if (!sgf || [...linked.values()].includes(sgf)) return;
  add([["link.sgf", new Blob([sgf])]], (game) => {
    linked.set(game, sgf);
    return { game, variation, move, step };
  });
}

byId("tools", Element).after(byId("game-tools", Element));
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    if (tab.ariaDisabled === "true") return notify(t("Add some games first"));
    const lastGame = hasOpenGame()
      ? { game: viewer.number, ...viewer.view?.place }
      : { game: viewer.list.order[0] ?? 0 };
    viewer.visit(tab.value === "game" ? lastGame : tab.value === "collection" ? {} : { screen: tab.value });
  });
}
for (const id of ["files", "folder"]) {
  const input = byId(id, HTMLInputElement);
  onClick(`choose-${id}`, () => input.click());
  input.addEventListener("change", () => {
    add([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
    input.value = "";
  });
}
byId("paste", HTMLElement).addEventListener("submit", (event) => {
  event.preventDefault();
  addText(byId("pasted", HTMLTextAreaElement).value);
});
takeDrops(add, addText);
onClick("samples", () => addSamples((game) => ({ game })));
onClick("search-samples", () => addSamples(() => ({ screen: "search" })));
onClick("search-all", () => {
  filters.clear();
  viewer.list.setListing({ ...viewer.list.listing, filter: "" });
  viewer.list.choose();
  viewer.visit({ screen: "search" });
});
onClick("choose-hits", () => {
  filters.requireShape(diagramOf(search.bench.position));
  viewer.visit({});
});
onClick("empty-board", () => viewer.visit({ screen: "editor" }));
onClick("remove-games", removeGames);
onClick(
  "pass",
  inGame((view) => view.playOn("")),
);
onClick("game-problems", () => addProblems(["problems", "--format=sgf"], [viewer.number]));
onClick("solve-problems", () => addProblems(save.problemWords("sgf"), viewer.list.chosen));
onClick("game-figure", () => viewer.visit({ screen: "save" }).then(() => byId("figure-moves", HTMLElement).focus()));
onClick(
  "game-search",
  inGame(({ game, frame }) => {
    search.take(positionAt(game, frame), true);
    viewer.visit({ screen: "search" });
  }),
);
onClick(
  "game-edit",
  inGame(({ game, frame }) => {
    editor.take(positionAt(game, frame), Boolean(game.countsFromZero));
    viewer.visit({ screen: "editor" });
  }),
);
onClick("editor-search", () => {
  search.take(editor.bench.position, true);
  viewer.visit({ screen: "search" });
});
addEventListener("popstate", followLink);
followLink();
reading = reading.then(async () => void (viewer.screen || (await viewer.start())));
