// Which games the screens work on: the list's filter, a player, a condition, the dropping of copies, and a search's hits.
import { movesOf } from "../viewer/game.js";
import { GameList } from "../viewer/game_list.js";
import { Derived, Model } from "../viewer/model.js";
import { isName, testFor, wordsOf } from "../viewer/word_filter.js";
import { isAbort } from "./engine/jobs.js";
import { SETTINGS } from "./kept/store.js";
import { Query } from "./query.js";

/** @import { Entry } from "../viewer/game.js" */
/** @import { App } from "./app.js" */

const TYPING_PAUSE_MS = 400;
/** More would make the page wait. */
const MOST_CHECKED_FOR_COPIES = 5000;
/** Shorter games may have the same totals by chance. */
const LEAST_MOVES_OF_COPY = 30;

/** `condition` follows `typedCondition` after a pause. `hits` are the games that a search has handed over. */
const NO_FILTERS = {
  typedPlayer: "",
  typedCondition: "",
  condition: "",
  dropsCopies: false,
  /** @type {Set<number> | undefined} */
  hits: undefined,
  usesHits: false,
};

/**
 * The names, with the most games first.
 * @param {Entry[]} entries
 */
export function playersOf(entries) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { black, white } of entries) {
    for (const name of new Set([black, white])) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts]
    .map(([name, games]) => ({ name, games, words: wordsOf(name) }))
    .sort((one, other) => other.games - one.games);
}

/** @extends {Model<typeof NO_FILTERS>} */
export class Selection extends Model {
  list = new GameList(
    () => this.#app.library.state.entries,
    () => this.chosen,
  );

  #players = new Derived();
  #offered = new Derived();
  #ofPlayer = new Derived();
  #copies = new Derived();
  #chosen = new Derived();
  #filtered = new Query();
  #timer = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    super(NO_FILTERS);
    this.#app = app;
  }

  /** The players whose names have what is typed. */
  get offeredPlayers() {
    const [{ entries }, { typedPlayer }] = [this.list, this.state];
    return this.#offered.from([entries, typedPlayer], () => {
      const hasStart = testFor(wordsOf(typedPlayer).trimEnd());
      return this.#players.from([entries], () => playersOf(entries)).filter(({ words }) => hasStart(words));
    });
  }

  /** The name that is typed, if it is one player's or leaves only one. */
  get player() {
    const { typedPlayer } = this.state;
    const offered = typedPlayer.trim() ? this.offeredPlayers.map(({ name }) => name) : [];
    return offered.length === 1 ? offered[0] : (offered.find((name) => name === typedPlayer) ?? "");
  }

  /** They tell a job whose side its columns are about. */
  get playerOptions() {
    return this.player ? [`--player=${this.player}`, "--whole-name"] : [];
  }

  /**
   * The games that all but a search's hits keep. A condition that fails is not applied, and has a `fault`. Until the
   * engine has answered, they are those of before.
   * @returns {{games: number[], fault?: unknown, isPending: boolean}}
   */
  get filtered() {
    const [games, { condition, dropsCopies }] = [this.#gamesOfPlayer(), this.state];
    const isPlain = !condition.trim() && !dropsCopies;
    const { value, latest, isPending } = this.#filtered.from([games, condition, dropsCopies], async (signal) => {
      return isPlain ? { games } : this.#filter(games, signal);
    });
    return isPlain ? { games, isPending: false } : { ...(value ?? latest ?? { games }), isPending };
  }

  get chosen() {
    const [{ games }, { hits, usesHits }] = [this.filtered, this.state];
    return this.#chosen.from([games, hits, usesHits], () =>
      usesHits ? games.filter((game) => hits?.has(game)) : games,
    );
  }

  /** How many of the chosen games have the players and the totals of an earlier one, and so are surely copies. */
  get copies() {
    const [{ chosen }, { entries }] = [this, this.list];
    return this.#copies.from([chosen], () => {
      const games = chosen.length > MOST_CHECKED_FOR_COPIES ? [] : chosen.map((game) => entries[game]);
      const long = games.filter((entry) => movesOf(entry) >= LEAST_MOVES_OF_COPY);
      return long.length - new Set(long.map(({ black, white, totals }) => [black, white, totals].join())).size;
    });
  }

  /**
   * The sides of a game that count: the player's, or else both.
   * @param {number} game
   */
  sidesOf(game) {
    const [{ black, white }, { player }] = [this.list.entries[game], this];
    if (!player) return ["B", "W"];
    return black === player || (white !== player && isName(black, player)) ? ["B"] : ["W"];
  }

  /** @param {string} typedPlayer */
  choosePlayer(typedPlayer) {
    this.set({ typedPlayer });
    this.#app.store.note(SETTINGS, "player", this.player || undefined);
  }

  /** @param {string} typedCondition */
  typeCondition(typedCondition) {
    this.set({ typedCondition });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.set({ condition: this.state.typedCondition }), TYPING_PAUSE_MS);
  }

  clear() {
    this.set(NO_FILTERS);
    this.choosePlayer("");
    this.list.set({ filter: "" });
  }

  /**
   * Clears the filters if the words or the player would hide all the games from this place on.
   * @param {number} first
   */
  makeWayFor(first) {
    this.set({ hits: undefined, usesHits: false });
    if (!this.#gamesOfPlayer().some((game) => game >= first)) this.clear();
  }

  /** A whole name means that player alone. Until it is whole, it stands for all the names that are offered. */
  #gamesOfPlayer() {
    const [{ matching, entries }, { typedPlayer }] = [this.list, this.state];
    return this.#ofPlayer.from([matching, typedPlayer], () => {
      if (!typedPlayer.trim()) return matching;
      const offered = this.offeredPlayers.map(({ name }) => name);
      const names = new Set(
        offered.includes(typedPlayer) ? offered.filter((name) => isName(name, typedPlayer)) : offered,
      );
      return matching.filter((game) => names.has(entries[game].black) || names.has(entries[game].white));
    });
  }

  /**
   * @param {number[]} games
   * @param {AbortSignal} signal
   * @returns {Promise<{games: number[], fault?: unknown}>}
   */
  async #filter(games, signal) {
    const [{ engine }, { condition, dropsCopies }] = [this.#app, this.state];
    /** @param {string[]} options */
    const choose = (options) =>
      engine.withProgress("filtering", signal, (settings) =>
        engine.values(["choose", "--quiet", ...options], { games }, { ...settings, onMessage: () => {} }),
      );
    let fault;
    const copies = dropsCopies ? ["--unique-by=signature"] : [];
    try {
      if (condition.trim()) return { games: await choose([`--where=${condition}`, ...this.playerOptions, ...copies]) };
    } catch (error) {
      fault = error;
    }
    try {
      return { games: dropsCopies ? await choose(copies) : games, fault };
    } catch (error) {
      if (!isAbort(error)) this.set({ dropsCopies: false });
      return { games, fault };
    }
  }
}
