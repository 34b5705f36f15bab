// A heuristic's estimates against the true distances.

import type { Judgement } from "../library/textbook-types.ts";
import { shape } from "./page.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT] = [560, 440, 60, 545, 44, 380];

/** Draws a dot for each pair that occurs: larger for more boards, and red if too high. */
export function renderPlot(points: Judgement["plot"]): SVGElement {
  const far = Math.max(...points.map(({ distance }) => distance)) + 1;
  const [low, high] = points.reduce(
    ([low, high], { estimate }) => [
      Math.min(low, estimate),
      Math.max(high, estimate + 1),
    ],
    [0, far],
  );
  const x = (distance: number) => LEFT + ((RIGHT - LEFT) * distance) / far;
  const y = (estimate: number) =>
    FOOT - ((FOOT - TOP) * (estimate - low)) / (high - low);
  const text = (x: number, y: number, anchor: string, words: string) =>
    shape("text", { x, y, "text-anchor": anchor }, words);
  const grid = ticks(low, high).flatMap((value) => [
    shape("path", { d: `M${LEFT} ${y(value)}H${RIGHT}`, stroke: "#8886" }),
    text(LEFT - 12, y(value) + 6, "end", `${value}`),
  ]);
  const dots = points.map(({ distance, estimate, count }) =>
    shape("circle", {
      class: estimate > distance ? "too-high" : "sound",
      cx: x(distance),
      cy: y(estimate),
      r: 2 + Math.log10(count),
    }),
  );
  const title = "Estimate. A dot above the dashed line is too high.";
  return shape(
    "svg",
    {
      id: "plot",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": title,
    },
    text(0, 20, "start", title),
    ...grid,
    ...ticks(0, far).map((value) =>
      text(x(value), FOOT + 26, "middle", `${value}`),
    ),
    text((LEFT + RIGHT) / 2, FOOT + 52, "middle", "True distance"),
    shape("path", {
      class: "truth",
      d: `M${x(0)} ${y(0)}L${x(far)} ${y(far)}`,
    }),
    ...dots,
  );
}

/** Lists a few round numbers in a range. */
function ticks(low: number, high: number): number[] {
  const step = 5 * Math.ceil((high - low) / 40);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, at) => (first + at) * step || 0);
}
