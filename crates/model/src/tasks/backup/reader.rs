//! Reads a backup's items in order, and holds only a few of them at a time.

use super::{FORMAT, Item};
use crate::{
    export::{ImportError, Scanner, Step},
    platform::{File, Platform},
    tasks::import::ImportFailure,
};

/// The bytes that are read at a time.
const CHUNK: usize = 2_000_000;
/// No item is nearly so long. A photo has about a megabyte.
const LONGEST_ITEM: usize = 32_000_000;

/// A pass through a backup.
pub struct Reader<'a, P> {
    platform: &'a P,
    file: &'a File,
    scanner: Scanner,
    /// The bytes that were read last, and how many of them have been passed.
    buffer: Vec<u8>,
    at: usize,
    /// The bytes of the file that have been read.
    read: usize,
}

impl<'a, P: Platform> Reader<'a, P> {
    /// Gives the next item, or none at the end of a whole file.
    pub async fn next(&mut self) -> Result<Option<Item>, ImportFailure> {
        loop {
            let (rest, before) = (&self.buffer[self.at..], self.scanner.passed);
            let step =
                self.scanner.step(rest, self.read as f64 >= self.file.bytes);
            let step = step.map_err(ImportFailure::File)?;
            self.at += self.scanner.passed - before;
            match step {
                Some(Step::Item(place)) => {
                    return serde_json::from_slice(&rest[place])
                        .map_err(|_| damage_at(before));
                }
                Some(Step::Other) => {}
                Some(Step::End) => return Ok(None),
                None if rest.len() > LONGEST_ITEM => {
                    return Err(damage_at(before));
                }
                None => self.read_on().await?,
            }
        }
    }

    /// Starts at a file's beginning.
    pub fn new(platform: &'a P, file: &'a File) -> Self {
        Self {
            platform,
            file,
            scanner: Scanner::new(FORMAT),
            buffer: Vec::new(),
            at: 0,
            read: 0,
        }
    }

    /// Gives the share of the file that is passed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.scanner.passed as f64 / self.file.bytes
    }

    /// Makes the error for an item that has just been read, and is not sound.
    pub fn damage(&self) -> ImportFailure {
        damage_at(self.scanner.passed)
    }

    /// Reads more of the file, in place of what has been passed.
    async fn read_on(&mut self) -> Result<(), ImportFailure> {
        self.buffer.drain(..std::mem::take(&mut self.at));
        let range =
            self.read..self.read.saturating_add(CHUNK.max(self.buffer.len()));
        let bytes = self.platform.read_bytes(self.file, range).await;
        let bytes = bytes
            .filter(|bytes| !bytes.is_empty())
            .ok_or(ImportFailure::Unreadable)?;
        // A text editor may have put a byte-order mark in front.
        let start = bytes
            .strip_prefix("\u{feff}".as_bytes())
            .filter(|_| self.read == 0);
        self.buffer.extend(start.unwrap_or(&bytes));
        self.read += bytes.len();
        Ok(())
    }
}

/// Makes the error for a fault near some byte.
fn damage_at(byte: usize) -> ImportFailure {
    ImportFailure::File(ImportError::BadItem(byte))
}
