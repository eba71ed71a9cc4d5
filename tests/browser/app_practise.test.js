// The app's Practise.
import assert from "node:assert/strict";
import { PROBLEM, SMALL, appTest, eventually, rowsOf } from "./app.js";
import { bytesOf, saved } from "./program.js";
import { RACE } from "./race.js";

const BOARD = "#practise-board";
const lettersOf = (name) => "abcdefghi"["ABCDEFGHJ".indexOf(name[0])] + "abcdefghi"[9 - name[1]];
const DAY_MS = 86_400_000;

/** Runs in the page. Its clock is ahead by what `localStorage.ahead` says. */
function movableClock() {
  const { now } = Date;
  if (location.protocol === "file:") Date.now = () => now() + Number(localStorage.ahead ?? 0);
}

appTest(
  "a game's problem is played out, any move gets a verdict and a reply, and the games stay as they are",
  async (app) => {
    await app.choose(saved("race.sgf", RACE));
    await app.shows("#caption", /^Move 66/);
    await app.goTo("save");
    await app.click("#solve-problems");
    await app.shows("#task", /Black to play. Win the race/);
    const stones = await app.count(`${BOARD} .stone`);
    await app.play(BOARD, "he");
    await app.shows("#verdict", /^H9 is wrong\. White answers \w+\./);
    await app.has(`${BOARD} .stone`, stones + 2);

    // Any order of filling the liberties wins, and the stored answer has only some.
    await app.click("#try-again");
    await app.play(BOARD, "fc");
    await app.shows("#verdict", /^F11 is right/);
    for (const point of ["fd", "fb"]) {
      if (/so far/.test((await app.texts("#verdict"))[0])) await app.play(BOARD, point);
    }
    await app.shows("#verdict", /^F1\d is right\./);
    await app.shows("#practice-count", "0 solved, 1 to come back");

    await app.goTo("save");
    await app.shows("#title", "Save 1 game");
    assert.equal((await app.downloaded("#save-sgf")).content, bytesOf("convert", "--to=sgf", "race.sgf"));
    assert.equal((await app.downloaded("#save-sheet")).content, bytesOf("problems", "-f", "html", "race.sgf"));
  },
);

appTest("a player's mistakes come one after another, the largest first", async (app) => {
  const player = ["--player", "GNU Go level 1"];
  const [first, second] = rowsOf("mistakes", ...player, "-w", "answers > 0", "--order-by", "points_lost desc", SMALL);
  await app.choose(SMALL);
  await app.shows("#decision", /^White won/);
  await app.goTo("review");
  await app.fill("#player", player[1]);
  await app.click("#practise-mistakes");
  await app.shows("#task", /Black to play. Find a better move/);
  await app.shows("#origin", []);
  await app.play(BOARD, lettersOf(first.best_point));
  await app.shows("#verdict", new RegExp(`^${first.best_point} is right\\.`));
  await app.shows("#about-problem", new RegExp(`^In the game, ${first.point} lost`));
  await app.shows("#origin", new RegExp(`Move ${first.move}$`));
  await app.click("#next-problem");
  await app.click("#reveal");
  await app.shows("#verdict", new RegExp(`^The answer is Black ${second.best_point}\\.`));
  await app.shows("#practice-count", "1 solved, 1 to come back");
  await app.click("#origin button");
  await app.shows("#caption", new RegExp(`^Move ${second.move}:`));
});

appTest(
  "what was got wrong comes back, after longer and longer pauses",
  async (app, page) => {
    const comeBackAfter = async (days) => {
      await page.evaluate((ms) => (localStorage.ahead = ms), days * DAY_MS);
      await app.comeBack("#practise");
    };
    const solve = async () => {
      await app.shows("#about-problem", "You did not solve this one at first.");
      for (const point of ["ba", "ba"]) {
        if (!/right\./.test((await app.texts("#verdict"))[0])) await app.play(BOARD, point);
      }
      await app.shows("#verdict", /is right\./);
    };
    await app.choose(PROBLEM);
    await app.shows("#caption", "Black to play");
    await app.goTo("practise");
    await app.click("#reveal");
    await app.click("#next-problem");
    await app.shows("#no-problem", "There is no further problem for now.");
    await app.click("#practise-early");
    await solve();
    await comeBackAfter(0.5);
    await app.shows("#no-problem", "There is no further problem for now.");
    for (const days of [1.1, 5.2]) {
      await comeBackAfter(days);
      await solve();
    }
    await comeBackAfter(100);
    await app.shows("#practice-count", "1 solved, 0 to come back");
    await eventually(async () => assert.equal(await app.count("#practise-early, #task"), 0));
  },
  { before: movableClock, only: "Chromium" },
);

appTest("a mistake on an almost empty board is a question too, and comes once its game is reviewed", async (app) => {
  await app.choose(
    saved("corner.sgf", "(;SZ[7]KM[9]PB[Ann];B[aa];W[dd];B[cc];W[dc];B[cd];W[ce];B[be];W[de];B[cb];W[db])"),
    PROBLEM,
  );
  await app.shows("#title", "2 games");
  await app.fill("#player", "Ann");
  await app.goTo("practise");
  // A problem is no player's game, and is set whoever is chosen.
  await app.shows("#task", /two liberties each/);
  await app.click("#next-problem");
  await app.shows("#no-problem", "There is no further problem for now.");
  await app.click("#unreviewed button");
  await app.click("#batch");
  await app.goTo("practise");
  await app.shows("#task", /Black to play. Find a better move/);
  assert.equal(await app.stones(BOARD), "");
});
