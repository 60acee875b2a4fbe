// Bundles each test into the folder given, since Deno cannot import the page's CSS and SVG.
// Deno is slow to start each file, so index.js imports them all. Run it through make.py.

import { writeFile } from "node:fs/promises";
import { relative } from "node:path";
import * as esbuild from "esbuild";

const [folder] = Deno.args;

try {
  const { metafile } = await esbuild.build({
    entryPoints: ["tests/**/*.test.js"],
    outdir: folder,
    bundle: true,
    format: "esm",
    sourcemap: "inline",
    external: ["node:*"],
    inject: ["tests/globals.js"],
    tsconfig: "tsconfig.json",
    loader: { ".svg": "text", ".coast": "text", ".css": "empty" },
    metafile: true,
    logLevel: "warning",
  });
  const bundles = Object.keys(metafile.outputs).map((path) => `./${relative(folder, path)}`);
  const imports = bundles.map((path) => `import ${JSON.stringify(path)};`);
  await writeFile(`${folder}/index.js`, imports.join("\n"));
} finally {
  await esbuild.stop();
}
