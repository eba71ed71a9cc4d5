// The app for everyone: both languages, a phone's width, and axe-core's rules.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { CHINESE_HELP } from "../../src/web/app/column_help.js";
import { APP_MESSAGES } from "../../src/web/app/messages.js";
import { VIEWER_MESSAGES } from "../../src/web/viewer/messages.js";
import { CLUB, DESKTOP, PHONE, PROBLEM, SMALL, appTest } from "./app.js";
import { smallTargets } from "./browser.js";
import { bytesOf, saved } from "./program.js";
import { RACE } from "./race.js";

/** Visits each screen with something on it. */
async function onEachScreen(app, look) {
  await look("start");
  await app.choose(SMALL);
  await app.has("button#decision", 1);
  await app.choose(CLUB, PROBLEM, saved("bad.sgf", "(;SZ[99])(;B[aa];W[aa])"));
  await app.shows("#title", /15/);
  for (const screen of ["collection", "game", "review", "practise", "search", "editor", "save", "start"]) {
    await app.goTo(screen);
    if (screen === "game") await app.click("#decision");
    if (screen === "review") await app.has("#kinds", 1);
    if (screen === "practise") await app.play("#practise-board", "ea");
    if (screen === "editor") await app.play("#editor-board", "cc", "dd");
    if (screen === "save") await app.has("#figure", 1);
    if (screen === "start") await app.click("#forget");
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
        // These are the records' own words, and names that are the same in any language.
        const foreign =
          /GNU Go level \d|(Grey Heron|Red Kite|Barn Owl|Sea Otter)|\S+\.sgfs?|sgftally|David Wu|KataGo|English|JSON Lines|Home|End|Excel/g;
        const texts = [...document.querySelectorAll("#page *")]
          .filter(
            (one) =>
              !one.closest(
                "code, #details, #games tbody, #hits, #task, .comment, .player, #table-columns, input, textarea",
              ),
          )
          .flatMap((one) =>
            [...one.childNodes].map((node) => node.nodeValue).concat(one.ariaLabel, one.title, one.dataset.empty),
          );
        return texts.filter((text) => /[a-z]{2} [a-z]|[A-Z][a-z]{2}/.test(text?.replace(foreign, "") ?? ""));
      });
      assert.deepEqual(english, [], screen);
    });
    await app.click("#language");
    await app.shows("#loaded-count", "15 games are kept in this browser");
    assert.equal(await page.$eval("html", (root) => root.lang), "en");
  },
  { before: () => Object.defineProperty(navigator, "language", { value: "zh-CN" }) },
);

appTest(
  "the Chinese app has a Chinese worksheet, and Chinese causes of faults",
  async (app) => {
    await app.choose(saved("race.sgf", RACE), saved("bad.sgf", "(;SZ[99])(;B[aa];W[aa])"));
    await app.shows("#fault-list li:last-child", /白棋下在 A19，但这里已有棋子 \[occupied\]$/);
    await app.fill("#condition", "yeer > 1");
    await app.shows("#condition-fault", /^条件未生效：[^a-z]*yeer[^a-z]*year/);
    await app.goTo("save");
    assert.equal(
      (await app.downloaded("#save-sheet")).content,
      bytesOf("problems", "--format=html", "--language=zh", "race.sgf"),
    );
  },
  { before: () => Object.defineProperty(navigator, "language", { value: "zh-CN" }) },
);

test("each message has one id and is used, and its Chinese has the same values", () => {
  const folder = new URL("../../src/web/", import.meta.url);
  const source = ["viewer", "app", "report"]
    .flatMap((part) => readdirSync(new URL(part, folder), { recursive: true }).map((name) => `${part}/${name}`))
    .filter((name) => /\.jsx?$/.test(name))
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("\n");
  const messages = [...Object.entries(VIEWER_MESSAGES), ...Object.entries(APP_MESSAGES)];
  assert.equal(new Map(messages).size, messages.length);
  assert.deepEqual(
    messages.map(([id]) => id).filter((id) => !source.includes(`"${id}"`)),
    [],
  );
  const namesIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const [id, [english, chinese]] of messages) assert.deepEqual(namesIn(chinese), namesIn(english), id);
});

test("each column that can be ticked has its Chinese", () => {
  const tables = "summary moves chains ataris races problems mistakes review score find continuations check".split(" ");
  const helps = new Map();
  for (const table of tables) {
    for (const [, name, help] of bytesOf(table, "-c", "help").matchAll(
      /^(\w+) +\*? +(?:integer|decimal|date|text) +(.*)/gm,
    )) {
      // A name that means something else in this table needs an entry of its own.
      const key = `${table}.${name}` in CHINESE_HELP ? `${table}.${name}` : name;
      assert.ok(key in CHINESE_HELP, key);
      assert.equal(helps.get(key) ?? help, help, `${table}.${name}`);
      helps.set(key, help);
    }
  }
  assert.ok(helps.size > 100);
});
