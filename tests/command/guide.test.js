// The guide for teachers, run as a teacher would.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { shell } from "./support.js";

test("the teachers' guide prints what it shows", (t) => {
  const run = shell(t);
  cpSync("examples/assignment", run.cwd, { recursive: true });
  const copy = (name, edit) =>
    run(
      `mkdir -p submissions/${name} && sed '${edit}' solver.py > submissions/${name}/solver.py`,
    );
  copy("0001", "");
  copy("0002", "s/moves\\[::-1\\]/moves/");
  copy("0003", "s/^    return None/    raise ValueError/");
  const guide = readFileSync("docs/teaching.md", "utf8");
  const blocks = [...guide.matchAll(/^```(console|python)\n(.*?)^```/gms)];
  assert.ok(blocks.length > 5);
  for (const [, language, block] of blocks) {
    if (language === "python") {
      const checked = block.replace(/^(.*?) +# (.*)$/gm, "assert $1 == $2");
      assert.deepEqual(run("python3 -", checked), {
        status: 0,
        stdout: "",
        stderr: "",
      });
      continue;
    }
    for (const step of block.split(/^\$ /m).slice(1)) {
      const [command] = step.split("\n");
      const shown = step.slice(command.length + 1);
      // The guide shows a file that the reader would have made.
      if (command === "cat answers.csv") run("cat > answers.csv", shown);
      // A slow machine must not change a verdict.
      const patient = command.replace(
        "grade boards.txt",
        "$& --time-limit 600",
      );
      const { status, stdout } = run(`${patient} 2>&1`);
      assert.deepEqual([status, stdout], [0, shown], command);
    }
  }
});
