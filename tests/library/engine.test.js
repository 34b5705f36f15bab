// The package under a fault of Node 20's compiler (docs/development.md).

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("a caller that is deoptimised inside rows() gets its rows", () => {
  const script = `import { makePuzzle } from "rearrange";
    const [puzzle, { push }] = [makePuzzle("1 2/0 3"), []];
    let [isArmed, trips] = [false, 0];
    Array.prototype.push = function (...items) {
      if (isArmed) trips++, %DeoptimizeFunction(hot);
      return push.apply(this, items);
    };
    const hot = () => puzzle.rows();
    %PrepareFunctionForOptimization(hot);
    for (let call = 0; call < 2000; call++) hot();
    %OptimizeFunctionOnNextCall(hot);
    hot();
    isArmed = true;
    console.log(JSON.stringify([hot(), trips > 0]));`;
  const flags = ["--allow-natives-syntax", "--input-type=module", "-e"];
  const output = execFileSync(process.execPath, [...flags, script]);
  assert.deepEqual(JSON.parse(output), [
    [
      [1, 2],
      [0, 3],
    ],
    true,
  ]);
});

test("no module of the package has an export that returns a lone JavaScript value", () => {
  for (const name of [
    "cards",
    "words",
    "puzzle",
    "textbook",
    "solver",
    "scanner",
  ]) {
    const types = readFileSync(`target/glue/${name}_bg.wasm.d.ts`, "utf8");
    assert.match(types, /=> number;/);
    assert.deepEqual(types.match(/^.*=> any;$/gm), null, name);
  }
});
