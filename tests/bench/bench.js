// The benchmark that scripts/bench runs. It prints Markdown tables, and fails if the peer disagrees.
//   node bench.js PROGRAM SCRATCH [FOLDER]
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { generateGames } from "./generate.js";

const ROUNDS = 7;
const MOST_FILES = 20_000;
const PEER_FILES = 300;
const PATTERNS = {
  corner: [
    "+----------------",
    ...["", "", ". . O", ". . . X", "", "", "", ""].map((row) => `| ${row}${". . . . . . . .".slice(row.length)}`),
  ],
  anywhere: [". . . .", ". X O .", ". O X .", ". . . ."],
};
/** Each is measured on one thread, against the first. */
const QUESTIONS = [
  "moves",
  "-c +captured",
  "-c +black_player",
  "-f tsv",
  "-f jsonl",
  "-c +black_chains,white_chains_in_atari",
  "-c all",
  "chains -m all --max-liberties 1 --min-stones 10",
  "--where 'year > 2100'",
  "--where 'captured >= 5'",
  "summary --unique-by signature",
  "find --pattern corner",
  "find --pattern anywhere",
  "ataris",
];
const [program, scratch, folder] = process.argv.slice(2).map((path) => resolve(path));
const wasm = fileURLToPath(new URL("../../build/wasm/sgftally.mjs", import.meta.url));
const peer = fileURLToPath(new URL("peer.js", import.meta.url));

function ownGames() {
  const paths = readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => join(folder, name));
  const files = paths.filter((path) => /\.sgf$/i.test(path) && statSync(path).isFile()).slice(0, MOST_FILES);
  if (files.length === 0) throw new Error(`There is no .sgf file below ${folder}`);
  return files.map((file) => `${readFileSync(file, "latin1")}\n`);
}

const output = (...command) => spawnSync(command[0], command.slice(1), { encoding: "utf8", maxBuffer: 1 << 30 }).stdout;

function movesIn(file) {
  const lengths = output(program, "summary", "-c", "moves", file).split("\n").slice(1);
  return lengths.reduce((sum, moves) => sum + Number(moves), 0);
}

const runs = [];

function plan(title, command, moves, { kernel = "", rounds = ROUNDS, isQuestion = false } = {}) {
  const env = { ...process.env, SGFTALLY_KERNEL: kernel, TIMEFORMAT: "%R", LC_ALL: "C" };
  runs.push({ title, command, moves, rounds, isQuestion, env, seconds: Infinity });
}

/** The runs take turns, and each keeps its best time: whatever else the machine does can only add to it. */
function measure() {
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs.filter(({ rounds }) => round < rounds)) {
      // The shell holds the clock, because Node takes milliseconds to start a process.
      const { stderr } = spawnSync("bash", ["-c", 'time "$@" >/dev/null 2>&1', "-", ...run.command], { env: run.env });
      run.seconds = Math.min(run.seconds, Number(stderr));
    }
  }
}

function tableRow({ title, command, env, seconds }, figure) {
  spawnSync("time", ["-qf", "%M", "-o", "memory", ...command], { stdio: "ignore", env });
  const mebibytes = Number(readFileSync("memory", "utf8")) / 1024;
  return `| ${title} | ${seconds.toFixed(3)} | ${figure.toPrecision(3)} | ${mebibytes.toFixed(0)} |`;
}

const games = folder ? ownGames() : Array(40).fill(generateGames(PEER_FILES)).flat();
process.chdir(scratch);
mkdirSync("games");
games.forEach((game, index) => writeFileSync(`games/${index}.sgf`, game, "latin1"));
const collection = Buffer.from(games.join(""), "latin1");
writeFileSync("all.sgf", collection);
writeFileSync("ten.sgf", Buffer.concat(Array(10).fill(collection)));
writeFileSync("some.sgf", games.slice(0, PEER_FILES).join(""), "latin1");
execFileSync("tar", ["-czf", "games.tgz", "games"]);
execFileSync("python3", ["-m", "zipfile", "-c", "games.zip", "games"]);

const moves = movesIn("all.sgf");
const threads = [...new Set([1, availableParallelism()])];
const kernels = ["avx512", "avx2", "portable"].filter((kernel) => {
  return spawnSync(program, [], { input: "\n\n", env: { SGFTALLY_KERNEL: kernel } }).status === 0;
});
const tally = (jobs, ...words) => [program, "-q", "-j", `${jobs}`, ...words];

console.log(`${games.length} files, ${moves} moves, ${(collection.length / 1e6).toFixed(1)} MB; ${cpus()[0].model}\n`);
for (const kernel of kernels) {
  for (const jobs of threads) plan(`one file, ${kernel}, \`-j ${jobs}\``, tally(jobs, "all.sgf"), moves, { kernel });
}
for (const [kind, input] of Object.entries({ folder: "games", zip: "games.zip", "tar.gz": "games.tgz" })) {
  for (const jobs of threads) plan(`${kind}, \`-j ${jobs}\``, tally(jobs, input), moves);
}
const most = threads.at(-1);
plan(`pipe, \`-j ${most}\``, ["sh", "-c", 'cat all.sgf | "$@"', "sh", ...tally(most)], moves);
for (const jobs of threads) plan(`one file ten times as long, \`-j ${jobs}\``, tally(jobs, "ten.sgf"), 10 * moves);
if (existsSync(wasm)) {
  plan("one file, WebAssembly", [process.execPath, wasm, "-q", "all.sgf"], moves);
  plan("one file ten times as long, WebAssembly", [process.execPath, wasm, "-q", "ten.sgf"], 10 * moves);
} else {
  console.log("WebAssembly is left out, until `scripts/dist wasm` has built it.\n");
}
for (const [name, diagram] of Object.entries(PATTERNS))
  writeFileSync(name, diagram.map((row) => `$$ ${row}\n`).join(""));
for (const question of QUESTIONS) {
  plan(`\`${question}\``, ["sh", "-c", `exec "$0" ${question} -q -j 1 all.sgf`, program], moves, { isQuestion: true });
}
plan(`the peer, on the first ${PEER_FILES} files`, [process.execPath, peer, "some.sgf"], movesIn("some.sgf"), {
  rounds: 3,
});
plan("start-up", ["bash", "-c", 'for i in {1..100}; do "$0" games/0.sgf; done', program], 0);

measure();
const startUp = runs.pop().seconds / 100;
console.log("| The default CSV from | Seconds | Million moves a second | Peak MiB |\n|---|--:|--:|--:|");
for (const run of runs.filter(({ isQuestion }) => !isQuestion))
  console.log(tableRow(run, run.moves / run.seconds / 1e6));
const questions = runs.filter(({ isQuestion }) => isQuestion);
console.log("\n| One file, `-j 1` | Seconds | Against `moves` | Peak MiB |\n|---|--:|--:|--:|");
for (const run of questions) console.log(tableRow(run, run.seconds / questions[0].seconds));
console.log(`\nOne game from start to exit: ${(1000 * startUp).toFixed(1)} ms`);

const [ours, theirs] = [output(...tally(1, "-f", "judge", "some.sgf")), output(process.execPath, peer, "some.sgf")];
const rows = ours.split("\n");
const peerRows = theirs.split("\n");
if (ours === theirs) {
  console.log(`The peer agrees on all ${rows.length - 1} rows.`);
} else {
  const first = rows.findIndex((row, index) => row !== peerRows[index]);
  console.log(`The peer differs at row ${first + 1}. It repairs no record: see what \`sgftally check\` says of yours.`);
  process.exitCode = 1;
}
