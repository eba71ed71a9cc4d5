// What the app keeps in the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { CLUB, PROBLEM, SMALL, appTest, rowsOf, zipped } from "./app.js";
import { contentOf, saved, scratch } from "./program.js";

const walls = [..."abcdefg"].map((row) => `;B[c${row}];W[d${row}]`).join("");
const FINISHED = saved("finished.sgf", `(;SZ[7]KM[0.5]RE[W+6.5]PB[Ann]${walls};B[];W[ad];B[];W[])`);

/** Leaves a review, a corrected count, a move of the user's own, an attempt at a problem and a chosen player. */
async function work(app) {
  await app.choose(FINISHED);
  await app.shows("#decision", /White won|Decided/);
  await app.play("#board", "ad");
  await app.shows("#counted", "Counted: White wins by 21.5");
  await app.goToMove(2);
  await app.play("#board", "ff");
  await app.shows("#caption", "Move 3: Black F2");
  await app.choose(PROBLEM);
  await app.shows("#caption", "Black to play");
  await app.goTo("practise");
  await app.click("#reveal");
  await app.shows("#practice-count", "0 solved, 1 to come back");
  await app.fill("#player", "Ann");
  await app.goTo("review");
  await app.shows("#batch-status", "Reviewed: 1 of 1 game.");
}

async function expectWork(app) {
  await app.shows("#game-count", "1 of 2 games");
  await app.goTo("review");
  await app.shows("#batch-status", "Reviewed: 1 of 1 game.");
  await app.click("#choose-all");
  await app.goTo("practise");
  await app.shows("#practice-count", /^0 solved, 1 to come back/);
  await app.goTo("game");
  await app.shows("#counted", "Counted: White wins by 21.5");
  await app.page.select("#variation", "1");
  await app.shows("#caption", "Move 3: Black F2");
}

appTest("games, reviews, counts, own moves, practice and the language are there another day", async (app) => {
  await app.shows("#privacy", /are kept in this browser/);
  await work(app);
  await app.comeBack();
  await expectWork(app);
  await app.click("#language");
  await app.comeBack();
  await app.shows("#title", "2 局");
});

appTest("one button forgets it all, after asking, and a backup brings it back", async (app) => {
  await work(app);
  await app.goTo("start");
  const { name } = await app.downloaded("#save-everything");
  assert.equal(rowsOf("summary", name).length, 2);
  await app.click("#forget");
  await app.click(".question .no");
  await app.shows("#loaded-count", "2 games are kept in this browser");
  await app.forget();
  await app.comeBack();
  await app.has("#start:not(:has(#kept))", 1);
  await app.choose(name);
  await app.shows("#notice", "The backup is restored");
  await app.comeBack();
  await expectWork(app);
});

appTest("files can be removed, after asking, and the others stay", async (app) => {
  await app.choose(CLUB);
  await app.shows("#title", "12 games");
  await app.choose(PROBLEM);
  await app.shows("#title", "A snapback");
  await app.goTo("start");
  await app.click("#shelves li:last-child button");
  await app.shows(".question span", "Remove these 12 games from the browser?");
  await app.click(".question .yes");
  await app.shows("#loaded-count", "1 game is kept in this browser");
  await app.comeBack();
  await app.shows("#games td.file", [PROBLEM]);
});

appTest("a corrected count holds after another file, in a link, and in what is saved", async (app, page) => {
  await app.choose(FINISHED);
  await app.shows("#counted", "Counted: White wins by 6.5");
  await app.play("#board", "ad");
  await app.shows("#counted", "Counted: White wins by 21.5");
  await app.choose(PROBLEM);
  await app.click("#previous-game");
  await app.shows("#counted", "Counted: White wins by 21.5");
  const link = await app.copied("#link");
  await app.goTo("save");
  await page.select("#table-kind", "score");
  await app.has("#table-columns [value=counted]", 1);
  assert.match((await app.downloaded("#save-table")).content, /finished.sgf,1,W\+6.5,W\+21.5,-15,territory,given/);
  assert.match((await app.downloaded("#save-report")).content, /"lead":-21.5/);
  await app.forget();
  await page.goto("about:blank");
  await page.goto(link);
  await app.shows("#counted", "Counted: White wins by 21.5");
  await app.click("#reset-count");
  await app.shows("#counted", "Counted: White wins by 6.5");
});

appTest("two tabs lose nothing of each other's", async (app) => {
  const other = await app.openTab();
  await other.choose(FINISHED);
  await other.shows("#caption", /^Move 18/);
  await other.goToMove(2);
  await app.page.bringToFront();
  await app.shows("#loaded-count", "1 game is kept in this browser");
  await app.choose(PROBLEM);
  await app.click("#previous-game");
  await app.shows("#caption", /^Move 18/);
  await app.goToMove(2);
  await app.play("#board", "ff");
  await app.shows("#caption", "Move 3: Black F2");
  await other.page.bringToFront();
  await other.play("#board", "bb");
  await other.shows("#caption", "Move 3: Black B6");
  await other.comeBack("#game=1&variation=0&move=2");
  await other.shows("#game-rank", "1 of 2");
  await other.shows("#next-moves button", ["C6", "F2", "B6"]);
  await other.forget();
  await app.page.bringToFront();
  await app.has("#start:not(:has(#kept))", 1);
});

appTest(
  "a browser that refuses to store is told of at once, and the app works on",
  async (app) => {
    await app.shows("#storage-fault", /stores nothing for this page/);
    await app.shows("#privacy", "Your games are sent nowhere.");
    await app.choose(SMALL);
    await app.shows("#decision", /^White won/);
    const { name } = await app.downloaded("#storage-fault button");
    assert.match(
      execFileSync("unzip", ["-p", name, "sgftally-backup.json"], { cwd: scratch, encoding: "utf8" }),
      /"review"/,
    );
  },
  {
    before: () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("The operation is insecure.", "SecurityError");
      };
    },
  },
);

appTest("a storage that is full is told of at once, and the app works on", async (app, page) => {
  await app.choose(PROBLEM);
  await app.shows("#title", "A snapback");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.choose(SMALL);
  await app.shows("#storage-fault", /storage is full/);
  await app.shows("#decision", /^White won/);
  await app.comeBack();
  await app.shows("#games td.file", [PROBLEM]);
});

appTest("what a later version has stored is left alone", async (app, page) => {
  await app.choose(PROBLEM);
  await app.shows("#title", "A snapback");
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("sgftally", 2).onsuccess = resolve)));
  await app.shows("#storage-fault", /A later version/);
  await app.comeBack();
  await app.shows("#storage-fault", /A later version/);
});

// Every later release must read this, so it never changes. Its figures for move 9 are not the network's, which shows that
// they are read and not worked out again.
const VERSION_1 = JSON.parse(contentOf("tests/browser/kept-1.json"));

async function expectVersion1(app) {
  await app.shows("#game-count", "1 of 2 games");
  await app.goTo("game");
  await app.shows("#decision", /^Decided at move 9\. Black C3 lost 40\.0 points \(let stones die\); D3 was better/);
  await app.goTo("collection");
  await expectWork(app);
}

appTest("version 1 of the stored form is read", async (app, page) => {
  await page.evaluate(
    async ({ additions, notes }, texts) => {
      const database = await new Promise(
        (resolve) => (indexedDB.open("sgftally").onsuccess = ({ target }) => resolve(target.result)),
      );
      const writing = database.transaction(["additions", "notes"], "readwrite");
      for (const { paths, ...addition } of additions) {
        const files = paths.map((path) => ({ path, bytes: new TextEncoder().encode(texts[path]) }));
        writing.objectStore("additions").put({ ...addition, files }, addition.id);
      }
      for (const note of notes) writing.objectStore("notes").put(note, note.slice(0, 2));
      database.close();
    },
    VERSION_1.index,
    VERSION_1.texts,
  );
  await app.comeBack();
  await expectVersion1(app);
});

appTest("version 1 of a backup is read", async (app) => {
  saved("sgftally-backup.json", JSON.stringify(VERSION_1.index));
  for (const [path, text] of Object.entries(VERSION_1.texts)) saved(`games/1/${path}`, text);
  await app.choose(zipped("old-backup.zip", "sgftally-backup.json", "games"));
  await expectVersion1(app);
});
