// The list of key moments, its filters, and the way from one moment to the next.
import { Switch, button, byId, html, onClick, onKeys, setChildren, setCurrent, setShown } from "./dom.js";
import { t } from "./language.js";

/** @import { Moment } from "./moments.js" */

export class MomentList {
  #list = byId("moments", HTMLElement);
  #color = new Switch("moment-color", () => this.#filter());
  #kind = byId("moment-kind", HTMLSelectElement);
  /** @type {Moment[]} */
  #all = [];
  #shown = this.#all;
  /** The chosen moment is kept while the user steps through the game, so that "next" goes on from it. */
  #chosen = -1;
  #open;

  /** @param {(moment: Moment) => void} open */
  constructor(open) {
    this.#open = open;
    onClick("previous-moment", () => this.step(-1));
    onClick("next-moment", () => this.step(1));
    onKeys(this.#list, { ArrowUp: () => this.step(-1), ArrowDown: () => this.step(1) });
    this.#kind.addEventListener("change", () => this.#filter());
  }

  /** @param {Moment[]} moments */
  fill(moments) {
    this.#all = moments;
    for (const option of this.#kind.options) {
      option.hidden =
        !option.selected && option.value !== "" && !moments.some(({ kinds }) => kinds.includes(option.value));
    }
    setShown("moments-card", moments.length > 0);
    this.#filter();
  }

  /** @param {1 | -1} direction down the list, or up; it goes round at the ends */
  step(direction) {
    const count = this.#shown.length;
    if (count > 0) this.#choose((Math.max(this.#chosen, direction > 0 ? -1 : 0) + direction + count) % count);
  }

  #filter() {
    this.#shown = this.#all.filter(
      ({ color, kinds }) => ["", color].includes(this.#color.value) && ["", ...kinds].includes(this.#kind.value),
    );
    this.#chosen = -1;
    const items = this.#shown.map(({ frame, color, kinds, text }, index) => {
      const when = html("b", {}, [frame.move === 0 ? t("Start") : t("Move {move}", { move: frame.move })]);
      const parts = [html("i", { class: `pebble ${color || "B"}` }), html("span", {}, [when, t(": "), text])];
      // The whole list is one stop for Tab.
      const opener = button(parts, () => this.#choose(index), { tabindex: index === 0 ? 0 : -1 });
      return html("li", { class: kinds[0] }, [opener]);
    });
    setChildren(this.#list, items);
    setShown("no-moments", items.length === 0);
    this.#list.scrollTop = 0;
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    this.#open(this.#shown[index]);
    const openers = this.#list.querySelectorAll("button");
    openers.forEach((opener, other) => (opener.tabIndex = other === index ? 0 : -1));
    if (this.#list.contains(document.activeElement)) openers[index].focus({ preventScroll: true });
    setCurrent(this.#list, this.#list.children[index]);
    openers[index].scrollIntoView({ block: "nearest" });
  }
}
