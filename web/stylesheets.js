// Sends each stylesheet with the code that imports it. Left alone, esbuild would put them all in the
// first load.

import { relative, resolve } from "node:path";
import * as esbuild from "esbuild";

const RUNTIME = resolve("src/shell/styles/add-styles.ts");

/** The files that `entry` imports without an `import()`, however indirectly. */
function firstLoad(inputs, entry) {
  const found = new Set([entry]);
  for (const file of found) {
    for (const { path, kind, external } of inputs[file].imports) {
      if (kind !== "dynamic-import" && !external) found.add(path);
    }
  }
  return found;
}

/** The other stylesheets, in cascade order: the shell's, games', then features', each as imported. */
async function lazySheets(entry, options) {
  const { metafile } = await esbuild.build({ ...options, write: false, metafile: true });
  const { inputs, outputs } = metafile;
  const { cssBundle } = Object.values(outputs).find((output) => output.entryPoint === entry);
  const eager = firstLoad(inputs, entry);
  const layer = (path) =>
    path.startsWith("src/shell/") ? 0 : path.startsWith("src/features/") ? 2 : 1;
  return Object.keys(outputs[cssBundle].inputs)
    .filter((path) => !eager.has(path))
    .sort((one, other) => layer(one) - layer(other));
}

/** A plugin for a build with these options, which makes a script of each lazy stylesheet. */
export async function lazyStyles(entry, options) {
  const sheets = await lazySheets(entry, options);
  const { target, charset } = options;
  async function asScript({ path }) {
    const rank = sheets.indexOf(relative(".", path).replaceAll("\\", "/"));
    if (rank < 0) return;
    const alone = { entryPoints: [path], bundle: true, minify: true, write: false };
    const [{ text }] = (await esbuild.build({ ...alone, target, charset })).outputFiles;
    const contents = `import { addStyles } from ${JSON.stringify(RUNTIME)};
      addStyles(${rank}, ${JSON.stringify(text)});`;
    return { contents, loader: "js" };
  }
  return { name: "lazy-styles", setup: (build) => build.onLoad({ filter: /\.css$/ }, asScript) };
}
