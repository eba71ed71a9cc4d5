// What leaves the page: a link, and a table.
import { html, setText } from "./dom.js";
import { pointName } from "./wording.js";

/** @import { Entry, Frame, Game } from "./game.js" */

let noticeTimer = 0;

/** @param {string} text */
function notify(text) {
  setText("notice", text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => setText("notice", ""), 3000);
}

/**
 * For a page that came over plain HTTP, where there is no `navigator.clipboard`.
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

/** @param {string} link */
export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link);
    notify("Link copied");
  } catch {
    notify(copyByCommand(link) ? "Link copied" : "Copy the link from the address bar");
  }
}

/**
 * Saves what `sgftally moves` prints for these rows.
 * @param {Entry} entry
 * @param {Game} game
 * @param {number} variation
 * @param {Frame[]} rows
 */
export function downloadCsv(entry, game, variation, rows) {
  const lines = rows.map(({ move, color, point, black, white }) => {
    return [game.csvFile, entry.game, move, color, color && pointName(game, point), black, white];
  });
  const csv = ["file,game,move,color,point,black_liberties,white_liberties", ...lines, ""].join("\n");
  const stem = entry.file.replace(/^.*\//, "").replace(/\.\w+$/, "");
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  html("a", { href, download: `${stem}-game-${entry.game}-variation-${variation}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
