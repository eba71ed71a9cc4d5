// Search: a shape, what was played next in it, and the games that have it.
import { placeOf, pointAt, regionOf } from "../viewer/game.js";
import { Derived, Model } from "../viewer/model.js";
import { diagramOf, emptyPosition, otherColor } from "./position.js";
import { Query } from "./query.js";
import { Workbench } from "./workbench.js";

/** @import { Place } from "../viewer/address.js" */
/** @import { Region } from "../viewer/game.js" */
/** @import { App } from "./app.js" */
/** @import { Position } from "./position.js" */
/** @import { Answer } from "./query.js" */

/**
 * A row of `sgftally continuations`, with its point on the board.
 * @typedef {{color: string, point: string, hits: number, atOnce: number, wins: number, losses: number}} Continuation
 * @typedef {[game: number, move: number, corners: string]} Hit
 * @typedef {{hits: Hit[], games: Set<number>, moves: Continuation[]}} Found
 */

/**
 * An empty board, whose region is a corner, or all of a small one.
 * @param {number} lines
 */
export function emptyCorner(lines) {
  const side = lines > 13 ? 9 : lines > 9 ? 7 : lines;
  return { ...emptyPosition(lines, lines), region: { left: lines - side, top: 0, right: lines - 1, bottom: side - 1 } };
}

/**
 * A shape without stones has no colours, so both sides' moves on a point are the same move.
 * @param {Continuation[]} moves
 * @param {string} color
 */
function merged(moves, color) {
  /** @type {Map<string, Continuation>} */
  const sums = new Map();
  for (const { point, hits, atOnce, wins, losses } of moves) {
    const sum = sums.get(point) ?? { color, point, hits: 0, atOnce: 0, wins: 0, losses: 0 };
    sums.set(point, {
      ...sum,
      hits: sum.hits + hits,
      atOnce: sum.atOnce + atOnce,
      wins: sum.wins + wins,
      losses: sum.losses + losses,
    });
  }
  return [...sums.values()].sort((one, other) => other.hits - one.hits);
}

/**
 * `whose` is "own", "others" or "both": the next moves that are counted in a player's games. `draft` is a region that is
 * being chosen, and `corner` the first of its two corners.
 * @typedef {{whose: string, anySize: boolean, corner: string, draft?: Region}} State
 * @extends {Model<State>}
 */
export class Search extends Model {
  bench;

  #found = new Query();
  #moves = new Derived();
  #app;

  /** @param {App} app */
  constructor(app) {
    super({ whose: "own", anySize: false, corner: "" });
    this.#app = app;
    this.bench = new Workbench(app, emptyCorner(19), "play");
  }

  /** The options of `find` and `continuations` that give what the screen counts. */
  get options() {
    const [{ position }, { whose, anySize }, { playerOptions }] = [this.bench.state, this.state, this.#app.selection];
    const side = playerOptions.length > 0 && whose !== "both" ? [`--where=next_own = ${whose === "own" ? 1 : 0}`] : [];
    const size = anySize ? [] : [`--where=width = ${position.width} and height = ${position.height}`];
    return [`--pattern=${diagramOf(position)}`, ...playerOptions, ...side, ...size];
  }

  /**
   * An earlier search's hits do not narrow it.
   * @returns {Answer<Found>}
   */
  get found() {
    const { engine, selection } = this.#app;
    const [{ games, isPending }, { options }] = [selection.filtered, this];
    if (isPending) return { isPending };
    return this.#found.from([games, options.join()], async (signal) => {
      const hits = await engine.withProgress("searching", signal, (settings) =>
        engine.values(["search", "--quiet", ...options], { games }, settings),
      );
      const moves = hits.pop() ?? [];
      return { hits, moves, games: new Set(hits.map(([game]) => game)) };
    });
  }

  /** @returns {Continuation[]} */
  get moves() {
    const [{ value }, { position }] = [this.found, this.bench.state];
    return this.#moves.from([value, position], () => {
      const { left, top } = position.region;
      const onBoard = (value?.moves ?? []).map((next) => ({
        ...next,
        point: pointAt(left + placeOf(next.point).col, top + placeOf(next.point).row),
      }));
      return /[XOxo]/.test(diagramOf(position)) ? onBoard : merged(onBoard, position.turn);
    });
  }

  searchAgain() {
    this.#found.forget();
  }

  /**
   * @param {Position} position
   * @param {boolean} asksForRegion
   */
  take(position, asksForRegion) {
    this.chooseTool(asksForRegion ? "region" : "play");
    this.bench.change(() => position);
  }

  /** @param {string} tool */
  chooseTool(tool) {
    this.bench.set({ tool });
    this.set({ corner: "", draft: undefined });
  }

  /** @param {string} point */
  pick(point) {
    const [{ tool, position }, { corner }] = [this.bench.state, this.state];
    if (!point || (tool === "play" && /[XO]/.test(position.signs.get(point) ?? ""))) return;
    if (tool !== "region") return this.edit(point, tool);
    if (!corner) this.set({ corner: point });
    this.drag(corner || point, point, corner !== "" && corner !== point);
  }

  /** @param {string} point */
  hover(point) {
    if (this.state.corner && point) this.drag(this.state.corner, point, false);
    else if (point !== this.bench.state.hovered) this.bench.set({ hovered: point });
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {boolean} isDone
   */
  drag(from, to, isDone) {
    if (isDone) this.setRegion(regionOf([from, to]));
    else this.set({ draft: regionOf([from, to]) });
  }

  /** @param {Region} region */
  setRegion(region) {
    const { tool } = this.bench.state;
    this.chooseTool(tool === "region" ? "play" : tool);
    this.bench.change((now) => ({ ...now, region }));
  }

  /**
   * The region grows to take in a point outside it.
   * @param {string} point
   * @param {string} tool
   * @param {string} [color] of a move, if it is not the one whose turn it is
   */
  edit(point, tool, color) {
    this.bench.change(async (now) => {
      const next = await this.bench.edited(now, point, tool, color);
      const { left, top, right, bottom } = now.region;
      return next === now || tool === "."
        ? next
        : { ...next, region: regionOf([point, pointAt(left, top), pointAt(right, bottom)]) };
    });
  }

  /** The side whose turn it is plays elsewhere. */
  pass() {
    this.bench.change((now) => ({ ...now, turn: otherColor(now.turn) }));
  }

  /** @param {number} rank */
  openHit(rank) {
    /** @type {Place[]} */
    const places = (this.found.value?.hits ?? []).map(([game, move, corners]) => {
      return { game, move, outline: regionOf([corners.slice(0, 2), corners.slice(2)]) };
    });
    this.#app.attempt(() => this.#app.viewer.visitHit(places, rank));
  }

  listHits() {
    this.#app.selection.set({ hits: this.found.value?.games, usesHits: true });
    this.#app.visit({});
  }
}
