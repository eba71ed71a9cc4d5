// One game: keeps the board, the commentary, the chart and the lists at one position.
import { Board, betterMove, disc, regionOutline } from "./board.js";
import { chainsAt, departureOf, removedIn } from "./chains.js";
import { Chart } from "./chart.js";
import { fillVariationMenu, fitCommentBox, showCommentary } from "./commentary.js";
import { Switch, byId, dim, keepingFocus, notify, onClick, setShown, setText, within } from "./dom.js";
import { raceMarks } from "./fights.js";
import { forkOf, hasNotes, openingFrame, pathOf, pointsIn, rowsOf } from "./game.js";
import { showPlayers, showWarnings } from "./heading.js";
import { t } from "./language.js";
import { MomentList } from "./moment_list.js";
import { momentsOf } from "./moments.js";
import { MoveTable } from "./move_table.js";
import { Review, mistakeAt } from "./review.js";
import { deadAfterTurning, showScore, territoryMarks } from "./score.js";
import { downloadCsv } from "./sharing.js";
import { captionOf, chainText, libertiesWord, pointName, sumText } from "./wording.js";

/** @import { Place } from "./address.js" */
/** @import { Chain } from "./chains.js" */
/** @import { Sign } from "./chart.js" */
/** @import { Frame, Game, Race, Region, Score } from "./game.js" */
/** @import { Moment } from "./moments.js" */

/**
 * Adds the user's move to the game, unless it is illegal. A pass has no point.
 * @typedef {(game: Game, frame: Frame, point: string) => Promise<Frame | undefined>} Play
 *
 * Counts the open game with these dead stones.
 * @typedef {(game: Game, dead: string[]) => Promise<Score>} Recount
 */

const REPLY_MS = 400;

export class GameView {
  #slider = byId("slider", HTMLInputElement);
  #menu = byId("variation", HTMLSelectElement);
  #marks = new Switch("marks", () => this.#showTerritory(false));
  #board = new Board("board", {
    hover: (point) => this.#light(this.#chainOn(point) ?? this.#held),
    pick: (point) => this.#pickPoint(point),
  });
  #chart = new Chart("chart", (move) => this.#goToMove(move));
  #review = new Review((move) => this.#goToMove(move));
  #table = new MoveTable((move) => this.#goToMove(move));
  #moments = new MomentList((moment) => this.#openMoment(moment));
  #moved;
  #play;
  #recount;

  /** The game, and the position in it. Only the view changes them. */
  game;
  frame;
  #variation = 0;
  #path;
  #rows;
  #isCropped = true;
  /** Whether the last position of a counted game has its territories in place of the other marks. */
  #wantsTerritory = true;
  /** The colour whose moves the user is to find in a problem; or nothing, once its answers are shown. */
  #solver = "";
  /** @type {Region | undefined} */
  #outline;
  /** @type {Chain[]} */
  #chains = [];
  /**
   * The chain that stays highlighted when the mouse is on no other.
   * @type {Chain | undefined}
   */
  #held;
  #rescue = "";
  #isAnswer = false;

  /**
   * @param {Game} game
   * @param {Place} place
   * @param {(isOtherLine: boolean) => void} moved is told when the reader has gone to another position
   * @param {{play?: Play, recount?: Recount}} engine
   */
  constructor(game, place, moved, { play, recount }) {
    this.#moved = moved;
    this.#play = play;
    this.#recount = recount;
    this.game = game;
    this.frame = game.frames[0];
    this.#path = game.frames;
    this.#rows = game.frames;
    onClick("first", () => this.#step(-Infinity));
    onClick("previous", () => this.#step(-1));
    onClick("next", () => this.#step(1));
    onClick("last", () => this.#step(Infinity));
    onClick("next-note", () => this.#goToNextNote());
    onClick("largest-capture", () => this.#goToLargestCapture());
    onClick("main-line", () => this.#chooseVariation(0));
    onClick("next-chain", () => this.#hold(this.#chains[this.#held ? this.#chains.indexOf(this.#held) + 1 : 0]));
    onClick("whole-board", () => this.#crop(!this.#isCropped));
    onClick("show-territory", () => this.#showTerritory(!this.#wantsTerritory));
    onClick("reveal", () => keepingFocus(["next"], () => this.#ask("")));
    onClick("download", () => downloadCsv(this.game, this.#variation, this.#rows));
    this.#slider.addEventListener("input", () => this.#goToMove(this.#slider.valueAsNumber));
    this.#menu.addEventListener("change", () => this.#chooseVariation(this.#menu.selectedIndex));
    this.open(game, place, true);
  }

  get place() {
    const { move, depth } = this.frame;
    return { variation: this.#variation, move, step: depth - this.#rows[move].depth };
  }

  /**
   * @param {Game} game
   * @param {Place} place is brought within the game
   */
  open(game, { variation = 0, move, step = 0, outline }, isNew = game !== this.game) {
    const hasLine = variation in game.lines;
    if (!hasLine) notify(t("This game has no variation {variation}. Here is its main line.", { variation }));
    [this.game, this.#outline] = [game, outline];
    this.#showGame(isNew || this.#isCropped);
    this.#setVariation(hasLine ? variation : 0);
    const row = this.#rows[within(move ?? Infinity, this.#rows.length)];
    const isUnsaid = move === undefined && this.#variation === 0;
    this.frame = isUnsaid ? openingFrame(game) : this.#path[within(row.depth + step, this.#path.length)];
    const isAtQuestion = game.problem && this.#variation === 0 && this.frame.move === 0;
    this.#ask(!isNew ? this.#solver : isAtQuestion ? (this.#rows[1]?.color ?? "") : "");
  }

  /**
   * What a key does, if anything.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionOf({ key, shiftKey }) {
    /** @param {number} sign */
    const arrow = (sign) => (shiftKey ? this.#goToMove(this.frame.move + 10 * sign) : this.#step(sign));
    return {
      arrowleft: () => arrow(-1),
      arrowright: () => arrow(1),
      home: () => this.#step(-Infinity),
      end: () => this.#step(Infinity),
      n: () => this.#moments.step(1),
      p: () => this.#moments.step(-1),
      c: () => this.#goToNextNote(),
      l: () => this.#goToLargestCapture(),
      m: () => this.#marks.pressNext(),
    }[key.toLowerCase()];
  }

  /** @param {string} point is played: by the record if it has that move, and else as the reader's own. A pass is nothing. */
  async playOn(point) {
    const { game, frame } = this;
    const recorded = frame.next.find((next) => next.color && next.point === point);
    if (recorded) return this.#follow(recorded);
    if (!this.#play) return notify(t("The record has no move at {point} here", { point: pointName(game, point) }));
    const own = await this.#play(game, frame, point);
    if (!own || this.frame !== frame) return;
    this.#showGame(this.#isCropped);
    const isOtherLine = own.line !== this.#variation;
    this.#setVariation(own.line);
    this.#setFrame(own);
    this.#moved(isOtherLine);
  }

  /** @param {Frame} frame in a problem it draws the record's reply, unless it has a comment to be read first */
  #follow(frame) {
    this.#go(frame);
    const [reply] = frame.next;
    if (frame.color !== this.#solver || frame.notes.comment || !reply || reply.color === this.#solver) return;
    setTimeout(() => this.frame === frame && this.#go(reply), REPLY_MS);
  }

  /**
   * @param {Frame} frame
   * @param {number} variation one whose path has the frame
   */
  #go(frame, variation = this.#path[frame.depth] === frame ? this.#variation : frame.line) {
    const isOtherLine = variation !== this.#variation;
    if (!isOtherLine && frame === this.frame) return;
    keepingFocus(["next", "title"], () => {
      if (isOtherLine) this.#setVariation(variation);
      this.#setFrame(frame);
    });
    this.#moved(isOtherLine);
  }

  /** @param {number} frames */
  #step(frames) {
    this.#go(this.#path[within(this.frame.depth + frames, this.#path.length)]);
  }

  /** @param {number} move */
  #goToMove(move) {
    this.#go(this.#rows[within(move, this.#rows.length)]);
  }

  #nextNote() {
    return this.#path.slice(this.frame.depth + 1).find(hasNotes);
  }

  #goToNextNote() {
    this.#go(this.#nextNote() ?? this.frame);
  }

  /** Opens the position before the capture, with the chain still on the board. */
  #goToLargestCapture() {
    const largest = this.#rows.reduce((most, row) => (row.captured > most.captured ? row : most));
    if (largest.captured === 0 || !largest.parent) return;
    this.#go(largest.parent);
    const removed = removedIn(largest);
    this.#hold(
      this.#chains.filter(({ key }) => removed.includes(key)).sort((a, b) => b.stones.size - a.stones.size)[0],
    );
  }

  /** @param {number} variation opens on its first frame; the main line, where the present one left it */
  #chooseVariation(variation) {
    this.#go(variation === 0 ? forkOf(this.game, this.#variation) : this.game.starts[variation], variation);
  }

  /** @param {Moment} moment */
  #openMoment({ view, point, better, kinds, race }) {
    this.#go(view);
    this.#drawBoard(race);
    if (kinds.includes("dead")) this.#showTerritory(true);
    this.#hold(this.#chainOn(point), better, kinds.includes("chance"));
  }

  /** @param {string} point a stone's chain is held, or in a count its group is turned; an empty point is played */
  async #pickPoint(point) {
    const { game } = this;
    const [chain, score] = [this.#chainOn(point), this.#wantsTerritory && this.#score()];
    if (chain && score && this.#recount) {
      game.score = await this.#recount(game, deadAfterTurning(score, point));
      if (this.game === game) this.#setVariation(this.#variation);
      return this.#setFrame(this.frame);
    }
    this.#hold(chain === this.#held ? undefined : chain);
    if (point && !chain) this.playOn(point);
  }

  /** The game's score, if the position that was counted is the one shown. */
  #score() {
    return this.frame.line === 0 && this.frame.move === this.game.ends[0].move ? this.game.score : undefined;
  }

  /** @param {boolean} isWanted */
  #showTerritory(isWanted) {
    this.#wantsTerritory = isWanted;
    this.#drawBoard();
  }

  /** @param {string} solver */
  #ask(solver) {
    this.#solver = solver;
    byId("game", HTMLElement).classList.toggle("asking", solver !== "");
    setShown("question", solver !== "");
    this.#setFrame(this.frame);
  }

  #isQuestion() {
    return this.#solver !== "" && this.frame.next.some(({ color }) => color === this.#solver);
  }

  /** @param {boolean} isCropped */
  #showGame(isCropped) {
    const { game } = this;
    showWarnings(game, (variation, move) => {
      this.#go(rowsOf(pathOf(game, variation))[move] ?? game.ends[variation], variation);
    });
    fitCommentBox(game);
    fillVariationMenu(game);
    this.#crop(isCropped);
    const { left = 0, top = 0, right = Infinity, bottom = Infinity } = game.problem ?? {};
    setShown("whole-board", right - left + 1 < game.columns.length || bottom - top + 1 < game.height);
    setShown("controls", game.frames.length > 1);
    setShown("fork-key", game.lines.length > 1);
    setText("sum", sumText(game));
  }

  /** @param {number} variation */
  #setVariation(variation) {
    const { game } = this;
    showPlayers(game.entry, game.infos[game.lines[variation].info ?? -1] ?? game.entry);
    this.#variation = variation;
    this.#path = pathOf(game, variation);
    this.#rows = rowsOf(this.#path);
    this.#menu.selectedIndex = variation;
    setShown("main-line", variation > 0);
    setShown(
      "largest-capture",
      this.#rows.some(({ captured }) => captured > 0),
    );
    for (const id of ["slider", "chart", "moves-card", "last-move-key"]) setShown(id, this.#rows.length > 1);
    this.#slider.max = `${this.#rows.length - 1}`;
    this.#chart.setSamples(
      this.#rows,
      this.#path.flatMap((frame) => this.#signsOf(frame)),
    );
    this.#review.fill(game, this.#rows, (frame) => this.#go(frame));
    this.#table.fill(game, this.#rows);
    this.#moments.fill(momentsOf(game, variation, this.#rows));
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
      return [{ move: frame.move, kind, radius, title: captionOf(this.game, frame), open: () => this.#go(frame) }];
    });
  }

  /** @param {Frame} frame */
  #setFrame(frame) {
    this.frame = frame;
    // "Next chain" starts with those that are in most danger.
    this.#chains = chainsAt(this.#path, frame.depth).sort(
      (a, b) => a.liberties.size - b.liberties.size || b.stones.size - a.stones.size,
    );
    this.#drawBoard();
    this.#hold(undefined);
    showCommentary(this.game, this.#path, frame, this.#isQuestion(), (next) => this.#go(next));
    for (const side of /** @type {const} */ (["black", "white"])) {
      setText(`${side}-total`, frame[side]);
      setText(`${side}-unit`, libertiesWord(frame[side]));
    }
    setShown("sum-card", Boolean(this.game.sum) && frame.move === 0);
    this.#slider.value = `${frame.move}`;
    this.#slider.setAttribute("aria-valuetext", captionOf(this.game, frame));
    const [isFirst, isLast] = [frame.depth === 0, frame.depth === this.#path.length - 1];
    dim({ first: isFirst, previous: isFirst, next: isLast, last: isLast, "next-note": !this.#nextNote() });
    this.#chart.setCursor(frame.move);
    this.#review.show(this.game, frame);
    this.#table.setMove(frame.move);
  }

  /** @param {Race} [race] has its liberties marked in place of all others */
  #drawBoard(race) {
    const { next } = this.frame;
    const score = this.#wantsTerritory && !race ? this.#score() : undefined;
    const marks = race ? "race" : score ? "territory" : this.#marks.value;
    showScore(this.#score(), Boolean(score && this.#recount));
    byId("show-territory", Element).setAttribute("aria-pressed", `${this.#wantsTerritory}`);
    byId("legend", HTMLElement).dataset.marks = marks;
    this.#board.show(this.#chains, this.frame, marks, pointsIn(score?.dead ?? ""));
    const offers = next.length > 1 && !this.#isQuestion() ? next.filter(({ point }) => point) : [];
    const best = this.#solver ? undefined : mistakeAt(this.game, this.frame)?.best;
    this.#board.setOverlay([
      ...(race ? raceMarks(race) : []),
      ...(best ? betterMove(best) : []),
      ...(score ? territoryMarks(score) : []),
      ...(this.#outline ? regionOutline(this.#outline) : []),
      ...offers.map((one) =>
        disc(one.point, `offer of-${one.color}${this.#path[one.depth] === one ? " on-path" : ""}`, 13),
      ),
    ]);
  }

  /** @param {boolean} isCropped */
  #crop(isCropped) {
    this.#isCropped = isCropped;
    byId("whole-board", Element).setAttribute("aria-pressed", `${!isCropped}`);
    this.#board.setGrid(this.game, isCropped ? this.game.problem : undefined);
  }

  /** @param {string} point */
  #chainOn(point) {
    return this.#chains.find((chain) => chain.stones.has(point));
  }

  /**
   * @param {Chain | undefined} chain
   * @param {string} rescue the point that saves it, if that is to be marked
   * @param {boolean} isAnswer the point is a problem's answer, which may take the chain instead
   */
  #hold(chain, rescue = "", isAnswer = false) {
    this.#isAnswer = isAnswer;
    this.#held = chain;
    this.#rescue = rescue;
    this.#light(chain);
  }

  /** @param {Chain | undefined} chain */
  #light(chain) {
    const rescue = chain === this.#held ? this.#rescue : "";
    this.#board.light(chain, rescue);
    const departure = chain && !this.#solver ? departureOf(this.#path, this.frame.depth, chain.key) : undefined;
    const text = chain ? chainText(this.game, chain, departure, this.#isAnswer ? "" : rescue) : "";
    const line = byId("chain", HTMLElement);
    line.dataset.empty = this.#play
      ? t("Choose a stone to see its chain, or an empty point to play there.")
      : t("Point at a stone, or tap it, to see its chain.");
    // Set the text only if it differs, or a screen reader would repeat it at each move of the mouse.
    if (line.textContent !== text) line.textContent = text;
  }
}
