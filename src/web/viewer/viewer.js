// Which screen is shown, and which game. It follows the address, and updates the address as the user moves.
import { Address, hashOf } from "./address.js";
import { within } from "./game.js";
import { t } from "./messages.js";
import { Model } from "./model.js";
import { notify } from "./notice.js";
import { copyText } from "./sharing.js";

/** @import { Context, Listing, Place } from "./address.js" */
/** @import { Game } from "./game.js" */
/** @import { GameList } from "./game_list.js" */
/** @import { GameView } from "./game_view.js" */

/**
 * What the report or the app gives the viewer.
 * @typedef {object} Front
 * @property {() => GameList} list
 * @property {() => GameView} view
 * @property {(game: number) => Promise<Game>} read
 * @property {(place: Place) => string} screenOf gives the id of the `main` element that shows a place
 * @property {(place: Place) => Promise<Place>} [resolve] gives the place to which an address leads
 * @property {(place: Place) => Place} [inAddress] adds what the address of a game needs
 * @property {() => Promise<Place>} [placeToShare]
 */

/**
 * `number` is the game that is open, or was open last. `hit` is its rank among the `hits` that the screen `hitsOf` has
 * found, which the arrows between games then go through in place of the list. `cameFrom` is the screen before.
 * @typedef {{screen: string, cameFrom: string, number: number, hits: Place[], hitsOf: string, hit?: number}} State
 * @extends {Model<State>}
 */
export class Viewer extends Model {
  #front;
  #address = new Address((place, context) => this.#follow(place, context));
  #visit = new AbortController();

  /** @param {Front} front */
  constructor(front) {
    super({ screen: "", cameFrom: "", number: -1, hits: [], hitsOf: "" });
    this.#front = front;
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  get list() {
    return this.#front.list();
  }

  get view() {
    return this.#front.view();
  }

  /** Where the open game stands among the hits, or else in the list as it is sorted and filtered; and among how many. */
  get rank() {
    const { number, hits, hit } = this.state;
    return hit === undefined ? [this.list.order.indexOf(number), this.list.order.length] : [hit, hits.length];
  }

  /** The rank of the hit from which the user has just come back, or -1. */
  get lastHit() {
    return this.state.cameFrom === "game" ? (this.state.hit ?? -1) : -1;
  }

  followAddress() {
    return this.#follow(...this.#address.read());
  }

  /**
   * @param {Place} place
   * @param {number} [hit]
   */
  async visit(place, hit) {
    if (await this.#show(async () => place, hit)) this.#address.push(this.#here(), this.#context());
  }

  /**
   * @param {Place[]} hits
   * @param {number} hit
   */
  visitHit(hits, hit) {
    this.set({ hits, hitsOf: this.state.screen });
    return this.visit(hits[hit], hit);
  }

  /**
   * The hits share one entry of the history, so that Back leads to the search.
   * @param {1 | -1} offset
   */
  async visitNeighbour(offset) {
    const [rank, count] = this.rank;
    const next = rank + offset;
    if (next < 0 || next >= count) return;
    if (this.state.hit === undefined) await this.visit({ game: this.list.order[next] });
    else if (await this.#show(async () => this.state.hits[next], next)) this.#keepAddress();
  }

  /** @param {Partial<Listing>} changes */
  setListing(changes) {
    this.list.set(changes);
    this.#keepAddress();
  }

  async copyLink() {
    this.#address.flush();
    const place = (await this.#front.placeToShare?.()) ?? this.#here();
    copyText(new URL(hashOf(place, this.list.state), location.href).href, t("linkCopied"));
  }

  /** @returns {Place} */
  #here() {
    const { screen, number } = this.state;
    if (screen !== "game") return screen === "collection" ? {} : { screen };
    const place = { game: number, ...this.view.place };
    return this.#front.inAddress?.(place) ?? place;
  }

  /** @returns {Context} */
  #context() {
    return { ...this.list.state, hit: this.state.screen === "game" ? this.state.hit : undefined };
  }

  #keepAddress() {
    this.#address.replace(this.#here(), this.#context());
  }

  /**
   * @param {Place} place
   * @param {Context} context
   */
  async #follow(place, { sort, filter, hit = -1 }) {
    this.list.set({ sort, filter });
    // The hits are gone after a reload, and may be those of a later search.
    const found = this.state.hits[hit]?.game === place.game ? this.state.hits[hit] : undefined;
    const find = async () => ({ ...((await this.#front.resolve?.(place)) ?? place), outline: found?.outline });
    if (await this.#show(find, found && hit)) this.#keepAddress();
  }

  /**
   * Returns false if the user has gone elsewhere meanwhile.
   * @param {() => Promise<Place>} find
   * @param {number | undefined} hit
   */
  async #show(find, hit) {
    this.#visit.abort();
    const { signal } = (this.#visit = new AbortController());
    const place = await find();
    const screen = this.#front.screenOf(place);
    const number = within(place.game ?? 0, this.list.entries.length);
    const game = screen === "game" ? await this.#front.read(number) : undefined;
    if (signal.aborted) return false;
    if (game) {
      if (number !== (place.game ?? 0)) notify(t("noSuchGame", { game: (place.game ?? 0) + 1 }));
      this.view.open(game, place, (isOtherLine) => this.#onMove(isOtherLine));
      this.set({ number, hit });
    }
    if (screen !== this.state.screen) {
      this.set({ screen, cameFrom: this.state.screen });
      scrollTo(0, 0);
    }
    return true;
  }

  /** @param {boolean} isOtherLine */
  #onMove(isOtherLine) {
    if (this.state.screen !== "game") return;
    if (isOtherLine) this.#address.push(this.#here(), this.#context());
    else this.#keepAddress();
  }

  /**
   * A menu and the comment box handle their own keys. Left and right always step through the game.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const hasOwnKeys = event.target instanceof Element && event.target.closest("select, #comment");
    const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (this.state.screen !== "game" || (hasOwnKeys && !isSideways) || isShortcut) return;
    const action = this.view.actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
}
