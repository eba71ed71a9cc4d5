// The data that the C++ replay wrote into the page, and the paths through it. No module knows a rule of Go.

/**
 * @typedef {{black: string, white: string, blackRank: string, whiteRank: string, event: string, date: string,
 *   result: string}} Info
 *
 * A game in the list of games.
 * @typedef {Info & {file: string, game: number, name: string, moves: number, blackTotal: number, whiteTotal: number,
 *   warnings: number}} Entry
 * @typedef {{games: Entry[], means: [black: number, white: number, games: number][]}} Index
 *
 * A point is its two SGF letters. A mark's shape is TR, SQ, CR, MA or nothing.
 * @typedef {[point: string, shape: string, label: string]} Mark
 * @typedef {{comment?: string, about?: string, name?: string, marks?: Mark[]}} Notes
 *
 * A frame is a move, or a node without one that has something to show. `played` is "Bpd", "B" for a pass, or nothing.
 * chains.js reads its changes. A game's frames are numbered from 0, line after line.
 * @typedef {[played: string, black: number, white: number, captured: number, changes: string, notes?: Notes]}
 *   StoredFrame
 *
 * The columns of `sgftally ataris`, after the frame in which the atari starts. `lastChance` is 0 if there was none.
 * @typedef {[frame: number, color: string, point: string, stones: number, cause: string, ladder: string,
 *   outcome: string, endMove: number, endStones: number, times: number, lastChance: number, rescue: string]}
 *   StoredAtari
 *
 * A line has the frames that follow the frame `fork`. A diagram is offered there, but starts from the empty board.
 * `info` is an index into the game's `infos`, for a line whose players or event are not the main line's.
 * @typedef {{frames: StoredFrame[], fork?: number, isDiagram?: boolean, info?: number, ataris?: StoredAtari[]}} Line
 *
 * @typedef {{code: string, text: string, move?: number, variation?: number}} Warning
 * @typedef {{left: number, top: number, right: number, bottom: number}} Region
 *
 * Only a problem has `problem`, the part of the board that it uses; and only judge input has `judgeSum`.
 * @typedef {{columns: string[], height: number, stars: string, csvFile: string, lines: Line[], infos: Info[],
 *   warnings: Warning[], isCutOff: boolean, problem?: Region, judgeSum?: string}} StoredGame
 *
 * `depth` is a frame's place in every path that it is on, and `move` counts the moves up to it.
 * @typedef {{line: number, depth: number, move: number, parent?: Frame, next: Frame[], color: string, point: string,
 *   black: number, white: number, captured: number, changes: string, notes: Notes}} Frame
 *
 * `starts` and `ends` have each line's first frame of its own and its last; or the fork, if it has none.
 * @typedef {StoredGame & {frames: Frame[], starts: Frame[], ends: Frame[]}} Game
 */

export const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @returns {Index} */
export function readIndex() {
  return JSON.parse(document.getElementById("index")?.textContent ?? "");
}

/**
 * @param {number} index
 * @returns {Game}
 */
export function readGame(index) {
  /** @type {StoredGame} */
  const stored = JSON.parse(document.querySelectorAll("script.game")[index].textContent ?? "");
  /** @type {Game} */
  const game = { ...stored, frames: [], starts: [], ends: [] };
  stored.lines.forEach(({ frames, fork = -1, isDiagram }, line) => {
    const first = game.frames.length;
    let last = game.frames[fork];
    for (const [played, black, white, captured, changes, notes = {}] of frames) {
      const parent = isDiagram && game.frames.length === first ? undefined : last;
      const depth = parent ? parent.depth + 1 : 0;
      const move = (parent?.move ?? 0) + (played ? 1 : 0);
      const [color, point] = [played.slice(0, 1), played.slice(1)];
      const frame = { line, depth, move, parent, next: [], color, point, black, white, captured, changes, notes };
      last?.next.push(frame);
      game.frames.push(frame);
      last = frame;
    }
    game.starts.push(game.frames[first] ?? last);
    game.ends.push(last);
  });
  return game;
}

/**
 * @param {string} letters
 * @returns {string[]}
 */
export function pointsIn(letters) {
  return letters.match(/../g) ?? [];
}

/** @param {string} point */
export function placeOf(point) {
  return { col: LETTERS.indexOf(point[0]), row: LETTERS.indexOf(point[1]) };
}

/**
 * All the frames of a variation, from the start.
 * @param {Game} game
 * @param {number} variation
 */
export function pathOf(game, variation) {
  const path = [game.ends[variation]];
  for (let frame = path[0].parent; frame; frame = frame.parent) path.push(frame);
  return path.reverse();
}

/**
 * The frames that are the rows of `sgftally moves`: the last one before the first move, and then each move.
 * @param {Frame[]} path
 */
export function rowsOf(path) {
  return path.filter((frame, depth) => frame.color || (frame.move === 0 && path[depth + 1]?.move !== 0));
}

/**
 * The frame of the main line at which a variation leaves it.
 * @param {Game} game
 * @param {number} variation
 */
export function forkOf(game, variation) {
  let fork = game.frames[game.lines[variation].fork ?? 0];
  while (fork.line !== 0) fork = game.frames[game.lines[fork.line].fork ?? 0];
  return fork;
}

/** @param {Frame} frame */
export function hasNotes({ notes }) {
  return Object.keys(notes).length > 0;
}

/**
 * A problem opens on its question, a review at its start, and any other game on its last move.
 * @param {Game} game
 */
export function openingFrame(game) {
  const path = pathOf(game, 0);
  const rows = rowsOf(path);
  const last = rows[rows.length - 1];
  if (game.problem) return rows[0];
  return path.some((frame) => frame.move > 0 && frame.move < last.move && frame.notes.comment) ? path[0] : last;
}
