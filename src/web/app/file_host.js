// The files that a person has given the page, as a file system that the engine can read.

/** A read from the browser costs much the same for any size up to this. */
const BLOCK_BYTES = 4 << 20;

export class FileHost {
  /** How much of the files has been fetched. */
  bytesRead = 0;

  /** @type {Map<string, Blob>} */
  #files = new Map();
  /**
   * By its path, the names in each folder.
   * @type {Map<string, Set<string>>}
   */
  #folders = new Map();
  /** @type {Map<number, {file: Blob, place: number, block: Uint8Array, blockStart: number}>} */
  #opened = new Map();
  #lastHandle = 2;

  /**
   * Takes these files in place of any others. Returns the paths at the top, of files and of folders.
   * @param {[path: string, file: Blob][]} files
   */
  mount(files) {
    [this.#files, this.#folders, this.bytesRead] = [new Map(files), new Map(), 0];
    for (const [path] of files) {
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
    const file = this.#fileAt(`${path}`);
    if (!file && typeof this.list(`${path}`) === "string") return "ENOENT";
    return { kind: file ? "file" : "folder", device: 0n, number: 0n, size: BigInt(file?.size ?? 0) };
  }

  /** @param {string} folder */
  list(folder) {
    const names = this.#folders.get(folder.replace(/\/?$/, "/"));
    return names ? [...names] : "ENOENT";
  }

  /** @param {string} path */
  open(path) {
    const file = this.#fileAt(path);
    if (!file) return "ENOENT";
    this.#opened.set(++this.#lastHandle, { file, place: 0, block: new Uint8Array(), blockStart: 0 });
    return this.#lastHandle;
  }

  /**
   * @param {number} handle
   * @param {Uint8Array} into
   */
  read(handle, into) {
    const one = this.#opened.get(handle);
    if (!one) return "EBADF";
    if (one.place >= one.file.size) return 0;
    if (one.place < one.blockStart || one.place >= one.blockStart + one.block.length) {
      try {
        one.block = new Uint8Array(
          new FileReaderSync().readAsArrayBuffer(one.file.slice(one.place, one.place + BLOCK_BYTES)),
        );
      } catch (error) {
        return error instanceof DOMException && error.name === "NotFoundError" ? "ENOENT" : "EIO";
      }
      one.blockStart = one.place;
    }
    const bytes = one.block.subarray(one.place - one.blockStart, one.place - one.blockStart + into.length);
    into.set(bytes);
    one.place += bytes.length;
    this.bytesRead += bytes.length;
    return bytes.length;
  }

  /**
   * @param {number} handle
   * @param {number} offset
   * @param {number} from
   */
  seek(handle, offset, from) {
    const one = this.#opened.get(handle);
    const place = one ? offset + [0, one.place, one.file.size][from] : -1;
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
