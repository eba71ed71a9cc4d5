// One game: its heading and warnings, and the cards round its board.
import { useMemo } from "preact/hooks";
import { hasNotes } from "../game.js";
import { sentenceText } from "../language.js";
import { t } from "../messages.js";
import { captionOf, joined, sourceOf, sumText, titleOf } from "../wording.js";
import { Chart } from "./chart.jsx";
import { Commentary } from "./commentary.jsx";
import { Heading, Totals } from "./controls.jsx";
import { BoardOptions, GameBoard, Steps } from "./game_board.jsx";
import { MomentList } from "./moment_list.jsx";
import { MoveTable } from "./move_table.jsx";
import { ReviewCard } from "./review_card.jsx";
import { ScoreCard } from "./score_card.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Frame, Info } from "../game.js" */
/** @import { GameView } from "../game_view.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Sign } from "./chart.jsx" */

/**
 * What the app adds to the screen.
 * @typedef {object} Extras
 * @property {ComponentChildren} [overlay] on the board
 * @property {string} [marks] in place of the usual ones
 * @property {string} [hint] under the board
 * @property {ComponentChildren} [boardOptions]
 * @property {ComponentChildren} [verdict] under the caption
 * @property {ComponentChildren} [review] at the top of the review's card
 * @property {ComponentChildren} [reviewOptions]
 * @property {ComponentChildren} [scoreButton]
 * @property {ComponentChildren} [tools]
 */

/** A few warnings are laid open, where there is room for them. */
const MOST_OPEN_WARNINGS = 2;

/** @param {{viewer: Viewer, info: Info}} props */
function GameHeading({ viewer, info }) {
  const { entry } = viewer.view.state.game;
  const title = titleOf(entry, info);
  const details = [...new Set([info.date, info.result, info.event, entry.name, sourceOf(entry)])];
  const [rank, count] = viewer.rank;
  const { hit, hitsOf } = viewer.state;
  const isHit = hit !== undefined;
  return (
    <Heading
      title={title}
      details={joined(
        details.filter((part) => part !== title),
        "dot",
      )}
      tip={entry.file}
    >
      {(viewer.list.entries.length > 1 || isHit) && (
        <nav id="game-nav" aria-label={t("gamesTitle")}>
          <button id="all-games" onClick={() => viewer.visit(isHit ? { screen: hitsOf } : {})}>
            {t(isHit ? (hitsOf === "search" ? "toSearch" : "toReview") : "allGames")}
          </button>
          <span id="game-rank" class="faint">
            {rank >= 0 && t("rankAmong", { n: rank + 1, count: count.toLocaleString("en") })}
          </span>
          <button
            id="previous-game"
            class="arrow"
            aria-label={t("previousGame")}
            aria-disabled={rank <= 0}
            onClick={() => viewer.visitNeighbour(-1)}
          >
            ‹
          </button>
          <button
            id="next-game"
            class="arrow"
            aria-label={t("nextGame")}
            aria-disabled={rank === count - 1}
            onClick={() => viewer.visitNeighbour(1)}
          >
            ›
          </button>
        </nav>
      )}
    </Heading>
  );
}

/** @param {{view: GameView}} props */
function Warnings({ view }) {
  const { entry, warnings, isCutOff } = view.state.game;
  const count = Math.max(entry.warnings, warnings.length);
  if (count === 0) return null;
  const hasRoom = matchMedia("(min-width: 761px) and (min-height: 600px)").matches;
  return (
    <details id="warnings" class="warnings" open={hasRoom && count <= MOST_OPEN_WARNINGS}>
      <summary id="warning-count">{joined([isCutOff && t("cutOff"), t("warnings", { n: count })], "colon")}</summary>
      <ul id="warning-list">
        {warnings.map(({ move, variation = 0, code, ...sentence }) => (
          <li>
            {move !== undefined && [
              <button class="plain" onClick={() => view.goToMove(move, variation)}>
                {t(variation > 0 ? "moveOfVariation" : "moveNumber", { move, variation })}
              </button>,
              t("colon"),
            ]}
            {sentenceText(sentence)} <code>[{code}]</code>
          </li>
        ))}
        {count > warnings.length && <li>{t("andMore", { n: count - warnings.length })}</li>}
      </ul>
    </details>
  );
}

/**
 * @param {GameView} view
 * @param {Frame} frame
 * @returns {Sign[]}
 */
function signsOf(view, frame) {
  const kinds = [frame.captured > 0 && frame.color, hasNotes(frame) && "comment", frame.next.length > 1 && "fork"];
  return kinds.flatMap((kind) => {
    if (!kind) return [];
    const radius = kind === frame.color ? Math.min(1 + 1.8 * Math.sqrt(frame.captured), 7.5) : 5;
    return { move: frame.move, kind, radius, title: captionOf(view.state.game, frame), open: () => view.go(frame) };
  });
}

/** @param {{view: GameView, info: Info}} props */
function TotalsCard({ view, info }) {
  const { path, rows, state } = view;
  const signs = useMemo(() => path.flatMap((frame) => signsOf(view, frame)), [path, state.game.lines]);
  const names = [
    joined([t("black"), `${info.black} ${info.blackRank}`.trim()], "colon"),
    joined([t("white"), `${info.white} ${info.whiteRank}`.trim()], "colon"),
  ];
  return (
    <section id="totals-card" class="card" aria-label={t("libertyTotals")}>
      <Totals id="total" totals={[state.frame.black, state.frame.white]} names={names} />
      {rows.length > 1 && (
        <Chart
          id="chart"
          label={t("totalsChart")}
          samples={rows}
          signs={signs}
          move={state.frame.move}
          pick={(move) => view.goToMove(move)}
        />
      )}
    </section>
  );
}

/** @param {{viewer: Viewer, extras?: Extras}} props */
export function GameScreen({ viewer, extras = {} }) {
  const { view } = viewer;
  const { game, variation, frame, solver } = view.state;
  const info = game.infos[game.lines[variation].info ?? -1] ?? game.entry;
  const isReviewed = Boolean(view.advice.evaluations || extras.review);
  return (
    <>
      <GameHeading viewer={viewer} info={info} />
      <main id="game" class={`${solver ? "asking" : ""} ${isReviewed ? "reviewed" : ""}`}>
        <Warnings key={viewer.state.number} view={view} />
        <div id="board-column" class="column">
          <section id="position" aria-label={t("position")}>
            <GameBoard id="board" view={view} extras={extras} />
            <Steps view={view} />
          </section>
          <BoardOptions view={view} extras={extras} />
        </div>
        <div class="column">
          <Commentary view={view} verdict={extras.verdict} />
          {isReviewed && <ReviewCard view={view} extras={extras} />}
          <ScoreCard view={view} button={extras.scoreButton} />
          <TotalsCard view={view} info={info} />
          {game.sum && frame.move === 0 && (
            <section id="sum-card" class="card">
              <h2>{t("howTotalsAddUp")}</h2>
              <pre id="sum" class="sum">
                {sumText(game)}
              </pre>
            </section>
          )}
          <MomentList view={view} lacksAdvice={!isReviewed && !extras.tools} />
          <div id="tools" class="bar wraps packed">
            {view.rows.some(({ captured }) => captured > 0) && (
              <button
                id="largest-capture"
                class="answer"
                title={t("key", { key: "L" })}
                onClick={() => view.goToLargestCapture()}
              >
                {t("largestCapture")}
              </button>
            )}
            <button id="link" onClick={() => viewer.copyLink()}>
              {t("link")}
            </button>
            {extras.tools}
          </div>
          {view.rows.length > 1 && <MoveTable view={view} />}
        </div>
      </main>
    </>
  );
}
