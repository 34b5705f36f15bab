//! Turns text into [`Line`]s, and passes over titles, labels, comments and code.

use super::{
    Fault, cell, grid,
    line::{Break, Line, Place},
};
use crate::puzzle::{BoardError, Excerpt, Size};
use std::mem::take;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

/// Takes text a line at a time, and keeps count of its brackets.
#[derive(Default)]
pub struct Tokenizer {
    pub lines: Vec<Line>,
    /// The first line of words that was passed over.
    pub title: Option<(usize, Excerpt)>,
    number: usize,
    depth: usize,
    /// The line being gathered: the text since the last bracket.
    next: Line,
    has_cells: bool,
}

impl Tokenizer {
    /// Takes the next line of the text.
    pub fn push(&mut self, raw: &str) {
        self.number += 1;
        let whole: String = raw.chars().filter_map(plain_form).collect();
        let (text, comment) = whole.split_once('#').unwrap_or((&whole, ""));
        self.next.has_hash |= text.len() + comment.len() < whole.len()
            && !whole.contains(is_letter)
            && numbers(&whole) > 1;
        if self.depth > 0 {
            self.scan(text);
        } else if text.trim_matches(' ').is_empty() || is_ruled(text) {
            self.pass(Break::Space);
        } else if self.is_title(text) {
            self.title.get_or_insert((self.number, Excerpt::of(text.trim())));
            self.next.has_hash = false;
            self.pass(Break::Title);
        } else {
            let text = self.without_label(text);
            self.scan(&text);
        }
    }

    /// Takes a fault in place of the next line.
    pub fn refuse(&mut self, cause: Fault) {
        self.number += 1;
        self.next.number = self.number;
        self.fail(cause);
    }

    /// Takes the end of the text.
    pub fn end(&mut self) {
        if self.depth > 0 {
            self.fail(Fault::Unpaired);
        } else if let Some(last) = self.lines.last_mut() {
            last.has_hash |= self.next.has_hash;
        }
    }

    /// Makes a line of some text, or one of each innermost pair of brackets.
    fn scan(&mut self, text: &str) {
        for piece in text.split_inclusive(is_bracket) {
            if self.next.text.trim().is_empty() {
                self.next.number = self.number;
            }
            self.next.text += piece.trim_end_matches(is_bracket);
            if piece.ends_with(OPENERS) {
                self.end_code();
                self.depth += 1;
                self.next.place = Place::Inside;
            } else if piece.ends_with(CLOSERS) {
                let Some(depth) = self.depth.checked_sub(1) else {
                    return self.fail(Fault::Unpaired);
                };
                self.depth = depth;
                self.close();
            }
        }
        match self.next.place {
            _ if self.next.text.len() > super::MOST_CHARACTERS => {
                self.fail(Fault::TooLong);
            }
            Place::Bare => self.emit(),
            _ if self.depth > 0 => self.next.text.push('\n'),
            _ => {
                self.end_code();
                self.next.place = Place::Bare;
            }
        }
    }

    /// Ends a pair of brackets, which holds cells unless it holds names' values.
    fn close(&mut self) {
        let text = &self.next.text;
        let is_cells = !text.contains([':', '=']) && !text.trim().is_empty();
        if self.next.place == Place::Inside && is_cells {
            self.emit();
        } else {
            self.end_code();
            self.pass(Break::Space);
        }
        self.next.place = Place::Outside;
    }

    /// Ends text outside the innermost brackets: code, or else stray cells.
    fn end_code(&mut self) {
        let text = take(&mut self.next.text);
        let stray = text.trim_matches(|c| " \t\n,;.".contains(c));
        if !stray.is_empty() && !stray.contains(is_letter) {
            (self.next.text, self.next.place) = (stray.into(), Place::Outside);
            self.emit();
        }
    }

    /// Blanks a label such as `Start:`, `board =` or `2)`, and notes a size.
    fn without_label(&mut self, text: &str) -> String {
        let (mut depth, mut end) = (0, 0);
        for (at, c) in text.char_indices() {
            depth += i32::from(OPENERS.contains(&c));
            if depth == 0 && ":=)".contains(c) {
                end = at + 1;
            }
            depth = 0.max(depth - i32::from(CLOSERS.contains(&c)));
        }
        if end == 0 || numbers(&text[..end]) > 2 {
            return text.into();
        }
        self.pass(Break::Space);
        match stated_size(&text[..end - 1]) {
            Some(Ok(size)) => self.next.size = Some(size),
            Some(Err(cause)) => self.next.fault = Some(cause),
            None => {}
        }
        " ".repeat(end) + text[end..].trim_start_matches(['\t', ','])
    }

    /// Says whether a line is mostly words, and neither holds nor opens a board.
    fn is_title(&self, text: &str) -> bool {
        let (mut words, mut numbers, mut longest) = (0, 0, 0);
        for token in text.split(|c| " \t,;|/".contains(c) || is_bracket(c)) {
            if token.contains(is_letter) && !is_cells(token) {
                words += 1;
                longest = longest.max(token.len());
            } else if token.contains(|c: char| c.is_ascii_digit() || c == 'x') {
                numbers += 1;
            }
        }
        // After a row, lone letters are more likely to be meant as tiles.
        let is_prose =
            words >= numbers && longest > usize::from(self.has_cells);
        is_prose && !opens_board(text) && !holds_board(text)
    }

    /// Notes something that parts the last line from the next.
    fn pass(&mut self, what: Break) {
        self.next.follows = self.next.follows.max(what);
    }

    /// Makes a line of a fault, and starts afresh.
    fn fail(&mut self, cause: Fault) {
        (self.next.fault, self.depth) = (Some(cause.error()), 0);
        self.emit();
    }

    /// Finishes the line being gathered, unless it was only a label.
    fn emit(&mut self) {
        if self.next.text.trim_matches(' ').is_empty()
            && self.next.fault.is_none()
        {
            return self.next.text.clear();
        }
        self.next.number = self.next.number.max(1);
        self.has_cells = true;
        self.lines.push(take(&mut self.next));
    }
}

/// Gives the ASCII character that does the same job, or none for decoration.
fn plain_form(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => {
            return None;
        }
        '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' => ' ',
        '\t' => '\t',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '─'..='╿' => '+',
        '！'..='～' => return plain_form(char::from_u32(c as u32 - 0xFEE0)?),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Says whether a line leaves a bracket open as code does.
fn opens_board(text: &str) -> bool {
    let (text, opened) = (text.trim(), text.matches(OPENERS).count());
    opened > text.matches(CLOSERS).count()
        && (opened > 1 || text.starts_with(OPENERS) || text.ends_with(OPENERS))
}

/// Says whether a wordy line has a size or a board in it all the same.
fn holds_board(text: &str) -> bool {
    let mut alone = Tokenizer::default();
    let text = alone.without_label(text);
    let is_sized = alone.next.size.is_some() || alone.next.fault.is_some();
    alone.scan(&text);
    let is_board = |lines| grid::read(lines).is_ok();
    (is_sized && !text.contains(|c| is_letter(c) && !"xXbB".contains(c)))
        || is_board(&alone.lines)
        || alone.lines.chunks(1).any(is_board)
}

/// Reads a label such as `4x2`, which gives columns first.
fn stated_size(label: &str) -> Option<Result<Size, BoardError>> {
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
fn is_ruled(line: &str) -> bool {
    line.chars().all(|c| "+-=:| \t".contains(c))
        && (line.contains(['+', '=', ':']) || line.contains("--"))
}

/// Counts the runs of digits.
fn numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).count()
}

/// Takes anything beyond ASCII for a letter; the Unicode tables are heavy.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || !c.is_ascii()
}

/// Says whether a character is a bracket of any kind.
fn is_bracket(c: char) -> bool {
    OPENERS.contains(&c) || CLOSERS.contains(&c)
}
