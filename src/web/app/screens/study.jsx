// Game: the viewer's screen, with what the engine adds to it.
import { pointAt, wholeOf } from "../../viewer/game.js";
import { GameScreen } from "../../viewer/parts/game_screen.jsx";
import { PITCH, centre, disc } from "../../viewer/parts/marks.jsx";
import { leadText, lossText, pointsText } from "../../viewer/review.js";
import { colorName, joined, pointName } from "../../viewer/wording.js";
import { causeOf } from "../engine/jobs.js";
import { t } from "../messages.js";
import { otherColor, positionAt } from "../position.js";
import { moveName } from "./mistake_list.jsx";
import { RulingLine, Verdict } from "./ruling.jsx";

/** @import { App } from "../app.js" */
/** @import { Mistake } from "../engine/jobs.js" */
/** @import { Study } from "../study.js" */

/** A point whose owner is less sure than this has no mark. */
const LEAST_SHARE = 0.15;
/** The side of a sure point's square, in lines. */
const LARGEST_SQUARE = 0.62;
/** A move that loses less is as good as the best. */
const MARGIN_OF_GOOD_MOVE = 1;

/**
 * A stone is marked only if it is likely to be the other side's in the end.
 * @param {Study} study
 * @param {number[]} shares
 */
function ownerMarks(study, shares) {
  const width = wholeOf(study.game).right + 1;
  const colors = new Map(study.chains.flatMap(({ color, stones }) => [...stones].map((point) => [point, color])));
  return shares.map((share, index) => {
    const [point, owner] = [pointAt(index % width, Math.floor(index / width)), share > 0 ? "B" : "W"];
    if (Math.abs(share) < LEAST_SHARE || colors.get(point) === owner) return null;
    const [{ cx, cy }, side] = [centre(point), PITCH * LARGEST_SQUARE * Math.abs(share)];
    return (
      <rect
        class={`owner ${owner}`}
        data-point={point}
        x={cx - side / 2}
        y={cy - side / 2}
        width={side}
        height={side}
      />
    );
  });
}

/** @param {{study: Study}} props */
function OpinionLine({ study }) {
  const { game, opinion } = study;
  const { frame } = study.state;
  let text = opinion?.error ? causeOf(opinion.error) : t("judging");
  if (opinion?.value) {
    const { lost, lead, best, reply } = opinion.value;
    const loss = { loss: pointsText(lost), best: pointName(game, best) };
    const verdict =
      best === frame.point ? t("bestMove") : t(lost < MARGIN_OF_GOOD_MOVE ? "goodMove" : "lossyMove", loss);
    const outlook = t("expectedReply", {
      color: colorName(otherColor(frame.color)),
      point: pointName(game, reply),
      lead: leadText(lead),
    });
    text = joined([verdict, outlook], "space");
  }
  const look =
    opinion?.value && (opinion.value.isMistake ? "wrong" : opinion.value.lost < MARGIN_OF_GOOD_MOVE && "right");
  return (
    <Verdict text={text} look={look || ""} frame={frame}>
      <button id="delete-move" onClick={() => study.app.attempt(() => study.deleteOwnMove())}>
        {t("deleteMove")}
      </button>
    </Verdict>
  );
}

/**
 * Where the game was decided; or else the loser's worst move.
 * @param {{study: Study, mistakes: Mistake[], winner: string, decidingMove?: number}} props
 */
function Decision({ study, mistakes, winner, decidingMove }) {
  const ofLoser = mistakes.filter(({ color }) => color !== winner).sort((one, other) => other.lost - one.lost);
  const mistake = ofLoser.find(({ move }) => move === decidingMove) ?? ofLoser[0];
  const start = winner ? t("noSingleMistake", { color: colorName(winner) }) : t("noWinner");
  if (!mistake) return <p id="decision">{start}</p>;
  const { move, color, lost } = mistake;
  const [point, best] = [mistake.point, mistake.best].map(moveName);
  const loss = lossText({ color, point, best, loss: pointsText(lost), kind: study.advice.kinds?.get(move) });
  const values = { move, color: colorName(color) };
  return (
    <button id="decision" onClick={() => study.goToMove(move, 0)}>
      {decidingMove === undefined && `${start}${t("space")}`}
      <b>{t(decidingMove === undefined ? "worstMoveWas" : "decidedAt", values)}</b>
      {t("space") + loss + t("fullStop")}
      {decidingMove !== undefined && t("space") + t("behindFromThen", values)}
    </button>
  );
}

/**
 * The top of the review's card; or nothing, for a record that gets no review.
 * @param {Study} study
 */
function reviewState(study) {
  const { reviews } = study.app;
  const { number, findings } = study;
  const { mistakes, winner = "", decidingMove, isGame } = findings?.summary ?? {};
  if (mistakes) return <Decision study={study} mistakes={mistakes} winner={winner} decidingMove={decidingMove} />;
  if (!isGame) return undefined;
  const failure = reviews.state.failures.get(number);
  if (failure) return <p class="fault">{causeOf(failure)}</p>;
  const progress = reviews.state.progress.get(number);
  const isGlancing = !progress || progress.evaluations.some(([, lead]) => lead === null);
  return (
    <div id="review-progress" class="bar" data-stage={isGlancing ? "glancing" : "searching"}>
      <span id="review-stage" class="faint">
        {t(isGlancing ? "glancing" : "lookingCloser")}
      </span>
      <progress aria-labelledby="review-stage" value={progress?.part ?? 0} />
    </div>
  );
}

/** @param {{app: App}} props */
function Tools({ app }) {
  const { study, search, editor } = app;
  const position = () => positionAt(study.game, study.state.frame);
  /** @type {(screen: string, prepare: () => void) => () => void} */
  const leaveFor = (screen, prepare) => () => {
    prepare();
    app.visit({ screen });
  };
  const edit = () => {
    editor.chooseCoords(study.game.countsFromZero ? "judge" : "go");
    editor.change(position);
  };
  const openFigure = () => app.visit({ screen: "save" }).then(() => document.getElementById("figure-moves")?.focus());
  return (
    <>
      {study.findings?.summary.isGame && (
        <button id="game-problems" onClick={() => app.practise({ onlyGame: study.number })}>
          {t("problemsFromGame")}
        </button>
      )}
      {study.game.lines[study.state.frame.line].isOwn && (
        <button id="save-line" onClick={() => app.attempt(() => study.saveOwnLine())}>
          {t("saveOwnLine")}
        </button>
      )}
      <button id="game-search" onClick={leaveFor("search", () => search.take(position(), true))}>
        {t("searchPosition")}
      </button>
      <button id="game-edit" onClick={leaveFor("editor", edit)}>
        {t("edit")}
      </button>
      <button id="game-figure" onClick={openFigure}>
        {t("figure")}
      </button>
    </>
  );
}

/** @param {{app: App}} props */
export function StudyScreen({ app }) {
  const { study } = app;
  const { owners, opinion, game } = study;
  const { showsOwners } = study.options.state;
  const reply = opinion?.value?.reply;
  const hasOwnCount = study.notes.has("dead");
  const extras = {
    marks: showsOwners && study.isWholeGame ? "owners" : undefined,
    overlay: [
      owners && ownerMarks(study, owners),
      reply && disc(reply, `offer of-${otherColor(study.state.frame.color)}`, 13),
    ],
    hint: t(study.markedScore && !owners ? (hasOwnCount ? "turnedGroupHint" : "turnGroupHint") : "playHint"),
    boardOptions: (
      <button id="pass" onClick={() => study.play("")}>
        {t("passButton")}
      </button>
    ),
    verdict: opinion ? (
      <OpinionLine study={study} />
    ) : (
      (study.lastTry || study.isWaiting) && <RulingLine view={study} />
    ),
    review: game.problem ? undefined : reviewState(study),
    reviewOptions: (
      <button
        id="show-owners"
        title={t("key", { key: "O" })}
        aria-pressed={showsOwners}
        onClick={() => study.toggleOwners()}
      >
        {t("whoOwnsWhat")}
      </button>
    ),
    scoreButton: hasOwnCount && (
      <button id="reset-count" onClick={() => study.resetCount()}>
        {t("resetCount")}
      </button>
    ),
    tools: <Tools app={app} />,
  };
  return <GameScreen viewer={app.viewer} extras={extras} />;
}
