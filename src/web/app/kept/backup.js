// All that the app keeps, as one zip file: the games' files as they came, and an index with the notes.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { VERSION } from "./store.js";

/** @import { Addition, Note } from "./store.js" */

/** @typedef {{version: number, additions: Addition[], notes: Note[]}} Backup */

export const BACKUP_NAME = "sgftally-backup.zip";
const INDEX = "sgftally-backup.json";
/** The page waits while it is packed, and the games are often compressed already. */
const FASTEST = 1;

/** @type {(addition: number, path: string) => string} */
const memberName = (addition, path) => `games/${addition + 1}/${path}`;

/**
 * @param {Addition[]} additions
 * @param {Note[]} notes
 */
export function packBackup(additions, notes) {
  /** @type {Record<string, Uint8Array>} */
  const members = {};
  const listed = additions.map(({ id, at, mostGames, files }, number) => {
    for (const { path, bytes } of files) if (bytes?.length) members[memberName(number, path)] = bytes;
    return { id, at, mostGames, paths: files.filter(({ bytes }) => bytes?.length).map(({ path }) => path) };
  });
  members[INDEX] = strToU8(JSON.stringify({ version: VERSION, additions: listed, notes }));
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zipSync(members, { level: FASTEST }))]);
}

/**
 * Nothing for any other file. A zip that is damaged is left to the engine, which says how, and reads what it can.
 * @param {Uint8Array} bytes
 * @returns {Backup | undefined}
 */
export function unpackBackup(bytes) {
  try {
    const index = unzipSync(bytes, { filter: ({ name }) => name === INDEX })[INDEX];
    if (!index) return undefined;
    /** @type {{version: number, additions: (Addition & {paths: string[]})[], notes: Note[]}} */
    const { version, additions, notes } = JSON.parse(strFromU8(index));
    if (version > VERSION) return { version, additions: [], notes: [] };
    const members = /** @type {Record<string, Uint8Array<ArrayBuffer>>} */ (unzipSync(bytes));
    const withFiles = additions.map(({ paths, ...addition }, number) => {
      return { ...addition, files: paths.map((path) => ({ path, bytes: members[memberName(number, path)] ?? null })) };
    });
    return { version, additions: withFiles, notes: [...notes] };
  } catch {
    return undefined;
  }
}
