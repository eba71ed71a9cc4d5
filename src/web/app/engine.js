// The page's end of the worker: jobs, their progress, and the button that stops them.
//
// A job is a command line, on the collection's games or on a text. Some commands are the app's own, and write lines of
// JSON. `list` adds files to the collection, and gives an Entry for each game. `choose` gives the places of the games
// that its options select. `view` gives an Entry and a StoredGame, and `count` a Score. `search` gives each hit, and
// then the next moves.
import { byId, onClick, setShown, setText } from "../viewer/dom.js";
import { gameOf } from "../viewer/game.js";
import { messageText, t } from "../viewer/language.js";
import { gamesText, joined } from "../viewer/wording.js";

/**
 * @typedef {{files: [path: string, file: Blob][]} | {games: number[]} | {text: string}} Source
 *
 * A number that a message does not have is 0.
 * @typedef {{file: string, line: number, column: number, game: number, move: number, severity: string, code: string,
 *   text: string}} Message
 *
 * What a job has made in one turn. Its state is "more", "done", "stopped", "full", or the cause of its failure.
 * @typedef {{id: number, state: string, bytes: Uint8Array<ArrayBuffer>, messages: string[], games: number, part: number}} Turn
 *
 * `doing` names the job, in English, beside its progress. A later job of the same `kind` stops it.
 * @typedef {{doing?: string, kind?: string, onMessage?: (message: Message) => void}} Settings
 *
 * @typedef {{name: string, type: string, help: string}} TableColumn
 * @typedef {{width: number, height: number, signs: string, edges: Record<string, boolean>, fault?: string}} Pattern
 */

/** A shorter job shows no progress. */
const LONG_MS = 250;

/** A job was stopped by the reader, or `isReplaced` by a later one. */
export class Stopped extends Error {
  isReplaced = false;
}

/** The browser's memory is used up. */
export class Full extends Error {}

/** A browser ends a page that takes too much without any warning, so the collection has a limit. */
function mostBytes() {
  const gigabytes = navigator.deviceMemory ?? (matchMedia("(pointer: coarse)").matches ? 3 : 8);
  return Math.min(gigabytes / 5, 1.6) * 1e9;
}

/** The network's file, in base64. It ends the page, which is in use before the browser has read that far. */
async function packedNetwork() {
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  return Array.from(document.querySelectorAll("script.network"), (piece) => piece.textContent).join("");
}

export class Engine {
  #worker = this.#start();
  #lastId = 0;
  /** @type {Map<number, Settings & {start: number, isReplaced?: boolean, onTurn: (turn: Turn) => void}>} */
  #jobs = new Map();

  constructor() {
    onClick("stop", () => this.#jobs.forEach(({ doing }, id) => doing && this.#worker.postMessage({ stop: id })));
  }

  /**
   * Gives what the job has written. It fails with the first error that the job reports, unless `onMessage` takes that.
   * @param {string[]} words
   * @param {Source} source
   * @param {Settings} settings
   */
  async file(words, source, settings = {}) {
    /** @type {Blob[]} */
    const parts = [];
    await this.#send({ words, source }, settings, (bytes) => parts.push(new Blob([bytes])));
    return new Blob(parts);
  }

  /**
   * The same for a job that writes lines of JSON. They are added to `values` as they come.
   * @param {string[]} words
   * @param {Source} source
   * @param {Settings} settings
   * @param {any[]} values
   */
  async values(words, source, settings = {}, values = []) {
    await this.#send({ words, source }, settings, (bytes) => {
      for (const value of JSON.parse(`[${new TextDecoder().decode(bytes).trimEnd().replaceAll("\n", ",")}]`))
        values.push(value);
    });
    return values;
  }

  /**
   * @param {Source} source of one game
   * @param {string[]} options
   */
  async game(source, options = []) {
    const [entry, stored] = await this.values(["view", ...options], source);
    return gameOf(entry, stored);
  }

  /**
   * @param {string} command
   * @returns {Promise<{columns: TableColumn[], defaults: string[]}>}
   */
  columnsOf(command) {
    return this.#ask("columns", command);
  }

  /**
   * @param {string} text
   * @returns {Promise<Pattern>}
   */
  patternOf(text) {
    return this.#ask("pattern", text);
  }

  /** Forgets the collection. Only a new worker gives its memory back. */
  restart() {
    this.#worker.terminate();
    for (const id of [...this.#jobs.keys()]) {
      this.#onTurn({ id, state: "stopped", bytes: new Uint8Array(), messages: [], games: 0, part: 0 });
    }
    this.#worker = this.#start();
  }

  #start() {
    const worker = new Worker(
      URL.createObjectURL(new Blob([byId("worker", HTMLElement).textContent], { type: "text/javascript" })),
    );
    worker.addEventListener("message", async ({ data }) => {
      if (data.wantsNetwork) worker.postMessage({ network: await packedNetwork() });
      else this.#onTurn(data);
    });
    worker.postMessage({ mostBytes: mostBytes() });
    return worker;
  }

  /**
   * @param {string} question
   * @param {string} about
   */
  async #ask(question, about) {
    let json = "";
    await this.#send({ question, about }, {}, (bytes) => (json += new TextDecoder().decode(bytes)));
    return JSON.parse(json);
  }

  /**
   * @param {object} request
   * @param {Settings} settings
   * @param {(bytes: Uint8Array<ArrayBuffer>) => void} onBytes
   * @returns {Promise<void>}
   */
  #send(request, settings, onBytes) {
    for (const [id, job] of this.#jobs) {
      if (!settings.kind || job.kind !== settings.kind) continue;
      job.isReplaced = true;
      this.#worker.postMessage({ stop: id });
    }
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, ...request });
    let failure = "";
    /** @param {Message} message */
    const noteError = (message) => (failure ||= message.severity === "error" ? messageText(message) : "");
    return new Promise((resolve, reject) => {
      /** @param {Turn} turn */
      const onTurn = ({ state, bytes, messages }) => {
        onBytes(bytes);
        for (const json of messages) (settings.onMessage ?? noteError)(JSON.parse(json));
        if (state === "more") return;
        const isReplaced = Boolean(this.#jobs.get(id)?.isReplaced);
        this.#jobs.delete(id);
        if (state === "stopped" || isReplaced) reject(Object.assign(new Stopped(t("Stopped")), { isReplaced }));
        else if (state === "full")
          reject(
            new Full(
              t("The browser's memory is full. The command-line program sgftally can do this for any number of games."),
            ),
          );
        else if (state !== "done" || failure) reject(new Error(failure || state));
        else resolve();
      };
      this.#jobs.set(id, { ...settings, start: performance.now(), onTurn });
    });
  }

  /** @param {Turn} turn */
  #onTurn(turn) {
    this.#jobs.get(turn.id)?.onTurn(turn);
    const [id, job] =
      [...this.#jobs].find(([, { doing, start }]) => doing && performance.now() - start > LONG_MS) ?? [];
    setShown("work", Boolean(job));
    if (id !== turn.id) return;
    setText("work-text", joined([t(job?.doing ?? ""), gamesText(turn.games)], ": "));
    byId("work-done", HTMLProgressElement).value = Math.min(turn.part || 0, 1);
  }
}
