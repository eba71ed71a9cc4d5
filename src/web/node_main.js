// The command line under Node.js: `node sgftally.mjs game.sgf`.
import fs from "node:fs";

import { host } from "./node_host.js";

const networkFile = new URL("network.bin.gz", import.meta.url);
const { default: createEngine } = await import(new URL("engine.mjs", import.meta.url).href);
await createEngine({
  host,
  arguments: process.argv.slice(2),
  wasmBinary: fs.readFileSync(new URL("engine.wasm", import.meta.url)).buffer, // a view would be copied
  network: fs.existsSync(networkFile) ? () => fs.readFileSync(networkFile) : undefined,
  onExit: process.exit,
});
