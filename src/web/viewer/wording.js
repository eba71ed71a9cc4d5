// What the page says about games, points, moves and chains.
import { placeOf } from "./game.js";
import { sentenceText } from "./language.js";
import { t } from "./messages.js";

/** @import { Chain } from "./chains.js" */
/** @import { Entry, Frame, Game, Grid, Info } from "./game.js" */

/**
 * The lines that `sgftally problems` and `mistakes` write into comments. A saved set has them in English, with nothing
 * else to tell them by. The word RIGHT is there for other programs.
 * @type {[RegExp, Parameters<typeof t>[0]][]}
 */
const PROBLEM_LINES = [
  [/^Black to play\.$/, "blackToPlay"],
  [/^White to play\.$/, "whiteToPlay"],
  [/^Capture the (\d+) marked stones\.$/, "captureTask"],
  [/^Save the (\d+) marked stones\.$/, "rescueTask"],
  [/^Win the race between the marked stones\.$/, "raceTask"],
  [/^Find a better move\.$/, "betterMoveTask"],
  [/^Correct\.( RIGHT)?$/, "correct"],
  [/^Wrong\.$/, "wrong"],
  [/^This was played in the game\.$/, "playedInGame"],
];

/**
 * Joins the parts that are not empty.
 * @param {(string | false | undefined)[]} parts
 * @param {"semicolon" | "colon" | "comma" | "space" | "dot"} separator
 */
export function joined(parts, separator) {
  return parts.filter(Boolean).join(t(separator));
}

/** @param {string} color */
export function colorName(color) {
  return color === "B" ? t("black") : t("white");
}

/** @param {number} n */
export function gamesText(n) {
  return t("games", { n });
}

/**
 * @param {number} n
 * @param {number} all
 */
export function someGamesText(n, all) {
  return t("someGames", { n, games: gamesText(all) });
}

/** @param {Entry} entry */
export function sourceOf({ file, game }) {
  return joined([file.replace(/^.*\//, ""), game > 1 && t("gameNumber", { game })], "comma");
}

/**
 * The players; or without them, the game's name or its file.
 * @param {Entry} entry
 * @param {Info} info
 */
export function titleOf(entry, { black, white } = entry) {
  return black || white ? `${black || t("black")} – ${white || t("white")}` : entry.name || sourceOf(entry);
}

/**
 * "Q16", or "(3,15)" for judge input; or "pass".
 * @param {Grid} grid
 * @param {string} point
 */
export function pointName(grid, point) {
  if (!point) return t("pass");
  const { col, row } = placeOf(point);
  return grid.countsFromZero ? `(${row},${col})` : `${grid.columns[col]}${grid.height - row}`;
}

/** @param {Game} game */
export function sumText({ sum = [] }) {
  return sum.map(sentenceText).join("\n");
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
export function captionOf(game, { color, point, move, captured, changes, depth }) {
  if (color) {
    const values = { move, color: colorName(color), point: pointName(game, point), n: captured };
    if (!point) return t("captionOfPass", values);
    return t(captured ? "captionOfCapture" : "captionOfMove", values);
  }
  if (depth === 0) return t(game.frames.length === 1 ? "lonePosition" : "start");
  const what = t(changes ? "setup" : "note");
  return move === 0 ? t("atStart", { what }) : t("afterMove", { what, move });
}

/** @param {Frame} frame */
export function ownComment({ notes }) {
  return [notes.about?.trim(), notes.comment?.trim()].filter(Boolean).join("\n\n");
}

/**
 * A problem's question is often in the root, and its stones are in the next node.
 * @param {Game} game
 * @param {Frame} frame
 */
export function commentOf(game, frame) {
  let source = frame;
  while (source.move === 0 && source.parent && !ownComment(source)) source = source.parent;
  if (!game.problem) return ownComment(source);
  return ownComment(source).replace(/.+/g, (line) => {
    const [pattern, id] = PROBLEM_LINES.find(([one]) => one.test(line)) ?? [];
    return id ? t(id, { n: Number(pattern?.exec(line)?.[1]) }) : line;
  });
}

/**
 * @param {Grid} grid
 * @param {Chain} chain
 * @param {Frame | undefined} departure
 * @param {string} rescue
 */
export function chainText(grid, { key, color, stones, liberties, ladder }, departure = undefined, rescue = "") {
  const size = t("chain", {
    color: colorName(color),
    point: pointName(grid, key),
    stones: t("stones", { n: stones.size }),
    liberties: `${liberties.size} ${t("libertiesUnit", { n: liberties.size })}`,
  });
  const fate = departure?.color ? t("capturedAt", { move: departure.move }) : departure && t("takenOffBySetup");
  const chase = ladder && t(ladder === "caught" ? "inLadder" : "notInLadder");
  return joined([size, rescue ? t("wayOut", { point: pointName(grid, rescue) }) : chase, fate], "semicolon");
}
