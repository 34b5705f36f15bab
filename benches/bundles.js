// What a bundler keeps of the package for each import.

import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { report } from "./support.js";

for (const [name, aim] of [
  ["makeCard", "at most 40"],
  ["makeDeque"],
  ["arrangements"],
  ["makePuzzle"],
  ["search"],
  ["solve"],
]) {
  report(
    `${name} alone, gzipped`,
    size(`export { ${name} } from "rearrange"`),
    "KB",
    aim,
  );
}
report("the element", size('import "rearrange/element"'), "KB", "at most 70");

/** Gives the kilobytes of an app's bundle, without the weights that load later. */
function size(contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: "." },
    ...{ bundle: true, minify: true, format: "esm", write: false },
    external: ["./weights/*"],
  });
  return gzipSync(outputFiles[0].contents).length / 1000;
}
