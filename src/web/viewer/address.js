// The address and the browser's history.

/** @import { Region } from "./game.js" */

/**
 * The filter and the order of the list of games. `sort` is a column's key, after a minus for descending order.
 * @typedef {{sort: string, filter: string}} Listing
 *
 * What an entry of the browser's history keeps besides its address. `hit` is the game's rank among a search's hits.
 * @typedef {Listing & {hit?: number}} Context
 *
 * A position in a game; or, without `game`, the list or another `screen`. `step` is an offset from the move's frame,
 * to reach frames without a move. A field that the address lacks is undefined. `outline` is never put in an address.
 * A link of the app's has the record itself in `sgf`, and in `dead` the stones that its sender has called dead.
 * @typedef {{game?: number, variation?: number, move?: number, step?: number, screen?: string, outline?: Region,
 *   sgf?: string, dead?: string}} Place
 */

/** The least time between two changes of the address, because browsers refuse a flood of them. */
const ADDRESS_PAUSE_MS = 350;

/**
 * @param {Place} place
 * @param {Listing} listing
 */
export function hashOf({ game, variation, move, step, screen, sgf, dead }, { sort, filter }) {
  if (screen) return `#${screen}`;
  const rest = [
    step && `&step=${step}`,
    dead !== undefined && `&dead=${dead}`,
    sgf && `&${new URLSearchParams({ sgf })}`,
  ];
  if (game !== undefined)
    return `#game=${game + 1}&variation=${variation}&move=${move}${rest.filter(Boolean).join("")}`;
  const choices = Object.entries({ sort, filter }).filter(([, value]) => value);
  return `#${new URLSearchParams(choices).toString() || "list"}`;
}

export class Address {
  #timer = 0;
  /** @type {(() => void) | undefined} */
  #waiting;

  /** @param {(place: Place, context: Context) => void} follow is told where Back, Forward or a link leads */
  constructor(follow) {
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => {
      this.#waiting = undefined;
      follow(...this.read());
    });
  }

  /**
   * A game's address leaves out the listing, so that its links stay short. The history entry keeps it.
   * @returns {[Place, Context]}
   */
  read() {
    const words = new URLSearchParams(location.hash.slice(1));
    /** @param {string} name */
    const number = (name) => (words.has(name) ? Math.trunc(Number(words.get(name))) || 0 : undefined);
    const [game, variation, move, step] = ["game", "variation", "move", "step"].map(number);
    const isList = [game, variation, move].every((part) => part === undefined);
    const context = history.state ?? { sort: words.get("sort") ?? "", filter: words.get("filter") ?? "" };
    const screen = /^#(?!list$)([a-z]+)$/.exec(location.hash)?.[1];
    const [sgf, dead] = ["sgf", "dead"].map((name) => words.get(name) ?? undefined);
    return [isList && !sgf ? { screen } : { game: (game ?? 1) - 1, variation, move, step, sgf, dead }, context];
  }

  /**
   * Makes a new entry in the history.
   * @param {Place} place
   * @param {Context} context
   */
  push(place, context) {
    this.flush();
    history.pushState(context, "", hashOf(place, context));
  }

  /**
   * Changes the present entry, now or after a pause.
   * @param {Place} place
   * @param {Context} context
   */
  replace(place, context) {
    this.#waiting = () => history.replaceState(context, "", hashOf(place, context));
    if (this.#timer === 0) this.#tick();
  }

  /** Applies a delayed change of the address at once. */
  flush() {
    this.#waiting?.();
    this.#waiting = undefined;
  }

  #tick() {
    this.#timer = this.#waiting ? setTimeout(() => this.#tick(), ADDRESS_PAUSE_MS) : 0;
    this.flush();
  }
}
