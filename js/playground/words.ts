// Lists a word's arrangements as it is typed, a page at a time.

import { arrangements, byId, make } from "./page.ts";

const PAGE = 60;
const LONGEST_STEP = 12;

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
    byId("word-count").textContent = word
      ? `${count.toLocaleString("en")} ${noun}`
      : "The empty word has 1 arrangement: itself. Type a word to see more.";
  } catch (error) {
    listing = { count: 0n, made: [], rest: [].values() };
    byId("word-count").textContent = `The ${(error as Error).message}.`;
  }
  renderStep(listing.count > 0n ? word : "");
  renderPage(0);
}

/** Shows the step that makes a word's first arrangements, if it is short enough to read. */
function renderStep(word: string): void {
  const [first, ...rest] = Array.from(
    new Intl.Segmenter().segment(word),
    ({ segment }) => segment,
  );
  byId("word-step").hidden = first === undefined || rest.length >= LONGEST_STEP;
  if (first === undefined || rest.length >= LONGEST_STEP) return;
  const quote = (text: string) => JSON.stringify(text);
  const results = arrangements
    .insertEverywhere(first, rest.join(""))
    .map(quote);
  byId("word-step-call").textContent =
    `arrangements.insertEverywhere(${quote(first)}, ${quote(rest.join(""))})\n// => [${results.join(", ")}]`;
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
  const shown = made.slice(first, first + PAGE).filter((word) => word !== "");
  byId("word-list").replaceChildren(
    ...shown.map((word) => make("li", "", word)),
  );
  byId("word-page").textContent =
    shown.length > 0 ? `${first + 1} to ${first + shown.length}` : "";
  byId<HTMLButtonElement>("previous-page").disabled = page === 0;
  byId<HTMLButtonElement>("next-page").disabled = page + 1 >= pages;
}
