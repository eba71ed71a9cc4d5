// Save: tables, the games themselves, problems, a figure and a report. Each is what a command writes.
import { byId, html, notify, onClick, onTyping, setChildren, setShown, setText } from "../viewer/dom.js";
import { t } from "../viewer/language.js";
import { download } from "../viewer/sharing.js";
import { gamesText } from "../viewer/wording.js";
import { Stopped } from "./engine.js";

/** @import { Engine, Source } from "./engine.js" */

/**
 * The game of which a figure is made.
 * @typedef {{source: Source, variation: number, move: number, title: string, stem: string}} Subject
 */

/** The command would find this out only after it had done all the work. */
const MOST_IN_REPORT = 1000;

/** @param {string} typed may have a word processor's dash, or an input method's wide digits */
function movesIn(typed) {
  return typed
    .normalize("NFKC")
    .trim()
    .replace(/\s*[\p{Pd}~]\s*/u, "-");
}

/** @param {unknown} error */
function causeOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

export class Save {
  #kind = byId("table-kind", HTMLSelectElement);
  #figureMoves = byId("figure-moves", HTMLInputElement);
  /**
   * By table, the columns that are ticked, in the order in which they were.
   * @type {Map<string, Set<string>>}
   */
  #ticked = new Map();
  /** @type {number[]} */
  #games = [];
  #diagram = "";
  /** @type {Subject | undefined} */
  #subject;
  #figuresAsked = 0;
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#kind.addEventListener("change", () => this.#showColumns());
    onTyping(this.#figureMoves, () => this.#showFigure());
    for (const id of ["figure-marks", "figure-mono", "figure-crop"]) onClick(id, () => this.#showFigure());
    onClick("save-table", () => this.#saveTable());
    onClick("save-sgf", () => this.#saveOfGames(["convert", "--to=sgf"], "games.sgf"));
    onClick("save-problems", () => this.#saveOfGames(this.problemWords("sgf"), "problems.sgf"));
    onClick("save-sheet", () => this.#saveOfGames(this.problemWords("html"), "worksheet.html"));
    onClick("save-report", () => {
      if (this.#games.length <= MOST_IN_REPORT)
        return this.#saveOfGames(["report", "--output=report.html"], "report.html");
      this.#showFault(
        t("A report holds at most {games}. Choose fewer under Games.", { games: gamesText(MOST_IN_REPORT) }),
      );
    });
    onClick("save-figure", async () => {
      const figure = await this.#showFigure();
      if (figure) download(figure, `${this.#subject?.stem}-move-${movesIn(this.#figureMoves.value) || "last"}.svg`);
    });
  }

  /**
   * @param {number[]} games those that are chosen
   * @param {string} diagram of the search
   * @param {Subject | undefined} subject
   */
  show(games, diagram, subject) {
    [this.#games, this.#diagram, this.#subject] = [games, diagram, subject];
    this.#figureMoves.value = `${subject?.move ?? ""}`;
    setText("save-fault", "");
    setText("figure-of", subject?.title ?? "");
    setShown("figure-card", Boolean(subject));
    this.#showColumns();
    this.#showFigure();
  }

  /** @param {string} format */
  problemWords(format) {
    return [
      "problems",
      `--format=${format}`,
      ...(byId("only-missed", HTMLInputElement).checked ? ["--where=solved = 0"] : []),
    ];
  }

  async #showColumns() {
    const kind = this.#kind.value;
    const { columns, defaults } = await this.#engine.columnsOf(kind);
    const ticked = this.#ticked.get(kind) ?? new Set(defaults);
    this.#ticked.set(kind, ticked);
    const plain = columns.filter(({ name }) => !name.includes(":"));
    const inOrder = [
      ...defaults.flatMap((first) => plain.filter(({ name }) => name === first)),
      ...plain.filter(({ name }) => !defaults.includes(name)),
    ];
    const labels = inOrder.map(({ name, help }) => {
      const box = html("input", { type: "checkbox", value: name, ...(ticked.has(name) ? { checked: "" } : {}) });
      box.addEventListener("change", () => ticked.delete(name) || ticked.add(name));
      return html("label", {}, [box, html("code", {}, [name]), html("span", { class: "faint" }, [t(help)])]);
    });
    setChildren(byId("table-columns", HTMLElement), labels);
    setShown("table-moves-label", kind === "moves" || kind === "chains");
    setShown("more-columns-label", plain.length < columns.length);
  }

  #saveTable() {
    /** @param {string} id */
    const typedIn = (id) => (byId(`${id}-label`, HTMLElement).hidden ? "" : byId(id, HTMLInputElement).value.trim());
    const kind = this.#kind.value;
    const columns = [
      ...(this.#ticked.get(kind) ?? []),
      ...typedIn("more-columns")
        .split(/[\s,]+/)
        .filter(Boolean),
    ];
    if (columns.length === 0) return this.#showFault(t("Tick at least one column."));
    const choice = byId("table-format", HTMLSelectElement).value;
    const format = choice === "excel" ? "csv" : choice;
    const options = [
      choice === "excel" && "--excel",
      typedIn("table-moves") && `--move=${movesIn(typedIn("table-moves"))}`,
      ["find", "continuations"].includes(kind) && `--pattern=${this.#diagram}`,
    ];
    this.#saveOfGames(
      [kind, `--format=${format}`, `--columns=${columns}`, ...options.flatMap((option) => option || [])],
      `${kind}.${format}`,
    );
  }

  /**
   * @param {string[]} words
   * @param {string} name
   */
  async #saveOfGames(words, name) {
    if (this.#games.length === 0) return this.#showFault(t("No game is chosen. Loosen the filters under Games."));
    setText("save-fault", "");
    try {
      const file = await this.#engine.file(words, { games: this.#games }, { doing: "Saving", kind: name });
      if (file.size === 0 && words[0] === "problems") return notify(t("No problem was found"));
      download(file, name);
      notify(t("Saved as {name}", { name }));
    } catch (error) {
      if (!(error instanceof Stopped)) this.#showFault(causeOf(error));
      else if (!error.isReplaced) notify(t("Stopped, and nothing was saved"));
    }
  }

  /** @param {string} text */
  #showFault(text) {
    setText("save-fault", text);
    byId("save-fault", Element).scrollIntoView({ block: "nearest" });
  }

  async #showFigure() {
    if (!this.#subject) return;
    const { source, variation } = this.#subject;
    const marks = byId("figure-marks", HTMLInputElement).checked ? "liberties" : "none";
    const words = [
      "show",
      "--format=svg",
      `--variation=${variation}`,
      `--move=${movesIn(this.#figureMoves.value) || "last"}`,
      `--marks=${marks}`,
    ];
    if (byId("figure-mono", HTMLInputElement).checked) words.push("--mono");
    if (byId("figure-crop", HTMLInputElement).checked) words.push("--region=auto");
    const asked = ++this.#figuresAsked;
    try {
      const figure = await this.#engine.file(words, source, { kind: "figure" });
      const text = await figure.text();
      // The answer to a later request may have been shown while the text was read.
      if (asked !== this.#figuresAsked) return figure;
      byId("figure", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(text)}`;
      setShown("figure", true);
      setText("figure-fault", "");
      return figure;
    } catch (error) {
      if (error instanceof Stopped) return;
      setShown("figure", false);
      setText(
        "figure-fault",
        causeOf(error).includes("--move")
          ? t("Give a move of this game, such as 50, or a range, such as 1-50.")
          : causeOf(error),
      );
    }
  }
}
