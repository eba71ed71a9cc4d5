// Runs the engine away from the page. Jobs take turns, and between two turns it hears new jobs and requests to stop.
import createEngine from "app-engine";
import { FileHost } from "./file_host.js";

/** @import { Source, Turn } from "./engine.js" */

const TURN_MS = 40;
/** These never call on the network, so they need not wait for it. */
const PLAIN_JOBS = ["list", "choose", "search"];

const host = new FileHost();
/** @type {Set<number>} */
const running = new Set();
/** @type {ReturnType<typeof createEngine>} */
let starting;
/** The network's file in base64, from when the page has sent it. */
let packedNetwork = "";
/** @type {Promise<void> | undefined} */
let networkComing;

/** @param {string} base64 */
function bytesOf(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** The engine cannot wait in the middle of a job, so the page is asked before the first that may need the network. */
function askForNetwork() {
  networkComing ??= new Promise((resolve) => {
    addEventListener("message", ({ data }) => {
      if (!("network" in data)) return;
      packedNetwork = data.network;
      resolve();
    });
    postMessage({ wantsNetwork: true });
  });
  return networkComing;
}

/** @param {number} mostBytes that the collection may take */
async function startEngine(mostBytes) {
  const packed = new Response(bytesOf(PACKED_ENGINE)).body;
  const wasmBinary = await new Response(packed?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return createEngine({ host, wasmBinary, mostBytes, network: () => bytesOf(packedNetwork) });
}

/** Lets waiting messages in. A timer would pause for 4 ms, and far longer in a hidden tab. */
function letOthersIn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/**
 * @param {number} id
 * @param {string[]} words
 * @param {Source} source
 */
async function runJob(id, words, source) {
  running.add(id);
  if (!PLAIN_JOBS.includes(words[0])) await askForNetwork();
  const engine = await starting;
  let bytes = new Uint8Array();
  /** @type {string[]} */
  const messages = [];
  const listener = {
    write: (/** @type {Uint8Array} */ written) => (bytes = written.slice()),
    report: (/** @type {string} */ json) => messages.push(json),
  };
  const job = new engine.Job(words, "files" in source ? { paths: host.mount(source.files) } : source, listener);
  const total =
    "files" in source
      ? source.files.reduce((sum, [, file]) => sum + file.size, 0)
      : "games" in source
        ? source.games.length
        : 1;
  for (let state = "more"; state === "more"; await letOthersIn()) {
    bytes = new Uint8Array();
    state = running.has(id) ? job.advance(TURN_MS) : "stopped";
    const games = job.gamesDone();
    /** @type {Turn} */
    const turn = {
      id,
      state,
      bytes,
      messages: messages.splice(0),
      games,
      part: ("files" in source ? host.bytesRead : games) / total,
    };
    postMessage(turn, { transfer: [bytes.buffer] });
  }
  running.delete(id);
  job.delete();
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.mostBytes) starting = startEngine(data.mostBytes);
    else if (data.stop) running.delete(data.stop);
    else if (data.words) await runJob(data.id, data.words, data.source);
    else if (data.question) {
      const engine = await starting;
      const json = data.question === "columns" ? engine.columnsOf(data.about) : engine.patternOf(data.about);
      postMessage({
        id: data.id,
        state: "done",
        bytes: new TextEncoder().encode(json),
        messages: [],
        games: 0,
        part: 1,
      });
    }
  } catch (error) {
    postMessage({ id: data.id, state: `${error}`, bytes: new Uint8Array(), messages: [], games: 0, part: 1 });
  }
});
