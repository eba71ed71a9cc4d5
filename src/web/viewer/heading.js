// What stands above the board: the players, the event and the record's warnings.
import { button, byId, html, setChildren, setShown, setText } from "./dom.js";
import { counted, joined } from "./wording.js";

/** @import { Entry, Game, Info } from "./game.js" */

/**
 * @param {string} title
 * @param {string} details
 */
export function showTitle(title, details) {
  document.title = title;
  setText("title", title);
  setText("details", details);
}

/**
 * @param {Entry} entry
 * @param {Info} info of the variation that is shown
 */
export function showPlayers(entry, { black, white, blackRank, whiteRank, event, date, result }) {
  const source = joined([entry.file.replace(/^.*\//, ""), entry.game > 1 && `game ${entry.game}`], ", ");
  const players = black || white ? `${black || "Black"} – ${white || "White"}` : "";
  const title = players || entry.name || source;
  const details = [...new Set([date, result, event, entry.name, source])].filter((part) => part !== title);
  showTitle(title, joined(details, " · "));
  byId("details", HTMLElement).title = entry.file;
  setText("black-name", joined(["Black", joined([black, blackRank], " ")], ": "));
  setText("white-name", joined(["White", joined([white, whiteRank], " ")], ": "));
}

/**
 * @param {Entry} entry
 * @param {Game} game
 * @param {(variation: number, move: number) => void} open
 */
export function showWarnings(entry, { warnings, isCutOff }, open) {
  const items = warnings.map(({ code, text, move, variation = 0 }) => {
    const words = [`${text} `, html("code", {}, [`[${code}]`])];
    if (move === undefined) return html("li", {}, words);
    const place = joined([`Move ${move}`, variation > 0 && `variation ${variation}`], " of ");
    return html("li", {}, [button([place], () => open(variation, move), { class: "plain" }), ": ", ...words]);
  });
  if (entry.warnings > warnings.length) items.push(html("li", {}, [`and ${entry.warnings - warnings.length} more`]));
  setChildren(byId("warning-list", HTMLElement), items);
  setText("warning-count", joined([isCutOff && "This record is cut off", counted(entry.warnings, "warning")], ": "));
  setShown("warnings", entry.warnings > 0);
  byId("warnings", HTMLDetailsElement).open = entry.warnings <= 2 && matchMedia("(min-width: 761px) and (min-height: 600px)").matches;
}
