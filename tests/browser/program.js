// The program under test, which SGFTALLY names, and a folder for its inputs and reports.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.SGFTALLY ?? join(root, "build/release/sgftally");
export const scratch = mkdtempSync(join(tmpdir(), "sgftally-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const GAME = "samples/game.sgf";
export const PROBLEM = "samples/problem.sgf";
export const LESSON = "tests/browser/lesson.sgf";

export const tally = (...words) => execFileSync(program, [...words, "-q"], { cwd: root, encoding: "utf8" });
/** The bytes of a run in the scratch folder, where files have the names that the app gives them. */
export const bytesOf = (...words) =>
  execFileSync(program, [...words, "-q"], { cwd: scratch, encoding: "utf8", maxBuffer: Infinity });
export const table = (...words) =>
  tally(...words, "-f", "jsonl")
    .split("\n")
    .filter(Boolean)
    .map(JSON.parse);
export const contentOf = (input) => readFileSync(join(root, input), "utf8");

export function saved(name, content) {
  const file = join(scratch, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

let reports = 0;

/** The address of a new report. */
export function reportOf(inputs, command = "report") {
  const file = join(scratch, `report-${reports++}.html`);
  tally(command, ...inputs, "-o", file);
  return pathToFileURL(file).href;
}
