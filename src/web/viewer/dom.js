// Making elements. Text from a record only ever becomes a text node, never markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${id}`);
  return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, children = []) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, children = []) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} id
 * @param {string | number} text
 */
export function setText(id, text) {
  byId(id, HTMLElement).textContent = String(text);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id, HTMLElement).addEventListener("click", action);
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
export function setShown(id, isShown) {
  byId(id, Element).toggleAttribute("hidden", !isShown);
}

/**
 * Replaces the children. Unlike a call with spread arguments, it has no limit on their number.
 * @param {Element} element
 * @param {(Node | string)[]} children
 */
export function setChildren(element, children) {
  element.replaceChildren();
  filled(element, {}, children);
}

/**
 * @param {(Node | string)[]} children
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(children, action, attributes = {}) {
  const element = html("button", attributes, children);
  element.addEventListener("click", action);
  return element;
}

/**
 * Uses `aria-disabled`, because a button that is really disabled loses the focus.
 * @param {Record<string, boolean>} buttons
 */
export function dim(buttons) {
  for (const [id, isDim] of Object.entries(buttons)) byId(id, HTMLElement).setAttribute("aria-disabled", `${isDim}`);
}

/** A group of buttons of which exactly one is pressed, initially the first. */
export class Switch {
  #buttons;
  #value = "";

  /**
   * @param {string} id
   * @param {(value: string) => void} pressed
   */
  constructor(id, pressed) {
    this.#buttons = [...byId(id, HTMLElement).querySelectorAll("button")];
    this.value = this.#buttons[0].value;
    for (const one of this.#buttons) one.addEventListener("click", () => pressed((this.value = one.value)));
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    this.#value = value;
    for (const one of this.#buttons) one.setAttribute("aria-pressed", `${one.value === value}`);
  }

  pressNext() {
    this.#buttons[(this.#buttons.findIndex((one) => one.value === this.#value) + 1) % this.#buttons.length].click();
  }
}

/**
 * Runs the action for a key that is pressed in the element, instead of the key's default and any outer handler.
 * @param {GlobalEventHandlers} element
 * @param {Record<string, () => void>} actions
 */
export function onKeys(element, actions) {
  element.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(actions, event.key) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    actions[event.key]();
  });
}

/**
 * Calls `changed` after each edit, but not for the letters from which an input method is still composing a word.
 * @param {HTMLInputElement} input
 * @param {() => void} changed
 */
export function onTyping(input, changed) {
  input.addEventListener("input", (event) => (event instanceof InputEvent && event.isComposing) || changed());
  input.addEventListener("compositionend", changed);
}

let noticeTimer = 0;

/** @param {string} text is shown for a few seconds */
export function notify(text) {
  setText("notice", text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => setText("notice", ""), 2500 + 40 * text.length);
}

/**
 * @param {number} number
 * @param {number} count
 */
export function within(number, count) {
  return Math.min(Math.max(number, 0), count - 1);
}

/**
 * Marks one item of a list that scrolls, or none, and scrolls to it without moving the page.
 * @param {HTMLElement} scroller
 * @param {Element | undefined} item
 */
export function setCurrent(scroller, item) {
  scroller.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!item) return;
  item.setAttribute("aria-current", "true");
  const outer = scroller.getBoundingClientRect();
  const { top, bottom, height } = item.getBoundingClientRect();
  scroller.scrollTop += Math.min(Math.max(0, bottom + height - outer.bottom), top - 1.5 * height - outer.top);
}

/**
 * Runs `change`. If that hides or removes what has the focus, the first visible one of `heirs` gets it.
 * @param {string[]} heirs
 * @param {() => void} change
 */
export function keepingFocus(heirs, change) {
  /** @param {Element} element */
  const isShown = (element) => element.getClientRects().length > 0;
  const before = document.activeElement;
  change();
  const after = document.activeElement === document.body ? before : document.activeElement;
  if (!after || isShown(after)) return;
  heirs
    .map((id) => byId(id, HTMLElement))
    .find(isShown)
    ?.focus({ preventScroll: true });
}
