// `rearrange compare`, and `solve` by the textbook searches.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { objects, shell } from "./support.js";

test("solve runs a chosen search, and gives its counts", (t) => {
  const run = shell(t, { "puzzle.txt": "283 164 705\n" });
  const args =
    "rearrange solve --goal spiral --algorithm astar --heuristic misplaced puzzle.txt";
  assert.match(
    run(`${args} --by hole`).stdout,
    /5 moves \(shortest; \d+ expanded, \d+ generated\): U2 L D R\n$/,
  );
  assert.ok(objects(run(`${args} --format json`).stdout)[0].generated > 5);
  const stopped = run(`${args} --max-nodes 4`);
  assert.deepEqual([stopped.status, stopped.stdout], [1, ""]);
  assert.match(stopped.stderr, /puzzle.txt:1: .*after 4 nodes/);
});

test("compare prints a row for each length, with all its boards where they are few", (t) => {
  const run = shell(t);
  const lines = run(
    "rearrange compare --lengths 1-2,9 --count 10 --format csv --max-nodes 200",
  ).stdout.split("\n");
  assert.match(
    lines[0],
    /^length,boards,Breadth-first generated,.*A\* \(Manhattan\) branching factor$/,
  );
  assert.match(lines[1], /^1,2,3.0,3.00,/);
  assert.match(lines[2], /^2,4,/);
  assert.match(lines[3], /^9,10,,,\d/);
  assert.match(
    run("rearrange compare --lengths 3").stdout,
    /Length +Boards +Breadth-first/,
  );
  for (const args of [
    "--lengths 9-2",
    "--lengths 32",
    "--algorithm bfs,best",
  ]) {
    assert.equal(run(`rearrange compare ${args}`).status, 2);
  }
});

test("the docs' counts beside Russell and Norvig's are true", (t) => {
  const docs = readFileSync("docs/search.md", "utf8");
  const { stdout } = shell(t)(
    "rearrange compare --lengths 12,24 --algorithm astar --format json",
  );
  assert.equal(objects(stdout).length, 4);
  for (const { length, generated } of objects(stdout)) {
    assert.match(
      docs,
      new RegExp(
        `\\| ${length} \\|.*\\| ${Math.round(generated).toLocaleString("en")} \\|`,
      ),
    );
  }
});
