// A report in Chromium, and ways to read it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launch } from "./browser.js";
import { reportOf, table } from "./program.js";

const browser = await launch();
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const text = (page, id) => page.locator(`#${id}`).textContent();
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const count = (page, selector) => page.locator(selector).count();
export const moveOf = async (page) => Number(await page.locator("#slider").inputValue());
export const focusOf = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const pages = new Map();

/** A page costs more to make than most tests take, so those with the same options share one. */
async function pageWith(options) {
  const key = JSON.stringify(options);
  if (!pages.has(key)) pages.set(key, await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options }));
  return pages.get(key);
}

/** Runs `use` on the report of `inputs`, and fails on any console message, dialog or request for something else. */
export async function withReport(inputs, use, { hash = "", command, ...options } = {}) {
  const url = reportOf(inputs, command);
  const page = await pageWith(options);
  page.setDefaultTimeout(10_000);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  try {
    const start = performance.now();
    await page.goto(url + hash);
    await page.locator("main:not([hidden])").waitFor();
    await use(page, performance.now() - start);
  } finally {
    await page.mouse.move(0, 0);
    for (const event of ["console", "pageerror", "dialog", "request"]) page.removeAllListeners(event);
    assert.deepEqual(faults, []);
  }
}

/** The totals, the stones and the liberties that are drawn are those of the command line. */
export async function expectPosition(page, input, move, ...options) {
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

export async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path(), "utf8") };
}
