// A deck on the table. Each button shows the call that it made.

import type { Card, Deque } from "../library/rearrange.d.ts";
import { drawCard } from "./card-face.ts";
import { byId, make, makeCard, makeDeque } from "./page.ts";

declare global {
  /** Globals, so that the calls work when pasted into the console. */
  var deck: Deque<Card>;
  var hand: Card[];
}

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
  ["Draw a card", "hand.push(deck.pop())", draw],
  ["Return a card", "deck.unshift(hand.pop())", giveBack],
  ["Try an extra ace", "deck.push(makeCard(2))", cheat],
  NEW_DECK,
];

/** One element for each card, so that it can be seen to travel. */
const faces = new WeakMap<Card, HTMLElement>();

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
  perform(NEW_DECK);
}

/** Runs a trick, and shows its call and its outcome. */
function perform([, call, run]: Trick): void {
  byId("deck-call").textContent = call;
  try {
    byId("deck-result").textContent = run();
    showTable();
  } catch (error) {
    // The console may have put anything into `deck` and `hand`.
    byId("deck-result").textContent =
      `${error}. Press New deck to start again.`;
  }
}

/** Moves the top card to the hand. */
function draw(): string {
  const card = deck.pop();
  if (!card) return "The deck is empty: return a card first.";
  hand.push(card);
  return `You drew the ${card.name()}.`;
}

/** Moves the hand's last card to the bottom of the deck. */
function giveBack(): string {
  const card = hand.pop();
  if (!card) return "Your hand is empty: draw a card first.";
  return deck.unshift(card)
    ? `The ${card.name()} went to the bottom.`
    : "The deck refused it.";
}

/** Offers the deck an ace that it never gave out. */
function cheat(): string {
  return deck.push(makeCard(2) as Card)
    ? "An open deque takes anything."
    : "Refused: push returned false, since a deck takes back only the cards it gave out.";
}

/** Says what is on top. */
function describe(pile: Deque<Card>): string {
  const top = pile.top();
  return top ? `The ${top.name()} is on top.` : "The deck is empty.";
}

/** Lays out the deck and the hand, sliding each card from where it was. */
function showTable(): void {
  const [inDeck, inHand] = [deck.map(faceOf), hand.map(faceOf)];
  const before = new Map(
    [...inDeck, ...inHand]
      .filter((face) => face.isConnected)
      .map((face) => [face, face.getBoundingClientRect()]),
  );
  byId("deck-label").textContent = `The deck, bottom to top (${inDeck.length})`;
  byId("hand-label").textContent = `Your hand (${inHand.length})`;
  byId("deck-cards").replaceChildren(...inDeck);
  byId("hand-cards").replaceChildren(...inHand);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [face, old] of before) {
    const now = face.getBoundingClientRect();
    const translate = [`${old.x - now.x}px ${old.y - now.y}px`, "0 0"];
    face.animate({ translate }, { duration: 350, easing: "ease-out" });
  }
}

/** Gives a card's element. */
function faceOf(card: Card): HTMLElement {
  const face = faces.get(card) ?? drawCard(card);
  faces.set(card, face);
  return face;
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
