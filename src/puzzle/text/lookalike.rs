//! Names what people give in place of a board, or what could be read two ways.

use super::{Fault, cell, grid::is_board, line::TextLine};
use crate::puzzle::{Excerpt, notation::is_directions};

const SHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Says whether a line is PDDL, whose brackets would pass for bad boards.
pub fn is_pddl(line: &str) -> bool {
    line.split('(').skip(1).any(|form| {
        let name = form.split_whitespace().next().unwrap_or("");
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        [":domain", ":init", ":objects", ":requirements"].into_iter().any(is)
            || line.contains("(define") && (is("problem") || is("domain"))
    })
}

/// Finds a spreadsheet's error value, which would pass for a comment.
pub fn sheet_error(line: &str) -> Option<Fault> {
    let rest = &line[line.find('#')?..];
    let value =
        SHEET_ERRORS.into_iter().find(|value| rest.starts_with(value))?;
    Some(Fault::SheetError(value))
}

/// Says what a line of words is, for a text that turns out to have no board.
pub fn of_words(text: &str) -> Fault {
    match () {
        () if text.contains("://") || text.starts_with("www.") => Fault::Link,
        () if is_directions(text.rsplit(':').next().unwrap_or(text)) => {
            Fault::Moves
        }
        () => Fault::NotANumber(Excerpt::of(text)),
    }
}

/// Finds the fault of a line that is two boards, or a packed board cut short.
pub fn of_cells(text: &str) -> Option<Fault> {
    let is_separator = |c: char| " \t,;|>".contains(c);
    let words = text.split(is_separator).filter(|w| !["", "-"].contains(w));
    let words: Vec<_> = words.collect();
    if let [word] = words[..] {
        let is_cut = word.len() == 8 && ('1'..='8').all(|c| word.contains(c));
        return is_cut.then(|| Fault::LostZero(Excerpt::of(word)));
    }
    // An odd word out is the side, or a number in a list.
    let (first, second) = words[words.len() % 2..].split_at(words.len() / 2);
    let length = |half: &[&str]| half.iter().map(|w| w.len()).sum::<usize>();
    let has_one = |half: &[&str]| half.iter().any(|w| w.len() > 2 || *w == "1");
    let is_whole = |half: &[&str]| has_one(half) && is_board(&half.join(" "));
    (length(first) == length(second) && is_whole(first) && is_whole(second))
        .then_some(Fault::TwoInALine)
}

/// Finds the fault of a line with one number too many, which could be either
/// its first or its last. A first number that is set apart is not in doubt.
pub fn extra_number(line: &TextLine, squares: usize) -> Option<Fault> {
    let [row] = &line.rows()[..] else { return None };
    let cells: Vec<_> = row.iter().filter(|cell| !cell.is_empty()).collect();
    let [first, second, .., before, last] = cells[..] else { return None };
    let gap =
        |a: &str, b: &str| line.text.get(line.edges(a)?[1]..line.edges(b)?[0]);
    let is_doubtful = cells.len() == squares + 1
        && cell::tile(first) == cell::tile(last)
        && !first.ends_with('.')
        && gap(first, second) == gap(before, last);
    is_doubtful.then(|| Fault::EitherEnd(Excerpt::of(first)))
}
