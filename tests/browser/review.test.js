// Stored evaluations, in the report and in the app.
import assert from "node:assert/strict";
import { test } from "node:test";
import { appTest } from "./app.js";
import { GAME, saved } from "./program.js";
import { count, moveOf, text, texts, withReport } from "./report.js";

const REVIEWED =
  "(;SZ[9]PB[Ann]PW[Bo]RE[W+R]SBKV[50]SBKS[0];B[ee]SBKV[52]SBKS[0.5];W[aa]SBKV[80]SBKS[5]TYBEST[cc];B[ia]SBKV[20]SBKS[-4]TYBEST[gg];W[cc])";

test("a reviewed game has its lead first, its mistakes as the first key moments, and the better move on the board", () =>
  withReport([saved("reviewed.sgf", REVIEWED)], async (page) => {
    assert.equal(await page.locator("svg.chart").first().getAttribute("id"), "review-chart");
    assert.equal(await text(page, "evaluation"), "This position has no evaluation.");
    assert.deepEqual(await texts(page, "#moments li"), [
      "Move 3: Black J9 lost 9.0 points; G3 was better",
      "Move 2: White A9 lost 4.5 points; C7 was better",
    ]);
    await page.keyboard.press("n");
    assert.deepEqual([await moveOf(page), await count(page, '.rescue[data-point="gg"]')], [3, 1]);
    assert.equal(
      await text(page, "evaluation"),
      "White leads by 4.0; Black's chance 20%; this move lost 9.0 points; G3 was better",
    );
    await page.click('#review-chart .sign[data-move="2"]');
    assert.equal(await moveOf(page), 2);
    await page.click("#review-figure-winrate");
    assert.ok((await texts(page, "#review-chart text")).includes("50%"));
  }));

test("the tick leads to the better move in place of the mistake: the record's, or else its point", () =>
  withReport(
    [
      saved(
        "proposed.sgf",
        REVIEWED.replace(/;B\[ia\].*/, (rest) => `(${rest}(;B[gg]))`),
      ),
    ],
    async (page) => {
      await page.keyboard.press("n");
      await page.locator(".rescue").click({ force: true });
      assert.equal(await text(page, "caption"), "Move 3: Black G3");
      await page.keyboard.press("n");
      await page.locator(".rescue").click({ force: true });
      assert.deepEqual([await moveOf(page), await count(page, '.rescue[data-point="cc"]')], [1, 1]);
    },
  ));

test("the page of `review` opens on its summary, in which names stay text and moves are links", () =>
  withReport(
    ["--player=Ann", saved("two.sgf", REVIEWED.replace("PB[Ann]", "PB[Ann <img>]").repeat(2))],
    async (page) => {
      assert.match(await text(page, "summary"), /Ann <img>: 2 games, 0 won and 2 lost/);
      await page.locator("#summary a").last().click();
      await page.getByText("Move 3: Black J9", { exact: true }).waitFor();
      assert.equal(await page.isVisible("#summary a"), false);
    },
    { command: "review" },
  ));

test("any other game has no such chart", () =>
  withReport([GAME], async (page) => assert.equal(await page.isVisible("#review-card"), false)));

appTest("a chosen player has a record by colour, and worst moves that open", async (app) => {
  await app.choose(saved("mine.sgf", `(;PB[Cy]PW[Ann]RE[W+1];B[aa])(;PB[Anna]PW[Cy]RE[B+R])${REVIEWED}`));
  await app.shows("#title", "3 games");
  await app.fill("#player", "Ann");
  await app.shows("#player-record", "As Black: 0 won, 1 lostAs White: 1 won, 0 lost");
  await app.shows("#worst-moves span", ["Ann – Bo · Move 3", "Black J9 lost 9.0 points; G3 was better"]);
  await app.click("#title");
  await app.click("#worst-moves button");
  await app.shows("#caption", "Move 3: Black J9");
});
