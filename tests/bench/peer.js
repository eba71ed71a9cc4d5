// The peer: `BLACK WHITE` for each row of each main line, by Sabaki's libraries.
//   node peer.js FILE
import Board from "@sabaki/go-board";
import sgf from "@sabaki/sgf";
import { readFileSync } from "node:fs";

function totals(board) {
  const counts = [0, 0];
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      if (board.get([x, y]) !== 0) continue;
      const signs = board.getNeighbors([x, y]).map((vertex) => board.get(vertex));
      if (signs.includes(1)) counts[0]++;
      if (signs.includes(-1)) counts[1]++;
    }
  }
  return counts.join(" ");
}

function rowsOf(root) {
  let board = Board.fromDimensions(...(root.data.SZ?.[0] ?? "19").split(":").map(Number));
  const rows = [];
  for (let node = root; node; node = node.children[0]) {
    for (const [name, sign] of Object.entries({ AB: 1, AW: -1, AE: 0 })) {
      for (const vertex of (node.data[name] ?? []).flatMap(sgf.parseCompressedVertices)) board.set(vertex, sign);
    }
    for (const [name, sign] of Object.entries({ B: 1, W: -1 })) {
      if (!node.data[name]) continue;
      if (rows.length === 0) rows.push(totals(board));
      board = board.makeMove(sign, sgf.parseVertex(node.data[name][0]));
      rows.push(totals(board));
    }
  }
  return rows.length > 0 ? rows : [totals(board)];
}

for (const root of sgf.parse(readFileSync(process.argv[2], "latin1"))) console.log(rowsOf(root).join("\n"));
