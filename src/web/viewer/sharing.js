// What leaves the page: text for the clipboard, and files.
import { t } from "./messages.js";
import { notify } from "./notice.js";
import { pointName } from "./wording.js";

/** @import { Entry, Frame, Game } from "./game.js" */

/**
 * Copies text on a page that came over plain HTTP, where there is no `navigator.clipboard`.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return isCopied;
}

/**
 * @param {string} text
 * @param {string} success is what the reader is told
 */
export async function copyText(text, success) {
  try {
    await navigator.clipboard.writeText(text);
    notify(success);
  } catch {
    notify(copyByCommand(text) ? success : t("cannotCopy"));
  }
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The start of the name of each file that is saved from a game.
 * @param {Entry} entry
 */
export function stemOf({ file, game }) {
  return `${file.replace(/^.*\//, "").replace(/\.\w+$/, "")}-game-${game}`;
}

/**
 * Saves what `sgftally moves` prints for these rows.
 * @param {Game} game
 * @param {number} variation
 * @param {Frame[]} rows
 */
export function downloadCsv(game, variation, rows) {
  const columns = game.csvHeader.split(",");
  const lines = rows.map(({ move, color, point, black, white }) => {
    const name = point ? pointName({ ...game, countsFromZero: false }, point) : color && "pass";
    /** @type {Record<string, string | number>} */
    const cells = {
      file: game.csvFile,
      game: game.entry.game,
      move,
      color,
      point: name,
      black_liberties: black,
      white_liberties: white,
    };
    return columns.map((column) => cells[column]).join(",");
  });
  const csv = [game.csvHeader, ...lines, ""].join("\n");
  // Excel takes a file without a byte-order mark for the system's old encoding.
  const mark = /\P{ASCII}/u.test(csv) ? "\uFEFF" : "";
  download(new Blob([mark, csv], { type: "text/csv" }), `${stemOf(game.entry)}-variation-${variation}.csv`);
}
