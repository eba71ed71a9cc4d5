// The reviews of the games, and what follows from them. They are made in the background, and kept as notes.
import { Model } from "../viewer/model.js";
import { isAbort } from "./engine/jobs.js";
import { reviewGame } from "./engine/shared_review.js";
import { Query } from "./query.js";

/** @import { Evaluation } from "../viewer/game.js" */
/** @import { App } from "./app.js" */
/** @import { Fight, Mistake, Settings, Summary } from "./engine/jobs.js" */
/** @import { Urgency } from "./engine/pool.js" */

/**
 * A review under way. Its `evaluations` are those so far, and have only the mistakes that are certain.
 * @typedef {{part: number, evaluations: Evaluation[]}} Progress
 *
 * The games that the user has asked to have reviewed, and those of them that are `left`.
 * @typedef {{games: number[], left: number[], start: number}} Batch
 */

/** The review of a game that the user has left goes on, until so many others have been opened. */
const MOST_OPENED = 3;
/** The second game fills the gaps between the rounds of the first. */
const GAMES_OF_BATCH_AT_ONCE = 2;

/** A record's own review and ours may name different moves, so the name has the better move too. */
const noteName = (/** @type {string} */ kind, /** @type {Mistake} */ { move, best }) => `${kind}/${move}/${best}`;

/**
 * `opened` has the latest first.
 * @typedef {{opened: number[], batch?: Batch, progress: Map<number, Progress>, failures: Map<number, unknown>}} State
 * @extends {Model<State>}
 */
export class Reviews extends Model {
  /** @type {Map<number, {review: string | undefined, summary: Summary}>} */
  #summaries = new Map();
  #summing = new Query();
  /** @type {Map<number, AbortController>} */
  #running = new Map();
  /** @type {Map<string, Promise<any>>} */
  #making = new Map();
  #closing = new AbortController();
  #app;
  #library;

  /** @param {App} app */
  constructor(app) {
    super({ opened: [], progress: new Map(), failures: new Map() });
    this.#app = app;
    this.#library = app.library;
  }

  /** Gives up all its work. */
  close() {
    this.#closing.abort();
    this.set({ opened: [], batch: undefined });
    this.#reconcile();
  }

  /** @param {number} game comes before all others */
  open(game) {
    if (this.state.opened[0] === game) return;
    this.set({ opened: [game, ...this.state.opened.filter((other) => other !== game)].slice(0, MOST_OPENED) });
    this.#reconcile(game);
  }

  /** @param {number[]} games */
  startBatch(games) {
    this.set({ batch: { games, left: games, start: Date.now() }, failures: new Map() });
    this.#reconcile();
  }

  /** The games that are finished stay so. */
  stopBatch() {
    this.set({ batch: undefined, opened: [] });
    this.#reconcile();
  }

  /**
   * What the engine makes of each game's figures.
   * @param {number[]} games
   * @param {Settings} settings
   */
  async sumUp(games, settings = {}) {
    const reviewOf = (/** @type {number} */ game) => this.#library.notesOf(game).get("review");
    const stale = games.filter(
      (game) => !this.#summaries.has(game) || this.#summaries.get(game)?.review !== reviewOf(game),
    );
    const source = this.#library.sourceOf(stale);
    /** @type {Summary[]} */
    const values = [];
    try {
      if (stale.length > 0)
        await this.#app.engine.values(["sum-up", "--quiet"], source, { ...settings, values, onMessage: () => {} });
    } finally {
      for (const summary of values)
        this.#summaries.set(summary.game, { summary, review: source.reviews?.get(summary.game) });
    }
    return games.flatMap((game) => this.#summaries.get(game)?.summary ?? []);
  }

  /**
   * The same, for a screen. A review that comes in changes the answer, and `latest` stands in meanwhile.
   * @param {number[]} games
   * @returns {{summaries?: Summary[], error?: unknown, isPending: boolean}}
   */
  summariesOf(games) {
    const { engine, store } = this.#app;
    const { latest, error, isPending } = this.#summing.from([games, store.state.changes.review], async (signal) => {
      return {
        games,
        summaries: await engine.withProgress("summingUp", signal, (settings) => this.sumUp(games, settings)),
      };
    });
    return { summaries: latest?.games === games ? latest.summaries : undefined, error, isPending };
  }

  sumUpAgain() {
    this.#summing.forget();
  }

  /**
   * @param {number} game
   * @param {Mistake} mistake
   * @returns {string | undefined} "" if it has none
   */
  kindOf(game, mistake) {
    return this.#library.notesOf(game).get(noteName("kind", mistake));
  }

  /** Whether nothing is left to do for a game. */
  isFinished(/** @type {Summary} */ { game, isGame, mistakes }) {
    return mistakes ? mistakes.every((mistake) => this.kindOf(game, mistake) !== undefined) : !isGame;
  }

  /**
   * @param {number} game
   * @param {Mistake} mistake
   * @returns {string | undefined} its problem as SGF, or "" if it makes none
   */
  knownProblemOf(game, mistake) {
    return this.#library.notesOf(game).get(noteName("problem", mistake));
  }

  /** @type {(game: number, mistake: Mistake, rank: Urgency["rank"]) => Promise<string>} */
  problemOf = (game, mistake, rank) =>
    this.#noted(game, noteName("problem", mistake), ["set-mistake", `--move=${mistake.move}`], { rank });

  /** @type {(game: number, rank: Urgency["rank"]) => Promise<Fight[]>} */
  fightsOf = (game, rank) => this.#noted(game, "fights", ["set-fights"], { rank });

  /**
   * Gives a note. If there is none, a job of the pool makes it.
   * @param {number} game
   * @param {string} name
   * @param {string[]} words
   * @param {Urgency} urgency
   */
  async #noted(game, name, words, { rank, signal = this.#closing.signal }) {
    if (this.#library.notesOf(game).has(name)) return this.#library.notesOf(game).get(name);
    const key = `${game} ${name}`;
    const make = async () => {
      const value = await this.#app.pool.ask(words, await this.#library.textOf(game), { rank, signal });
      this.#library.note(game, name, value);
      return value;
    };
    if (!this.#making.has(key))
      this.#making.set(
        key,
        make().finally(() => this.#making.delete(key)),
      );
    return this.#making.get(key);
  }

  /** The games to work on, the most urgent first. */
  #wanted() {
    return [...this.state.opened, ...(this.state.batch?.left.slice(0, GAMES_OF_BATCH_AT_ONCE) ?? [])];
  }

  /**
   * Gives up the games that are no longer wanted, and starts the next of the batch.
   * @param {number} [opened] is started too
   */
  #reconcile(opened) {
    for (const [game, work] of this.#running) {
      if (this.#wanted().includes(game)) continue;
      work.abort();
      this.#running.delete(game);
      this.#setProgress(game);
    }
    const due = this.state.batch?.left.slice(0, GAMES_OF_BATCH_AT_ONCE) ?? [];
    for (const game of opened === undefined ? due : [opened, ...due]) {
      if (!this.#running.has(game)) this.#start(game);
    }
  }

  /** @param {number} game */
  async #start(game) {
    const work = new AbortController();
    this.#running.set(game, work);
    try {
      await this.#finish(game, { rank: () => this.#wanted().indexOf(game), signal: work.signal });
    } catch (error) {
      if (!isAbort(error)) this.set({ failures: new Map(this.state.failures).set(game, error) });
    }
    if (work.signal.aborted) return;
    this.#running.delete(game);
    this.#setProgress(game);
    const { batch } = this.state;
    const left = batch?.left.filter((other) => other !== game) ?? [];
    this.set({ batch: batch && left.length > 0 ? { ...batch, left } : undefined });
    this.#reconcile();
  }

  /**
   * Reviews a game that has no review, and finds the kinds of its mistakes: the deciding one first, then the largest.
   * @param {number} game
   * @param {Urgency} urgency
   */
  async #finish(game, urgency) {
    const { engine, pool } = this.#app;
    let [summary] = await this.sumUp([game]);
    if (summary.isGame && !summary.mistakes) {
      const review = await reviewGame(engine.link, pool, game, urgency, async ({ figures, searched }, part) => {
        const evaluations = await this.#evaluationsSoFar(game, figures, searched);
        urgency.signal?.throwIfAborted();
        this.#setProgress(game, { part, evaluations });
      });
      urgency.signal?.throwIfAborted();
      this.#library.note(game, "review", review);
      [summary] = await this.sumUp([game]);
    }
    const weightOf = (/** @type {Mistake} */ { move, lost }) =>
      move === summary.decidingMove ? Number.MAX_VALUE : lost;
    const mistakes = [...(summary.mistakes ?? [])].sort((one, other) => weightOf(other) - weightOf(one));
    await Promise.all(
      mistakes.map((one) => this.#noted(game, noteName("kind", one), ["kind", `--move=${one.move}`], urgency)),
    );
  }

  /**
   * A glance often sees a loss that a search does not, so a move is a mistake only once the positions on both sides of it
   * are searched through.
   * @param {number} game
   * @param {string} figures
   * @param {Uint8Array} searched
   * @returns {Promise<Evaluation[]>}
   */
  async #evaluationsSoFar(game, figures, searched) {
    /** @type {(Evaluation | null)[][]} */
    const [rows] = searched.includes(1)
      ? await this.#app.engine.values(["evaluations"], { games: [game], reviews: new Map([[game, figures]]) })
      : [JSON.parse(figures)];
    return rows.map((row, move) =>
      row && searched[move] && searched[move - 1] ? row : [row?.[0] ?? null, row?.[1] ?? null, null, null, null],
    );
  }

  /**
   * @param {number} game
   * @param {Progress} [own]
   */
  #setProgress(game, own) {
    const progress = new Map(this.state.progress);
    if (own) progress.set(game, own);
    else progress.delete(game);
    this.set({ progress });
  }
}
