// The command, as whole processes, beside a peer that runs natively.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { quantile, randomBoard, report } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
const env = {
  ...process.env,
  HOME: folder,
  XDG_CACHE_HOME: join(folder, "cache"),
};
const PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

await warmStart();
await thousand();
await memory();
await generation();
rmSync(folder, { recursive: true });

/** Times one board in a first run and in a second, for several boards. */
async function warmStart() {
  const sums = { first: 0, whole: 0, second: 0 };
  for (let round = 0; round < 5; round++) {
    forget();
    const args = ["solve", "--board", randomBoard(4)];
    const [cold, warm] = [await run(args), await run(args)];
    sums.first += cold.firstMs / 5;
    sums.whole += cold.ms / 5;
    sums.second += warm.firstMs / 5;
  }
  report("a second run's answer to one 4x4, mean of 5", sums.second, "ms");
  report(
    "  over the whole first run",
    sums.second / sums.whole,
    "x",
    "under 0.33",
  );
  report("  over the first run's answer", sums.second / sums.first, "x");
}

/** Times 1,000 random 4x4 boards on one core and on two. */
async function thousand() {
  const boards = Array.from({ length: 1000 }, () => `${randomBoard(4)}\n`);
  const file = write(boards.join(""));
  const time = async (jobs, cores) => {
    const args = ["solve", file, "--format", "json", "--jobs", jobs];
    const { ms, text } = await run(args, cores);
    const proved = text.split('"optimal":true').length - 1;
    if (proved !== boards.length) throw new Error(`Only ${proved} are proved.`);
    return ms;
  };
  // One worker alone leaves the main thread and the compiler another core.
  const rounds = [];
  for (let round = 0; round < 5; round++) {
    rounds.push([await time("1", 1), await time("1"), await time("2", 2)]);
  }
  const [one, oneWorker, two] = [0, 1, 2].map((at) =>
    quantile(
      rounds.map((round) => round[at]),
      0.5,
    ),
  );
  forget();
  report("1,000 random 4x4 boards, all proved, on one core", one, "ms");
  report("  speed-up on two", one / two, "x", "at least 1.7");
  report("  the same over --jobs 1 with every core", oneWorker / two, "x");
  report("  on two, with an empty cache", await time("2", 2), "ms");
  if (process.env.PEER) {
    const start = performance.now();
    execSync(process.env.PEER, { input: boards.join("") });
    report(
      "  one core, over the peer's speed",
      (performance.now() - start) / one,
      "x",
      "at least 15",
    );
  }
}

/** Compares the peak memory for a file and for one ten times as long. */
async function memory() {
  const peaks = [];
  for (const count of [10_000, 100_000]) {
    const boards = Array.from({ length: count }, () => `${randomBoard(3)}\n`);
    const { ms, kilobytes } = await run(["solve", write(boards.join(""))]);
    report(
      `${count} 3x3 boards in ${Math.round(ms)} ms: peak memory`,
      kilobytes / 1000,
      "MB",
    );
    peaks.push(kilobytes);
  }
  report("  the second over the first", peaks[1] / peaks[0], "x", "about 1");
}

/** Times thirty boards of each length on 3x3, and of length 40 on 4x4. */
async function generation() {
  const thirty = async (size, length) =>
    (
      await run([
        "generate",
        "--size",
        size,
        "--length",
        `${length}`,
        "--count",
        "30",
      ])
    ).ms;
  let slowest = 0;
  for (let length = 6; length <= 30; length += 4) {
    slowest = Math.max(slowest, await thirty("3x3", length));
  }
  report("30 boards on 3x3, slowest length", slowest, "ms", "under 1000");
  report(
    "30 boards of length 40 on 4x4",
    await thirty("4x4", 40),
    "ms",
    "under 10000",
  );
  forget();
  report("  with an empty cache", await thirty("4x4", 40), "ms", "under 10000");
}

/** Runs the command, on Linux on only so many cores; gives its output, times and peak memory. */
async function run(args, cores) {
  const isPinned = cores && process.platform === "linux";
  const [program, ...rest] = [
    ...(isPinned ? ["taskset", "-c", `0-${cores - 1}`] : []),
    ...[process.execPath, "--import", PEAK, "bin/rearrange.js", ...args],
  ];
  const start = performance.now();
  const child = spawn(program, rest, { env });
  let [text, notes, firstMs] = ["", "", undefined];
  child.stdout.on("data", (piece) => {
    firstMs ??= performance.now() - start;
    text += piece;
  });
  child.stderr.on("data", (piece) => {
    notes += piece;
  });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(notes);
  return {
    text,
    firstMs,
    ms: performance.now() - start,
    kilobytes: Number(notes.trim().split("\n").at(-1)),
  };
}

/** Writes a file of boards, and gives its path. */
function write(text) {
  writeFileSync(join(folder, "boards.txt"), text);
  return join(folder, "boards.txt");
}

/** Empties the command's cache. */
function forget() {
  for (const name of ["cache", "Library"]) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
}
