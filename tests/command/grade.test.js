// `rearrange grade`, `distances` and `check-heuristic`.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { objects, shell } from "./support.js";

const BOARDS = "1 2 3/4 0 6/7 5 8\n2 1 3/4 0 6/7 5 8\n1 2 3/4 5 6/7 0 8\n";
/** Answers the three boards, by the first and the last row of its input. */
const RIGHT = `read a; read b; read c
case "$a/$c" in 2*) echo No solution; exit 1;; *5\\ 8) echo up left;; *) echo left;; esac
echo cost: 8`;

/** Says whether a process is running, and not merely waiting to be reaped. */
function isAlive(run, pidFile) {
  const state = run(`ps -o stat= -p "$(cat ${pidFile})"`).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

test("a program that misbehaves costs only its own marks", (t) => {
  const run = shell(t, {
    "boards.txt": BOARDS,
    "all/a2/run.sh": RIGHT,
    "all/a10/run.sh": "echo up left right left",
    "all/=sum/run.sh": "echo oops >&2; exit 3",
    "all/flood/run.sh": "yes up",
    "all/loop/run.sh": "sleep 600 & echo $! > child; wait",
    "all/leaver/run.sh": `sleep 600 & echo $! > child\n${RIGHT}`,
    "all/.git/run.sh": "",
  });
  const { status, stdout } = run(
    "rearrange grade boards.txt --each all --feedback notes --format csv --time-limit 3 -- sh run.sh",
  );
  assert.equal(status, 0);
  assert.deepEqual(stdout.trim().split("\n"), [
    "submission,boards,shortest,longer,wrong,timeout,crashed",
    "'=sum,3,0,0,0,0,3",
    "a2,3,3,0,0,0,0",
    "a10,3,0,1,2,0,0",
    "flood,3,0,0,3,0,0",
    "leaver,3,3,0,0,0,0",
    "loop,3,0,0,0,3,0",
  ]);
  for (const name of ["loop", "leaver"])
    assert.ok(!isAlive(run, `all/${name}/child`));
  const note = (name) =>
    readFileSync(join(run.cwd, "notes", `${name}.txt`), "utf8");
  assert.match(note("=sum"), /CRASHED: 3 boards.*status 3.*oops/s);
  assert.match(note("a10"), /4 moves, where 2 will do.*cannot be solved/s);
});

test("a child that leaves the process group is ended too", {
  skip: process.platform !== "linux",
}, (t) => {
  const run = shell(t, {
    "run.sh": `setsid sleep 600 & echo $! > child; ${RIGHT}`,
  });
  const { stdout } = run("rearrange grade - -- sh run.sh", "1 2 3/4 5 6/7 0 8");
  assert.match(stdout, /1 of 1 shortest/);
  assert.ok(!isAlive(run, "child"));
});

test("a board goes in as arguments too, and no shell reads them", (t) => {
  const run = shell(t, {
    "boards.txt": "Goal: 0 1/2 3\nStart: 1 0/2 3",
    "run.sh": 'echo "$1" "$3" > seen; cat "$2" >> seen; echo left',
  });
  const { stdout, stderr } = run(
    "rearrange grade boards.txt --format json -- sh run.sh --b={board} {file} '$(id)'",
  );
  const { submission: _, ...mark } = objects(stdout)[0];
  assert.deepEqual(mark, {
    board: "1 0/2 3",
    verdict: "shortest",
    length: 1,
    shortest: 1,
    problem: null,
  });
  assert.deepEqual(
    [stderr, run("cat seen").stdout],
    ["", "--b=1,0,2,3 $(id)\n2\n1 0\n2 3\n"],
  );
  run(
    "rearrange grade boards.txt --by tile --format gradescope --output results.json -- echo left",
  );
  const { score, tests } = JSON.parse(run("cat results.json").stdout);
  assert.deepEqual(
    [score, tests[0].status, tests[0].max_score],
    [0, "failed", 1],
  );
});

test("nobody is marked with a bad board, or with a program that is not there", (t) => {
  const run = shell(t, {
    "boards.txt": BOARDS,
    "bad.txt": "1 2/0 3\n1 1/0 3\n",
    "all/a/x": "",
  });
  for (const [args, status, message] of [
    ["bad.txt -- touch ran", 1, /bad.txt:2: Tile 1/],
    [
      "boards.txt --each all -- no-such-program",
      2,
      /no program "no-such-program"/,
    ],
    ["boards.txt --each all/a -- true", 2, /has no folders/],
  ]) {
    const result = run(`rearrange grade ${args}`);
    assert.deepEqual([result.status, result.stdout], [status, ""]);
    assert.match(result.stderr, message);
  }
  assert.ok(!existsSync(join(run.cwd, "ran")));
});

test("estimates are judged from a file, toward the goal of its distances", (t) => {
  const run = shell(t);
  const rows = run("rearrange distances --goal spiral")
    .stdout.trim()
    .split("\n");
  assert.deepEqual([rows.length, rows[1]], [181_441, "1 2 3/8 0 4/7 6 5,0"]);
  const judge = (estimate, some = rows.slice(1).reverse()) => {
    const line = (row) =>
      `${row.replace(",", ";")};${estimate(Number(row.split(",")[1]))}`;
    const text = ["Board;Distance;Estimate", ...some.map(line)].join("\r\n");
    return run("rearrange check-heuristic - --format json", text);
  };
  const { means, ...half } = JSON.parse(
    judge((d) => `${d / 2}`.replace(".", ",")).stdout,
  );
  assert.deepEqual(half, {
    admissible: true,
    consistent: true,
    counterexample: null,
  });
  assert.deepEqual(
    [means.estimate * 2, means.misplaced.toFixed(2)],
    [means.distance, "7.11"],
  );
  const high = JSON.parse(judge((d) => (d === 9 ? 10 : d)).stdout);
  assert.deepEqual([high.admissible, high.counterexample.shortest], [false, 9]);
  assert.match(
    judge(() => 0, rows.slice(1, 99)).stderr,
    /181342 of the 181440 .* no estimate/,
  );
  assert.match(
    judge(() => "#N/A", rows.slice(1, 9)).stderr,
    /Line 2: The estimate "#N\/A"/,
  );
});

test("a program that gives no number for each board is told so", (t) => {
  const run = shell(t);
  for (const [command, message] of [
    ["echo 0", /1 numbers for 181440 boards/],
    ["cat", /line 1 is "1 2 3 4 5 6 7 8 0"/],
    ["false", /status 1/],
  ]) {
    const { status, stdout, stderr } = run(
      `rearrange check-heuristic -- ${command}`,
    );
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});
