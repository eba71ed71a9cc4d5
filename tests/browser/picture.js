// Takes the README's picture of the app: node tests/browser/picture.js FILE.png
import { APP, launch } from "./browser.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1240, height: 760 } });
await page.goto(APP);
await page.click("#samples");
await page.click("#marks-none");
await page.click("#decision", { timeout: 180_000 });
await page.waitForFunction(() =>
  [...document.querySelectorAll("#moments .mistake")].every((one) => one.textContent.includes("(")),
);
await page.evaluate(() => scrollTo(0, 0));
await page.mouse.move(0, 0);
await page.screenshot({ path: process.argv[2] });
await browser.close();
