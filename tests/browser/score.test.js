// The count at the end of a game, in the report and in the app.
import assert from "node:assert/strict";
import { test } from "node:test";
import { appTest } from "./app.js";
import { GAME, saved, table } from "./program.js";
import { count, text, texts, withReport } from "./report.js";

const FINISHED =
  "(;SZ[7]KM[0.5]RE[W+6.5];B[ca];W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[ce];W[de];B[cf];W[df];B[cg];W[dg];B[];W[ad];B[];W[])";

test("a finished game ends with the command's count, on the board and in words", () =>
  withReport([GAME], async (page) => {
    const [score] = table("score", "--columns", "counted_lead,black_territory,white_territory", GAME);
    assert.equal(await text(page, "counted"), `Counted: Black wins by ${score.counted_lead}`);
    assert.deepEqual(
      [await count(page, ".territory.B"), await count(page, ".territory.W")],
      [score.black_territory, score.white_territory],
    );
    await page.click("#show-territory");
    assert.equal(await count(page, ".territory"), 0);
    await page.click("#previous");
    assert.equal(await page.isVisible("#score-card"), false);
  }));

test("dead groups are key moments, and a game that was given up has no count", async () => {
  await withReport([saved("finished.sgf", FINISHED)], async (page) => {
    assert.deepEqual(await texts(page, "#moments li"), ["Move 18: 1 white stone at A4 is dead at the end"]);
    assert.deepEqual(await texts(page, "#score-sums li"), [
      "Black: 14 territory + 1 dead = 15",
      "White: 21 territory + 0.5 komi = 21.5",
    ]);
    assert.equal(await count(page, ".stone.dead"), 1);
  });
  await withReport(
    [saved("resigned.sgf", FINISHED.replace("W+6.5", "W+R").replace(";B[];W[])", ")"))],
    async (page) => {
      assert.equal(await page.isVisible("#score-card"), false);
    },
  );
});

appTest("a click turns a group alive, and another dead again", async (app) => {
  await app.choose(saved("finished.sgf", FINISHED));
  await app.shows("#counted", "Counted: White wins by 6.5");
  await app.play("#board", "ad");
  await app.shows("#counted", "Counted: White wins by 21.5");
  await app.shows("#score-notes", /your choice/);
  await app.play("#board", "ad");
  await app.shows("#counted", "Counted: White wins by 6.5");
  await app.shows("#score-notes", /an estimate/);
});

appTest("a second click restores the count, though the first has changed which stones hang together", async (app) => {
  await app.choose(GAME.replace("samples/", ""));
  await app.shows("#counted", /^Counted: Black/);
  const [before] = await app.texts("#counted");
  const stone = await app.page.$eval(".stone.B:not(.dead)", ({ dataset }) => dataset.point);
  await app.play("#board", stone);
  await app.shows("#score-notes", /^The record's result differs by [\d.]+ points.*your choice/);
  await app.play("#board", stone);
  await app.shows("#counted", before);
});
