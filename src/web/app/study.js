// The game that is open: its review, its count, who owns what in it, and the engine's opinion of the user's own moves.
import { pointsIn, recordedLineOf } from "../viewer/game.js";
import { Derived, Model } from "../viewer/model.js";
import { groupsOf } from "../viewer/score.js";
import { download, stemOf } from "../viewer/sharing.js";
import { titleOf } from "../viewer/wording.js";
import { AT_ONCE } from "./engine/pool.js";
import { t } from "./messages.js";
import { OWN_MOVE, noteNameOf, ownMoves, wordOf } from "./own_moves.js";
import { positionAt, sgfOf, turnAt } from "./position.js";
import { Query } from "./query.js";
import { SolvingView } from "./solving.js";

/** @import { Place } from "../viewer/address.js" */
/** @import { Evaluation, Frame, Game, Score } from "../viewer/game.js" */
/** @import { Advice } from "../viewer/review.js" */
/** @import { Fight, Opinion, Source, Summary } from "./engine/jobs.js" */
/** @import { Move } from "./own_moves.js" */
/** @import { Answer } from "./query.js" */

/** The missed chances come after the open game's review, and before any other's. */
const RANK_OF_FIGHTS = () => 0.5;

export class Study extends SolvingView {
  options = new Model({ showsOwners: false });

  #advice = new Derived();
  #findings = new Query();
  #fights = new Query();
  #estimate = new Query();
  #corrected = new Query();
  #owners = new Query();
  #opinion = new Query();

  /** The game's place in the list; or -1, until one is opened. */
  get number() {
    return this.game.source?.games?.[0] ?? -1;
  }

  get notes() {
    return this.app.library.notesOf(this.number);
  }

  /** Whether the network can judge the whole board. A problem or a lone position is seldom one. */
  get isWholeGame() {
    return !this.game.problem && !this.game.sum;
  }

  /**
   * What the engine makes of the game's figures. Only a review of ours gives `evaluations`.
   * @returns {{game: Game, summary: Summary, evaluations?: Evaluation[]} | undefined}
   */
  get findings() {
    const [{ engine, library, reviews }, { game, number }] = [this.app, this];
    const review = this.notes.get("review");
    const { latest } = this.#findings.from([game, review], async () => {
      const [summary] = await reviews.sumUp([number]);
      const [evaluations] = review ? await engine.values(["evaluations"], library.sourceOf([number])) : [];
      return { game, summary, evaluations };
    });
    return latest?.game === game ? latest : undefined;
  }

  /** @returns {Advice} */
  get advice() {
    const [{ reviews }, { game, number, notes, findings }] = [this.app, this];
    const provisional = findings?.summary.mistakes ? undefined : reviews.state.progress.get(number)?.evaluations;
    const estimate = this.#count(this.#estimate);
    const score = notes.has("dead") ? this.#count(this.#corrected, notes.get("dead")) : estimate;
    const fights = this.#fightsOnceReviewed();
    return this.#advice.from([game, findings, provisional, notes, score, fights], () => ({
      evaluations: findings?.evaluations ?? provisional ?? game.evaluations,
      score,
      missed: fights?.filter(({ wasMissed }) => wasMissed),
      kinds: new Map(
        findings?.summary.mistakes?.map((mistake) => [mistake.move, reviews.kindOf(number, mistake) ?? ""]),
      ),
      decidingMove: findings?.summary.decidingMove,
    }));
  }

  /**
   * Whose each point will be. The last position's stand in until the engine has answered.
   * @returns {number[] | undefined}
   */
  get owners() {
    const [{ game }, { frame }] = [this, this.state];
    if (!this.options.state.showsOwners || !this.isWholeGame) return undefined;
    const { latest } = this.#owners.from([frame], async (signal) => ({
      game,
      shares: await this.#askAbout(frame, "owners", signal),
    }));
    return latest?.game === game ? latest.shares : undefined;
  }

  /** @returns {Answer<Opinion> | undefined} of the move that is shown, if it is the user's own */
  get opinion() {
    const { frame } = this.state;
    if (!this.isWholeGame || !this.game.lines[frame.line].isOwn) return undefined;
    return this.#opinion.from([frame], (signal) => this.#askAbout(frame, "opinion", signal));
  }

  get betterInstead() {
    const opinion = this.opinion?.value;
    return opinion?.isMistake ? opinion.best : super.betterInstead;
  }

  /** The position, for a figure or a link. The user's own moves are a record by themselves, from where they start. */
  get subject() {
    const [{ game, place }, { frame, variation }] = [this, this.state];
    const { start, moves } = ownMoves(game, frame);
    if (moves.length === 0) return { ...place, source: game.source, variation: recordedLineOf(game, variation) };
    const name = t("afterMove", { what: titleOf(game.entry), move: start.move });
    /** @type {Source} */
    const source = { text: sgfOf(positionAt(game, start), moves, name, game.terms) };
    return { source, variation: 0, move: moves.length, step: 0 };
  }

  /**
   * @param {Game} game
   * @param {Place} place
   * @param {(isOtherLine: boolean) => void} [moved]
   */
  open(game, place, moved) {
    super.open(game, place, moved);
    this.app.reviews.open(this.number);
  }

  /** @param {string} point in a count, its group is turned dead or alive */
  pick(point) {
    const estimate = this.#count(this.#estimate);
    if (!estimate || this.owners || !this.markedScore || !this.chainOn(point)) return super.pick(point);
    // The groups are always the estimate's, so that a second click undoes the first.
    const dead = pointsIn(this.notes.get("dead") ?? estimate.dead);
    const groups = groupsOf(estimate).map((group) => ({
      ...group,
      staysDead: dead.includes(group.stones[0]) !== group.stones.includes(point),
    }));
    if (groups.every(({ isDead, staysDead }) => isDead === staysDead)) return this.resetCount();
    this.app.library.note(
      this.number,
      "dead",
      groups.flatMap(({ stones, staysDead }) => (staysDead ? stones : [])).join(""),
    );
  }

  resetCount() {
    this.app.library.note(this.number, "dead");
  }

  /**
   * A move that the record does not have is kept, unless it is a try at a problem.
   * @param {Frame} frame
   * @param {Move} move
   */
  async playFrom(frame, move) {
    const next = await super.playFrom(frame, move);
    const name = next && this.game.lines[next.line].isOwn && !this.state.solver && noteNameOf(this.game, next);
    if (name && !this.notes.has(name)) this.app.library.note(this.number, name, Date.now());
    return next;
  }

  /** Saves the user's line up to the move that is shown. */
  async saveOwnLine() {
    download(
      await this.app.engine.file(["convert", "--to=sgf"], this.subject.source),
      `${stemOf(this.game.entry)}-own-moves.sgf`,
    );
  }

  /** Deletes the user's move that is shown, and all that follow it. */
  async deleteOwnMove() {
    const [{ library, viewer }, { game, number }, { frame }] = [this.app, this, this.state];
    const name = noteNameOf(game, frame);
    const { start, step } = ownMoves(game, frame);
    for (const other of this.notes.keys()) {
      if (other.startsWith(OWN_MOVE) && `${other},`.startsWith(`${name},`)) library.note(number, other);
    }
    library.dropLastRead();
    await viewer.visit({ game: number, variation: start.line, move: start.move, step });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionOf(event) {
    return event.key.toLowerCase() === "o" ? () => this.toggleOwners() : super.actionOf(event);
  }

  toggleOwners() {
    this.options.set({ showsOwners: !this.options.state.showsOwners });
  }

  /** @param {string} marks */
  chooseMarks(marks) {
    super.chooseMarks(marks);
    this.options.set({ showsOwners: false });
  }

  /**
   * @param {Query} query
   * @param {string} [dead] the user's own choice
   * @returns {Score | undefined}
   */
  #count(query, dead) {
    const [{ library, pool }, { game, number }] = [this.app, this];
    const { latest } = query.from([game, dead], async (signal) => {
      if (!this.isWholeGame) return undefined;
      const source = { ...(await library.textOf(number)), dead: new Map(dead === undefined ? [] : [[0, dead]]) };
      return { game, score: await pool.ask(["count"], source, { rank: AT_ONCE, signal }) };
    });
    return latest?.game === game ? latest.score : undefined;
  }

  /** @returns {Fight[] | undefined} */
  #fightsOnceReviewed() {
    const summary = this.findings?.summary;
    const isDue = Boolean(summary?.isGame && summary.mistakes);
    return this.#fights.from([this.game, isDue], async () =>
      isDue ? this.app.reviews.fightsOf(this.number, RANK_OF_FIGHTS) : [],
    ).value;
  }

  /**
   * Runs a job on a position. The engine replays the record up to it, so that the network sees the last moves and the
   * prisoners. A position that no move has made is given as it stands.
   * @param {Frame} frame
   * @param {string} job
   * @param {AbortSignal} signal
   */
  async #askAbout(frame, job, signal) {
    const { game, number } = this;
    const { start, moves, step } = ownMoves(game, frame);
    const rest = { moves: moves.map(wordOf), toMove: turnAt(game, frame) };
    const { text } =
      step === 0 ? await this.app.library.textOf(number) : { text: sgfOf(positionAt(game, start), [], "", game.terms) };
    const place = step === 0 ? [`--variation=${start.line}`, `--move=${start.move}`] : ["--move=0"];
    return this.app.pool.ask([job, ...place], { text, ...rest }, { rank: AT_ONCE, signal });
  }
}
