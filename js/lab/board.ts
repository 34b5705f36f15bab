// Draws a small board.

import { shape } from "./page.ts";

const SQUARE = 26;
const RIM = 4;

/** Gives a drawn board's width and height. */
export function measure(board: string): [number, number] {
  const rows = board.split("/");
  const side = (squares: number) => squares * SQUARE + 2 * RIM;
  return [side(rows[0].split(" ").length), side(rows.length)];
}

/** Draws board text, with its top left corner at the origin. */
export function renderBoard(board: string): SVGElement[] {
  const [width, height] = measure(board);
  const tiles = board.split("/").flatMap((line, row) =>
    line.split(" ").flatMap((tile, column) => {
      const [x, y] = [RIM + column * SQUARE, RIM + row * SQUARE];
      return tile === "0" ? [] : [{ tile, x, y }];
    }),
  );
  const side = SQUARE - 2;
  const faces = tiles.map(
    ({ x, y }) => `M${x + 1} ${y + 1}h${side}v${side}h-${side}z`,
  );
  return [
    shape("rect", {
      class: "rim",
      x: 1.5,
      y: 1.5,
      width: width - 3,
      height: height - 3,
      rx: 5,
    }),
    shape("path", { class: "faces", d: faces.join("") }),
    ...tiles.map(({ tile, x, y }) =>
      shape("text", { class: "number", x: x + SQUARE / 2, y: y + 20 }, tile),
    ),
  ];
}

/** Draws board text as a picture of its own. */
export function renderBoardPicture(board: string): SVGElement {
  const viewBox = `0 0 ${measure(board).join(" ")}`;
  const label = board.replaceAll("/", ", ").replace(/\b0\b/g, "hole");
  return shape(
    "svg",
    { viewBox, role: "img", "aria-label": label },
    ...renderBoard(board),
  );
}
