// The files that a person has given the page, as a file system that the engine can read.

/** @import { GivenFile } from "./jobs.js" */

export class FileHost {
  /** @type {Map<string, GivenFile["bytes"]>} */
  #files = new Map();
  #bytesInAll = 0;
  #bytesRead = 0;
  /**
   * By its path, the names in each folder.
   * @type {Map<string, Set<string>>}
   */
  #folders = new Map();
  /** @type {Map<number, {bytes: Uint8Array, place: number}>} */
  #opened = new Map();
  #lastHandle = 2;

  /** How much of the files has been read, from 0 to about 1. */
  get partRead() {
    return this.#bytesRead / (this.#bytesInAll || 1);
  }

  /**
   * Takes these files in place of any others. Returns the paths at the top, of files and of folders.
   * @param {GivenFile[]} files
   */
  mount(files) {
    this.#files = new Map(files.map(({ path, bytes }) => [path, bytes]));
    this.#folders = new Map();
    this.#bytesInAll = files.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
    this.#bytesRead = 0;
    for (const { path } of files) {
      let folder = "";
      for (const name of path.split(/(?<=\/)/)) {
        this.#folders.set(folder, (this.#folders.get(folder) ?? new Set()).add(name));
        folder += name;
      }
    }
    return [...(this.#folders.get("") ?? [])].map((name) => `${name === "-" ? "./" : ""}${name.replace(/\/$/, "")}`);
  }

  /** @param {string | number} path */
  status(path) {
    const bytes = this.#fileAt(`${path}`);
    const isFile = bytes !== undefined;
    if (!isFile && typeof this.list(`${path}`) === "string") return "ENOENT";
    return { kind: isFile ? "file" : "folder", device: 0n, number: 0n, size: BigInt(bytes?.length ?? 0) };
  }

  /** @param {string} folder */
  list(folder) {
    const names = this.#folders.get(folder.replace(/\/?$/, "/"));
    return names ? [...names] : "ENOENT";
  }

  /** @param {string} path */
  open(path) {
    const bytes = this.#fileAt(path);
    if (!bytes) return bytes === null ? "EIO" : "ENOENT";
    this.#opened.set(++this.#lastHandle, { bytes, place: 0 });
    return this.#lastHandle;
  }

  /**
   * @param {number} handle
   * @param {Uint8Array} into
   */
  read(handle, into) {
    const one = this.#opened.get(handle);
    if (!one) return "EBADF";
    const bytes = one.bytes.subarray(one.place, one.place + into.length);
    into.set(bytes);
    one.place += bytes.length;
    this.#bytesRead += bytes.length;
    return bytes.length;
  }

  /**
   * @param {number} handle
   * @param {number} offset
   * @param {number} from
   */
  seek(handle, offset, from) {
    const one = this.#opened.get(handle);
    const place = one ? offset + [0, one.place, one.bytes.length][from] : -1;
    return one && place >= 0 ? (one.place = place) : "EINVAL";
  }

  /** @param {number} handle */
  close(handle) {
    this.#opened.delete(handle);
  }

  /** @param {string} label */
  decoder(label) {
    return new TextDecoder(label);
  }

  /** @param {string} path */
  #fileAt(path) {
    return this.#files.get(path.replace(/^\.\//, ""));
  }
}
