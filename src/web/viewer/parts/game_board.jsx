// The board of a game, the buttons that step through it, and the choice of its marks.
import { departureOf } from "../chains.js";
import { wholeOf } from "../game.js";
import { t } from "../messages.js";
import { captionOf, chainText } from "../wording.js";
import { Board } from "./board.jsx";
import { Switch } from "./controls.jsx";
import { betterMove, disc, litChain, raceMarks, regionOutline, territoryMarks } from "./marks.jsx";

/** @import { GameView } from "../game_view.js" */
/** @import { Extras } from "./game_screen.jsx" */

/**
 * For each kind of marks: the look of a key, if it has one, and what it means.
 * @type {Record<string, [look: string, meaning: Parameters<typeof t>[0]][]>}
 */
const LEGENDS = {
  liberties: [
    ["black", "blacksLiberty"],
    ["white", "whitesLiberty"],
    ["both", "both"],
    ["atari", "inAtari"],
  ],
  counts: [
    ["", "countsKey"],
    ["atari", "inAtari"],
  ],
  territory: [
    ["black", "blacksTerritory"],
    ["white", "whitesTerritory"],
    ["", "deadKey"],
  ],
  owners: [
    ["black", "blacksTerritory"],
    ["white", "whitesTerritory"],
    ["", "ownersKey"],
  ],
  race: [
    ["black", "blacksLiberty"],
    ["white", "whitesLiberty"],
    ["both", "shared"],
    ["", "eyeKey"],
  ],
  none: [],
};

/**
 * @param {GameView} view
 * @param {Extras} extras
 */
function marksOf(view, extras) {
  if (view.state.race) return "race";
  return extras.marks ?? (view.markedScore ? "territory" : view.state.marks);
}

/** @param {{id: string, view: GameView, extras: Extras}} props */
export function GameBoard({ id, view, extras }) {
  const { game, frame, outline, race, solver, isCropped, hovered, held, betterKind } = view.state;
  const { path, betterInstead } = view;
  const marks = marksOf(view, extras);
  const score = marks === "territory" ? view.markedScore : undefined;
  const lit = view.chainOn(hovered) ?? view.chainOn(held);
  // It is marked in place of the chain's liberties, which may be no way out.
  const better = lit === view.chainOn(held) ? view.state.better : "";
  const departure = lit && !solver ? departureOf(path, frame.depth, lit.key) : undefined;
  const offers = frame.next.length > 1 && !solver ? frame.next.filter(({ point }) => point) : [];
  /** @param {string} point */
  const hover = (point) => view.chainOn(point) !== view.chainOn(hovered) && view.set({ hovered: point });
  return (
    <Board
      id={id}
      grid={game}
      region={isCropped ? game.problem : undefined}
      frame={frame}
      chains={view.chains}
      marks={marks}
      dead={score?.dead}
      look={lit || betterInstead ? "has-lit" : ""}
      actions={{ hover, pick: (point) => view.pick(point) }}
      line={{
        id: "chain",
        text: lit ? chainText(game, lit, departure, betterKind === "missed" ? better : "") : "",
        hint: betterInstead ? t("tickHint") : (extras.hint ?? t("pointAtStone")),
      }}
    >
      {extras.overlay}
      {race && raceMarks(race)}
      {score && territoryMarks(score)}
      {outline && regionOutline(outline)}
      {offers.map((one) => disc(one.point, `offer of-${one.color}${path[one.depth] === one ? " on-path" : ""}`, 13))}
      {lit && litChain(lit, !better)}
      {[...new Set([betterInstead, better])].filter(Boolean).map(betterMove)}
    </Board>
  );
}

/**
 * They use `aria-disabled`, because a button that is really disabled loses the focus.
 * @param {{view: GameView}} props
 */
export function Steps({ view }) {
  const { game, frame } = view.state;
  /** @type {(id: string, frames: number, sign: string, label: string, key: string) => import("preact").VNode} */
  const arrow = (id, frames, sign, label, key) => (
    <button
      id={id}
      class="arrow"
      aria-label={label}
      aria-disabled={frame.depth === (frames < 0 ? 0 : view.path.length - 1)}
      title={t("key", { key })}
      onClick={() => view.step(frames)}
    >
      {sign}
    </button>
  );
  return (
    <div id="controls" hidden={game.frames.length === 1}>
      {arrow("first", -Infinity, "«", t("firstMove"), "Home")}
      {arrow("previous", -1, "‹", t("previousMove"), "←")}
      <input
        id="slider"
        type="range"
        min={0}
        max={view.rows.length - 1}
        value={frame.move}
        hidden={view.rows.length === 1}
        aria-label={t("move")}
        aria-valuetext={captionOf(game, frame)}
        onInput={({ currentTarget }) => view.goToMove(currentTarget.valueAsNumber)}
      />
      {arrow("next", 1, "›", t("nextMove"), "→")}
      {arrow("last", Infinity, "»", t("lastMove"), "End")}
    </div>
  );
}

/** @param {{view: GameView}} props */
export function WholeBoardButton({ view }) {
  const { game, isCropped } = view.state;
  const { left, top, right, bottom } = game.problem ?? wholeOf(game);
  if (right - left + 1 === game.columns.length && bottom - top + 1 === game.height) return null;
  return (
    <button id="whole-board" aria-pressed={!isCropped} onClick={() => view.set({ isCropped: !isCropped })}>
      {t("wholeBoard")}
    </button>
  );
}

/** @param {{view: GameView, extras: Extras}} props */
export function BoardOptions({ view, extras }) {
  const legend = [...LEGENDS[marksOf(view, extras)]];
  if (view.rows.length > 1) legend.push(["last", "lastMove"]);
  if (view.state.game.lines.length > 1 && !view.state.solver) legend.push(["offer", "aVariation"]);
  return (
    <section id="board-options" aria-label={t("boardMarks")}>
      <div class="bar wraps">
        <Switch
          id="marks"
          label={t("marks")}
          tip={t("key", { key: "M" })}
          value={view.state.marks}
          choose={(marks) => view.chooseMarks(marks)}
          choices={[
            ["liberties", t("markLiberties")],
            ["counts", t("markCounts")],
            ["none", t("markNone")],
          ]}
        />
        <WholeBoardButton view={view} />
        <button id="next-chain" onClick={() => view.holdNextChain()}>
          {t("nextChain")}
        </button>
        {extras.boardOptions}
      </div>
      <ul id="legend" class="legend faint">
        {legend.map(([look, meaning]) => (
          <li>
            {look !== "" && <i class={`key ${look}`} />}
            {t(meaning)}
          </li>
        ))}
      </ul>
    </section>
  );
}
