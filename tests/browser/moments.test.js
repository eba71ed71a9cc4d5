// The ways to what matters: key moments, the chart's signs, and forks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME, LESSON, PROBLEM, saved, table } from "./program.js";
import { centreOf, count, expectPosition, moveOf, text, texts, withReport } from "./report.js";

test("the key moments are the ataris, the largest first", () =>
  withReport([GAME], async (page) => {
    const moments = await texts(page, "#moments li");
    assert.equal(moments[0], "Move 171: seven white stones in atari; F7 at move 172 would have saved them; captured at 173");
    const size = (atari) => (atari.outcome === "captured" ? Math.max(atari.stones, atari.end_stones) + 0.5 : atari.stones);
    const ataris = table("ataris", GAME).sort((one, other) => size(other) - size(one));
    assert.deepEqual(
      moments.map((words) => /^Move (\d+):.*?(?:(captured|escaped) at (\d+)|at the end)/.exec(words).slice(1).join()),
      ataris.map(({ move, outcome, end_move }) => [move, outcome === "open" ? "" : outcome, end_move].join()),
    );
  }));

test("choosing a key moment lights its chain, and N and P go through the list", () =>
  withReport([GAME], async (page) => {
    await page.locator("#moments button").first().click();
    await expectPosition(page, GAME, 171);
    assert.deepEqual([await count(page, ".lit-stone"), await count(page, ".rescue"), await count(page, ".lit-liberty")], [7, 1, 0]);
    assert.match(await text(page, "chain"), /F7 saves it/);
    for (const [key, move, stones] of [["n", 135, 5], ["ArrowRight", 136, 0], ["n", 155, 5], ["p", 135, 5], ["p", 171, 7]]) {
      await page.keyboard.press(key);
      assert.deepEqual([await moveOf(page), await count(page, ".lit-stone")], [move, stones]);
    }
    assert.match(await page.locator("#moments [aria-current]").textContent(), /^Move 171/);
  }));

test("an atari that runs at a fork ends as it does in the variation", () =>
  withReport([saved("fork.sgf", "(;SZ[9];B[ee];W[ed];B[aa];W[de];B[ia];W[fe](;B[ef];W[ii])(;B[ai];W[ef]))")], async (page) => {
    assert.deepEqual(await texts(page, "#moments li"), ["Move 6: one black stone in atari; escaped at 7"]);
    await page.selectOption("#variation", { index: 1 });
    assert.deepEqual(await texts(page, "#moments li"), ["Move 6: one black stone in atari; E4 at move 7 would have saved it; captured at 8"]);
  }));

test("a moment opens before its last chance, which may come later than the atari", () =>
  withReport([saved("late.sgf", "(;SZ[9];B[ee];W[ed];B[aa];W[de];B[ia];W[fe];B[ai];W[ii];B[ab];W[ef])")], async (page) => {
    assert.deepEqual(await texts(page, "#moments li"), ["Move 6: one black stone in atari; E4 at move 9 would have saved it; captured at 10"]);
    await page.locator("#moments button").first().click();
    assert.deepEqual([await moveOf(page), await count(page, ".rescue")], [8, 1]);
    await page.keyboard.press("ArrowRight");
    assert.equal(await count(page, ".rescue"), 0);
  }));

test("a click on or near a capture's dot opens that move", () =>
  withReport([GAME], async (page) => {
    for (const { move } of table("--where", "captured > 0", GAME)) {
      const { x, y } = await centreOf(page.locator(`circle.sign[data-move="${move}"]`));
      await page.mouse.click(x, y);
      assert.equal(await moveOf(page), move);
    }
    const { x, y } = await centreOf(page.locator('circle.sign[data-move="46"]'));
    await page.mouse.click(x + 11, y + 4);
    assert.equal(await moveOf(page), 46);
  }));

test("the chart shows the comments and forks, and opens them", () =>
  withReport([LESSON], async (page) => {
    const movesOf = (kind) => page.locator(`#chart .${kind}`).evaluateAll((all) => all.map((one) => Number(one.dataset.move)));
    assert.deepEqual(await movesOf("comment"), [0, 4, 6, 9, 12, 12, 15, 18]);
    assert.deepEqual(await movesOf("fork"), [4, 9]);
    await page.locator("#chart .fork").last().click();
    assert.equal(await text(page, "node-name"), "Atari");
  }));

test("a fork offers its moves, and Main line returns to it", async () => {
  await withReport([PROBLEM], async (page) => {
    await page.locator("#slider").fill("1");
    await page.getByRole("button", { name: "White E8" }).click();
    await expectPosition(page, PROBLEM, 2, "--variation", "1");
    await page.click("#last");
    await page.click("#main-line");
    await page.waitForURL(/variation=0&move=1$/);
  });
  await withReport([saved("deep.sgf", "(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd];B[ee](;W[ff])(;W[gg])))")], async (page) => {
    await page.selectOption("#variation", { index: 0 });
    await page.waitForURL(/variation=0&move=1$/);
    assert.equal(await text(page, "caption"), "Move 1: Black A9");
  }, { hash: "#game=1&variation=2&move=4" });
});
