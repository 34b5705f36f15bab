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

for (const file of ["README.md", "docs/api.md", "docs/search.md"]) {
  test(`the examples of ${file} give what they show`, async () => {
    const examples = [
      ...readFileSync(file, "utf8").matchAll(/```js\n(.*?)```/gs),
    ];
    assert.ok(examples.length > 0);
    for (const [, example] of examples) {
      const code = example
        .replace(/^import (.*) from "rearrange";$/m, "const $1 = library;")
        .replace(/^(.*); +\/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
      assert.match(code, /assert/);
      await new AsyncFunction("library", "assert", code)(library, assert);
    }
  });
}
