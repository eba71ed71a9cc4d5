// What the app keeps in the browser. docs/app.md describes the stored form, which every later release must read.
//
// Each thing is a record of its own, and is written as soon as it exists. So two tabs overwrite nothing of each other's.
// All of it is also in memory, where the app works on if the browser stores nothing.
import { openDB } from "idb";
import { Model } from "../../viewer/model.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { GivenFile } from "../engine/jobs.js" */

/**
 * The files that were added at one time. If their reading was cut short, it had come to `mostGames`.
 * @typedef {{id: string, at: number, files: GivenFile[], mostGames?: number}} Addition
 *
 * A note belongs to a game's id, or to the settings. Its name starts with its kind, as in `kind/57/R5`.
 * @typedef {[owner: string, name: string, value?: any]} Note
 * @typedef {ReadonlyMap<string, any>} Notes
 *
 * What one tab tells the others.
 * @typedef {{note?: Note, added?: string, removed?: string, isForgotten?: boolean}} News
 * @typedef {"" | "storageRefused" | "storageFull" | "storageNewer"} Fault
 */

export const VERSION = 1;
export const SETTINGS = "settings";
const NAME = "sgftally";
/** @type {Notes} */
const NO_NOTES = new Map();

/** Sorts by its time, and is no other tab's. */
export function newId() {
  return `${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

/**
 * `changes` counts the changes of each kind of note.
 * @typedef {{fault: Fault, changes: Record<string, number>}} State
 * @extends {Model<State>}
 */
export class Store extends Model {
  /** @type {IDBPDatabase | undefined} */
  #database;
  /** @type {Map<string, Notes>} */
  #notes = new Map();
  #tabs = new BroadcastChannel(NAME);
  #opening = this.#open();

  /** @param {{added: (addition: Addition) => void, removed: (id: string) => void, forgotten: () => void}} onNews */
  constructor(onNews) {
    super({ fault: "", changes: {} });
    this.#tabs.addEventListener("message", async (/** @type {MessageEvent<News>} */ { data }) => {
      await this.#opening;
      if (data.note) this.#take(...data.note);
      if (data.removed) onNews.removed(data.removed);
      if (data.isForgotten) this.#notes.clear();
      if (data.isForgotten) onNews.forgotten();
      const addition = data.added && (await this.#database?.get("additions", data.added));
      if (addition) onNews.added(addition);
    });
  }

  /** Resolves when the notes are there. */
  get ready() {
    return this.#opening;
  }

  /**
   * The oldest first.
   * @returns {Promise<Addition[]>}
   */
  async additions() {
    await this.#opening;
    return (await this.#database?.getAll("additions").catch((error) => this.#fail(error))) ?? [];
  }

  /**
   * The same object, until one of them changes.
   * @param {string} owner
   */
  notesOf(owner) {
    return this.#notes.get(owner) ?? NO_NOTES;
  }

  get hasNotes() {
    return [...this.#notes.values()].some(({ size }) => size > 0);
  }

  /** @returns {Note[]} */
  allNotes() {
    return [...this.#notes].flatMap(([owner, notes]) =>
      [...notes].map((note) => /** @type {Note} */ ([owner, ...note])),
    );
  }

  /**
   * Without a value, the note is removed.
   * @param {Note} note
   */
  note(...note) {
    const [owner, name, value] = note;
    this.#take(owner, name, value);
    return this.#write({ note }, (database) =>
      value === undefined ? database.delete("notes", [owner, name]) : database.put("notes", note, [owner, name]),
    );
  }

  /** @param {Addition} addition */
  add(addition) {
    return this.#write({ added: addition.id }, (database) => database.put("additions", addition, addition.id));
  }

  /** @param {string} id */
  remove(id) {
    return this.#write({ removed: id }, (database) => database.delete("additions", id));
  }

  forget() {
    this.#notes.clear();
    if (this.state.fault === "storageFull") this.set({ fault: "" });
    return this.#write({ isForgotten: true }, (database) =>
      Promise.all([database.clear("additions"), database.clear("notes")]),
    );
  }

  async #open() {
    try {
      this.#database = await openDB(NAME, VERSION, {
        upgrade(database) {
          database.createObjectStore("additions");
          database.createObjectStore("notes");
        },
        // A later release has been opened in another tab, and waits to change the stored form.
        blocking: () => {
          this.#database?.close();
          this.#database = undefined;
          this.set({ fault: "storageNewer" });
        },
      });
      for (const note of await this.#database.getAll("notes")) this.#take(.../** @type {Note} */ (note));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @type {(...note: Note) => void} */
  #take(owner, name, value) {
    const notes = new Map(this.notesOf(owner));
    if (value === undefined) notes.delete(name);
    else notes.set(name, value);
    this.#notes.set(owner, notes);
    const [kind] = name.split("/");
    this.set({ changes: { ...this.state.changes, [kind]: (this.state.changes[kind] ?? 0) + 1 } });
  }

  /**
   * @param {News} news
   * @param {(database: IDBPDatabase) => Promise<unknown>} change
   */
  async #write(news, change) {
    await this.#opening;
    if (!this.#database) return;
    try {
      await change(this.#database);
      this.#tabs.postMessage(news);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    /** @type {Record<string, Fault>} */
    const faults = { QuotaExceededError: "storageFull", VersionError: "storageNewer" };
    this.set({ fault: faults[error instanceof DOMException ? error.name : ""] ?? "storageRefused" });
    return undefined;
  }
}
