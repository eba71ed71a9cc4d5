// One game: keeps the board, the commentary, the chart and the lists at one position.
import { Board } from "./board.js";
import { chainsAt, departureOf } from "./chains.js";
import { Chart } from "./chart.js";
import { fitCommentBox, showCommentary } from "./commentary.js";
import { byId, dim, keepingFocus, onClick, setChildren, setShown, setText } from "./dom.js";
import { forkOf, hasNotes, openingFrame, pathOf, readGame, rowsOf } from "./game.js";
import { showPlayers, showWarnings } from "./heading.js";
import { MomentList } from "./moment_list.js";
import { momentsOf } from "./moments.js";
import { MoveTable } from "./move_table.js";
import { downloadCsv } from "./sharing.js";
import { captionOf, chainText, joined } from "./wording.js";

/** @import { Place } from "./address.js" */
/** @import { Chain } from "./chains.js" */
/** @import { Sign } from "./chart.js" */
/** @import { Entry, Frame } from "./game.js" */
/** @import { Moment } from "./moments.js" */

const MARK_KINDS = ["liberties", "counts", "none"];

/**
 * @param {number} number
 * @param {number} count
 */
function within(number, count) {
  return Math.min(Math.max(number, 0), count - 1);
}

export class GameView {
  #slider = byId("slider", HTMLInputElement);
  #menu = byId("variation", HTMLSelectElement);
  #board = new Board((point) => this.#light(this.#chainOn(point) ?? this.#held), (point) => this.#pickPoint(point));
  #chart = new Chart("chart", (move) => this.#goToMove(move));
  #table = new MoveTable((move) => this.#goToMove(move));
  #moments = new MomentList((moment) => this.#openMoment(moment));
  #entries;
  #moved;

  #number = -1;
  #game = readGame(0);
  #variation = -1;
  #path = this.#game.frames;
  #rows = this.#path;
  #frame = this.#path[0];
  #marks = MARK_KINDS[0];
  #isCropped = true;
  /** @type {Chain[]} */
  #chains = [];
  /**
   * The chain that stays lit when the mouse is on no other.
   * @type {Chain | undefined}
   */
  #held;
  #rescue = "";

  /**
   * @param {Entry[]} entries
   * @param {(isOtherLine: boolean) => void} moved is told when the reader has gone to another position
   */
  constructor(entries, moved) {
    this.#entries = entries;
    this.#moved = moved;
    onClick("first", () => this.#step(-Infinity));
    onClick("previous", () => this.#step(-1));
    onClick("next", () => this.#step(1));
    onClick("last", () => this.#step(Infinity));
    onClick("next-note", () => this.#goToNextNote());
    onClick("main-line", () => this.#chooseVariation(0));
    onClick("next-chain", () => this.#hold(this.#chains[this.#held ? this.#chains.indexOf(this.#held) + 1 : 0]));
    onClick("whole-board", () => this.#crop(!this.#isCropped));
    onClick("download", () => downloadCsv(entries[this.#number], this.#game, this.#variation, this.#rows));
    for (const kind of MARK_KINDS) onClick(`marks-${kind}`, () => this.#setMarks(kind));
    this.#slider.addEventListener("input", () => this.#goToMove(this.#slider.valueAsNumber));
    this.#menu.addEventListener("change", () => this.#chooseVariation(this.#menu.selectedIndex));
  }

  /** @returns {Required<Place>} */
  get place() {
    const { move, depth } = this.#frame;
    return { game: this.#number, variation: this.#variation, move, step: depth - this.#rows[move].depth };
  }

  /** @param {Place} place is brought within the report */
  open({ game = 0, variation, move, step = 0 }) {
    this.#setGame(within(game, this.#entries.length));
    this.#setVariation(within(variation ?? 0, this.#game.lines.length));
    const row = this.#rows[within(move ?? Infinity, this.#rows.length)];
    const isUnsaid = move === undefined && this.#variation === 0;
    this.#setFrame(isUnsaid ? openingFrame(this.#game) : this.#path[within(row.depth + step, this.#path.length)]);
  }

  /**
   * What a key does, if anything.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionOf({ key, shiftKey }) {
    /** @param {number} sign */
    const arrow = (sign) => (shiftKey ? this.#goToMove(this.#frame.move + 10 * sign) : this.#step(sign));
    return {
      arrowleft: () => arrow(-1),
      arrowright: () => arrow(1),
      home: () => this.#step(-Infinity),
      end: () => this.#step(Infinity),
      n: () => this.#moments.step(1),
      p: () => this.#moments.step(-1),
      c: () => this.#goToNextNote(),
      m: () => this.#setMarks(MARK_KINDS[(MARK_KINDS.indexOf(this.#marks) + 1) % MARK_KINDS.length]),
    }[key.toLowerCase()];
  }

  /**
   * @param {Frame} frame
   * @param {number} variation one whose path has the frame
   */
  #go(frame, variation = this.#path[frame.depth] === frame ? this.#variation : frame.line) {
    const isOtherLine = variation !== this.#variation;
    if (!isOtherLine && frame === this.#frame) return;
    keepingFocus(["next", "title"], () => {
      if (isOtherLine) this.#setVariation(variation);
      this.#setFrame(frame);
    });
    this.#moved(isOtherLine);
  }

  /** @param {number} frames */
  #step(frames) {
    this.#go(this.#path[within(this.#frame.depth + frames, this.#path.length)]);
  }

  /** @param {number} move */
  #goToMove(move) {
    this.#go(this.#rows[within(move, this.#rows.length)]);
  }

  #nextNote() {
    return this.#path.slice(this.#frame.depth + 1).find(hasNotes);
  }

  #goToNextNote() {
    this.#go(this.#nextNote() ?? this.#frame);
  }

  /** @param {number} variation opens on its first frame; the main line, where the present one left it */
  #chooseVariation(variation) {
    this.#go(variation === 0 ? forkOf(this.#game, this.#variation) : this.#game.starts[variation], variation);
  }

  /** @param {Moment} moment opens just before its last chance, if it had one, and else where the atari starts */
  #openMoment({ frame, point, lastChance, rescue }) {
    this.#go((rescue && this.#rows[lastChance].parent) || frame);
    this.#hold(this.#chainOn(point), rescue);
    byId("position", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** @param {string} point a stone's chain is held, and a next move is played */
  #pickPoint(point) {
    const chain = this.#chainOn(point);
    const next = this.#frame.next.find((frame) => frame.point === point);
    if (next && !chain) this.#go(next);
    else this.#hold(chain);
  }

  /** @param {number} number */
  #setGame(number) {
    if (number === this.#number) return;
    const game = readGame(number);
    [this.#number, this.#game] = [number, game];
    showWarnings(this.#entries[number], game, (variation, move) => {
      this.#go(rowsOf(pathOf(game, variation))[move] ?? game.ends[variation], variation);
    });
    fitCommentBox(game);
    this.#crop(true);
    const { left = 0, top = 0, right = Infinity, bottom = Infinity } = game.problem ?? {};
    setShown("whole-board", right - left + 1 < game.columns.length || bottom - top + 1 < game.height);
    setShown("controls", game.frames.length > 1);
    setShown("sum-card", Boolean(game.judgeSum));
    setText("sum", game.judgeSum ?? "");
    setShown("variation", game.lines.length > 1);
    const options = game.starts.map(({ color, move, notes }, line) => {
      const from = color ? `from move ${move}` : move > 0 ? `after move ${move}` : "from the start";
      const name = line === 0 ? ["Main line"] : [`Variation ${line}, ${from}`, notes.name?.slice(0, 60)];
      return new Option(joined(name, ": "));
    });
    setChildren(this.#menu, options);
  }

  /** @param {number} variation */
  #setVariation(variation) {
    const [game, entry] = [this.#game, this.#entries[this.#number]];
    showPlayers(entry, game.infos[game.lines[variation].info ?? -1] ?? entry);
    this.#variation = variation;
    this.#path = pathOf(game, variation);
    this.#rows = rowsOf(this.#path);
    this.#menu.selectedIndex = variation;
    setShown("main-line", variation > 0);
    for (const id of ["slider", "chart", "moves-card", "last-move-key"]) setShown(id, this.#rows.length > 1);
    this.#slider.max = `${this.#rows.length - 1}`;
    this.#chart.setSamples(this.#rows, this.#path.flatMap((frame) => this.#signsOf(frame)));
    this.#table.fill(game, this.#rows);
    this.#moments.fill(game, momentsOf(game, this.#path));
  }

  /**
   * @param {Frame} frame
   * @returns {Sign[]}
   */
  #signsOf(frame) {
    const kinds = [frame.captured > 0 && frame.color, hasNotes(frame) && "comment", frame.next.length > 1 && "fork"];
    return kinds.flatMap((kind) => {
      if (!kind) return [];
      const radius = kind === frame.color ? Math.min(1 + 1.8 * Math.sqrt(frame.captured), 7.5) : 5;
      return [{ move: frame.move, kind, radius, title: captionOf(this.#game, frame), open: () => this.#go(frame) }];
    });
  }

  /** @param {Frame} frame */
  #setFrame(frame) {
    this.#frame = frame;
    this.#chains = chainsAt(this.#path, frame.depth);
    this.#board.show(this.#chains, frame, this.#marks);
    this.#hold(undefined);
    showCommentary(this.#game, this.#path, frame, (next) => this.#go(next));
    setText("black-total", frame.black);
    setText("white-total", frame.white);
    this.#slider.value = `${frame.move}`;
    this.#slider.setAttribute("aria-valuetext", captionOf(this.#game, frame));
    const [isFirst, isLast] = [frame.depth === 0, frame.depth === this.#path.length - 1];
    dim({ first: isFirst, previous: isFirst, next: isLast, last: isLast, "next-note": !this.#nextNote() });
    this.#chart.setCursor(frame.move);
    this.#table.setMove(frame.move);
  }

  /** @param {string} kind */
  #setMarks(kind) {
    this.#marks = kind;
    for (const other of MARK_KINDS) byId(`marks-${other}`, Element).setAttribute("aria-pressed", `${other === kind}`);
    byId("legend", HTMLElement).dataset.marks = kind;
    this.#board.show(this.#chains, this.#frame, kind);
  }

  /** @param {boolean} isCropped */
  #crop(isCropped) {
    this.#isCropped = isCropped;
    byId("whole-board", Element).setAttribute("aria-pressed", `${!isCropped}`);
    this.#board.setGrid(this.#game, isCropped ? this.#game.problem : undefined);
  }

  /** @param {string} point */
  #chainOn(point) {
    return this.#chains.find((chain) => chain.stones.has(point));
  }

  /**
   * @param {Chain | undefined} chain
   * @param {string} rescue the point that saves it, if that is to be marked
   */
  #hold(chain, rescue = "") {
    this.#held = chain;
    this.#rescue = rescue;
    this.#light(chain);
  }

  /** @param {Chain | undefined} chain */
  #light(chain) {
    const rescue = chain === this.#held ? this.#rescue : "";
    this.#board.light(chain, rescue);
    const departure = chain && departureOf(this.#path, this.#frame.depth, chain.key);
    const text = chain ? chainText(this.#game, chain, departure, rescue) : "";
    // A screen reader would say it again at each move of the mouse.
    if (byId("chain", Element).textContent !== text) setText("chain", text);
  }
}
