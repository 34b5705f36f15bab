//! Tells a line's cells from its words: titles, labels, remarks and comments.

use super::cell;
use crate::puzzle::{BoardError, Size};

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// Says whether a line is words, with too few numbers to be a row.
///
/// After a row, lone letters and `9AB8` are more likely to be meant as tiles.
pub fn is_wordy(text: &str, is_after_row: bool) -> bool {
    let (mut words, mut numbers, mut has_real_word) = (0, 0, false);
    for token in tokens(text) {
        if is_word(token) {
            words += 1;
            has_real_word |= is_real_word(token);
        } else if token.contains(|c: char| c.is_ascii_digit() || c == 'x') {
            numbers += 1;
        }
    }
    let starts_wordy = tokens(text).next().is_some_and(is_word);
    let is_dated =
        starts_wordy && words > 1 && numbers < 4 && !text.contains([':', '=']);
    (words >= numbers || is_dated)
        && words > 0
        && (has_real_word || !is_after_row)
        || matches!(text.trim().split_once(" x "), Some((down, across)) if down == across && down.parse::<u8>().is_ok())
}

/// Cuts off what a few words say after a row: `7 8 0 (the goal)`.
pub fn without_remark(text: &str) -> &str {
    let Some(word) = tokens(text).find(|token| is_word(token)) else {
        return text;
    };
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    let (row, remark) = text.split_at(start);
    let row = row
        .trim_end_matches(|c| " \t([/<=%;:".contains(c))
        .trim_end_matches("<-");
    let is_row = numbers(row) > 1
        && tokens(row).all(|c| cell::tile(c).is_ok_and(|t| t <= 1024));
    let is_remark = tokens(remark).filter(|token| is_real_word(token)).count()
        > numbers(remark).max(1);
    if is_row && is_remark && !row.contains(is_bracket) { row } else { text }
}

/// Gives the end of the last word in a line.
pub fn after_words(text: &str) -> Option<usize> {
    let word = tokens(text).filter(|token| is_word(token)).last()?;
    Some(word.as_ptr().addr() - text.as_ptr().addr() + word.len())
}

/// Says whether a line is a program's comment, or the column numbers of pandas.
pub fn is_heading(text: &str) -> bool {
    let is_comment = ["//", "/*", "%"]
        .iter()
        .any(|mark| text.trim_start().starts_with(mark));
    let counts_up = |rest: &str| {
        let mut cells = rest.split(',').zip(0..);
        numbers(rest) > 8
            && cells.all(|(cell, at)| cell.trim().parse() == Ok::<u16, _>(at))
    };
    is_comment && text.contains(is_letter)
        || text.strip_prefix(',').is_some_and(counts_up)
}

/// Respells what a language or a locale writes its own way: `#2A(`, `4,0;1,0;3,0`.
pub fn respelt(text: String) -> String {
    let is_decimal = |part: &str| {
        part.trim().strip_suffix(",0").is_some_and(|n| n.parse::<u16>().is_ok())
    };
    match text.matches(';').count() > 1 && text.split(';').all(is_decimal) {
        true => text.replace(',', "."),
        false if text.contains('#') => {
            text.replace("#2A(", "(").replace("#(", "(")
        }
        false => text,
    }
}

/// Cuts a line at everything that can part cells.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| " \t,;|/".contains(c) || is_bracket(c))
        .filter(|token| !token.is_empty())
}

/// Says whether a token has letters, and is no cells.
fn is_word(token: &str) -> bool {
    token.contains(is_letter) && !is_cells(token)
}

/// Says whether a token is too long to be a tile's letter.
fn is_real_word(token: &str) -> bool {
    let letters: usize = token.matches(is_letter).map(str::len).sum();
    is_word(token)
        && (letters > 1 + numbers(token).min(1)
            || is_size(token)
            || token.ends_with(':'))
}

/// Gives the ASCII character that does the same job, or none for decoration.
pub fn plain_form(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{61c}'
        | '\u{2066}'..='\u{2069}'
        | '\u{1a}' => {
            return None;
        }
        '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' => ' ',
        '\t' => '\t',
        // As Arabic, Persian and East Asian keyboards type them.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => {
            char::from_digit(c as u32 % 16, 10)?
        }
        '\u{60c}' | '\u{66b}' | '\u{66c}' | '、' => ',',
        '\u{61b}' => ';',
        '・' => '/',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '─'..='╿' => '+',
        '！'..='～' => return plain_form(char::from_u32(c as u32 - 0xFEE0)?),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Says whether a line leaves a bracket open as code does.
pub fn opens_board(text: &str) -> bool {
    let (text, opened) = (text.trim(), text.matches(OPENERS).count());
    opened > text.matches(CLOSERS).count()
        && (opened > 1 || text.starts_with(OPENERS) || text.ends_with(OPENERS))
}

/// Reads a label such as `4x2`, which gives columns first.
pub fn stated_size(label: &str) -> Option<Result<Size, BoardError>> {
    let (columns, rows) = label.split_once(['x', 'X', '×'])?;
    let (rows, columns) = (rows.trim().parse(), columns.trim().parse());
    Some(Size::new(rows.ok()?, columns.ok()?))
}

/// Says whether a word with letters is cells even so: `nil`, `7b6`, `7-x-6`.
fn is_cells(word: &str) -> bool {
    let is_packed = word.contains(|c: char| c.is_ascii_digit())
        && cell::unpack(word).is_some()
        && !is_size(word);
    is_packed
        || cell::undash(word).into_iter().all(|part| cell::tile(part).is_ok())
}

/// Says whether a word is a size that no row could be: `3x3`, `10x12`.
fn is_size(word: &str) -> bool {
    let sides = word.split_once(['x', 'X']);
    let is_square = sides.is_some_and(|(across, down)| across == down);
    stated_size(word).is_some()
        && (is_square || word.len() > 3)
        && word.len() < 6
}

/// Tells a ruled line (`+---+`) from a row of holes (`- - -`).
pub fn is_ruled(line: &str) -> bool {
    let is_run =
        |mark| line.trim().len() > 2 && line.trim().chars().all(|c| c == mark);
    ['*', '.', '_', '~'].into_iter().any(is_run)
        || line.chars().all(|c| "+-=:| \t".contains(c))
            && (line.contains(['+', '=', ':']) || line.contains("--"))
}

/// Counts the runs of digits.
pub fn numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).count()
}

/// Takes anything beyond ASCII for a letter; the Unicode tables are heavy.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || !c.is_ascii()
}

/// Says whether a character is a bracket of any kind.
pub fn is_bracket(c: char) -> bool {
    OPENERS.contains(&c) || CLOSERS.contains(&c)
}
