// Save: tables, the games themselves, problems, a figure and a report. Each is what a command writes.
import { movesOf } from "../viewer/game.js";
import { language } from "../viewer/language.js";
import { Model } from "../viewer/model.js";
import { notify } from "../viewer/notice.js";
import { download, stemOf } from "../viewer/sharing.js";
import { gamesText, titleOf } from "../viewer/wording.js";
import { Stopped, causeOf, isAbort } from "./engine/jobs.js";
import { t } from "./messages.js";
import { Query } from "./query.js";
import { mistakesOf, sidesOf } from "./tally.js";

/** @import { App } from "./app.js" */

/** The command would find this out only after it had done all the work. */
const MOST_IN_REPORT = 1000;
const MOST_MISTAKES_SAVED = 24;
/** The commands that may ask the network. */
const JUDGING = ["chains", "score", "problems", "mistakes", "report"];

const CHOICES = {
  kind: "summary",
  format: "excel",
  moves: "",
  moreColumns: "",
  /**
   * By table, the columns that are ticked, in the order in which they were.
   * @type {Record<string, string[]>}
   */
  ticked: {},
  onlyMissed: false,
  /** The moves that are typed for the figure, and the position for which they were. */
  figureMoves: { text: "", subject: "" },
  figureMarks: false,
  figureMono: false,
  figureCrop: false,
  /** @type {(() => string) | undefined} */
  fault: undefined,
};

/** @param {string} typed may have a word processor's dash, or an input method's wide digits */
function movesIn(typed) {
  return typed
    .normalize("NFKC")
    .trim()
    .replace(/\s*[\p{Pd}~]\s*/u, "-");
}

/** @extends {Model<typeof CHOICES>} */
export class Saving extends Model {
  #table = new Query();
  #figure = new Query();
  /** @type {Map<string, AbortController>} */
  #running = new Map();
  #app;

  /** @param {App} app */
  constructor(app) {
    super(CHOICES);
    this.#app = app;
  }

  /** The columns that can be ticked, with the default ones first; and whether the table takes further ones by name. */
  get table() {
    const [{ kind, ticked }, { engine, selection }] = [this.state, this.#app];
    const { columns = [], defaults = [] } = this.#table.from([kind], () => engine.columnsOf(kind)).value ?? {};
    const plain = columns.filter(({ name, needsPlayer }) => !name.includes(":") && (!needsPlayer || selection.player));
    const rankOf = (/** @type {{name: string}} */ { name }) =>
      defaults.includes(name) ? defaults.indexOf(name) : defaults.length;
    return {
      columns: plain.sort((one, other) => rankOf(one) - rankOf(other)),
      ticked: (ticked[kind] ?? defaults).filter((name) => plain.some((column) => column.name === name)),
      takesMore: columns.some(({ name }) => name.includes(":")),
      takesMoves: kind === "moves" || kind === "chains",
    };
  }

  /** The position of which a figure is made: the one that was open last, or else the end of the first game. */
  get subject() {
    const { study, selection } = this.#app;
    const number = study.number >= 0 ? study.number : (selection.chosen[0] ?? 0);
    const entry = selection.list.entries[number];
    const { source, variation, move } =
      study.number >= 0 ? study.subject : { source: { games: [number] }, variation: 0, move: movesOf(entry) };
    const key = JSON.stringify([entry.file, entry.game, source, variation, move]);
    const { figureMoves } = this.state;
    return {
      source,
      variation,
      key,
      title: titleOf(entry),
      stem: stemOf(entry),
      moves: figureMoves.subject === key ? figureMoves.text : `${move}`,
    };
  }

  get figure() {
    const [{ source, variation, key, moves }, { figureMarks, figureMono, figureCrop }] = [this.subject, this.state];
    const words = ["show", "--format=svg", `--variation=${variation}`, `--move=${movesIn(moves) || "last"}`];
    words.push(`--marks=${figureMarks ? "liberties" : "none"}`);
    if (figureMono) words.push("--mono");
    if (figureCrop) words.push("--region=auto");
    return this.#figure.from([key, words.join()], async (signal) =>
      (await this.#app.engine.file(words, source, { signal })).text(),
    );
  }

  /** @param {string} column */
  tick(column) {
    const { ticked } = this.table;
    const now = ticked.includes(column) ? ticked.filter((name) => name !== column) : [...ticked, column];
    this.set({ ticked: { ...this.state.ticked, [this.state.kind]: now } });
  }

  saveTable() {
    const [{ kind, format, moves, moreColumns }, { ticked, takesMore, takesMoves }] = [this.state, this.table];
    const columns = [...ticked, ...(takesMore ? moreColumns.split(/[\s,]+/).filter(Boolean) : [])];
    if (columns.length === 0) return this.set({ fault: () => t("tickColumn") });
    const extension = format === "excel" ? "csv" : format;
    const words = [kind, `--format=${extension}`, `--columns=${columns}`];
    if (format === "excel") words.push("--excel");
    if (takesMoves && moves.trim()) words.push(`--move=${movesIn(moves)}`);
    const { search, selection } = this.#app;
    if (["find", "continuations"].includes(kind)) words.push(...search.options);
    else if (kind !== "check") words.push(...selection.playerOptions);
    this.#save(words, `${kind}.${extension}`);
  }

  saveGames() {
    this.#save(["convert", "--to=sgf"], "games.sgf");
  }

  saveReviewedGames() {
    this.#save(["analyze"], "reviewed.sgf");
  }

  saveReport() {
    if (this.#app.selection.chosen.length <= MOST_IN_REPORT)
      this.#save(["report", "--output=report.html"], "report.html");
    else this.set({ fault: () => t("reportTooLarge", { games: gamesText(MOST_IN_REPORT) }) });
  }

  /** @param {"sgf" | "html"} format */
  saveProblems(format) {
    const words = ["problems", `--format=${format}`];
    if (this.state.onlyMissed) words.push("--where=solved = 0");
    if (format === "html") words.push(`--language=${language()}`);
    this.#save(words, format === "sgf" ? "problems.sgf" : "worksheet.html");
  }

  /** @param {"sgf" | "html"} format */
  async saveMistakes(format) {
    const { reviews, selection } = this.#app;
    const worst = mistakesOf(sidesOf(await reviews.sumUp(selection.chosen), selection)).slice(0, MOST_MISTAKES_SAVED);
    const words = ["mistakes", `--format=${format}`, "--order-by=points_lost desc", ...selection.playerOptions];
    // Each problem takes a search, so the others are left out before that.
    words.push(`--where=points_lost >= ${worst.at(-1)?.lost ?? 0}`);
    if (format === "html") words.push(`--language=${language()}`);
    this.#save(words, `mistakes.${format}`);
  }

  saveFigure() {
    const [{ value }, { stem, moves }] = [this.figure, this.subject];
    if (value) download(new Blob([value]), `${stem}-move-${movesIn(moves) || "last"}.svg`);
  }

  /**
   * @param {string[]} words
   * @param {string} name
   */
  async #save(words, name) {
    const { engine, library, reviews, selection } = this.#app;
    const [command] = words;
    if (selection.chosen.length === 0) return this.set({ fault: () => t("noGameChosen") });
    this.set({ fault: undefined });
    this.#running.get(name)?.abort();
    const saving = new AbortController();
    this.#running.set(name, saving);
    try {
      let games = selection.chosen;
      // A game without a review would pass for one without mistakes.
      if (["review", "mistakes"].includes(command))
        games = (await reviews.sumUp(games)).filter(({ mistakes }) => mistakes).map(({ game }) => game);
      if (games.length === 0) return this.set({ fault: () => t("noGameReviewed") });
      if (JUDGING.includes(command)) await engine.link.sendNetwork();
      const file = await engine.withProgress("saving", saving.signal, (settings) =>
        engine.file(words, library.sourceOf(games), settings),
      );
      if (file.size === 0 && ["problems", "mistakes"].includes(command)) return notify(t("noProblemFound"));
      download(file, name);
      notify(t("savedAs", { name }));
    } catch (error) {
      if (error instanceof Stopped) notify(t("nothingSaved"));
      else if (!isAbort(error)) this.set({ fault: () => causeOf(error) });
    }
  }
}
