// One game as the user looks at it: the position, what is marked in it, and the ways from there to another.
import { chainsAt, removedIn } from "./chains.js";
import { forkOf, gameOf, hasNotes, nextWith, openingFrame, pathOf, recordedLineOf, rowsOf, within } from "./game.js";
import { language } from "./language.js";
import { t } from "./messages.js";
import { Derived, Model } from "./model.js";
import { keyOf, momentsOf } from "./moments.js";
import { notify } from "./notice.js";
import { mistakeAt } from "./review.js";
import { pointName } from "./wording.js";

/** @import { Place } from "./address.js" */
/** @import { Entry, Frame, Game, Race, Region } from "./game.js" */
/** @import { Moment } from "./moments.js" */
/** @import { Advice } from "./review.js" */

/** How long a solver sees their own move before the reply comes. */
export const REPLY_MS = 400;
const MARKS = ["liberties", "counts", "none"];
const MOVES_IN_LONG_STEP = 10;

/** What belongs to one position, and goes with it. */
const UNMARKED = {
  /** A stone of the chain that stays highlighted while the mouse is on no other. */
  held: "",
  /** The point that would have saved or taken that chain; and which, as the kind of its moment. */
  better: "",
  betterKind: "",
  /** @type {Race | undefined} */
  race: undefined,
};

/** What belongs to one game. */
const FRESH = {
  isCropped: true,
  /** The colour whose moves the user is to find in a problem; or nothing, once its answers are shown. */
  solver: "",
  momentColor: "",
  momentKind: "",
  /** The key of the chosen moment. It is kept while the user steps through the game, so that "next" goes on from it. */
  moment: "",
  /** Whether the last position of a counted game has its territories in place of the other marks. */
  wantsTerritory: true,
};

/** Stands in until a game is opened. */
const NO_GAME = gameOf(/** @type {Entry} */ ({}), /** @type {any} */ ({ lines: [{ frames: [["", 0, 0, 0, ""]] }] }));

/**
 * @typedef {typeof UNMARKED & typeof FRESH & {game: Game, variation: number, frame: Frame, outline?: Region,
 *   hovered: string, marks: string, figure: string}} State
 * @extends {Model<State>}
 */
export class GameView extends Model {
  #path = new Derived();
  #rows = new Derived();
  #chains = new Derived();
  #moments = new Derived();
  /** @type {(isOtherLine: boolean) => void} */
  #moved = () => {};

  constructor() {
    const position = { game: NO_GAME, variation: 0, frame: NO_GAME.frames[0] };
    super({ ...UNMARKED, ...FRESH, ...position, hovered: "", marks: MARKS[0], figure: "lead" });
  }

  /** @returns {Advice} */
  get advice() {
    return this.state.game;
  }

  get path() {
    const { game, variation } = this.state;
    return this.#path.from([game.ends[variation]], () => pathOf(game, variation));
  }

  get rows() {
    return this.#rows.from([this.path], () => rowsOf(this.path));
  }

  /** "Next chain" starts with those that are in most danger. */
  get chains() {
    return this.#chains.from([this.state.frame], () =>
      chainsAt(this.path, this.state.frame.depth).sort(
        (a, b) => a.liberties.size - b.liberties.size || b.stones.size - a.stones.size,
      ),
    );
  }

  get place() {
    const { variation, frame } = this.state;
    return { variation, move: frame.move, step: frame.depth - this.rows[frame.move].depth };
  }

  /** The user's own lines have those of the line that they leave. */
  get moments() {
    const [{ game, variation }, advice] = [this.state, this.advice];
    const line = recordedLineOf(game, variation);
    return this.#moments.from([game, line, advice, language()], () => momentsOf(game, line, advice));
  }

  get shownMoments() {
    const { momentColor, momentKind } = this.state;
    return this.moments.filter(
      ({ color, kinds }) => ["", color].includes(momentColor) && ["", ...kinds].includes(momentKind),
    );
  }

  /** The game's score, if the position that was counted is the one shown. */
  get score() {
    const { game, frame } = this.state;
    return frame.line === 0 && frame.move === game.ends[0].move ? this.advice.score : undefined;
  }

  /** The same, if it is also marked on the board. */
  get markedScore() {
    return this.state.wantsTerritory && !this.state.race ? this.score : undefined;
  }

  /** Whether the user is to find the next move, which is then not shown. */
  get isQuestion() {
    const { solver, frame } = this.state;
    return solver !== "" && frame.next.some(({ color }) => color === solver);
  }

  /** The point that would have been better than the move that is shown. */
  get betterInstead() {
    return (!this.state.solver && mistakeAt(this.advice, this.state.frame)?.best) || "";
  }

  get nextNote() {
    return this.path.slice(this.state.frame.depth + 1).find(hasNotes);
  }

  /** @param {string} point */
  chainOn(point) {
    return this.chains.find((chain) => chain.stones.has(point));
  }

  /**
   * @param {Game} game
   * @param {Place} place is brought within the game
   * @param {(isOtherLine: boolean) => void} moved is told when the user goes to another position
   */
  open(game, { variation = 0, move, step = 0, outline }, moved = () => {}) {
    const line = variation in game.lines ? variation : 0;
    if (line !== variation) notify(t("noSuchVariation", { variation }));
    const path = pathOf(game, line);
    const rows = rowsOf(path);
    const row = rows[within(move ?? Infinity, rows.length)];
    const frame = move === undefined && line === 0 ? openingFrame(game) : path[within(row.depth + step, path.length)];
    const isAtQuestion = game.problem && line === 0 && frame.move === 0;
    if (game !== this.state.game) this.set({ ...FRESH, solver: isAtQuestion ? (rows[1]?.color ?? "") : "" });
    this.set({ ...UNMARKED, game, variation: line, frame, outline, hovered: "" });
    this.#moved = moved;
  }

  /**
   * @param {Frame} frame
   * @param {number} variation one whose path has the frame
   */
  go(frame, variation = this.path[frame.depth] === frame ? this.state.variation : frame.line) {
    const isOtherLine = variation !== this.state.variation;
    if (!isOtherLine && frame === this.state.frame) return;
    this.set({ ...UNMARKED, variation, frame, hovered: "" });
    this.#moved(isOtherLine);
  }

  /** @param {number} frames */
  step(frames) {
    this.go(this.path[within(this.state.frame.depth + frames, this.path.length)]);
  }

  /**
   * @param {number} move
   * @param {number} variation
   */
  goToMove(move, variation = this.state.variation) {
    const rows = variation === this.state.variation ? this.rows : rowsOf(pathOf(this.state.game, variation));
    this.go(rows[within(move, rows.length)], variation);
  }

  goToNextNote() {
    this.go(this.nextNote ?? this.state.frame);
  }

  /** Opens the position before the capture, with the chain still on the board. */
  goToLargestCapture() {
    const largest = this.rows.reduce((most, row) => (row.captured > most.captured ? row : most));
    if (largest.captured === 0 || !largest.parent) return;
    this.go(largest.parent);
    const removed = this.chains.filter(({ key }) => removedIn(largest).includes(key));
    this.hold(removed.sort((a, b) => b.stones.size - a.stones.size)[0]?.key);
  }

  /** @param {number} variation opens on its first frame; the main line, where the present one left it */
  chooseVariation(variation) {
    const { game } = this.state;
    this.go(variation === 0 ? forkOf(game, this.state.variation) : game.starts[variation], variation);
  }

  /** @param {Moment} moment */
  openMoment(moment) {
    const { view, point, better, kinds, race } = moment;
    this.go(view, kinds.includes("mistake") ? 0 : recordedLineOf(this.state.game, this.state.variation));
    this.set({ moment: keyOf(moment), held: point, better, betterKind: kinds[0], race });
    if (kinds.includes("dead")) this.set({ wantsTerritory: true });
  }

  /** @param {1 | -1} direction down the list, or up; it goes round at the ends */
  stepMoment(direction) {
    const shown = this.shownMoments;
    const chosen = shown.findIndex((moment) => keyOf(moment) === this.state.moment);
    if (shown.length > 0)
      this.openMoment(shown[(Math.max(chosen, direction > 0 ? -1 : 0) + direction + shown.length) % shown.length]);
  }

  /** @param {string | undefined} point */
  hold(point = "") {
    this.set({ held: point, better: "", hovered: "" });
  }

  holdNextChain() {
    const held = this.chainOn(this.state.held);
    this.hold(this.chains[held ? this.chains.indexOf(held) + 1 : 0]?.key);
  }

  /** @param {string} marks */
  chooseMarks(marks) {
    this.set({ marks, wantsTerritory: false, race: undefined });
  }

  /** @param {string} point a stone's chain is held, and an empty point is played */
  pick(point) {
    const { frame, held } = this.state;
    const chain = this.chainOn(point);
    if (point && point === this.betterInstead && frame.parent) return this.playInstead(frame, point);
    this.hold(chain === this.chainOn(held) ? "" : chain?.key);
    if (point && !chain) this.play(point);
  }

  /**
   * Plays a move of the record. In a problem the record replies, unless the move has a comment to be read first.
   * @param {string} point nothing for a pass
   */
  play(point) {
    const { game, frame, solver } = this.state;
    const next = nextWith(frame, point);
    if (!next) return notify(t("notInRecord", { point: pointName(game, point) }));
    this.go(next);
    const [reply] = next.next;
    if (next.color !== solver || next.notes.comment || !reply || reply.color === solver) return;
    setTimeout(() => this.state.frame === next && this.go(reply), REPLY_MS);
  }

  /**
   * Plays on a point in place of a frame's move. If the record has no such variation, the point is marked in the
   * position before.
   * @param {Frame} frame
   * @param {string} point
   */
  playInstead({ parent, color }, point) {
    if (!parent) return;
    const recorded = nextWith(parent, point, color);
    this.go(recorded ?? parent);
    if (!recorded) this.set({ better: point });
  }

  /**
   * What a key does, if anything.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionOf({ key, shiftKey }) {
    /** @param {number} sign */
    const arrow = (sign) =>
      shiftKey ? this.goToMove(this.state.frame.move + MOVES_IN_LONG_STEP * sign) : this.step(sign);
    return {
      arrowleft: () => arrow(-1),
      arrowright: () => arrow(1),
      home: () => this.step(-Infinity),
      end: () => this.step(Infinity),
      n: () => this.stepMoment(1),
      p: () => this.stepMoment(-1),
      c: () => this.goToNextNote(),
      l: () => this.goToLargestCapture(),
      m: () => this.chooseMarks(MARKS[(MARKS.indexOf(this.state.marks) + 1) % MARKS.length]),
    }[key.toLowerCase()];
  }
}
