//! Cuts text into rows of cells. Empty rows are kept, and so are line numbers.

use super::TableError;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::{collections::VecDeque, mem::take};

const MOST_ROW_BYTES: usize = 10_000_000;

/// A row's cells, and the line that it starts on.
pub struct Cells {
    pub line: usize,
    pub cells: Vec<String>,
}

/// Yields the rows of a text that arrives in pieces.
pub struct RowReader {
    parser: Reader,
    delimiter: u8,
    ready: VecDeque<Result<Cells, TableError>>,
    /// The row being read, and its bytes so far.
    row: Cells,
    row_bytes: usize,
    /// The cell being read, once it has begun.
    cell: Option<Vec<u8>>,
    line: usize,
    after_return: bool,
    has_failed: bool,
}

impl RowReader {
    /// Starts on cells with some separator. Any number of spaces are one.
    pub fn new(delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            delimiter,
            ready: VecDeque::new(),
            row: Cells { line: 1, cells: Vec::new() },
            row_bytes: 0,
            cell: None,
            line: 1,
            after_return: false,
            has_failed: false,
        }
    }

    /// Takes more text.
    pub fn push(&mut self, text: &str) {
        for piece in text.split_inclusive(['\n', '\r']) {
            let is_second_half = self.after_return && piece == "\n";
            self.after_return = piece.ends_with('\r');
            if is_second_half || self.has_failed {
                continue;
            }
            let content = piece.trim_end_matches(['\n', '\r']);
            self.feed(content.trim_start_matches('\u{feff}').as_bytes());
            if content.len() < piece.len() {
                self.end_line();
            }
            if self.row_bytes > MOST_ROW_BYTES {
                self.fail();
            }
        }
    }

    /// Takes the end of the text.
    pub fn end(&mut self) {
        if self.row_bytes > 0 && !self.has_failed {
            self.end_line();
            if self.row_bytes > 0 {
                self.fail();
            }
        }
    }

    /// Ends a line, and with it the row, unless a quote is open.
    fn end_line(&mut self) {
        self.line += 1;
        // The parser would pass over an empty line.
        if self.cell.is_none() && self.row.cells.is_empty() {
            self.end_row();
        } else {
            self.feed(b"\n");
        }
    }

    /// Parses some bytes.
    fn feed(&mut self, mut input: &[u8]) {
        self.row_bytes += input.len();
        let mut output = [0; 256];
        loop {
            // People type a space before a quote, which the parser takes for text.
            while let (None, [b' ', rest @ ..]) = (&self.cell, input) {
                input = rest;
            }
            if input.is_empty() {
                return;
            }
            let (result, read, written) =
                self.parser.read_field(input, &mut output);
            self.cell.get_or_insert_default().extend(&output[..written]);
            input = &input[read..];
            if let ReadFieldResult::Field { record_end } = result {
                let cell = self.cell.take().unwrap_or_default();
                self.row.cells.push(String::from_utf8_lossy(&cell).into());
                if record_end {
                    self.end_row();
                }
            }
        }
    }

    /// Hands the row over.
    fn end_row(&mut self) {
        let mut cells = take(&mut self.row.cells);
        cells.pop_if(|cell| self.delimiter == b' ' && cell.is_empty());
        self.ready.push_back(Ok(Cells { line: self.row.line, cells }));
        (self.row.line, self.row_bytes) = (self.line, 0);
    }

    /// Gives up on a row that has no end.
    fn fail(&mut self) {
        self.has_failed = true;
        self.ready.push_back(Err(match self.line > self.row.line {
            true => TableError::OpenQuote(self.row.line),
            false => TableError::TooLong(self.row.line),
        }));
    }
}

impl Iterator for RowReader {
    type Item = Result<Cells, TableError>;

    /// Gives the next row that has ended.
    fn next(&mut self) -> Option<Self::Item> {
        self.ready.pop_front()
    }
}
