// The comparison as a chart, with nodes on a log scale.

import { type Contender, nameOf, type Row } from "../library/table.ts";
import { figure, shape } from "./page.ts";

const [WIDTH, RIGHT, TOP, FOOT] = [640, 620, 72, 400];
/** No common font's digits are wider, at the chart's size. */
const DIGIT_WIDTH = 12;
/** Each reads on light and on dark. Dashes tell the lines apart without them. */
const COLORS = [
  "#d9541e",
  "#1f87d6",
  "#2f9e5b",
  "#9a6cf0",
  "#b8860b",
  "#d6459a",
];
const DASHES = ["none", "12 6", "3 6", "14 5 3 5", "6 4"];

/** Draws a line for each contender. A file gets a background of its own. */
export function renderChart(
  {
    about,
    contenders,
    rows,
  }: { about: string; contenders: Contender[]; rows: Row[] },
  isFile: boolean,
): SVGElement {
  const [first, last] = [rows[0].length, rows[rows.length - 1].length];
  const all = rows.flatMap((row) =>
    row.cells.map((cell) => cell?.generated ?? 1),
  );
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...all))));
  const left = 20 + DIGIT_WIDTH * figure(10 ** decades).length;
  const x = (length: number) =>
    left + ((RIGHT - left) * (length - first)) / (last - first || 1);
  const y = (nodes: number) =>
    FOOT - ((FOOT - TOP) * Math.log10(nodes)) / decades;
  const text = (x: number, y: number, anchor: string, words: string) =>
    shape("text", { x, y, "text-anchor": anchor }, words);

  const grid = Array.from({ length: decades + 1 }, (_, power) => [
    shape("path", {
      d: `M${left} ${y(10 ** power)}H${RIGHT}`,
      stroke: "#8886",
    }),
    text(left - 10, y(10 ** power) + 6, "end", figure(10 ** power)),
  ]);
  const every = Math.ceil((last - first + 1) / 12);
  const marks = rows
    .filter((row) => rows.length < 8 || (row.length - first) % every === 0)
    .map((row) => text(x(row.length), FOOT + 26, "middle", `${row.length}`));
  const lines = contenders.map((contender, at) => {
    const color = COLORS[at % COLORS.length];
    const pen = {
      fill: "none",
      stroke: color,
      "stroke-width": 4,
      "stroke-dasharray": DASHES[at % DASHES.length],
    };
    const points = rows.flatMap(({ length, cells }) => {
      const cell = cells[at];
      return cell ? [[x(length), y(cell.generated)]] : [];
    });
    const [across, down] = [
      12 + (at % 2) * 310,
      FOOT + 84 + Math.floor(at / 2) * 28,
    ];
    return [
      shape("polyline", { ...pen, points: points.join(" ") }),
      ...points.map(([cx, cy]) =>
        shape("circle", { cx, cy, r: 4, fill: color }),
      ),
      shape("path", { ...pen, d: `M${across} ${down - 6}h48` }),
      text(across + 56, down, "start", nameOf(contender)),
    ];
  });

  const height = FOOT + 72 + Math.ceil(contenders.length / 2) * 28;
  const title = "Mean nodes generated, on a log scale";
  const look = {
    fill: isFile ? "#000" : "currentColor",
    "font-family": "system-ui, sans-serif",
    "font-size": 18,
  };
  return shape(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${height}`,
      width: WIDTH,
      height,
      role: "img",
      "aria-label": title,
      ...look,
    },
    shape("rect", { width: WIDTH, height, fill: isFile ? "#fff" : "none" }),
    text(12, 22, "start", title),
    text(12, 46, "start", about),
    text(
      (left + RIGHT) / 2,
      FOOT + 52,
      "middle",
      "Length of the shortest solution",
    ),
    ...grid.flat(),
    ...marks,
    ...lines.flat(),
  );
}
