// The app's Game: the review that begins by itself, the user's own moves, and links.
import assert from "node:assert/strict";
import { CLUB, GAME, PHONE, PROBLEM, SMALL, appTest, eventually, rowsOf } from "./app.js";
import { bytesOf, contentOf, saved, scratch } from "./program.js";

const MISTAKES = rowsOf("mistakes", "--order-by", "points_lost desc", SMALL);
const [WORST] = MISTAKES;
const lettersOf = (name) => "abcdefghi"["ABCDEFGHJ".indexOf(name[0])] + "abcdefghi"[9 - name[1]];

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
  await app.forget();
  await page.goto("about:blank");
  await page.goto(link);
  await app.shows("#caption", "Move 171: Black G8");
  await page.reload();
  await app.shows("#caption", "Move 171: Black G8");
  assert.equal(await app.stones("#board"), stones);
  await app.goTo("collection");
  await app.shows("#title", "1 game");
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

appTest("a review begins by itself, and gives the command line's mistakes", async (app) => {
  await app.choose(SMALL);
  await app.shows(
    "#decision",
    /^White won, and no single mistake decided it. Black's worst was move 17. Black H4 lost 10.5 points \(let the other side's stones live\); D3 was better.$/,
  );
  await eventually(async () => {
    const shown = (await app.texts("#moments li.mistake")).map((text) =>
      /^Move (\d+): \w+ (\w+) lost ([\d.]+) points \(.+\); (\w+) was better/.exec(text)?.slice(1).join(),
    );
    assert.deepEqual(
      shown,
      MISTAKES.map((row) => [row.move, row.point, row.points_lost.toFixed(1), row.best_point].join()),
    );
  });
  await app.click("#decision");
  await app.shows("#caption", "Move 17: Black H4");
  const [{ black_lead: lead }] = rowsOf("moves", "--evaluate", "-m", "17", "-c", "black_lead", SMALL);
  await app.shows("#evaluation", new RegExp(`^White leads by ${(-lead).toFixed(1)};`));
});

appTest(
  "the chart fills in while the board answers, and a resigned game says where it was decided",
  async (app, page) => {
    await app.choose(GAME);
    await page.waitForFunction(() => document.querySelector("#review-chart polyline")?.points.length > 0);
    await app.click("#previous");
    await app.shows("#caption", /^Move 295/);
    assert.deepEqual([await app.count("#review-progress"), await app.count("#moments li.mistake")], [1, 0]);

    // Black is ahead, and passes.
    const moves = ";B[ee];W[aa];B[cc];W[ia];B[];W[gc];B[];W[gg];B[];W[cg];B[];W[ec];B[];W[ce];B[ai];W[dd]";
    const input = saved("resigned.sgf", `(;SZ[9]KM[7]RE[W+R]${moves})`);
    const [{ deciding_move: move }] = rowsOf("review", input);
    assert.ok(move > 0);
    await app.choose(input);
    await app.shows("#decision", new RegExp(`^Decided at move ${move}. Black .* Black was behind from then on`));
    await app.has("#review-chart .turning-point", 1);
  },
);

appTest("the green tick plays the better move in place of the mistake, and any move gets a verdict", async (app) => {
  await app.choose(SMALL);
  await app.click("#decision");
  await app.play("#board", lettersOf(WORST.best_point));
  await app.shows("#caption", `Move ${WORST.move}: Black ${WORST.best_point}`);
  assert.doesNotMatch(await app.stones("#board"), new RegExp(lettersOf(WORST.point)));
  await app.shows(
    "#verdict",
    /^(That is the engine's own choice|A good move.*)\. White would answer \w+, and \w+ leads by/,
  );
  await app.play("#board", "aa");
  await app.shows("#caption", `Move ${WORST.move + 1}: White A9`);
  await app.shows("#verdict", /^That loses about \d+\.\d points; \w+ is better/);
  await app.has("#board .rescue", 1);
  assert.match(
    (await app.downloaded("#save-line")).content,
    new RegExp(`KM\\[6.5\\][^]*;B\\[${lettersOf(WORST.best_point)}\\]\\s*;W\\[aa\\]\\)`),
  );
  await app.click("#delete-move");
  await app.shows(
    "#caption",
    `Move ${WORST.move - 1}: White ${rowsOf("moves", "-m", `${WORST.move - 1}`, SMALL)[0].point}`,
  );
  await app.has("#variation option", 2);
});

appTest("who owns what is shown at any move", async (app) => {
  const walls = [..."abcdefg"].map((row) => `;B[c${row}];W[d${row}]`).join("");
  await app.choose(saved("walls.sgf", `(;SZ[7]KM[0.5]RE[W+R]${walls};B[bb];W[ad];B[bd];W[ff])`));
  await app.click("#show-owners");
  const ownerOf = (point) => app.page.$eval(`.owner[data-point="${point}"]`, (mark) => mark.classList[1]);
  await eventually(async () => assert.deepEqual(await Promise.all(["aa", "ad", "gg"].map(ownerOf)), ["B", "B", "W"]));
  await app.goToMove(0);
  await app.has('.owner.W[data-point="gg"]', 0);
  await app.has('.owner.B[data-point="dd"]', 1);
});

appTest("a move that a problem does not have gets a verdict and a reply", async (app) => {
  await app.choose(PROBLEM);
  await app.shows("#caption", "Black to play");
  await app.play("#board", "ee");
  await app.shows("#verdict", /^The engine finds no way to make E5 work\. White answers \w+\.$/);
  await app.shows("#caption", /^Move 2: White/);
  await app.click("#try-again");
  await app.play("#board", "ba");
  await app.shows("#verdict", /^B9 is right/);
});

appTest("the next game has its own key moments", async (app, page) => {
  await app.choose(GAME, saved("atari.sgf", "(;SZ[9];B[aa];W[ba])"));
  await app.click("#games tbody tr");
  await app.click("#moment-color-W");
  await page.select("#moment-kind", "escaped");
  await app.click("#next-game");
  await app.shows("#moments li", ["Move 2: 1 black stone at A9 in atari; still in atari at the end"]);
});

appTest("a CSV with Chinese in it has a byte-order mark", async (app) => {
  await app.choose(saved("古力.sgf", contentOf("samples/small.sgf")));
  assert.equal((await app.downloaded("#download")).content, `\uFEFF${bytesOf("moves", "古力.sgf")}`);
});

appTest(
  "on a phone the count and the key moments are near the board, also after a tap on the tick",
  async (app, page) => {
    const belowBoard = (selector) =>
      page.$eval(
        selector,
        (card) =>
          card.getBoundingClientRect().top -
          document.querySelector("#position").getBoundingClientRect().bottom +
          scrollY,
      );
    await app.choose(SMALL);
    await app.shows("#counted", /^Counted: White wins/);
    assert.ok(await app.isInSight("#counted"));
    await app.click("#decision");
    await app.play("#board", lettersOf(WORST.best_point));
    await app.shows(".point-name", WORST.best_point);
    await app.shows("#verdict", /would answer/);
    assert.ok(
      (await belowBoard("#verdict")) - (await page.evaluate(() => scrollY)) >= 0,
      "the verdict is behind the board",
    );
    await app.has("#moments li.mistake", MISTAKES.length);
    assert.ok((await belowBoard("#moments-card")) < 600);
    await app.click("#moments li:nth-child(2) button");
    await app.shows("#caption", new RegExp(`^Move ${MISTAKES[1].move}:`));
    assert.ok(await app.isInSight("#board"));
  },
  { viewport: PHONE, only: "Chromium" },
);
