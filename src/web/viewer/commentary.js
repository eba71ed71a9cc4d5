// What is said about a position: its caption, its name, its comment and the moves that may follow.
import { button, byId, html, setChildren, setShown, setText } from "./dom.js";
import { hasNotes } from "./game.js";
import { t, translated } from "./language.js";
import { captionOf, colorName, joined, pointName } from "./wording.js";

/** @import { Frame, Game } from "./game.js" */

/** The comments of `sgftally problems`. It adds the word RIGHT to "Correct.", for other programs. */
const PROBLEM_LINES = [
  "Black to play.",
  "White to play.",
  "Capture the {stones} marked stones.",
  "Save the {stones} marked stones.",
  "Win the race between the marked stones.",
  "Correct.",
  "Wrong.",
];

/** @param {Frame} frame */
function ownComment({ notes }) {
  return joined([notes.about?.trim(), notes.comment?.trim()], "\n\n");
}

/**
 * A problem's question is often in the root, and its stones are in the next node.
 * @param {Frame} frame
 */
function commentOf(frame) {
  let source = frame;
  while (source.move === 0 && source.parent && !ownComment(source)) source = source.parent;
  return ownComment(source);
}

/**
 * Gives the comment box room for the game's longest comment, so that nothing under it jumps from move to move.
 * @param {Game} game
 */
export function fitCommentBox(game) {
  const box = byId("comment", HTMLElement);
  const comments = game.frames.map(ownComment).filter(Boolean);
  setShown("comment", comments.length > 0);
  const lettersInLine = Math.max(box.clientWidth / 8.5, 20);
  /** @param {string} text */
  const linesOf = (text) =>
    text.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / lettersInLine), 0);
  box.style.setProperty("--lines", `${comments.reduce((most, text) => Math.max(most, linesOf(text)), 2)}`);
  setShown(
    "next-note",
    game.frames.some((frame) => frame.depth > 0 && hasNotes(frame)),
  );
}

/**
 * @param {Game} game
 * @param {number} line
 */
function lineName(game, line) {
  return line === 0 ? t("Main line") : game.lines[line].isOwn ? t("Your moves") : t("Variation {line}", { line });
}

/** @param {Game} game */
export function fillVariationMenu(game) {
  const options = game.starts.map(({ color, move, notes }, line) => {
    const from = color
      ? t("from move {move}", { move })
      : move > 0
        ? t("after move {move}", { move })
        : t("from the start");
    const name =
      line === 0 ? [lineName(game, 0)] : [joined([lineName(game, line), from], ", "), notes.name?.slice(0, 60)];
    return new Option(joined(name, ": "));
  });
  setChildren(byId("variation", HTMLElement), options);
  setShown("variation", options.length > 1);
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
function branchLabel(game, { color, point, parent, changes, notes }) {
  const what = color ? pointName(game, point) : !parent ? t("Diagram") : changes ? t("Setup") : t("Note");
  const pebble = color ? [html("i", { class: `pebble ${color}`, role: "img", "aria-label": colorName(color) })] : [];
  return [...pebble, html("span", {}, [joined([what, notes.name], " · ")])];
}

/**
 * @param {Game} game
 * @param {Frame[]} path
 * @param {Frame} frame
 * @param {boolean} isQuestion the reader is to find the next move, which is then not shown
 * @param {(next: Frame) => void} open
 */
export function showCommentary(game, path, frame, isQuestion, open) {
  const following = path[frame.depth + 1];
  const isProblem = game.problem && frame.move === 0 && following?.color;
  const isCut = game.isCutOff && !following && frame.line === game.lines.length - 1;
  const caption = isProblem ? t("{color} to play", { color: colorName(following.color) }) : captionOf(game, frame);
  setText("caption", isCut ? t("{caption} (cut off here)", { caption }) : caption);
  setText("node-name", game.lines[frame.line].isOwn ? t("Your move, not in the record") : (frame.notes.name ?? ""));
  setText(
    "comment",
    game.problem
      ? commentOf(frame).replace(/.+/g, (line) => translated(line.replace("Correct. RIGHT", "Correct."), PROBLEM_LINES))
      : commentOf(frame),
  );
  byId("comment", HTMLElement).dataset.empty = t("No comment here.");
  byId("comment", HTMLElement).scrollTop = 0;

  setText("prompt", isQuestion ? t("Play your answer on the board.") : "");
  setShown("branches", game.lines.length > 1 && !isQuestion);
  const buttons = (isQuestion ? [] : frame.next).map((next) => {
    const title = lineName(game, next.line);
    return button(branchLabel(game, next), () => open(next), { title, class: next === following ? "on-path" : "" });
  });
  const lead = html("span", { class: "faint" }, [buttons.length > 0 ? t("Next") : t("End of this line")]);
  setChildren(byId("next-moves", HTMLElement), [lead, ...buttons]);
}
