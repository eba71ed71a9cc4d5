// Adding games, choosing among them, and the board to put stones on, held to the command line.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { CLUB, GAME, PHONE, PROBLEM, appTest, eventually, rowsOf, zipped } from "./app.js";
import "./class.js";
import { APP } from "./browser.js";
import { bytesOf, contentOf, saved, scratch } from "./program.js";

const NUMBERS = "#games td.number";
const numbersOf = (...options) => rowsOf("summary", CLUB, ...options).map(({ game }) => `${game}`);

const CLASS = zipped("class.zip", "class");
for (const folder of ["one-other", "two-others"]) saved(`${folder}/games.sgf`, "(;B[aa])(;B[bb])");
for (const name of ["one-other/a.jpg", "two-others/a.jpg", "two-others/below/b.doc"]) saved(name, "(;B[cc])");

test("the app is one file of at most 18 MB", () => assert.ok(statSync(new URL(APP)).size <= 18_000_000));

describe("Start", () => {
  appTest("the network is credited", (app) => app.shows("#credit", /g170e-b10c128, by David Wu, from KataGo.*CC0/));

  appTest(
    "the app starts before the browser has read the network, and a game can be opened then",
    async (app, page) => {
      assert.equal(await page.evaluate(() => globalThis.hadNetworkAtStart), false);
      await app.shows("#caption", /^Move 296/);
    },
    {
      before: () => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector("#start:not([hidden])")) return;
          observer.disconnect();
          globalThis.hadNetworkAtStart = Boolean(document.querySelector("script.network"));
          document.getElementById("samples").click();
        });
        observer.observe(document, { subtree: true, childList: true });
      },
    },
  );

  appTest("one click shows a game, more can be dropped later, and all can be removed", async (app) => {
    await app.click("#samples");
    await app.shows("#caption", /^Move 296/);
    await app.drop(GAME, CLUB);
    await app.shows("#title", "30 games");
    await app.fill("#filter", "club");
    await app.forget();
    await app.choose(PROBLEM);
    await app.shows("#title", "A snapback");
    await app.goTo("collection");
    await app.shows(NUMBERS, ["1"]);
  });

  appTest("an archive's bad file costs only itself, and its faults are listed", async (app) => {
    await app.choose(CLASS, "class/notes.txt");
    await app.shows("#fault-count", "2 files or games could not be read; 1 warning");
    const faults = (await app.texts("#fault-list li")).join("\n");
    assert.match(
      faults,
      /class.zip\/class\/bad.sgf, line 1, column 6, game 1: .*\[bad-size\]\nnotes.txt: .*\[unknown-format\]/,
    );
    assert.deepEqual(
      (await app.texts("#games td.black")).sort(),
      ["Di", "古力", rowsOf("summary", "class/a.gib")[0].black_player].sort(),
    );
    await app.click("#fault-list button");
    await app.shows("#caption", "Move 2: White A19");
  });

  appTest(
    "a dropped folder gives the command line's files, in its order",
    async (app) => {
      await app.drop("class");
      await app.shows("#games td.file", ["class/a.gib", "class/b/late.sgf", "class/gbk.sgf"]);
    },
    { only: "Chromium" },
  );

  appTest(
    "the files of a dropped folder that were passed over are counted, until the games are removed",
    async (app) => {
      await app.drop("one-other");
      await app.shows("#fault-count", "1 file was passed over for its extension");
      await app.drop("two-others");
      await app.shows("#title", "4 games");
      await app.shows("#fault-count", "3 files were passed over for their extension");
      await app.forget();
      await app.choose(CLUB);
      await app.shows("#title", "12 games");
      await app.shows("#fault-count", []);
    },
    { only: "Chromium" },
  );

  appTest(
    "the files of a chosen folder that were passed over are counted",
    async (app, page) => {
      const chooser = await page.$("#folder");
      await chooser.uploadFile(join(scratch, "two-others"));
      await app.shows("#games td.file", ["two-others/games.sgf", "two-others/games.sgf, game 2"]);
      await app.shows("#fault-count", "2 files were passed over for their extension");
    },
    { only: "Chromium" },
  );

  appTest("SGF, judge input and diagrams can be pasted", async (app) => {
    await app.paste("(;SZ[9]PB[Ann];B[ee])");
    await app.shows("#title", "Ann – White");
    await app.paste(contentOf("samples/judge.txt"));
    await app.shows("#game .totals b", ["8", "7"]);
    await app.paste(bytesOf("convert", "--to", "diagram", "-m", "3", GAME));
    await eventually(async () => assert.equal((await app.stones("#board")).split(" ").length, 3));
    await app.paste(contentOf("samples/patterns/ko.txt"));
    await app.shows("#search-board .any", ["?", "?", "?", "?"]);
    await app.paste("hello");
    await app.shows("#fault-list li", /^pasted-4: this is no SGF/);
  });

  appTest("two files of one name are two games, and a warning opens its own", async (app) => {
    await app.choose(
      saved("ann/game.sgf", "(;PB[Ann];B[aa];W[aa])"),
      saved("bo/game.sgf", "(;PB[Bo];B[bb];W[cc];B[cc])"),
    );
    await app.shows("#games td.file", ["game.sgf", "game (2).sgf"]);
    for (const [rank, title] of [
      [1, "Ann – White"],
      [2, "Bo – White"],
    ]) {
      await app.goTo("collection");
      await app.click("#fault-count");
      await app.click(`#fault-list li:nth-child(${rank}) button`);
      await app.shows("#title", title);
    }
  });

  appTest("a double click on Open, or the same file again, gives one game", async (app, page) => {
    await page.$eval("#pasted", (field) => (field.value = "(;PB[Ann];B[aa])"));
    await page.$eval("#paste button", (button) => (button.click(), button.click()));
    await app.shows("#notice", "That is here already");
    await app.choose(CLUB);
    await app.shows("#title", "13 games");
    await app.choose(CLUB, PROBLEM);
    await app.shows("#title", "A snapback");
    await app.shows("#game-rank", "14 of 14");
  });

  appTest("reading shows its progress and can be stopped, and what was read stays", async (app, page) => {
    await app.choose(
      ...Array.from({ length: 20 }, (_, copy) =>
        saved(`many-${copy}.sgf`, readFileSync(join(scratch, "many.sgf"))).slice(scratch.length),
      ),
    );
    await app.shows("#work-text", /^Reading: [\d,]+ games/);
    await app.click("#stop");
    await app.shows("#notice", /^Stopped after [\d,]+ games, which stay/);
    const games = (await app.texts("#notice"))[0].replace(/\D/g, "");
    assert.ok(games < 80_000);
    await page.focus("#games tbody button");
    for (const key of ["End", "Enter"]) await page.keyboard.press(key);
    await app.shows("#game-rank", `${Number(games).toLocaleString("en")} of ${Number(games).toLocaleString("en")}`);
    await app.shows("#caption", /^Move 296/);
  });

  appTest("a reader who goes elsewhere while files are read stays there", async (app) => {
    await app.page.evaluate(() =>
      addEventListener("change", () => document.querySelector("#tabs [value=editor]").click()),
    );
    await app.choose("many.sgf");
    await app.shows("#notice", "Added 4,000 games");
    await app.shows("#title", /^Put stones down/);
  });

  appTest(
    "a collection too large for memory names the command line, and what was read stays",
    async (app) => {
      await app.choose("many.sgf");
      await app.shows("#fault-count", /memory is full.*command-line program sgftally/);
      await app.shows("#title", /^\d{3} games$/);
      await app.click("#games tbody tr");
      await app.shows("#caption", /^Move 296/);
    },
    { before: () => Object.defineProperty(navigator, "deviceMemory", { value: 0.01 }) },
  );
});

describe("Games", () => {
  appTest("a player, a condition and dropping copies choose what the command line does", async (app, page) => {
    await app.choose(CLUB);
    await app.click("#unique");
    await app.shows(NUMBERS, numbersOf("--unique-by", "signature"));
    await app.fill("#player", "kit");
    await app.click("#player-suggestions button");
    await app.shows(NUMBERS, numbersOf("--unique-by", "signature", "--player", "Red Kite"));
    await app.fill("#condition", "yea");
    await app.shows("#condition-suggestions button > :first-child", ["year"]);
    await app.shows(
      "#condition-fault",
      /^The condition is not applied: there is no column "yea"; did you mean year\?\n +yea\n +\^/,
    );
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.keyboard.type(">= 2024 and prop:SZ = 19");
    await app.shows(NUMBERS, numbersOf("--unique-by", "signature", "--player", "Red Kite", "-w", "year >= 2024"));
    await app.shows("#condition-fault", "");
    await app.click("th.date button");
    await app.click("th.date button");
    await app.shows("#games td.date", ["2025-04-12", "2024-09-14", "2024-05-25"]);
  });

  appTest(
    "an unreadable character of a name matches any one character, in the filter and for a player",
    async (app) => {
      const names = ["M\uFFFDller", "Muller", "Mueller", "Muller Jr"];
      await app.choose(saved("unreadable.sgf", names.map((name) => `(;CA[UTF-8]PB[${name}];B[aa])`).join("")));
      await app.shows("#title", "4 games");
      await app.fill("#filter", "miller");
      await app.shows(NUMBERS, ["1"]);
      await app.fill("#filter", "");
      await app.fill("#player", "mull");
      await app.shows("#player-suggestions button > :first-child", ["M\uFFFDller", "Muller", "Muller Jr"]);
      await app.shows(NUMBERS, ["1", "2", "4"]);
      await app.fill("#player", "Muller");
      await app.shows(NUMBERS, ["1", "2"]);
    },
  );

  appTest("a condition on a player's side takes the chosen player, and asks for one if there is none", async (app) => {
    await app.choose(CLUB);
    await app.shows("#title", "12 games");
    await app.fill("#condition", "won = 1");
    await app.shows("#condition-fault", /so choose a player$/);
    await app.fill("#player", "Red Kite");
    await app.shows(NUMBERS, numbersOf("--player", "Red Kite", "-w", "won = 1"));
    await app.shows("#condition-fault", "");
  });

  appTest("games that are added are not hidden by the filters of before", async (app) => {
    await app.choose(CLUB);
    await app.shows("#title", "12 games");
    await app.fill("#player", "Red Kite");
    await app.drop(saved("others.sgf", "(;PB[Ann];B[aa])(;PB[Bo];B[aa])").slice(scratch.length));
    await app.has("#games tbody tr", 14);
  });

  appTest("the filter waits for an input method to finish its word", async (app) => {
    await app.choose(CLUB, "class/gbk.sgf");
    await app.shows("#title", "13 games");
    await app.compose("#filter", "guli", "古力", () => app.shows("#game-count", ""));
    await app.shows(NUMBERS, ["13"]);
  });
});

describe("Board", () => {
  appTest(
    "stones come and go on any size, with their totals, and the position is copied in three forms",
    async (app, page) => {
      await app.click("#empty-board");
      await app.settled("editor");
      await app.fill("#editor-width", "7");
      await page.keyboard.press("Enter");
      await app.settled("editor");
      await app.fill("#editor-height", "5");
      await page.keyboard.press("Enter");
      await app.settled("editor");
      await app.play("#editor-board", "bb", "cb", "ge", "dd", "dd");
      await app.click("#editor-tool [value=O]");
      await app.play("#editor-board", "cc", "aa");
      await app.click("#editor-back");
      await app.click("#editor-coords [value=judge]");
      saved("board.sgf", "(;SZ[7:5]AB[bb][cb][ge]AW[cc])");
      await app.shows("#editor .totals b", ["7", "3"]);
      await app.shows(
        "#editor-sum",
        bytesOf("show", "--explain", "--coords", "judge", "board.sgf")
          .replace(/^[^]*?(?=The empty)/, "")
          .trimEnd(),
      );
      for (const format of ["judge", "sgf", "diagram"]) {
        assert.equal(await app.copied(`#copy-${format}`), bytesOf("convert", "--to", format, "board.sgf"));
      }
    },
    { viewport: PHONE },
  );
});
