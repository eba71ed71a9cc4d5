// Carries out one game's review: the worker with the collection asks the questions, and the pool answers them.

/** @import { Link } from "./link.js" */
/** @import { Pool, Urgency } from "./pool.js" */

/** With a batch waiting for each worker, none stands idle while its answer goes to and fro. */
const BATCHES_PER_WORKER = 2;
const PROGRESS_MS = 400;
/** About how much of the work is done before each round: two of glances, and then those of searches. */
const PART_BEFORE_ROUND = [0, 0.1, 0.17, 0.42, 0.58, 0.76, 0.94, 0.98, 1];

/** @param {number} rounds with a fraction */
function partAfter(rounds) {
  const [before = 1, after = 1] = PART_BEFORE_ROUND.slice(Math.floor(rounds));
  return before + (after - before) * (rounds % 1);
}

/**
 * Gives the review, as JSON with a row for each position. Meanwhile `onProgress` gets the figures so far, and which
 * rows are searched through.
 * @param {Link} link
 * @param {Pool} pool
 * @param {number} game its place in the collection
 * @param {Urgency} urgency
 * @param {(soFar: {figures: string, searched: Uint8Array}, part: number) => Promise<void>} onProgress
 * @returns {Promise<string>}
 */
export async function reviewGame(link, pool, game, urgency, onProgress) {
  const id = await link.call("beginReview", [game]);
  /** @type {Set<Promise<unknown>>} */
  const asked = new Set();
  /** @type {Uint8Array[]} */
  const answers = [];
  /** @param {Uint8Array} batch */
  const ask = (batch) => {
    const answering = pool
      .run((worker) => worker.call("evaluate", [batch]), urgency)
      .then((answer) => {
        answers.push(answer);
        asked.delete(answering);
      });
    answering.catch(() => {}); // one that fails stays among the asked, and ends the loop below
    asked.add(answering);
  };
  try {
    let told = 0;
    do {
      if (answers.length === 0 && asked.size > 0) await Promise.race(asked);
      const step = {
        answers: answers.splice(0),
        most: BATCHES_PER_WORKER * pool.size - asked.size,
        workers: pool.size,
        wantsFigures: performance.now() - told > PROGRESS_MS,
      };
      const { batches, roundsDone, soFar } = await link.call("stepReview", [id, step], { signal: urgency.signal });
      batches.forEach(ask);
      if (!soFar) continue;
      told = performance.now();
      await onProgress(soFar, partAfter(roundsDone));
    } while (asked.size + answers.length > 0);
  } catch (error) {
    await link.call("endReview", [id]);
    throw error;
  }
  return link.call("endReview", [id]);
}
