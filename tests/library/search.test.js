// The textbook searches and the heuristic check, as a student calls them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkHeuristic, generate, makePuzzle, search } from "rearrange";

const BOARD = "4 2 0/5 1 3/7 8 6";
const ALGORITHMS = "bfs dfs ids bidirectional greedy astar idastar".split(" ");
const misplaced = (rows) =>
  rows.flat().filter((tile, at) => tile && tile !== at + 1).length;

test("each algorithm solves, and its steps are the same search", async () => {
  for (const algorithm of ALGORITHMS) {
    const result = await search(BOARD, { algorithm });
    assert.ok(makePuzzle(BOARD).apply(result.notation).isSolved());
    assert.equal(result.optimal, !["dfs", "greedy"].includes(algorithm));
    assert.ok(result.length === 8 || !result.optimal);
    const steps = [...search.steps(BOARD, { algorithm })];
    assert.equal(steps.length, result.expanded);
    assert.deepEqual([steps[0].board, steps[0].g], [BOARD, 0]);
    assert.equal(
      Math.max(...steps.map((step) => step.frontier)),
      result.maxFrontier,
    );
  }
});

test("a result has exactly its fields, also for no move and for no solution", async () => {
  const none = { moves: [], notation: "", branchingFactor: null };
  assert.deepEqual(await search("1 2/3 0"), {
    ...none,
    solved: true,
    length: 0,
    optimal: true,
    expanded: 0,
    generated: 0,
    maxFrontier: 1,
  });
  assert.deepEqual(await search(BOARD, { maxNodes: 2 }), {
    ...none,
    solved: false,
    length: null,
    optimal: false,
    expanded: 1,
    generated: 2,
    maxFrontier: 2,
  });
});

test("the caller's heuristic counts as the built-in one does, but proves nothing", async () => {
  const [own, builtIn] = await Promise.all(
    [misplaced, "misplaced"].map((heuristic) => search(BOARD, { heuristic })),
  );
  assert.deepEqual(own, { ...builtIn, optimal: false });
  const [first] = search.steps(BOARD, { heuristic: "misplaced", weight: 1.5 });
  assert.equal(first.h, 1.5 * misplaced(makePuzzle(BOARD).rows()));
  assert.equal((await search(BOARD, { weight: 2 })).optimal, false);
  const nested = (rows) =>
    [...search.steps(rows, { algorithm: "greedy", maxNodes: 9 })].length && 0;
  assert.equal((await search("1 2/0 3", { heuristic: nested })).length, 1);
});

test("a heuristic that fails gets an error that names the board", async () => {
  const cause = new Error("oops");
  const thrower = () => {
    throw cause;
  };
  for (const [heuristic, fault] of [
    [thrower, { cause, message: /threw on the board \d \d \d\/.*oops/ }],
    [
      () => {},
      { name: "TypeError", message: /gave undefined for the board \d/ },
    ],
    [() => "3", { message: /gave "3"/ }],
    [() => Number.NaN, { message: /gave NaN/ }],
    [async () => 1, { message: /a promise/ }],
  ]) {
    await assert.rejects(search(BOARD, { heuristic }), fault);
    await assert.rejects(checkHeuristic(heuristic), fault);
    assert.throws(() => [...search.steps(BOARD, { heuristic })], fault);
  }
});

test("bad options are refused by name", async () => {
  for (const [options, fault] of [
    [{ algorithm: "dijkstra" }, /RangeError.*bfs, dfs/],
    [{ heuristic: 3 }, /TypeError.*manhattan/],
    [{ weight: -1 }, /RangeError.*weight/],
    [{ maxNodes: 1.5 }, /RangeError.*maxNodes/],
    [{ depth: 3 }, /TypeError.*"depth"/],
    [{ goal: "spiral" }, /UnsolvableError/],
  ]) {
    await assert.rejects(search(BOARD, options), fault);
    assert.throws(() => search.steps(BOARD, options), fault);
  }
  const [big] = await generate({ rows: 5 });
  await assert.rejects(
    search(big, { heuristic: "pattern-database" }),
    /16 squares/,
  );
});

test("a long search gives way, and can be stopped", async () => {
  const [board] = await generate({ rows: 5, seed: 1 });
  const options = {
    algorithm: "ids",
    maxNodes: Infinity,
    signal: AbortSignal.timeout(30),
  };
  await assert.rejects(search(board, options), { name: "TimeoutError" });
});

test("a heuristic is tried on every board, and shown its nearest failure", async () => {
  let calls = 0;
  const counted = (rows) => misplaced(rows) + 0 * calls++;
  assert.deepEqual(await checkHeuristic(counted), {
    admissible: true,
    consistent: true,
    counterexample: null,
  });
  assert.equal(calls, 181_440);
  const { admissible, counterexample } = await checkHeuristic(misplaced, {
    goal: "spiral",
  });
  assert.deepEqual(
    [admissible, counterexample],
    [false, { board: "1 2 3/8 0 4/7 6 5", estimate: 4, shortest: 0 }],
  );
});
