// The script of `element.html`. The fields set the example puzzle's attributes, and
// the page shows the HTML that would make the same puzzle.

import { byId } from "../playground/page.ts";
import type { PuzzleDetail } from "./types.d.ts";

const example = byId("example");
const [code, numbers] = ["code", "numbers"].map(byId<HTMLInputElement>);

byId("choices").addEventListener("change", render);
render();
for (const name of ["move", "solved"]) {
  example.addEventListener(name, (event) => {
    const { detail } = event as CustomEvent<PuzzleDetail>;
    byId("heard").textContent = `${name}: ${JSON.stringify(detail)}`;
  });
}
byId("copy").onclick = async () => {
  code.select();
  try {
    await navigator.clipboard.writeText(code.value);
    byId("copied").textContent = "Copied.";
  } catch {
    byId("copied").textContent = "The lines are selected: copy them by hand.";
  }
};

/** Sets the example's attributes, and writes its HTML. */
function render(): void {
  const sides = ["rows", "columns"].map((name) => {
    const { value } = byId<HTMLSelectElement>(name);
    example.setAttribute(name, value);
    return ` ${name}="${value}"`;
  });
  const flag = example.toggleAttribute("numbers", numbers.checked)
    ? " numbers"
    : "";
  code.value = `<script src="element.js"></script>
<rearrange-puzzle src="holiday.jpg"${sides.join("")}${flag}></rearrange-puzzle>`;
  byId("copied").textContent = "";
}
