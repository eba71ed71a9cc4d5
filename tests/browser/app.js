// The app from file://, in Chromium and in Firefox. Puppeteer drives both, so each test is written once.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { APP, chromiumSettings, onPath } from "./browser.js";
import { bytesOf, contentOf, saved, scratch } from "./program.js";

if (!existsSync(new URL(APP))) throw new Error("There is no build/dist/sgftally.html; scripts/app builds it");
const firefox = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
if (!firefox && process.env.CI) throw new Error("There is no Firefox on PATH; set FIREFOX to its path");

const downloads = join(scratch, "downloads");
mkdirSync(downloads);
const SETTINGS = {
  Chromium: {
    ...chromiumSettings(),
    args: [...chromiumSettings().args, "--no-sandbox"],
  },
  Firefox: {
    browser: "firefox",
    executablePath: firefox,
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.always_ask_before_handling_new_types": false,
    },
  },
};
const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

/** The tests share the processor with the reviews that they start, and in CI with the linters. */
const PATIENCE_MS = process.env.CI ? 90_000 : 20_000;
export const DESKTOP = { width: 1366, height: 650 };
export const PHONE = { width: 360, height: 740, hasTouch: true };
export const [GAME, CLUB, PROBLEM] = ["game.sgf", "club.sgfs", "problem.sgf"].map((name) =>
  basename(saved(name, contentOf(`samples/${name}`))),
);
/** A game on 9x9, whose review takes only seconds. Black, GNU Go level 1, has lost it. */
export const SMALL = basename(saved("small.sgf", contentOf("samples/small.sgf")));
export const rowsOf = (...words) =>
  bytesOf(...words, "-f", "jsonl")
    .split("\n")
    .filter(Boolean)
    .map(JSON.parse);

export function zipped(name, ...paths) {
  execFileSync("zip", ["-qr", name, ...paths], { cwd: scratch });
  return name;
}

/** Tries until `check` stops throwing, since the engine answers in its own time. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await pause(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** What a person does with the app. Files are named from the scratch folder. */
class App {
  /** `openTab` gives the app in a further tab of the same browser. */
  constructor(page, isChromium, openTab) {
    Object.assign(this, { page, isChromium, openTab });
  }

  count(selector) {
    return this.page.$$eval(selector, (all) => all.length);
  }

  has(selector, count) {
    return eventually(async () => assert.equal(await this.count(selector), count, selector));
  }

  /** Whether all of the first such element is on the screen. */
  isInSight(selector) {
    return this.page.$eval(selector, (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1;
    });
  }

  /** Closes the page, and opens it again without an address, as on another day. */
  async comeBack(hash = "") {
    // A transaction that only reads comes after all those that write.
    await this.page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("sgftally"));
      await result(database.transaction(["notes", "additions"]).objectStore("notes").count());
      database.close();
    });
    await this.page.goto("about:blank");
    await this.page.goto(APP + hash);
    await this.page.waitForSelector('main:not([aria-busy="true"])');
  }

  async forget() {
    await this.goTo("start");
    await this.click("#forget");
    await this.click(".question .yes");
    await this.has("#kept", 0);
  }

  goToMove(move) {
    return this.page.$eval(
      "#slider",
      (slider, move) => ((slider.value = move), slider.dispatchEvent(new Event("input"))),
      move,
    );
  }

  texts(selector) {
    return this.page.$$eval(selector, (all) =>
      all.filter((one) => one.checkVisibility()).map((one) => one.textContent),
    );
  }

  /** Waits until the elements in sight have these texts; or the first one has this text, or matches it. */
  shows(selector, wanted) {
    return eventually(async () => {
      const texts = await this.texts(selector);
      if (wanted instanceof RegExp) assert.match(texts[0] ?? "", wanted);
      else assert.deepEqual(Array.isArray(wanted) ? texts : texts[0], wanted);
    });
  }

  async click(selector) {
    await this.page.waitForSelector(selector, { visible: true });
    await this.page.$eval(selector, (element) => element.scrollIntoView({ block: "nearest" }));
    await (this.page.viewport().hasTouch ? this.page.tap(selector) : this.page.click(selector));
  }

  async goTo(screen) {
    await this.click(`#tabs [value=${screen}]`);
    await this.settled(screen);
  }

  settled(screen) {
    return this.page.waitForSelector(`#${screen}:not([hidden], [aria-busy="true"])`);
  }

  async fill(selector, text) {
    await this.page.$eval(selector, (field) => (field.focus(), field.select()));
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press("Backspace"));
  }

  /** Types as an input method does. Firefox's driver has none, so there the events are made by a script. */
  async compose(selector, letters, word, whileComposing) {
    await this.page.focus(selector);
    const session = this.isChromium && (await this.page.createCDPSession());
    const fake = (value, isComposing) =>
      this.page.$eval(
        selector,
        (field, value, isComposing) => {
          field.value = value;
          field.dispatchEvent(new InputEvent("input", { isComposing: true }));
          if (!isComposing) field.dispatchEvent(new CompositionEvent("compositionend", { data: value }));
        },
        value,
        isComposing,
      );
    await (session
      ? session.send("Input.imeSetComposition", { text: letters, selectionStart: 0, selectionEnd: 0 })
      : fake(letters, true));
    await pause(200);
    await whileComposing();
    await (session ? session.send("Input.insertText", { text: word }) : fake(word, false));
  }

  async choose(...names) {
    if ((await this.count("#files")) === 0) await this.goTo("start");
    await (
      await this.page.$("#files")
    ).uploadFile(...names.map((name) => (name.startsWith(scratch) ? name : join(scratch, name))));
  }

  /** Chromium takes a drop as from the desktop. Firefox's driver cannot give one, so there a script makes the event. */
  async drop(...names) {
    const files = names.map((name) => join(scratch, name));
    if (!this.isChromium) {
      return this.page.evaluate(
        (contents) => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of contents) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        files.map((file) => [basename(file), [...readFileSync(file)]]),
      );
    }
    const session = await this.page.createCDPSession();
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", {
        type,
        x: 200,
        y: 200,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
  }

  async paste(text) {
    await this.goTo("start");
    await this.page.$eval("#pasted", (field, text) => (field.value = text), text);
    await this.click("#paste button");
  }

  /** Presses a button that copies, and gives what a paste then brings. */
  async copied(selector) {
    await this.page.$eval("#notice", (notice) => notice.replaceChildren());
    await this.click(selector);
    await this.shows("#notice", /copied/i);
    await this.page.evaluate(() =>
      document.body.appendChild(Object.assign(document.createElement("textarea"), { id: "taker" })).focus(),
    );
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press("v");
    await this.page.keyboard.up("Control");
    return this.page.$eval("#taker", (field) => (field.remove(), field.value));
  }

  async downloaded(selector) {
    await this.click(selector);
    const name = await eventually(() => {
      const names = readdirSync(downloads);
      assert.ok(
        names.length === 1 &&
          !/^\.|\.(part|crdownload)$/.test(names[0]) &&
          statSync(join(downloads, names[0])).size > 0,
        `${names}`,
      );
      return names[0];
    });
    // It stays in the scratch folder, from where it can be chosen.
    renameSync(join(downloads, name), join(scratch, name));
    return { name, content: readFileSync(join(scratch, name), "utf8") };
  }

  /** Where a point, by its SGF letters, is on the screen. */
  placeOf(board, point) {
    return this.page.$eval(
      board,
      (root, col, row) => {
        root.scrollIntoView({ block: "nearest" });
        const { x, y } = new DOMPoint(30 * col, 30 * row).matrixTransform(root.getScreenCTM());
        return [Math.round(x), Math.round(y)];
      },
      ...[...point].map((letter) => parseInt(letter, 36) - 10),
    );
  }

  async play(board, ...points) {
    for (const point of points) {
      const place = await this.placeOf(board, point);
      await (this.page.viewport().hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
      await this.settled(board === "#board" ? "game" : board.slice(1, -"-board".length));
    }
  }

  async drag(board, from, to) {
    const [start, end] = [await this.placeOf(board, from), await this.placeOf(board, to)];
    const { mouse, touchscreen } = this.page;
    const middle = start.map((along, axis) => (along + end[axis]) >> 1);
    if (this.page.viewport().hasTouch) {
      await touchscreen.touchStart(...start);
      for (const place of [middle, end]) await touchscreen.touchMove(...place);
      // A finger that leaves while it moves starts a fling, and the browser takes the next tap for the end of that.
      await pause(200);
      return touchscreen.touchEnd();
    }
    await mouse.move(...start);
    await mouse.down();
    for (const place of [middle, end]) await mouse.move(...place);
    await mouse.up();
  }

  stones(board) {
    return this.page.$$eval(`${board} .stone`, (all) =>
      all
        .map((one) => one.classList[1] + one.dataset.point)
        .sort()
        .join(" "),
    );
  }
}

/**
 * Runs `use` on a fresh app in each browser, and fails on any console message, dialog or request. `before` is a script
 * that runs before the page's. `only` names the browser, for what the other's driver cannot do.
 */
export function appTest(title, use, { viewport = DESKTOP, before, only } = {}) {
  for (const name of only ? [only] : Object.keys(SETTINGS)) {
    const skip = !SETTINGS[name].executablePath && "there is no Firefox on PATH; set FIREFOX to its path";
    test(`${name}: ${title}`, { skip }, async () => {
      browsers[name] ??= await puppeteer.launch(SETTINGS[name]);
      // A context of its own has nothing stored.
      const downloadBehavior = name === "Chromium" ? { policy: "allow", downloadPath: downloads } : undefined;
      const context = await browsers[name].createBrowserContext({ downloadBehavior });
      const faults = [];
      const openTab = async () => {
        const page = await context.newPage();
        page.setDefaultTimeout(PATIENCE_MS);
        page.on("console", (message) => faults.push(message.text()));
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("dialog", (dialog) => faults.push(dialog.message()));
        page.on(
          "request",
          (request) =>
            /^(blob|data|about):/.test(request.url()) || request.url().startsWith(APP) || faults.push(request.url()),
        );
        await page.setViewport(name === "Chromium" ? viewport : { ...viewport, hasTouch: false });
        page.viewport = () => viewport;
        if (before) await page.evaluateOnNewDocument(before);
        await page.goto(APP);
        await page.waitForSelector('main:not([aria-busy="true"])');
        return new App(page, name === "Chromium", openTab);
      };
      try {
        const app = await openTab();
        await use(app, app.page);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    });
  }
}
