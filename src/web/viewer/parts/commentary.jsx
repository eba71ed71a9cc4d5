// What is said about a position: its caption, its name, its comment and the moves that may follow.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { hasNotes } from "../game.js";
import { t } from "../messages.js";
import { captionOf, colorName, commentOf, joined, ownComment, pointName } from "../wording.js";
import { Pebble } from "./controls.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Frame, Game } from "../game.js" */
/** @import { GameView } from "../game_view.js" */

const PIXELS_PER_LETTER = 8.5;
const LONGEST_NAME = 60;

/**
 * @param {Game} game
 * @param {number} line
 */
function lineName(game, line) {
  if (line === 0) return t("mainLine");
  return game.lines[line].isOwn ? t("ownMoves") : t("variationNumber", { line });
}

/**
 * It has room for the game's longest comment, so that nothing under it jumps from move to move.
 * @param {{game: Game, frame: Frame}} props
 */
function CommentBox({ game, frame }) {
  const box = useRef(/** @type {HTMLParagraphElement} */ (/** @type {unknown} */ (null)));
  const comments = useMemo(() => game.frames.map(ownComment).filter(Boolean), [game]);
  const [lines, setLines] = useState(2);
  useLayoutEffect(() => {
    const letters = Math.max(box.current.clientWidth / PIXELS_PER_LETTER, 20);
    /** @param {string} text */
    const linesOf = (text) => text.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / letters), 0);
    setLines(comments.reduce((most, text) => Math.max(most, linesOf(text)), 2));
  }, [comments]);
  useLayoutEffect(() => void (comments.length > 0 && (box.current.scrollTop = 0)), [frame]);
  return (
    <p
      id="comment"
      ref={box}
      role="region"
      aria-label={t("comment")}
      tabindex={0}
      hidden={comments.length === 0}
      style={`--lines: ${lines}`}
      data-empty={t("noComment")}
    >
      {commentOf(game, frame) || undefined}
    </p>
  );
}

/** @param {{view: GameView}} props */
function Branches({ view }) {
  const { game, frame, variation } = view.state;
  /** @param {Frame} next */
  const nameOf = ({ color, point, parent, changes }) => {
    if (color) return pointName(game, point);
    return t(parent ? (changes ? "setup" : "note") : "diagram");
  };
  return (
    <div id="branches" class="bar">
      <div id="next-moves" key={`${frame.line} ${frame.depth}`} role="group" aria-label={t("nextMoves")}>
        <span class="faint">{t(frame.next.length > 0 ? "next" : "endOfLine")}</span>
        {frame.next.map((next) => (
          <button
            title={lineName(game, next.line)}
            class={next === view.path[frame.depth + 1] ? "on-path" : ""}
            onClick={() => view.go(next)}
          >
            {next.color !== "" && <Pebble color={next.color} isNamed />}
            <span>{joined([nameOf(next), next.notes.name], "dot")}</span>
          </button>
        ))}
      </div>
      {variation > 0 && (
        <button id="main-line" title={t("mainLineHint")} onClick={() => view.chooseVariation(0)}>
          {t("mainLine")}
        </button>
      )}
    </div>
  );
}

/** @param {Game} game */
function optionsOf(game) {
  return game.starts.map(({ color, move, notes }, line) => {
    const from = t(color ? "lineFromMove" : move > 0 ? "lineAfterMove" : "lineFromStart", { move });
    const name = joined([joined([lineName(game, line), from], "comma"), notes.name?.slice(0, LONGEST_NAME)], "colon");
    return <option value={line}>{line === 0 ? lineName(game, 0) : name}</option>;
  });
}

/** @param {{view: GameView, verdict: ComponentChildren}} props */
export function Commentary({ view, verdict }) {
  const { game, frame, variation, solver } = view.state;
  const following = view.path[frame.depth + 1];
  const isProblem = game.problem && frame.move === 0 && following?.color;
  const isCut = game.isCutOff && !following && frame.line === game.lines.findLastIndex(({ isOwn }) => !isOwn);
  const caption = isProblem ? t("toPlay", { color: colorName(following.color) }) : captionOf(game, frame);
  const options = useMemo(() => <>{optionsOf(game)}</>, [game.starts]);
  const hasAnyNote = useMemo(() => game.frames.some((one) => one.depth > 0 && hasNotes(one)), [game]);
  return (
    <section id="commentary" class="card" aria-label={t("commentary")} data-heir="next">
      <h2 aria-live="polite">
        <span id="caption">{isCut ? t("cutOffHere", { caption }) : caption}</span>{" "}
        <span id="node-name">{game.lines[frame.line].isOwn ? !solver && t("ownMove") : frame.notes.name}</span>
      </h2>
      {verdict}
      {solver !== "" && (
        <div id="question" class="bar">
          <span id="prompt" class="faint">
            {view.isQuestion && t("playAnswer")}
          </span>
          <button id="reveal" onClick={() => view.set({ solver: "" })}>
            {t("showAnswers")}
          </button>
        </div>
      )}
      {game.lines.length > 1 && !view.isQuestion && !(solver && verdict) && <Branches view={view} />}
      <CommentBox game={game} frame={frame} />
      {(game.lines.length > 1 || hasAnyNote) && (
        <div id="lines" class="bar wraps answer">
          {game.lines.length > 1 && (
            <select
              id="variation"
              aria-label={t("variation")}
              value={variation}
              onChange={({ currentTarget }) => view.chooseVariation(currentTarget.selectedIndex)}
            >
              {options}
            </select>
          )}
          {hasAnyNote && (
            <button
              id="next-note"
              title={t("key", { key: "C" })}
              aria-disabled={!view.nextNote}
              onClick={() => view.goToNextNote()}
            >
              {t("nextComment")}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
