// Three games of Ann's on 9x9, and one between others, as `pupil.sgf` in the scratch folder.
import { contentOf, saved } from "./program.js";

const moves = contentOf("samples/small.sgf").match(/;\s*[BW]\[\w*\]/g);
const game = (black, white, result, length) =>
  `(;SZ[9]KM[6.5]PB[${black}]PW[${white}]RE[${result}]DT[2026-01-${length}]${moves.slice(0, length).join("")})`;

export const PUPIL = "pupil.sgf";
saved(
  PUPIL,
  game("Ann", "Bo", "W+R", 30) +
    game("Cy", "Ann", "W+R", 24) +
    game("Ann", "Cy", "W+R", 18) +
    game("Bo", "Cy", "B+R", 12),
);
