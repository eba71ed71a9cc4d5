// The app's Save, held to the command line's bytes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLUB, GAME, PROBLEM, SMALL, appTest, zipped } from "./app.js";
import "./class.js";
import { bytesOf, saved, scratch } from "./program.js";

appTest("each table, the games, a report and a figure have the command line's bytes", async (app, page) => {
  const inputs = [GAME, CLUB, PROBLEM, zipped("good.zip", "class/a.gib", "class/b", "class/gbk.sgf")];
  const selection = ["-w", "game != 3", ...inputs];
  await app.choose(...inputs);
  await app.shows("#title", "17 games");
  await app.fill("#condition", "game != 3");
  await app.shows("#game-count", "16 of 17 games");
  await app.goTo("search");
  saved("shape.txt", await app.copied("#search-copy"));
  await app.goTo("save");
  await app.shows("#title", "Save 16 of 17 games");
  const tables = [
    ["summary", "excel", "warnings", ["--excel"]],
    ["moves", "jsonl", "comment", ["-f", "jsonl"]],
    ["chains", "tsv", "ladder", ["-f", "tsv"]],
    ["ataris", "csv", "rescue", []],
    ["find", "csv", "next_move", ["--pattern", "shape.txt", "-w", "width = 19"]],
  ];
  for (const [kind, format, column, options] of tables) {
    await page.select("#table-kind", kind);
    await page.select("#table-format", format);
    await app.shows(`#table-columns label:has([value=${column}]) code`, column);
    await app.click(`#table-columns [value=${column}]`);
    assert.equal(
      (await app.downloaded("#save-table")).content,
      bytesOf(kind, "-c", `+${column}`, ...options, ...selection),
      kind,
    );
  }
  await page.select("#table-kind", "continuations");
  await app.shows("#table-columns code", "label");
  assert.equal(
    (await app.downloaded("#save-table")).content,
    bytesOf("continuations", "-f", "csv", "--pattern", "shape.txt", "-w", "width = 19", ...selection),
  );
  await page.select("#table-kind", "check");
  await app.shows("#table-columns label:nth-child(2) code", "line");
  assert.match(
    (await app.downloaded("#save-table")).content,
    /\ngood.zip\/class\/b\/late.sgf,1,22,1,2,warning,occupied,/,
  );

  assert.deepEqual(await app.downloaded("#save-sgf"), {
    name: "games.sgf",
    content: bytesOf("convert", "--to", "sgf", ...selection),
  });
  bytesOf("report", "-o", "wanted.html", ...selection);
  assert.equal((await app.downloaded("#save-report")).content, readFileSync(join(scratch, "wanted.html"), "utf8"));
  await app.fill("#figure-moves", "1–50");
  await app.click("#figure-mono");
  await page.waitForSelector('#save-figure[aria-disabled="false"]');
  const figure = {
    name: "game-game-1-move-1-50.svg",
    content: bytesOf("show", "-f", "svg", "-m", "1-50", "--mono", GAME),
  };
  assert.deepEqual(await app.downloaded("#save-figure"), figure);
});

appTest("a move that the game lacks is refused, even if an earlier figure comes late", async (app, page) => {
  await app.choose(GAME);
  await app.shows("#caption", /^Move 296/);
  await app.goTo("save");
  await page.waitForSelector("#figure[src]");
  await page.evaluate(() => {
    const { text } = Blob.prototype;
    Blob.prototype.text = function () {
      return text.call(this).then((all) => new Promise((resolve) => (window.deliver = () => resolve(all))));
    };
  });
  await app.fill("#figure-moves", "9");
  await page.waitForFunction(() => window.deliver);
  await page.keyboard.type("99");
  await app.shows("#figure-fault", /^Give a move of this game/);
  await page.evaluate(() => window.deliver());
  assert.match((await app.texts("#figure-fault"))[0], /^Give a move of this game/);
});

appTest("a long save can be stopped, and a report of too many games is refused at once", async (app, page) => {
  await app.choose("many.sgf");
  await app.shows("#title", "4,000 games");
  await app.goTo("save");
  await app.click("#save-report");
  await app.shows("#save-fault", /^A report holds at most 1,000 games/);
  await page.select("#table-kind", "ataris");
  await app.click("#table-columns [value=rescue]");
  await app.click("#save-table");
  await app.click("#stop");
  await app.shows("#notice", "Stopped, and nothing was saved");
});

appTest("a faulty condition draws a reminder, and the warnings have the unreadable files too", async (app, page) => {
  await app.choose("class/bad.sgf", "class/notes.txt", "class/b/late.sgf");
  await app.shows("#title", "1 game");
  await app.fill("#condition", "yeer > 2000");
  await app.shows("#condition-fault", /not applied/);
  await app.goTo("save");
  await app.shows(
    "#condition-reminder",
    "The condition under Games has a fault, and so leaves out no game: yeer > 2000",
  );
  await page.select("#table-kind", "check");
  await page.select("#table-format", "csv");
  await app.shows("#table-columns label:nth-child(2) code", "line");
  const rows = (await app.downloaded("#save-table")).content.trimEnd().split("\n").slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",")).map((cells) => `${cells[0]} ${cells[5]} ${cells[6]}`),
    ["bad.sgf error bad-size", "notes.txt error unknown-format", "late.sgf warning occupied"],
  );
});

appTest("a review is saved as `analyze` writes it, and the tables have its figures", async (app, page) => {
  await app.choose(SMALL);
  await app.shows("#decision", /^White won/);
  await app.choose(CLUB);
  await app.shows("#title", "13 games");
  await app.goTo("save");
  assert.equal(
    (await app.downloaded("#save-reviewed")).content,
    bytesOf("analyze", SMALL) + bytesOf("convert", "--to=sgf", CLUB),
  );
  assert.equal(
    (await app.downloaded("#save-mistakes-sheet")).content,
    bytesOf("mistakes", "-f", "html", "--order-by", "points_lost desc", SMALL),
  );
  await page.select("#table-format", "csv");
  for (const [kind, column] of [
    ["review", "mean_loss"],
    ["mistakes", "best_point"],
  ]) {
    await page.select("#table-kind", kind);
    await app.has(`#table-columns [value=${column}]:checked`, 1);
    assert.equal((await app.downloaded("#save-table")).content, bytesOf(kind, SMALL));
  }
});
