//! Arrangements of words of codes. JavaScript knows what each code stands for.

use js_sys::{BigInt, JsString};
use rearrange::arrangements::{self, BigUint};
use rearrange_boundary::{Thrown, range_error, text_within};
use wasm_bindgen::prelude::*;

const MOST_LETTERS: usize = 1000;
const MOST_RESULTS: usize = 4_000_000;
const MOST_LETTERS_IN_ALL: usize = 50_000_000;
/// One letter can have any number of accents, so UTF-16 units have limits too.
const MOST_UNITS: usize = 1_000_000;
const MOST_UNITS_IN_ALL: usize = 500_000_000;

/// Gives up to so many orderings, end to end, from the first or after another.
///
/// Each code must be the index in the word of a letter with that code.
#[wasm_bindgen]
pub fn list_orderings(
    word: &[u16],
    distinct: bool,
    after: Option<Vec<u16>>,
    count: usize,
) -> Vec<u16> {
    let mut orderings = match after {
        Some(last) => {
            let order = last.into_iter().map(usize::from).collect();
            arrangements::after(word, order, distinct)
        }
        None if distinct => arrangements::distinct(word),
        None => arrangements::all(word),
    };
    let mut codes = Vec::new();
    (0..count).try_for_each(|_| orderings.append_next(&mut codes));
    codes
}

/// Inserts a word's first code at each position of the others, end to end.
#[wasm_bindgen]
pub fn insert_first_everywhere(word: &[u16]) -> Vec<u16> {
    let Some((first, rest)) = word.split_first() else { return Vec::new() };
    arrangements::insert_everywhere(first, rest).flatten().collect()
}

/// Refuses a word of too many letters.
#[wasm_bindgen]
pub fn check_word_length(letters: f64) -> Thrown<()> {
    if letters > MOST_LETTERS as f64 {
        return Err(word_too_long());
    }
    Ok(())
}

/// Counts the orderings of so many units each, unless they are too many to
/// hold at once.
#[wasm_bindgen]
pub fn list_length(
    word: &[u16],
    units: usize,
    distinct: bool,
) -> Thrown<usize> {
    let most = MOST_RESULTS
        .min(MOST_LETTERS_IN_ALL / word.len().max(1))
        .min(MOST_UNITS_IN_ALL / units.max(1));
    let length = usize::try_from(count(word, distinct)).ok();
    length.filter(|&length| length <= most).ok_or_else(|| {
        range_error(
            "word has too many arrangements for one list (over 4,000,000, or \
             50,000,000 letters in all, or 500,000,000 UTF-16 units): use \
             arrangements.iter",
        )
    })
}

/// Gives each letter's length in UTF-16 units, up to one letter too many.
#[wasm_bindgen]
pub fn letter_lengths(text: &JsString) -> Thrown<Vec<u32>> {
    let text = text_within(text, MOST_UNITS).ok_or_else(word_too_long)?;
    let letters = arrangements::each_letter(&text).take(MOST_LETTERS + 1);
    Ok(letters.map(|letter| letter.encode_utf16().count() as u32).collect())
}

/// Says whether a reader sees some text as exactly one letter.
#[wasm_bindgen]
pub fn is_one_letter(text: &JsString) -> bool {
    letter_lengths(text).is_ok_and(|lengths| lengths.len() == 1)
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

/// Gives the ordering with an index.
#[wasm_bindgen]
pub fn nth_ordering(word: &[u16], index: &BigInt) -> Thrown<Vec<u16>> {
    // No count has more bits, and a longer number is slow even to write out.
    let bits = MOST_LETTERS as u32 * (MOST_LETTERS.ilog2() + 1);
    let beyond = BigInt::from(1) << BigInt::from(bits);
    let ordering = (BigInt::from(0)..beyond)
        .contains(index)
        .then(|| String::from(index.to_string(10).ok()?).parse().ok())
        .and_then(|index| arrangements::nth(word, &index?));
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

/// Makes the error for a word past a limit.
fn word_too_long() -> JsValue {
    range_error(
        "word must have at most 1,000 letters, and 1,000,000 UTF-16 units",
    )
}
