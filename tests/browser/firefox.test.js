// The main behaviours in Firefox, which is driven over WebDriver BiDi. FIREFOX names it if it is not on PATH.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath } from "./browser.js";
import { GAME, LESSON, PROBLEM, reportOf, table } from "./program.js";

const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
if (!executablePath && process.env.CI) throw new Error("There is no Firefox on PATH; set FIREFOX to its path");
const options = { skip: !executablePath && "there is no Firefox on PATH; set FIREFOX to its path" };
const browser = executablePath && (await puppeteer.launch({ browser: "firefox", executablePath }));
after(() => browser?.close());

const texts = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
const text = async (page, id) => (await texts(page, `#${id}`))[0];
const count = async (page, selector) => (await texts(page, selector)).length;
const untilText = (page, id, wanted) =>
  page.waitForFunction(
    (id, wanted) => document.getElementById(id).textContent === wanted,
    { timeout: 10_000 },
    id,
    wanted,
  );

async function withReport(inputs, use, { hash = "", width = 1280, height = 800 } = {}) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width, height });
  await page.goto(reportOf(inputs) + hash);
  await use(page);
  await page.close();
  assert.deepEqual(faults, []);
}

function centreOf(page, selector) {
  return page.$eval(selector, (element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

test("Firefox: keys, key moments, chains and the chart's dots", options, () =>
  withReport([GAME], async (page) => {
    await page.keyboard.press("n");
    assert.equal(await count(page, ".lit-stone"), 7);
    await page.keyboard.press("ArrowRight");
    const [row] = table("-m", "172", GAME);
    assert.deepEqual(
      [await count(page, ".liberty.B"), await text(page, "white-total")],
      [row.black_liberties, `${row.white_liberties}`],
    );
    await page.hover('.stone[data-point="dl"]');
    assert.match(await text(page, "chain"), /^White chain at E10: 7 stones/);
    const { x, y } = await centreOf(page, 'circle.sign[data-move="46"]');
    await page.mouse.click(x + 9, y);
    assert.match(await text(page, "caption"), /^Move 46:/);
  }),
);

test("Firefox: a review's labels, variations, focus and link", options, () =>
  withReport(
    [LESSON],
    async (page) => {
      assert.deepEqual(await texts(page, "#board .label"), ["C", "A", "B"]);
      await page.focus("#next-moves button:last-child");
      await page.keyboard.press("Enter");
      assert.deepEqual([await text(page, "node-name"), await count(page, ".stone")], ["A common shape", 7]);
      assert.equal(await page.evaluate(() => document.activeElement.id), "next");
      await page.click("#main-line");
      assert.equal(await text(page, "node-name"), "The opening");
      await page.click("#link");
      await untilText(page, "notice", "Link copied");
    },
    { hash: "#game=1&variation=0&move=4" },
  ),
);

test("Firefox: the list's filter and sort, and Back and Forward", options, () =>
  withReport([GAME, PROBLEM, LESSON], async (page) => {
    await page.type("#filter", "samples");
    await page.click("th.moves button");
    await page.click("#games tbody tr");
    assert.equal(await text(page, "caption"), "Black to play");
    await page.evaluate(() => history.back());
    await untilText(page, "title", "3 games");
    assert.deepEqual(await texts(page, "#games td.moves"), ["3", "296"]);
    await page.evaluate(() => history.forward());
    await untilText(page, "title", "A snapback");
  }),
);

test("Firefox: a narrow screen, and a tap near a dot", options, () =>
  withReport(
    [GAME],
    async (page) => {
      assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth));
      const { x, y } = await centreOf(page, 'circle.sign[data-move="46"]');
      await page.touchscreen.tap(x - 8, y);
      assert.match(await text(page, "caption"), /^Move 46:/);
    },
    { width: 375, height: 740 },
  ),
);
