// The app for everyone: both languages, a phone's width, and axe-core's rules.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import "../../src/web/app/chinese.js";
import { CHINESE } from "../../src/web/viewer/chinese.js";
import { DESKTOP, PHONE, appTest } from "./app.js";
import { smallTargets } from "./browser.js";
import { bytesOf, saved, scratch } from "./program.js";

/** Visits each screen with something on it. */
async function onEachScreen(app, look) {
  await look("start");
  await app.click("#samples");
  await app.shows("#caption", /296/);
  await app.choose(saved("bad.sgf", "(;SZ[99])(;B[aa];W[aa])").slice(scratch.length));
  await app.shows("#title", /18/);
  for (const screen of ["collection", "game", "search", "editor", "save"]) {
    await app.goTo(screen);
    if (screen === "editor") await app.play("#editor-board", "cc", "dd");
    if (screen === "save") await app.page.waitForSelector("#figure:not([hidden])");
    await look(screen);
  }
}

for (const [scheme, viewport, only] of [
  ["light", DESKTOP],
  ["dark", PHONE, "Chromium"],
]) {
  appTest(
    `each screen passes axe-core, and fits ${viewport.width} px, in the ${scheme}`,
    async (app, page) => {
      if (app.isChromium) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
      await page.evaluate(axe.source);
      await onEachScreen(app, async (screen) => {
        const { violations } = await page.evaluate(() =>
          window.axe.run({ preload: false }).then(({ violations }) => ({ violations })),
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`),
          [],
          screen,
        );
        assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth), screen);
        if (viewport.hasTouch) assert.deepEqual(await page.evaluate(smallTargets), [], screen);
      });
    },
    { viewport, only },
  );
}

appTest(
  "a Chinese browser gets Chinese on each screen, and the switch keeps the games",
  async (app, page) => {
    await onEachScreen(app, async (screen) => {
      const english = await page.evaluate(() => {
        const ours = [
          ...document.querySelectorAll(
            "button, option, th, h2, label, .faint, .under-board, #editor-sum, [aria-label], [placeholder]",
          ),
        ];
        const isOfRecord = (element) =>
          element.closest("#hits, #details, #fault-list, #figure-card h2, #language") || element.querySelector("code");
        const texts = ours
          .filter((one) => !isOfRecord(one))
          .flatMap((one) => [one.childElementCount ? "" : one.textContent, one.ariaLabel, one.placeholder]);
        return texts.filter((text) => /[a-z]{2} [a-z]|^[A-Z][a-z]+$/.test(text ?? ""));
      });
      assert.deepEqual(english, [], screen);
    });
    await app.click("#language");
    await app.shows("#title", "Save 18 games");
    assert.equal(await page.$eval("html", (root) => root.lang), "en");
  },
  { before: () => Object.defineProperty(navigator, "language", { value: "zh-CN" }) },
);

test("each text in the source, and each column that can be ticked, has its Chinese, with the same values", () => {
  const folders = ["viewer", "app"].map((name) => new URL(`../../src/web/${name}/`, import.meta.url));
  const source = folders
    .flatMap((folder) => readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8")))
    .join("\n");
  const texts = [...source.matchAll(/\bt\(\s*"([^"]+)"/g)].map(([, text]) => text);
  const helps = ["summary", "moves", "chains", "ataris", "races", "problems", "score", "find", "continuations", "check"]
    .flatMap((table) => {
      return [...bytesOf(table, "-c", "help").matchAll(/^\w+ +\*? +(?:integer|decimal|date|text) +(.*)/gm)].map(
        ([, help]) => help,
      );
    })
    .filter((help) => !/--player|other side's name/.test(help)); // the app does not offer those
  assert.ok(texts.length > 100 && helps.length > 100);
  assert.deepEqual(
    [...new Set([...texts, ...helps])].filter((text) => !CHINESE.has(text)),
    [],
  );
  const namesIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const [english, chinese] of CHINESE) assert.deepEqual(namesIn(chinese), namesIn(english), english);
});
