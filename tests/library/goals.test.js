import assert from "node:assert/strict";
import { test } from "node:test";
import { makePuzzle, solve } from "rearrange";

const GOALS = [
  ["rows", "1 2 3/4 5 6/7 8 0"],
  ["hole-first", "0 1 2/3 4 5/6 7 8"],
  ["hole-first", "0 0 1/2 3 4"],
  ["snake", "1 2 3/6 5 4/7 8 0"],
  ["snake", "1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13"],
  ["spiral", "1 2 3/8 0 4/7 6 5"],
  ["snail", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"],
];

test("a goal is a name, or a board in any of its forms", async () => {
  for (const [name, text] of GOALS) {
    const solved = makePuzzle(text);
    for (const goal of [
      name,
      ` ${name.toUpperCase()}`,
      text,
      solved,
      solved.rows(),
    ]) {
      const puzzle = makePuzzle(text);
      assert.equal(puzzle.isSolved(goal), true);
      puzzle.shuffle(3);
      assert.deepEqual(
        [puzzle.isSolved(goal), puzzle.isSolvable(goal)],
        [false, true],
      );
      const { notation } = await solve(puzzle, { goal });
      assert.equal(`${puzzle.apply(notation)}`, text);
    }
  }
  const first = makePuzzle("0 1 2/3 4 5/6 7 8");
  assert.deepEqual(
    ["x12345678", "０ １ ２/３ ４ ５/６ ７ ８", { rows: 3, columns: 3 }].map(
      (goal) => first.isSolved(goal),
    ),
    [true, true, false],
  );
  assert.equal(first.isSolvable("spiral"), false);
});

test("an unsolvable board names its goal, and those that it can reach", async () => {
  for (const [board, goal, message] of [
    [
      "2 1 3/4 5 6/7 8 0",
      undefined,
      /cannot be solved.*swap 1 and 2.*goal was "rows".*reach "snake" and "spiral"\.$/,
    ],
    [
      "1 2 3/4 5 6/7 8 0",
      "snail",
      /was "spiral".*reach "rows" and "hole-first"\.$/,
    ],
    ["1 2 3/4 5 6/7 8 0", "1 2 3/6 5 4/7 8 0", /was "snake"/],
    ["1 2 3/4 5 6/7 8 0", "2 1 3/4 5 6/7 8 0", /was the board given/],
    ["1 2/3 0", "hole-first", /reach "rows", "snake" and "spiral"\.$/],
    ["2 1/3 0", "spiral", /was "spiral".*reach "hole-first"\.$/],
  ]) {
    await assert.rejects(solve(board, { goal }), {
      name: "UnsolvableError",
      message,
    });
  }
});

test("a bad goal is refused alike wherever one is taken", async () => {
  const puzzle = makePuzzle("1 2/0 3");
  const names = /RangeError: goal.*"rows", "hole-first", "snake" or "spiral"/;
  for (const [goal, error] of [
    ["columns", names],
    ["hole first", names],
    ["spiral2", names],
    ["", names],
    ["1 1/2 0", /BoardError.*twice/],
    ["1 2/0 0", /RangeError.*same size and tiles/],
    [{ rows: 3, columns: 3 }, /RangeError.*same size and tiles/],
  ]) {
    assert.throws(() => puzzle.isSolved(goal), error);
    assert.throws(() => puzzle.isSolvable(goal), error);
    await assert.rejects(solve(puzzle, { goal }), error);
  }
  await assert.rejects(solve(puzzle, { goal: 5 }), /TypeError: goal/);
});

test("as callbacks, the two questions pass over what is no goal", () => {
  const puzzle = makePuzzle("1 2/3 0");
  const odd = [undefined, null, 0, 7, true, {}, new Event("click"), () => {}];
  assert.ok(odd.every(puzzle.isSolved, puzzle));
  assert.ok(odd.every(puzzle.isSolvable, puzzle));
});
