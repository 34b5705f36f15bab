//! Finds the boards of a text, which may arrive in pieces.
//!
//! A board is the longest run of lines that reads as one and stops at a likely
//! end. If no run does, the first likely end closes a bad board.

use super::{
    Fault, MOST_CHARACTERS, grid,
    line::{Break, TextLine},
    lookalike,
    tokenizer::Tokenizer,
};
use crate::puzzle::{Board, BoardError};

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// Enough for the largest board at one tile a line, with a heading.
const MOST_LINES: usize = 1030;
/// So many stray blank lines can stand inside one board among others.
const MOST_ENDS: usize = 8;
/// A heading can repeat so many of its board's tiles.
const HEADING_CELLS: usize = 2;

/// Yields each board with its line, and keeps only the lines that it must.
#[derive(Default)]
pub struct BoardReader {
    tokenizer: Tokenizer,
    /// How many of the tokenizer's lines are used up.
    used: usize,
    /// The text since the last line end.
    partial: String,
    after_return: bool,
    is_ended: bool,
    has_yielded: bool,
    /// Whether the last board had a number before it, on its line.
    is_numbered: bool,
}

/// A board of a text, or a bad one's fault.
#[derive(Debug)]
pub struct Found {
    /// Where it starts, from 1.
    pub line: usize,
    /// Where its last row starts.
    pub last_line: usize,
    /// Whether it is labelled as the goal.
    pub is_goal: bool,
    /// The board.
    pub board: Result<Board, BoardError>,
}

impl Iterator for BoardReader {
    type Item = Found;

    /// Gives the next board, unless more text is needed to tell where it ends.
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let lines = &self.tokenizer.lines[self.used..];
            if lines.is_empty() {
                return self.only_words();
            }
            let ends = likely_ends(lines, self.is_ended)?;
            let read = |&end: &usize| (end, grid::read(&lines[..end]));
            let best = ends.iter().rev().map(read).find(|(_, r)| r.is_ok());
            let (end, board) = best.or_else(|| ends.first().map(read))?;
            self.used += end;
            let is_content = |l: &&TextLine| l.width() > 0 || l.fault.is_some();
            if let Some(first) = lines[..end].iter().find(is_content) {
                self.has_yielded = true;
                let board = board.and_then(|board| {
                    unless_doubtful(board, &lines[..end], self.is_numbered)
                });
                self.is_numbered = board.as_ref().is_ok_and(|board| {
                    end == 1 && first.width() > board.cells().len()
                });
                return Some(Found {
                    line: first.number,
                    last_line: lines[end - 1].number,
                    is_goal: lines[..end].iter().any(|line| line.is_goal),
                    board,
                });
            }
        }
    }
}

impl BoardReader {
    /// Takes more text.
    pub fn push(&mut self, text: &str) {
        self.tokenizer.lines.drain(..std::mem::take(&mut self.used));
        for piece in text.split_inclusive(LINE_ENDS) {
            let is_second_half = self.after_return && piece == "\n";
            self.after_return = piece.ends_with('\r');
            if self.is_ended || is_second_half {
                continue;
            }
            if piece.contains(|c: char| {
                c < '\t' || (c > '\r' && c < ' ' && c != '\u{1a}')
            }) {
                self.tokenizer.refuse(Fault::Binary);
                self.is_ended = true;
            } else if self.partial.len() <= Board::MOST_FILE_BYTES {
                self.partial += piece.trim_end_matches(LINE_ENDS);
            }
            if piece.ends_with(LINE_ENDS) && !self.is_ended {
                self.end_line();
            }
        }
    }

    /// Takes the end of the text.
    pub fn end(&mut self) {
        if !self.is_ended {
            self.end_line();
            self.tokenizer.end();
        }
        self.is_ended = true;
    }

    /// Starts on a whole text.
    pub(super) fn of(text: &str) -> Self {
        let mut reader = Self::default();
        reader.push(text);
        reader.end();
        reader
    }

    /// Gives all the boards, or the first fault: with its line if that is
    /// asked for, or if the text has other boards.
    pub(super) fn all(
        self,
        names_line: bool,
    ) -> Result<Vec<Board>, BoardError> {
        let lines = &self.tokenizer.lines;
        let is_titled = |line: &TextLine| line.break_before == Break::Title;
        let ones = lines.iter().filter(|line| line.tiles().contains(&1));
        let may_be_one = !lines.is_empty()
            && !lines.iter().skip(1).any(is_titled)
            && ones.take(3).count() < 3;
        // One board is read whole, wherever its blank lines are.
        let whole = match may_be_one.then(|| grid::read(lines)) {
            Some(Ok(board)) => {
                let board = unless_doubtful(board, lines, false);
                let place = |e: BoardError| {
                    if names_line { e.at(lines[0].number) } else { e }
                };
                return Ok(vec![board.map_err(place)?]);
            }
            whole => whole.and_then(Result::err),
        };
        let last_fault = lines.last().and_then(|line| line.fault.clone());
        let foreign = last_fault.filter(|fault| {
            [Fault::Binary.error(), Fault::Pddl.error()].contains(fault)
        });
        foreign.map_or(Ok(()), Err)?;
        let has_one = |line: &&TextLine| line.tiles().contains(&1);
        let has_others = lines.iter().filter(has_one).nth(1).is_some();
        let mut boards = Vec::new();
        for Found { line, board, .. } in self {
            let error = match board {
                Ok(board) => {
                    boards.push(board);
                    continue;
                }
                Err(error) => error,
            };
            let is_among_others = has_others && !boards.is_empty();
            return Err(match whole {
                Some(whole) if !names_line && !is_among_others => whole,
                Some(whole) if !has_others => whole.at(line),
                _ if names_line || is_among_others => error.at(line),
                _ => error,
            });
        }
        Ok(boards)
    }

    /// Hands the tokenizer the line that has been gathered.
    fn end_line(&mut self) {
        match self.partial.chars().nth(MOST_CHARACTERS) {
            Some(_) => self.tokenizer.refuse(Fault::TooLong),
            None if lookalike::is_pddl(&self.partial) => {
                self.tokenizer.refuse(Fault::Pddl);
                self.is_ended = true;
            }
            None => self.tokenizer.push(&self.partial),
        }
        self.partial.clear();
    }

    /// Blames the first title, once, if the text has ended without a board.
    fn only_words(&mut self) -> Option<<Self as Iterator>::Item> {
        let is_lost = self.is_ended && !self.has_yielded;
        let (line, fault) = self.tokenizer.title.take_if(|_| is_lost)?;
        Some(Found {
            line,
            last_line: line,
            is_goal: false,
            board: Err(fault.error()),
        })
    }
}

/// Refuses a board of one line whose spare number could be at either end,
/// unless the boards are known to be numbered.
fn unless_doubtful(
    board: Board,
    lines: &[TextLine],
    is_numbered: bool,
) -> Result<Board, BoardError> {
    match lines {
        [line] if !is_numbered => {
            lookalike::extra_number(line, board.cells().len())
                .map_or(Ok(board), |fault| Err(fault.error()))
        }
        _ => Ok(board),
    }
}

/// Lists the line counts at which the first board may end, once all are known.
fn likely_ends(lines: &[TextLine], is_ended: bool) -> Option<Vec<usize>> {
    let (mut ends, mut seen) = (Vec::new(), [false; 1025]);
    let (mut distinct, mut repeats, mut wholes) = (0, 0, 0);
    let (mut was_whole, mut last_width) = (false, 0);
    for (index, line) in lines.iter().enumerate() {
        let (is_whole, width) = (is_whole(line), line.width());
        if index == 0
            && (line.fault.is_some() || is_whole && line.rows().len() > 1)
        {
            return Some(vec![1]);
        }
        let tiles = line.tiles();
        let is_seen =
            |&&tile: &&u16| seen.get(usize::from(tile)) == Some(&true);
        let repeated = tiles.iter().filter(is_seen).count();
        (repeats, wholes) =
            (repeats + repeated, wholes + usize::from(is_whole));
        let is_certain = line.break_before == Break::Title
            || line.fault.is_some()
            || line.size.is_some()
            || wholes > 1
            || index == MOST_LINES;
        let is_likely = 2 * repeated > tiles.len().min(distinct)
            || is_whole
            || was_whole
            || (width < last_width
                && width <= HEADING_CELLS
                && grid::read(&lines[..index]).is_ok())
            || (index > 1 && line.break_before > lines[index - 1].break_before);
        if index > 0 && (is_certain || is_likely) {
            ends.push(index);
            if is_certain || repeats > HEADING_CELLS || ends.len() == MOST_ENDS
            {
                return Some(ends);
            }
        }
        for tile in tiles {
            let slot = seen.get_mut(usize::from(tile));
            distinct +=
                usize::from(slot.is_some_and(|s| !std::mem::replace(s, true)));
        }
        (was_whole, last_width) = (is_whole || line.rows().len() > 1, width);
    }
    ends.push(lines.len());
    is_ended.then_some(ends)
}

/// Says whether a line is a board by itself, and could be no short row of one.
fn is_whole(line: &TextLine) -> bool {
    let board = grid::read(std::slice::from_ref(line));
    board.is_ok_and(|board| board.cells().len() > 4 || line.rows().len() > 1)
}
