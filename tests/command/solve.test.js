// `rearrange solve`, `generate`, and the command's manners.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { objects, shell } from "./support.js";

const MIXED = "1 2 3/4 0 6/7 5 8\n3 0/3 2\n2 1/3 0\n\n3\n1 2 3\n4 5 6\n7 8 0\n";

test("a bad or unsolvable board is reported with its place, and the rest go on", (t) => {
  const run = shell(t, { "a.txt": MIXED });
  const { status, stdout, stderr } = run(
    "rearrange solve a.txt - --format json",
    "12 03",
  );
  const results = objects(stdout);
  assert.equal(status, 1);
  assert.deepEqual(results[0], {
    board: "1 2 3/4 0 6/7 5 8",
    length: 2,
    optimal: true,
    notation: "U L",
  });
  assert.deepEqual(
    results.map((r) => r.length),
    [2, undefined, undefined, 0, 1],
  );
  assert.match(results[1].error, /^a.txt:2: Tile 3 is there twice/);
  assert.match(stderr, /a.txt:2: .*a.txt:3: .*The goal was "rows"/s);
});

test("each format prints what it says", (t) => {
  const run = shell(t);
  for (const [flags, stdout] of [
    ["", "1 2/0 3: 1 move (shortest): L\n"],
    ["--by hole", "1 2/0 3: 1 move (shortest): R\n"],
    [
      "--format CSV",
      "board,length,optimal,notation,error\n1 2/0 3,1,true,L,\n",
    ],
    [
      "--format princeton",
      "Minimum number of moves = 1\n2\n 1  2 \n 0  3 \n\n2\n 1  2 \n 3  0 \n\n",
    ],
  ]) {
    const result = run(
      `rearrange solve --board "1 2/0 3" --goal rows ${flags}`,
    );
    assert.deepEqual(result, { status: 0, stdout, stderr: "" });
  }
  const none = run('rearrange solve --board "2 1/3 0" --format princeton');
  assert.equal(none.stdout, "No solution possible\n");
});

test("--metric multi counts pushes", (t) => {
  const { stdout } = shell(t)(
    'rearrange solve --metric multi --board "0 2 3/1 5 6/4 7 8"',
  );
  assert.equal(stdout, "0 2 3/1 5 6/4 7 8: 2 moves (shortest): U2 L2\n");
});

test("a goal is a name, a board, or a file's last board", (t) => {
  const pair = "Start:\n2 8 3\n1 6 4\n7 b 5\n\nGoal:\n1 2 3\n8 b 4\n7 6 5\n";
  const run = shell(t, { "pair.txt": Buffer.from(`\ufeff${pair}`, "utf16le") });
  for (const args of [
    "--goal last pair.txt",
    "--goal last -",
    '--goal snail --board "283 164 705"',
    '--goal "123 804 765" --board "283 164 705"',
  ]) {
    const { stdout } = run(`rearrange solve --format json ${args}`, pair);
    assert.deepEqual(
      objects(stdout).map((r) => r.length),
      [5],
    );
  }
  assert.match(
    run("rearrange solve --goal last -", "12 30").stderr,
    /only one/,
  );
});

test("bad usage is status 2, and nothing to solve is no success", (t) => {
  const run = shell(t, {
    "empty.txt": "",
    "photo.jpg": "\u0001\u0002\n\u0003",
  });
  for (const [args, status, message] of [
    ["solve", 2, /name a file/],
    ["slove", 2, /Did you mean solve/],
    ["solve --goal zigzag -", 2, /hole-first/],
    ["solve --jobs 0 -", 2, /1 or more/],
    ["solve --time-limit soon -", 2, /seconds/],
    ["solve --format xml -", 2, /princeton/],
    ["solve missing.txt", 2, /missing.txt: no such file/],
    ["solve .", 2, /directory/],
    ["generate --size 1x9", 2, /columns must be/],
    ["generate --length 31 --count 3", 2, /only 2 boards/],
    ["solve empty.txt", 1, /no board/],
    ["solve photo.jpg", 1, /not plain text/],
  ]) {
    const result = run(`rearrange ${args}`, "");
    assert.deepEqual([result.status, result.stdout], [status, ""], args);
    assert.match(result.stderr, message);
  }
  for (const name of [
    "",
    "solve",
    "generate",
    "check",
    "grade",
    "distances",
    "check-heuristic",
  ]) {
    assert.match(
      run(`rearrange ${name} --help`).stdout,
      /Examples:\n {2}rearrange/,
    );
  }
});

test("generated boards come back in order, on any number of cores", (t) => {
  const run = shell(t);
  const boards = run(
    "rearrange generate --size 4x2 --length 20 --count 600 --seed 2",
  ).stdout;
  assert.match(boards, /^(\d \d \d \d\/\d \d \d \d\n){600}$/);
  for (const jobs of [1, 2]) {
    const results = objects(
      run(`rearrange solve - --format json --jobs ${jobs}`, boards).stdout,
    );
    assert.equal(results.map((r) => `${r.board}\n`).join(""), boards);
    assert.ok(results.every((r) => r.length === 20 && r.optimal));
  }
});

test("it answers before its input ends, and a closed pipe or Ctrl+C ends it quietly", async (t) => {
  const run = shell(t);
  const endless = run(
    'yes "1 2/0 3" 2>/dev/null | rearrange solve - --goal rows | head -n 1',
  );
  assert.deepEqual([endless.stdout.length, endless.stderr], [30, ""]);
  const child = spawn("rearrange", ["solve", "-", "--goal", "rows"], {
    env: run.env,
  });
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  child.stdin.write("1 2/0 3\n");
  assert.match(`${await once(child.stdout, "data")}`, /1 move/);
  child.kill("SIGINT");
  await once(child, "close");
  assert.equal(complaints, "");
});

test("4x4 tables are kept for the next run, and rebuilt if damaged", (t) => {
  const run = shell(t);
  const solve = () => {
    const board = "2 8 7 12/1 3 4 0/5 6 14 10/13 9 15 11";
    const hard = "9 6 10 8/11 2 1 4/5 12 3 15/0 7 13 14";
    const { stdout, stderr } = run(
      `rearrange solve --goal rows --format json --time-limit 3600 --board "${board}" --board "${hard}"`,
    );
    assert.deepEqual(
      [objects(stdout).map((r) => r.length), stderr],
      [[30, 45], ""],
    );
  };
  solve();
  const file = join(run.cache, readdirSync(run.cache).sort()[0]);
  const [sound, { ino }] = [readFileSync(file), statSync(file)];
  solve();
  assert.equal(statSync(file).ino, ino);
  writeFileSync(file, sound.subarray(0, 999));
  solve();
  assert.ok(readFileSync(file).equals(sound));
});
