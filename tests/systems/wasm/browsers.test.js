// The engine in the zip, in Chromium and Firefox: there it has the browser's own decoders, and no Node.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { launch, onPath } from "../../browser/browser.js";

const file = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const loader = file("build/unpacked/wasm/engine.mjs").toString();
const engine = file("build/unpacked/wasm/engine.wasm").toString("base64");
const names = ["gbk-bare", "big5-bare", "sjis-bare", "euckr-bare", "latin1-bare", "hkscs", "half-character"];
const rare =
  "(;CA[EUC-KR]PB[\x8c\x63])(;CA[SJIS]PB[\xfb\xfc\x81\x60])(;CA[GB18030]PB[\x94\x39\xfc\x36])(;CA[GBK]PB[\xd5?\xce\xb0])";
const records = Buffer.concat([
  ...names.map((name) => file(`tests/cases/input/${name}.sgf`)),
  Buffer.from(rare, "latin1"),
]);
const input = execFileSync("xz", { input: records });
const words = ["summary", "-c", "all"];

/** Runs in the page, with `input` as standard input. */
async function runEngine({ loader, engine, input, words }) {
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  let unread = bytesOf(input);
  const output = [];
  const host = {
    status: () => ({ kind: "other", device: 0n, number: 0n, size: 0n }),
    read(_, into) {
      const size = Math.min(into.length, unread.length);
      into.set(unread.subarray(0, size));
      unread = unread.subarray(size);
      return size;
    },
    seek: () => "ESPIPE",
    write: (stream, bytes) => void (stream === 1 && output.push(bytes.slice())),
    decoder: (label) => new TextDecoder(label),
    isTerminal: () => false,
    terminalWidth: () => 0,
    environment: () => "",
  };
  const { default: createEngine } = await import(URL.createObjectURL(new Blob([loader], { type: "text/javascript" })));
  await createEngine({ host, arguments: words, wasmBinary: bytesOf(engine), locateFile: (name) => name });
  return new Blob(output).text();
}

const browsers = {
  Chromium: launch,
  Firefox: () =>
    puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox") }),
};
for (const [name, start] of Object.entries(browsers)) {
  test(`${name} unpacks records in every guessed encoding, and gives the command line's table`, async (context) => {
    const browser = await start();
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(import.meta.url);
    const table = await page.evaluate(runEngine, { loader, engine, input: input.toString("base64"), words });
    assert.equal(table, execFileSync(process.env.SGFTALLY, words, { input, encoding: "utf8", stdio: "pipe" }));
    assert.match(table, /똠[^]*髙～[^]*😀/);
  });
}
