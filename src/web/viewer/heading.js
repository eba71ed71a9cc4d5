// What stands above the board: the players, the event and the record's warnings.
import { button, byId, html, setChildren, setShown, setText } from "./dom.js";
import { messageText, t } from "./language.js";
import { joined } from "./wording.js";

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

/** @param {Entry} entry */
function sourceOf({ file, game }) {
  return joined([file.replace(/^.*\//, ""), game > 1 && t("game {game}", { game })], ", ");
}

/**
 * The players; or without them, the game's name or its file.
 * @param {Entry} entry
 * @param {Info} info
 */
export function titleOf(entry, { black, white } = entry) {
  return black || white ? `${black || t("Black")} – ${white || t("White")}` : entry.name || sourceOf(entry);
}

/**
 * @param {Entry} entry
 * @param {Info} info of the variation that is shown
 */
export function showPlayers(entry, info) {
  const { black, white, blackRank, whiteRank, event, date, result } = info;
  const title = titleOf(entry, info);
  const details = [...new Set([date, result, event, entry.name, sourceOf(entry)])].filter((part) => part !== title);
  showTitle(title, joined(details, " · "));
  byId("details", HTMLElement).title = entry.file;
  setText("black-name", joined([t("Black"), joined([black, blackRank], " ")], ": "));
  setText("white-name", joined([t("White"), joined([white, whiteRank], " ")], ": "));
}

/**
 * @param {Game} game
 * @param {(variation: number, move: number) => void} open
 */
export function showWarnings({ entry, warnings, isCutOff }, open) {
  const items = warnings.map(({ code, text, move, variation = 0 }) => {
    const words = [`${messageText({ code, text })} `, html("code", {}, [`[${code}]`])];
    if (move === undefined) return html("li", {}, words);
    const place =
      variation > 0 ? t("Move {move} of variation {variation}", { move, variation }) : t("Move {move}", { move });
    return html("li", {}, [button([place], () => open(variation, move), { class: "plain" }), ": ", ...words]);
  });
  const more = entry.warnings - warnings.length;
  if (more > 0) items.push(html("li", {}, [t("and {n} more", { n: more })]));
  setChildren(byId("warning-list", HTMLElement), items);
  setText(
    "warning-count",
    joined([isCutOff && t("This record is cut off"), t("{n} warning|{n} warnings", { n: entry.warnings })], ": "),
  );
  setShown("warnings", entry.warnings > 0);
  byId("warnings", HTMLDetailsElement).open =
    entry.warnings <= 2 && matchMedia("(min-width: 761px) and (min-height: 600px)").matches;
}
