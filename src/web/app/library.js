// The games: the files that they came in, their entries in the list, and what was wrong with them.
import { Model } from "../viewer/model.js";
import { Full, Stopped, valuesOf } from "./engine/jobs.js";
import { mostBytes } from "./engine/link.js";
import { newId } from "./kept/store.js";
import { restoreOwnMoves } from "./own_moves.js";

/** @import { Entry } from "../viewer/game.js" */
/** @import { Given } from "./dropping.js" */
/** @import { AppGame, Engine } from "./engine/engine.js" */
/** @import { GivenFile, Message, Source } from "./engine/jobs.js" */
/** @import { Addition, Store } from "./kept/store.js" */

/**
 * An addition that has been read. Its games have the places from `first` on, and its files these `names`.
 * @typedef {{addition: Addition, names: string[], first: number, count: number}} Shelf
 *
 * What came of adding files. If all were there already, `first` and `count` are those of their games.
 * @typedef {{first: number, count: number, isNew: boolean, hasLosses: boolean, failure?: unknown}} Outcome
 */

const FILES_AT_A_TIME = 64;

/** Whether a file is one that was pasted. Those are numbered, so their names say nothing. */
export const isPasted = (/** @type {string} */ path) => /^pasted-\d+$/.test(path);

/** @type {(one: GivenFile["bytes"], other: GivenFile["bytes"]) => boolean} */
const areEqual = (one, other) =>
  one !== null && one.length === other?.length && one.every((byte, at) => byte === other[at]);

/**
 * "game (2).sgf" for a second "game.sgf". The name is added to those that are taken.
 * @param {string} path
 * @param {Set<string>} taken
 */
function freeName(path, taken) {
  let name = path;
  for (let copy = 2; taken.has(name); copy++) name = path.replace(/(\.tar|\.sgf)?(\.\w+)?$/i, ` (${copy})$&`);
  taken.add(name);
  return name;
}

/**
 * The newest `messages` stand first.
 * @typedef {{entries: (Entry & {id: string})[], shelves: Shelf[], messages: Message[], isFull: boolean}} State
 * @extends {Model<State>}
 */
export class Library extends Model {
  /** Files are read in the order in which they came. */
  #reading = Promise.resolve();
  /** @type {{place: number, game: Promise<AppGame>} | undefined} */
  #lastRead;
  #engine;
  /** It is closed when this library is replaced, so nothing that still waits here gets into the next one. */
  #link;
  #store;

  /**
   * @param {Engine} engine has no games yet
   * @param {Store} store
   */
  constructor(engine, store) {
    super({ entries: [], shelves: [], messages: [], isFull: false });
    this.#engine = engine;
    this.#link = engine.link;
    this.#store = store;
  }

  /**
   * Runs an action when all earlier ones are done.
   * @template Result
   * @param {() => Promise<Result>} action
   */
  inTurn(action) {
    const result = this.#reading.then(action);
    this.#reading = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  /**
   * Gives the bytes of the files, as far as there is memory for them. Those that the engine would pass over stay empty.
   * WebKit lets no worker of a page from `file://` read a file, so the page does it.
   * @param {Given[]} given
   */
  fetch(given) {
    return this.#engine.withProgress("reading", undefined, async ({ signal, onTurn }) => {
      /** @type {boolean[]} */
      const areRead = await this.#link.call("areRead", [given.map(([path]) => path)]);
      let room = mostBytes();
      const parts = given.map(([path, file], index) => {
        const size = areRead[index] ? Math.min(file.size, room) : 0;
        room -= size;
        return { path, part: size === file.size ? file : file.slice(0, size) };
      });
      /** @type {GivenFile[]} */
      const files = [];
      while (files.length < parts.length) {
        signal.throwIfAborted();
        const some = parts.slice(files.length, files.length + FILES_AT_A_TIME).map(async ({ path, part }) => {
          return {
            path,
            bytes: await part.arrayBuffer().then(
              (all) => new Uint8Array(all),
              () => null,
            ),
          };
        });
        files.push(...(await Promise.all(some)));
        onTurn({ games: 0, part: files.length / parts.length });
      }
      if (room <= 0) this.set({ isFull: true });
      return files;
    });
  }

  /**
   * Reads and keeps those of the files that are not there yet.
   * @param {GivenFile[]} files
   * @param {number} [mostGames]
   * @returns {Promise<Outcome>}
   */
  async add(files, mostGames) {
    const twins = this.#twinsOf(files);
    const fresh = files.filter((_, index) => twins[index] === undefined);
    if (fresh.length === files.length || fresh.some(({ bytes }) => bytes?.length !== 0)) {
      const outcome = await this.#shelve({ id: newId(), at: Date.now(), files: fresh, mostGames });
      if (outcome.count > 0) this.#store.add(this.state.shelves[this.state.shelves.length - 1].addition);
      return outcome;
    }
    const names = new Set(twins);
    /** @param {Entry} entry of a file, or of a member of an archive */
    const isTwin = ({ file }) =>
      file.split("/").some((_, last, parts) => names.has(parts.slice(0, last + 1).join("/")));
    const { entries } = this.state;
    return { first: entries.findIndex(isTwin), count: entries.filter(isTwin).length, isNew: false, hasLosses: false };
  }

  /**
   * Reads additions that are kept, unless they are here already. Returns false if it had to stop.
   * @param {Addition[]} additions
   */
  async takeUp(additions) {
    for (const addition of additions) {
      if (this.state.shelves.some((shelf) => shelf.addition.id === addition.id)) continue;
      if ((await this.#shelve(addition)).failure) return false;
    }
    return true;
  }

  /**
   * Reads an addition. What was read before a failure stays.
   * @param {Addition} addition
   * @returns {Promise<Outcome>}
   */
  async #shelve(addition) {
    const { entries, shelves } = this.state;
    const taken = new Set(shelves.flatMap(({ names }) => names));
    const files = addition.files.map(({ path, bytes }) => ({ path: freeName(path, taken), bytes }));
    /** @type {typeof entries} */
    const values = [];
    /** @type {Message[]} */
    const messages = [];
    const source = { files, mostGames: addition.mostGames ?? Infinity };
    const failure = await this.#engine
      .withProgress("reading", undefined, (settings) =>
        valuesOf(this.#link, ["list"], source, { ...settings, values, onMessage: (message) => messages.push(message) }),
      )
      .then(
        () => undefined,
        (error) => error,
      );
    const [first, count, isFull] = [entries.length, values.length, failure instanceof Full];
    if (failure && !isFull && !(failure instanceof Stopped)) throw failure;
    const shelf = {
      addition: failure ? { ...addition, mostGames: count } : addition,
      names: files.map(({ path }) => path),
      first,
      count,
    };
    // A paste that has failed has lost nothing, so it is told of only once.
    const earlier = this.state.messages.filter(({ file, severity }) => !isPasted(file) || severity !== "error");
    this.set({
      entries: entries.concat(values),
      shelves: count > 0 ? [...shelves, shelf] : shelves,
      messages: messages.concat(earlier),
      isFull: this.state.isFull || isFull,
    });
    return {
      first,
      count,
      isNew: true,
      failure,
      hasLosses: isFull || messages.some(({ severity }) => severity === "error"),
    };
  }

  /**
   * The game with the user's own moves. It is the same object for as long as no other is read.
   * @param {number} place
   */
  async read(place) {
    if (this.#lastRead?.place !== place) this.#lastRead = { place, game: this.#engine.game({ games: [place] }) };
    const game = Object.assign(await this.#lastRead.game, { id: this.state.entries[place].id });
    await restoreOwnMoves(this.#engine, game, this.notesOf(place));
    return game;
  }

  /** The next `read` starts from the record again. */
  dropLastRead() {
    this.#lastRead = undefined;
  }

  /** @param {number} place */
  notesOf(place) {
    return this.#store.notesOf(this.state.entries[place].id);
  }

  /** @type {(place: number, name: string, value?: unknown) => void} */
  note = (place, name, value) => void this.#store.note(this.state.entries[place].id, name, value);

  /**
   * The games with their reviews and their corrected counts.
   * @param {number[]} games
   * @returns {Source}
   */
  sourceOf(games) {
    /** @param {string} name */
    const notes = (name) =>
      new Map(games.filter((game) => this.notesOf(game).has(name)).map((game) => [game, this.notesOf(game).get(name)]));
    return { games, reviews: notes("review"), dead: notes("dead") };
  }

  /**
   * One game with its review, as a text that a worker of the pool can take.
   * @param {number} place
   * @returns {Promise<Source & {text: string}>}
   */
  async textOf(place) {
    const text = await (await this.#engine.file(["convert", "--to=sgf"], { games: [place] })).text();
    const review = this.notesOf(place).get("review");
    return { text, reviews: new Map(review ? [[0, review]] : []) };
  }

  /**
   * For each file, the name of one that has been read whole with the same path and the same bytes.
   * @param {GivenFile[]} files
   */
  #twinsOf(files) {
    const keyOf = (/** @type {string} */ path) => (isPasted(path) ? "" : path);
    /** @type {Map<string, {name: string, bytes: GivenFile["bytes"]}[]>} */
    const known = new Map();
    for (const { addition, names } of this.state.shelves.filter((shelf) => shelf.addition.mostGames === undefined)) {
      addition.files.forEach(({ path, bytes }, index) => {
        known.set(keyOf(path), [...(known.get(keyOf(path)) ?? []), { name: names[index], bytes }]);
      });
    }
    return files.map(({ path, bytes }) => known.get(keyOf(path))?.find((one) => areEqual(one.bytes, bytes))?.name);
  }
}
