// The report as a web page: its list, its history, its links and its focus.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME, LESSON, PROBLEM, saved, table } from "./program.js";
import { downloaded, expectPosition, focusOf, moveOf, text, texts, withReport } from "./report.js";

const SMALL = "samples/small.sgf";
const club = saved(
  "club.sgf",
  "(;PB[Åsa]DT[2001-05-06];B[aa])(;PB[Bo]DT[1999];B[aa])(;PB[Åsa];B[aa])(;PB[Bo]DT[2000-02];B[aa])(;PB[Cy]DT[1999-12-31];B[aa])",
);
const listed = async (page) => (await texts(page, "#games td.number")).join(" ");
const sortBy = (page, name) => page.locator("#games thead").getByRole("button", { name }).click();

test("several games open on their list, with their mean totals", () =>
  withReport([GAME, PROBLEM, SMALL], async (page) => {
    assert.deepEqual([await listed(page), await page.locator("#board").isVisible()], ["1 2 3", false]);
    const rows = table("-m", "45", GAME, SMALL);
    assert.match(await text(page, "mean-caption"), /move 45, over the 2 games in the list/);
    assert.equal(await text(page, "black-mean"), ((rows[0].black_liberties + rows[1].black_liberties) / 2).toFixed(1));
    await sortBy(page, "Moves");
    assert.deepEqual(await texts(page, "#games td.moves"), ["3", "45", "296"]);
  }));

test("the list sorts stably, and a partial date as its year", () =>
  withReport([club], async (page) => {
    await sortBy(page, "Date");
    assert.deepEqual(await texts(page, "#games td.date"), ["1999", "1999-12-31", "2000", "2001-05-06", ""]);
    await sortBy(page, "Black");
    assert.equal(await listed(page), "1 3 2 4 5");
    await sortBy(page, "Black");
    assert.equal(await listed(page), "5 2 4 1 3");
  }));

test("the filter and the sort drive the arrows, and last through the history and a reload", () =>
  withReport([club], async (page) => {
    await page.locator("#filter").pressSequentially("ASA 2001");
    assert.deepEqual([await listed(page), await text(page, "game-count")], ["1", "1 of 5 games"]);
    for (const form of ["NFC", "NFD"]) {
      await page.fill("#filter", "Åsa".normalize(form));
      assert.equal(await listed(page), "1 3");
    }
    await page.fill("#filter", "nobody");
    assert.ok(await page.locator("#no-games").isVisible());
    await page.fill("#filter", "1999");
    await sortBy(page, "Date");
    await sortBy(page, "Date");
    await page.locator("#games tbody tr").first().click();
    await page.reload();
    assert.deepEqual([await text(page, "title"), await text(page, "game-rank")], ["Cy – White", "1 of 2"]);
    await page.click("#next-game");
    await page.waitForURL(/#game=2&/);
    assert.equal(await page.getAttribute("#next-game", "aria-disabled"), "true");
    await page.goBack();
    await page.goBack();
    assert.deepEqual([await listed(page), await page.inputValue("#filter")], ["5 2", "1999"]);
    assert.deepEqual(await texts(page, '[aria-sort="descending"]'), ["Date"]);
  }));

test("the list shows the end of a long path", () =>
  withReport([saved(`${"a long folder/".repeat(9)}last.sgf`, "(;B[aa])"), GAME], async (page) => {
    const cell = await page.locator("#games td.file").first().boundingBox();
    const path = await page.locator("#games td.file bdi").first().boundingBox();
    assert.ok(path.x < cell.x && path.x + path.width <= cell.x + cell.width);
  }));

test("Back and Forward move between the list, games and variations, but not moves", () =>
  withReport([GAME, PROBLEM], async (page) => {
    await page.locator("#games tbody tr").first().click();
    await page.locator("#slider").fill("50");
    await page.click("#next-game");
    await page.click("#next");
    await page.getByRole("button", { name: "White E8" }).click();
    await page.goBack();
    await expectPosition(page, PROBLEM, 1);
    await page.goBack();
    await expectPosition(page, GAME, 50);
    await page.goBack();
    assert.equal(await text(page, "title"), "2 games");
    for (let times = 0; times < 3; times++) await page.goForward();
    await expectPosition(page, PROBLEM, 2, "--variation", "1");
    await page.click("#all-games");
    assert.equal(await listed(page), "1 2");
  }));

test("a link opens its position, and a faulty one the nearest", () =>
  withReport(
    [PROBLEM, GAME],
    async (page) => {
      await expectPosition(page, GAME, 50);
      await page.goto(page.url().replace(/#.*/, "#game=x&variation=-1&move=9999&step=7"));
      await page.waitForURL(/#game=1&variation=0&move=3$/);
    },
    { hash: "#game=2&variation=0&move=50" },
  ));

test("Link to here copies the link and says so, also without the clipboard interface", () =>
  withReport(
    [GAME],
    async (page) => {
      await page.evaluate(() => (window.realClipboard = navigator.clipboard));
      for (const move of [12, 13]) {
        await page.locator("#slider").fill(`${move}`);
        await page.click("#link");
        await page.getByText("Link copied").waitFor();
        const link = page.url().replace(/#.*/, `#game=1&variation=0&move=${move}`);
        assert.equal(await page.evaluate(() => window.realClipboard.readText()), link);
        await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
      }
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("a download is named for its game and variation", () =>
  withReport(
    [saved("pair.sgf", "(;B[aa])(;B[aa](;W[bb])(;W[cc]))")],
    async (page) => {
      assert.equal((await downloaded(page)).name, "pair-game-2-variation-1.csv");
    },
    { hash: "#game=2&variation=1&move=2" },
  ));

test("the comment box and the menu keep their keys, but left and right still step", () =>
  withReport(
    [LESSON],
    async (page) => {
      for (const key of ["n", "End"]) await page.locator("#comment").press(key);
      await page.waitForFunction(() => document.getElementById("comment").scrollTop > 0);
      assert.equal(await moveOf(page), 12);
      await page.click("#comment");
      await page.keyboard.press("ArrowLeft");
      assert.equal(await moveOf(page), 11);
      await page.locator("#variation").press("End");
      await page.waitForURL(/variation=3&move=4&step=1$/);
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("ArrowRight");
      await page.waitForURL(/variation=2&move=6$/);
      assert.equal(await focusOf(page), "variation");
    },
    { hash: "#move=12", viewport: { width: 1000, height: 700 } },
  ));

test("the filter finds a player by name, and words by their starts", () => {
  const pairs = [
    ["Gu Li", "Cho U"],
    ["Gu Lingyi", "Li Gu"],
    ["Cho Chikun", "Ueno Asami"],
    ["Łukasz Podpera", "古力"],
    ["Gu Li", "Lee Sedol"],
  ];
  const input = saved(
    "league/names.sgf",
    pairs.map(([black, white]) => `(;PB[${black}]PW[${white}]EV[Gu Cup];B[aa])`).join(""),
  );
  return withReport([input], async (page) => {
    const cases = [
      ["Gu Li", "1 5"],
      ["cho u", "1"],
      ['"Gu Li"', "1 5"],
      ["“li gu”", "2"],
      ["gu ling", "2"],
      ["lee sedol gu li", "5"],
      ["lukasz", "4"],
      ["力", "4"],
      ["eague", ""],
      ["leag cho", "1 3"],
      ['"chiku"', ""],
    ];
    for (const [typed, games] of cases) {
      await page.fill("#filter", typed);
      assert.equal(await listed(page), games, typed);
    }
  });
});

test("in the filter, an unreadable character of a name matches any one character", () => {
  const records = [
    "(;CA[UTF-8]PB[古\uFFFD]PW[Ann];B[aa])",
    "(;CA[UTF-8]PB[古力]PW[Ann];B[aa])",
    "(;CA[UTF-8]PB[Sch\uFFFDnberg]PW[Ann];B[aa])",
    "(;CA[UTF-8]PB[Bo]PW[Ann]EV[C\uFFFDp];B[aa])",
  ];
  return withReport([saved("unreadable.sgf", records.join(""))], async (page) => {
    const cases = [
      ["古力", "1 2"],
      ["古灵", "1"],
      ["schönberg", "3"],
      ["schanberg", "3"],
      ["schoenberg", ""],
      ["schnberg", ""],
      ["cup", ""], // an event is not a name
    ];
    for (const [typed, games] of cases) {
      await page.fill("#filter", typed);
      assert.equal(await listed(page), games, typed);
    }
  });
});

test("the mean totals are those of the games that the filter keeps", () =>
  withReport([GAME, SMALL, PROBLEM], async (page) => {
    await page.fill("#filter", "small");
    const [last] = table("-m", "last", SMALL);
    assert.match(await text(page, "mean-caption"), /move 45, over the 1 game in the list/);
    assert.deepEqual(
      [await text(page, "black-mean"), await text(page, "white-mean")],
      [`${last.black_liberties}.0`, `${last.white_liberties}.0`],
    );
  }));

test("a link to a variation that is not there says so", () =>
  withReport(
    [LESSON],
    async (page) => {
      assert.equal(await text(page, "notice"), "This game has no variation 99. Here is its main line.");
      await page.waitForURL(/variation=0&move=5$/);
    },
    { hash: "#game=1&variation=99&move=5" },
  ));

test("the largest capture, its chain and the download are a few keys away", () =>
  withReport([GAME], async (page) => {
    await page.keyboard.press("l");
    assert.equal(await moveOf(page), 172);
    assert.match(await text(page, "chain"), /^White chain at E10: 7 stones.*captured at 173/);
    await page.locator("#chart").press("ArrowUp");
    assert.equal(await moveOf(page), 173);
    await page.focus("#title");
    let tabs = 0;
    for (; (await focusOf(page)) !== "download"; tabs++) await page.keyboard.press("Tab");
    assert.ok(tabs < 25, `${tabs} Tabs`);
  }));

test("the report speaks Chinese to a Chinese browser", () =>
  withReport(
    [GAME],
    async (page) => {
      assert.equal(
        (await texts(page, "#moments li"))[0],
        "第 171 手：E10 的 7 颗白子被打吃；第 172 手下在 F7 可以逃出征子；第 173 手被提",
      );
      await page.click("#language");
      assert.deepEqual([await text(page, "link"), await text(page, "white-unit")], ["Link to here", "liberties"]);
    },
    { locale: "zh-CN" },
  ));

test("the focus is never dropped", () =>
  withReport([GAME, PROBLEM, "samples/judge.txt"], async (page) => {
    await page.getByRole("button", { name: "Open game 2" }).press("Enter");
    assert.equal(await focusOf(page), "title");
    await page.locator("#reveal").press("Enter");
    await page.locator("#next-moves button").last().press("Enter");
    assert.equal(await focusOf(page), "next");
    await page.keyboard.press("Enter");
    assert.deepEqual([await moveOf(page), await focusOf(page)], [2, "next"]);
    await page.locator("#main-line").press("Enter");
    assert.equal(await focusOf(page), "next");
    await page.locator("#moments button").first().focus();
    await page.goBack();
    assert.equal(await focusOf(page), "title");
    await page.locator("#next-game").press("Enter");
    assert.equal(await focusOf(page), "next-game");
    await page.locator("#all-games").press("Enter");
    assert.equal(await focusOf(page), "3");
  }));
