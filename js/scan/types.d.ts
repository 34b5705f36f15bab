/** An image as a canvas gives it: four bytes for each pixel, in RGBA order. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** An `[x, y]` in the image's pixels. */
export type Point = [number, number];

/** The outer corners of the tiles, clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];

/** What is known about the board. What is left out is found. */
export interface ScanOptions {
  corners?: readonly (readonly number[])[];
  /** From 3 to 6. */
  rows?: number;
  /** From 3 to 6. */
  columns?: number;
  kind?: "numbers" | "picture";
  signal?: AbortSignal;
}

export interface Scan {
  /** Board text. A picture's tiles count through the finished picture. */
  board: string;
  /** Board text: the numbers in rows, or the finished picture. */
  goal: string;
  kind: "numbers" | "picture";
  corners: Corners;
  /** The `[row, column]` of each square that may be misread, from 0. */
  doubtful: [number, number][];
}

/** Reads the sliding puzzle in an image. It rejects with a `BoardError` if there is none. */
export function scanBoard(image: Pixels, options?: ScanOptions): Promise<Scan>;
