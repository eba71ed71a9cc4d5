// The command line under Node.js: `node sgftally.mjs game.sgf`.
import fs from "node:fs";

import { TextDecoder } from "@exodus/bytes/encoding.js";

import { host } from "./node_host.js";

// Unlike a browser's, Node's own decoder lacks most of CP949's syllables, and Hong Kong's characters.
Object.assign(globalThis, { TextDecoder });

const { default: createEngine } = await import(new URL("engine.mjs", import.meta.url).href);
await createEngine({
  host,
  arguments: process.argv.slice(2),
  wasmBinary: fs.readFileSync(new URL("engine.wasm", import.meta.url)),
  onExit: process.exit,
});
