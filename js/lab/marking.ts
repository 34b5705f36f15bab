// Mark: judges a file of estimates, or marks a file of answers, on this device.

import { AnswerSheet, type Marked } from "../classroom/answers.ts";
import {
  describe,
  distances,
  judgeSheet,
  listMeans,
} from "../classroom/estimates.ts";
import { Marker } from "../classroom/marker.ts";
import { decode, readStart, type Start } from "../classroom/text.ts";
import { client } from "../library/globals.ts";
import { pacer } from "../library/pace.ts";
import { byId, count, field, figure, make, save } from "./page.ts";
import { renderPlot } from "./plot.ts";

const MOST_BYTES = 50_000_000;
/** The page lists so many answers. The download has them all. */
const MOST_SHOWN = 200;
const LIMIT_MS = 10_000;

let work = new AbortController();
let chosen: File | undefined;

/** Makes the section's controls work. */
export function attachMarking(): void {
  byId("all-boards").onclick = () => {
    const goal = field("mark-goal").value;
    save(`distances-${goal || "rows"}.csv`, "text/csv", [
      ...distances(goal || undefined),
    ]);
  };
  byId("mark-file").onchange = () => {
    chosen = field("mark-file").files?.[0] ?? chosen;
    // A student mends the file, and chooses it again.
    field("mark-file").value = "";
    void mark();
  };
  byId("mark-goal").onchange = mark;
}

/** Marks the chosen file, in place of any other. */
async function mark(): Promise<void> {
  if (!chosen) return;
  work.abort();
  work = new AbortController();
  const [file, { signal }] = [chosen, work];
  render([], `Marking ${file.name}…`);
  try {
    if (file.size > MOST_BYTES) {
      throw new RangeError(
        "It is over 50 MB: mark it with the rearrange command.",
      );
    }
    const start = await readStart(decode(bytesOf(file), { fatal: true }));
    const goal = field("mark-goal").value || undefined;
    const shown = await (kindOf(start) === "moves" ? answers : estimates)(
      file,
      start,
      goal,
      signal,
    );
    signal.throwIfAborted();
    render(shown, `${file.name} is marked.`);
  } catch (error) {
    if (!signal.aborted)
      render([], "", `${file.name}: ${(error as Error).message}`);
  }
}

/** Tells a file's kind by the column that its header has. */
function kindOf({ head }: Start): string {
  const has = (name: string) =>
    new RegExp(`(^|[,;\\t|])[\\s"]*${name}[\\s"]*($|[,;\\t|])`, "im").test(
      head,
    );
  const kind = ["moves", "estimate"].find(has);
  if (kind) return kind;
  throw new RangeError(
    'It needs a header row with the column "board", and either "estimate" or "moves".',
  );
}

/** Judges estimates, and shows the verdict, the means and the plot. */
async function estimates(
  _: File,
  start: Start,
  goal: string | undefined,
  signal: AbortSignal,
): Promise<Element[]> {
  const judgement = await judgeSheet(start, { goal, signal });
  const { admissible, consistent } = judgement.verdict;
  const [verdict, words, all] = [
    make("div", "stack"),
    make("div", "stack"),
    make("div", "halves"),
  ];
  verdict.id = "verdict";
  Object.assign(verdict.dataset, { admissible, consistent });
  verdict.append(
    ...describe(judgement).map((sentence) => make("p", "", sentence)),
  );
  const caption = `Mean over all boards, toward the goal ${judgement.goal ?? "rows"}`;
  words.append(
    verdict,
    table(caption, ["Estimate", "Mean"], listMeans(judgement)),
  );
  all.append(words, renderPlot(judgement.plot));
  return [all];
}

/** Marks answers, and shows the totals, the first marks and a button to save them all. */
async function answers(
  file: File,
  start: Start,
  goal: string | undefined,
  signal: AbortSignal,
): Promise<Element[]> {
  const [sheet, marker] = [
    new AnswerSheet(start, { goal }),
    new Marker(client, () => LIMIT_MS),
  ];
  const [lines, rows, pause]: [string[], string[][], () => unknown] = [
    [sheet.preamble],
    [],
    pacer(signal),
  ];
  const totals = { all: 0, right: 0, shortest: 0, isGoalAssumed: false };
  for await (const entry of sheet.entries()) {
    const marked = await sheet.mark(marker, entry);
    const { solved, length, shortest } = marked.marks ?? {};
    lines.push(sheet.write(marked));
    await pause();
    if (!marked.marks) continue;
    if (++totals.all <= MOST_SHOWN) rows.push(cellsOf(marked));
    if (solved) totals.right++;
    if (solved && length === (shortest ?? 0)) totals.shortest++;
    totals.isGoalAssumed ||= !!marked.isGoalAssumed;
  }
  const toward =
    goal || totals.isGoalAssumed ? `, toward the goal ${goal ?? "rows"}` : "";
  const summary = `${count(totals.all, "answer")}${toward}: ${figure(totals.right)} right, of which ${figure(totals.shortest)} shortest.`;
  const [row, button] = [
    make("div", "totals"),
    make("button", "primary", "Download marks"),
  ];
  button.onclick = () =>
    save(`${file.name.replace(/\.\w+$/, "")}-marked.csv`, "text/csv", lines);
  row.append(make("p", "", summary), button);
  const caption =
    totals.all > MOST_SHOWN ? `The first ${MOST_SHOWN} marks` : "The marks";
  const first = sheet.sheet.header[0] || "Row";
  return [
    row,
    table(caption, [first, "Solved", "Length", "Shortest", "Problem"], rows),
  ];
}

/** Words a row's marks, after its first cell, which usually names the student. */
function cellsOf({ row, marks = {} }: Marked): string[] {
  const { solved, length, shortest, problem } = marks;
  const name = row.cells[0].slice(0, 60) || `Line ${row.line}`;
  return [
    name,
    solved ? "Yes" : "No",
    `${length ?? ""}`,
    `${shortest ?? ""}`,
    problem ?? "",
  ];
}

/** Makes a table that scrolls sideways if it must. */
function table(
  caption: string,
  names: string[],
  rows: string[][],
): HTMLElement {
  const [box, whole, head, body] = ["div", "table", "thead", "tbody"].map(
    (tag) => make(tag),
  );
  const line = (tag: string, cells: string[]) => {
    const row = make("tr");
    row.append(...cells.map((text) => make(tag, "", text)));
    return row;
  };
  head.append(line("th", names));
  body.append(...rows.map((cells) => line("td", cells)));
  whole.append(make("caption", "", caption), head, body);
  Object.assign(box, {
    className: "marks",
    tabIndex: 0,
    role: "group",
    ariaLabel: caption,
  });
  box.append(whole);
  return box;
}

/** Reads a file a piece at a time. Safari cannot iterate over its stream. */
async function* bytesOf(file: File): AsyncGenerator<Uint8Array> {
  const step = 1 << 20;
  for (let at = 0; at < file.size; at += step) {
    yield new Uint8Array(await file.slice(at, at + step).arrayBuffer());
  }
}

/** Shows some marks, or says why there are none. */
function render(parts: Element[], news: string, fault = ""): void {
  byId("marks").replaceChildren(...parts);
  byId("mark-news").textContent = news;
  byId("mark-fault").textContent = fault;
}
