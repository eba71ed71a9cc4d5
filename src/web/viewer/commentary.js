// What is said about a position: its caption, its name, its comment and the moves that may follow.
import { button, byId, html, setChildren, setShown, setText } from "./dom.js";
import { hasNotes } from "./game.js";
import { captionOf, colorName, joined, pointName } from "./wording.js";

/** @import { Frame, Game } from "./game.js" */

/** @param {Frame} frame */
function ownComment({ notes }) {
  return joined([notes.about?.trim(), notes.comment?.trim()], "\n\n");
}

/**
 * A question often stands in the root, and its stones in the node after it.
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
  const linesOf = (text) => text.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / lettersInLine), 0);
  box.style.setProperty("--lines", `${comments.reduce((most, text) => Math.max(most, linesOf(text)), 2)}`);
  setShown("next-note", game.frames.some((frame) => frame.depth > 0 && hasNotes(frame)));
  setShown("branches", game.lines.length > 1);
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
function branchLabel(game, { color, point, parent, changes, notes }) {
  const what = color ? pointName(game, point) : !parent ? "Diagram" : changes ? "Setup" : "Note";
  const pebble = color ? [html("i", { class: `pebble ${color}`, role: "img", "aria-label": colorName(color) })] : [];
  return [...pebble, html("span", {}, [joined([what, notes.name], " · ")])];
}

/**
 * @param {Game} game
 * @param {Frame[]} path
 * @param {Frame} frame
 * @param {(next: Frame) => void} open
 */
export function showCommentary(game, path, frame, open) {
  const following = path[frame.depth + 1];
  const isQuestion = game.problem && frame.move === 0 && following?.color;
  const isCut = game.isCutOff && !following && frame.line === game.lines.length - 1;
  const caption = isQuestion ? `${colorName(following.color)} to play` : captionOf(game, frame);
  setText("caption", isCut ? `${caption} (cut off here)` : caption);
  setText("node-name", frame.notes.name ?? "");
  setText("comment", commentOf(frame));
  byId("comment", HTMLElement).scrollTop = 0;

  const buttons = frame.next.map((next) => {
    const title = next.line === 0 ? "Main line" : `Variation ${next.line}`;
    return button(branchLabel(game, next), () => open(next), { title, class: next === following ? "on-path" : "" });
  });
  const lead = html("span", { class: "faint" }, [buttons.length > 0 ? "Next" : "End of this line"]);
  setChildren(byId("next-moves", HTMLElement), [lead, ...buttons]);
}
