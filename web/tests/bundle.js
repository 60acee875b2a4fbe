// Bundles each test into the folder given, since Deno cannot import the page's CSS and SVG.
// Run it through make.py.

import * as esbuild from "esbuild";

try {
  await esbuild.build({
    entryPoints: ["tests/**/*.test.js"],
    outdir: Deno.args[0],
    bundle: true,
    format: "esm",
    sourcemap: "inline",
    external: ["node:*"],
    inject: ["tests/globals.js"],
    tsconfig: "tsconfig.json",
    loader: { ".svg": "text", ".coast": "text", ".css": "empty" },
    logLevel: "warning",
  });
} finally {
  await esbuild.stop();
}
