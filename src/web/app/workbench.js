// What Search and Board share: a board to put stones on, its tools, and the way back.
import { Board } from "../viewer/board.js";
import { Switch, byId, dim, onClick } from "../viewer/dom.js";
import { onLanguageChange } from "../viewer/language.js";
import { Stopped } from "./engine.js";
import { gameAfter, otherColor, positionAt } from "./position.js";

/** @import { BoardActions } from "../viewer/board_input.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Position } from "./position.js" */

export class Workbench {
  board;
  /** "play", or the sign that a click puts on a point. A screen may have more. */
  tool;
  position;

  /** @type {Position[]} */
  #earlier = [];
  /** Each change waits for the one before, which may be with the engine. */
  #changes = Promise.resolve();
  #changesLeft = 0;
  #isSearching = false;
  #id;
  #engine;
  #draw;

  /**
   * @param {string} id of the screen, with which the ids of its parts start
   * @param {Engine} engine
   * @param {Position} position
   * @param {BoardActions} actions
   * @param {() => Promise<void>} draw shows the position
   */
  constructor(id, engine, position, actions, draw) {
    this.#id = id;
    this.#engine = engine;
    this.position = position;
    this.#draw = draw;
    this.board = new Board(`${id}-board`, actions);
    this.tool = new Switch(`${id}-tool`, () => this.redraw());
    onClick(`${id}-back`, () => this.#inTurn(() => void (this.position = this.#earlier.pop() ?? this.position)));
    onClick(`${id}-clear`, () => this.change((now) => ({ ...now, signs: new Map(), turn: "B", last: "" })));
    onLanguageChange(() => byId(id, HTMLElement).hidden || this.redraw());
  }

  redraw() {
    this.#inTurn(() => {});
  }

  /**
   * The screen is marked as busy while a search runs or a change has yet to be drawn.
   * @param {boolean} isSearching
   */
  showBusy(isSearching = this.#isSearching) {
    this.#isSearching = isSearching;
    byId(this.#id, Element).ariaBusy = `${isSearching || this.#changesLeft > 0}`;
  }

  /** @param {(now: Position) => Position | Promise<Position>} make */
  change(make) {
    this.#inTurn(async () => {
      const next = await make(this.position);
      if (next !== this.position) this.#earlier.push(this.position);
      this.position = next;
    });
  }

  /**
   * The position after the tool has been used on a point. Only a move captures. A sign that is there already goes.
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
    const game = await gameAfter(this.#engine, now, [{ color, point }]);
    if (!game) return now;
    const open = [...signs].filter(([, sign]) => !"XO".includes(sign));
    return {
      ...now,
      signs: new Map([...open, ...positionAt(game, game.ends[0]).signs]),
      turn: otherColor(color),
      last: point,
    };
  }

  /** @param {() => void | Promise<void>} step */
  #inTurn(step) {
    ++this.#changesLeft;
    this.showBusy();
    // Removing the games stops every job of the engine's. The board is drawn again when it is next shown.
    this.#changes = this.#changes
      .then(step)
      .then(this.#draw)
      .catch((error) => void (error instanceof Stopped || reportError(error)));
    this.#changes.then(() => {
      --this.#changesLeft;
      this.showBusy();
      dim({ [`${this.#id}-back`]: this.#earlier.length === 0 });
    });
  }
}
