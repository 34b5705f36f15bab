// Keeps the set-up in the address.

import { byId, field, ticked, ticks } from "./page.ts";

const FIELDS = [
  "board",
  "goal",
  "algorithm",
  "heuristic",
  "weight",
  "pace",
  "size",
  "lengths",
  "count",
  "sheet-size",
  "sheet-length",
  "sheet-count",
  "seed",
];
const TICKS = ["algorithms", "heuristics"];

/** Follows the address now and when it changes, and rewrites it as fields do. */
export function attachLink(onFollow: () => void): void {
  const defaults = read();
  const write = () => {
    const changed = [...read()].filter(
      ([name, value]) => defaults.get(name) !== value,
    );
    const fragment = `${new URLSearchParams(changed)}`;
    const address = location.href.split("#")[0] + (fragment && `#${fragment}`);
    field("link").value = address;
    byId("link-news").textContent = byId("link-fault").textContent = "";
    try {
      history.replaceState(null, "", address);
    } catch {
      // Safari refuses too many in a row. The field has the link all the same.
    }
  };
  const follow = () => {
    const unknown = fill(new URLSearchParams(location.hash.slice(1)), defaults);
    write();
    onFollow();
    const names = unknown.join(" and ");
    byId("link-fault").textContent =
      names && `The link's ${names} could not be used.`;
  };
  for (const name of ["input", "change"]) addEventListener(name, write);
  addEventListener("hashchange", follow);
  byId("copy-link").addEventListener("click", copy);
  follow();
}

/** Reads every field. */
function read(): Map<string, string> {
  return new Map([
    ...FIELDS.map((id) => [id, field(id).value] as const),
    ...TICKS.map((id) => [id, `${ticked(id)}`] as const),
  ]);
}

/** Fills every field, and lists those for which the link has no real choice. */
function fill(given: URLSearchParams, defaults: Map<string, string>): string[] {
  const unknown = [];
  for (const [id, usual] of defaults) {
    const value = given.get(id) ?? usual;
    if (TICKS.includes(id)) {
      for (const box of ticks(id))
        box.checked = value.split(",").includes(box.value);
      continue;
    }
    field(id).value = id === "goal" && value === "snail" ? "spiral" : value;
    if (field(id).value || !value) continue;
    field(id).value = usual;
    unknown.push(id);
  }
  return unknown;
}

/** Copies the link, or selects it if the browser will not. */
async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(field("link").value);
    byId("link-news").textContent = "The link is copied.";
  } catch {
    field("link").select();
    byId("link-news").textContent = "The link is selected: copy it by hand.";
  }
}
