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
  "sheet-goal",
  "sheet-length",
  "sheet-count",
  "seed",
];
const TICKS = ["algorithms", "heuristics"];

/**
 * Keeps the fields and the address in step. It fills the fields from the address,
 * now and whenever that changes, and then calls `onLoad`. Editing a field rewrites
 * the address.
 */
export function attachLink(onLoad: () => void): void {
  const defaults = read();
  const write = () => {
    const changed = [...read()].filter(
      ([name, value]) =>
        value !==
        (name === "sheet-goal" ? field("goal").value : defaults.get(name)),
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
  const load = () => {
    const unknown = fill(new URLSearchParams(location.hash.slice(1)), defaults);
    write();
    onLoad();
    const names = unknown.join(" and ");
    byId("link-fault").textContent =
      names && `The link's ${names} could not be used.`;
  };
  for (const name of ["input", "change"]) addEventListener(name, write);
  addEventListener("hashchange", load);
  byId("copy-link").addEventListener("click", copy);
  load();
}

/** Reads every field. */
function read(): Map<string, string> {
  return new Map([
    ...FIELDS.map((id) => [id, field(id).value] as const),
    ...TICKS.map((id) => [id, `${ticked(id)}`] as const),
  ]);
}

/** Fills every field from a link, and lists the fields whose value was not an option. */
function fill(given: URLSearchParams, defaults: Map<string, string>): string[] {
  const unknown = [];
  for (const [id, usual] of defaults) {
    // A link with one goal means it for the worksheet too.
    const value =
      given.get(id) ?? (id === "sheet-goal" ? field("goal").value : usual);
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
    byId("sharing").classList.add("by-hand");
    field("link").select();
    byId("link-news").textContent = "The link is selected: copy it by hand.";
  }
}
