// What was wrong with which file.
import { button, byId, html, onClick, setChildren, setShown, setText } from "../viewer/dom.js";
import { messageText, onLanguageChange, t } from "../viewer/language.js";
import { joined } from "../viewer/wording.js";

/** @import { Entry } from "../viewer/game.js" */
/** @import { Message } from "./engine.js" */

const FAULTS_AT_A_TIME = 100;
const TEXT_CODES = ["damaged-text", "uncertain-encoding"];

export class Faults {
  /** @type {Message[]} */
  #errors = [];
  /** @type {Message[]} */
  #warnings = [];
  /**
   * Some servers corrupt the text of most games, so these come last and are counted apart, as `check` leaves them out.
   * @type {Message[]}
   */
  #aboutText = [];
  #shown = FAULTS_AT_A_TIME;
  #isFull = false;
  /** The files in folders that were passed over for their extension. */
  #otherFiles = 0;
  #entries;
  #open;

  /**
   * @param {Entry[]} entries
   * @param {(game: number, move: number | undefined) => void} open
   */
  constructor(entries, open) {
    this.#entries = entries;
    this.#open = open;
    onClick("more-faults", () => {
      this.#shown += FAULTS_AT_A_TIME;
      this.#draw();
    });
    onLanguageChange(() => this.#draw());
  }

  /**
   * The newest stand first. Errors are laid open, since they mean that something is missing.
   * @param {Message[]} messages
   * @param {boolean} isFull reading has ended for lack of memory
   */
  add(messages, isFull) {
    const errors = messages.filter(({ severity }) => severity === "error");
    const warnings = messages.filter(({ severity }) => severity === "warning");
    // A paste that has failed has lost nothing, so it is told of only once.
    this.#errors = [...errors, ...this.#errors.filter(({ file }) => !/^pasted-\d+$/.test(file))];
    this.#warnings = [...warnings.filter(({ code }) => !TEXT_CODES.includes(code)), ...this.#warnings];
    this.#aboutText = [...warnings.filter(({ code }) => TEXT_CODES.includes(code)), ...this.#aboutText];
    this.#isFull ||= isFull;
    for (const { code, text } of messages) {
      if (code === "other-files") this.#otherFiles += Number(text.split(" ")[0].replaceAll(",", ""));
    }
    this.#draw();
    byId("faults", HTMLDetailsElement).open = isFull || (errors.length > 0 && errors.length + warnings.length <= 8);
    return errors.length > 0 || isFull;
  }

  clear() {
    [this.#errors, this.#warnings, this.#aboutText, this.#isFull, this.#shown] = [[], [], [], false, FAULTS_AT_A_TIME];
    this.#otherFiles = 0;
    this.#draw();
  }

  #draw() {
    const all = [...this.#errors, ...this.#warnings, ...this.#aboutText];
    const [errors, warnings] = [this.#errors.length, this.#warnings.length];
    const counts = [
      this.#isFull &&
        t(
          "The browser's memory is full, so not all games were read. Those that were read stay. The command-line program sgftally takes any number",
        ),
      errors > 0 && t("{n} file or game could not be read|{n} files or games could not be read", { n: errors }),
      warnings > 0 && t("{n} warning|{n} warnings", { n: warnings }),
      this.#aboutText.length > 0 &&
        t("{n} doubt about a name or other text|{n} doubts about names or other text", { n: this.#aboutText.length }),
      this.#otherFiles > 0 &&
        t("{n} file was passed over for its extension|{n} files were passed over for their extension", {
          n: this.#otherFiles,
        }),
    ];
    setText("fault-count", joined(counts, "; "));
    setChildren(
      byId("fault-list", HTMLElement),
      all.slice(0, this.#shown).map((message) => this.#itemOf(message)),
    );
    setShown("more-faults", all.length > this.#shown);
    setShown("faults", all.length > 0 || this.#isFull || this.#otherFiles > 0);
  }

  /** @param {Message} message */
  #itemOf(message) {
    const { file, line, column, game, move, severity, code } = message;
    const parts = [
      file,
      line > 0 && t("line {line}, column {column}", { line, column }),
      game > 0 && t("game {game}", { game }),
    ];
    const place = joined([...parts, move > 0 && t("move {move}", { move })], ", ");
    const open = () => {
      const number = this.#entries.findLastIndex((entry) => entry.file === file && entry.game === game);
      if (number >= 0) this.#open(number, move || undefined);
    };
    const start =
      severity === "warning" && game > 0 ? button([place], open, { class: "plain" }) : html("b", {}, [place]);
    return html("li", {}, [start, t(": "), `${messageText(message)} `, html("code", {}, [`[${code}]`])]);
  }
}
