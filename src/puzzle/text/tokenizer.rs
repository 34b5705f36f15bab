//! Turns text into [`TextLine`]s, and passes over titles, labels, comments and code.

use super::{
    Fault,
    grid::{self, is_board},
    label::{assigns_goal, names_goal},
    letters,
    line::{Break, Place, TextLine},
    lookalike,
    prose::{
        self, CLOSERS, OPENERS, is_bracket, is_letter, is_ruled, numbers,
        opens_board, plain_form, stated_size,
    },
};
use crate::puzzle::Size;
use std::mem::take;

/// Takes text a line at a time, and keeps count of its brackets.
#[derive(Default)]
pub struct Tokenizer {
    pub lines: Vec<TextLine>,
    /// The line of words to blame, if the text has no board.
    pub title: Option<(usize, Fault)>,
    number: usize,
    depth: usize,
    /// The line being gathered: the text since the last bracket.
    next: TextLine,
    has_cells: bool,
    /// Whether the brackets just opened are a method's, as in `.reshape(3, 3)`.
    is_method: bool,
}

impl Tokenizer {
    /// Takes the next line of the text.
    pub fn push(&mut self, raw: &str) {
        self.number += 1;
        let plain = raw.chars().filter_map(plain_form).collect();
        let whole = prose::respelt(letters::as_numbers(plain));
        if let Some(fault) = lookalike::sheet_error(&whole) {
            self.next.number = self.number;
            return self.fail(fault);
        }
        let (text, comment) = whole.split_once('#').unwrap_or((&whole, ""));
        self.next.is_goal |= text.trim().is_empty() && names_goal(comment);
        self.next.has_hash |= text.len() + comment.len() < whole.len()
            && !whole.contains(is_letter)
            && numbers(&whole) > 1;
        let text = prose::without_remark(text);
        if self.depth > 0 {
            self.scan(text);
        } else if text.trim_matches(' ').is_empty() || is_ruled(text) {
            self.pass(Break::Space);
        } else if self.is_title(text) {
            self.note_title(text.trim());
            self.next.has_hash = false;
            self.pass(Break::Title);
        } else {
            let text = self.without_label(text);
            self.scan(&text);
        }
    }

    /// Notes whether a title labels the goal, and whether it is the one to blame.
    fn note_title(&mut self, text: &str) {
        self.next.is_goal = names_goal(text)
            && !text.contains('?')
            && !(text.contains([':', '='])
                && text.ends_with(|c: char| c.is_ascii_digit()));
        if let None | Some((_, Fault::NotANumber(_))) = self.title {
            let fault = lookalike::of_words(text);
            if self.title.is_none() || !matches!(fault, Fault::NotANumber(_)) {
                self.title = Some((self.number, fault));
            }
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
        let is_cells = !text.contains([':', '='])
            && !text.trim().is_empty()
            && !take(&mut self.is_method);
        if self.next.place == Place::Inside && is_cells {
            self.emit();
        } else {
            if !self.next.text.contains([':', '='])
                && self.next.place == Place::Inside
            {
                self.next.text.clear();
            }
            self.end_code();
            self.pass(Break::Space);
        }
        self.next.place = Place::Outside;
    }

    /// Ends text outside the innermost brackets: code, or else stray cells.
    fn end_code(&mut self) {
        let text = take(&mut self.next.text);
        let stray = text.trim_matches(|c| " \t\n,;.".contains(c));
        self.is_method = text.starts_with('.') && text.ends_with(is_letter);
        if stray.contains(is_letter) {
            self.read_values(stray);
        } else if !stray.is_empty() {
            (self.next.text, self.next.place) = (stray.into(), Place::Outside);
            self.emit();
        }
    }

    /// Picks a size, and any board that is a string, out of code's named values.
    fn read_values(&mut self, code: &str) {
        let (parts, mut sides) = (code.split([':', '=']), [None; 2]);
        for (name, value) in parts.clone().zip(parts.skip(1)) {
            let name = name.rsplit(',').next().unwrap_or(name).trim();
            let named_next = value
                .rsplit_once(',')
                .filter(|(_, next)| next.contains(is_letter));
            let value = named_next.map_or(value, |(value, _)| value).trim();
            match name.to_ascii_lowercase().as_str() {
                "rows" | "height" => sides[0] = value.parse().ok(),
                "columns" | "cols" | "width" => sides[1] = value.parse().ok(),
                _ => {}
            }
            if value.len() > 6 && is_board(value) {
                self.next.text = value.into();
                self.next.is_goal = assigns_goal(name);
                self.emit();
            }
        }
        // A name at the end is that of the brackets which follow.
        if code.ends_with([':', '=']) {
            self.next.is_goal = assigns_goal(code);
        } else if !code.contains([':', '=']) {
            self.next.is_goal |= assigns_goal(code);
        }
        if let [Some(rows), Some(columns)] = sides {
            self.next.size = Size::new(rows, columns).ok();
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
            // A label needs no mark before a whole board: `Test 1 …`, `(1) …`.
            let bracketed =
                text.find(CLOSERS).filter(|&at| at < 6).map(|at| at + 1);
            let is_label = |&end: &usize| {
                is_board(text[end..].trim_start_matches([',', '.']))
            };
            match prose::after_words(text).max(bracketed).filter(is_label) {
                Some(words) if !text[words..].contains(is_bracket) => {
                    end = words
                }
                _ => return text.into(),
            }
        }
        self.pass(Break::Space);
        let label = &text[..end];
        if label.contains(is_letter)
            && stated_size(label.trim_end_matches(':')).is_none()
        {
            let before_size = label.trim_end_matches(|c: char| {
                ":xX".contains(c) || c.is_ascii_digit()
            });
            self.next.is_goal = match label.ends_with('=') {
                true => assigns_goal(label),
                false => names_goal(label) || names_goal(before_size),
            };
        }
        match stated_size(text[..end].trim_end_matches(':')) {
            Some(Ok(size)) => self.next.size = Some(size),
            Some(Err(cause)) => self.next.fault = Some(cause),
            None => {}
        }
        " ".repeat(end) + text[end..].trim_start_matches(['\t', ','])
    }

    /// Says whether a line is mostly words, and neither holds nor opens a board.
    fn is_title(&self, text: &str) -> bool {
        let value = text
            .rsplit_once(['=', ':'])
            .filter(|(name, _)| name.contains(is_letter));
        let is_fact = value.is_some_and(|(_, value)| {
            numbers(value) == 1 && !text.contains(is_bracket)
        });
        let is_prose = is_fact || prose::is_wordy(text, self.has_cells);
        prose::is_heading(text)
            || is_prose && !opens_board(text) && !holds_board(text)
    }

    /// Notes something that parts the last line from the next.
    fn pass(&mut self, what: Break) {
        self.next.break_before = self.next.break_before.max(what);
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
        if self.next.fault.is_none() {
            self.next.fault =
                lookalike::of_cells(&self.next.text).map(Fault::error);
        }
        self.next.number = self.next.number.max(1);
        self.has_cells = true;
        self.lines.push(take(&mut self.next));
    }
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
