// Stepping through a game, and what the board says of each position.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME, PROBLEM, saved, table, tally } from "./program.js";
import { count, downloaded, expectPosition, text, texts, withReport } from "./report.js";

test("the keyboard and the buttons step through the game", () =>
  withReport([GAME], async (page) => {
    await page.click("#show-territory");
    await expectPosition(page, GAME, "last");
    const keys = [
      ["Home", 0],
      ["ArrowLeft", 0],
      ["ArrowRight", 1],
      ["Shift+ArrowRight", 11],
      ["ArrowLeft", 10],
      ["End", "last"],
    ];
    for (const [key, move] of keys) {
      await page.keyboard.press(key);
      await expectPosition(page, GAME, move);
    }
    for (const [id, move] of [
      ["first", 0],
      ["next", 1],
      ["last", 296],
      ["previous", 295],
    ]) {
      await page.click(`#${id}`);
      await expectPosition(page, GAME, move);
    }
  }));

test("the slider, the chart and the table move the board", () =>
  withReport([GAME], async (page) => {
    await page.locator("#slider").fill("173");
    await expectPosition(page, GAME, 173);
    assert.equal(await text(page, "caption"), "Move 173: Black F7, taking 7");
    await page.keyboard.press("ArrowRight");
    await expectPosition(page, GAME, 174);

    const label = await page.locator("#chart text:not(.at-end)", { hasText: /^100$/ }).boundingBox();
    await page.mouse.click(label.x + label.width / 2, label.y - 60);
    await expectPosition(page, GAME, 100);
    await page.locator("#moves tbody tr").nth(98).click();
    await expectPosition(page, GAME, 98);
  }));

test("pointing at a stone lights its chain, and so does a button", () =>
  withReport([GAME], async (page) => {
    await page.locator("#slider").fill("172");
    const lit = () => Promise.all([count(page, ".lit-stone"), count(page, ".lit-liberty")]);
    await page.locator('.stone[data-point="dl"]').hover({ force: true });
    assert.deepEqual(await lit(), [7, 1]);
    assert.equal(
      await text(page, "chain"),
      "White chain at E10: 7 stones, 1 liberty; not caught in a ladder; captured at 173",
    );
    await page.mouse.move(0, 0);
    assert.deepEqual(await lit(), [0, 0]);
    await page.locator("#next-chain").press("Enter");
    assert.ok((await lit())[0] > 0);
  }));

test("each chain's text is its row in the chains table", async () => {
  const cases = [
    [GAME, 0, [60, 171, 266]],
    [PROBLEM, 1, [0, 1, 2]],
    [PROBLEM, 2, [0, 1]],
  ];
  for (const [input, variation, moves] of cases) {
    await withReport(
      [input],
      async (page) => {
        for (const move of moves) {
          await page.locator("#slider").fill(`${move}`);
          const expected = table("chains", "-m", `${move}`, "--variation", `${variation}`, "-c", "all", input).map(
            (row) => {
              const ladder = { caught: "; caught in a ladder", escapes: "; not caught in a ladder" }[row.ladder] ?? "";
              const size = `${row.stones} stone${row.stones === 1 ? "" : "s"}, ${row.liberties} libert${row.liberties === 1 ? "y" : "ies"}`;
              const fate = row.captured_at ? `; captured at ${row.captured_at}` : "";
              return `${row.color === "B" ? "Black" : "White"} chain at ${row.point}: ${size}${ladder}${fate}`;
            },
          );
          const shown = await page.evaluate(async (length) => {
            const lines = [];
            while (lines.length < length) {
              await document.getElementById("next-chain").click();
              lines.push(document.getElementById("chain").textContent);
            }
            return lines;
          }, expected.length);
          assert.deepEqual(shown.sort(), expected.sort());
        }
      },
      { hash: `#game=1&variation=${variation}&move=99` },
    );
  }
});

test("the marks switch between liberties, counts and none", () =>
  withReport(
    [PROBLEM],
    async (page) => {
      const drawn = () =>
        Promise.all([".liberty", ".count", ".atari"].map(async (kind) => (await count(page, `#board ${kind}`)) > 0));
      assert.deepEqual(await drawn(), [true, false, true]);
      await page.click("#marks-counts");
      assert.deepEqual(await drawn(), [false, true, true]);
      const counts = table("chains", "-m", "1", PROBLEM).flatMap((chain) =>
        Array(chain.stones).fill(`${chain.liberties}`),
      );
      assert.deepEqual((await texts(page, "#board .count")).sort(), counts.sort());
      await page.keyboard.press("m");
      assert.deepEqual(await drawn(), [false, false, false]);
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await drawn(), [false, false, false]);
      assert.deepEqual(await texts(page, '#marks [aria-pressed="true"]'), ["None"]);
    },
    { hash: "#move=1" },
  ));

test("every move of every variation is the command line's, and so is its CSV", async () => {
  const knotty = saved(
    "knotty.sgf",
    "(;SZ[5]AB[cc](;B[aa];W[ba](;B[ee])(;AW[ab]C[x](;B[dd])(;AE[cc]W[aa];B[]))(;RN[1]PT[B]AB[bb];W[aa])(;C[end])(;))" +
      "(;AW[dd])(;AW[cb][cd]B[bc];W[cc]))",
  );
  for (const input of [PROBLEM, knotty]) {
    await withReport([input], async (page) => {
      if (await page.isVisible("#reveal")) await page.click("#reveal");
      const [{ variations }] = table("summary", "-c", "variations", input);
      for (let variation = 0; variation < variations; variation++) {
        const rows = table("--variation", `${variation}`, input);
        for (const { move } of rows) {
          await page.goto(page.url().replace(/#.*/, `#game=1&variation=${variation}&move=${move}`));
          await expectPosition(page, input, move, "--variation", `${variation}`);
        }
        if (rows.length > 1)
          assert.equal((await downloaded(page)).content, tally("--variation", `${variation}`, input));
      }
    });
  }
});
