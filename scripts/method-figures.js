// Draws the figures of docs/method.md.

import { mkdirSync, writeFileSync } from "node:fs";

const CELL = 40;
const COLORS = { done: "#b7ecc8", key: "#ffd21f", other: "#d9d4e6" };

/** Each figure's boards, each as its cells and a caption.
 * `+` marks a finished tile, `.` any other, and `_` the hole.
 * @type {Record<string, [cells: string, caption: string][]>}
 */
const FIGURES = {
  order: [["A A A A/B B B B/C D E E/C D E _", "From A to E"]],
  tile: [
    [". . . ./. _ 1 ./. . . .", "Hole in front"],
    [". . . ./. 1 _ ./. . . .", "Slide"],
    [". . . ./. 1 . ./. _ . .", "Go round"],
    [". . . ./_ 1 . ./. . . .", "In front again"],
  ],
  pair: [
    ["+1 +2 . 3/. . _ ./. 4 . .", "Park 3"],
    ["+1 +2 . 3/. . . 4/. . . _", "4 under it"],
    ["+1 +2 _ 3/. . . 4/. . . .", "Hole round"],
    ["+1 +2 +3 +4/. . . _/. . . .", "Turn in"],
  ],
  column: [
    ["+5 +6 +7 +8/. . . 13/9 _ . .", "Park 9"],
    ["+5 +6 +7 +8/. . . ./9 13 _ .", "13 beside it"],
    ["+5 +6 +7 +8/_ . . ./9 13 . .", "Hole round"],
    ["+5 +6 +7 +8/+9 . . ./+13 _ . .", "Turn in"],
  ],
};

/** Writes every figure. */
export function writeMethodFigures() {
  mkdirSync("docs/method", { recursive: true });
  for (const [name, boards] of Object.entries(FIGURES)) {
    const rows = boards[0]?.[0].split("/").length ?? 0;
    const [width, height] = [boards.length * 184 + 8, rows * CELL + 56];
    const svg = [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="16" font-weight="700" text-anchor="middle" fill="#241f33">`,
      `<rect width="${width}" height="${height}" rx="12" fill="#fffdf9"/>`,
      ...boards.map(([cells, caption], at) => board(cells, caption, at)),
      "</svg>\n",
    ];
    writeFileSync(`docs/method/${name}.svg`, svg.join("\n"));
  }
}

/** Draws one board of a figure, with its caption.
 * @param {string} cells
 * @param {string} caption
 * @param {number} place
 */
function board(cells, caption, place) {
  const rows = cells.split("/").map((row) => row.split(" "));
  const tiles = rows.flatMap((row, y) =>
    row.map((cell, x) => tile(cell, x, y)),
  );
  const height = rows.length * CELL;
  return `<g transform="translate(${16 + place * 184} 16)"><rect x="-4" y="-4" width="168" height="${height + 8}" rx="9" fill="#2b2540"/>${tiles.join("")}<text x="80" y="${height + 28}">${caption}</text></g>`;
}

/** Draws one square.
 * @param {string} cell
 * @param {number} column
 * @param {number} row
 */
function tile(cell, column, row) {
  if (cell === "_") return "";
  const [x, y] = [column * CELL, row * CELL];
  const stage = "ABCDE".indexOf(cell);
  const kind = cell === "." ? "other" : cell.startsWith("+") ? "done" : "key";
  const fill = stage < 0 ? COLORS[kind] : `hsl(${4 + stage * 58} 85% 76%)`;
  const label =
    kind === "other"
      ? ""
      : `<text x="${x + 20}" y="${y + 26}">${cell.replace("+", "")}</text>`;
  return `<rect x="${x + 1}" y="${y + 1}" width="38" height="38" rx="6" fill="${fill}"/>${label}`;
}
