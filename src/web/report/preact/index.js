// The part of Preact's interface that the viewer uses. The app draws the viewer with Preact itself. The report cannot,
// since the program is built without npm, and Debian's Preact is too old to have hooks.
import { Fragment, jsx } from "./jsx-runtime.js";

/** @import { VNode } from "./jsx-runtime.js" */

/**
 * @typedef {{inputs?: unknown[], value?: any, cleanUp?: (() => void) | void}} Hook
 *
 * What has been drawn for a `VNode`. An element or a text has a `node`, and a component has `hooks`.
 * @typedef {{drawn?: VNode, parent?: Instance, node?: Element | Text, children: Instance[], hooks: Hook[],
 *   isStale?: boolean}} Instance
 */

const TEXT = "#text";
/** These change as the user acts, which their attributes do not follow. */
const LIVE_PROPERTIES = ["value", "checked"];

/** @type {Instance} */
const root = { children: [], hooks: [] };
/** The component that is being called, and how many of its hooks it has used. */
export let calling = { instance: root, hooks: 0 };
/**
 * They run once the page is drawn.
 * @type {(() => void)[]}
 */
export const effects = [];
export let renderAgain = () => {};

/**
 * @param {unknown} page
 * @param {Element} container
 */
export function render(page, container) {
  renderAgain = () => root.isStale && render(page, container);
  Object.assign(root, { node: container, isStale: false });
  updateChildren(root, page, false);
  placeChildren(root, container);
  for (const effect of effects.splice(0)) effect();
}

/** @returns {VNode} */
function vnodeOf(/** @type {any} */ child) {
  if (typeof child === "string" || typeof child === "number") return jsx(TEXT, { text: `${child}` });
  return child?.props ? child : jsx(Fragment, { children: Array.isArray(child) ? child : [] });
}

/** A child takes the place of the one with the same type, and the same key or else the same index. */
function updateChildren(/** @type {Instance} */ parent, /** @type {unknown} */ children, /** @type {boolean} */ isSvg) {
  /** @type {(vnode: VNode | undefined, index: number) => string} */
  const keyOf = (vnode, index) => (vnode?.key === undefined ? `at ${index}` : `key ${vnode.key}`);
  const old = new Map(parent.children.map((child, index) => [keyOf(child.drawn, index), child]));
  const unused = new Set(parent.children);
  parent.children = (Array.isArray(children) ? children : [children]).map(vnodeOf).map((vnode, index) => {
    const same = old.get(keyOf(vnode, index));
    const isSame = same?.drawn?.type === vnode.type && unused.delete(same);
    return update(isSame ? same : { parent, children: [], hooks: [] }, vnode, isSvg);
  });
  for (const gone of unused) {
    for (const node of nodesOf(gone)) node.remove();
    cleanUp(gone);
  }
}

function update(/** @type {Instance} */ instance, /** @type {VNode} */ vnode, /** @type {boolean} */ isSvg) {
  if (instance.drawn === vnode && !instance.isStale) return instance;
  const { type, props } = vnode;
  const before = instance.drawn?.props ?? {};
  Object.assign(instance, { drawn: vnode, isStale: false });
  if (typeof type === "function") {
    calling = { instance, hooks: 0 };
    updateChildren(instance, type(props), isSvg);
  } else if (type === TEXT) {
    instance.node ??= new Text();
    if (props.text !== before.text) instance.node.nodeValue = props.text;
  } else {
    isSvg ||= type === "svg";
    instance.node ??= isSvg
      ? document.createElementNS("http://www.w3.org/2000/svg", type)
      : document.createElement(type);
    const element = /** @type {Element} */ (instance.node);
    updateChildren(instance, props.children ?? [], isSvg);
    placeChildren(instance, element);
    for (const name in { ...before, ...props }) setProperty(element, name, props[name], before[name]);
  }
  return instance;
}

/** @type {(element: any, name: string, value: any, before: any) => void} */
function setProperty(element, name, value, before) {
  if (LIVE_PROPERTIES.includes(name) && element[name] !== value) element[name] = value;
  else if (value === before || name === "children") return;
  else if (name === "ref") value.current = element;
  else if (name.startsWith("on")) element[name.toLowerCase()] = value;
  else if (value === undefined || (value === false && !name.includes("-"))) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** @returns {(Element | Text)[]} */
function nodesOf(/** @type {Instance} */ { node, children }) {
  return node ? [node] : children.flatMap(nodesOf);
}

/** A node that is in its place is left alone, so that it keeps the focus. */
function placeChildren(/** @type {Instance} */ { children }, /** @type {Element} */ element) {
  let next = element.firstChild;
  for (const node of children.flatMap(nodesOf)) {
    if (node === next) next = node.nextSibling;
    else element.insertBefore(node, next);
  }
}

function cleanUp(/** @type {Instance} */ { hooks, children }) {
  for (const hook of hooks) hook.cleanUp?.();
  children.forEach(cleanUp);
}
