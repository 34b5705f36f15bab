//! Playing cards.

use std::fmt;

const RANKS: [&str; 13] = [
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine",
    "Ten", "Jack", "Queen", "King",
];
const SUITS: [&str; 4] = ["Hearts", "Diamonds", "Spades", "Clubs"];

/// One of the 52 cards, ordered by rank and then suit.
///
/// ```
/// let card = rearrange::Card::new(5).unwrap();
/// assert_eq!(card.to_string(), "Two of Diamonds");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

/// The colour of a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Hearts and Diamonds.
    Red,
    /// Spades and Clubs.
    Black,
}

impl Card {
    /// Gives the card with an id from 0 to 51.
    pub fn new(id: u8) -> Option<Self> {
        Self::full_set().nth(id.into())
    }

    /// Lists the 52 cards in id order.
    pub fn full_set() -> impl Iterator<Item = Self> {
        (0..52).map(Self)
    }

    /// Gives the id, from 0 to 51.
    pub fn id(self) -> u8 {
        self.0
    }

    /// Gives the rank, from 1 for an Ace to 13 for a King.
    pub fn rank(self) -> u8 {
        self.0 / 4 + 1
    }

    /// Gives the suit, from 1 to 4: Hearts, Diamonds, Spades, Clubs.
    pub fn suit(self) -> u8 {
        self.0 % 4 + 1
    }

    /// Gives the suit's colour.
    pub fn color(self) -> Color {
        if self.suit() <= 2 { Color::Red } else { Color::Black }
    }
}

impl fmt::Display for Card {
    /// Writes the card's name: `King of Clubs`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rank = RANKS[usize::from(self.rank() - 1)];
        let suit = SUITS[usize::from(self.suit() - 1)];
        write!(out, "{rank} of {suit}")
    }
}
