// The files and streams of Node.js, as a host for the engine.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import tty from "node:tty";

/**
 * The place in each regular file that is being read, since Node.js cannot seek.
 * @type {Map<number, number>}
 */
const places = new Map();

/** @type {Map<number, { temporary: string, target: string }>} */
const replacements = new Map();

/**
 * Gives the result of `action`, or the name of its failure. It waits for a pipe that another program has made
 * non-blocking.
 * @template T
 * @param {() => T} action
 * @returns {T | string}
 */
function attempt(action) {
  for (;;) {
    try {
      return action();
    } catch (error) {
      const code = /** @type {NodeJS.ErrnoException} */ (error).code ?? "EIO";
      if (code !== "EAGAIN") return code;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/**
 * Opens a hidden file beside `name`, to take its place later. A device or a pipe is opened itself.
 * @param {string} name
 */
function create(name) {
  const old = fs.statSync(name, { throwIfNoEntry: false });
  if (old && !old.isFile()) return fs.openSync(name, "w");
  if (old) fs.accessSync(name, fs.constants.W_OK);
  let target = name;
  while (fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    target = path.resolve(fs.realpathSync(path.dirname(target)), fs.readlinkSync(target));
  }
  const temporary = `${path.dirname(target)}/.sgftally-${crypto.randomUUID()}.tmp`;
  const file = fs.openSync(temporary, "wx");
  replacements.set(file, { temporary, target });
  if (old) {
    attempt(() => fs.fchownSync(file, old.uid, old.gid)); // only root may give a file away
    attempt(() => fs.fchmodSync(file, old.mode & 0o777));
  }
  return file;
}

/** @type {import("./host.d.ts").Host} */
export const host = {
  status: (file) =>
    attempt(() => {
      const about =
        typeof file === "number" ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
      const kind = about.isFile() ? "file" : about.isDirectory() ? "folder" : "other";
      return { kind, device: about.dev, number: about.ino, size: about.size };
    }),

  list: (folder) =>
    attempt(() =>
      fs.readdirSync(folder, { withFileTypes: true }).map((one) => one.name + (one.isDirectory() ? "/" : "")),
    ),

  makeFolders: (folder) => attempt(() => void fs.mkdirSync(folder, { recursive: true })),

  open: (name) =>
    attempt(() => {
      const file = fs.openSync(name, "r");
      if (fs.fstatSync(file).isFile()) places.set(file, 0);
      return file;
    }),

  read: (file, into) =>
    attempt(() => {
      const place = places.get(file);
      const size = fs.readSync(file, into, 0, into.length, place ?? null);
      if (place !== undefined) places.set(file, place + size);
      return size;
    }),

  seek: (file, offset, from) =>
    attempt(() => {
      const here = places.get(file);
      if (here === undefined) return "ESPIPE";
      const place = offset + [0, here, fs.fstatSync(file).size][from];
      if (place < 0) return "EINVAL";
      places.set(file, place);
      return place;
    }),

  create: (name) => attempt(() => create(name)),

  write(file, bytes) {
    let done = 0;
    return attempt(() => {
      while (done < bytes.length) done += fs.writeSync(file, bytes, done);
      return undefined;
    });
  },

  commit: (file) =>
    attempt(() => {
      const names = replacements.get(file);
      if (names) fs.renameSync(names.temporary, names.target);
      return void replacements.delete(file);
    }),

  close: (file) =>
    attempt(() => {
      const names = replacements.get(file);
      places.delete(file);
      replacements.delete(file);
      fs.closeSync(file);
      return names && void fs.unlinkSync(names.temporary);
    }),

  // Unlike a browser's, Node's own decoder lacks most of CP949's syllables, and Hong Kong's characters. This one is
  // slow to load, so it is a file of its own.
  decoder: (label) => new (createRequire(import.meta.url)("./decoder.cjs").TextDecoder)(label),

  isTerminal: tty.isatty,
  terminalWidth: () => (tty.isatty(1) ? process.stdout.columns : 0),
  environment: (name) => process.env[name] ?? "",
};
