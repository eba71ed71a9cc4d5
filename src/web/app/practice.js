// Practice: one problem after another, from the chosen games. What was got wrong comes back.
import { movesOf, wholeOf } from "../viewer/game.js";
import { Derived, Model } from "../viewer/model.js";
import { AT_ONCE } from "./engine/pool.js";
import { isAbort } from "./engine/jobs.js";
import { newId } from "./kept/store.js";
import { SolvingView } from "./solving.js";

/** @import { App } from "./app.js" */
/** @import { Fight, Mistake, Summary } from "./engine/jobs.js" */
/** @import { Notes } from "./kept/store.js" */

/**
 * A record that is a problem, a fight in a game, or a mistake, which may yet turn out to make no problem. `key` names
 * it within its game. `due` is when it comes again: nothing if it is new, and Infinity once it is learnt.
 * @typedef {{game: number, key: string, due?: number, fight?: Fight, mistake?: Mistake}} Exercise
 * @typedef {{at: number, isRight: boolean}} Attempt
 */

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];
/** The pauses before a problem comes back: after a wrong answer, and after each right one since. */
const PAUSES_MS = [5 * MINUTE_MS, DAY_MS, 4 * DAY_MS];
/** The engine takes no longer record for a problem, so it need not be asked about those. */
const MOST_MOVES_OF_PROBLEM = 60;
/** The next problem is made ready after the user's own questions, and before any review. */
const RANK_OF_NEXT = () => -0.5;

/**
 * A problem that is solved at the first try is learnt.
 * @param {Notes} notes
 * @param {string} key
 */
function dueOf(notes, key) {
  /** @type {Attempt[]} */
  const attempts = [...notes].filter(([name]) => name.startsWith(`attempt/${key}/`)).map(([, attempt]) => attempt);
  if (attempts.length === 0) return undefined;
  const latestFirst = attempts.sort((one, other) => other.at - one.at);
  return latestFirst[0].at + (PAUSES_MS[latestFirst.findIndex(({ isRight }) => !isRight)] ?? Infinity);
}

/** @param {Exercise} exercise */
const nameOf = ({ game, key }) => `${game} ${key}`;

/**
 * `kind` is "mistakes", "problems", or nothing for both. `isAnswered` says that the attempt at `exercise` is recorded.
 * `passed` names the new ones that the user has skipped. While it `isLooking`, `looksIn` is the game that it searches.
 * @typedef {{kind: string, onlyGame?: number, onlyMissed: boolean, exercise?: Exercise, isAnswered: boolean,
 *   passed: string[], isLooking: boolean, looksIn?: number}} State
 * @extends {Model<State>}
 */
export class Practice extends Model {
  view;

  #games = new Derived();
  #summaries = new Derived();
  #exercises = new Derived();
  #start = new Derived();
  #looking = new AbortController();
  #app;

  /** @param {App} app */
  constructor(app) {
    super({ kind: "", onlyMissed: false, isAnswered: false, passed: [], isLooking: false });
    this.#app = app;
    this.view = new SolvingView(app);
    this.view.onFinish = ({ isRight }) => this.#record(isRight);
  }

  /** The games to look at. A problem is no player's game, so with a player chosen any short record may be one. */
  get games() {
    const [{ chosen, player, list }, { onlyGame }] = [this.#app.selection, this.state];
    return this.#games.from([chosen, player, onlyGame], () => {
      if (onlyGame !== undefined) return [onlyGame];
      const short = player ? list.matching.filter((game) => movesOf(list.entries[game]) <= MOST_MOVES_OF_PROBLEM) : [];
      return [...new Set([...chosen, ...short])];
    });
  }

  /** Of the chosen games, and of the problems. */
  get summaries() {
    const { summaries } = this.#app.reviews.summariesOf(this.games);
    return this.#summaries.from([summaries], () => this.#wantedOf(summaries ?? []));
  }

  /** Those that are known, in the order in which they are set: the records, the mistakes by size, and the fights. */
  get exercises() {
    const [{ selection, store }, { summaries }] = [this.#app, this];
    const { attempt, fights, problem } = store.state.changes;
    const { kind, onlyMissed } = this.state;
    return this.#exercises.from([summaries, selection.player, attempt, fights, problem, kind, onlyMissed], () =>
      this.#listFrom(summaries),
    );
  }

  /** Sets a first problem, whenever what is to be practised has changed. The screen calls it as it is drawn. */
  follow() {
    const { kind, onlyMissed } = this.state;
    this.#start.from([this.games, this.#app.selection.player, kind, onlyMissed], () => {
      queueMicrotask(() => {
        this.set({ exercise: undefined, passed: [] });
        this.next();
      });
    });
  }

  /** If there was no problem left, it looks again. */
  resume() {
    if (!this.state.exercise && !this.state.isLooking) this.next();
  }

  /** Gives the search for a problem up. */
  stop() {
    this.#looking.abort();
    this.set({ isLooking: false });
  }

  /** @param {boolean} isEarly sets what is to come back without waiting for its time */
  next(isEarly = false) {
    const { exercise, isAnswered, passed } = this.state;
    this.#looking.abort();
    const { signal } = (this.#looking = new AbortController());
    this.set({ exercise: undefined, isLooking: true, looksIn: undefined });
    if (exercise && !isAnswered) this.set({ passed: [...passed, nameOf(exercise)] });
    if (isEarly) this.set({ passed: [] });
    this.#app.attempt(async () => {
      try {
        const found = await this.#find(isEarly ? Infinity : Date.now(), AT_ONCE, signal);
        const game = found && (await this.#app.engine.game(found.source));
        signal.throwIfAborted();
        if (game) {
          // A position with few stones does not look like a problem.
          game.problem ??= wholeOf(game);
          this.view.open(game, {});
          this.view.set({ marks: "none" });
        }
        this.set({ exercise: found?.exercise, isAnswered: false });
      } finally {
        if (!signal.aborted) this.set({ isLooking: false });
      }
      if (this.state.exercise)
        this.#find(Date.now(), RANK_OF_NEXT, signal).catch((error) => isAbort(error) || reportError(error));
    });
  }

  /** Counts as a wrong answer. */
  reveal() {
    this.#record(false);
    this.view.tryAgain();
    this.view.set({ solver: "", better: this.view.rows[1].point });
  }

  /** @param {boolean} isRight only the first try counts */
  #record(isRight) {
    const { exercise, isAnswered } = this.state;
    if (!exercise || isAnswered) return;
    this.#app.library.note(exercise.game, `attempt/${exercise.key}/${newId()}`, { at: Date.now(), isRight });
    this.set({ isAnswered: true });
  }

  /** @param {Summary[]} summaries */
  #wantedOf(summaries) {
    const chosen = new Set([this.state.onlyGame, ...this.#app.selection.chosen]);
    return summaries.filter(({ game, isProblem }) => isProblem || chosen.has(game));
  }

  /**
   * @param {Summary[]} summaries
   * @returns {Exercise[]}
   */
  #listFrom(summaries) {
    const [{ library, reviews, selection }, { kind, onlyMissed }] = [this.#app, this.state];
    const records = summaries.filter(({ isProblem }) => isProblem).map(({ game }) => ({ game, key: "record" }));
    const mistakes = summaries.flatMap(({ game, mistakes: all = [] }) =>
      all
        .filter(
          (mistake) => selection.sidesOf(game).includes(mistake.color) && reviews.knownProblemOf(game, mistake) !== "",
        )
        .map((mistake) => ({ game, key: `mistake-${mistake.move}`, mistake })),
    );
    const fights = summaries.flatMap(({ game }) =>
      /** @type {Fight[]} */ (library.notesOf(game).get("fights") ?? [])
        .filter(({ wasMissed }) => wasMissed || !onlyMissed)
        .map((fight) => ({ game, key: `fight-${fight.move}-${fight.point}`, fight })),
    );
    mistakes.sort((one, other) => other.mistake.lost - one.mistake.lost);
    const wanted = { mistakes: [mistakes], problems: [records, fights] }[kind] ?? [records, mistakes, fights];
    return wanted.flat().map((one) => ({ ...one, due: dueOf(library.notesOf(one.game), one.key) }));
  }

  /**
   * Finds what has come back by `now`, or else something new. It searches the games as far as it must.
   * @param {number} now
   * @param {() => number} rank
   * @param {AbortSignal} signal
   */
  async #find(now, rank, signal) {
    const { library, reviews } = this.#app;
    const summaries = this.#wantedOf(await reviews.sumUp(this.games, { signal }));
    const unsearched = summaries.filter(({ game, isGame }) => isGame && !library.notesOf(game).has("fights"));
    for (; ; signal.throwIfAborted()) {
      const { exercise: shown, passed, kind } = this.state;
      const open = this.#listFrom(summaries).filter(
        (one) => ![...passed, shown && nameOf(shown)].includes(nameOf(one)),
      );
      const back = open
        .filter(({ due = Infinity }) => due < now)
        .sort((one, other) => Number(one.due) - Number(other.due));
      const exercise = back[0] ?? open.find(({ due }) => due === undefined);
      if (exercise) {
        const { game, fight, mistake } = exercise;
        const text = mistake ? await reviews.problemOf(game, mistake, rank) : fight?.sgf;
        if (text !== "") return { exercise, source: text ? { text } : { games: [game] } };
        continue;
      }
      const game = kind === "mistakes" ? undefined : unsearched.shift()?.game;
      if (game === undefined) return undefined;
      this.set({ looksIn: game });
      await reviews.fightsOf(game, rank);
    }
  }
}
