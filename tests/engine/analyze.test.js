// `analyze` with the real KataGo, which `scripts/test --all` links into build/tools.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import sgf from "@sabaki/sgf";

const build = (path) => new URL(`../../build/${path}`, import.meta.url).pathname;
const [PROGRAM, KATAGO, MODEL] = ["release/sgftally", "tools/katago", "tools/net.bin.gz"].map(build);
const folder = mkdtempSync(join(tmpdir(), "sgftally-"));

/** With these settings KataGo gives the same figures in every run. */
function configFor(side) {
  const path = join(folder, `${side}.cfg`);
  const settings = {
    reportAnalysisWinratesAs: side,
    numAnalysisThreads: 1,
    numSearchThreadsPerAnalysisThread: 1,
    nnMaxBatchSize: 1,
    nnCacheSizePowerOfTwo: 16,
    nnMutexPoolSizePowerOfTwo: 8,
    nnRandomize: false,
    wideRootNoise: 0,
  };
  writeFileSync(
    path,
    Object.entries(settings)
      .map(([name, value]) => `${name} = ${value}\n`)
      .join(""),
  );
  return path;
}

function analyze(input, ...options) {
  return spawnSync(PROGRAM, ["analyze", "--katago", KATAGO, "--model", MODEL, "--visits", "6", ...options], {
    input,
    encoding: "utf8",
  });
}

function rowsOf(input, columns) {
  return execFileSync(PROGRAM, ["moves", "--format", "jsonl", "--columns", columns], { input, encoding: "utf8" })
    .trim()
    .split("\n")
    .map(JSON.parse);
}

test("the figures are KataGo's own for a handicap game, whichever side the configuration reports for", () => {
  const query = {
    id: "a",
    boardXSize: 9,
    boardYSize: 9,
    rules: "chinese",
    komi: 0.5,
    maxVisits: 6,
    initialPlayer: "W",
    analyzeTurns: [0, 1, 2, 3],
    initialStones: [
      ["B", "G7"],
      ["B", "C3"],
    ],
    moves: [
      ["W", "G3"],
      ["B", "A9"],
      ["W", "C7"],
    ],
  };
  const replies = execFileSync(KATAGO, ["analysis", "-model", MODEL, "-config", configFor("BLACK")], {
    input: `${JSON.stringify(query)}\n`,
    stdio: "pipe",
    encoding: "utf8",
  });
  const own = replies
    .trim()
    .split("\n")
    .map(JSON.parse)
    .sort((one, other) => one.turnNumber - other.turnNumber);
  for (const side of ["BLACK", "WHITE", "SIDETOMOVE"]) {
    const { stdout } = analyze(
      "(;SZ[9]HA[2]KM[0.5]RU[Chinese]AB[gc][cg];W[gg];B[aa];W[cc])",
      "--config",
      configFor(side),
    );
    const rows = rowsOf(stdout, "black_winrate,black_lead,best_point");
    assert.equal(rows.length, own.length);
    rows.forEach((row, turn) => {
      assert.ok(Math.abs(row.black_winrate - 100 * own[turn].rootInfo.winrate) < 0.006, `${side}, win rate at ${turn}`);
      assert.ok(Math.abs(row.black_lead - own[turn].rootInfo.scoreLead) < 0.006, `${side}, lead at ${turn}`);
      assert.equal(row.best_point, own[turn - 1]?.moveInfos.find(({ order }) => order === 0).move ?? null);
    });
  }
});

const GAME = "(;SZ[9]KM[7]PB[黑\\]]SBKV[1];B[ee]C[mine](;W[aa]OGSC[99];B[gg];W[ia])(;W[cc]C[my line]))";

test("Sabaki's library reads the game whole, with the engine's line where a move lost two points", () => {
  const { stdout } = analyze(GAME);
  const rows = rowsOf(stdout, "black_winrate,points_lost,best_point,point");
  let [node] = sgf.parse(stdout);
  assert.deepEqual(node.data.PB, ["黑]"]);
  assert.deepEqual(node.children[0].children[1].data, { W: ["cc"], C: ["my line"] });
  for (const [move, row] of rows.entries()) {
    assert.deepEqual(
      [Number(node.data.SBKV), node.data.SBKS.length, node.data.OGSC],
      [row.black_winrate, 1, node.data.SBKS],
    );
    const next = rows[move + 1];
    assert.equal(
      node.children.filter(({ data }) => data.TYLINE).length,
      next?.points_lost >= 2 && next.best_point !== next.point ? 1 : 0,
    );
    [node] = node.children;
  }
  assert.ok(rows.slice(1).every(({ best_point: best }) => best));
  assert.ok(rows[2].points_lost >= 2);
});

test("analysing again replaces the earlier analysis, and keeps a proposal that has been commented on", () => {
  const config = ["--config", configFor("BLACK")];
  const once = analyze(GAME, ...config).stdout;
  assert.equal(analyze(once, ...config).stdout, once);
  const noted = analyze(once.replace("TYLINE[]", "TYLINE[]C[I see]"), ...config).stdout;
  assert.equal(noted.replace("C[I see]", "").replaceAll("\n", ""), once.replaceAll("\n", ""));
});

test("a game that the engine refuses costs only itself, and a missing network gives its last words", () => {
  const { stdout, stderr, status } = analyze("(;SZ[25];B[aa])(;SZ[5]GN[small];B[cc])");
  assert.match(stderr, /game 1: KataGo cannot take this game: its board is too large/);
  assert.deepEqual([status, sgf.parse(stdout).map(({ data }) => data.GN)], [1, [["small"]]]);
  const failed = spawnSync(PROGRAM, ["analyze", "--katago", KATAGO, "--model", "nowhere.bin.gz"], {
    input: GAME,
    encoding: "utf8",
  });
  assert.equal(failed.status, 1);
  assert.match(failed.stderr, /last words[^]*nowhere\.bin\.gz/);
});
