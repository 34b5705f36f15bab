// The ways that `rearrange grade` prints, and the feedback for a student.

import { csvRow } from "../../classroom/csv.ts";
import { inert } from "../output.ts";
import { type Mark, type Report, VERDICTS } from "./marking.ts";

/** What each verdict earns on Gradescope, out of 1. */
const SCORES = { shortest: 1, longer: 0.5, wrong: 0, timeout: 0, crashed: 0 };
/** What a beginner can do about each verdict. */
const ADVICE = {
  longer:
    "These moves solve the board, but fewer would do. Breadth-first search always finds the fewest. So does A*, if its estimate is never too high.",
  wrong:
    'Play your moves by hand on this board, and see where they go wrong. Print only the moves, such as "up left", or "No solution".',
  timeout:
    "Check that your search remembers the boards it has seen, in a set and not a list, and that it ends when no board is left to try.",
  crashed:
    "Run your program on this board yourself. The last lines of its error say where it failed.",
};
/** Feedback shows so many boards of each verdict. */
const MOST_EXAMPLES = 2;

interface Format {
  heading: string;
  write(report: Report, hasOthers: boolean): string;
}

export const FORMATS = {
  text: { heading: "", write: text },
  csv: { heading: csvRow(["submission", "boards", ...VERDICTS]), write: csv },
  json: { heading: "", write: json },
  gradescope: { heading: "", write: gradescope },
} satisfies Record<string, Format>;

/** Writes a student's report: the totals, and what to do about each kind of fault. */
export function feedback(report: Report): string {
  const parts = Object.entries(ADVICE).flatMap(([verdict, advice]) => {
    const marks = report.marks.filter((mark) => mark.verdict === verdict);
    const count = `${marks.length} ${marks.length === 1 ? "board" : "boards"}`;
    const heading = `${verdict.toUpperCase()}: ${count}\n${advice}`;
    return marks.length > 0
      ? [heading, ...marks.slice(0, MOST_EXAMPLES).map(example)]
      : [];
  });
  const praise = "Every answer is right, and as short as can be.";
  const title = `${inert(report.submission)}: ${totals(report)}`;
  return `${[title, ...(parts.length > 0 ? parts : [praise])].join("\n\n")}\n`;
}

/** Writes a line for each student, or for one alone a line for each board. */
function text(report: Report, hasOthers: boolean): string {
  if (hasOthers) return `${inert(report.submission)}: ${totals(report)}\n`;
  const line = (mark: Report["marks"][number]) =>
    inert(
      `${mark.board}: ${mark.verdict}. ${explain(mark)} ${lastError(mark)}`,
    ).trim();
  return `${[...report.marks.map(line), totals(report)].join("\n")}\n`;
}

/** Writes a student's row of totals. */
function csv({ submission, marks }: Report): string {
  const counts = VERDICTS.map((verdict) => `${count(marks, verdict)}`);
  return csvRow([submission, `${marks.length}`, ...counts]);
}

/** Writes a line of JSON for each board. */
function json({ submission, marks }: Report): string {
  const line = ({ board, verdict, length, shortest, problem }: Mark) =>
    `${JSON.stringify({ submission, board, verdict, length, shortest, problem })}\n`;
  return marks.map(line).join("");
}

/** Writes Gradescope's `results.json`, with a test for each board. */
function gradescope(report: Report): string {
  const tests = report.marks.map((mark, at) => ({
    name: `Board ${at + 1}: ${mark.board}`,
    score: SCORES[mark.verdict],
    max_score: 1,
    status: mark.verdict === "shortest" ? "passed" : "failed",
    output:
      mark.verdict === "shortest"
        ? explain(mark)
        : `${example(mark)}\n\n${ADVICE[mark.verdict]}`,
  }));
  const score = tests.reduce((sum, test) => sum + test.score, 0);
  return `${JSON.stringify({ score, output: totals(report), tests }, null, 2)}\n`;
}

/** Shows one board, what went wrong, and what the program printed. */
function example(mark: Report["marks"][number]): string {
  const block = (title: string, lines: string[]) =>
    lines.join("").trim()
      ? [title, ...lines.map((line) => `    ${inert(line)}`.trimEnd())]
      : [];
  const lines = (text: string) => text.trimEnd().split(/\r?\n/);
  return [
    ...block("On this board:", mark.board.split("/")),
    inert(explain(mark)),
    ...block("Its output began:", lines(mark.stdout).slice(0, 6)),
    ...block("Its errors ended:", lines(mark.stderr).slice(-8)),
  ].join("\n");
}

/** Says in a sentence how a run went. */
function explain({ problem, length, shortest }: Mark): string {
  if (problem) return problem;
  if (length === 0 && shortest === null) return "There is no solution.";
  return `${length} ${length === 1 ? "move" : "moves"}.`;
}

/** Gives the last line of a crash's error. */
function lastError({ verdict, stderr }: Report["marks"][number]): string {
  return verdict === "crashed" ? (stderr.trim().split("\n").at(-1) ?? "") : "";
}

/** Counts the verdicts in words: "17 of 20 shortest, 3 timeout". */
function totals({ marks }: Report): string {
  const others = VERDICTS.slice(1).filter(
    (verdict) => count(marks, verdict) > 0,
  );
  return [
    `${count(marks, "shortest")} of ${marks.length} shortest`,
    ...others.map((verdict) => `${count(marks, verdict)} ${verdict}`),
  ].join(", ");
}

/** Counts the marks with one verdict. */
function count(marks: Mark[], verdict: Mark["verdict"]): number {
  return marks.filter((mark) => mark.verdict === verdict).length;
}
