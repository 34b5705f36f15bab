// Draws the globals `deck` and `hand`, which the console may fill with anything.

import type { Card } from "../library/rearrange.d.ts";
import { renderCard, renderNonCard } from "./card-face.ts";
import { byId, makeCard, makeDeque } from "./page.ts";

/** Ten decks. More would freeze the page. */
const MOST_CARDS = 520;

/** What is to be drawn, or else why nothing can be. */
interface Table {
  deck: unknown[];
  hand: unknown[];
  fault?: string;
}

/** One element for each card, so that it can be seen to travel. */
const faces = new WeakMap<Card, HTMLElement>();
let shown: Table | undefined;

/** Brings the page up to date, and says whether anything had changed. */
export function renderTable(): boolean {
  const table = readTable();
  if (shown && isSame(table, shown)) return false;
  shown = table;
  layOut(table);
  return true;
}

/** Says why the table is bare, if it could not be drawn. */
export function tableFault(): string | undefined {
  return shown?.fault;
}

/** Copies the two globals' items. */
function readTable(): Table {
  const bare = (fault: string) => ({ deck: [], hand: [], fault });
  let count: number;
  try {
    count = makeDeque.arrLength.call(deck);
  } catch {
    return bare("The variable deck holds no deque");
  }
  if (!Array.isArray(hand)) return bare("The variable hand holds no array");
  if (count + hand.length > MOST_CARDS) {
    return bare(`The table has room for ${MOST_CARDS} cards`);
  }
  return { deck: [...deck], hand: [...hand] };
}

/** Says whether two tables hold the same things in the same places. */
function isSame(one: Table, other: Table): boolean {
  const match = (a: unknown[], b: unknown[]) =>
    a.length === b.length && a.every((item, at) => Object.is(item, b[at]));
  return (
    one.fault === other.fault &&
    match(one.deck, other.deck) &&
    match(one.hand, other.hand)
  );
}

/** Lays out the deck and the hand, sliding each card from where it was. */
function layOut(table: Table): void {
  const seen = new Set<Card>();
  const inDeck = table.deck.map((item) => faceOf(item, seen));
  const inHand = table.hand.map((item) => faceOf(item, seen));
  const before = new Map(
    [...inDeck, ...inHand]
      .filter((face) => face.isConnected)
      .map((face) => [face, face.getBoundingClientRect()]),
  );
  const count = ({ length }: unknown[]) => (table.fault ? "" : ` (${length})`);
  byId("deck-label").textContent = `The deck, bottom to top${count(inDeck)}`;
  byId("hand-label").textContent = `Your hand${count(inHand)}`;
  byId("deck-cards").replaceChildren(...inDeck);
  byId("hand-cards").replaceChildren(...inHand);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [face, old] of before) {
    const now = face.getBoundingClientRect();
    const translate = [`${old.x - now.x}px ${old.y - now.y}px`, "0 0"];
    face.animate({ translate }, { duration: 350, easing: "ease-out" });
  }
}

/** Gives an item's element: a card's own, unless it is on the table twice. */
function faceOf(item: unknown, seen: Set<Card>): HTMLElement {
  if (!makeCard.isCard(item)) return renderNonCard();
  if (seen.has(item)) return renderCard(item);
  seen.add(item);
  const face = faces.get(item) ?? renderCard(item);
  faces.set(item, face);
  return face;
}
