import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { makePuzzle, solve } from "rearrange";

const big = () => makePuzzle({ rows: 7, columns: 7 }).scramble();

/** Solves a board, and replays the answer both as moves and as notation. */
async function solved(board, options) {
  const result = await solve(board, options);
  const goal = options?.goal ?? undefined;
  const [byMoves, byNotation] = [
    makePuzzle(board),
    makePuzzle(board).apply(result.notation),
  ];
  assert.ok(
    result.moves.every(({ tile, direction }) => byMoves.move(tile, direction)),
  );
  assert.equal(`${byMoves}`, `${byNotation}`);
  assert.ok(goal ? `${byMoves}` === goal : byMoves.isSolved());
  assert.equal(result.length, result.moves.length);
  assert.equal(result.optimal, result.lowerBound === result.length);
  return result;
}

test("known boards get their lengths, in calls that overlap", async () => {
  const forever = { timeLimitMs: Infinity };
  const results = await Promise.all([
    solved("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2", forever),
    solved("6 4 7/8 5 0/3 2 1", forever),
    solved("0 0 4/5 6 7/3 2 1", forever),
    solved("2 8 3/1 6 4/7 0 5", { ...forever, goal: "1 2 3/8 0 4/7 6 5" }),
    solved({ rows: 32, columns: 32 }, forever),
  ]);
  assert.deepEqual(
    results.map((result) => result.optimal && result.length),
    [57, 31, 24, 5, 0],
  );
});

test("with no time there is still a solution, labelled honestly", async () => {
  for (const size of [
    { rows: 32, columns: 32 },
    { rows: 2, columns: 32, holes: 3 },
  ]) {
    assert.equal(
      (await solved(makePuzzle(size).scramble(), { timeLimitMs: 0 })).optimal,
      false,
    );
  }
});

test("progress only improves, and an abort rejects with its reason", async () => {
  const [stop, reports] = [new AbortController(), []];
  const onProgress = (report) =>
    reports.push(report) === 3 && stop.abort("enough");
  const search = solve(big(), {
    timeLimitMs: Infinity,
    signal: stop.signal,
    onProgress,
  });
  await assert.rejects(search, (reason) => reason === "enough");
  const gaps = reports.map((report) => report.length - report.lowerBound);
  assert.ok(gaps.length === 3 && gaps[0] > gaps[1] && gaps[1] > gaps[2]);
  await assert.rejects(solve("1 2/0 3", { signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
  assert.equal((await solved("1 2/0 3")).notation, "L");
});

test("it rejects, and never throws", async () => {
  const loyd = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
  await assert.rejects(solve(loyd), {
    name: "UnsolvableError",
    message: /swap 14 and 15/,
  });
  await assert.rejects(solve("1 1/2 0"), { name: "BoardError" });
  for (const [options, error] of [
    [null, /TypeError: options/],
    [{ timeLimitMs: "5" }, /TypeError: timeLimitMs/],
    [{ timeLimitMs: NaN }, /RangeError: timeLimitMs/],
    [{ goal: "1 2/3 0" }, /RangeError.*goal/],
    [{ signal: {} }, /TypeError: signal/],
    [{ onProgress: 1 }, /TypeError: onProgress/],
    [{ onProgress: () => assert.fail("mine") }, /mine/],
  ]) {
    await assert.rejects(solve(big(), options), error);
  }
});

test("a busy solver keeps Node alive, and an idle one does not", () => {
  const script = `import { solve } from "rearrange";
    solve("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15").then((result) => console.log(result.notation));`;
  const output = execFileSync(
    process.execPath,
    ["--input-type=module", "-e", script],
    { timeout: 60_000 },
  );
  assert.equal(`${output}`, "L\n");
});

test("the multi-tile metric counts pushes, and still lists single tiles", async () => {
  const [board, goal] = ["8 1 3/7 2 0/6 5 4", "spiral"];
  const reports = [];
  const options = {
    goal,
    timeLimitMs: Infinity,
    onProgress: (it) => reports.push(it),
  };
  const { moves, length, lowerBound, optimal, notation } = await solve(board, {
    ...options,
    metric: "multi",
  });
  assert.deepEqual(
    [length, lowerBound, optimal],
    [notation.split(" ").length, length, true],
  );
  assert.deepEqual(reports.at(-1), { lowerBound, length });
  assert.ok(
    moves.length > length && makePuzzle(board).apply(moves).isSolved(goal),
  );
  await assert.rejects(
    solve(board, { goal, metric: "pushes" }),
    /"single" or "multi"/,
  );
  await assert.rejects(solve("1 0/0 2", { metric: "multi" }), /one hole/);
});

test("notation can follow the hole, and every function refuses an unknown option", async () => {
  assert.equal(
    (await solve("1 2 3/4 0 6/7 5 8", { by: "hole" })).notation,
    "D R",
  );
  await assert.rejects(solve("1 2/0 3", { by: "blank" }), /by must be/);
  await assert.rejects(
    solve("1 2/0 3", { target: "hole-first" }),
    /no option "target"/,
  );
  const { arrangements, makeDeque } = await import("rearrange");
  await assert.rejects(
    solve({ rows: 2, columns: 2, hole: 1 }),
    /no option "hole"/,
  );
  assert.throws(() => makeDeque([], { opened: true }), /no option "opened"/);
  for (const call of [arrangements, arrangements.iter, arrangements.count]) {
    assert.throws(() => call("aab", { unique: true }), /no option "unique"/);
  }
});
