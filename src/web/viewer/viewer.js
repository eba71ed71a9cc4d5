// Shows the list, a game or another screen, as the address says, and updates the address as the user moves.
import { Address, hashOf } from "./address.js";
import { dim, keepingFocus, notify, onClick, setShown, setText, within } from "./dom.js";
import { GameList } from "./game_list.js";
import { GameView } from "./game_view.js";
import { showTitle } from "./heading.js";
import { onLanguageChange, t } from "./language.js";
import { copyText } from "./sharing.js";
import { gamesText } from "./wording.js";

/** @import { Listing, Place } from "./address.js" */
/** @import { Entry, Game } from "./game.js" */
/** @import { Play, Recount } from "./game_view.js" */

/**
 * What the report or the app gives the viewer.
 * @typedef {object} Front
 * @property {Entry[]} entries
 * @property {(game: number) => Promise<Game>} read
 * @property {(place: Place) => string} screenOf gives the id of the `main` element that shows a place
 * @property {(screen: string) => void} [shown] is told when a screen has come into sight, or the language has changed
 * @property {(games: number[]) => Promise<number[]>} [narrow] applies further filters to the list
 * @property {Play} [play]
 * @property {Recount} [recount]
 * @property {(view: GameView) => Promise<Place>} [placeToShare]
 * @property {Map<number, string>} [linked] the records that came in links, by their places in the list
 */

export class Viewer {
  list;
  /** @type {GameView | undefined} */
  view;
  /** The index of the game that is open, or was open last. */
  number = -1;
  /** The id of the `main` element that is shown. */
  screen = "";

  #front;
  #address = new Address((place, listing) => this.#follow(place, listing));
  /** Counts the places that have been asked for, so that a slow one does not replace a later one. */
  #visits = 0;
  /**
   * A search's hits, which the arrows between games then go through in place of the list; and the current one.
   * @type {{places: Place[], rank: number} | undefined}
   */
  #series;

  /** @param {Front} front */
  constructor(front) {
    this.#front = front;
    const narrow = front.narrow ?? (async (games) => games);
    this.list = new GameList(
      front.entries,
      narrow,
      (game) => this.visit({ game }),
      () => this.#keepAddress(),
    );
    onClick("previous-game", () => this.#visitNeighbour(-1));
    onClick("next-game", () => this.#visitNeighbour(1));
    onClick("all-games", () => this.visit(this.#series ? { screen: "search" } : {}));
    onClick("link", () => this.#copyLink());
    addEventListener("keydown", (event) => this.#onKey(event));
    onLanguageChange(() => this.refresh());
  }

  /** Shows what the address says. */
  start() {
    return this.#follow(...this.#address.read());
  }

  /**
   * @param {Place} place
   * @param {Place[]} [series] has it among its places
   */
  async visit(place, series) {
    this.#series = series && { places: series, rank: series.indexOf(place) };
    if (await this.#show(place)) this.#address.push(this.#here(), this.list.listing);
  }

  refresh() {
    return this.#show(this.#here());
  }

  /** @returns {Place} */
  #here() {
    if (this.screen === "game")
      return { game: this.number, ...this.view?.place, sgf: this.#front.linked?.get(this.number) };
    return this.screen === "collection" ? {} : { screen: this.screen };
  }

  #keepAddress() {
    this.#address.replace(this.#here(), this.list.listing);
  }

  /**
   * @param {Place} place
   * @param {Listing} listing
   */
  async #follow(place, listing) {
    this.list.setListing(listing);
    if (await this.#show(place)) this.#keepAddress();
  }

  /**
   * Returns false if the user has gone elsewhere meanwhile.
   * @param {Place} place
   */
  async #show(place) {
    const visit = ++this.#visits;
    const { entries } = this.#front;
    const screen = this.#front.screenOf(place);
    const number = within(place.game ?? 0, entries.length);
    const game = screen === "game" ? await this.#front.read(number) : undefined;
    if (entries.length > 0) await this.list.ready;
    if (visit !== this.#visits) return false;
    if (game && number !== (place.game ?? 0))
      notify(t("There is no game {game}. Here is the nearest.", { game: (place.game ?? 0) + 1 }));
    keepingFocus(["title"], () => {
      for (const main of document.querySelectorAll("main")) main.hidden = main.id !== screen;
      setShown("game-nav", screen === "game" && (entries.length > 1 || this.#series !== undefined));
      if (game) this.#showGame(number, game, place);
      if (screen === "collection") showTitle(gamesText(entries.length), "");
      if (screen === "collection") this.list.show(this.screen === "game" ? this.number : -1);
      this.#front.shown?.(screen);
    });
    if (screen !== this.screen) scrollTo(0, 0);
    this.screen = screen;
    return true;
  }

  /**
   * @param {number} number
   * @param {Game} game
   * @param {Place} place
   */
  #showGame(number, game, place) {
    /** @param {boolean} isOtherLine */
    const moved = (isOtherLine) =>
      isOtherLine ? this.#address.push(this.#here(), this.list.listing) : this.#keepAddress();
    this.number = number;
    if (this.view) this.view.open(game, place);
    else this.view = new GameView(game, place, moved, this.#front);
    if (this.#series?.places[this.#series.rank].game !== number) this.#series = undefined;
    const [rank, count] = this.#rank();
    setText("all-games", this.#series ? t("To the search") : t("All games"));
    setText("game-rank", rank >= 0 ? t("{n} of {count}", { n: rank + 1, count: count.toLocaleString("en") }) : "");
    dim({ "previous-game": rank <= 0, "next-game": rank === count - 1 });
  }

  /** Where the open game stands in the series, or else in the list as it is sorted and filtered; and among how many. */
  #rank() {
    const { order } = this.list;
    return this.#series ? [this.#series.rank, this.#series.places.length] : [order.indexOf(this.number), order.length];
  }

  /** @param {number} offset */
  #visitNeighbour(offset) {
    const rank = this.#rank()[0] + offset;
    const places = this.#series?.places;
    const place = places ? places[rank] : { game: this.list.order[rank] };
    if (place?.game !== undefined) this.visit(place, places);
  }

  async #copyLink() {
    this.#address.flush();
    const place = (this.view && (await this.#front.placeToShare?.(this.view))) ?? this.#here();
    copyText(new URL(hashOf(place, this.list.listing), location.href).href, t("Link copied"));
  }

  /**
   * A menu and the comment box handle their own keys. Left and right always step through the game.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const hasOwnKeys = event.target instanceof Element && event.target.closest("select, #comment");
    const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
    if (this.screen !== "game" || (hasOwnKeys && !isSideways) || event.altKey || event.ctrlKey || event.metaKey) return;
    const action = this.view?.actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
}
