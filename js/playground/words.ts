// Lists a word's arrangements as it is typed, a page at a time.

import { arrangements, byId, make } from "./page.ts";

const PAGE = 60;

/** The word being listed: its count, what has been made, and the rest. */
let listing = {
  count: 0n,
  made: [] as string[],
  rest: [""].values() as Iterator<string>,
};
let page = 0;

/** Makes the word box work. */
export function startWords(): void {
  byId("word").addEventListener("input", readWord);
  byId("distinct").addEventListener("input", readWord);
  byId("previous-page").addEventListener("click", () => renderPage(page - 1));
  byId("next-page").addEventListener("click", () => renderPage(page + 1));
  readWord();
}

/** Starts a new listing. */
function readWord(): void {
  const word = byId<HTMLInputElement>("word").value;
  const options = { distinct: byId<HTMLInputElement>("distinct").checked };
  try {
    const count = arrangements.count(word, options);
    listing = { count, made: [], rest: arrangements.iter(word, options) };
    const noun = count === 1n ? "arrangement" : "arrangements";
    byId("word-count").textContent = `${count.toLocaleString("en")} ${noun}`;
  } catch (error) {
    listing = { count: 0n, made: [], rest: [].values() };
    byId("word-count").textContent = `The ${(error as Error).message}.`;
  }
  renderPage(0);
}

/** Shows a page, making only the arrangements up to its end. */
function renderPage(wanted: number): void {
  const { count, made, rest } = listing;
  const pages = (count + BigInt(PAGE - 1)) / BigInt(PAGE);
  if (wanted < 0 || (wanted > 0 && wanted >= pages)) return;
  page = wanted;
  const first = page * PAGE;
  while (made.length < first + PAGE && made.length < count) {
    made.push(rest.next().value);
  }
  const shown = made.slice(first, first + PAGE);
  byId("word-list").replaceChildren(
    ...shown.map((word) => make("li", "", word)),
  );
  byId("word-page").textContent =
    shown.length > 0 ? `${first + 1} to ${first + shown.length}` : "";
  byId<HTMLButtonElement>("previous-page").disabled = page === 0;
  byId<HTMLButtonElement>("next-page").disabled = page + 1 >= pages;
}
