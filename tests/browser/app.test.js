// Each place of the app, held to the command line.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { CLUB, GAME, PHONE, PROBLEM, appTest, eventually, rowsOf, zipped } from "./app.js";
import { APP } from "./browser.js";
import { bytesOf, contentOf, saved, scratch } from "./program.js";

const NUMBERS = "#games td.number";
const numbersOf = (...options) => rowsOf("summary", CLUB, ...options).map(({ game }) => `${game}`);

saved("class/b/late.sgf", "(;PB[Di]PW[Ed];B[aa];W[aa])");
saved("class/bad.sgf", "(;SZ[99];B[aa])");
saved("class/notes.txt", "no record");
saved("class/a.gib", contentOf("samples/servers/opening.gib"));
saved("class/gbk.sgf", Buffer.from("(;CA[GBK]PB[\xb9\xc5\xc1\xa6]PW[\xbf\xc2\xbd\xe0];B[pd])", "latin1"));
const CLASS = zipped("class.zip", "class");
for (const folder of ["one-other", "two-others"]) saved(`${folder}/games.sgf`, "(;B[aa])(;B[bb])");
for (const name of ["one-other/a.jpg", "two-others/a.jpg", "two-others/below/b.doc"]) saved(name, "(;B[cc])");
saved("many.sgf", contentOf("samples/game.sgf").repeat(4000));

/** Holds the search's count, its next moves and their discs to the command line's, for the diagram that it copies. */
async function expectSearch(app, input, origin) {
  await app.settled("search");
  saved("shape.txt", await app.copied("#search-copy"));
  const hits = rowsOf("find", "--pattern", "shape.txt", input);
  assert.ok(hits.length > 0);
  await app.shows(
    "#search-count",
    new RegExp(`^${hits.length} hits? in ${new Set(hits.map(({ game }) => game)).size} of`),
  );
  const moves = rowsOf("continuations", "--pattern", "shape.txt", input).map(
    ({ row, col, hits, at_once, wins, losses }) => {
      const won = wins + losses > 0 ? `${Math.round((100 * wins) / (wins + losses))}%` : "–";
      return [`${"ABCDEFGHJKLMNOPQRST"[origin.col + col]}${19 - origin.row - row}`, `${hits}`, `${at_once}`, won];
    },
  );
  await app.shows("#continuations td", moves.flat());
  await app.shows("[data-next]", moves[0][1] + moves[0][3]);
  return hits;
}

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
        observer.observe(document, { subtree: true, attributes: true });
      },
    },
  );

  appTest("one click shows a game, more can be dropped later, and all can be removed", async (app) => {
    await app.click("#samples");
    await app.shows("#caption", /^Move 296/);
    await app.drop(GAME, CLUB);
    await app.shows("#title", "30 games");
    await app.fill("#filter", "club");
    await app.goTo("start");
    await app.click("#remove-games");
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
      await app.goTo("start");
      await app.click("#remove-games");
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

  appTest("the filter waits for an input method to finish its word", async (app) => {
    await app.choose(CLUB, "class/gbk.sgf");
    await app.shows("#title", "13 games");
    await app.compose("#filter", "guli", "古力", () => app.shows("#game-count", ""));
    await app.shows(NUMBERS, ["13"]);
  });
});

describe("Game", () => {
  appTest("the reader's own moves capture, and ko and suicide are refused", async (app, page) => {
    const start = "(;SZ[5]AB[ba][ab][bc][ed][de]AW[ca][bb][db][cc];B[cb]";
    await app.paste(`${start})`);
    await app.shows("#title", "pasted-1");
    await app.click("#reveal");
    await page.keyboard.press("End");
    await app.play("#board", "bb");
    await app.shows("#notice", "That would retake the ko at once");
    await app.play("#board", "ee");
    await app.shows("#notice", "That would be suicide");
    await app.click("#pass");
    await app.shows("#caption", "Move 2: White passes");
    await app.play("#board", "ae");
    await app.shows("#caption", "Move 3: Black A1");
    await app.play("#board", "bb");
    await app.shows("#caption", "Move 4: White B4, taking 1");
    saved("pasted-1", `${start};W[];B[ae];W[bb])`);
    assert.equal((await app.downloaded("#download")).content, bytesOf("moves", "pasted-1"));
    await app.click("#main-line");
    await app.shows("#caption", "Move 1: Black C4, taking 1");
  });

  appTest("a copied link opens its position in a browser that has no games", async (app, page) => {
    await app.choose(CLUB, GAME);
    await app.click("#games tbody tr:last-child");
    await app.shows("#caption", /^Move 296/);
    await page.keyboard.press("n");
    const [stones, link] = [await app.stones("#board"), await app.copied("#link")];
    await page.goto("about:blank");
    await page.goto(link);
    await app.shows("#caption", "Move 171: Black G8");
    await page.reload();
    await app.shows("#caption", "Move 171: Black G8");
    assert.equal(await app.stones("#board"), stones);
  });

  appTest("a record's text stays text", async (app, page) => {
    const markup = `</script><img src=x onerror=alert(1)>{n}|$&"`;
    await app.choose(
      saved("<img>.sgf", `(;PB[${markup}]PW[${markup}]RE[${markup}];B[pd]C[${markup}];W[<img>])(;B[pd])`).slice(
        scratch.length,
      ),
    );
    await app.shows("#games td.black", markup);
    await app.click("#player");
    await app.shows("#player-suggestions span", markup);
    await app.goTo("search");
    await app.shows("#hits button", `${markup} – ${markup}`);
    await app.click("#hits button");
    await app.click("#next");
    await app.shows("#comment", markup);
    await app.goTo("save");
    await app.shows("#figure-of", `${markup} – ${markup}`);
    assert.equal(await page.$$eval("img", (all) => all.length), 1);
  });
});

describe("Search", () => {
  for (const [how, viewport] of [
    ["a mouse", undefined],
    ["a finger", PHONE],
  ]) {
    appTest(
      `with ${how}: from a game's position to a region, deeper, back, and to a hit`,
      async (app, page) => {
        await app.choose(GAME);
        await app.shows("#caption", /^Move 296/);
        await page.$eval("#slider", (slider) => ((slider.value = 7), slider.dispatchEvent(new Event("input"))));
        await app.click("#game-search");
        await app.settled("search");
        await app.drag("#search-board", "gg", "aa");
        await app.shows("#search-tool [aria-pressed=true]", "Play");
        await app.goTo("start");
        await app.click("#remove-games");
        await app.choose(CLUB);
        await app.shows("#title", "12 games");
        await app.goTo("search");
        const origin = { row: 0, col: 0 };
        const before = await expectSearch(app, CLUB, origin);
        await app.play("#search-board", "ce");
        assert.match(await app.stones("#search-board"), /Wce/);
        const deeper = await expectSearch(app, CLUB, origin);
        assert.ok(deeper.length < before.length);
        await app.click("#search-back");
        await app.shows("#search-count", new RegExp(`^${before.length} hits`));
        await app.click("#hits tr:nth-child(2)");
        await app.shows("#caption", new RegExp(`^Move ${before[1].move}:`));
        await app.shows("#title", `${before[1].black_player} – ${before[1].white_player}`);
        await app.click("#next-game");
        await app.shows("#title", `${before[2].black_player} – ${before[2].white_player}`);
        await app.click("#all-games");
        await app.click("#choose-hits");
        await app.shows("#game-count", `${new Set(before.map(({ game }) => game)).size} of 12 games`);
      },
      { viewport },
    );
  }

  appTest("by keyboard alone: stones, a region by its corners, and a next move", async (app, page) => {
    const press = async (selector, ...keys) => {
      await page.$eval(selector, (element) => element.focus());
      for (const key of keys) await page.keyboard.press(key);
      await app.settled("search");
    };
    await app.choose(CLUB);
    await app.shows("#title", "12 games");
    await press("#tabs [value=search]", "Enter");
    await press("#search-board", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Enter");
    assert.equal(await app.stones("#search-board"), "Bpd");
    await press("#search-tool [value=region]", "Enter");
    await press(
      "#search-board",
      ...Array(3).fill(["ArrowLeft", "ArrowDown"]).flat(),
      "Enter",
      ...Array(7).fill(["ArrowRight", "ArrowUp"]).flat(),
      "Enter",
    );
    await expectSearch(app, CLUB, { row: 0, col: 12 });
    await press("#continuations button", "Enter");
    assert.equal((await app.stones("#search-board")).split(" ").length, 2);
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

describe("Save", () => {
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
      ["find", "csv", "next_move", ["--pattern", "shape.txt"]],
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
      bytesOf("continuations", "-f", "csv", "--pattern", "shape.txt", ...selection),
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
});
