// The list of key moments, and the way from one to the next.
import { button, byId, html, onClick, setChildren, setCurrent, setShown } from "./dom.js";
import { momentText } from "./wording.js";

/** @import { Game } from "./game.js" */
/** @import { Moment } from "./moments.js" */

export class MomentList {
  #list = byId("moments", HTMLElement);
  /** @type {Moment[]} */
  #moments = [];
  /** It outlasts steps through the game, so that the next moment is the one after it. */
  #chosen = -1;
  #open;

  /** @param {(moment: Moment) => void} open */
  constructor(open) {
    this.#open = open;
    onClick("previous-moment", () => this.step(-1));
    onClick("next-moment", () => this.step(1));
  }

  /**
   * @param {Game} game
   * @param {Moment[]} moments
   */
  fill(game, moments) {
    this.#moments = moments;
    this.#chosen = -1;
    const items = moments.map((moment, index) => {
      const when = html("b", {}, [moment.frame.move === 0 ? "Start" : `Move ${moment.frame.move}`]);
      const words = html("span", {}, [when, `: ${momentText(game, moment)}`]);
      return html("li", {}, [button([html("i", { class: `pebble ${moment.color}` }), words], () => this.#choose(index))]);
    });
    setChildren(this.#list, items);
    setShown("moments-card", moments.length > 0);
    this.#list.scrollTop = 0;
  }

  /** @param {1 | -1} direction down the list, or up; it goes round at the ends */
  step(direction) {
    const count = this.#moments.length;
    if (count > 0) this.#choose((Math.max(this.#chosen, direction > 0 ? -1 : 0) + direction + count) % count);
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    setCurrent(this.#list, this.#list.children[index]);
    this.#open(this.#moments[index]);
  }
}
