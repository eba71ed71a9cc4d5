// What JSX compiles to.

/** @typedef {{type: string | Function, props: Record<string, any>, key?: unknown}} VNode */

/** @type {(type: VNode["type"], props: VNode["props"], key?: unknown) => VNode} */
export const jsx = (type, props, key) => ({ type, props, key });
export { jsx as jsxs };
/** @type {(props: {children?: unknown}) => unknown} */
export const Fragment = ({ children }) => children;
