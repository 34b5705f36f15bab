// `rearrange check`, and the guide for teachers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { shell } from "./support.js";

const ROWS = [
  ["Name", "Board", "Moves "],
  ["Zoë", "1 2 3/4 0 6/7 5 8", "Down, Right"],
  ["=1+1", "1 2 3\n4 0 6\n7 5 8", "U L L"],
];
const write = (rows, delimiter = ",", end = "\n") =>
  rows
    .map((row) => row.map((cell) => `"${cell}"`).join(delimiter) + end)
    .join("");

test("a sheet comes back marked, however it was saved", (t) => {
  const run = shell(t);
  for (const [input, delimiter] of [
    [write(ROWS), ","],
    [`\ufeffsep=;\r\n${write(ROWS, ";", "\r\n")};;\r\n`, ";"],
    [`Week 9 "answers,,\n,,\n${write(ROWS, ",", "\r\r")}`, ","],
    [Buffer.from(`\ufeff${write(ROWS, "\t")}`, "utf16le"), "\t"],
  ]) {
    const { status, stdout, stderr } = run("rearrange check -", input);
    assert.deepEqual([status, stderr], [0, ""]);
    assert.deepEqual(parse(stdout, { delimiter, bom: true }), [
      [...ROWS[0], "solved", "length", "shortest", "problem"],
      [...ROWS[1], "true", "2", "2", ""],
      [
        "'=1+1",
        ...ROWS[2].slice(1),
        "false",
        "3",
        "2",
        'Move 3, "L", is not legal on the board at that point.',
      ],
    ]);
    assert.equal(run("rearrange check -", stdout).stdout, stdout);
  }
});

test("a bad board is a failure with its line, and a bad sheet names its fault", (t) => {
  const run = shell(t);
  const mixed = run(
    "rearrange check -",
    "board,moves\n\n3 0/3 2,L\n2 1/3 0\n1 2/0 3,L,R,L\n",
  );
  assert.equal(mixed.status, 1);
  assert.match(
    mixed.stderr,
    /input:3: Tile 3 .*\n.*input:4: This board cannot/,
  );
  assert.match(mixed.stdout, /\n1 2\/0 3,"L,R,L",true,3,1,\n$/);
  for (const [input, message] of [
    ["name,answer\n", /columns "board" and "moves"/],
    ["board,moves,Moves\n", /just one column "moves"/],
    ['board,moves\n"1 2/0 3,L\n', /line 2 opens a quote/],
    [Buffer.from(write(ROWS), "latin1"), /CSV UTF-8/],
  ]) {
    const { status, stdout, stderr } = run("rearrange check -", input);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});

test("a goal column is followed, and a negative number stays a number", (t) => {
  const { stdout } = shell(t)(
    "rearrange check -",
    "board,goal,moves,score\n1 0/2 3,hole-first,R,-2.5\n",
  );
  assert.match(stdout, /\n1 0\/2 3,hole-first,R,-2.5,true,1,1,\n$/);
});

test("the teachers' guide prints what it shows", (t) => {
  const run = shell(t);
  const guide = readFileSync("docs/teaching.md", "utf8");
  const blocks = [...guide.matchAll(/^```console\n(.*?)^```/gms)];
  const steps = blocks.flatMap(([, block]) => block.split(/^\$ /m).slice(1));
  assert.ok(steps.length > 5);
  for (const step of steps) {
    const [command] = step.split("\n");
    const shown = step.slice(command.length + 1);
    // The guide shows a file that the reader would have made.
    if (command === "cat answers.csv") run("cat > answers.csv", shown);
    assert.deepEqual(run(command), { status: 0, stdout: shown, stderr: "" });
  }
});
