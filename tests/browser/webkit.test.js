// A first look at the app and the report in WebKit, from file://. It speaks WebDriver to WebKitGTK, under Xvfb.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { SMALL, eventually } from "./app.js";
import { APP, onPath } from "./browser.js";
import { GAME, reportOf, scratch } from "./program.js";

const isThere = onPath("WebKitWebDriver") && onPath("xvfb-run");
if (!isThere && process.env.CI) throw new Error("There is no WebKitWebDriver, or no xvfb-run, on PATH");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

describe("WebKit", { skip: !isThere && "there is no WebKitWebDriver, or no xvfb-run, on PATH" }, () => {
  let driver;
  let address;

  async function send(path, body, method = "POST") {
    const { value } = await (await fetch(address + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const elementOf = async (selector) =>
    Object.values(await send("/element", { using: "css selector", value: selector }))[0];
  const click = (selector) => eventually(async () => send(`/element/${await elementOf(selector)}/click`, {}));
  const shows = (selector, wanted) =>
    eventually(async () => {
      const script = "return document.querySelector(arguments[0])?.textContent ?? ''";
      assert.match(await send("/execute/sync", { script, args: [selector] }), wanted);
    });

  before(async () => {
    const port = await freePort();
    const env = { ...process.env, HOME: scratch, XDG_CACHE_HOME: scratch, XDG_DATA_HOME: scratch, LANGUAGE: "en" };
    driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1366x768x24", "WebKitWebDriver", `--port=${port}`], {
      env,
      detached: true,
      stdio: "ignore",
    });
    address = `http://127.0.0.1:${port}/session`;
    const { sessionId } = await eventually(() => send("", { capabilities: {} }));
    address += `/${sessionId}`;
  });

  after(async () => {
    await send("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
  });

  test("a chosen file is read, reviewed as everywhere else, and there after a reload", async () => {
    await send("/url", { url: APP });
    await shows("#privacy", /are kept in this browser/);
    await send(`/element/${await elementOf("#files")}/value`, { text: `${scratch}/${SMALL}` });
    await shows("#counted", /^Counted: White wins by 16.5$/);
    await shows("#decision", /move 17\. Black H4 lost 10\.5 points \(let the other side's stones live\); D3 was/);
    await send("/refresh", {});
    await shows("#caption", /^Move 45/);
    await click("#tabs [value=review]");
    await shows("#batch-status", /^Reviewed: 1 of 1 game/);
    await click("#practise-mistakes");
    await shows("#task", /Find a better move/);
  });

  test("a report steps through its game", async () => {
    await send("/url", { url: reportOf([GAME]) });
    await click("#previous");
    await shows("#caption", /^Move 295/);
  });
});
