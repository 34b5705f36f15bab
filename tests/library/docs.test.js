// Runs each JavaScript example. A line `call; // => value` is an assertion.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as rearrange from "rearrange";

/** The package without its default time limit, which a slow machine could reach. */
const library = {
  ...rearrange,
  solve: (board, options) =>
    rearrange.solve(board, { timeLimitMs: Infinity, ...options }),
  checkSolution: (board, moves, options) =>
    rearrange.checkSolution(board, moves, {
      timeLimitMs: Infinity,
      ...options,
    }),
};

const AsyncFunction = (async () => {}).constructor;

/** Lists the JavaScript examples of a page. */
function examplesOf(file) {
  const blocks = [...readFileSync(file, "utf8").matchAll(/```js\n(.*?)```/gs)];
  assert.ok(blocks.length > 0);
  return blocks.map(([, example]) => example);
}

/** Runs an example, and checks each value that it shows. */
async function run(example) {
  const code = example
    .replace(/^import (.*) from "rearrange";$/m, "const $1 = library;")
    .replace(/^(.*); +\/\/ => (.*)$/gm, "assert.deepEqual($1, $2);")
    .replace(
      /^console\.log\((.*)\); +\/\/ prints (.*)$/gm,
      'assert.equal($1, "$2");',
    );
  assert.match(code, /assert/);
  await new AsyncFunction("library", "assert", code)(library, assert);
}

for (const file of [
  "README.md",
  "docs/api.md",
  "docs/board-text.md",
  "docs/search.md",
]) {
  test(`the examples of ${file} give what they show`, async () => {
    for (const example of examplesOf(file)) await run(example);
  });
}

test("the exercises on cards and words give what they show", async () => {
  // A console keeps its variables, so the examples run as one script. Those that
  // use the game's globals need a browser, and are left out.
  const examples = examplesOf("docs/exercises.md").filter(
    (example) => !example.includes("TileArray"),
  );
  const globals =
    'import { arrangements, makeCard, makeDeque } from "rearrange";';
  await run([globals, ...examples].join("\n"));
});
