// The jobs of the engine, and what they write.
//
// A job is a command line. Some commands are the app's own, and write lines of JSON:
//
//   list         adds files to the collection, and gives an Entry for each game
//   choose       the places of the games that its options select
//   view         an Entry, a StoredGame without its count and missed chances, and the game's id and terms
//   search       each hit, and then the next moves
//   sum-up       a Summary of each game
//   evaluations  those of the main line, by the game's review
//
// These may take seconds, and so are for the pool. Each takes one game as text:
//
//   count        a Score, or nothing
//   kind         the kind of the mistake at --move, or ""
//   set-mistake  that mistake as a problem in SGF, or ""
//   set-fights   all the game's Fights
//   owners       whose each point will be, from 1 for Black to -1 for White
//   opinion      an Opinion of the last of the source's moves
//   rule         a Ruling on the last of the source's moves, in a problem
import { sentenceText } from "../../viewer/language.js";
import { t } from "../messages.js";

/** @import { Sentence } from "../../viewer/causes.js" */
/** @import { Miss } from "../../viewer/game.js" */
/** @import { Link } from "./link.js" */

/**
 * A file that the browser could not read has no bytes.
 * @typedef {{path: string, bytes: Uint8Array<ArrayBuffer> | null}} GivenFile
 *
 * A job works on `files`, of which it adds `mostGames`; on the places of the collection's `games`; or on a `text`.
 * `reviews` and `dead` have what the page keeps of the games, by their places; a text has the place 0. `moves`, such as
 * "Bpd", follow the position that the options choose, and then it is the turn of `toMove`.
 * @typedef {{files?: GivenFile[], mostGames?: number, games?: number[], text?: string, reviews?: Map<number, string>,
 *   dead?: Map<number, string>, moves?: string[], toMove?: string}} Source
 *
 * What a job has made in one turn, and how far it is.
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, messages: string[], games: number, part: number}} Turn
 *
 * A number that a message does not have is 0.
 * @typedef {{file: string, line: number, column: number, game: number, move: number, severity: string, code: string,
 *   cause: Sentence}} Message
 *
 * A job fails with the first error that it reports, unless `onMessage` takes that. `values` gets them as they come.
 * @typedef {{signal?: AbortSignal, onMessage?: (message: Message) => void, onTurn?: (turn: Turn) => void,
 *   values?: any[]}} Settings
 *
 * Only a game with a review has `losses`, for each colour and phase, and `mistakes`, whose points have their names.
 * @typedef {{move: number, color: string, point: string, best: string, lost: number, phase: number}} Mistake
 * @typedef {{game: number, winner: string, isGame: boolean, isProblem: boolean, decidingMove?: number,
 *   losses?: Record<string, {moves: number, points: number}[]>, mistakes?: Mistake[]}} Summary
 *
 * @typedef {Miss & {wasMissed: boolean, sgf: string}} Fight
 * @typedef {{lost: number, isMistake: boolean, lead: number, best: string, reply: string}} Opinion
 * @typedef {{isRight: boolean, isKo: boolean, isFinished: boolean, basis: string, reply?: string, lost?: number}} Ruling
 * @typedef {{name: string, help: string, needsPlayer: boolean}} TableColumn
 * @typedef {{width: number, height: number, signs: string, edges: Record<string, boolean>, isNumbered: boolean,
 *   fault?: Sentence}} Pattern
 */

/** The browser's memory is used up. */
export class Full extends Error {}

/** The engine has refused a job. */
export class Refusal extends Error {
  /** @param {Sentence} sentence */
  constructor(sentence) {
    super(sentence.text);
    this.sentence = sentence;
  }
}

/** The user has pressed "Stop". */
export class Stopped extends Error {}

/** Whether the page itself has given a job up, which is then no fault. */
export function isAbort(/** @type {unknown} */ error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function causeOf(error) {
  if (error instanceof Refusal) return sentenceText(error.sentence);
  if (error instanceof Full) return t("memoryFull");
  return error instanceof Stopped ? t("stopped") : t("failed", { cause: `${error}` });
}

/**
 * @param {Link} link
 * @param {string[]} words
 * @param {Source} source
 * @param {Settings} settings
 * @param {(bytes: Uint8Array<ArrayBuffer>) => void} onBytes
 */
async function run(link, words, source, { signal, onMessage, onTurn }, onBytes) {
  /** @type {Message[]} */
  const errors = [];
  const takeMessage = onMessage ?? ((message) => message.severity === "error" && errors.push(message));
  const state = await link.call("runJob", [words, source], {
    signal,
    onTurn: (turn) => {
      onBytes(turn.bytes);
      for (const json of turn.messages) takeMessage(JSON.parse(json));
      onTurn?.(turn);
    },
  });
  if (state === "full") throw new Full();
  if (state !== "done") throw new Refusal(JSON.parse(state));
  if (errors.length > 0) throw new Refusal(errors[0].cause);
}

/**
 * Gives what a job writes.
 * @type {(link: Link, words: string[], source: Source, settings?: Settings) => Promise<Blob>}
 */
export async function fileOf(link, words, source, settings = {}) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  await run(link, words, source, settings, (bytes) => parts.push(bytes));
  return new Blob(parts);
}

/**
 * The same for a job that writes lines of JSON.
 * @type {(link: Link, words: string[], source: Source, settings?: Settings) => Promise<any[]>}
 */
export async function valuesOf(link, words, source, settings = {}) {
  const { values = [] } = settings;
  await run(link, words, source, settings, (bytes) => {
    const lines = new TextDecoder().decode(bytes).trimEnd();
    for (const value of JSON.parse(`[${lines.replaceAll("\n", ",")}]`)) values.push(value);
  });
  return values;
}
