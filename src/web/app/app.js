// The app: it joins the engine, what the browser keeps, and the state of each screen.
import { setLanguage } from "../viewer/language.js";
import { Model } from "../viewer/model.js";
import { notify } from "../viewer/notice.js";
import { download } from "../viewer/sharing.js";
import { Viewer } from "../viewer/viewer.js";
import { addLinked } from "./adding.js";
import { Engine } from "./engine/engine.js";
import { causeOf, isAbort } from "./engine/jobs.js";
import { Pool } from "./engine/pool.js";
import { BACKUP_NAME, packBackup } from "./kept/backup.js";
import { SETTINGS, Store } from "./kept/store.js";
import { Library } from "./library.js";
import { t } from "./messages.js";
import { emptyPosition } from "./position.js";
import { Practice } from "./practice.js";
import { Reviews } from "./reviews.js";
import { Saving } from "./saving.js";
import { Search } from "./search.js";
import { Selection } from "./selection.js";
import { Study } from "./study.js";
import { Workbench } from "./workbench.js";

/** @import { Place } from "../viewer/address.js" */
/** @import { Language } from "../viewer/language.js" */
/** @import { Addition } from "./kept/store.js" */

/** These have something to show even without games. */
export const OPEN_SCREENS = ["start", "search", "editor"];
const OTHER_SCREENS = ["review", "practise", "save"];

/**
 * `isOpening` holds while the games that the browser has kept are read. `showsFaults` lays the list of faults open.
 * `focus` is the figure whose moves Review lists.
 * @typedef {{isOpening: boolean, showsFaults: boolean, focus: string}} State
 * @extends {Model<State>}
 */
export class App extends Model {
  engine = new Engine();
  pool = new Pool();
  store = new Store({
    added: (addition) => this.#takeUp(async () => [addition]),
    removed: (id) => this.#startAgainWithout(id),
    forgotten: () => this.#startAgain(),
  });
  search = new Search(this);
  editor = new Workbench(this, emptyPosition(19, 19), "X");
  saving = new Saving(this);

  // These know games by their places, and so are made anew when any game is removed.
  library = new Library(this.engine, this.store);
  selection = new Selection(this);
  reviews = new Reviews(this);
  study = new Study(this);
  practice = new Practice(this);
  /**
   * The records that came in links, by their places. Their addresses go on carrying them.
   * @type {Map<number | undefined, string>}
   */
  #linked = new Map();

  viewer = new Viewer({
    list: () => this.selection.list,
    view: () => this.study,
    read: (game) => this.library.read(game),
    screenOf: (place) => this.#screenOf(place),
    resolve: (place) => this.#resolve(place),
    inAddress: (place) => ({ ...place, sgf: this.#linked.get(place.game) }),
    placeToShare: () => this.#placeToShare(),
  });

  constructor() {
    super({ isOpening: true, showsFaults: false, focus: "" });
  }

  /** Takes up what the browser has kept, and shows what the address says. */
  start() {
    this.store.ready.then(() => this.#takeLanguage());
    this.#takeUp(() => this.store.additions()).then(() => {
      this.takeSettings();
      this.set({ isOpening: false });
    });
    this.attempt(() => this.viewer.followAddress());
  }

  /**
   * Runs something that the user has asked for, and tells them if it fails.
   * @param {() => unknown} action
   */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      if (!isAbort(error)) notify(causeOf(error));
    }
  }

  /** @param {Place} place */
  visit(place) {
    return this.attempt(() => this.viewer.visit(place));
  }

  /** @param {Partial<Practice["state"]>} what */
  practise(what) {
    this.practice.set({ kind: "", onlyGame: undefined, onlyMissed: false, ...what });
    this.visit({ screen: "practise" });
  }

  /** @param {Language} language */
  chooseLanguage(language) {
    setLanguage(language);
    this.store.note(SETTINGS, "language", language);
  }

  takeSettings() {
    this.#takeLanguage();
    const player = this.store.notesOf(SETTINGS).get("player");
    const hasGames = this.library.state.entries.some(({ black, white }) => [black, white].includes(player));
    if (hasGames) this.selection.set({ typedPlayer: player });
  }

  saveEverything() {
    this.attempt(async () => {
      download(packBackup(await this.#additions(), this.store.allNotes()), BACKUP_NAME);
      notify(t("savedAs", { name: BACKUP_NAME }));
    });
  }

  /** @param {string} id of an addition. The notes of its games stay, and are there again if the games come back */
  remove(id) {
    this.store.remove(id);
    this.#startAgainWithout(id);
  }

  forgetEverything() {
    this.#startAgain();
    this.store.forget();
  }

  #takeLanguage() {
    const language = this.store.notesOf(SETTINGS).get("language");
    if (language) setLanguage(language);
  }

  /** Some may be stored and not read yet, and others read but not stored. */
  async #additions() {
    const read = this.library.state.shelves.map(({ addition }) => addition);
    const all = [...read, ...(await this.store.additions())];
    return [...new Map(all.map((addition) => [addition.id, addition])).values()];
  }

  /** @param {() => Promise<Addition[]>} find */
  #takeUp(find) {
    const { library } = this;
    return this.attempt(async () => {
      if (!(await library.inTurn(async () => library.takeUp(await find())))) notify(t("notAllOpened"));
    });
  }

  /**
   * The engine cannot take a game out of its collection, so it reads the others again.
   * @param {string} id
   */
  #startAgainWithout(id) {
    const additions = this.#additions();
    this.#startAgain();
    this.#takeUp(async () => (await additions).filter((addition) => addition.id !== id));
  }

  #startAgain() {
    this.reviews.close();
    this.practice.stop();
    this.engine.restart();
    this.library = new Library(this.engine, this.store);
    this.selection = new Selection(this);
    this.reviews = new Reviews(this);
    this.study = new Study(this);
    this.practice = new Practice(this);
    this.#linked.clear();
    this.viewer.set({ screen: "start", number: -1, hits: [], hit: undefined });
    this.set({ focus: "", showsFaults: false });
    this.visit({ screen: "start" });
  }

  /** @param {Place} place */
  #screenOf({ game, screen = "" }) {
    if (OPEN_SCREENS.includes(screen)) return screen;
    if (this.library.state.entries.length === 0) return "start";
    if (OTHER_SCREENS.includes(screen)) return screen;
    return game === undefined ? "collection" : "game";
  }

  /**
   * An address waits for the files that are being read. A link that carries a record adds it, and its sender's dead
   * stones unless the user has chosen their own.
   * @param {Place} place
   * @returns {Promise<Place>}
   */
  async #resolve(place) {
    const [{ library }, { sgf, dead }] = [this, place];
    if (OPEN_SCREENS.includes(place.screen ?? "")) return place;
    return library.inTurn(async () => {
      if (!sgf) {
        if (place.game !== undefined && library.state.entries.length === 0) notify(t("noGamesHere"));
        return place;
      }
      const game = await addLinked(this, sgf);
      this.set({ showsFaults: game < 0 });
      if (game < 0) return { screen: "start" };
      this.#linked.set(game, sgf);
      if (dead !== undefined && !library.notesOf(game).has("dead")) library.note(game, "dead", dead);
      return { ...place, game };
    });
  }

  /** Another browser does not have the games, so a link carries the record. No browser sends that part of an address. */
  async #placeToShare() {
    const { source, ...place } = this.study.subject;
    const sgf = await (await this.engine.file(["convert", "--to=sgf"], source)).text();
    return { ...place, game: 0, sgf, dead: source.games && this.study.notes.get("dead") };
  }
}
