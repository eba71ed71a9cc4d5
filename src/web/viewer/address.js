// The address and the browser's history.

/** @import { Region } from "./game.js" */

/**
 * The filter and the order of the list of games. `sort` is a column's key, after a minus for descending order.
 * @typedef {{sort: string, filter: string}} Listing
 *
 * A position in a game; or, without `game`, the list or another `screen`. `step` is an offset from the move's frame,
 * to reach frames without a move. A field that the address lacks is undefined. `outline` is never put in an address.
 * `sgf` is the record itself, for a game that came in a link.
 * @typedef {{game?: number, variation?: number, move?: number, step?: number, screen?: string, outline?: Region,
 *   sgf?: string}} Place
 */

/** The least time between two changes of the address, because browsers refuse a flood of them. */
const ADDRESS_PAUSE_MS = 350;

/**
 * @param {Place} place
 * @param {Listing} listing
 */
export function hashOf({ game, variation, move, step, screen, sgf }, { sort, filter }) {
  if (screen) return `#${screen}`;
  const rest = `${step ? `&step=${step}` : ""}${sgf ? `&${new URLSearchParams({ sgf })}` : ""}`;
  if (game !== undefined) return `#game=${game + 1}&variation=${variation}&move=${move}${rest}`;
  const choices = Object.entries({ sort, filter }).filter(([, value]) => value);
  return `#${new URLSearchParams(choices).toString() || "list"}`;
}

export class Address {
  #timer = 0;
  /** @type {(() => void) | undefined} */
  #waiting;

  /** @param {(place: Place, listing: Listing) => void} follow is told where Back, Forward or a link leads */
  constructor(follow) {
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => {
      this.#waiting = undefined;
      follow(...this.read());
    });
  }

  /**
   * A game's address leaves out the listing, so that its links stay short. The history entry keeps it.
   * @returns {[Place, Listing]}
   */
  read() {
    const words = new URLSearchParams(location.hash.slice(1));
    /** @param {string} name */
    const number = (name) => (words.has(name) ? Math.trunc(Number(words.get(name))) || 0 : undefined);
    const [game, variation, move, step] = ["game", "variation", "move", "step"].map(number);
    const isList = [game, variation, move].every((part) => part === undefined);
    const listing = history.state ?? { sort: words.get("sort") ?? "", filter: words.get("filter") ?? "" };
    const screen = /^#(?!list$)([a-z]+)$/.exec(location.hash)?.[1];
    return [isList ? { screen } : { game: (game ?? 1) - 1, variation, move, step }, listing];
  }

  /**
   * Makes a new entry in the history.
   * @param {Place} place
   * @param {Listing} listing
   */
  push(place, listing) {
    this.flush();
    history.pushState(listing, "", hashOf(place, listing));
  }

  /**
   * Changes the present entry, now or after a pause.
   * @param {Place} place
   * @param {Listing} listing
   */
  replace(place, listing) {
    this.#waiting = () => history.replaceState(listing, "", hashOf(place, listing));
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
