// The app's Search, held to the command line.
import assert from "node:assert/strict";
import { CLUB, GAME, PHONE, appTest, eventually, rowsOf } from "./app.js";
import { contentOf, saved } from "./program.js";

const wonText = ({ wins, losses }) => (wins + losses > 0 ? `${Math.round((100 * wins) / (wins + losses))}%` : "–");

/** Holds the search's count and its next moves to the command line's, for the diagram that it copies. */
async function expectSearch(app, input, origin, ...options) {
  await app.settled("search");
  saved("shape.txt", await app.copied("#search-copy"));
  const hits = rowsOf("find", "--pattern", "shape.txt", ...options, input);
  assert.ok(hits.length > 0);
  await app.shows(
    "#search-count",
    new RegExp(`^${hits.length} hits? in ${new Set(hits.map(({ game }) => game)).size} of`),
  );
  const moves = rowsOf("continuations", "--pattern", "shape.txt", ...options, input).map((next) => {
    const name = `${"ABCDEFGHJKLMNOPQRST"[origin.col + next.col]}${19 - origin.row - next.row}`;
    return { ...next, cells: [name, `${next.hits}`, `${next.at_once}`, wonText(next)] };
  });
  await app.shows(
    "#continuations td",
    moves.flatMap(({ cells }) => cells),
  );
  const turn = (await app.page.$eval("#search-hint", (line) => line.dataset.empty))[0];
  const discs = moves.filter(({ color }) => color === turn).slice(0, 12);
  await app.shows(
    "[data-next]",
    discs.map((next) => next.hits + wonText(next)),
  );
  return hits;
}

async function openSearch(app, ...files) {
  await app.choose(...files);
  await app.shows("#title", /games$/);
  await app.goTo("search");
}

const CORNER = { row: 0, col: 10 };
const frameOf = (app) => app.page.$eval("#search-board .region", (frame) => frame.getAttribute("d"));

for (const [how, viewport] of [
  ["a mouse", undefined],
  ["a finger", PHONE],
]) {
  appTest(
    `with ${how}: from a game's position to a region, deeper, back, and to a hit`,
    async (app) => {
      await app.choose(GAME);
      await app.shows("#caption", /^Move 296/);
      await app.goToMove(7);
      await app.click("#game-search");
      await app.settled("search");
      await app.drag("#search-board", "gg", "aa");
      await app.shows("#search-tool [aria-pressed=true]", "Play");
      await app.forget();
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

appTest("with a player chosen it counts their own moves, and says so", async (app) => {
  await openSearch(app, CLUB);
  await app.play("#search-board", "pd");
  await app.shows("#scope", /^Everybody's moves count/);
  await app.fill("#player", "Red Kite");
  await app.shows("#scope", /^Only the moves of Red Kite count.*choose \d+ of 12 games/);
  const player = ["--player", "Red Kite"];
  await expectSearch(app, CLUB, CORNER, ...player, "-w", "next_own = 1");
  await app.click("#whose-both");
  await app.shows("#scope", /^Both sides' moves in the games of Red Kite count/);
  await expectSearch(app, CLUB, CORNER, ...player);
});

appTest("after List only these, a new search is of all the games, and lists its own", async (app) => {
  saved("corners.sgf", "(;B[pd];W[qf])(;B[pd];W[qc])(;B[qd];W[oc])");
  await openSearch(app, "corners.sgf");
  await app.play("#search-board", "pd");
  await app.click("#choose-hits");
  await app.shows("#games td.number", ["1", "2"]);
  await app.goTo("search");
  await app.click("#search-clear");
  await app.play("#search-board", "qd");
  await app.shows("#search-count", "1 hit in 1 of 3 games");
  await app.click("#choose-hits");
  await app.shows("#games td.number", ["3"]);
});

appTest("turns alternate, an empty corner has one figure a point, and a size means that size", async (app) => {
  saved("turns.sgf", "(;RE[B+R];B[pd];W[jj];B[qf])(;RE[B+R];B[jj];W[pd])(;SZ[13];B[jd])");
  await openSearch(app, "turns.sgf");
  await app.shows("#continuations td", ["Q16", "2", "1", "50%"]);
  await app.shows("[data-next]", ["250%"]);
  await app.click("#any-size");
  await app.shows("[data-next]", ["350%"]);
  await app.play("#search-board", "pd");
  // Black has played that point twice running, and White never.
  await app.shows("[data-next]", []);
  await app.play("#search-board", "qf");
  assert.equal(await app.stones("#search-board"), "Bpd Wqf");
});

appTest(
  "Back from a hit, or from the next, leads to the search, and Forward to the hit in its frame",
  async (app, page) => {
    await openSearch(app, CLUB);
    await app.play("#search-board", "pd");
    const [frame, [count]] = [await frameOf(app), await app.texts("#search-count")];
    await app.click("#hits tr");
    await app.click("#next-game");
    await app.shows("#game-rank", /^2 of/);
    await page.evaluate(() => history.back());
    await app.shows("#search-count", count);
    assert.deepEqual([await frameOf(app), await app.stones("#search-board")], [frame, "Bpd"]);
    await page.evaluate(() => history.forward());
    await app.shows("#game-rank", /^2 of/);
    await app.has("#board .region", 1);
  },
);

appTest("a slip of the mouse is a click", async (app) => {
  await openSearch(app, CLUB);
  const frame = await frameOf(app);
  await app.drag("#search-board", "pd", "qd");
  await eventually(async () => assert.equal(await app.stones("#search-board"), "Bpd"));
  assert.equal(await frameOf(app), frame);
});

appTest("no disc covers a stone of a pasted pattern", async (app, page) => {
  await openSearch(app, GAME, CLUB);
  await app.paste(contentOf("samples/patterns/ko.txt"));
  await app.settled("search");
  for (let turn = 0; turn < 2; turn++) {
    const pointsOf = (selector) => page.$$eval(selector, (all) => all.map((one) => one.dataset.point));
    const [taken, discs] = [await pointsOf("#search-board :is(.stone, .any)"), await pointsOf("[data-next] circle")];
    assert.deepEqual(
      discs.filter((point) => taken.includes(point)),
      [],
    );
    assert.ok((await app.count("#continuations tbody tr")) > discs.length);
    await app.click("#search-pass");
    await app.settled("search");
  }
});

for (const width of [360, 768]) {
  appTest(
    `at ${width} px the hits have their names, and a tap says which point it hit`,
    async (app, page) => {
      await openSearch(app, CLUB);
      await app.play("#search-board", "pd");
      await app.shows(".point-name", "Q16");
      assert.ok(
        await page.$$eval(
          "#hits button",
          (all) => all.length > 0 && all.every((one) => one.scrollWidth <= one.clientWidth),
        ),
      );
    },
    { viewport: { ...PHONE, width }, only: "Chromium" },
  );
}
