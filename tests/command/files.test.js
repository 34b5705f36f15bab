// The files that `solve` and `check` read and write: tables, goals and `--output`.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { checkSolution } from "rearrange";
import { objects, shell } from "./support.js";

test("each listed form gives its boards, or names what it is", async (t) => {
  const run = shell(t);
  for (const form of JSON.parse(
    readFileSync("tests/data/command-forms.json"),
  )) {
    run("cat > FILE", form.text);
    const isCheck = form.command.startsWith("check");
    const { status, stdout, stderr } = run(
      `rearrange ${form.command} ${isCheck ? "" : "--format json"}`,
    );
    const mention =
      form.says ??
      form.refusal_mentions ??
      (status && form.or_refusal_mentions);
    if (mention) {
      assert.ok(stderr.includes(mention), `${form.form}: ${stderr}`);
      assert.ok(form.says || !stdout.includes("notation"));
    } else if (isCheck) {
      const [row] = parse(stdout, { columns: true });
      assert.deepEqual(
        [row.solved, row.length],
        [`${form.solved}`, `${form.length}`],
      );
    } else {
      const results = objects(stdout);
      assert.deepEqual(
        [status, results.map(({ board }) => board)],
        [0, form.boards],
        form.form,
      );
      for (const { board, notation } of results) {
        assert.ok(
          (await checkSolution(board, notation, { goal: form.goal })).solved,
        );
      }
    }
  }
});

test("a goal is labelled, given as a file, or named on standard error", (t) => {
  const run = shell(t, { "goal.txt": "2\n0 1\n2 3\n" });
  const solve = (text, flags = "") => {
    const { stdout, stderr } = run(
      `rearrange solve - --format json ${flags}`,
      text,
    );
    return [
      objects(stdout).map(({ notation, error }) => notation ?? error),
      stderr,
    ];
  };
  for (const text of [
    "Goal\n0 1/2 3\nStart\n1 0/2 3",
    "1 0/2 3\nTarget: 0 1/2 3",
    "start;goal\n1 0/2 3;0 1/2 3",
  ]) {
    assert.deepEqual(solve(text), [["R"], ""]);
  }
  assert.deepEqual(solve("1 0/2 3", "--goal goal.txt"), [["R"], ""]);
  const pairs =
    "Start: 1 0/2 3\nGoal: 0 1/2 3\nStart: 1 0/2 3\nGoal: 1 3/2 0\n";
  assert.deepEqual(solve(pairs), [["R", "U"], ""]);
  assert.match(solve(`${pairs}1 2/0 3`)[0][2], /no goal follows/);
  assert.match(solve("1 2/0 3\n1 2/3 0")[1], /^.*"rows".*\n.*--goal last.*\n$/);
  assert.match(solve("1 2/0 3\n".repeat(3))[1], /^.*"rows".*\n$/);
  const late = run(
    "rearrange solve -",
    `${"1 2/0 3\n".repeat(40_000)}Goal: 0 1/2 3\n`,
  );
  assert.deepEqual([late.status, /put it first/.test(late.stderr)], [1, true]);
});

test("a table's other columns pass through, and the output reads back", (t) => {
  const run = shell(t, {
    "a.csv": "name;puzzle;length\n=Zoë;1 2/0 3;7\nBo;#DIV/0!;8\nGroup B;;\n",
  });
  const first = run("rearrange solve a.csv --format csv");
  assert.equal(first.status, 1);
  assert.match(first.stderr, /a.csv:3: #DIV\/0! is a spreadsheet's error/);
  assert.match(first.stderr, /a.csv:4: The row has no board/);
  const good =
    "board,length,optimal,notation,error,name,input length\n1 2/0 3,1,true,L,,'=Zoë,7\n";
  assert.ok(first.stdout.startsWith(good) && first.stdout.endsWith(",Bo,8\n"));
  assert.equal(run("rearrange solve - --format csv", good).stdout, good);
});

test("--output replaces a file only with a whole result, even the file being read", (t) => {
  const run = shell(t, { "a.csv": "board,moves\n1 2/0 3,L\n" });
  const marked =
    "board,moves,solved,length,shortest,problem,by\n1 2/0 3,L,true,1,1,,tile\n";
  assert.equal(run("rearrange check a.csv --output a.csv").stdout, "");
  assert.equal(run("rearrange check missing.csv --output a.csv").status, 2);
  assert.equal(run("cat a.csv").stdout, marked);
  assert.deepEqual(readdirSync(run.cwd).sort(), ["a.csv", "rearrange"]);
  assert.match(
    run("rearrange generate --output no/such.txt").stderr,
    /cannot write no\/such.txt/,
  );
});

test("generate spreads its boards over lengths, and adds unsolvable ones", (t) => {
  const run = shell(t);
  const lengths = (flags) =>
    objects(
      run(
        `rearrange generate --seed 1 ${flags} | rearrange solve - --format json`,
      ).stdout,
    ).map(({ length }) => length);
  assert.deepEqual(lengths("--length 4-24 --count 5 --unsolvable 2"), [
    4,
    9,
    14,
    19,
    24,
    undefined,
    undefined,
  ]);
  // There are only 2 boards of length 1, and 4 of length 2.
  assert.equal(
    `${lengths("--length 1-3 --count 12").sort()}`,
    "1,1,2,2,2,2,3,3,3,3,3,3",
  );
  assert.match(
    run("rearrange generate --length 1-2 --count 7").stderr,
    /only 6 boards/,
  );
  assert.equal(run("rearrange generate --length 30-32").stdout, "");
});

test("a textbook search that fills its memory says so", (t) => {
  const run = shell(t);
  const { stderr } = run(
    "rearrange generate --size 32 --seed 1 | rearrange solve - --algorithm bfs",
  );
  assert.match(stderr, /ran out of memory/);
});
