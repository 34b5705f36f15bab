// The picture of a search that is too big for a tree.

import type { Snapshot } from "../library/textbook-types.ts";
import { byId, figure, shape } from "./page.ts";

/** Draws a bar for the nodes at each depth, with the start at the top. */
export function renderDepths({ bars, barWidth }: Snapshot): void {
  const depths = (at: number) =>
    [...new Set([at * barWidth, (at + 1) * barWidth - 1])]
      .map(figure)
      .join("–");
  const chart = byId("depth-chart");
  const { width, height } = chart.getBoundingClientRect();
  const em = Number.parseFloat(getComputedStyle(chart).fontSize);
  const [left, pitch] = [
    em * (1 + 0.6 * depths(bars.length - 1).length),
    (height - em) / bars.length,
  ];
  const [most, room] = [Math.max(...bars), Math.max(0, width - left - 5 * em)];
  const every = Math.ceil(em / pitch);
  const peak = bars.indexOf(most);
  const parts = bars.flatMap((nodes, at) => {
    const [top, length] = [
      em / 2 + at * pitch,
      Math.max(1, (room * nodes) / most),
    ];
    const y = top + pitch / 2 + 0.3 * em;
    const labels = [
      shape("text", { x: left - 8, y, "text-anchor": "end" }, depths(at)),
      shape("text", { x: width, y, "text-anchor": "end" }, figure(nodes)),
    ];
    const bar = shape("rect", {
      x: left,
      y: top,
      width: length,
      height: Math.max(0, pitch * 0.85),
      rx: 2,
    });
    return (at - peak) % every === 0 ? [bar, ...labels] : [bar];
  });
  chart.replaceChildren(...parts);
}
