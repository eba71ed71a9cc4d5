// A line that the page shows for a few seconds.
import { Model } from "./model.js";

const LEAST_MS = 2500;
const MS_PER_LETTER = 40;

/** `count` tells a notice from an earlier one with the same text. */
export const notice = new Model({ text: "", count: 0 });
let timer = 0;

/** @param {string} text */
export function notify(text) {
  notice.set({ text, count: notice.state.count + 1 });
  clearTimeout(timer);
  timer = setTimeout(() => notice.set({ text: "" }), LEAST_MS + MS_PER_LETTER * text.length);
}
