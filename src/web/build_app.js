// Makes the app's one file: node build_app.js WASM_BUILD_FOLDER NOTICES_FOLDER OUTPUT
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MOST_BYTES = 18_000_000;
const [engineFolder, noticesFolder, output] = process.argv.slice(2).map((path) => resolve(path));
const here = fileURLToPath(new URL("app", import.meta.url));

/** @param {string} path */
const textOf = (path) => readFileSync(resolve(here, path), "utf8");

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(here, entry)],
    alias: { "app-engine": join(engineFolder, "app_engine.js") },
    define: {
      PACKED_ENGINE: JSON.stringify(gzipSync(readFileSync(join(engineFolder, "app_engine.wasm"))).toString("base64")),
    },
    loader: { ".sgf": "text", ".sgfs": "text", ".txt": "text" },
    jsx: "automatic",
    jsxImportSource: "preact",
    banner: { js: '"use strict";' },
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text;
}

/** The network's file as base64, in pieces, so that the browser can draw and take clicks between two of them. */
function networkElements() {
  const base64 = readFileSync(join(engineFolder, "network.bin.gz")).toString("base64");
  return base64.replace(/.{1,100000}/g, '<script type="text/plain" class="network">$&</script>\n');
}

/** @type {Record<string, string>} */
const parts = {
  style: await bundle("styles/app.css"),
  worker: await bundle("engine/worker.js"),
  script: await bundle("main.jsx"),
  network: networkElements(),
  // The page is distributed by itself, so it carries its libraries' notices, in a comment.
  // Boost's licence asks for none in compiled code, and its list of authors is larger than the engine.
  notices: readdirSync(noticesFolder)
    .filter((name) => !name.startsWith("boost"))
    .map((name) => `== ${name}\n${textOf(join(noticesFolder, name))}`)
    .join("\n")
    .replace(/--!?>|<!--/g, "=="),
};
const page = Buffer.from(textOf("app.html").replace(/\{(\w+)\}/g, (_, name) => parts[name]));
if (page.length > MOST_BYTES) throw new Error(`The app has ${page.length} bytes, and may have ${MOST_BYTES}`);
writeFileSync(output, page);
