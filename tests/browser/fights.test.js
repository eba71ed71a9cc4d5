// Races, missed chances and problems, in the report and in the app.
import assert from "node:assert/strict";
import { test } from "node:test";
import { appTest } from "./app.js";
import { saved, table, tally } from "./program.js";
import { count, moveOf, texts, withReport } from "./report.js";

// Three stones a side with three liberties each, behind walls. Black could start, and plays elsewhere.
const RACE = `(;SZ[13]AB[db:dd][ee:ge][ga:gd][ea:fa]AW[eb:ed][be:de][ba:bd][ca:da]${";B[];W[]".repeat(30)};B[mm];W[cb];B[ml];W[cc];B[mk];W[cd])`;

test("a race is a key moment, which shows its liberties", () =>
  withReport([saved("race.sgf", RACE)], async (page) => {
    await page.selectOption("#moment-kind", "race");
    assert.deepEqual(await texts(page, "#moments li"), [
      "Start: a race of 3 black stones at D12 (3 outside) against 3 white stones at E12 (3 outside); 0 shared; Black was captured at 66",
    ]);
    await page.click("#moments button");
    assert.deepEqual(
      [await count(page, ".racing.B"), await count(page, ".racing.W"), await count(page, ".lit-stone")],
      [3, 3, 6],
    );
  }));

test("a missed chance is a problem that was not solved, and opens before the move", () =>
  withReport(["--evaluate", "--visits=1", saved("race.sgf", RACE)], async (page) => {
    const [{ move, answer }] = table("problems", "--where", "solved = 0", saved("race.sgf", RACE));
    await page.selectOption("#moment-kind", "chance");
    assert.deepEqual(await texts(page, "#moments li"), [
      `Move ${move + 1}: Black could have won the race against 3 stones at E12, by ${answer}`,
    ]);
    await page.click("#moments button");
    assert.deepEqual([await moveOf(page), await count(page, ".rescue")], [move, 1]);
  }));

test("without a review there is no advice, and the page says how to get it", () =>
  withReport([saved("race.sgf", RACE)], async (page) => {
    assert.deepEqual([await count(page, "#moments li.chance"), await page.isVisible("#no-advice")], [0, true]);
  }));

appTest("a game's problems are solved by playing them out", async (app) => {
  await app.choose(saved("race.sgf", RACE));
  await app.shows("#caption", /^Move 66/);
  await app.click("#game-problems");
  await app.shows("#comment", /Black to play.\sWin the race/);
  const [, ...line] = table(
    "moves",
    "--game",
    "1",
    "--columns",
    "sgf_point,color",
    saved("set.sgf", tally("problems", "--format", "sgf", saved("race.sgf", RACE))),
  );
  for (const [index, { sgf_point: point, color }] of line.entries()) {
    if (color === "B") await app.play("#board", point);
    else await app.shows("#caption", new RegExp(`^Move ${index + 1}:`));
  }
  await app.shows("#comment", "Correct.");
});
