// A game view in which the user can play any move. In a problem, the engine rules on each, and replies.
import { REPLY_MS, GameView } from "../viewer/game_view.js";
import { Model } from "../viewer/model.js";
import { notify } from "../viewer/notice.js";
import { AT_ONCE } from "./engine/pool.js";
import { t } from "./messages.js";
import { frameAfter, wordOf } from "./own_moves.js";
import { otherColor, turnAt } from "./position.js";

/** @import { Frame } from "../viewer/game.js" */
/** @import { App } from "./app.js" */
/** @import { AppGame } from "./engine/engine.js" */
/** @import { Ruling } from "./engine/jobs.js" */
/** @import { Move } from "./own_moves.js" */

export class SolvingView extends GameView {
  /**
   * The rulings on the solver's moves, and the move that waits for its ruling or its reply.
   * @type {Model<{rulings: Map<Frame, Ruling>, waiting?: Frame}>}
   */
  tries = new Model({ rulings: new Map() });
  /** @type {(ruling: Ruling) => void} */
  onFinish = () => {};

  /** @param {App} app */
  constructor(app) {
    super();
    this.app = app;
  }

  get game() {
    return /** @type {AppGame} */ (this.state.game);
  }

  get isWaiting() {
    return this.tries.state.waiting === this.state.frame;
  }

  /** The solver's last move up to here, if it has had its ruling. */
  get lastTry() {
    const { frame, solver } = this.state;
    const move = this.path.slice(0, frame.depth + 1).findLast(({ color }) => solver && color === solver);
    const ruling = move && this.tries.state.rulings.get(move);
    return move && ruling && { move, ruling };
  }

  get isQuestion() {
    const { game, frame, solver } = this.state;
    return solver !== "" && turnAt(game, frame) === solver && !this.lastTry?.ruling.isFinished;
  }

  /** @param {string} point */
  play(point) {
    const { game, frame, solver } = this.state;
    if (this.isWaiting) return;
    if (this.lastTry?.ruling.isFinished) return notify(t("problemIsOver"));
    this.app.attempt(async () => {
      const next = await this.playFrom(frame, { color: turnAt(game, frame), point });
      if (next && next.color === solver) await this.#answer(next);
    });
  }

  /**
   * @param {Frame} frame
   * @param {string} point
   */
  playInstead({ parent, color }, point) {
    if (parent) this.app.attempt(() => this.playFrom(parent, { color, point }));
  }

  tryAgain() {
    this.goToMove(0, 0);
  }

  /**
   * Gives the new position; or nothing, if the move is illegal or the user has gone elsewhere meanwhile.
   * @param {Frame} frame
   * @param {Move} move
   */
  async playFrom(frame, move) {
    const shown = this.state.frame;
    const next = await frameAfter(this.app.engine, this.game, frame, move);
    if (!next || this.state.frame !== shown) return undefined;
    this.go(next);
    return next;
  }

  /** @param {Frame} frame the solver's move */
  async #answer(frame) {
    const { source } = this.game;
    const moves = this.path
      .slice(0, frame.depth + 1)
      .filter(({ color }) => color)
      .map(wordOf);
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MS));
    this.tries.set({ waiting: frame });
    try {
      const { text } = source.games ? await this.app.library.textOf(source.games[0]) : source;
      /** @type {Ruling} */
      const ruling = await this.app.pool.ask(["rule"], { text, moves }, { rank: AT_ONCE });
      if (this.state.frame !== frame) return;
      this.tries.set({ rulings: new Map(this.tries.state.rulings).set(frame, ruling) });
      if (ruling.isFinished) this.onFinish(ruling);
      await pause;
      if (ruling.reply !== undefined && this.state.frame === frame)
        await this.playFrom(frame, { color: otherColor(frame.color), point: ruling.reply });
    } finally {
      if (this.tries.state.waiting === frame) this.tries.set({ waiting: undefined });
    }
  }
}
