// Puts a teacher's folder, `class`, and a large file, `many.sgf`, into the scratch folder.
import { contentOf, saved } from "./program.js";

saved("class/b/late.sgf", "(;PB[Di]PW[Ed];B[aa];W[aa])");
saved("class/bad.sgf", "(;SZ[99];B[aa])");
saved("class/notes.txt", "no record");
saved("class/a.gib", contentOf("samples/servers/opening.gib"));
saved("class/gbk.sgf", Buffer.from("(;CA[GBK]PB[\xb9\xc5\xc1\xa6]PW[\xbf\xc2\xbd\xe0];B[pd])", "latin1"));
saved("many.sgf", contentOf("samples/game.sgf").repeat(4000));
