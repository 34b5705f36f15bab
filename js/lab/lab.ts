// Brings `lab.html` to life.

import { ALGORITHMS, HEURISTICS } from "../library/table.ts";
import { attachComparing } from "./comparing.ts";
import { attachLink } from "./link.ts";
import { attachMarking } from "./marking.ts";
import { byId, make } from "./page.ts";
import { Watching } from "./watching.ts";
import { attachWorksheet, clearWorksheet } from "./worksheet.ts";

offer("algorithm", ALGORITHMS, "astar", ["bfs", "astar"]);
offer("heuristic", HEURISTICS, "manhattan", ["misplaced", "manhattan"]);
const watching = new Watching();
attachComparing();
attachWorksheet();
attachMarking();
attachLink(() => {
  clearWorksheet();
  watching.restart();
});

// The address holds the set-up, so these links only move about the page.
for (const link of byId("sections").querySelectorAll("a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    byId(link.hash.slice(1)).scrollIntoView();
    byId(link.hash.slice(1)).focus({ preventScroll: true });
  });
}

/** Fills Watch's select with some names, and Compare's list of ticks. */
function offer(
  id: string,
  labels: Record<string, string>,
  chosen: string,
  ticked: string[],
): void {
  for (const [value, label] of Object.entries(labels)) {
    byId(id).append(
      new Option(label, value, value === chosen, value === chosen),
    );
    const box = Object.assign(document.createElement("input"), {
      type: "checkbox",
      value,
      defaultChecked: ticked.includes(value),
    });
    const row = make("label", "check");
    row.append(box, label);
    byId(`${id}s`).append(row);
  }
}
