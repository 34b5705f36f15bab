// Draws a playing card from text and CSS alone.

import type { Card } from "../library/rearrange.d.ts";
import { make } from "./page.ts";

const RANKS = [
  "A",
  "2",
  "3",
  "4",
  "5",
  "6",
  "7",
  "8",
  "9",
  "10",
  "J",
  "Q",
  "K",
];
/** The selector after each symbol keeps phones from drawing an emoji. */
const SUITS = ["♥", "♦", "♠", "♣"].map((symbol) => `${symbol}\ufe0e`);
const COURT = ["♞", "♛", "♚"];

/** The pips of Ace to Ten, each as a column (0 to 2) and a row (0 to 6). */
const PIPS = [
  "13",
  "10 16",
  "10 13 16",
  "00 20 06 26",
  "00 20 13 06 26",
  "00 20 03 23 06 26",
  "00 20 11 03 23 06 26",
  "00 20 11 03 23 15 06 26",
  "00 20 02 22 13 04 24 06 26",
  "00 20 11 02 22 04 24 15 06 26",
];

/** Makes a list item that looks like a card. */
export function renderCard(card: Card): HTMLElement {
  const rank = card.rank();
  const suit = SUITS[card.suit() - 1] ?? "";
  const middle = make("span", rank === 1 ? "pips ace" : "pips");
  middle.append(
    ...(PIPS[rank - 1]?.split(" ").map((at) => renderPip(suit, at)) ?? [
      make("span", "court", COURT[rank - 11]),
    ]),
  );
  const corner = `${RANKS[rank - 1]}\n${suit}`;
  return renderFace(`card ${card.color()}`, card.name(), corner, middle);
}

/** Makes a list item for a value that is no card. */
export function renderNonCard(): HTMLElement {
  return renderFace("card", "Not a card", "?", make("span"));
}

/** Makes a list item of a named face, with a mark in two corners. */
function renderFace(
  className: string,
  name: string,
  corner: string,
  middle: HTMLElement,
): HTMLElement {
  const face = make("span", className);
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", name);
  face.append(
    make("span", "corner", corner),
    middle,
    make("span", "corner", corner),
  );
  const item = make("li");
  item.append(face);
  return item;
}

/** Makes one pip. */
function renderPip(
  suit: string,
  [column = "0", row = "0"]: string,
): HTMLElement {
  const pip = make("span", Number(row) > 3 ? "pip turned" : "pip", suit);
  pip.style.setProperty("--column", column);
  pip.style.setProperty("--row", row);
  return pip;
}
