// The moves that the user plays in a game. The engine makes their frames, and each is kept as a note.
import { removedIn } from "../viewer/chains.js";
import { addOwnMove, nextWith, pathOf, rowsOf } from "../viewer/game.js";
import { notify } from "../viewer/notice.js";
import { t } from "./messages.js";
import { SIGN_OF, otherColor, positionAt, sgfOf } from "./position.js";

/** @import { Frame, Game } from "../viewer/game.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Notes } from "./kept/store.js" */
/** @import { Position } from "./position.js" */

/** @typedef {{color: string, point: string}} Move */

export const OWN_MOVE = "move/";

/** @param {Move} move */
export const wordOf = ({ color, point }) => color + point;

/**
 * Has the engine play the last of the moves. If that is illegal, the user is told why and there is no game.
 * @param {Engine} engine
 * @param {Position} position
 * @param {Move[]} moves
 */
export async function gameAfter(engine, position, moves) {
  const game = await engine.game({ text: sgfOf(position, moves) });
  const fault = game.warnings.find(({ move }) => move === moves.length);
  if (!fault) return game;
  notify(t(fault.code === "ko" ? "illegalKo" : fault.code === "suicide" ? "illegalSuicide" : "illegalOccupied"));
}

/**
 * The frame after a move, which is added to the game unless that has it or it is illegal. The engine is also given the
 * move before, if that took one stone, so that it knows of a ko.
 * @param {Engine} engine
 * @param {Game} game
 * @param {Frame} frame
 * @param {Move} move
 */
export async function frameAfter(engine, game, frame, move) {
  const known = () => nextWith(frame, move.point, move.color);
  if (known()) return known();
  const position = positionAt(game, frame);
  const moves = [move];
  if (frame.captured === 1 && removedIn(frame).length === 1) {
    position.signs.set(removedIn(frame)[0], SIGN_OF[otherColor(frame.color)]).delete(frame.point);
    moves.unshift(frame);
  }
  const stored = (await gameAfter(engine, position, moves))?.lines[0].frames.at(-1);
  return stored && (known() ?? addOwnMove(game, frame, stored));
}

/**
 * The user's own moves up to a frame, and the recorded frame from which they start. `step` is that frame's offset from
 * its move's, as in an address.
 * @param {Game} game
 * @param {Frame} frame
 */
export function ownMoves(game, frame) {
  const path = pathOf(game, frame.line).slice(0, frame.depth + 1);
  const moves = path.filter(({ line }) => game.lines[line].isOwn);
  const start = path[frame.depth - moves.length];
  return { start, moves, step: start.depth - rowsOf(pathOf(game, start.line))[start.move].depth };
}

/**
 * The name of the note that keeps one of the user's moves, such as `move/0/57/0/Wqc,Bpc`.
 * @param {Game} game
 * @param {Frame} frame
 */
export function noteNameOf(game, frame) {
  const { start, moves, step } = ownMoves(game, frame);
  return `${OWN_MOVE}${start.line}/${start.move}/${step}/${moves.map(wordOf)}`;
}

/**
 * Plays the moves that the notes have, in the order in which they were first played. That keeps their lines' numbers.
 * @param {Engine} engine
 * @param {Game} game
 * @param {Notes} notes
 */
export async function restoreOwnMoves(engine, game, notes) {
  const kept = [...notes].filter(([name]) => name.startsWith(OWN_MOVE)).sort(([, one], [, other]) => one - other);
  for (const [name] of kept) {
    const [, line, move, step, words] = name.split("/");
    const path = line in game.lines ? pathOf(game, Number(line)) : [];
    /** @type {Frame | undefined} */
    let frame = path[rowsOf(path)[Number(move)]?.depth + Number(step)];
    for (const word of words.split(","))
      frame &&= await frameAfter(engine, game, frame, { color: word[0], point: word.slice(1) });
  }
}
