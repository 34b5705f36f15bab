// `rearrange check`.

import assert from "node:assert/strict";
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
    const { status, stdout, stderr } = run(
      "rearrange check - --goal rows",
      input,
    );
    assert.deepEqual([status, stderr], [0, ""]);
    const rows = parse(stdout, {
      delimiter,
      bom: true,
      relax_column_count: true,
    });
    assert.deepEqual(
      rows.filter((row) => row[1]),
      [
        [...ROWS[0], "solved", "length", "shortest", "problem", "by"],
        [...ROWS[1], "true", "2", "2", "", "hole"],
        [
          "'=1+1",
          ...ROWS[2].slice(1),
          "false",
          "3",
          "2",
          'Move 3, "L", is not legal on the board at that point.',
          "tile",
        ],
      ],
    );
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
  assert.match(mixed.stderr, /^.*input:3: Tile 3 .*\n.*"rows".*\n$/);
  assert.match(mixed.stdout, /\n1 2\/0 3,"L,R,L",true,3,1,,tile\n$/);
  for (const [input, message] of [
    ["name,answer\n", /columns "board" and "moves"/],
    ["board,moves,Moves\n", /just one column "moves"/],
    ['board,moves\n"1 2/0 3,L\n', /Line 2 opens a quote/],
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
  assert.match(stdout, /\n1 0\/2 3,hole-first,R,-2.5,true,1,1,,tile\n$/);
});

test("every row keeps its place, and old marks are replaced wherever they are", (t) => {
  const check = (text) =>
    shell(t)("rearrange check -", text).stdout.split("\n");
  assert.deepEqual(
    check(
      'Week 9\n"Full\nname",problem,board,moves\n\nAda,3a,1 2/0 3,L\nBo,3a,,\nGroup B\nCy,3b,2 1/3 0,No solution\n',
    ),
    [
      "Week 9,,,,,,,,",
      '"Full',
      'name",problem,board,moves,solved,length,shortest,problem,by',
      ",,,,,,,,",
      "Ada,3a,1 2/0 3,L,true,1,1,,tile",
      "Bo,3a,,,,,,,",
      "Group B,,,,,,,,",
      "Cy,3b,2 1/3 0,No solution,true,0,,,tile",
      "",
    ],
  );
  assert.deepEqual(
    check(
      "board,moves,solved,length,shortest,problem,grade,by\n1 2/0 3,L,false,9,1,Old words.,A,Ms Li\n",
    ),
    [
      "board,moves,solved,length,shortest,problem,grade,by,by",
      "1 2/0 3,L,true,1,1,,A,Ms Li,tile",
      "",
    ],
  );
  assert.deepEqual(
    check(
      "Solved,problem,shortest,board,moves,length,by\nFALSE,3a,1,1 2/0 3,L,9,hole\n",
    ),
    [
      "solved,problem,shortest,board,moves,length,by,problem",
      "true,3a,1,1 2/0 3,L,1,tile,",
      "",
    ],
  );
});
