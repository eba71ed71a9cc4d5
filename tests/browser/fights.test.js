// Races and missed chances in the report.
import assert from "node:assert/strict";
import { test } from "node:test";
import { saved, table } from "./program.js";
import { RACE } from "./race.js";
import { count, moveOf, texts, withReport } from "./report.js";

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
