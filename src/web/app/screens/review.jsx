// Review: has a player's games reviewed, and shows where their points go. Each figure leads to its moves.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Heading } from "../../viewer/parts/controls.jsx";
import { KINDS, kindText } from "../../viewer/review.js";
import { colorName, gamesText, joined, titleOf } from "../../viewer/wording.js";
import { causeOf } from "../engine/jobs.js";
import { t } from "../messages.js";
import { playersOf } from "../selection.js";
import { lossesOf, mistakesOf, sidesOf, sumOf } from "../tally.js";
import { PlayerField, Scope } from "./choosing.jsx";
import { MistakeList } from "./mistake_list.jsx";

/** @import { App } from "../app.js" */
/** @import { Summary } from "../engine/jobs.js" */
/** @import { MessageId } from "../messages.js" */
/** @import { GameMistake, Side } from "../tally.js" */

/**
 * A figure, and the mistakes behind it. Its bar has the length `size`.
 * @typedef {{key: string, name: string, text: string, size: number, mistakes: GameMistake[], look?: string}} Figure
 */

/** @type {MessageId[]} */
const PHASES = ["opening", "middleGame", "endgame"];
const OFFERED_PLAYERS = 6;
const MOVES_AT_A_TIME = 20;
const LATEST_GAMES = 40;

/** @type {(one: Figure, other: Figure) => number} */
const largestFirst = (one, other) => other.size - one.size;

/**
 * @param {App} app
 * @param {Side[]} sides that have a review
 */
function figuresOf({ library, reviews, selection }, sides) {
  const mistakes = mistakesOf(sides);
  const phases = PHASES.map((name, phase) => {
    const { points, moves } = lossesOf(sides, phase);
    const text = t("pointsAGame", {
      game: (points / sides.length).toFixed(0),
      move: (points / (moves || 1)).toFixed(1),
    });
    return { key: name, name: t(name), text, size: points, mistakes: mistakes.filter((one) => one.phase === phase) };
  });
  const kinds = Object.keys(KINDS).flatMap((kind) => {
    const own = mistakes.filter((one) => reviews.kindOf(one.game, one) === kind);
    const size = sumOf(own.map(({ lost }) => lost));
    const text = t("movesAndPoints", { n: own.length, points: size.toFixed(0) });
    return own.length > 0
      ? { key: kind, name: kindText(kind).replace(/./, (first) => first.toUpperCase()), text, size, mistakes: own }
      : [];
  });
  const entryOf = (/** @type {Side} */ side) => library.state.entries[side.summary.game];
  const latest = sides
    .toSorted((one, other) => entryOf(one).date.localeCompare(entryOf(other).date))
    .slice(-LATEST_GAMES);
  const games = latest.map((side) => {
    const { points, moves } = lossesOf([side]);
    const size = points / (moves || 1);
    const name = joined(
      [titleOf(entryOf(side)), entryOf(side).date, !selection.player && colorName(side.color)],
      "dot",
    );
    const text = t("pointsAMove", { points: size.toFixed(1) });
    return {
      key: `${side.summary.game} ${side.color}`,
      name,
      text,
      size,
      mistakes: mistakesOf([side]),
      look: side.outcome,
    };
  });
  /** @type {(key: MessageId, own: GameMistake[], text: string) => Figure} */
  const total = (key, own, text) => ({ key, name: t(key), text, size: own.length, mistakes: own });
  const deciding = mistakes.filter(({ isDeciding }) => isDeciding);
  const totals = [
    total("worstMoves", mistakes, t("mistakesCount", { n: mistakes.length })),
    total("decidingMoves", deciding, t("defeatsCount", { n: deciding.length })),
  ];
  return { totals: deciding.length > 0 ? totals : totals.slice(0, 1), phases, kinds: kinds.sort(largestFirst), games };
}

/** @param {{id: string, title: string, figures: Figure[], focus: Figure, choose: (figure: Figure) => void, note?: string}} props */
function Bars({ id, title, figures, focus, choose, note }) {
  const most = Math.max(...figures.map(({ size }) => size)) || 1;
  return (
    <section id={id} class="card">
      <h2>{title}</h2>
      {note && <p class="faint">{note}</p>}
      <ul class="bars">
        {figures.map((figure) => (
          <li>
            <button aria-pressed={figure === focus} onClick={() => choose(figure)}>
              <span class="name">{figure.name}</span>
              <span class="text faint">{figure.text}</span>
              <i class={figure.look} style={`width: ${(100 * figure.size) / most}%`} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** @param {{app: App, sides: Side[]}} props */
function Findings({ app, sides }) {
  const { totals, phases, kinds, games } = useMemo(() => figuresOf(app, sides), [sides, app.store.state.changes.kind]);
  const focus = [...totals, ...phases, ...kinds, ...games].find(({ key }) => key === app.state.focus) ?? totals[0];
  const [most, setMost] = useState(MOVES_AT_A_TIME);
  const [choices, setChoices] = useState(0);
  useLayoutEffect(
    () => void (choices > 0 && document.querySelector("#focus-card h2")?.scrollIntoView({ block: "nearest" })),
    [choices],
  );
  /** @param {Figure} figure */
  const choose = ({ key }) => {
    app.set({ focus: key });
    setMost(MOVES_AT_A_TIME);
    setChoices(choices + 1);
  };
  const [won, lost] = ["won", "lost"].map((outcome) => sides.filter((side) => side.outcome === outcome).length);
  const { points, moves } = lossesOf(sides);
  const reviewed = gamesText(new Set(sides.map(({ summary }) => summary)).size);
  const hits = focus.mistakes.map(({ game, move }) => ({ game, move }));
  const bars = { focus, choose };
  return (
    <>
      <div class="stack">
        <section id="record-card" class="card stack">
          <h2 id="record">
            {app.selection.player ? t("record", { games: reviewed, won, lost }) : t("bothSides", { games: reviewed })}
          </h2>
          <p id="mean-loss">{t("meanLoss", { points: (points / (moves || 1)).toFixed(1) })}</p>
          <div class="bar wraps packed">
            {totals.map((figure) => (
              <button id={figure.key} class="wrapping" aria-pressed={figure === focus} onClick={() => choose(figure)}>
                {figure.text}
              </button>
            ))}
          </div>
        </section>
        <Bars
          id="phases"
          title={t("costliestPhase", { phase: phases.toSorted(largestFirst)[0].name.toLowerCase() })}
          figures={phases}
          {...bars}
        />
        {kinds.length > 0 && <Bars id="kinds" title={t("costliestKinds")} figures={kinds} {...bars} />}
        {games.length > 1 && <Bars id="by-game" title={t("byGame")} note={t("byGameNote")} figures={games} {...bars} />}
      </div>
      <section id="focus-card" class="card">
        <h2 aria-live="polite">
          {focus.name} <span class="faint">{t("mistakesCount", { n: hits.length })}</span>
        </h2>
        <div class="scroller">
          <MistakeList
            id="focus-moves"
            app={app}
            mistakes={focus.mistakes.slice(0, most)}
            open={(rank) => app.attempt(() => app.viewer.visitHit(hits, rank))}
          />
          {hits.length > most && <button onClick={() => setMost(most + MOVES_AT_A_TIME)}>{t("showMore")}</button>}
        </div>
        <p class="faint">{t("estimatesNote")}</p>
      </section>
    </>
  );
}

/** @param {{app: App, summaries: Summary[], hasMistakes: boolean}} props */
function Progress({ app, summaries, hasMistakes }) {
  const { reviews } = app;
  const { batch, progress, failures } = reviews.state;
  const games = summaries.filter(({ isGame, mistakes }) => isGame || mistakes);
  const left = games.filter((summary) => !reviews.isFinished(summary)).map(({ game }) => game);
  const status = [
    t("reviewedCount", { done: (games.length - left.length).toLocaleString("en"), games: gamesText(games.length) }),
  ];
  const done = batch
    ? batch.games.length - batch.left.length + sumOf(batch.left.map((game) => progress.get(game)?.part ?? 0))
    : 0;
  if (batch && done >= 1)
    status.push(
      t("minutesLeft", { n: Math.ceil((((Date.now() - batch.start) / done) * (batch.games.length - done)) / 60_000) }),
    );
  if (games.length < summaries.length) status.push(t("notReviewable", { n: summaries.length - games.length }));
  const [failure] = left.flatMap((game) => failures.get(game) ?? []);
  return (
    <>
      <div class="bar wraps packed">
        {(batch || left.length > 0) && (
          <button
            id="batch"
            class={batch ? "" : "primary"}
            onClick={() => (batch ? reviews.stopBatch() : reviews.startBatch(left))}
          >
            {batch
              ? t("stop")
              : t(left.length < games.length ? "resumeReview" : "startReview", { games: gamesText(left.length) })}
          </button>
        )}
        {hasMistakes && (
          <button
            id="practise-mistakes"
            class={batch || left.length > 0 ? "" : "primary"}
            onClick={() => app.practise({ kind: "mistakes" })}
          >
            {t("practiseMistakes")}
          </button>
        )}
        <span id="batch-status" class="faint">
          {joined(status, "space")}
        </span>
        {batch && <progress id="batch-progress" aria-labelledby="batch-status" value={done / batch.games.length} />}
      </div>
      {Boolean(failure) && <p class="fault">{causeOf(failure)}</p>}
    </>
  );
}

/** @param {{app: App}} props */
export function ReviewScreen({ app }) {
  const { selection, reviews } = app;
  const { player, chosen } = selection;
  const { summaries, error } = reviews.summariesOf(chosen);
  const sides = useMemo(() => sidesOf(summaries?.filter(({ losses }) => losses) ?? [], selection), [summaries, player]);
  // The names in problems are only words for Black and White.
  const offered = useMemo(() => {
    const games = (summaries ?? [])
      .filter(({ isProblem }) => !isProblem)
      .map(({ game }) => selection.list.entries[game]);
    return playersOf(games).slice(0, OFFERED_PLAYERS);
  }, [summaries]);
  return (
    <>
      <Heading title={player ? t("reviewOf", { player }) : t("reviewTitle")} />
      <main id="review" aria-busy={!summaries}>
        <section id="review-start" class="card stack" aria-label={t("review")}>
          <div class="bar wraps packed">
            <PlayerField app={app} />
            {!player &&
              offered.map(({ name, games }) => (
                <button class="player" onClick={() => selection.choosePlayer(name)}>
                  {name} <span class="faint">{games}</span>
                </button>
              ))}
          </div>
          <Scope app={app} games={chosen}>
            {player ? t("onlyMovesOf", { player }) : t("choosePlayerFirst")}
          </Scope>
          {summaries && <Progress app={app} summaries={summaries} hasMistakes={mistakesOf(sides).length > 0} />}
          {Boolean(error) && (
            <p class="fault">
              {causeOf(error)} <button onClick={() => reviews.sumUpAgain()}>{t("tryAgain")}</button>
            </p>
          )}
        </section>
        {sides.length > 0 && <Findings app={app} sides={sides} />}
      </main>
    </>
  );
}
