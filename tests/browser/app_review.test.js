// The app's Review, held to `review` and `mistakes`.
import assert from "node:assert/strict";
import { GAME, SMALL, appTest, rowsOf } from "./app.js";
import { contentOf, saved } from "./program.js";
import { PUPIL } from "./pupil.js";

const MISTAKES = rowsOf("mistakes", "--player", "Ann", "--order-by", "points_lost desc", PUPIL);
const movesShown = async (app) => (await app.texts("#focus-moves .place")).map((text) => Number(/\d+$/.exec(text)));
const sumOf = (rows) => rows.reduce((sum, { points_lost: lost }) => sum + lost, 0);

appTest("a player's games are reviewed, and each figure leads to its moves", async (app) => {
  await app.choose(PUPIL);
  await app.shows("#title", "4 games");
  await app.goTo("review");
  await app.click("#review-start .player");
  await app.shows("#scope", /^Only the moves of Ann count. The filters choose 3 of 4 games/);
  await app.shows("#batch", "Review 3 games");
  await app.click("#batch");
  await app.shows("#batch-status", "Reviewed: 3 of 3 games.");
  await app.shows("#record", "3 games reviewed: 1 won, 2 lost");
  await app.shows("#worstMoves", `${MISTAKES.length} mistakes`);
  assert.deepEqual(
    await movesShown(app),
    MISTAKES.map(({ move }) => move),
  );
  const sides = rowsOf("review", "--player", "Ann", PUPIL).reverse();
  await app.shows(
    "#by-game .text",
    sides.map(({ mean_loss: loss }) => `${loss.toFixed(1)} a move`),
  );

  await app.click("#phases li:nth-child(2) button");
  assert.deepEqual(
    await movesShown(app),
    MISTAKES.filter(({ phase }) => phase === "middle").map(({ move }) => move),
  );
  const kinds = [...new Set(MISTAKES.map(({ kind }) => kind))].map((kind) =>
    MISTAKES.filter((row) => row.kind === kind),
  );
  const [costliest] = kinds.sort((one, other) => sumOf(other) - sumOf(one));
  await app.click("#kinds button");
  await app.shows("#kinds .text", new RegExp(`^${costliest.length} moves?, ${sumOf(costliest).toFixed(0)} points$`));
  await app.click("#focus-moves button");
  await app.shows("#caption", new RegExp(`^Move ${costliest[0].move}:`));
  await app.shows("#all-games", "To the review");
  await app.click("#all-games");
  await app.has('#kinds [aria-pressed="true"]', 1);
});

appTest("reviewing goes on behind other screens, can be stopped, and goes on from there another day", async (app) => {
  await app.choose(PUPIL, GAME);
  await app.shows("#title", "5 games");
  await app.goTo("review");
  await app.click("#batch");
  await app.goTo("editor");
  await app.play("#editor-board", "cc");
  await app.goTo("review");
  await app.shows("#batch-status", /^Reviewed: 4 of 5 games/);
  await app.shows("#batch", "Stop");
  await app.click("#batch");
  await app.shows("#batch", "Go on with 1 game");
  await app.comeBack("#review");
  await app.shows("#record", "4 games reviewed, both sides together");
  await app.click("#batch");
  await app.has("#batch-progress", 1);
});

appTest("copies are pointed out, and can be dropped there", async (app) => {
  await app.choose(SMALL, saved("again.sgf", contentOf("samples/small.sgf")));
  await app.shows("#title", "2 games");
  await app.goTo("review");
  await app.shows("#copies", /^1 is a copy of another/);
  await app.click("#copies button");
  await app.shows("#batch", "Review 1 game");
});
