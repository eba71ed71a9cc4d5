// The worker that has the collection, and the progress of its long jobs.
import { gameOf } from "../../viewer/game.js";
import { Model } from "../../viewer/model.js";
import { Stopped, fileOf, valuesOf } from "./jobs.js";
import { Link } from "./link.js";

/** @import { Game } from "../../viewer/game.js" */
/** @import { MessageId } from "../messages.js" */
/** @import { Pattern, Settings, Source, TableColumn, Turn } from "./jobs.js" */

/**
 * A game as the app has it. `id` is the name under which its notes are kept, and `terms` its komi and rules as SGF.
 * `source` is where the engine finds it again.
 * @typedef {Game & {id: string, terms: string, source: Source}} AppGame
 * @typedef {{doing: MessageId, games: number, part: number, stop: () => void}} Work
 */

/** A shorter job shows no progress. */
const LONG_MS = 250;

/**
 * @typedef {{works: Work[]}} State
 * @extends {Model<State>}
 */
export class Engine extends Model {
  link = new Link();

  constructor() {
    super({ works: [] });
  }

  /** Forgets the collection, and gives up all its jobs. */
  restart() {
    this.link.close();
    this.link = new Link();
  }

  /** @type {(words: string[], source: Source, settings?: Settings) => Promise<Blob>} */
  file = (words, source, settings) => fileOf(this.link, words, source, settings);

  /** @type {(words: string[], source: Source, settings?: Settings) => Promise<any[]>} */
  values = (words, source, settings) => valuesOf(this.link, words, source, settings);

  /** @type {(command: string) => Promise<{columns: TableColumn[], defaults: string[]}>} */
  columnsOf = (command) => this.link.call("columnsOf", [command]);

  /** @type {(text: string) => Promise<Pattern>} */
  patternOf = (text) => this.link.call("patternOf", [text]);

  /**
   * @param {Source} source of one game
   * @param {string[]} options
   * @returns {Promise<AppGame>}
   */
  async game(source, options = []) {
    const [entry, stored, more] = await this.values(["view", ...options], source);
    return { ...gameOf(entry, stored), ...more, source };
  }

  /**
   * Runs something that may take long. It then shows its progress, beside a button that ends it with `Stopped`.
   * @template Result
   * @param {MessageId} doing
   * @param {AbortSignal | undefined} outer
   * @param {(settings: {signal: AbortSignal, onTurn: (turn: Pick<Turn, "games" | "part">) => void}) => Promise<Result>} run
   */
  async withProgress(doing, outer, run) {
    const own = new AbortController();
    outer?.addEventListener("abort", () => own.abort(outer.reason));
    const stop = () => own.abort(new Stopped());
    const others = () => this.state.works.filter((work) => work.stop !== stop);
    const start = performance.now();
    try {
      outer?.throwIfAborted();
      return await run({
        signal: own.signal,
        onTurn: ({ games, part }) => {
          if (performance.now() - start < LONG_MS) return;
          const works = [...this.state.works];
          const at = works.findIndex((work) => work.stop === stop);
          works[at < 0 ? works.length : at] = { doing, games, part, stop };
          this.set({ works });
        },
      });
    } finally {
      this.set({ works: others() });
    }
  }
}
