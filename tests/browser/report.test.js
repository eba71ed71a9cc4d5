// The report in a real browser. SGFTALLY names the program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.SGFTALLY ?? join(root, "build/release/sgftally");
const scratch = mkdtempSync(join(tmpdir(), "sgftally-browser-"));
const browser = await launch();
const GAME = "samples/game.sgf";

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

const tally = (...words) => execFileSync(program, [...words, "-q"], { cwd: root, encoding: "utf8" });
const table = (...words) => tally(...words, "-f", "jsonl").split("\n").filter(Boolean).map(JSON.parse);
const text = (page, id) => page.locator(`#${id}`).textContent();

function saved(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Runs `use` on the report of `inputs`, and fails on any console message, dialog or request for something else. */
async function withReport(inputs, use, options = {}) {
  const file = join(scratch, "report.html");
  tally("report", ...inputs, "-o", file);
  const url = pathToFileURL(file).href;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const faults = [];
  context.on("console", (message) => faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("dialog", (dialog) => faults.push(dialog.message()));
  context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  const page = await context.newPage();
  const start = performance.now();
  await page.goto(url);
  await page.locator("#board .wood").waitFor();
  await use(page, performance.now() - start);
  await context.close();
  assert.deepEqual(faults, []);
}

/** The totals, the stones and the liberties that are drawn are those of the command line. */
async function expectPosition(page, input, move, ...options) {
  const [row] = table("-m", `${move}`, "-c", "all", ...options, input);
  const shown = await page.evaluate(() => {
    const count = (selector) => document.querySelectorAll(`#board ${selector}`).length;
    const number = (id) => Number(document.getElementById(id).textContent);
    return [
      document.getElementById("slider").valueAsNumber,
      [number("black-total"), number("white-total")],
      [count(".liberty.B"), count(".liberty.W"), count(".liberty.half")],
      [count(".stone.B"), count(".stone.W")],
      document.getElementById("comment").textContent,
    ];
  });
  const totals = [row.black_liberties, row.white_liberties];
  const stones = [row.black_stones, row.white_stones];
  assert.deepEqual(shown, [row.move, totals, [...totals, row.mutual_liberties], stones, row.comment ?? ""]);
}

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFileSync(await download.path(), "utf8");
}

test("the keyboard and the buttons step through the game", () =>
  withReport([GAME], async (page) => {
    await expectPosition(page, GAME, "last");
    for (const [key, move] of [["Home", 0], ["ArrowLeft", 0], ["ArrowRight", 1], ["Shift+ArrowRight", 11], ["ArrowLeft", 10], ["End", "last"]]) {
      await page.keyboard.press(key);
      await expectPosition(page, GAME, move);
    }
    for (const [id, move] of [["first", 0], ["next", 1], ["last", 296], ["previous", 295]]) {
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
    const lit = () => Promise.all([page.locator(".lit-stone").count(), page.locator(".lit-liberty").count()]);
    const chains = table("chains", "-m", "172", GAME);
    await page.locator('[data-point="dl"]').hover({ force: true });
    const { stones, liberties } = chains.find((chain) => chain.points.split(" ").includes("D8"));
    assert.deepEqual(await lit(), [stones, liberties]);
    assert.equal(await text(page, "chain"), "White chain: 7 stones, 1 liberty");
    await page.mouse.move(0, 0);
    assert.deepEqual(await lit(), [0, 0]);
    await page.locator("#next-chain").press("Enter");
    assert.ok((await lit())[0] > 0);
  }));

test("every move of every variation is the command line's, and so is its CSV", async () => {
  const knotty = saved("knotty.sgf", "(;SZ[5]AB[cc](;B[aa];W[ba](;B[ee])(;AW[ab]C[x](;B[dd])(;AE[cc]W[aa];B[]))(;RN[1]PT[B]AB[bb];W[aa])(;C[end]))(;AW[dd]))");
  for (const input of ["samples/problem.sgf", knotty]) {
    await withReport([input], async (page) => {
      const [{ variations }] = table("summary", "-c", "variations", input);
      for (let variation = 0; variation < variations; variation++) {
        await page.selectOption("#variation", { index: variation });
        await page.keyboard.press("Home");
        for (const { move } of table("--variation", `${variation}`, input)) {
          await expectPosition(page, input, move, "--variation", `${variation}`);
          await page.keyboard.press("ArrowRight");
        }
        assert.equal(await downloaded(page), tally("--variation", `${variation}`, input));
      }
    });
  }
});

test("a fork offers its other moves", () =>
  withReport(["samples/problem.sgf"], async (page) => {
    await page.locator("#slider").fill("1");
    await page.getByRole("button", { name: "W E8" }).click();
    await expectPosition(page, "samples/problem.sgf", 2, "--variation", "1");
  }));

test("the list sorts and opens games, and a link reopens the position", () =>
  withReport([GAME, "samples/problem.sgf", "samples/small.sgf"], async (page) => {
    await page.locator("#games").getByRole("button", { name: "Moves" }).click();
    assert.deepEqual(await page.locator("#games td:nth-child(8)").allTextContents(), ["3", "45", "296"]);
    await page.locator("#games tbody tr").first().click();
    await page.selectOption("#variation", { index: 2 });
    await page.waitForURL(/#game=2&variation=2&move=1$/);
    const again = await page.context().newPage();
    await again.goto(page.url());
    await expectPosition(again, "samples/problem.sgf", 1, "--variation", "2");
    await again.click("#next-game");
    await expectPosition(again, "samples/small.sgf", "last");
    await page.goto(page.url().replace(/#.*/, "#game=x&variation=-1&move=9999"));
    await page.waitForURL(/#game=1&variation=0&move=296$/);

    const rows = table("-m", "45", GAME, "samples/small.sgf");
    assert.match(await text(page, "mean-caption"), /move 45, over the 2 games/);
    assert.equal(await text(page, "black-mean"), ((rows[0].black_liberties + rows[1].black_liberties) / 2).toFixed(1));
  }));

test("a record's text stays text", () => {
  const markup = `</script><img src=x onerror=alert(1)><!--<script>"{games}'&amp;围棋`;
  const input = saved('=a,"b" <i>.sgf', `(;PB[${markup}]PW[\x1b[31m]EV[${markup}];B[aa]C[${markup}])`);
  return withReport([input, input], async (page) => {
    assert.equal(await text(page, "black-name"), `Black: ${markup}`);
    assert.equal(await text(page, "white-name"), "White: ␛[31m");
    assert.equal(await text(page, "comment"), markup);
    assert.equal(await page.locator("img, i:not(.key)").count(), 0);
    assert.equal(await downloaded(page), tally(input));
  });
});

test("a phone in the dark has nothing to scroll sideways, and a tap lights a chain", () =>
  withReport([GAME, "samples/problem.sgf"], async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(23, 22, 20)");
    await page.locator(".stone").first().tap({ force: true });
    assert.match(await text(page, "chain"), / chain: /);
  }, { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, colorScheme: "dark" }));

test("1,000 games open", (context) =>
  withReport([saved("many.sgf", readFileSync(join(root, GAME), "utf8").repeat(1000))], async (page, milliseconds) => {
    context.diagnostic(`opened in ${Math.round(milliseconds)} ms`);
    assert.equal(await page.locator("#games tbody tr").count(), 1000);
    await page.locator("#games tbody tr").last().click();
    assert.equal(await text(page, "all-games"), "Game 1000 of 1000");
  }));
