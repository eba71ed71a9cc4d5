// The workers that have the network, and no collection. Each takes one task at a time, the most urgent first.
import { valuesOf } from "./jobs.js";
import { Link, deviceMemory } from "./link.js";

/** @import { Source } from "./jobs.js" */

/**
 * The task with the lowest `rank` comes first. That may change while it waits.
 * @typedef {{rank: () => number, signal?: AbortSignal}} Urgency
 */

/** The rank of what the user is waiting for. Reviews have 0 and more. */
export const AT_ONCE = () => -1;

/** A worker takes about 100 MB. */
const WORKERS_PER_GIGABYTE = 1;
const MOST_WORKERS = 8;

export class Pool {
  size = Math.max(
    Math.floor(Math.min(navigator.hardwareConcurrency, WORKERS_PER_GIGABYTE * deviceMemory(), MOST_WORKERS)),
    1,
  );

  /** @type {Link[]} */
  #idle = [];
  #started = 0;
  /** @type {(Urgency & {start: (link: Link) => void})[]} */
  #waiting = [];

  /**
   * Gives the one value that a job writes, if it writes any.
   * @param {string[]} words
   * @param {Source} source
   * @param {Urgency} urgency
   */
  async ask(words, source, urgency) {
    const [value] = await this.run((link) => valuesOf(link, words, source, { signal: urgency.signal }), urgency);
    return value;
  }

  /**
   * @template Result
   * @param {(link: Link) => Promise<Result>} task
   * @param {Urgency} urgency
   * @returns {Promise<Result>}
   */
  async run(task, urgency) {
    /** @type {Link} */
    const link = await new Promise((start) => {
      this.#waiting.push({ ...urgency, start });
      this.#handOut();
    });
    try {
      urgency.signal?.throwIfAborted();
      await link.sendNetwork();
      return await task(link);
    } finally {
      this.#idle.push(link);
      this.#handOut();
    }
  }

  /** A worker is started only when there is work for it. A task that has been given up comes first, to end at once. */
  #handOut() {
    while (this.#waiting.length > 0 && (this.#idle.length > 0 || this.#started < this.size)) {
      if (this.#idle.length === 0) this.#started++;
      const ranks = this.#waiting.map(({ rank, signal }) => (signal?.aborted ? -Infinity : rank()));
      const [first] = this.#waiting.splice(ranks.indexOf(Math.min(...ranks)), 1);
      first.start(this.#idle.pop() ?? new Link());
    }
  }
}
