// A table of any length, of which only the visible rows exist. Its style gives them all one height.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { within } from "../game.js";
import { onKeys } from "./controls.jsx";

/** @import { ComponentChildren } from "preact" */

/** Browsers cannot lay out an element much taller than this, in pixels. A longer list scrolls faster instead. */
const TALLEST = 8_000_000;
const SPARE_ROWS = 10;
const ROWS_IN_PAGE = 10;

/**
 * @template Item
 * @param {object} props
 * @param {string} props.id
 * @param {Item[]} props.items
 * @param {ComponentChildren} [props.head]
 * @param {(item: Item, tabindex: number) => ComponentChildren} props.cellsOf gives cells with one button among them
 * @param {(rank: number) => void} props.open
 * @param {number} props.first the rank of the row that gets the focus at first, or -1
 */
export function LongList({ id, items, head, cellsOf, open, first }) {
  const scroller = useRef(/** @type {HTMLDivElement} */ (/** @type {unknown} */ (null)));
  // In pixels: how far it is scrolled, how much of the rows is in sight, and a row's height.
  const [{ scrolled, sight, height }, setSizes] = useState({ scrolled: 0, sight: 0, height: 1 });
  const [current, setCurrent] = useState(first);
  const wantsFocus = useRef(first >= 0);
  const total = items.length * height;
  /** How far the rows move for each pixel that is scrolled. */
  const speed = total > TALLEST ? (total - sight) / (TALLEST - sight) : 1;

  const measure = () => {
    const table = /** @type {HTMLTableElement} */ (scroller.current.firstChild);
    const now = {
      scrolled: scroller.current.scrollTop,
      sight: scroller.current.clientHeight - (table.tHead?.offsetHeight ?? 0),
      height: parseFloat(getComputedStyle(table).getPropertyValue("--row-height")),
    };
    if (now.scrolled !== scrolled || now.sight !== sight || now.height !== height) setSizes(now);
  };
  const shownItems = useRef(items);
  useLayoutEffect(() => {
    const list = scroller.current;
    if (shownItems.current !== items) {
      [shownItems.current, list.scrollTop, wantsFocus.current] = [items, 0, false];
      setCurrent(-1);
    } else if (wantsFocus.current && height > 1) {
      list.scrollTop =
        Math.min(Math.max(list.scrollTop * speed, (current + 1) * height - sight), current * height) / speed;
      const button = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current=true] button"));
      button?.focus({ preventScroll: true });
      wantsFocus.current = !button;
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });

  const top = Math.floor((scrolled * speed) / height);
  const begin = Math.max(top - SPARE_ROWS, 0);
  const end = Math.min(top + Math.ceil(sight / height) + SPARE_ROWS, items.length);
  // The whole list is one stop for Tab.
  const stop = current >= begin && current < end ? current : top;
  /** @type {(rank: number) => () => void} */
  const goTo = (rank) => () => {
    wantsFocus.current = true;
    setCurrent(within(rank, items.length));
  };
  return (
    <div id={`${id}-scroller`} class="scroller" ref={scroller} onScroll={measure}>
      <table id={id} class="long-list" aria-rowcount={items.length + 1}>
        {head}
        <tbody style={`height: ${Math.min(total, TALLEST)}px`}>
          {items.slice(begin, end).map((item, index) => {
            const rank = begin + index;
            return (
              <tr
                key={rank}
                style={`top: ${rank * height - scrolled * (speed - 1)}px`}
                aria-rowindex={rank + 2}
                aria-current={rank === current}
                onClick={() => open(rank)}
                onKeyDown={onKeys({
                  ArrowUp: goTo(rank - 1),
                  ArrowDown: goTo(rank + 1),
                  PageUp: goTo(rank - ROWS_IN_PAGE),
                  PageDown: goTo(rank + ROWS_IN_PAGE),
                  Home: goTo(0),
                  End: goTo(Infinity),
                })}
              >
                {cellsOf(item, rank === stop ? 0 : -1)}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
