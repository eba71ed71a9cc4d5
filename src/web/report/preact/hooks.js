// The four hooks that the viewer may use.
import { calling, effects, renderAgain } from "./index.js";

/** @import { Hook, Instance } from "./index.js" */

/** The calling component's next hook, and whether its inputs are new. */
function nextHook(/** @type {unknown[] | undefined} */ inputs) {
  const hook = (calling.instance.hooks[calling.hooks++] ??= {});
  const isNew = !inputs || !hook.inputs || inputs.some((input, index) => input !== hook.inputs?.[index]);
  hook.inputs = inputs;
  return { hook, isNew };
}

export function useMemo(/** @type {() => unknown} */ make, /** @type {unknown[]} */ inputs) {
  const { hook, isNew } = nextHook(inputs);
  if (isNew) hook.value = make();
  return hook.value;
}

export function useRef(/** @type {unknown} */ current) {
  return useMemo(() => ({ current }), []);
}

export function useState(/** @type {unknown} */ first) {
  const { instance } = calling;
  const state = useRef(first);
  const set = (/** @type {unknown} */ value) => {
    if (value === state.current) return;
    state.current = value;
    for (let /** @type {Instance | undefined} */ stale = instance; stale; stale = stale.parent) stale.isStale = true;
    queueMicrotask(() => renderAgain());
  };
  return [state.current, set];
}

export function useLayoutEffect(/** @type {() => Hook["cleanUp"]} */ effect, /** @type {unknown[]=} */ inputs) {
  const { hook, isNew } = nextHook(inputs);
  if (!isNew) return;
  effects.push(() => {
    hook.cleanUp?.();
    hook.cleanUp = effect();
  });
}
