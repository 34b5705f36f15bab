// Marking: `grade` beside the same programs run bare, `check-heuristic`, and `check`'s memory.

import { execFileSync, execSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { generate } from "rearrange";
import { report } from "./support.js";

const cwd = mkdtempSync(join(tmpdir(), "rearrange-"));
const PEAK =
  'data:text/javascript,process.on("exit",()=>fs.writeFileSync("peak",String(process.resourceUsage().maxRSS)));import fs from "node:fs"';
const rearrange = `"${process.execPath}" --import '${PEAK}' "${resolve("bin/rearrange.js")}"`;
/** Without any launcher script in between, which would hide our share. */
const python =
  `${execFileSync("python3", ["-c", "import sys; print(sys.executable)"])}`.trim();

grading();
heuristic();
await checking();
rmSync(cwd, { recursive: true });

/** Times 120 copies of the starter on 20 easy boards, where our share is largest. */
function grading() {
  for (let student = 0; student < 120; student++) {
    cpSync(
      "examples/assignment/solver.py",
      join(cwd, `all/${student}/solver.py`),
    );
  }
  time(
    `${rearrange} generate --length 4-12 --count 20 --seed 1 --output boards.txt`,
  );
  const loop = `cd "$1"; while read -r b; do ${python} solver.py <<E\n$b\nE\ndone < ../../flat.txt`;
  writeFileSync(join(cwd, "bare.sh"), loop);
  time("tr / ' ' < boards.txt > flat.txt");
  const bare = time(
    `ls -d all/* | xargs -n 1 -P ${availableParallelism()} sh bare.sh`,
  );
  const graded = time(
    `${rearrange} grade boards.txt --each all -- ${python} solver.py`,
  );
  report("120 submissions of 20 boards, run bare", bare, "s");
  report("  under grade, over that", graded / bare, "x", "under 1.2");
}

/** Times the starter's heuristic, alone and under the command. */
function heuristic() {
  const program = `${python} "${resolve("examples/assignment/heuristic.py")}"`;
  time(`${rearrange} distances --output all.csv`);
  time(
    "sed '1d;s/,.*//;s|/| |g' all.csv > lines.txt; sed '1s/$/,estimate/;1!s/$/,0/' all.csv > h.csv",
  );
  const own = time(`${program} < lines.txt`);
  const checked = time(`${rearrange} check-heuristic -- ${program}`);
  report("check-heuristic, beyond the program", checked - own, "s", "under 3");
  report(
    "  on a file",
    time(`${rearrange} check-heuristic h.csv`),
    "s",
    "under 3",
  );
}

/** Compares the peak memory for a sheet and for one ten times as long. */
async function checking() {
  const boards = await generate({ count: 50_000, seed: 1 });
  const rows = boards
    .map((board, at) => `student ${at},${board},up left down\n`)
    .join("");
  const peaks = [1, 10].map((times) => {
    writeFileSync(
      join(cwd, "answers.csv"),
      `name,board,moves\n${rows.repeat(times)}`,
    );
    const seconds = time(`${rearrange} check answers.csv --output marked.csv`);
    const megabytes = Number(readFileSync(join(cwd, "peak"), "utf8")) / 1000;
    report(
      `check on ${times * boards.length} rows, in ${seconds.toFixed(0)} s: peak memory`,
      megabytes,
      "MB",
    );
    return megabytes;
  });
  report("  the second over the first", peaks[1] / peaks[0], "x", "about 1");
}

/** Gives the seconds that a shell command takes. */
function time(command) {
  const start = performance.now();
  execSync(command, { cwd, stdio: "ignore" });
  return (performance.now() - start) / 1000;
}
