//! What one cell of board text stands for.

use super::Fault;
use crate::puzzle::{BoardError, Excerpt};

/// These are holes alone, or doubled to line up with two-digit tiles.
const HOLE_MARKS: [char; 8] = ['_', '.', '-', '*', 'x', 'X', 'b', 'B'];
const HOLE_WORDS: [&str; 4] = ["none", "nil", "null", "nan"];

/// Reads a cell as a tile's number, or 0 for a hole.
pub fn tile(cell: &str) -> Result<u16, BoardError> {
    let is_mark = |mark| cell.len() <= 2 && cell.chars().all(|c| c == mark);
    let is_word = |word: &str| word.eq_ignore_ascii_case(cell);
    let fault = |cause: fn(_) -> Fault| cause(Excerpt::of(cell)).error();
    match whole_number(cell) {
        Some(number) => number.try_into().map_err(|_| fault(Fault::HugeNumber)),
        None if HOLE_MARKS.into_iter().any(is_mark)
            || HOLE_WORDS.into_iter().any(is_word)
            || cell.strip_prefix('-').and_then(whole_number) == Some(1) =>
        {
            Ok(0)
        }
        None => Err(fault(Fault::NotANumber)),
    }
}

/// Says whether a cell writes a hole out, as an empty one does not.
pub fn is_written_hole(cell: &str) -> bool {
    !cell.is_empty() && tile(cell) == Ok(0)
}

/// Cuts a word at the dashes between its cells: `7-_-6`, `7---6`.
pub fn undash(word: &str) -> Vec<&str> {
    let (mut cells, mut start) = (Vec::new(), 0);
    for (at, _) in word.match_indices('-') {
        if at > start {
            cells.push(&word[start..at]);
            start = at + 1;
        }
    }
    cells.push(&word[start..]);
    cells
}

/// Cuts a word of single digits and hole marks, such as `7b6`, into cells.
pub fn unpack(word: &str) -> Option<Vec<&str>> {
    let is_cell = |c: char| c.is_ascii_digit() || HOLE_MARKS.contains(&c);
    let cells = (0..word.len()).map(|at| &word[at..=at]);
    (word.len() > 1 && word.chars().all(is_cell)).then(|| cells.collect())
}

/// Reads `4`, `4.0` or `4.000e+00`. The library's floats would add 12 KB.
fn whole_number(text: &str) -> Option<u32> {
    let (mantissa, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let places = whole.len() + usize::from(power.parse::<u8>().ok()?);
    let mut digits = whole.chars().chain(fraction.chars());
    let mut number = 0u32;
    for _ in 0..places {
        let digit = digits.next().unwrap_or('0').to_digit(10)?;
        number = number.saturating_mul(10).saturating_add(digit);
    }
    (!whole.is_empty() && digits.all(|digit| digit == '0')).then_some(number)
}
