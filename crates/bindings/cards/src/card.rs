//! A card is only its id here, so it needs no wasm memory.

use rearrange::{Card, Color};
use wasm_bindgen::prelude::*;

/// Gives the id of the card that a value names, if it names one.
#[wasm_bindgen]
pub fn card_id(value: &JsValue) -> Option<u8> {
    let number = value.as_f64()?;
    Card::new(number as u8).map(Card::id).filter(|&id| f64::from(id) == number)
}

/// Lists the ids of the full set.
#[wasm_bindgen]
pub fn card_ids() -> Vec<u8> {
    Card::full_set().map(Card::id).collect()
}

/// Gives a card's rank.
#[wasm_bindgen]
pub fn card_rank(id: u8) -> u8 {
    Card::new(id).map_or(0, Card::rank)
}

/// Gives a card's suit.
#[wasm_bindgen]
pub fn card_suit(id: u8) -> u8 {
    Card::new(id).map_or(0, Card::suit)
}

/// Gives a card's colour.
#[wasm_bindgen(unchecked_return_type = "'red' | 'black'")]
pub fn card_color(id: u8) -> String {
    let is_red = Card::new(id).map(Card::color) == Some(Color::Red);
    if is_red { "red" } else { "black" }.into()
}

/// Gives a card's name.
#[wasm_bindgen]
pub fn card_name(id: u8) -> String {
    Card::new(id).map(|card| card.to_string()).unwrap_or_default()
}
