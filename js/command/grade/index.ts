// `rearrange grade`.

import { mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename, join, resolve } from "node:path";
import pLimit from "p-limit";
import { Marker } from "../../classroom/marker.ts";
import { makePuzzle } from "../../library/puzzle.ts";
import type { By } from "../../library/rearrange.d.ts";
import { causeOf, reading } from "../input.ts";
import { complain, note, print, withProgress } from "../output.ts";
import { openFile } from "../problems.ts";
import { Workers } from "../workers.ts";
import { type Case, gradeSubmission, type Report } from "./marking.ts";
import { FORMATS, feedback } from "./reports.ts";

interface Options {
  goal?: string;
  column?: string;
  by?: By;
  timeLimit: number;
  jobs?: number;
  each?: string;
  feedback?: string;
  format: keyof typeof FORMATS;
}

/** Runs a program, or each folder's, on every board of a file, and prints the marks. */
export async function grade(
  file: string,
  command: string[],
  options: Options,
): Promise<void> {
  const { each, by, timeLimit, jobs = availableParallelism() } = options;
  if (each !== undefined && options.format === "gradescope") {
    throw new RangeError(
      "Gradescope marks one submission at a time: leave --each out.",
    );
  }
  const folders =
    each === undefined ? ["."] : await foldersIn(each, options.feedback);
  const cases = await readCases(file, options);
  if (!cases) return;
  if (options.feedback)
    await writing(
      options.feedback,
      mkdir(options.feedback, { recursive: true }),
    );
  const format = FORMATS[options.format];
  await withProgress("runs", async (show) => {
    let done = 0;
    const onRun = () => show(++done, folders.length * cases.length);
    const settings = {
      command,
      by,
      timeLimit,
      isOnly: each === undefined,
      onRun,
    };
    const limit = pLimit(jobs);
    const reports = folders.map((folder) =>
      limit(() =>
        gradeSubmission(basename(resolve(folder)), folder, cases, settings),
      ),
    );
    // The first failure is reported below, and ends the rest.
    Promise.all(reports).catch(() => limit.clearQueue());
    for (const [at, pending] of reports.entries()) {
      const report = await pending;
      await print(
        (at === 0 ? format.heading : "") +
          format.write(report, each !== undefined),
      );
      if (options.feedback) await saveFeedback(options.feedback, report);
    }
  });
}

/** Lists the folders in one, by name. Hidden ones and the feedback's are left out. */
async function foldersIn(
  parent: string,
  feedback: string | undefined,
): Promise<string[]> {
  const names = await reading(parent, () => readdir(parent));
  const folders: string[] = [];
  for (const name of names.sort(
    new Intl.Collator("en", { numeric: true }).compare,
  )) {
    const path = join(parent, name);
    const isFeedback =
      feedback !== undefined && resolve(path) === resolve(feedback);
    if (/^\.|^__(MACOSX|pycache__)$/.test(name) || isFeedback) continue;
    if ((await stat(path).catch(() => undefined))?.isDirectory())
      folders.push(path);
    else note(`${path} is no folder, so it is not marked.`);
  }
  if (folders.length > 0) return folders;
  throw new RangeError(
    `${parent} has no folders: give each student's files a folder in it.`,
  );
}

/**
 * Reads the boards and solves them, before any program needs the cores. If one is
 * bad, it says so and gives nothing.
 */
async function readCases(
  file: string,
  options: Options,
): Promise<Case[] | undefined> {
  const workers = new Workers({});
  const marker = new Marker(workers.client, (board) => workers.limitMs(board));
  const cases: Case[] = [];
  await reading(file, async () => {
    const { problems } = await openFile(file, options);
    await workers.inOrder(
      problems,
      async ({ place, board, goal }) => {
        try {
          if (typeof board === "string") return `${place}: ${board}`;
          return {
            board: makePuzzle(board),
            goal,
            best: await marker.best({ board, goal }),
          };
        } catch (error) {
          return `${place}: ${(error as Error).message}`;
        }
      },
      async (found) =>
        typeof found === "string" ? complain(found) : void cases.push(found),
    );
  });
  if (process.exitCode) return undefined;
  if (cases.some(({ best }) => best && !best.optimal)) {
    note(
      'Not every shortest length is proved. There, "shortest" means no longer than the best known.',
    );
  }
  return cases;
}

/** Writes a student's report into the feedback folder. */
function saveFeedback(folder: string, report: Report): Promise<void> {
  const path = join(folder, `${report.submission}.txt`);
  return writing(path, writeFile(path, feedback(report)));
}

/** Waits for a write, and names the path if that fails. */
async function writing(path: string, write: Promise<unknown>): Promise<void> {
  await write.catch((error) => {
    throw new RangeError(`cannot write ${path}: ${causeOf(error)}.`);
  });
}
