// What Search and Board share: a position to put stones on, its tools, and the way back.
import { chainsAt } from "../viewer/chains.js";
import { Model } from "../viewer/model.js";
import { gameAfter } from "./own_moves.js";
import { otherColor, positionAt, sgfOf } from "./position.js";

/** @import { Chain } from "../viewer/chains.js" */
/** @import { Game } from "../viewer/game.js" */
/** @import { App } from "./app.js" */
/** @import { Position } from "./position.js" */

/**
 * `game` and `chains` are what the engine makes of the position. `tool` is "play", or the sign that a click puts on a
 * point; a screen may have more. `changes` counts those that are still with the engine.
 * @typedef {{position: Position, earlier: Position[], game?: Game, chains: Chain[], coords: string, tool: string,
 *   hovered: string, changes: number}} State
 * @extends {Model<State>}
 */
export class Workbench extends Model {
  /** Each change waits for the one before. */
  #queue = Promise.resolve();
  #app;

  /**
   * @param {App} app
   * @param {Position} position
   * @param {string} tool
   */
  constructor(app, position, tool) {
    super({ position, earlier: [], chains: [], coords: "go", tool, hovered: "", changes: 0 });
    this.#app = app;
  }

  /** Asks the engine for the first position. The screen calls it as it is drawn. */
  follow() {
    if (!this.state.game && this.state.changes === 0) this.#inTurn(async () => ({}));
  }

  /** @param {(now: Position) => Position | Promise<Position>} make */
  change(make) {
    this.#inTurn(async () => {
      const { position, earlier } = this.state;
      const next = await make(position);
      return next === position ? {} : { position: next, earlier: [...earlier, position] };
    });
  }

  undo() {
    this.#inTurn(async () => {
      const { position, earlier } = this.state;
      return { position: earlier.at(-1) ?? position, earlier: earlier.slice(0, -1) };
    });
  }

  clear() {
    this.change((now) => ({ ...now, signs: new Map(), turn: "B", last: "" }));
  }

  /** @param {string} coords */
  chooseCoords(coords) {
    this.#inTurn(async () => ({ coords }));
  }

  /**
   * The position after a tool has been used on a point. Only a move captures. A sign that is there already goes.
   * @param {Position} now
   * @param {string} point
   * @param {string} tool
   * @param {string} color of a move
   * @returns {Promise<Position>}
   */
  async edited(now, point, tool, color = now.turn) {
    const signs = new Map(now.signs);
    if (tool !== "play") {
      if (tool === "." || signs.get(point) === tool) signs.delete(point);
      else signs.set(point, tool);
      return { ...now, signs, turn: { X: "W", O: "B" }[tool] ?? now.turn, last: "" };
    }
    const game = await gameAfter(this.#app.engine, now, [{ color, point }]);
    if (!game) return now;
    const open = [...signs].filter(([, sign]) => !"XO".includes(sign));
    return {
      ...now,
      signs: new Map([...open, ...positionAt(game, game.ends[0]).signs]),
      turn: otherColor(color),
      last: point,
    };
  }

  /** @param {() => Promise<Partial<State>>} step */
  #inTurn(step) {
    this.set({ changes: this.state.changes + 1 });
    const apply = async () => {
      const changes = await step();
      const { position, coords } = { ...this.state, ...changes };
      const game = await this.#app.engine.game({ text: sgfOf(position) }, [`--coords=${coords}`]);
      this.set({ ...changes, game, chains: chainsAt(game.frames, 0), hovered: "" });
    };
    this.#queue = this.#queue
      .then(() => this.#app.attempt(apply))
      .then(() => this.set({ changes: this.state.changes - 1 }));
  }
}
