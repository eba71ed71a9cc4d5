// Times the app beside the program on one thread: node tests/bench/app.js GAMES.zip
// The exit status is 1 if a target is missed. It needs Linux, for the browser's memory.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { APP, launch } from "../browser/browser.js";
import { program, saved } from "../browser/program.js";

const zip = resolve(process.argv[2]);
const ROUNDS = 5;
const CLICKS = 6;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function nativeMs(...words) {
  return median(
    Array.from({ length: ROUNDS }, () => {
      const start = performance.now();
      execFileSync(program, [...words, "-j", "1", "-q", zip], { stdio: "ignore" });
      return performance.now() - start;
    }),
  );
}

/** The time from an event of this type to the first frame after which `selector` matches. */
async function timed(page, type, selector, act) {
  await page.evaluate(
    ([type, selector]) => {
      window.elapsed = new Promise((done) => {
        addEventListener(
          type,
          () => {
            const start = performance.now();
            const watch = new MutationObserver(() => {
              if (!document.querySelector(selector)) return;
              watch.disconnect();
              requestAnimationFrame(() => done(performance.now() - start));
            });
            watch.observe(document.body, { subtree: true, attributes: true, childList: true });
          },
          { once: true, capture: true },
        );
      });
    },
    [type, selector],
  );
  await act();
  return page.evaluate(() => window.elapsed);
}

async function withApp(use) {
  const browser = await launch();
  const page = await browser.newPage({
    viewport: { width: 1366, height: 650 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(APP);
  await page.waitForTimeout(1500); // as long as it takes to choose a file
  const result = await use(page, browser);
  await browser.close();
  return result;
}

const load = (page, file = zip) =>
  timed(page, "change", "#collection tbody tr", () => page.setInputFiles("#files", file));
const SEARCHED = '#search:not([hidden])[aria-busy="false"]';

/** Loads the games, and follows the commonest move from an empty corner. */
async function round(page) {
  const list = await load(page);
  await page.waitForTimeout(1000);
  const clicks = [];
  for (let click = 0; click <= CLICKS; click++) {
    const target = click === 0 ? "#tabs [value=search]" : "#continuations tbody tr";
    const ms = await timed(page, "click", SEARCHED, () => page.locator(target).first().click());
    await page.click("#search-copy");
    clicks.push({ ms, diagram: await page.evaluate(() => navigator.clipboard.readText()) });
  }
  return { list, clicks };
}

/** Adds the zip until there are 100,000 games. Gives the most memory that the page's process has had. */
async function large(page, browser) {
  let games = 0;
  while (games < 100_000) {
    await page.click("#tabs [value=start]");
    await load(page, saved(`after-${games}.zip`, readFileSync(zip))); // under its own name it would be there already
    games = parseInt((await page.textContent("#title")).replaceAll(",", ""));
  }
  const sort = await timed(page, "click", 'th.black[aria-sort="ascending"]', () => page.click("th.black button"));
  const filter = await timed(page, "input", "#game-count:not(:empty)", () => page.fill("#filter", "lee"));
  await page.fill("#filter", "");
  const search = await timed(page, "click", SEARCHED, () => page.click("#tabs [value=search]"));
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return { games, sort, filter, search, bytes: 1024 * Math.max(...peaks) };
}

function report(what, value, base, limit) {
  console.log(
    `${what.padEnd(34)} ${value.toFixed(0).padStart(5)} against ${base.toFixed(0).padStart(5)}: ${(value / base).toFixed(2)}, at most ${limit}`,
  );
  if (value > base * limit) process.exitCode = 1;
}

const rounds = [];
while (rounds.length < ROUNDS) rounds.push(await withApp(round));
report("the list, in ms, and summary", median(rounds.map(({ list }) => list)), nativeMs("summary"), 4);
rounds[0].clicks.forEach(({ diagram }, click) => {
  const find = nativeMs("find", "--pattern", saved("corner.txt", diagram));
  report(`a corner of ${click} moves, and find`, median(rounds.map(({ clicks }) => clicks[click].ms)), find, 1);
});
const { games, bytes, ...times } = await withApp(large);
report(`${games} games, in MB`, bytes / 1e6, 1000, 1);
for (const [what, ms] of Object.entries(times)) console.log(`  their first ${what}: ${ms.toFixed(0)} ms`);
