// Compare: the textbooks' table, filled in as it is measured.

import { compareOn } from "../library/compare.ts";
import { client } from "../library/globals.ts";
import * as table from "../library/table.ts";
import { renderChart } from "./chart.ts";
import {
  byId,
  count,
  field,
  figure,
  make,
  save,
  sizeIn,
  ticked,
  wholeIn,
} from "./page.ts";

const MOST_BOARDS = 1000;
/** The same set-up always measures the same boards. */
const SEED = 1;

let work = new AbortController();
/** What was measured. The fields may have changed since. */
let shown: {
  size: string;
  goal: string;
  about: string;
  contenders: table.Contender[];
  rows: table.Row[];
};

/** Makes the section's buttons work. */
export function attachComparing(): void {
  byId("compare").onclick = compare;
  byId("stop-comparing").onclick = () => {
    work.abort();
    end("Stopped. The table has the lengths that were finished.");
  };
  byId("save-csv").onclick = () => {
    const { size, goal, contenders, rows } = shown;
    const lines = [
      [...table.headerOf(contenders), "size", "goal"],
      ...rows.map((row) => [...table.figuresOf(row), size, goal]),
    ];
    save(
      `comparison-${size}-${goal}.csv`,
      "text/csv",
      lines.map((line) => `${line}\r\n`),
    );
  };
  byId("save-svg").onclick = () => {
    const chart = renderChart(shown, true);
    save(`comparison-${shown.size}-${shown.goal}.svg`, "image/svg+xml", [
      new XMLSerializer().serializeToString(chart),
    ]);
  };
}

/** Runs the comparison that the fields describe, in place of any other. */
async function compare(): Promise<void> {
  work.abort();
  work = new AbortController();
  const [{ signal }, progress] = [
    work,
    byId<HTMLProgressElement>("compare-progress"),
  ];
  byId("compare-fault").textContent = "";
  try {
    const wanted = { ...read(), signal };
    begin(wanted.contenders);
    const onProgress = (value: number) => Object.assign(progress, { value });
    let longest = "";
    const onLongest = (most: number) => {
      longest = ` No such board needs more than ${most} moves.`;
    };
    for await (const row of compareOn(client, wanted, {
      onProgress,
      onLongest,
    })) {
      signal.throwIfAborted();
      add(row);
    }
    const limit = shown.rows.some((row) => row.cells.includes(undefined))
      ? " A dash is a search that gave up at 5,000,000 nodes."
      : "";
    end(
      `Done: ${count(shown.rows.length, "length")}, on ${shown.about}.${longest}${limit}`,
    );
  } catch (error) {
    if (signal.aborted) return;
    end("");
    byId("compare-fault").textContent = (error as Error).message;
  }
}

/** Reads the fields, or throws what is wrong with them. */
function read(): table.Comparison {
  const contenders = table.pairUp(ticked("algorithms"), ticked("heuristics"));
  const lacksHeuristic =
    ticked("algorithms").some(table.isInformed) &&
    ticked("heuristics").length === 0;
  if (lacksHeuristic)
    throw new RangeError("Tick an estimate for Greedy, A* or IDA* to use.");
  if (contenders.length === 0)
    throw new RangeError("Tick at least one search.");
  return {
    ...sizeIn("size"),
    contenders,
    lengths: table.readLengths(field("lengths").value),
    count: wholeIn("count", 1, MOST_BOARDS),
    goal: field("goal").value,
    seed: SEED,
  };
}

/** Empties the table, and heads it. */
function begin(contenders: table.Contender[]): void {
  const [size, goal] = [field("size").value, field("goal").value];
  const goalName = byId<HTMLSelectElement>("goal").selectedOptions[0].text;
  const about = `${size.replace("x", "×")} boards, toward the ${goalName} goal`;
  shown = { size, goal, about, contenders, rows: [] };
  byId("table-about").textContent = about;
  const [names, units] = [make("tr"), make("tr")];
  const heading = (text: string, span: object) =>
    Object.assign(make("th", "", text), span);
  names.append(
    ...["Length", "Boards"].map((text) => heading(text, { rowSpan: 2 })),
  );
  for (const contender of contenders) {
    names.append(heading(table.nameOf(contender), { colSpan: 2 }));
    units.append(heading("Nodes", {}), heading("b*", {}));
  }
  byId("table-head").replaceChildren(names, units);
  byId("table-rows").replaceChildren();
  byId("outcome").hidden = true;
  byId("compare-news").textContent = "Measuring…";
  byId("compare-progress").hidden = byId("stop-comparing").hidden = false;
}

/** Adds a row to the table and the chart. */
function add(row: table.Row): void {
  shown.rows.push(row);
  const figures = row.cells.flatMap((cell) =>
    cell
      ? [figure(Math.round(cell.generated)), cell.branchingFactor.toFixed(2)]
      : ["–", "–"],
  );
  const line = make("tr");
  line.append(
    make("th", "", `${row.length}`),
    ...[`${row.boards}`, ...figures].map((text) => make("td", "", text)),
  );
  byId("table-rows").append(line);
  byId("chart").replaceChildren(renderChart(shown, false));
  byId("outcome").hidden = false;
}

/** Takes the progress away, and says how it ended. */
function end(news: string): void {
  if (document.activeElement === byId("stop-comparing"))
    byId("compare").focus();
  byId("compare-progress").hidden = byId("stop-comparing").hidden = true;
  byId("compare-news").textContent = news;
}
