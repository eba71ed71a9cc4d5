// The ways to what matters: key moments, the chart's signs, and forks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME, LESSON, PROBLEM, saved, table } from "./program.js";
import { centreOf, count, expectPosition, moveOf, text, texts, withReport } from "./report.js";

test("the key moments are the ataris, the largest first", () =>
  withReport([GAME], async (page) => {
    const moments = await texts(page, "#moments li:not(.race, .chance, .dead)");
    assert.equal(
      moments[0],
      "Move 171: 7 white stones at E10 in atari; F7 at move 172 was a way out of the ladder; captured at 173",
    );
    const size = (atari) =>
      atari.outcome === "captured" ? Math.max(atari.stones, atari.end_stones) + 0.5 : atari.stones;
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
    assert.deepEqual(
      [await count(page, ".lit-stone"), await count(page, ".rescue"), await count(page, ".lit-liberty")],
      [7, 1, 0],
    );
    assert.match(await text(page, "chain"), /F7 gets it out of the ladder/);
    for (const [key, move, stones] of [
      ["n", 135, 5],
      ["ArrowRight", 136, 0],
      ["n", 155, 5],
      ["p", 135, 5],
      ["p", 171, 7],
    ]) {
      await page.keyboard.press(key);
      assert.deepEqual([await moveOf(page), await count(page, ".lit-stone")], [move, stones]);
    }
    assert.match(await page.locator("#moments [aria-current]").textContent(), /^Move 171/);
  }));

test("an atari that runs at a fork ends as it does in the variation", () =>
  withReport(
    [saved("fork.sgf", "(;SZ[9];B[ee];W[ed];B[aa];W[de];B[ia];W[fe](;B[ef];W[ii])(;B[ai];W[ef]))")],
    async (page) => {
      assert.deepEqual(await texts(page, "#moments li"), ["Move 6: 1 black stone at E5 in atari; escaped at 7"]);
      await page.selectOption("#variation", { index: 1 });
      assert.deepEqual(await texts(page, "#moments li"), [
        "Move 6: 1 black stone at E5 in atari; E4 at move 7 was a way out of the ladder; captured at 8",
      ]);
    },
  ));

test("a moment opens before its last chance, which may come later than the atari", () =>
  withReport(
    [saved("late.sgf", "(;SZ[9];B[ee];W[ed];B[aa];W[de];B[ia];W[fe];B[ai];W[ii];B[ab];W[ef])")],
    async (page) => {
      assert.deepEqual(await texts(page, "#moments li"), [
        "Move 6: 1 black stone at E5 in atari; E4 at move 9 was a way out of the ladder; captured at 10",
      ]);
      await page.locator("#moments button").first().click();
      assert.deepEqual([await moveOf(page), await count(page, ".rescue")], [8, 1]);
      await page.keyboard.press("ArrowRight");
      assert.equal(await count(page, ".rescue"), 0);
    },
  ));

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
    const movesOf = (kind) =>
      page.locator(`#chart .${kind}`).evaluateAll((all) => all.map((one) => Number(one.dataset.move)));
    assert.deepEqual(await movesOf("comment"), [0, 4, 6, 9, 12, 12, 15, 18]);
    assert.deepEqual(await movesOf("fork"), [4, 9]);
    await page.locator("#chart .fork").last().click();
    assert.equal(await text(page, "node-name"), "Atari");
  }));

test("a fork offers its moves, and Main line returns to it", async () => {
  await withReport([PROBLEM], async (page) => {
    await page.click("#reveal");
    await page.locator("#slider").fill("1");
    await page.getByRole("button", { name: "White E8" }).click();
    await expectPosition(page, PROBLEM, 2, "--variation", "1");
    await page.click("#last");
    await page.click("#main-line");
    await page.waitForURL(/variation=0&move=1$/);
  });
  await withReport(
    [saved("deep.sgf", "(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd];B[ee](;W[ff])(;W[gg])))")],
    async (page) => {
      await page.selectOption("#variation", { index: 0 });
      await page.waitForURL(/variation=0&move=1$/);
      assert.equal(await text(page, "caption"), "Move 1: Black A9");
    },
    { hash: "#game=1&variation=2&move=4" },
  );
});

test("a fork's moves are marked on the board, and a click follows one", () =>
  withReport(
    [LESSON],
    async (page) => {
      const offers = await page
        .locator("#board .offer")
        .evaluateAll((all) => all.map((one) => one.dataset.point + one.classList.contains("on-path")));
      assert.deepEqual(offers, ["fqtrue", "qkfalse"]);
      await page.locator('.offer[data-point="qk"]').click({ force: true });
      assert.deepEqual([await text(page, "node-name"), await count(page, "#board .offer")], ["Calm", 0]);
    },
    { hash: "#move=4" },
  ));

test("the key moments can be narrowed by colour and kind, and the chosen one is in sight", () =>
  withReport(
    [GAME],
    async (page) => {
      await page.getByRole("button", { name: "Black's" }).click();
      for (const [kind, condition] of [
        ["captured", "outcome = 'captured'"],
        ["missed", "rescue is not null"],
        ["escaped", "outcome = 'escaped'"],
      ]) {
        await page.selectOption("#moment-kind", kind);
        const shown = (await texts(page, "#moments li")).map((words) =>
          /^Move (\d+): \d+ black stones? at (\w+)/.exec(words).slice(1).join(),
        );
        assert.deepEqual(
          shown.sort(),
          table("ataris", "-w", `color = 'B' and ${condition}`, GAME)
            .map(({ move, point }) => `${move},${point}`)
            .sort(),
        );
      }
      await page.locator("#title").press("p");
      for (const part of ["#moments [aria-current]", "#board"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y >= 0 && y + height <= 651, part);
      }
    },
    { viewport: { width: 1366, height: 650 } },
  ));

test("in each variation of seeded trees, the key moments are those of ataris", async () => {
  let seed = 7;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const point = () => "abcd"[below(4)] + "abcd"[below(4)];
  const tree = (move, depth) => {
    const length = below(7);
    const nodes = Array.from(
      { length },
      (_, at) => `${below(12) === 0 ? `;AB[${point()}]` : ""};${"BW"[(move + at) % 2]}[${point()}]`,
    );
    const setup = below(6) === 0 ? `;AW[${point()}]` : ";";
    return `(${nodes.join("")}${setup}${depth > 0 ? tree(move + length, depth - 1) + tree(move + length, depth - 1) : ""})`;
  };
  let compared = 0;
  for (let game = 0; game < 4; game++) {
    const input = saved(`tree-${game}.sgf`, `(;SZ[4]${tree(0, 4)})`);
    await withReport([input], async (page) => {
      for (let variation = 0; variation < (await count(page, "#variation option")); variation++) {
        await page.goto(page.url().replace(/#.*/, `#game=1&variation=${variation}&move=1`));
        const shown = (await texts(page, "#moments li:not(.race, .chance, .dead)")).map((words) => {
          const [, move = 0, at, rescue, chance, end] =
            /^(?:Move (\d+)|Start):.*? at (\w+) in atari[^;]*(?:; (\w+) at move (\d+))?.*?(\w+ at \d+|at the end)/.exec(
              words,
            );
          return [move, at, rescue, chance, end].join();
        });
        const wanted = table("ataris", "--variation", `${variation}`, "-c", "+rescue,last_chance", input).map((row) => {
          return [
            row.move,
            row.point,
            row.rescue,
            row.last_chance,
            row.outcome === "open" ? "at the end" : `${row.outcome} at ${row.end_move}`,
          ].join();
        });
        assert.deepEqual(shown.sort(), wanted.sort(), `${input}, variation ${variation}`);
        compared += wanted.length;
      }
    });
  }
  assert.ok(compared > 100, `${compared} ataris`);
});
