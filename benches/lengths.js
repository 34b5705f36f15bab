// How more time shortens the solutions of big boards. Rewrites the docs' chart.

import { writeFileSync } from "node:fs";
import { drawChart } from "./chart.js";
import { manhattan, timeSolves, withLibrary } from "./solving.js";
import { mean, randomBoard, report } from "./support.js";

const SIDES = [5, 6, 7, 10];
const SECONDS = [0.1, 1, 10];
const COUNT = Number(process.env.COUNT || 5);
const CHART = "docs/solver-lengths.svg";

const lines = await withLibrary(async (page) => {
  const lines = [];
  for (const side of SIDES) {
    lines.push({ name: `${side}x${side}`, values: await measure(page, side) });
  }
  return lines;
});
const title = `Length over the Manhattan bound, mean of ${COUNT} random boards`;
const steps = SECONDS.map((seconds) => `${seconds} s`);
writeFileSync(CHART, drawChart(title, steps, lines));
console.log(`  The chart is in ${CHART}.`);

/** Solves the same boards under each limit, once the weights have loaded. */
async function measure(page, side) {
  const boards = Array.from({ length: COUNT }, () => randomBoard(side));
  const bound = mean(boards.map(manhattan));
  await timeSolves(page, [randomBoard(side)], 500);
  const ratios = [];
  for (const seconds of SECONDS) {
    const results = await timeSolves(page, boards, seconds * 1000);
    const length = mean(results.map((result) => result.length));
    const name = `${side}x${side} in ${seconds} s: ${length.toFixed(1)} moves, over the bound`;
    report(name, length / bound, "x");
    ratios.push(length / bound);
  }
  return ratios;
}
