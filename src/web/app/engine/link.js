// The page's end of one worker.

/** @import { Turn } from "./jobs.js" */

/** @typedef {{signal?: AbortSignal, onTurn?: (turn: Turn) => void}} Listening */

/** The memory of the device in GB. Only Chromium tells it. */
export function deviceMemory() {
  return navigator.deviceMemory ?? (matchMedia("(pointer: coarse)").matches ? 3 : 8);
}

/** A browser ends a page that takes too much without any warning, so the collection has a limit. */
export function mostBytes() {
  return Math.min(deviceMemory() / 5, 1.6) * 1e9;
}

/** The network's file, in base64. It ends the page, which is in use before the browser has read that far. */
async function packedNetwork() {
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  return Array.from(document.querySelectorAll("script.network"), (piece) => piece.textContent).join("");
}

/** @type {string | undefined} */
let scriptAddress;

export class Link {
  #worker;
  #lastId = 0;
  /** @type {Map<number, Listening & {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #calls = new Map();
  /** @type {Promise<void> | undefined} */
  #networkSent;
  #closing = new AbortController();

  constructor() {
    const script = document.querySelector("#worker")?.textContent ?? "";
    scriptAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = new Worker(scriptAddress);
    this.#worker.postMessage({ mostBytes: mostBytes() });
    this.#worker.addEventListener("message", ({ data: { id, turn, result, failure } }) => {
      const call = this.#calls.get(id);
      if (turn) return call?.onTurn?.(turn);
      this.#calls.delete(id);
      if (failure) call?.reject(new Error(failure));
      else call?.resolve(result);
    });
  }

  /**
   * Calls one of the functions of worker.js. After an abort, the turns that are under way still come.
   * @param {string} name
   * @param {unknown[]} args
   * @param {Listening} listening
   * @returns {Promise<any>}
   */
  async call(name, args, { signal, onTurn } = {}) {
    this.#closing.signal.throwIfAborted();
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const stop = () => this.#worker.postMessage({ id, stop: true });
    signal?.addEventListener("abort", stop);
    this.#worker.postMessage({ id, name, args });
    const result = await new Promise((resolve, reject) => this.#calls.set(id, { onTurn, resolve, reject }));
    signal?.removeEventListener("abort", stop);
    signal?.throwIfAborted();
    return result;
  }

  /** The engine cannot wait in the middle of a job, so this comes before the first that may need the network. */
  sendNetwork() {
    return (this.#networkSent ??= packedNetwork().then((base64) => this.call("setNetwork", [base64])));
  }

  /** Only this gives a worker's memory back. */
  close() {
    this.#closing.abort();
    this.#worker.terminate();
    for (const call of this.#calls.values()) call.reject(this.#closing.signal.reason);
    this.#calls.clear();
  }
}
