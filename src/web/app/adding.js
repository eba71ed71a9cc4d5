// The ways in which games come in: files, pasted text, the samples, a link and a backup. Each then shows what has come.
import club from "../../../samples/club.sgfs";
import fullGame from "../../../samples/game.sgf";
import handicap from "../../../samples/handicap.sgf";
import judge from "../../../samples/judge.txt";
import problem from "../../../samples/problem.sgf";
import small from "../../../samples/small.sgf";
import { notify } from "../viewer/notice.js";
import { gamesText } from "../viewer/wording.js";
import { Stopped } from "./engine/jobs.js";
import { unpackBackup } from "./kept/backup.js";
import { VERSION } from "./kept/store.js";
import { isPasted } from "./library.js";
import { t } from "./messages.js";
import { positionOfPattern } from "./position.js";

/** @import { Place } from "../viewer/address.js" */
/** @import { App } from "./app.js" */
/** @import { Given } from "./dropping.js" */
/** @import { GivenFile } from "./engine/jobs.js" */
/** @import { Backup } from "./kept/backup.js" */
/** @import { Outcome } from "./library.js" */

const SAMPLES = {
  "sample-game.sgf": fullGame,
  "sample-club.sgfs": club,
  "sample-handicap.sgf": handicap,
  "sample-small.sgf": small,
  "sample-problem.sgf": problem,
  "sample-judge.txt": judge,
};

/** @type {(path: string, text: string) => GivenFile} */
const fileOf = (path, text) => ({ path, bytes: new TextEncoder().encode(text) });

/**
 * What is here already wins over what the backup has.
 * @param {App} app
 * @param {Backup} backup
 */
async function restore(app, { version, additions, notes }) {
  const { library, store } = app;
  if (version > VERSION) return notify(t("backupIsNewer"));
  for (const [owner, name, value] of notes) if (!store.notesOf(owner).has(name)) store.note(owner, name, value);
  for (const { files, mostGames } of additions) await library.add(files, mostGames);
  app.takeSettings();
  notify(t("backupRestored"));
}

/**
 * Shows the list, or the game if there is one, unless `placeOf` says where to go. A user who has gone to another screen
 * meanwhile stays there.
 * @param {App} app
 * @param {() => Promise<Outcome | undefined>} add
 * @param {(first: number) => Place} [placeOf] gets the place of the first game
 */
function addAndShow(app, add, placeOf) {
  const { library, selection, viewer } = app;
  const screen = viewer.state.screen;
  const show = async () => {
    const outcome = library === app.library ? await add() : undefined;
    if (!outcome) return;
    const { first, count, isNew, hasLosses, failure } = outcome;
    const hasLeft = ![screen, "start"].includes(viewer.state.screen);
    const games = gamesText(count);
    if (failure instanceof Stopped) notify(t("stoppedAfter", { games }));
    else if (!isNew && !placeOf) notify(t("hereAlready"));
    else if (isNew && ((first > 0 && count > 1) || hasLeft)) notify(t("added", { games }));
    if (count > 0) selection.makeWayFor(first);
    app.set({ showsFaults: count === 0 || hasLosses });
    if (hasLeft) return;
    await viewer.visit(
      count === 0 ? { screen: "start" } : (placeOf?.(first) ?? (count === 1 && !hasLosses ? { game: first } : {})),
    );
  };
  app.attempt(() => library.inTurn(show));
}

/**
 * @param {App} app
 * @param {Given[] | Promise<Given[]>} given
 */
export function addFiles(app, given) {
  addAndShow(app, async () => {
    const files = await app.library.fetch(await given);
    if (files.length === 0) return void notify(t("noFile"));
    const backups = files.map(({ path, bytes }) => (bytes && /\.zip$/i.test(path) ? unpackBackup(bytes) : undefined));
    for (const backup of backups) if (backup) await restore(app, backup);
    const others = files.filter((_, index) => !backups[index]);
    return others.length > 0 ? app.library.add(others) : void (await app.viewer.visit({}));
  });
}

/**
 * @param {App} app
 * @param {string} text a diagram of a part of the board is no game, and is searched for
 */
export async function addText(app, text) {
  const pattern = await app.engine.patternOf(text);
  if (!pattern.fault && (Object.values(pattern.edges).includes(false) || /[?xo]/.test(pattern.signs))) {
    app.search.take(positionOfPattern(pattern), false);
    if (pattern.isNumbered) notify(t("orderIgnored"));
    return app.visit({ screen: "search" });
  }
  addAndShow(app, () => {
    const pastes = app.library.state.shelves.flatMap(({ names }) => names.filter(isPasted));
    const last = Math.max(0, ...pastes.map((name) => Number(name.replace(/\D/g, ""))));
    return app.library.add([fileOf(`pasted-${last + 1}`, text)]);
  });
}

/**
 * @param {App} app
 * @param {(first: number) => Place} placeOf
 */
export function addSamples(app, placeOf) {
  addAndShow(app, () => app.library.add(Object.entries(SAMPLES).map(([path, text]) => fileOf(path, text))), placeOf);
}

/**
 * Gives the place of the game that a link carries, which is added unless it is here already; or -1 if it is no game.
 * @param {App} app
 * @param {string} sgf
 */
export async function addLinked({ engine, library }, sgf) {
  const { id } = await engine.game({ text: sgf }).catch(() => ({ id: "" }));
  const known = library.state.entries.findIndex((entry) => entry.id === id);
  if (known >= 0) return known;
  const { first, count } = await library.add([fileOf("link.sgf", sgf)]);
  return count > 0 ? first : -1;
}
