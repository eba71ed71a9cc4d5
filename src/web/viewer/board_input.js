// The mouse, a finger and the keys on a board.
import { onKeys, setText, svg, within } from "./dom.js";
import { isInside, placeOf, pointAt } from "./game.js";
import { pointName } from "./wording.js";

/** @import { Grid, Region } from "./game.js" */

/**
 * `hover` is told where the mouse or the cursor is, and `pick` what is clicked, tapped or entered; off the points, that
 * is nothing. `drag` gets the points at which a drag began and is now.
 * @typedef {{hover: (point: string) => void, pick: (point: string) => void,
 *   drag?: (from: string, to: string, isDone: boolean) => void}} BoardActions
 */

/** The distance between two lines of the grid, in SVG units. */
export const PITCH = 30;

/** @param {string} point */
export function centre(point) {
  const { col, row } = placeOf(point);
  return { cx: col * PITCH, cy: row * PITCH };
}

export class BoardInput {
  /** The cursor is visible while the board has the keyboard's focus. */
  cursor = svg("rect", { class: "cursor", width: PITCH, height: PITCH, rx: 5 });

  #root;
  #actions;
  /** @type {Grid} */
  #grid = { columns: [], height: 0, stars: "" };
  #region = { left: 0, top: 0, right: 0, bottom: 0 };
  #point = "";
  #hasDragged = false;

  /**
   * @param {SVGSVGElement} root
   * @param {BoardActions} actions
   */
  constructor(root, actions) {
    this.#root = root;
    this.#actions = actions;
    root.addEventListener(
      "pointermove",
      (event) => event.pointerType === "mouse" && actions.hover(this.#pointUnder(event)),
    );
    root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && actions.hover(""));
    root.addEventListener("click", (event) => this.#hasDragged || actions.pick(this.#pointUnder(event)));
    // Only Tab gives the board the focus, so that after a click the arrows still step through the game.
    root.addEventListener("mousedown", (event) => event.preventDefault());
    root.setAttribute("tabindex", "0");
    root.setAttribute("role", "application");
    onKeys(root, {
      ArrowLeft: () => this.#moveCursor(-1, 0),
      ArrowRight: () => this.#moveCursor(1, 0),
      ArrowUp: () => this.#moveCursor(0, -1),
      ArrowDown: () => this.#moveCursor(0, 1),
      Enter: () => actions.pick(this.#point),
      " ": () => actions.pick(this.#point),
      Escape: () => root.blur(),
    });
    if (actions.drag) this.#followDrags(actions.drag);
  }

  /**
   * @param {Grid} grid
   * @param {Region} region the part that is shown
   */
  setGrid(grid, region) {
    [this.#grid, this.#region] = [grid, region];
    if (this.#point && isInside(region, this.#point)) return;
    this.#placeCursor(this.#nearest((region.left + region.right) >> 1, (region.top + region.bottom) >> 1));
  }

  /** @param {NonNullable<BoardActions["drag"]>} drag */
  #followDrags(drag) {
    let start = "";
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const point = start && this.#nearest(...this.#linesUnder(event));
      if (point !== start && !this.#hasDragged) this.#root.setPointerCapture(event.pointerId);
      this.#hasDragged ||= point !== start;
      if (start && this.#hasDragged) drag(start, point, event.type === "pointerup");
      if (event.type === "pointerup") start = "";
    };
    this.#root.addEventListener("pointerdown", (event) => {
      // A finger starts no drag where it could be scrolling the page.
      const isFree =
        event.pointerType === "mouse" ? event.button === 0 : getComputedStyle(this.#root).touchAction === "none";
      start = isFree ? this.#nearest(...this.#linesUnder(event)) : "";
      this.#hasDragged = false;
    });
    this.#root.addEventListener("pointermove", (event) => (event.buttons === 0 ? (start = "") : follow(event)));
    this.#root.addEventListener("pointerup", follow);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #moveCursor(across, down) {
    const { col, row } = placeOf(this.#point);
    this.#placeCursor(this.#nearest(col + across, row + down));
    setText("spoken", pointName(this.#grid, this.#point));
    this.#actions.hover(this.#point);
  }

  /** @param {string} point */
  #placeCursor(point) {
    this.#point = point;
    this.cursor.setAttribute("x", `${centre(point).cx - PITCH / 2}`);
    this.cursor.setAttribute("y", `${centre(point).cy - PITCH / 2}`);
  }

  /**
   * @param {number} col
   * @param {number} row
   */
  #nearest(col, row) {
    const { left, top, right, bottom } = this.#region;
    return pointAt(left + within(col - left, right - left + 1), top + within(row - top, bottom - top + 1));
  }

  /**
   * @param {MouseEvent} event
   * @returns {[col: number, row: number]}
   */
  #linesUnder(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#root.getScreenCTM()?.inverse());
    return [Math.round(x / PITCH), Math.round(y / PITCH)];
  }

  /** @param {MouseEvent} event */
  #pointUnder(event) {
    const [col, row] = this.#linesUnder(event);
    const point = this.#nearest(col, row);
    return placeOf(point).col === col && placeOf(point).row === row ? point : "";
  }
}
