//! Finds where each result of a file lies, a few at a time.

use super::{FORMAT, ImportError, Scanner, Step, read};
use crate::Record;
use std::ops::Range;

/// A file of results, and the places of those found so far.
pub struct Outline {
    json: Vec<u8>,
    scanner: Scanner,
    results: Vec<Range<usize>>,
}

impl Outline {
    /// Passes one more value, and says whether any is left.
    pub fn advance(&mut self) -> Result<bool, ImportError> {
        let at = self.scanner.passed;
        match self.scanner.step(&self.json[at..], true)? {
            Some(Step::Item(item)) => {
                self.results.push(at + item.start..at + item.end)
            }
            Some(Step::Other) => {}
            Some(Step::End) | None => return Ok(false),
        }
        Ok(true)
    }

    /// Starts on a file's text, in UTF-8.
    pub fn new(json: Vec<u8>) -> Self {
        Self { json, scanner: Scanner::new(FORMAT), results: Vec::new() }
    }

    /// Gives the share of the file that is passed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.scanner.passed as f64 / self.json.len().max(1) as f64
    }

    /// Counts the results found.
    pub fn count(&self) -> usize {
        self.results.len()
    }

    /// Reads and checks the result with an index, if there is one.
    pub fn result(&self, index: usize) -> Option<Result<Record, ImportError>> {
        let json = &self.json[self.results.get(index)?.clone()];
        Some(read(json).map_err(|why| ImportError::Result(index + 1, why)))
    }
}
