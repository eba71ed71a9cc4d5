// The report shows a record as its author meant it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME, LESSON, PROBLEM, saved, tally } from "./program.js";
import { count, downloaded, moveOf, text, texts, withReport } from "./report.js";

const pointsOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.dataset.point).sort());

test("labels, marks and node names are drawn, at their node alone", () =>
  withReport(
    [saved("marks.sgf", "(;SZ[9];B[aa]N[Joseki]LB[cc:A][aa:12]TR[dd:de]SQ[ee]CR[ff]MA[gg];W[bb])")],
    async (page) => {
      assert.equal(await text(page, "node-name"), "Joseki");
      assert.deepEqual(await texts(page, "#board .label"), ["12", "A"]);
      assert.deepEqual(await pointsOf(page, "#board .label"), ["aa", "cc"]);
      const marks = await Promise.all(["TR", "SQ", "CR", "MA"].map((shape) => pointsOf(page, `#board .${shape}`)));
      assert.deepEqual(marks, [["dd", "de"], ["ee"], ["ff"], ["gg"]]);
      await page.click("#marks-none");
      assert.equal(await count(page, "#board :is(.label, .mark)"), 7);
      await page.click("#next");
      assert.deepEqual([await count(page, "#board :is(.label, .mark)"), await text(page, "node-name")], [0, ""]);
    },
    { hash: "#move=1" },
  ));

test("nodes without a move have their comments, their stones and their links", () =>
  withReport(
    [saved("nodes.sgf", "(;SZ[9];B[aa]C[one];C[two];W[bb](;C[intro];B[cc])(;AB[ee][ff]C[diagram]))")],
    async (page) => {
      const comments = [];
      for (let step = 0; step < 5; step++) {
        await page.keyboard.press("ArrowRight");
        comments.push([await moveOf(page), await text(page, "comment")]);
      }
      assert.deepEqual(comments, [
        [1, "one"],
        [1, "two"],
        [2, ""],
        [2, "intro"],
        [3, ""],
      ]);
      await page.locator("#slider").fill("2");
      await page.getByRole("button", { name: "Setup" }).click();
      await page.waitForURL(/#game=1&variation=1&move=2&step=1$/);
      await page.reload();
      assert.equal(await text(page, "comment"), "diagram");
      assert.deepEqual(await pointsOf(page, ".stone"), ["aa", "bb", "ee", "ff"]);
    },
  ));

test("each comment before the first move is reached, and a question stays with its stones", () =>
  withReport([saved("start.sgf", "(;SZ[9]GC[about]C[root];C[question];AB[aa]AW[ba];B[bb])")], async (page) => {
    assert.deepEqual([await text(page, "comment"), await count(page, ".stone")], ["question", 2]);
    await page.keyboard.press("Home");
    await page.waitForURL(/move=0&step=-2$/);
    await page.reload();
    assert.deepEqual([await text(page, "comment"), await count(page, ".stone")], ["about\n\nroot", 0]);
  }));

test("a review opens at its start, and goes from comment to comment", () =>
  withReport([LESSON], async (page) => {
    assert.match(await text(page, "comment"), /^A short lesson/);
    await page.click("#next-note");
    assert.equal(await moveOf(page), 4);
    await page.keyboard.press("c");
    assert.equal(await moveOf(page), 6);
  }));

test("a record's warnings are on the page, and lead to their moves", async () => {
  const faulty = saved("faulty.sgf", "(;SZ[9];B[aa](;W[bb];B[cc])(;W[aa];B[dd];W[e");
  await withReport([faulty, GAME], async (page) => {
    assert.equal(await count(page, "#games .flag"), 1);
    await page.locator("#games tbody tr").first().click();
    assert.equal(await text(page, "warning-count"), "This record is cut off: 2 warnings");
    assert.match(await page.locator("#warning-list").innerText(), /A9, which is occupied[^]*ends inside the game/);
    await page.getByRole("button", { name: "Move 2 of variation 1" }).click();
    assert.equal(await text(page, "caption"), "Move 2: White A9");
    await page.keyboard.press("End");
    assert.match(await text(page, "caption"), /cut off here/);
    await page.click("#next-game");
    assert.ok(await page.locator("#warnings").isHidden());
  });
  await withReport([saved("many.sgf", `(;SZ[9]${";B[aa]".repeat(26)})`)], async (page) => {
    assert.equal((await texts(page, "#warning-list li")).at(-1), "and 5 more");
  });
});

test("a variation with its own players shows them", () =>
  withReport(
    [saved("two.sgf", "(;SZ[9];B[aa](;W[bb]PB[Ann]PW[Bo]RE[B+R])(;W[cc]PB[Cy]BR[2d]PW[Di]DT[1950]))")],
    async (page) => {
      assert.equal(await text(page, "title"), "Ann – Bo");
      await page.selectOption("#variation", { index: 1 });
      const shown = await Promise.all(["title", "black-name", "details"].map((id) => text(page, id)));
      assert.deepEqual(shown, ["Cy – Di", "Black: Cy 2d", "1950 · two.sgf"]);
    },
  ));

test("a problem opens on its question, cropped to its corner", () =>
  withReport([saved("corner.sgf", "(;AB[rb][qb][qa]AW[rc][qc][pb][pa]C[Kill.];W[sb];B[sa])")], async (page) => {
    const lines = async () => [...new Set(await texts(page, "#board :is(.column-name, .row-name)"))].join(" ");
    assert.deepEqual([await text(page, "caption"), await text(page, "comment")], ["White to play", "Kill."]);
    assert.equal(await lines(), "19 18 17 16 15 O P Q R S T");
    await page.locator('.liberty[data-point="sb"]').first().click({ force: true });
    assert.equal(await text(page, "caption"), "Move 1: White T18");
    await page.click("#whole-board");
    assert.equal((await lines()).split(" ").length, 38);
  }));

test("a handicap game and an old Chinese game are no problems", async () => {
  for (const setup of ["HA[2]AB[dp][pd]", "AB[dp][pd]AW[dd][pp]"]) {
    await withReport([saved("opening.sgf", `(;${setup};W[cc];B[qq])`)], async (page) => {
      assert.deepEqual([await moveOf(page), await count(page, ".row-name")], [2, 38]);
    });
  }
});

test("judge input has its own numbers and its sum, and no chart or slider", () =>
  withReport(["samples/judge.txt"], async (page) => {
    const numbers = Array.from({ length: 19 }, (_, line) => `${line}`);
    for (const names of [".row-name", ".column-name"])
      assert.deepEqual([...new Set(await texts(page, names))], numbers);
    for (const id of ["chart", "slider", "moves"]) assert.ok(await page.locator(`#${id}`).isHidden(), id);
    const sum = await page.locator("#sum").innerText();
    assert.match(sum, /Black's total: 9 - 1 = 8/);
    assert.ok(tally("show", "--explain", "samples/judge.txt").endsWith(`${sum}\n`));
    await page.locator('.stone[data-point="fa"]').hover();
    assert.equal(await text(page, "chain"), "Black chain at (0,5): 1 stone, 3 liberties");
  }));

test("the page says what a total is", () =>
  withReport([PROBLEM], async (page) => {
    assert.match(await page.locator("#meaning").innerText(), /empty points next to .* not a score/);
  }));

test("a record's text stays text", () => {
  const markup = `</script><img src=x onerror=alert(1)><!--<script>"{games}'&amp;围棋`;
  const sgf = `(;PB[${markup}]PW[\x1b[31m]EV[${markup}]GN[${markup}];W[<img>]
    (;B[aa]C[${markup}]N[${markup}]LB[bb:<img>][cc:${markup}])(;B[bb]N[${markup}]RE[${markup}]))`;
  const input = saved('=a,"b" <img>.sgf', sgf);
  return withReport([input, input], async (page) => {
    await page.locator("#games tbody tr").first().click();
    assert.equal(await text(page, "black-name"), `Black: ${markup}`);
    assert.equal(await text(page, "white-name"), "White: ␛[31m");
    assert.equal(await text(page, "comment"), markup);
    assert.equal(await text(page, "node-name"), markup);
    assert.deepEqual(await texts(page, "#board .label"), ["<img>", "</scrip…"]);
    assert.match(await text(page, "warning-list"), /<img>/);
    assert.equal((await downloaded(page)).content, tally(input));
    await page.click("#previous");
    await page.locator("#next-moves button").last().click();
    assert.ok((await text(page, "details")).startsWith(markup));
    assert.equal(await count(page, "img"), 0);
  });
});

test("a problem is a question until its answers are asked for", () =>
  withReport([PROBLEM], async (page) => {
    const spoilers = () =>
      page
        .locator("#next-moves button:visible, #board .offer, #moments:visible, #moves:visible, #variation:visible")
        .count();
    assert.deepEqual([await text(page, "caption"), await spoilers()], ["Black to play", 0]);
    await page.locator('.liberty[data-point="ea"]').first().click({ force: true });
    assert.deepEqual([await text(page, "notice"), await moveOf(page)], ["The record has no move at E9 here", 0]);
    await page.locator('.liberty[data-point="ba"]').first().click({ force: true });
    assert.match(await text(page, "comment"), /^Right/);
    await page.keyboard.press("ArrowRight");
    assert.equal(await spoilers(), 0);
    await page.click("#reveal");
    assert.equal(await spoilers(), 4);
  }));

test("arrows, lines, selections and territories are drawn, and a label leaves its liberty marked", () =>
  withReport(
    [saved("drawn.sgf", "(;SZ[9];B[ee]LB[ed:A]AR[aa:cc]LN[ai:ci][zz:aa]SL[ga:hb]TB[ii]TW[hh][hi])")],
    async (page) => {
      const shapes = await Promise.all(["AR", "LN", "SL", "TB", "TW"].map((kind) => count(page, `#board .${kind}`)));
      assert.deepEqual(shapes, [1, 1, 4, 1, 2]);
      const isOnTop = (mark) => {
        const { x, y, width, height } = mark.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === mark;
      };
      assert.ok(await page.locator('.liberty[data-point="ed"]').evaluate(isOnTop));
    },
  ));

test("an unknown result is not shown, and one move is singular", () =>
  withReport([saved("odd.sgf", "(;PB[Ann]RE[?];B[aa])(;B[aa];W[bb])")], async (page) => {
    const units = await page.locator("#games td.moves").evaluateAll((all) => all.map((cell) => cell.dataset.unit));
    assert.deepEqual(
      [units, await texts(page, "#games td.result")],
      [
        ["move", "moves"],
        ["", ""],
      ],
    );
    await page.locator("#games tbody tr").first().click();
    assert.equal(await text(page, "details"), "odd.sgf");
  }));

test("the record replies to a solver's move that has no comment", () =>
  withReport([saved("reply.sgf", "(;AB[rb][qb][qa]AW[rc][qc][pb][pa];W[sb];B[sa];W[ra])")], async (page) => {
    await page.locator('.liberty[data-point="sb"]').first().click({ force: true });
    await page.waitForURL(/move=2$/);
    assert.equal(await text(page, "prompt"), "Play your answer on the board.");
  }));
