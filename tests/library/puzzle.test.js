import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { makePuzzle } from "rearrange";

test("every listed form of board text crosses into the release build", () => {
  const forms = JSON.parse(readFileSync("tests/data/forms.json", "utf8"));
  for (const { text, board } of forms) {
    if (board) assert.equal(`${makePuzzle(text)}`, board);
    else assert.throws(() => makePuzzle(text), { name: "BoardError" });
  }
});

test("a puzzle is made from rows, a size or a puzzle, and shares nothing", () => {
  const first = makePuzzle({ rows: 2, columns: 3, holes: 2 });
  const [copy, rows] = [makePuzzle(first), first.rows()];
  rows[0][0] = 9;
  copy.move(3, "D");
  assert.deepEqual([`${first}`, `${copy}`], ["1 2 3/4 0 0", "1 2 0/4 0 3"]);
  assert.equal(
    makePuzzle([
      [2, 1],
      [3, 0],
    ]).isSolvable(),
    false,
  );
});

test("bad rows are a BoardError that names the cause", () => {
  for (const [rows, message] of [
    [
      [
        [1, "2"],
        [3, 0],
      ],
      /row 1, column 2.*"2"/,
    ],
    [
      [
        [1, 2],
        [3.5, 0],
      ],
      /3\.5/,
    ],
    [
      [
        [1, 65538],
        [3, 0],
      ],
      /65538/,
    ],
    [[[1, 2], [0]], /row 2/],
    [[1, 2, 3, 0], /row 1 must be an array/],
    [new Array(2 ** 31), /rows/],
    [[], /rows/],
    ["1 ".repeat(2e6), /million/],
  ]) {
    assert.throws(() => makePuzzle(rows), { name: "BoardError", message });
  }
});

test("a tile between two holes needs its direction", () => {
  const puzzle = makePuzzle("0 1 0/2 3 4");
  const moved = [
    puzzle.move(1),
    puzzle.move(1, "U"),
    puzzle.move(3),
    puzzle.move(1, "L"),
    puzzle.move(3),
  ];
  assert.deepEqual(moved, [false, false, false, true, true]);
});

test("a wrong argument is named, and changes nothing", () => {
  const puzzle = makePuzzle({ rows: 3, columns: 3 });
  for (const [call, error] of [
    [() => makePuzzle(), /TypeError: board/],
    [() => makePuzzle({ rows: "3", columns: 3 }), /TypeError: rows/],
    [() => makePuzzle({ rows: 3, columns: 33 }), /RangeError: columns/],
    [() => makePuzzle({ rows: 3, columns: 3, holes: 9 }), /RangeError: holes/],
    [() => puzzle.move("8"), /TypeError: tile/],
    [() => puzzle.move(264), /RangeError: tile/],
    [() => puzzle.move(8, "right"), /RangeError: direction/],
    [() => puzzle.apply("D R3"), /RangeError.*R3/],
    [() => puzzle.apply(5), /TypeError: notation/],
    [() => puzzle.shuffle(1e6 + 1), /RangeError: steps/],
  ]) {
    assert.throws(call, error);
  }
  assert.ok(puzzle.isSolved());
});

test("a shuffle's moves replay, and a scramble is solvable", () => {
  const [shuffled, copy] = [1, 2].map(() =>
    makePuzzle({ rows: 4, columns: 5, holes: 3 }),
  );
  assert.ok(
    shuffled
      .shuffle(99)
      .every(({ tile, direction }) => copy.move(tile, direction)),
  );
  assert.equal(`${copy}`, `${shuffled}`);
  assert.ok(copy.scramble().isSolvable() && !copy.isSolved());
});

test("thousands of puzzles each keep their own board", () => {
  const puzzles = Array.from({ length: 3000 }, (_, at) => {
    const puzzle = makePuzzle({
      rows: 2 + (at % 5),
      columns: 3,
      holes: 1 + (at % 2),
    });
    return [puzzle.scramble(), `${puzzle}`];
  });
  for (const [puzzle, text] of puzzles) assert.equal(`${puzzle}`, text);
});

test("the longest notation is played, and a longer one is refused", () => {
  const puzzle = makePuzzle("1 2/0 3");
  assert.throws(
    () => puzzle.apply("L".padEnd(1e7 + 1)),
    /RangeError: notation/,
  );
  assert.ok(puzzle.apply("L".padEnd(1e7)).isSolved());
});
