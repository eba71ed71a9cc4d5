// A chosen player's record by colour, and their worst moves over all the listed games.
import { button, byId, html, setChildren, setShown, setText } from "../viewer/dom.js";
import { titleOf } from "../viewer/heading.js";
import { t } from "../viewer/language.js";
import { colorName, joined } from "../viewer/wording.js";
import { Stopped } from "./engine.js";

/** @import { Entry } from "../viewer/game.js" */
/** @import { Engine } from "./engine.js" */

/**
 * @typedef {{player_color: string, won: number | null, count: number}} Tally
 * @typedef {{file: string, game: number, move: number, color: string, point: string, points_lost: number,
 *   best_point: string | null}} Mistake
 */

export class PlayerCard {
  #engine;
  #entries;
  #open;

  /**
   * @param {Engine} engine
   * @param {Entry[]} entries
   * @param {(game: number, move: number) => void} open
   */
  constructor(engine, entries, open) {
    this.#engine = engine;
    this.#entries = entries;
    this.#open = open;
    byId("mean-card", Element).before(byId("player-card", Element));
  }

  /**
   * @param {string} name whole; or nothing, if no one player is chosen
   * @param {number[]} games
   */
  async show(name, games) {
    /** @type {(kind: string, words: string[]) => Promise<any[]>} */
    const rows = (kind, words) => {
      const settings = { kind, onMessage: () => {} };
      return this.#engine.values(
        [...words, `--player=${name || "?"}`, "--whole-name", "--format=jsonl", "--quiet"],
        { games: name ? games : [] },
        settings,
      );
    };
    setShown("player-card", false);
    const columns = "--columns=file,game,move,color,point,points_lost,best_point";
    try {
      const [tallies, mistakes] = await Promise.all([
        rows("record", ["summary", "--count-by=player_color,won"]),
        rows("mistakes", [
          "moves",
          columns,
          "--where=own = 1 and points_lost > 0",
          "--order-by=points_lost desc",
          "--limit=10",
        ]),
      ]);
      setText("player-name", name);
      this.#showRecord(tallies);
      setChildren(
        byId("worst-moves", HTMLElement),
        mistakes.map((mistake) => this.#lineOf(mistake, games)),
      );
      setShown("worst-part", mistakes.length > 0);
      setShown("no-reviews", mistakes.length === 0);
      setShown("player-card", tallies.length > 0);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }

  /** @param {Tally[]} tallies */
  #showRecord(tallies) {
    const lines = ["B", "W"].map((color) => {
      const [won, lost, other] = [1, 0, null].map(
        (end) => tallies.find((one) => one.player_color === color && one.won === end)?.count ?? 0,
      );
      const text = joined(
        [t("{won} won", { won }), t("{lost} lost", { lost }), other > 0 && t("{other} with no winner", { other })],
        ", ",
      );
      return html("li", {}, [
        html("i", { class: `pebble ${color}` }),
        `${t("As {color}", { color: colorName(color) })}${t(": ")}${text}`,
      ]);
    });
    setChildren(byId("player-record", HTMLElement), lines);
  }

  /**
   * @param {Mistake} mistake
   * @param {number[]} games
   */
  #lineOf({ file, game, move, color, point, points_lost: lost, best_point: best }, games) {
    const number =
      games.find((one) => this.#entries[one].file === file && this.#entries[one].game === game) ?? games[0];
    const loss = t("{color} {point} lost {loss}", {
      color: colorName(color),
      point,
      loss: t("{loss} points", { loss: lost.toFixed(1) }),
    });
    const place = joined([titleOf(this.#entries[number]), t("Move {move}", { move })], " · ");
    const text = joined([loss, best && best !== point ? t("{point} was better", { point: best }) : ""], "; ");
    return html("li", {}, [button([place], () => this.#open(number, move), { class: "plain" }), `${t(": ")}${text}`]);
  }
}
