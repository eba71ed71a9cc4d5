// Shows the list or a game, as the address says, and keeps the address up with the reader.
import { Address, hashOf } from "./address.js";
import { dim, keepingFocus, onClick, setShown, setText } from "./dom.js";
import { readIndex } from "./game.js";
import { GameList } from "./game_list.js";
import { GameView } from "./game_view.js";
import { showTitle } from "./heading.js";
import { copyLink } from "./sharing.js";
import { counted } from "./wording.js";

/** @import { Listing, Place } from "./address.js" */

const report = readIndex();
const hasList = report.games.length > 1;
const address = new Address(followAddress);
const list = new GameList(report, (game) => visit({ game }), () => address.replace({}, list.listing));
const view = new GameView(report.games, (isOtherLine) => {
  if (isOtherLine) address.push(view.place, list.listing);
  else address.replace(view.place, list.listing);
});
let isOnList = false;

/** @returns {Place} */
function here() {
  return isOnList ? {} : view.place;
}

/**
 * The game beside the open one, in the list as it is sorted and filtered.
 * @param {number} offset
 * @returns {number | undefined}
 */
function neighbour(offset) {
  return list.order[list.order.indexOf(view.place.game) + offset];
}

/** @param {Place} place */
function showPlace(place) {
  const wasOnList = isOnList;
  isOnList = hasList && place.game === undefined;
  keepingFocus(["title"], () => {
    setShown("collection", isOnList);
    setShown("game", !isOnList);
    setShown("game-nav", hasList && !isOnList);
    if (isOnList) {
      showTitle(counted(report.games.length, "game"), "");
      list.show(view.place.game);
      return;
    }
    view.open(place);
    const rank = list.order.indexOf(view.place.game) + 1;
    setText("game-rank", rank > 0 ? `${rank} of ${list.order.length}` : "");
    dim({ "previous-game": neighbour(-1) === undefined, "next-game": neighbour(1) === undefined });
  });
  if (isOnList !== wasOnList) scrollTo(0, 0);
}

/** @param {Place} place */
function visit(place) {
  showPlace(place);
  address.push(here(), list.listing);
}

/** @param {number} offset */
function visitNeighbour(offset) {
  const game = neighbour(offset);
  if (game !== undefined) visit({ game });
}

/**
 * @param {Place} place
 * @param {Listing} listing
 */
function followAddress(place, listing) {
  list.setListing(listing);
  showPlace(place);
  address.replace(here(), listing);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isForTarget = event.target instanceof Element && event.target.closest("select, #comment, #sum");
  if (isOnList || isForTarget || event.altKey || event.ctrlKey || event.metaKey) return;
  const action = view.actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

onClick("previous-game", () => visitNeighbour(-1));
onClick("next-game", () => visitNeighbour(1));
onClick("all-games", () => visit({}));
onClick("link", () => {
  address.flush();
  copyLink(new URL(hashOf(here(), list.listing), location.href).href);
});
addEventListener("keydown", onKey);
followAddress(...address.read());
