// How the pages are drawn. All that they show is in the states of a few models, and any change draws the page again.
import { render } from "preact";

let draw = () => {};
let isDue = false;

/** Draws the page once the present task is done, however often it is called meanwhile. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/**
 * If drawing removes what has the focus, that goes to the element that a `data-heir` round it names, or to the title.
 * @param {() => import("preact").ComponentChild} makePage
 */
export function mount(makePage) {
  const container = /** @type {HTMLElement} */ (document.querySelector("#page"));
  const isShown = (/** @type {Element | null} */ element) => Boolean(element?.getClientRects().length);
  draw = () => {
    const focused = document.activeElement;
    const heirs = [focused?.closest("[data-heir]")?.getAttribute("data-heir") ?? "title", "title"];
    render(makePage(), container);
    if (focused === document.body || focused?.isConnected || document.activeElement !== document.body) return;
    heirs
      .map((id) => document.getElementById(id))
      .find(isShown)
      ?.focus({ preventScroll: true });
  };
  draw();
}

/** @template {object} State */
export class Model {
  /** @param {State} state */
  constructor(state) {
    /** @type {Readonly<State>} */
    this.state = state;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    redraw();
  }
}

/**
 * @param {unknown[]} these
 * @param {unknown[] | undefined} those
 */
export function areSame(these, those) {
  return these.length === those?.length && these.every((one, index) => one === those[index]);
}

/** A value that follows from the states, and is worked out again only when what it follows from has changed. */
export class Derived {
  /** @type {unknown[] | undefined} */
  #inputs;
  /** @type {any} */
  #value;

  /**
   * @template Value
   * @param {unknown[]} inputs
   * @param {() => Value} make
   * @returns {Value}
   */
  from(inputs, make) {
    if (!areSame(inputs, this.#inputs)) [this.#value, this.#inputs] = [make(), inputs];
    return this.#value;
  }
}
