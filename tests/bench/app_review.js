// Times the app's review of one game: node tests/bench/app_review.js GAME.sgf...
// The targets are for a game of 250 moves on two cores. The exit status is 1 if one is missed.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { APP, launch } from "../browser/browser.js";
import { program } from "../browser/program.js";

const TARGETS_MS = { chart: 10_000, mistakes: 30_000, click: 100 };
const CLICK_EVERY_MS = 500;

/** Runs in the page. Notes when each stage is first drawn, and how long each click takes to be. */
function watch() {
  const times = (window.times = { clicks: [] });
  const stages = {
    board: () => document.querySelector("#board"),
    chart: () => document.querySelector('#review-progress[data-stage="searching"], #decision'),
    "first mistakes": () => document.querySelector("#moments .mistake, #decision"),
    mistakes: () => document.querySelector("#decision"),
    kinds: () =>
      stages.mistakes() &&
      [...document.querySelectorAll("#moments .mistake")].every((one) => one.textContent.includes("(")),
  };
  addEventListener(
    "change",
    ({ timeStamp: start }) => {
      const look = () => {
        for (const [name, isThere] of Object.entries(stages)) if (isThere()) times[name] ??= performance.now() - start;
      };
      new MutationObserver(() => requestAnimationFrame(look)).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    },
    { once: true, capture: true },
  );
  // From the moment at which the system reports the click, until the frame after it has been painted.
  addEventListener("click", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => times.clicks.push(performance.now() - timeStamp))),
  );
}

async function timeReview(file) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  await page.goto(APP);
  await page.waitForTimeout(1500); // as long as it takes to choose a file
  await page.evaluate(watch);
  await page.setInputFiles("#files", resolve(file));
  const { x, y } = await page.locator("#previous").boundingBox();
  const moves = await page.locator("#slider").getAttribute("max");
  while (!(await page.evaluate(() => window.times.kinds))) {
    await page.mouse.click(x + 10, y + 10);
    await page.waitForTimeout(CLICK_EVERY_MS);
  }
  const { clicks, ...times } = await page.evaluate(() => window.times);
  await browser.close();
  clicks.sort((one, other) => one - other);
  return { moves: Number(moves), ...times, "usual click": clicks[clicks.length >> 1], click: clicks.at(-1) };
}

/** The program's own time for a glance at every move, on one core. It shows how fast the machine is just now. */
function nativeGlanceMs(file) {
  const start = performance.now();
  execFileSync(program, ["analyze", "--visits=1", "--jobs=1", "--quiet", file], { stdio: "ignore" });
  return performance.now() - start;
}

console.log("In ms. `mistakes` is when all are known, and `click` is the slowest.");
for (const file of process.argv.slice(2)) {
  const figures = { ...(await timeReview(file)), "native glance": nativeGlanceMs(file) };
  const missed = Object.keys(TARGETS_MS).filter((name) => figures[name] > TARGETS_MS[name]);
  const texts = Object.entries(figures).map(([name, value]) => `${name} ${value.toFixed(0)}`);
  console.log(`${file}: ${texts.join(", ")}${missed.length > 0 ? `; missed: ${missed}` : ""}`);
  if (missed.length > 0) process.exitCode = 1;
}
