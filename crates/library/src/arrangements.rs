//! Arrangements of words of codes. JavaScript knows what each code stands for.

use rearrange::arrangements::{self, Arrangements, BigUint};
use rearrange_boundary::{Thrown, range_error};
use wasm_bindgen::prelude::*;

const MOST_LETTERS: usize = 1000;
const MOST_RESULTS: usize = 4_000_000;
const MOST_LETTERS_IN_ALL: usize = 50_000_000;

/// A place in the list of a word's orderings.
#[wasm_bindgen]
pub struct Orderings(Arrangements<u16>);

#[wasm_bindgen]
impl Orderings {
    /// Starts at the first ordering.
    #[wasm_bindgen(constructor)]
    pub fn new(word: &[u16], distinct: bool) -> Self {
        Self(if distinct {
            arrangements::distinct(word)
        } else {
            arrangements::all(word)
        })
    }

    /// Gives up to so many more orderings, end to end.
    pub fn take(&mut self, count: usize) -> Vec<u16> {
        let mut codes = Vec::new();
        (0..count).try_for_each(|_| self.0.append_next(&mut codes));
        codes
    }
}

/// Refuses a word of too many letters.
#[wasm_bindgen]
pub fn check_word_length(letters: f64) -> Thrown<()> {
    if letters > MOST_LETTERS as f64 {
        return Err(range_error("word must have at most 1,000 letters"));
    }
    Ok(())
}

/// Counts the orderings, unless they are too many to hold at once.
#[wasm_bindgen]
pub fn list_length(word: &[u16], distinct: bool) -> Thrown<usize> {
    let most = MOST_RESULTS.min(MOST_LETTERS_IN_ALL / word.len().max(1));
    let length = usize::try_from(count(word, distinct)).ok();
    length.filter(|&length| length <= most).ok_or_else(|| {
        range_error(
            "word has too many arrangements for one list (over 4,000,000, or \
             50,000,000 letters in all): use arrangements.iter",
        )
    })
}

/// Gives the length of each letter of some text, in UTF-16 units.
#[wasm_bindgen]
pub fn letter_lengths(text: &str) -> Vec<u32> {
    let length = |letter: &str| letter.encode_utf16().count() as u32;
    arrangements::letters(text).into_iter().map(length).collect()
}

/// Joins the letters of some text that codes point to.
#[wasm_bindgen]
pub fn join_letters(text: &str, codes: &[u16]) -> String {
    let letters = arrangements::letters(text);
    let mut joined = String::with_capacity(codes.len());
    for letter in
        codes.iter().filter_map(|&code| letters.get(usize::from(code)))
    {
        match letter.as_bytes() {
            &[byte] => joined.push(char::from(byte & 0x7F)),
            _ => joined.push_str(letter),
        }
    }
    joined
}

/// Counts the orderings, in decimal.
#[wasm_bindgen]
pub fn count_orderings(word: &[u16], distinct: bool) -> String {
    count(word, distinct).to_string()
}

/// Gives the ordering with a decimal index.
#[wasm_bindgen]
pub fn nth_ordering(word: &[u16], index: &str) -> Thrown<Vec<u16>> {
    let ordering =
        index.parse().ok().and_then(|index| arrangements::nth(word, &index));
    ordering.ok_or_else(|| {
        range_error("n must be at least 0 and below the word's count")
    })
}

/// Gives an ordering's first index in decimal, or -1.
#[wasm_bindgen]
pub fn index_of_ordering(word: &[u16], ordering: &[u16]) -> String {
    arrangements::index_of(word, ordering)
        .map_or("-1".into(), |n| n.to_string())
}

/// Counts all orderings, or the different ones.
fn count(word: &[u16], distinct: bool) -> BigUint {
    if distinct {
        arrangements::count_distinct(word)
    } else {
        arrangements::count(word)
    }
}
