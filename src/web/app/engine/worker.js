// Runs the engine away from the page. Jobs take turns, and between two turns it hears new calls and requests to stop.
import createEngine from "app-engine";
import { FileHost } from "./file_host.js";

/** @import { EngineModule, SharedReview } from "app-engine" */
/** @import { Source, Turn } from "./jobs.js" */

/** @typedef {{isStopped: boolean, tell: (turn: Turn) => void}} Call */

const TURN_MS = 40;

const host = new FileHost();
/** @type {Map<number, Call>} */
const calls = new Map();
/** @type {Map<number, SharedReview>} */
const reviews = new Map();
let lastReview = 0;
/** @type {Promise<EngineModule>} */
let starting;
/** @type {EngineModule} */
let engine;
/** The network's file in base64, from when the page has sent it until the engine has taken it. */
let packedNetwork = "";

/** @param {string} base64 */
function bytesOf(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

function takeNetwork() {
  const bytes = bytesOf(packedNetwork);
  packedNetwork = "";
  return bytes;
}

/** @param {number} mostBytes that the collection may take */
async function startEngine(mostBytes) {
  const packed = new Response(bytesOf(PACKED_ENGINE)).body;
  const wasmBinary = await new Response(packed?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return createEngine({ host, wasmBinary, mostBytes, network: takeNetwork });
}

/** Lets waiting messages in. A timer would pause for 4 ms, and far longer in a hidden tab. */
function letOthersIn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** What the page can call. Each gets the `Call` after its own arguments. */
const FUNCTIONS = {
  /** @type {(base64: string) => void} */
  setNetwork: (base64) => void (packedNetwork = base64),
  /** @type {(command: string) => unknown} */
  columnsOf: (command) => JSON.parse(engine.columnsOf(command)),
  /** @type {(text: string) => unknown} */
  patternOf: (text) => JSON.parse(engine.patternOf(text)),
  /** @type {(paths: string[]) => boolean[]} */
  areRead: (paths) => paths.map((path) => !path.includes("/") || engine.isReadInFolder(path)),
  /** @type {(questions: Uint8Array) => Uint8Array} */
  evaluate: (questions) => engine.evaluateQuestions(questions),

  /**
   * Gives "done", "stopped", "full", or its failure as JSON.
   * @param {string[]} words
   * @param {Source} source
   * @param {Call} call
   */
  async runJob(words, source, call) {
    let bytes = new Uint8Array();
    /** @type {string[]} */
    const messages = [];
    const listener = {
      write: (/** @type {Uint8Array} */ written) => (bytes = written.slice()),
      report: (/** @type {string} */ json) => messages.push(json),
    };
    const { files, games } = source;
    const job = new engine.Job(words, files ? { ...source, paths: host.mount(files) } : source, listener);
    try {
      for (; !call.isStopped; await letOthersIn()) {
        bytes = new Uint8Array();
        const state = job.advance(TURN_MS);
        const part = files ? host.partRead : job.gamesDone() / (games?.length || 1);
        call.tell({ bytes, messages: messages.splice(0), games: job.gamesDone(), part });
        if (state !== "more") return state;
      }
      return "stopped";
    } finally {
      job.delete();
      if (files) host.mount([]);
    }
  },

  /** @param {number} game its place in the collection */
  beginReview(game) {
    reviews.set(++lastReview, new engine.SharedReview(game));
    return lastReview;
  },

  /**
   * Takes the answers that have come, and gives up to so many batches of questions.
   * @param {number} id
   * @param {{answers: Uint8Array[], most: number, workers: number, wantsFigures: boolean}} step
   */
  stepReview(id, { answers, most, workers, wantsFigures }) {
    const review = /** @type {SharedReview} */ (reviews.get(id));
    for (const answer of answers) review.answer(answer);
    const batches = Array.from({ length: most }, () => review.questions(workers)).filter(({ length }) => length > 0);
    const soFar = wantsFigures && { figures: review.figures(), searched: review.searchedRows() };
    return { batches, roundsDone: review.roundsDone(), soFar };
  },

  /** @param {number} id */
  endReview(id) {
    const figures = reviews.get(id)?.figures();
    reviews.get(id)?.delete();
    reviews.delete(id);
    return figures;
  },
};

addEventListener("message", async ({ data: { id, name, args, stop, mostBytes } }) => {
  if (mostBytes) return void (starting = startEngine(mostBytes));
  if (stop) return void Object.assign(calls.get(id) ?? {}, { isStopped: true });
  /** @type {Call} */
  const call = { isStopped: false, tell: (turn) => postMessage({ id, turn }, { transfer: [turn.bytes.buffer] }) };
  calls.set(id, call);
  try {
    engine = await starting;
    postMessage({ id, result: await /** @type {Record<string, Function>} */ (FUNCTIONS)[name](...args, call) });
  } catch (error) {
    postMessage({ id, failure: `${error}` });
  }
  calls.delete(id);
});
