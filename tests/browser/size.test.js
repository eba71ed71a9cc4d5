// How large a report is, and how soon it opens.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { GAME, contentOf, reportOf, saved } from "./program.js";
import { count, text, withReport } from "./report.js";

const sizeOf = (input) => statSync(new URL(reportOf([input]))).size;

test("one game stays under 200 kB", (context) => {
  const size = sizeOf(GAME);
  context.diagnostic(`${size} bytes`);
  assert.ok(size < 200_000);
});

test("what thousands of variations share is stored once", () => {
  const long = "x".repeat(100_000);
  const input = saved(
    "wide.sgf",
    `(;SZ[9]C[${long}]PB[${long}]EV[${long}]${"(;B[aa]PW[a])(;B[bb]PW[b])".repeat(2500)})`,
  );
  assert.ok(sizeOf(input) < 1_000_000);
  return withReport(
    [input],
    async (page) => {
      assert.deepEqual([await count(page, "#next-moves button"), await text(page, "comment")], [5000, long]);
    },
    { hash: "#game=1&variation=4999&move=0" },
  );
});

test("1,000 games open on their list", (context) =>
  withReport([saved("many.sgf", contentOf(GAME).repeat(1000))], async (page, milliseconds) => {
    context.diagnostic(`opened in ${Math.round(milliseconds)} ms`);
    assert.equal(await text(page, "title"), "1,000 games");
    await page.locator("#games tbody button").first().press("End");
    await page.keyboard.press("Enter");
    assert.equal(await text(page, "game-rank"), "1,000 of 1,000");
  }));
