// Runs the benchmarks named as arguments, or all (docs/performance.md).

import { cpus } from "node:os";

const ALL = [
  "library",
  "bundles",
  "solver",
  "pushes",
  "scan",
  "command",
  "classroom",
  "search",
  "loading",
  "game",
  "play",
  "speed",
  "results",
  "keeping",
];
/** This one rewrites a chart in the docs, so it runs only by name. */
const KNOWN = [...ALL, "lengths"];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = names.find((name) => !KNOWN.includes(name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}": choose from ${KNOWN.join(", ")}.`,
  );
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n${name}`);
  await import(`./${name}.js`);
}
