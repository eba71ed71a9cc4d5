// The chains on the board, rebuilt from each frame's changes. A change is one word. A chain's key is its first stone:
//
//   BSTONES:LIBERTIES      a new black chain, or with W a white one
//   =KEYSTONES:LIBERTIES   the chain gains each of these stones and liberties, or loses it if it had it
//   -KEYS                  these chains are removed
//   xPOINTS                these stones leave the board
//   !KEYS  ^KEYS           these chains become, or stop being, caught in a ladder (!) or able to escape one (^)
import { pointsIn } from "./game.js";

/** @import { Frame } from "./game.js" */

/** @typedef {{key: string, color: string, stones: Set<string>, liberties: Set<string>, ladder?: string}} Chain */

/**
 * @param {Set<string>} points
 * @param {string} letters
 */
function toggle(points, letters) {
  for (const point of pointsIn(letters)) {
    if (!points.delete(point)) points.add(point);
  }
}

/**
 * @param {Frame[]} path
 * @param {number} depth
 * @returns {Chain[]}
 */
export function chainsAt(path, depth) {
  /** @type {Map<string, Chain>} */
  const chains = new Map();
  const caught = new Set();
  const escaping = new Set();
  for (const word of path.slice(0, depth + 1).flatMap((frame) => frame.changes.split(" "))) {
    const sign = word[0];
    const [points, liberties] = word.slice(1).split(":");
    const key = points.slice(0, 2);
    if (sign === "-") pointsIn(points).forEach((gone) => chains.delete(gone));
    if (sign === "!" || sign === "^") toggle(sign === "!" ? caught : escaping, points);
    if (sign === "B" || sign === "W") chains.set(key, { key, color: sign, stones: new Set(), liberties: new Set() });
    const chain = chains.get(key);
    if (!chain || liberties === undefined) continue;
    toggle(chain.stones, sign === "=" ? points.slice(2) : points);
    toggle(chain.liberties, liberties);
  }
  return [...chains.values()].map((chain) => {
    return { ...chain, ladder: caught.has(chain.key) ? "caught" : escaping.has(chain.key) ? "escapes" : "" };
  });
}

/**
 * The stones that leave the board in a frame.
 * @param {Frame} frame
 */
export function removedIn({ changes }) {
  return pointsIn(/^x(\w+)/.exec(changes)?.[1] ?? "");
}

/**
 * The first frame after `depth` in which the stone on `point` leaves the board.
 * @param {Frame[]} path
 * @param {number} depth
 * @param {string} point
 */
export function departureOf(path, depth, point) {
  return path.slice(depth + 1).find((frame) => removedIn(frame).includes(point));
}
