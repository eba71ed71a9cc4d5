// Search: the shape and its tools, the next moves, and the games that have it.
import { isInside } from "../../viewer/game.js";
import { Board } from "../../viewer/parts/board.jsx";
import { Heading, Pebble, Switch } from "../../viewer/parts/controls.jsx";
import { LongList } from "../../viewer/parts/long_list.jsx";
import { centre, disc, inscription, regionOutline } from "../../viewer/parts/marks.jsx";
import { copyText } from "../../viewer/sharing.js";
import { colorName, joined, pointName, someGamesText, titleOf } from "../../viewer/wording.js";
import { addSamples } from "../adding.js";
import { causeOf } from "../engine/jobs.js";
import { t } from "../messages.js";
import { diagramOf, wholeBoard } from "../position.js";
import { emptyCorner } from "../search.js";
import { Checkbox, PlayerField, Scope } from "./choosing.jsx";

/** @import { Game } from "../../viewer/game.js" */
/** @import { App } from "../app.js" */
/** @import { Continuation, Found, Search } from "../search.js" */

/** More would hide the shape. The table has them all. */
const MOST_ON_BOARD = 12;
/** The board is shown this many lines beyond the region. */
const LINES_AROUND = 2;

/** @param {Continuation} next */
function wonText({ wins, losses }) {
  return wins + losses > 0 ? `${Math.round((100 * wins) / (wins + losses))}%` : "–";
}

/**
 * @param {Continuation} next
 * @param {boolean} isLit
 */
function nextMoveMark(next, isLit) {
  const { cx, cy } = centre(next.point);
  return (
    <g class={`next of-${next.color}${isLit ? " lit" : ""}`} data-next={next.point}>
      {disc(next.point, "", 13.5)}
      <text x={cx} y={cy - 1}>
        {next.hits.toLocaleString("en", { notation: "compact" })}
      </text>
      <text x={cx} y={cy + 8}>
        {wonText(next)}
      </text>
    </g>
  );
}

/** @param {{search: Search, game: Game}} props */
function SearchBoard({ search, game }) {
  const { position, chains, tool, hovered } = search.bench.state;
  const { region, signs, turn } = position;
  const near = {
    left: Math.max(region.left - LINES_AROUND, 0),
    top: Math.max(region.top - LINES_AROUND, 0),
    right: Math.min(region.right + LINES_AROUND, position.width - 1),
    bottom: Math.min(region.bottom + LINES_AROUND, position.height - 1),
  };
  // A move may be played where a stone or a sign stands now, after a capture. Only the table has those.
  const discs =
    tool === "play"
      ? search.moves.filter(({ color, point }) => color === turn && !signs.has(point)).slice(0, MOST_ON_BOARD)
      : [];
  const texts = search.moves
    .filter(({ point }) => point === hovered && tool !== "region")
    .map((next) =>
      t("nextMoveFigures", {
        move: `${colorName(next.color)} ${pointName(game, hovered)}`,
        n: next.hits,
        won: wonText(next),
      }),
    );
  const playHint = t(discs.length > 0 ? "discsHint" : "turnHint", { color: colorName(turn) });
  return (
    <Board
      id="search-board"
      grid={game}
      region={tool === "region" ? undefined : near}
      frame={game.frames[0]}
      chains={chains}
      last={position.last}
      marks="none"
      look={tool === "region" ? "drags" : ""}
      actions={{
        hover: (point) => search.hover(point),
        pick: (point) => search.pick(point),
        drag: (...ends) => search.drag(...ends),
      }}
      line={{
        id: "search-hint",
        text: joined(texts, "semicolon"),
        hint: { region: t("regionHint"), play: playHint, "?": t("anyHint") }[tool] ?? t("matchHint"),
      }}
    >
      {regionOutline(search.state.draft ?? region)}
      {[...signs].map(
        ([point, sign]) => !"XO".includes(sign) && isInside(region, point) && inscription(point, "any", sign),
      )}
      {discs.map((next) => nextMoveMark(next, next.point === hovered))}
    </Board>
  );
}

/** @param {{search: Search}} props */
function Tools({ search }) {
  const { bench } = search;
  const { position, earlier, tool } = bench.state;
  const size = `${position.width}×${position.height}`;
  return (
    <section class="card stack" aria-label={t("tools")}>
      <Switch
        id="search-tool"
        label={t("whatClickDoes")}
        value={tool}
        choose={(chosen) => search.chooseTool(chosen)}
        fills
        choices={[
          ["play", t("play")],
          ["X", t("black")],
          ["O", t("white")],
          [".", t("erase")],
          ["?", t("any"), t("anyTip")],
          ["region", t("region")],
        ]}
      />
      <div class="bar wraps packed">
        <button id="search-back" aria-disabled={earlier.length === 0} onClick={() => bench.undo()}>
          {t("undo")}
        </button>
        <button id="search-pass" title={t("elsewhereTip")} onClick={() => search.pass()}>
          {t("elsewhere")}
        </button>
        <button id="search-clear" onClick={() => bench.clear()}>
          {t("clear")}
        </button>
        <button id="search-whole" onClick={() => search.setRegion(wholeBoard(position))}>
          {t("wholeBoard")}
        </button>
        <button id="search-copy" onClick={() => copyText(diagramOf(position), t("copied"))}>
          {t("copyDiagram")}
        </button>
        <select
          id="search-size"
          aria-label={t("boardSize")}
          value={size}
          onChange={({ currentTarget: { value } }) => bench.change(() => emptyCorner(parseInt(value)))}
        >
          {[...new Set(["19×19", "13×13", "9×9", size])].map((one) => (
            <option value={one}>{one}</option>
          ))}
        </select>
        <Checkbox
          id="any-size"
          text={t("anySize")}
          isOn={search.state.anySize}
          change={(anySize) => search.set({ anySize })}
        />
      </div>
    </section>
  );
}

/** @param {{search: Search, game: Game}} props */
function NextMoves({ search, game }) {
  const { moves } = search;
  /** @param {Continuation} next */
  const play = ({ point, color }) => {
    document.getElementById("search-back")?.focus({ preventScroll: true });
    search.edit(point, "play", color);
  };
  return (
    <div id="continuations-scroller" class="scroller">
      <table id="continuations">
        <thead>
          <tr>
            <th>{t("nextMove")}</th>
            <th>{t("times")}</th>
            <th title={t("atOnceTip")}>{t("atOnce")}</th>
            <th title={t("wonTip")}>{t("won")}</th>
          </tr>
        </thead>
        <tbody>
          {moves.map((next) => (
            <tr onPointerEnter={() => search.hover(next.point)} onClick={() => play(next)}>
              <td>
                <button class="plain">
                  <Pebble color={next.color} isNamed />
                  {pointName(game, next.point)}
                </button>
              </td>
              <td style={`--share: ${(100 * next.hits) / moves[0].hits}%`}>{next.hits.toLocaleString("en")}</td>
              <td>{next.atOnce.toLocaleString("en")}</td>
              <td>{wonText(next)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** @param {{app: App, game: Game}} props */
function Results({ app, game }) {
  const { search, selection } = app;
  const [{ whose, anySize }, { value, error }, { player }] = [search.state, search.found, selection];
  const { games } = selection.filtered;
  const { width, height } = search.bench.state.position;
  if (selection.list.entries.length === 0) {
    return (
      <section class="card bar wraps">
        <h2 id="search-count">{t("nothingToSearch")}</h2>
        <button id="search-samples" onClick={() => addSamples(app, () => ({ screen: "search" }))}>
          {t("trySamples")}
        </button>
      </section>
    );
  }
  const count = value && t("hitsCount", { n: value.hits.length, games: someGamesText(value.games.size, games.length) });
  const sides = !player
    ? t("movesOfAll")
    : t(whose === "own" ? "onlyMovesOf" : whose === "both" ? "movesOfBoth" : "movesOfOthers", { player });
  return (
    <section class="card stack">
      <div class="bar">
        <h2 id="search-count" aria-live="polite">
          {count ?? (error ? causeOf(error) : t("searching"))}
        </h2>
        {Boolean(error) && <button onClick={() => search.searchAgain()}>{t("tryAgain")}</button>}
      </div>
      <div class="bar wraps packed">
        <PlayerField app={app} />
        {player !== "" && (
          <Switch
            id="whose"
            label={t("whoseMoves")}
            value={whose}
            choose={(chosen) => search.set({ whose: chosen })}
            choices={[
              ["own", t("own")],
              ["others", t("opponents")],
              ["both", t("both")],
            ]}
          />
        )}
      </div>
      <Scope app={app} games={games}>
        {joined([sides, anySize ? t("onAnySize") : t("onSize", { size: `${width}×${height}` })], "space")}
      </Scope>
      {search.moves.length > 0 && <NextMoves search={search} game={game} />}
    </section>
  );
}

/** @param {{app: App, found: Found}} props */
function Hits({ app, found }) {
  const { search, library } = app;
  /** @type {(hit: Found["hits"][0], tabindex: number) => import("preact").ComponentChildren} */
  const cellsOf = ([game, move], tabindex) => {
    const entry = library.state.entries[game];
    return (
      <>
        <td>
          <button class="plain" tabindex={tabindex} title={titleOf(entry)}>
            {titleOf(entry)}
          </button>
        </td>
        <td class="faint">{joined([t("atMove", { move }), entry.result, entry.date], "dot")}</td>
      </>
    );
  };
  return (
    <section id="hits-card" class="card">
      <div class="bar">
        <h2>{t("gamesWithShape")}</h2>
        <button id="choose-hits" onClick={() => search.listHits()}>
          {t("listOnlyThese")}
        </button>
      </div>
      <LongList
        id="hits"
        items={found.hits}
        cellsOf={cellsOf}
        open={(rank) => search.openHit(rank)}
        first={app.viewer.lastHit}
      />
    </section>
  );
}

/** @param {{app: App}} props */
export function SearchScreen({ app }) {
  const { search } = app;
  const { game, changes } = search.bench.state;
  const { value, isPending } = search.found;
  search.bench.follow();
  return (
    <>
      <Heading title={t("searchTitle")} details={t("searchDetails")} />
      <main id="search" class="workbench" aria-busy={!game || changes > 0 || isPending}>
        <section class="stack" aria-label={t("shapeToFind")}>
          {game && <SearchBoard search={search} game={game} />}
        </section>
        <div class="stack">
          <Tools search={search} />
          {game && <Results app={app} game={game} />}
          {value && value.hits.length > 0 && <Hits app={app} found={value} />}
        </div>
      </main>
    </>
  );
}
