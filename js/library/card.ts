import { withMembers } from "./checks.ts";
import type * as api from "./rearrange.d.ts";
import * as wasm from "./wasm/cards.ts";

class Card implements api.Card {
  readonly id: number;
  /** The id again, where no look-alike can have it. */
  readonly #id: number;

  /** Checks the id, and freezes the card. */
  constructor(value: unknown) {
    const id = wasm.card_id(value);
    if (id === undefined) throw new RangeError("id must be from 0 to 51");
    this.id = this.#id = id;
    Object.freeze(this);
  }

  /** Says whether a value is a card of this class. */
  static isCard(value: unknown): value is Card {
    return typeof value === "object" && value !== null && #id in value;
  }

  /** Gives the id of a method's receiver, which must be a card. */
  static #idOf(card: unknown): number {
    if (Card.isCard(card)) return card.#id;
    throw new TypeError("this must be a card from makeCard");
  }

  /** Gives the rank. */
  rank(): number {
    return wasm.card_rank(Card.#idOf(this));
  }

  /** Gives the suit. */
  suit(): number {
    return wasm.card_suit(Card.#idOf(this));
  }

  /** Gives the colour. */
  color(): "red" | "black" {
    return wasm.card_color(Card.#idOf(this));
  }

  /** Gives the name. */
  name(): string {
    return wasm.card_name(Card.#idOf(this));
  }
}

/** Makes a card, or gives `null` for anything but an id. */
function make(id: number): Card | null {
  return wasm.card_id(id) === undefined ? null : new Card(id);
}

const { rank, suit, color, name: cardName } = Card.prototype;

export const makeCard: typeof api.makeCard = withMembers(make, {
  rank,
  suit,
  color,
  cardName,
  isCard: Card.isCard,
  fullSet: Object.freeze(Array.from(wasm.card_ids(), (id) => new Card(id))),
});
