// Board: a position to put together, with both totals and how they add up.
import { chainsAt } from "../viewer/chains.js";
import { Switch, byId, onClick, setText } from "../viewer/dom.js";
import { t } from "../viewer/language.js";
import { copyText, download } from "../viewer/sharing.js";
import { chainText, colorName, libertiesWord, sumText } from "../viewer/wording.js";
import { emptyPosition, resized, sgfOf } from "./position.js";
import { Workbench } from "./workbench.js";

/** @import { Game } from "../viewer/game.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Position } from "./position.js" */

export class Editor {
  bench;

  #width = byId("editor-width", HTMLInputElement);
  #height = byId("editor-height", HTMLInputElement);
  #coords = new Switch("editor-coords", () => this.bench.redraw());
  /** @type {Game | undefined} */
  #game;
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    const actions = { hover: this.#hover.bind(this), pick: this.#pick.bind(this) };
    this.bench = new Workbench("editor", engine, emptyPosition(19, 19), actions, () => this.#draw());
    for (const field of [this.#width, this.#height]) field.addEventListener("change", () => this.#resize(field));
    for (const format of ["judge", "sgf", "diagram"]) onClick(`copy-${format}`, () => this.#copy(format));
    onClick("editor-figure", async () => {
      download(
        await engine.file(["show", "--format=svg", `--coords=${this.#coords.value}`], this.#source()),
        "position.svg",
      );
    });
  }

  /**
   * @param {Position} position
   * @param {boolean} countsFromZero
   */
  take(position, countsFromZero) {
    this.#coords.value = countsFromZero ? "judge" : "go";
    this.bench.change(() => position);
  }

  #source() {
    return { text: sgfOf(this.bench.position) };
  }

  /** @param {string} point */
  #pick(point) {
    const tool = this.bench.tool.value;
    if (point) this.bench.change((now) => this.bench.edited(now, point, tool));
  }

  /** @param {string} point */
  #hover(point) {
    const chain = this.#game && chainsAt(this.#game.frames, 0).find(({ stones }) => stones.has(point));
    this.bench.board.light(chain, "");
    setText("editor-hint", chain && this.#game ? chainText(this.#game, chain) : "");
  }

  /** @param {HTMLInputElement} field a square board stays square when its width is changed */
  #resize(field) {
    if (!field.reportValidity()) return;
    const lines = field.valueAsNumber;
    this.bench.change((now) => {
      if (field === this.#height) return resized(now, now.width, lines);
      return resized(now, lines, now.width === now.height ? lines : now.height);
    });
  }

  /** @param {string} format */
  async #copy(format) {
    const { width, height } = this.bench.position;
    const text = await (await this.#engine.file(["convert", `--to=${format}`], this.#source())).text();
    const losesSize = format === "judge" && (width !== 19 || height !== 19);
    copyText(text, losesSize ? t("Copied. Judge input does not say how large the board is.") : t("Copied"));
  }

  async #draw() {
    const { board, position, tool } = this.bench;
    const game = (this.#game = await this.#engine.game(this.#source(), [`--coords=${this.#coords.value}`]));
    const [frame] = game.frames;
    board.setGrid(game);
    board.show(chainsAt(game.frames, 0), { ...frame, point: position.last ?? "" }, "liberties");
    this.#hover("");
    byId("editor-hint", HTMLElement).dataset.empty =
      {
        play: t("{color} to play. A move captures.", { color: colorName(position.turn) }),
        ".": t("Choose a stone to take it off."),
      }[tool.value] ?? t("Choose a point to put a stone there, and again to take it off.");
    for (const side of /** @type {const} */ (["black", "white"])) {
      setText(`editor-${side}`, frame[side]);
      setText(`editor-${side}-unit`, libertiesWord(frame[side]));
    }
    setText("editor-sum", position.signs.size > 0 ? sumText(game) : t("There is no stone yet."));
    [this.#width.value, this.#height.value] = [`${position.width}`, `${position.height}`];
  }
}
