// Search: a shape, what was played next in it, and the games that have it.
import { disc, inscription, regionOutline } from "../viewer/board.js";
import { centre } from "../viewer/board_input.js";
import { chainsAt } from "../viewer/chains.js";
import { byId, html, onClick, setChildren, setShown, setText, svg } from "../viewer/dom.js";
import { isInside, placeOf, pointAt, regionOf } from "../viewer/game.js";
import { titleOf } from "../viewer/heading.js";
import { t } from "../viewer/language.js";
import { LongList } from "../viewer/long_list.js";
import { copyText } from "../viewer/sharing.js";
import { colorName, gamesText, joined, pointName, someGamesText } from "../viewer/wording.js";
import { Stopped } from "./engine.js";
import { diagramOf, emptyPosition, sgfOf, wholeBoard } from "./position.js";
import { Workbench } from "./workbench.js";

/** @import { Place } from "../viewer/address.js" */
/** @import { Entry, Grid, Region } from "../viewer/game.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Position } from "./position.js" */

/**
 * A row of `sgftally continuations`, with its point on the board.
 * @typedef {{color: string, point: string, hits: number, atOnce: number, wins: number, losses: number}} Continuation
 * @typedef {[game: number, move: number, corners: string]} Hit
 */

/** More would hide the shape. The table has them all. */
const MOST_ON_BOARD = 12;

/**
 * An empty board, whose region is a corner, or all of a small one.
 * @param {number} lines
 */
function emptyCorner(lines) {
  const position = emptyPosition(lines, lines);
  const side = lines > 13 ? 9 : lines > 9 ? 7 : lines;
  return { ...position, region: { left: lines - side, top: 0, right: lines - 1, bottom: side - 1 } };
}

/** @param {Region} region */
function cornersOf({ left, top, right, bottom }) {
  return [pointAt(left, top), pointAt(right, bottom)];
}

/** @param {Continuation} next */
function wonText({ wins, losses }) {
  return wins + losses > 0 ? `${Math.round((100 * wins) / (wins + losses))}%` : "–";
}

/** @param {Continuation} next */
function nextMoveMark(next) {
  const { cx: x, cy: y } = centre(next.point);
  const times = next.hits.toLocaleString("en", { notation: "compact" });
  return svg("g", { class: `next of-${next.color}`, "data-next": next.point }, [
    disc(next.point, "", 13.5),
    svg("text", { x, y: y - 1 }, [times]),
    svg("text", { x, y: y + 8 }, [wonText(next)]),
  ]);
}

export class Search {
  bench;

  #size = byId("search-size", HTMLSelectElement);
  #table = byId("continuations", HTMLTableElement).tBodies[0];
  #hitList = new LongList(
    "hits",
    (rank) => this.#hitRow(this.#hits[rank]),
    (rank) => this.#openHit(rank),
  );
  /** @type {Grid} */
  #grid = { columns: [], height: 0, stars: "" };
  /** What the results are for. They are none until the search is done. */
  #asked = { diagram: "", games: /** @type {number[]} */ ([]), origin: "" };
  /** @type {Hit[]} */
  #hits = [];
  /** @type {Continuation[]} */
  #nextMoves = [];
  #state = "searching";
  /** The first of two corners that are chosen one after the other. */
  #corner = "";
  #engine;
  #entries;
  #viewer;

  /**
   * @param {Engine} engine
   * @param {Entry[]} entries
   * @param {Viewer} viewer
   */
  constructor(engine, entries, viewer) {
    this.#engine = engine;
    this.#entries = entries;
    this.#viewer = viewer;
    const actions = { hover: this.#hover.bind(this), pick: this.#pick.bind(this), drag: this.#drag.bind(this) };
    this.bench = new Workbench("search", engine, emptyCorner(19), actions, () => this.#draw());
    onClick("search-whole", () => this.#setRegion(wholeBoard(this.bench.position)));
    onClick("search-copy", () => copyText(diagramOf(this.bench.position), t("Copied")));
    this.#size.addEventListener("change", () => {
      const lines = parseInt(this.#size.value);
      this.bench.change(() => emptyCorner(lines));
    });
  }

  /**
   * @param {Position} position
   * @param {boolean} asksForRegion
   */
  take(position, asksForRegion) {
    this.bench.tool.value = asksForRegion ? "region" : "play";
    this.bench.change(() => position);
  }

  /** @param {string} point */
  #pick(point) {
    const tool = this.bench.tool.value;
    if (!point || (tool === "play" && /[XO]/.test(this.bench.position.signs.get(point) ?? ""))) return;
    // On an empty board the colours of the next moves are a matter of chance.
    const next = this.bench.position.signs.size > 0 ? this.#nextMoves.find((one) => one.point === point) : undefined;
    if (tool !== "region") return this.#edit(point, tool, next?.color);
    this.#drag(this.#corner || point, point, this.#corner !== "");
  }

  /**
   * The region grows to take in a point outside it.
   * @param {string} point
   * @param {string} tool
   * @param {string} [color]
   */
  #edit(point, tool, color) {
    this.#nextMoves = [];
    this.bench.change(async (now) => {
      const next = await this.bench.edited(now, point, tool, color);
      if (next === now) this.#asked.diagram = "";
      return next === now || tool === "." ? next : { ...next, region: regionOf([point, ...cornersOf(now.region)]) };
    });
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {boolean} isDone
   */
  #drag(from, to, isDone) {
    this.#corner = from;
    if (isDone) this.#setRegion(regionOf([from, to]));
    else this.bench.board.setOverlay(regionOutline(regionOf([from, to])));
  }

  /** @param {Region} region */
  #setRegion(region) {
    if (this.bench.tool.value === "region") this.bench.tool.value = "play";
    this.bench.change((now) => ({ ...now, region }));
  }

  /** @param {string} point */
  #hover(point) {
    if (this.#corner && point) return this.#drag(this.#corner, point, false);
    const moves = this.bench.tool.value === "region" ? [] : this.#nextMoves.filter((next) => next.point === point);
    const texts = moves.map((next) => {
      const move = `${colorName(next.color)} ${pointName(this.#grid, point)}`;
      return t("{move}: {n} time, won {won}|{move}: {n} times, won {won}", { move, n: next.hits, won: wonText(next) });
    });
    setText("search-hint", joined(texts, "; "));
    for (const mark of document.querySelectorAll("[data-next]"))
      mark.classList.toggle("lit", mark.getAttribute("data-next") === point);
  }

  async #draw() {
    const { board, position, tool } = this.bench;
    const game = await this.#engine.game({ text: sgfOf(position) }, ["--coords=go"]);
    const { left, top, right, bottom } = position.region;
    const near = {
      left: Math.max(left - 2, 0),
      top: Math.max(top - 2, 0),
      right: Math.min(right + 2, position.width - 1),
      bottom: Math.min(bottom + 2, position.height - 1),
    };
    [this.#grid, this.#corner] = [game, ""];
    board.setGrid(game, tool.value === "region" ? undefined : near);
    board.show(chainsAt(game.frames, 0), { ...game.frames[0], point: position.last ?? "" }, "none");
    byId("search-board", Element).classList.toggle("drags", tool.value === "region");
    const own = `${position.width}×${position.height}`;
    setChildren(
      this.#size,
      [...new Set(["19×19", "13×13", "9×9", own])].map((size) => new Option(size, size, false, size === own)),
    );
    await this.#viewer.list.ready;
    this.#search();
    this.#drawResults();
  }

  async #search() {
    const { position } = this.bench;
    const { left, top } = position.region;
    const asked = { diagram: diagramOf(position), games: this.#viewer.list.chosen, origin: pointAt(left, top) };
    const before = this.#asked;
    if (asked.diagram === before.diagram && asked.games === before.games && asked.origin === before.origin) return;
    [this.#asked, this.#hits, this.#nextMoves, this.#state] = [asked, [], [], "searching"];
    try {
      const settings = { doing: "Searching", kind: "search" };
      const found = await this.#engine.values(
        ["search", "--quiet", `--pattern=${asked.diagram}`],
        { games: asked.games },
        settings,
      );
      this.#nextMoves = (found.pop() ?? []).map((/** @type {Continuation} */ next) => {
        return { ...next, point: pointAt(left + placeOf(next.point).col, top + placeOf(next.point).row) };
      });
      [this.#hits, this.#state] = [found, ""];
    } catch (error) {
      if (error instanceof Stopped && error.isReplaced) return;
      [this.#asked.diagram, this.#state] = ["", error instanceof Error ? error.message : ""];
    }
    this.#drawResults();
  }

  #drawResults() {
    const { board, position, tool } = this.bench;
    const [searched, loaded] = [this.#asked.games.length, this.#entries.length];
    const games = someGamesText(new Set(this.#hits.map(([game]) => game)).size, searched);
    const count =
      this.#state === "searching"
        ? t("Searching")
        : this.#state || t("{n} hit in {games}|{n} hits in {games}", { n: this.#hits.length, games });
    setText("search-count", loaded > 0 ? count : t("There are no games to search yet"));
    this.bench.showBusy(this.#state === "searching");
    const scope =
      searched < loaded && t("The filters under Games leave out {games}.", { games: gamesText(loaded - searched) });
    setText(
      "search-scope",
      joined([t("The shape is also found turned, mirrored and with the colours swapped."), scope], " "),
    );
    setShown("search-all", searched < loaded);
    setShown("search-samples", loaded === 0);

    const most = this.#nextMoves[0]?.hits ?? 1;
    setChildren(
      this.#table,
      this.#nextMoves.map((next) => this.#nextMoveRow(next, most)),
    );
    setShown("continuations-scroller", this.#nextMoves.length > 0);
    byId("continuations-scroller", Element).scrollTop = 0;
    setShown("hits-card", this.#hits.length > 0);
    this.#hitList.fill(this.#hits.length);

    // Where both colours have played on a point, the board has the commoner.
    const firsts = this.#nextMoves.filter(
      ({ point }, rank, all) => all.findIndex((next) => next.point === point) === rank,
    );
    const open = [...position.signs].filter(
      ([point, sign]) => !"XO".includes(sign) && isInside(position.region, point),
    );
    board.setOverlay([
      ...regionOutline(position.region),
      ...open.map(([point, sign]) => inscription(point, "any", sign)),
      ...(tool.value === "play" ? firsts.slice(0, MOST_ON_BOARD).map(nextMoveMark) : []),
    ]);
    setText("search-hint", "");
    byId("search-hint", HTMLElement).dataset.empty =
      {
        region: t("Drag over the part that is to match, or choose two corners of it."),
        play:
          firsts.length > 0
            ? t("Each disc is a next move: how often it was played, and won. Choose one to go deeper.")
            : t("{color} to play. A move captures.", { color: colorName(position.turn) }),
        "?": t("Choose the points that do not matter."),
      }[tool.value] ?? t("Every point in the frame must match.");
  }

  /**
   * @param {Continuation} next
   * @param {number} most
   */
  #nextMoveRow(next, most) {
    const pebble = html("i", { class: `pebble ${next.color}`, role: "img", "aria-label": colorName(next.color) });
    const row = html("tr", {}, [
      html("td", {}, [html("button", { class: "plain" }, [pebble, pointName(this.#grid, next.point)])]),
      html("td", { style: `--share: ${(100 * next.hits) / most}%` }, [next.hits.toLocaleString("en")]),
      html("td", {}, [next.atOnce.toLocaleString("en")]),
      html("td", {}, [wonText(next)]),
    ]);
    row.addEventListener("pointerenter", () => this.#hover(next.point));
    row.addEventListener("click", () => {
      byId("search-back", HTMLElement).focus({ preventScroll: true });
      this.#edit(next.point, "play", next.color);
    });
    return row;
  }

  /** @param {Hit} hit */
  #hitRow([game, move]) {
    const { date, result } = this.#entries[game];
    const title = titleOf(this.#entries[game]);
    const cells = [html("button", { class: "plain", title }, [title]), date, result, t("move {move}", { move })];
    return html(
      "tr",
      {},
      cells.map((cell) => html("td", {}, [cell])),
    );
  }

  /** @param {number} rank */
  #openHit(rank) {
    /** @type {Place[]} */
    const places = this.#hits.map(([game, move, corners]) => ({
      game,
      move,
      outline: regionOf([corners.slice(0, 2), corners.slice(2)]),
    }));
    this.#viewer.visit(places[rank], places);
  }
}
