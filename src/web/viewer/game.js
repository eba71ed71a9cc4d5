// The data that the C++ replay wrote into the page, and the paths through it. No module knows a rule of Go.

/** @import { Sentence } from "./causes.js" */

/**
 * @typedef {{black: string, white: string, blackRank: string, whiteRank: string, event: string, date: string,
 *   result: string}} Info
 *
 * A game in the list of games. `totalAt` reads its totals.
 * @typedef {Info & {file: string, game: number, name: string, totals: string, warnings: number}} Entry
 *
 * A point is its two SGF letters. A mark's shape is TR, SQ, CR, MA or nothing.
 * @typedef {[point: string, shape: string, label: string]} Mark
 * A drawing is AR or LN from one point to another, or SL, TB or TW on the rectangle between two.
 * @typedef {[kind: string, from: string, to: string]} Drawing
 * @typedef {{comment?: string, about?: string, name?: string, marks?: Mark[], drawings?: Drawing[]}} Notes
 *
 * A frame is a move, or a node without one that has something to show. `played` is "Bpd", "B" for a pass, or nothing.
 * chains.js reads its changes. A game's frames are numbered from 0, line after line.
 * @typedef {[played: string, black: number, white: number, captured: number, changes: string, notes?: Notes]}
 *   StoredFrame
 *
 * The columns of `sgftally ataris`. `lastChance` is 0 if there was none.
 * @typedef {[move: number, color: string, point: string, stones: number, cause: string, ladder: string,
 *   outcome: string, endMove: number, endStones: number, times: number, lastChance: number, rescue: string]}
 *   StoredAtari
 *
 * A line has the frames that follow the frame `fork`. A diagram is offered there, but starts from the empty board.
 * `info` is an index into the game's `infos`, for a line whose players or event are not the main line's.
 * Its ataris are those still open at the fork, and the later ones. A line that `isOwn` was played by the user.
 * @typedef {{frames: StoredFrame[], fork?: number, isDiagram?: boolean, info?: number, ataris?: StoredAtari[],
 *   isOwn?: boolean}} Line
 *
 * @typedef {Sentence & {code: string, move?: number, variation?: number}} Warning
 * @typedef {{left: number, top: number, right: number, bottom: number}} Region
 *
 * The count at the end of the main line. Points are their letters, one after another; a group has its colour first.
 * @typedef {{territory: string, points: number, items: [name: string, points: number][]}} ScoreSide
 * @typedef {{lead: number, isByArea: boolean, deadFrom: string, isOver: boolean, dead: string, groups: string[],
 *   sides: [black: ScoreSide, white: ScoreSide], difference?: number}} Score
 *
 * A row of the main line, as a review has stored it. `best` is a point, or nothing for a pass.
 * @typedef {[winrate: number | null, lead: number | null, winrateLost: number | null, pointsLost: number | null,
 *   best: string | null, mistakeSize?: number]} Evaluation
 *
 * The main line's rows of `sgftally races`, with Black's side first; and those of `problems` that were not solved.
 * @typedef {{stones: string, outside: string, eye: string}} Racer
 * @typedef {{move: number, shared: string, taken: string, endMove: number, sides: Racer[]}} Race
 * @typedef {{move: number, kind: string, color: string, point: string, stones: number, answer: string}} Miss
 *
 * Only a problem has `problem`, the part of the board that it uses; and only a lone position has `sum`.
 * @typedef {{columns: string[], height: number, stars: string, countsFromZero?: boolean}} Grid
 * @typedef {Grid & {csvHeader: string, csvFile: string, lines: Line[], infos: Info[], warnings: Warning[],
 *   isCutOff: boolean, problem?: Region, sum?: Sentence[], score?: Score, evaluations?: Evaluation[],
 *   races?: Race[], missed?: Miss[]}} StoredGame
 *
 * `depth` is a frame's place in every path that it is on, and `move` counts the moves up to it.
 * @typedef {{line: number, depth: number, move: number, parent?: Frame, next: Frame[], color: string, point: string,
 *   black: number, white: number, captured: number, changes: string, notes: Notes}} Frame
 *
 * `starts` and `ends` have each line's first frame of its own and its last; or the fork, if it has none.
 * @typedef {StoredGame & {entry: Entry, frames: Frame[], starts: Frame[], ends: Frame[]}} Game
 */

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {Entry} entry */
export function movesOf({ totals }) {
  return totals.length / 2 - 1;
}

/**
 * @param {Entry} entry
 * @param {number} move of the main line
 * @param {0 | 1} side Black or White
 */
export function totalAt({ totals }, move, side) {
  return totals.charCodeAt(2 * move + side) - "]".charCodeAt(0);
}

/**
 * @param {StoredFrame} stored
 * @param {number} line
 * @param {Frame | undefined} parent
 * @returns {Frame}
 */
function frameOf([played, black, white, captured, changes, notes = {}], line, parent) {
  const depth = parent ? parent.depth + 1 : 0;
  const move = (parent?.move ?? 0) + (played ? 1 : 0);
  const [color, point] = [played.slice(0, 1), played.slice(1)];
  return { line, depth, move, parent, next: [], color, point, black, white, captured, changes, notes };
}

/**
 * @param {Entry} entry
 * @param {StoredGame} stored
 * @returns {Game}
 */
export function gameOf(entry, stored) {
  /** @type {Game} */
  const game = { ...stored, entry, frames: [], starts: [], ends: [] };
  stored.lines.forEach(({ frames, fork = -1, isDiagram }, line) => {
    const first = game.frames.length;
    let last = game.frames[fork];
    for (const one of frames) {
      const frame = frameOf(one, line, isDiagram && game.frames.length === first ? undefined : last);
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
 * Adds a move that the user played, at the end of one of their lines or as a new line. The game's lists are replaced,
 * so that whatever has been worked out from them is worked out again.
 * @param {Game} game
 * @param {Frame} parent
 * @param {StoredFrame} stored
 */
export function addOwnMove(game, parent, stored) {
  const goesOn = game.lines[parent.line].isOwn && parent.next.length === 0;
  const frame = frameOf(stored, goesOn ? parent.line : game.lines.length, parent);
  if (!goesOn) {
    game.lines = [...game.lines, { frames: [], fork: game.frames.indexOf(parent), isOwn: true }];
    game.starts = [...game.starts, frame];
  }
  game.ends = Object.assign([...game.ends], { [frame.line]: frame });
  game.frames = [...game.frames, frame];
  parent.next = [...parent.next, frame];
  return frame;
}

/**
 * The frame that follows with this move, if the game has it.
 * @param {Frame} frame
 * @param {string} point
 * @param {string} [color]
 */
export function nextWith(frame, point, color) {
  return frame.next.find((next) => next.color && next.color === (color ?? next.color) && next.point === point);
}

/**
 * The number, if it is an index among so many; or else the nearest that is.
 * @param {number} number
 * @param {number} count
 */
export function within(number, count) {
  return Math.min(Math.max(number, 0), count - 1);
}

/**
 * @param {Grid} grid
 * @returns {Region}
 */
export function wholeOf({ columns, height }) {
  return { left: 0, top: 0, right: columns.length - 1, bottom: height - 1 };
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
 * @param {number} col
 * @param {number} row
 */
export function pointAt(col, row) {
  return LETTERS[col] + LETTERS[row];
}

/**
 * The smallest region that contains all the points.
 * @param {string[]} points
 * @returns {Region}
 */
export function regionOf(points) {
  const [cols, rows] = [points.map((point) => placeOf(point).col), points.map((point) => placeOf(point).row)];
  return { left: Math.min(...cols), top: Math.min(...rows), right: Math.max(...cols), bottom: Math.max(...rows) };
}

/**
 * The points of a region, row by row.
 * @param {Region} region
 */
export function pointsOf({ left, top, right, bottom }) {
  const cols = [...LETTERS.slice(left, right + 1)];
  return [...LETTERS.slice(top, bottom + 1)].map((row) => cols.map((col) => col + row));
}

/**
 * @param {Region} region
 * @param {string} point
 */
export function isInside({ left, top, right, bottom }, point) {
  const { col, row } = placeOf(point);
  return col >= left && col <= right && row >= top && row <= bottom;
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

/**
 * The line of the record from which one of the user's own lines starts. Any other is its own answer.
 * @param {Game} game
 * @param {number} line
 * @returns {number}
 */
export function recordedLineOf(game, line) {
  const { isOwn, fork = 0 } = game.lines[line];
  return isOwn ? recordedLineOf(game, game.frames[fork].line) : line;
}

/** @param {Frame} frame */
export function hasNotes({ notes }) {
  return Object.keys(notes).length > 0;
}

/**
 * A problem opens on its question, a commented game at its start, and any other game on its last move.
 * @param {Game} game
 */
export function openingFrame(game) {
  const path = pathOf(game, 0);
  const rows = rowsOf(path);
  const last = rows[rows.length - 1];
  if (game.problem) return rows[0];
  return path.some((frame) => frame.move > 0 && frame.move < last.move && frame.notes.comment) ? path[0] : last;
}
