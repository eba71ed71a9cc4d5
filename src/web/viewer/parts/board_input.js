// The mouse, a finger and the keys on a board.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isInside, placeOf, pointAt, within } from "../game.js";
import { onKeys } from "./controls.jsx";
import { PITCH } from "./marks.jsx";

/** @import { Region } from "../game.js" */

/**
 * `hover` is told where the mouse or the cursor is, and `pick` what is clicked, tapped or entered; off the points, that
 * is nothing. `drag` gets the points at which a drag began and is now.
 * @typedef {{hover: (point: string) => void, pick: (point: string) => void,
 *   drag?: (from: string, to: string, isDone: boolean) => void}} BoardActions
 */

/** A press that moves fewer lines than this is a click that has slipped. */
const LEAST_DRAG = 1.5;
/** How long the point that a finger has hit is named. */
const TAP_MS = 3000;

/**
 * The column and the row under the pointer, with their fractions.
 * @param {MouseEvent} event
 * @returns {[col: number, row: number]}
 */
function linesUnder({ currentTarget, clientX, clientY }) {
  const toBoard = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  return [x / PITCH, y / PITCH];
}

/**
 * The cursor is visible while the board has the keyboard's focus, and after a tap, to say which point that has hit.
 * @param {Region} region the part of the board that is shown
 * @param {BoardActions} actions
 */
export function useBoardInput(region, { hover, pick, drag }) {
  const { left, top, right, bottom } = region;
  /** @type {(col: number, row: number) => string} */
  const nearest = (col, row) =>
    pointAt(
      left + within(Math.round(col) - left, right - left + 1),
      top + within(Math.round(row) - top, bottom - top + 1),
    );
  /** @type {(col: number, row: number) => string} */
  const pointOn = (col, row) =>
    nearest(col, row) === pointAt(Math.round(col), Math.round(row)) ? nearest(col, row) : "";

  const [chosen, choose] = useState({ point: "", isTapped: false });
  const isChosen = chosen.point !== "" && isInside(region, chosen.point);
  const cursor = isChosen ? chosen.point : nearest((left + right) >> 1, (top + bottom) >> 1);
  useLayoutEffect(() => {
    const timer = setTimeout(() => chosen.isTapped && choose({ ...chosen, isTapped: false }), TAP_MS);
    return () => clearTimeout(timer);
  }, [chosen]);
  const press = useRef(
    /** @type {{at: [number, number], isTouch: boolean, mayDrag: boolean, isDrag: boolean} | null} */ (null),
  );

  /** @type {(across: number, down: number) => () => void} */
  const step = (across, down) => () => {
    const point = nearest(placeOf(cursor).col + across, placeOf(cursor).row + down);
    choose({ point, isTapped: false });
    hover(point);
  };

  /** @param {PointerEvent} event */
  const followDrag = (event) => {
    if (!press.current?.mayDrag) return;
    const [{ at, isDrag }, now] = [press.current, linesUnder(event)];
    if (!isDrag && Math.hypot(now[0] - at[0], now[1] - at[1]) < LEAST_DRAG) return;
    if (!isDrag) /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    press.current.isDrag = true;
    drag?.(nearest(...at), nearest(...now), event.type === "pointerup");
  };

  const handlers = {
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      const isTouch = event.pointerType !== "mouse";
      // A finger starts no drag where it could be scrolling the page.
      const isFree = isTouch
        ? getComputedStyle(/** @type {Element} */ (event.currentTarget)).touchAction === "none"
        : event.button === 0;
      press.current = { at: linesUnder(event), isTouch, mayDrag: isFree && Boolean(drag), isDrag: false };
    },
    onPointerMove: (/** @type {PointerEvent} */ event) => {
      if (event.buttons !== 0) followDrag(event);
      else if (event.pointerType === "mouse") hover(pointOn(...linesUnder(event)));
    },
    onPointerUp: followDrag,
    onPointerLeave: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && hover(""),
    // Only Tab gives the board the focus, so that after a click the arrows still step through the game.
    onMouseDown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
    onClick: (/** @type {MouseEvent} */ event) => {
      const { at = linesUnder(event), isTouch = false, isDrag = false } = press.current ?? {};
      press.current = null;
      if (isDrag) return;
      const point = pointOn(...at);
      if (isTouch || chosen.isTapped) choose({ point, isTapped: isTouch });
      pick(point);
    },
    onKeyDown: onKeys({
      ArrowLeft: step(-1, 0),
      ArrowRight: step(1, 0),
      ArrowUp: step(0, -1),
      ArrowDown: step(0, 1),
      Enter: () => pick(cursor),
      " ": () => pick(cursor),
      Escape: () => /** @type {SVGElement} */ (document.activeElement).blur(),
    }),
  };
  return { cursor, isTapped: isChosen && chosen.isTapped, handlers };
}
