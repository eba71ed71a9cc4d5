// The groups of a counted game.
import { pointsIn } from "./game.js";

/** @import { Score } from "./game.js" */

/**
 * @param {Score} score
 * @returns {{color: string, stones: string[], isDead: boolean}[]}
 */
export function groupsOf({ groups, dead }) {
  const deadStones = pointsIn(dead);
  return groups.map((group) => {
    const stones = pointsIn(group.slice(1));
    return { color: group[0], stones, isDead: deadStones.includes(stones[0]) };
  });
}
