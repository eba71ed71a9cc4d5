// Seeded random games. Most moves answer the last one nearby, as in real games, so that chains form and fall.
import Board from "@sabaki/go-board";
import sgf from "@sabaki/sgf";

export function generateGames(count) {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  return Array.from({ length: count }, (_, game) => {
    let board = Board.fromDimensions(19);
    let last = [9, 9];
    const moves = [];
    for (const length = 150 + below(120); moves.length < length;) {
      const sign = moves.length % 2 === 0 ? 1 : -1;
      const vertex = below(6) === 0 ? [below(19), below(19)] : last.map((line) => line + below(5) - 2);
      const { pass, overwrite, suicide, ko } = board.analyzeMove(sign, vertex);
      if (pass || overwrite || suicide || ko) continue;
      board = board.makeMove(sign, (last = vertex));
      moves.push(`;${sign > 0 ? "B" : "W"}[${sgf.stringifyVertex(vertex)}]`);
    }
    return `(;GM[1]FF[4]SZ[19]KM[6.5]PB[Random ${game}]PW[Random]DT[2026-01-01]RE[B+R]\n${moves.join("")})\n`;
  });
}
