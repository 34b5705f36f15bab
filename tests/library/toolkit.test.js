// Reading course files, and setting and marking work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import {
  checkSolution,
  generate,
  makeDeque,
  makePuzzle,
  readBoards,
  solve,
} from "rearrange";

const START = "1 2 3/4 0 6/7 5 8";
/** A proof must not depend on the machine's speed. */
const NO_LIMIT = { timeLimitMs: Infinity };

test("every course form gives its boards", () => {
  for (const form of JSON.parse(readFileSync("tests/data/course-forms.json"))) {
    if (form.error_mentions) {
      assert.throws(() => readBoards(form.text), /#/);
      continue;
    }
    const boards = form.boards ?? [form.board];
    assert.deepEqual(readBoards(form.text).map(String), boards);
    if (boards.length === 1)
      assert.equal(`${makePuzzle(form.text)}`, boards[0]);
    else assert.throws(() => makePuzzle(form.text), /holds 2 boards/);
  }
});

test("a bad board among others gives its line", () => {
  const fault = { name: "BoardError", line: 3, message: /line 3.*twice/ };
  assert.throws(() => readBoards("1 2/3 0\n\n1 1/3 0\n1 2/0 3"), fault);
  assert.throws(() => readBoards(7), TypeError);
  assert.throws(() => readBoards("1".repeat(1e7 + 1)), /ten million/);
  assert.deepEqual(readBoards("\n"), []);
});

test("no text crashes the reader, and what it reads is a board", () => {
  const pieces = [...'0123 ,;/|\n\t-_.#:=[](){}xbe"é', "None", "Goal", "3x3"];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 40 });
  const holds = (pieces) => {
    try {
      for (const board of readBoards(pieces.join(""))) {
        assert.equal(`${makePuzzle(`${board}`)}`, `${board}`);
      }
    } catch (error) {
      assert.equal(error.name, "BoardError");
    }
  };
  fc.assert(fc.property(text, holds), { seed: 14, numRuns: 20_000 });
});

test("apply takes words, tiles and arrays, by the tile or the hole", async () => {
  const { moves } = await solve(START, NO_LIMIT);
  for (const given of ["Up, Left", ["up", "left"], "5 8", [5, 8], moves]) {
    assert.ok(makePuzzle(START).apply(given).isSolved());
  }
  assert.ok(makePuzzle(START).apply("Down Right", { by: "hole" }).isSolved());
  const puzzle = makePuzzle("1 2/0 3");
  assert.throws(() => puzzle.apply("R"), /legal if read as the way the hole/);
  assert.throws(() => puzzle.apply("L", { by: "blank" }), RangeError);
  assert.throws(() => puzzle.apply("L", { bye: "hole" }), /"bye"/);
  assert.throws(() => puzzle.apply(["L", null]), /Move 2, "null"/);
  assert.deepEqual(puzzle.moves(), [
    { tile: 1, direction: "D" },
    { tile: 3, direction: "L" },
  ]);
  assert.equal(JSON.stringify([puzzle, makeDeque([1])]), "[[[1,2],[0,3]],[1]]");
});

test("generate gives different boards of a length, the same for a seed", async () => {
  const boards = await generate({ length: 12, count: 30, seed: 1 });
  assert.equal(new Set(boards.map(String)).size, 30);
  assert.equal(`${boards[0]}`, "7 1 3/2 4 6/0 5 8");
  const [big] = await generate({ rows: 4, length: 30, seed: 1 });
  assert.equal(`${big}`, "2 8 7 12/1 3 4 0/5 6 14 10/13 9 15 11");
  for (const goal of ["spiral", "2 0/1 3/0 4"]) {
    const [board] = await generate({ goal, length: 7 });
    assert.equal((await solve(board, { goal, ...NO_LIMIT })).length, 7);
  }
  const random = await generate({ rows: 2, columns: 5, count: 50 });
  assert.ok(random.every((p) => p.isSolvable() && p.rows()[0].length === 5));
});

test("generate says when too few boards exist, and can be stopped", async () => {
  for (const [options, name, message] of [
    [{ length: 31, count: 3 }, "RangeError", /only 2 boards of length 31/],
    [{ length: 32 }, "RangeError", /longest is 31/],
    [{ rows: 2, count: 12 }, "RangeError", /only 11/],
    [{ rows: 4, goal: START }, "RangeError", /same size/],
    [{ seed: -1 }, "RangeError", /seed/],
    [{ count: "3" }, "TypeError", /count/],
    [{ depth: 3 }, "TypeError", /"depth"/],
    [
      { rows: 4, length: 66, signal: AbortSignal.timeout(50) },
      "TimeoutError",
      /./,
    ],
  ]) {
    await assert.rejects(generate(options), { name, message });
  }
});

test("checkSolution marks an answer, and bad moves are no exception", async () => {
  assert.deepEqual(await checkSolution(START, "Down Right", NO_LIMIT), {
    solved: true,
    length: 2,
    shortest: 2,
    by: "hole",
    problem: null,
  });
  for (const [moves, options, problem] of [
    ["U L L", {}, /^Move 3,/],
    ["U sideways", {}, /^Move 2, "sideways"/],
    ["", {}, /has no moves/],
    ["D R", { by: "tile" }, /end at/],
  ]) {
    const verdict = await checkSolution(START, moves, options);
    assert.equal(verdict.solved, false);
    assert.match(verdict.problem, problem);
  }
  const big = makePuzzle({ rows: 6, columns: 6 }).scramble();
  const unproved = await checkSolution(big, "", { timeLimitMs: 0 });
  assert.equal(unproved.shortest, null);
  await assert.rejects(checkSolution("2 1/3 0", ""), {
    name: "UnsolvableError",
  });
  await assert.rejects(checkSolution(START, "", { gaol: "rows" }), /"gaol"/);
});
