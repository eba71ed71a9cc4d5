// The report on a phone's screen, under a finger.
import assert from "node:assert/strict";
import { test } from "node:test";
import { smallTargets } from "./browser.js";
import { GAME, LESSON, PROBLEM, contentOf, saved } from "./program.js";
import { PHONE, centreOf, count, moveOf, text, withReport } from "./report.js";

function isInSight(page, selector) {
  return page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return right > left && left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1;
    });
}

async function swipe(page, from, across, down) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [from]);
  for (let part = 1; part <= 10; part++) {
    await touch("touchMove", [{ x: from.x + (across * part) / 10, y: from.y + (down * part) / 10 }]);
  }
  await touch("touchEnd", []);
}

test("the board, the next moves and the comment are in sight together", async () => {
  for (const [width, height] of [
    [360, 740],
    [360, 640],
    [740, 360],
  ]) {
    await withReport(
      [LESSON, GAME],
      async (page) => {
        for (const part of ["#board", "#next", "#next-moves"]) assert.ok(await isInSight(page, part), part);
        const { y } = await page.locator("#comment").boundingBox();
        assert.ok(height - y > 45, `the comment starts at ${y} of ${height}`);
        await page.getByRole("button", { name: "Calm" }).tap();
        assert.match(await text(page, "comment"), /^The extension/);
      },
      { ...PHONE, viewport: { width, height }, hash: "#game=1&variation=0&move=4" },
    );
  }
});

test("a long comment has room, and starts at its top", () => {
  const long = "A line.\n".repeat(60);
  return withReport(
    [saved("long.sgf", `(;B[aa]C[${long}];W[bb]C[${long}])`)],
    async (page) => {
      assert.ok((await page.locator("#comment").boundingBox()).height > 240);
      assert.equal(await page.locator("#comment").evaluate((box) => (box.scrollBy(0, 300), box.scrollTop)), 300);
      await page.tap("#next");
      assert.equal(await page.locator("#comment").evaluate((box) => box.scrollTop), 0);
    },
    { ...PHONE, hash: "#move=1" },
  );
});

test("players and dates need no sideways scrolling, in the dark too", () =>
  withReport(
    [GAME, PROBLEM],
    async (page) => {
      const widths = () =>
        page.evaluate(
          () =>
            [...document.querySelectorAll("html, .scroller")].filter((box) => box.scrollWidth > box.clientWidth).length,
        );
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(23, 22, 20)");
      for (const cell of ["black", "white", "date"]) assert.ok(await isInSight(page, `#games td.${cell}`), cell);
      assert.equal(await widths(), 0);
      await page.locator("#games tbody tr").first().tap();
      assert.ok(await isInSight(page, "#title"));
      assert.equal(await widths(), 0);
    },
    { ...PHONE, colorScheme: "dark" },
  ));

test("a tap lights a chain, and a key moment brings the board back into sight", () =>
  withReport(
    [GAME],
    async (page) => {
      await page.locator(".stone").first().tap({ force: true });
      assert.match(await text(page, "chain"), / chain at /);
      await page.locator("#download").scrollIntoViewIfNeeded();
      await page.locator("#moments button").first().tap();
      assert.deepEqual([await count(page, ".lit-stone"), await isInSight(page, "#board")], [7, true]);
    },
    PHONE,
  ));

test("a tap near a capture's dot opens that move", () =>
  withReport(
    [GAME],
    async (page) => {
      await page.locator("#chart").scrollIntoViewIfNeeded();
      for (const [move, miss] of [
        [173, 0],
        [46, -9],
        [173, 10],
        [215, 8],
      ]) {
        const { x, y } = await centreOf(page.locator(`circle.sign[data-move="${move}"]`));
        await page.touchscreen.tap(x + miss, y);
        assert.equal(await moveOf(page), move);
      }
    },
    PHONE,
  ));

test("a swipe from the chart scrolls the page and keeps the move; a sideways drag changes it", () =>
  withReport(
    [GAME],
    async (page) => {
      const chart = page.locator("#chart");
      await chart.scrollIntoViewIfNeeded();
      await swipe(page, await centreOf(chart), -80, 3);
      const move = await moveOf(page);
      assert.ok(move > 0 && move < 100, `move ${move}`);
      const before = await page.evaluate(() => scrollY);
      await swipe(page, await centreOf(chart), 12, -150);
      await page.waitForFunction((top) => scrollY > top + 50, before);
      assert.equal(await moveOf(page), move);
    },
    PHONE,
  ));

test("every target has 44 px, long details are whole, and the board stays in sight of the chart", () =>
  withReport(
    [saved("event.sgf", contentOf(LESSON).replace("Club lesson", "A very long name of an event ".repeat(4))), GAME],
    async (page) => {
      assert.deepEqual(await page.evaluate(smallTargets), []);
      await page.locator("#games tbody tr").first().tap();
      assert.deepEqual(await page.evaluate(smallTargets), []);
      assert.ok(
        await page
          .locator("#details")
          .evaluate((line) => line.scrollWidth <= line.clientWidth && line.clientHeight > 40),
      );
      await page.locator("#chart").evaluate((chart) => chart.scrollIntoView({ block: "nearest" }));
      for (const part of ["#chart", "#board"]) assert.ok(await isInSight(page, part), part);
      await page.locator("#chart").tap();
    },
    { ...PHONE, viewport: { width: 390, height: 740 } },
  ));
