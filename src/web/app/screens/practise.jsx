// Practise: one problem, what the engine says of the moves that are tried in it, and how far the user has come.
import { useLayoutEffect } from "preact/hooks";
import { Heading, Pebble, Switch } from "../../viewer/parts/controls.jsx";
import { GameBoard, Steps, WholeBoardButton } from "../../viewer/parts/game_board.jsx";
import { pointsText } from "../../viewer/review.js";
import { colorName, commentOf, joined, pointName, titleOf } from "../../viewer/wording.js";
import { t } from "../messages.js";
import { Checkbox, PlayerField, Scope } from "./choosing.jsx";
import { moveName } from "./mistake_list.jsx";
import { RulingLine } from "./ruling.jsx";

/** @import { App } from "../app.js" */
/** @import { Exercise } from "../practice.js" */

/**
 * Where a problem is from. It comes only with the answer, since the game would give that away.
 * @param {{app: App, exercise: Exercise}} props
 */
function Origin({ app, exercise: { game, fight, mistake } }) {
  const move = mistake?.move ?? fight?.move;
  const title = titleOf(app.library.state.entries[game]);
  return (
    <p id="origin" class="faint">
      {t("seeInGame")}{" "}
      <button class="plain wrapping" onClick={() => app.visit({ game, move })}>
        {joined([title, move !== undefined && t("moveNumber", { move })], "dot")}
      </button>
    </p>
  );
}

/** @param {{app: App, exercise: Exercise}} props */
function Problem({ app, exercise }) {
  const { practice } = app;
  const { view } = practice;
  const { game, frame, solver } = view.state;
  const { isAnswered } = practice.state;
  const { mistake } = exercise;
  const start = view.rows[0];
  const color = start.next.find((next) => next.color)?.color ?? "";
  const toPlay = t(color === "B" ? "blackToPlay" : "whiteToPlay");
  const task = commentOf(game, start).replace(toPlay, "").trim();
  const isRight = Boolean(view.lastTry?.ruling.isRight);
  const isSolved = isRight && Boolean(view.lastTry?.ruling.isFinished);
  // The comments of our own problems say no more than the verdict.
  const comment = exercise.key === "record" && frame !== start ? commentOf(game, view.lastTry?.move ?? frame) : "";
  return (
    <section id="problem-card" class="card stack" aria-label={t("problem")} data-heir="next-problem">
      <h2 id="task">
        <Pebble color={color} /> {joined([toPlay, task], "space")}
      </h2>
      <p id="about-problem" class="faint">
        {joined(
          [
            exercise.due !== undefined && t("cameBack"),
            mistake && t("aboutMistake", { point: moveName(mistake.point), loss: pointsText(mistake.lost) }),
          ],
          "space",
        )}
      </p>
      {solver ? (
        <RulingLine view={view} lostInGame={mistake?.lost} />
      ) : (
        <p id="verdict" class="verdict" role="status">
          {t("answerIs", {
            color: colorName(color),
            point: pointName(game, start.next.find((next) => next.color)?.point ?? ""),
          })}
        </p>
      )}
      {comment !== "" && <p class="comment">{comment}</p>}
      <div class="bar wraps packed">
        <button id="next-problem" class={isSolved || !solver ? "primary" : ""} onClick={() => practice.next()}>
          {t(isAnswered ? "nextProblem" : "skipProblem")}
        </button>
        {solver !== "" && !isSolved && (
          <button id="reveal" onClick={() => practice.reveal()}>
            {t("showAnswer")}
          </button>
        )}
        <WholeBoardButton view={view} />
      </div>
      {(isSolved || !solver) && <Origin app={app} exercise={exercise} />}
    </section>
  );
}

/**
 * Stands in for a problem while one is being looked for, and when none is left.
 * @param {{app: App, waiting: number}} props
 */
function NoProblem({ app, waiting }) {
  const { practice } = app;
  const { isLooking, looksIn, passed } = practice.state;
  const where = looksIn !== undefined && titleOf(app.library.state.entries[looksIn]);
  return (
    <section id="problem-card" class="card stack" aria-label={t("problem")}>
      <h2 id="no-problem" aria-live="polite">
        {t(isLooking ? "lookingForProblem" : "noProblemLeft")}
      </h2>
      {isLooking && <p class="faint">{where}</p>}
      <div class="bar wraps packed">
        {isLooking && <progress aria-labelledby="no-problem" />}
        {!isLooking && waiting + passed.length > 0 && (
          <button id="practise-early" class="primary wrapping" onClick={() => practice.next(true)}>
            {t("practiseEarly")}
          </button>
        )}
      </div>
    </section>
  );
}

/** @param {{app: App}} props */
export function PractiseScreen({ app }) {
  const { practice, selection } = app;
  const { exercise, kind, onlyGame, onlyMissed, isLooking } = practice.state;
  const { view, exercises } = practice;
  practice.follow();
  useLayoutEffect(() => practice.resume(), [app.store.state.changes.review]);
  const count = (/** @type {(due?: number) => boolean} */ test) => exercises.filter(({ due }) => test(due)).length;
  const [learnt, waiting] = [count((due) => due === Infinity), count((due = Infinity) => due < Infinity)];
  const unreviewed = practice.summaries.filter(({ isGame, mistakes }) => isGame && !mistakes).length;
  return (
    <>
      <Heading title={t("practiseTitle")} />
      <main id="practise" class={exercise ? "workbench" : ""} aria-busy={isLooking || view.isWaiting}>
        {exercise && (
          <section class="stack" aria-label={t("position")}>
            <GameBoard id="practise-board" view={view} extras={{ hint: view.isQuestion ? t("playAnswer") : "" }} />
            {!view.state.solver && <Steps view={view} />}
          </section>
        )}
        <div class="stack">
          {exercise ? <Problem app={app} exercise={exercise} /> : <NoProblem app={app} waiting={waiting} />}
          <section class="card stack" aria-label={t("whatToPractise")}>
            <h2 id="practice-count">{t("practiceCount", { learnt, waiting })}</h2>
            <div class="bar wraps packed">
              <Switch
                id="practise-kind"
                label={t("whatToPractise")}
                value={kind}
                choose={(chosen) => practice.set({ kind: chosen })}
                choices={[
                  ["", t("everything")],
                  ["mistakes", t("mistakes")],
                  ["problems", t("problems")],
                ]}
              />
              {onlyGame === undefined && <PlayerField app={app} />}
              {kind === "problems" && (
                <Checkbox
                  id="only-missed"
                  text={t("onlyMissed")}
                  isOn={onlyMissed}
                  change={(isOn) => practice.set({ onlyMissed: isOn })}
                />
              )}
            </div>
            {onlyGame === undefined ? (
              <Scope app={app} games={selection.chosen}>
                {kind !== "problems" &&
                  (selection.player ? t("mistakesOf", { player: selection.player }) : t("mistakesOfBoth"))}
              </Scope>
            ) : (
              <p id="scope" class="faint">
                {t("onlyFromGame", { game: titleOf(app.library.state.entries[onlyGame]) })}{" "}
                <button id="choose-all" class="plain" onClick={() => practice.set({ onlyGame: undefined })}>
                  {t("chooseAll")}
                </button>
              </p>
            )}
            {unreviewed > 0 && kind !== "problems" && (
              <p id="unreviewed" class="faint">
                {t("unreviewed", { n: unreviewed })}{" "}
                <button
                  class="plain"
                  onClick={() => app.visit(onlyGame === undefined ? { screen: "review" } : { game: onlyGame })}
                >
                  {t("review")}
                </button>
              </p>
            )}
          </section>
        </div>
      </main>
    </>
  );
}
