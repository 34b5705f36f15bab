// A deck on the table. Each button shows the call that it made.

import type { Card, Deque } from "../library/rearrange.d.ts";
import { byId, make, makeCard, makeDeque } from "./page.ts";
import { renderTable, tableFault } from "./table.ts";

declare global {
  /** Globals, so that the calls work when pasted into the console. */
  var deck: Deque<Card>;
  var hand: Card[];
}

/** No event tells of a change made in the console, so the page looks this often. */
const POLL_MS = 100;

/** A button: its label, its call as text, and the call, which says what came of it. */
type Trick = [label: string, call: string, run: () => string];

const NEW_DECK: Trick = [
  "New deck",
  "deck = makeDeque(makeCard.fullSet); hand = []",
  () => {
    globalThis.deck = makeDeque(makeCard.fullSet);
    globalThis.hand = [];
    return "A full deck, in id order.";
  },
];

const TRICKS: Trick[] = [
  ["Shuffle", "deck.shuffle()", () => describe(deck.shuffle())],
  ["Cut", "deck.cut()", () => describe(deck.cut())],
  [
    "Sort by suit",
    "deck.sort((a, b) => a.suit() - b.suit() || a.rank() - b.rank())",
    () =>
      describe(deck.sort((a, b) => a.suit() - b.suit() || a.rank() - b.rank())),
  ],
  [
    "Sort by rank",
    "deck.sort((a, b) => a.id - b.id)",
    () => describe(deck.sort((a, b) => a.id - b.id)),
  ],
  ["Draw a card", "if (deck.length()) hand.push(deck.pop())", takeCard],
  [
    "Return a card",
    "if (hand.length && deck.unshift(hand.at(-1))) hand.pop()",
    giveBack,
  ],
  ["Try an extra ace", "deck.push(makeCard(2))", cheat],
  NEW_DECK,
];

/** Deals the deck, and makes its buttons. */
export function startDeck(): void {
  for (const trick of TRICKS) {
    const button = make(
      "button",
      trick === TRICKS[0] ? "primary" : "",
      trick[0],
    );
    button.addEventListener("click", () => perform(trick));
    byId("deck-buttons").append(button);
  }
  byId("copy-call").addEventListener("click", copyCall);
  // As with `var`, the console can assign these, but cannot hide them by `let`.
  for (const name of ["deck", "hand"]) {
    Object.defineProperty(globalThis, name, {
      writable: true,
      enumerable: true,
      configurable: false,
    });
  }
  perform(NEW_DECK);
  setInterval(renderConsoleChanges, POLL_MS);
}

/** Runs a trick, and shows its call and its outcome. */
function perform([, call, run]: Trick): void {
  byId("deck-call").textContent = call;
  let outcome: string;
  try {
    outcome = run();
  } catch (error) {
    // The console may have put anything into `deck` and `hand`.
    outcome = withWayOut(`${error}`);
  }
  renderTable();
  report(() => outcome);
}

/** Shows whatever the console has done to the deck or the hand. */
function renderConsoleChanges(): void {
  if (renderTable()) report(() => `Changed in the console. ${describe(deck)}`);
}

/** Words an outcome, unless the table could not be drawn. */
function report(outcome: () => string): void {
  const fault = tableFault();
  byId("deck-result").textContent = fault ? withWayOut(fault) : outcome();
}

/** Adds to a fault what to do about it. */
function withWayOut(fault: string): string {
  return `${fault}. Press New deck to start again.`;
}

/** Moves the top card to the hand. */
function takeCard(): string {
  if (!deck.length()) return "The deck is empty: return a card first.";
  hand.push(deck.pop() as Card);
  return `You drew the ${nameOf(hand.at(-1))}.`;
}

/** Moves the hand's last card to the bottom of the deck, if the deck takes it. */
function giveBack(): string {
  if (!hand.length) return "Your hand is empty: draw a card first.";
  return deck.unshift(hand.at(-1) as Card)
    ? `The ${nameOf(hand.pop())} went to the bottom.`
    : "Refused: a deck takes back only the cards it gave out.";
}

/** Offers the deck an ace that it never gave out. */
function cheat(): string {
  return deck.push(makeCard(2) as Card)
    ? "An open deque takes anything."
    : "Refused: push returned false, since a deck takes back only the cards it gave out.";
}

/** Says what is on top. */
function describe(pile: Deque<Card>): string {
  return pile.length()
    ? `The ${nameOf(pile.top())} is on top.`
    : "The deck is empty.";
}

/** Names a card, or whatever else the console has put in its place. */
function nameOf(item: unknown): string {
  return makeCard.isCard(item) ? item.name() : "item that is no card";
}

/** Copies the last call, or else selects it. */
async function copyCall(): Promise<void> {
  const call = byId("deck-call");
  try {
    await navigator.clipboard.writeText(call.textContent ?? "");
    byId("deck-result").textContent = "Copied: paste it into the console.";
  } catch {
    getSelection()?.selectAllChildren(call);
    byId("deck-result").textContent = "The call is selected: copy it by hand.";
  }
}
