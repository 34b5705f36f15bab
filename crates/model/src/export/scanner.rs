//! Finds the items of a big JSON file, one at a time.

use super::ImportError;
use crate::stored::ReadError;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::ops::Range;

/// A kind of file: one object with a `format`, a `version` and a long list.
#[derive(Clone, Copy)]
pub struct FileFormat {
    pub name: &'static str,
    pub version: usize,
    /// The list's member.
    pub list: &'static str,
}

/// A pass through a file, whose members may have any order and layout.
///
/// It holds none of the file, so the file can be read a part at a time.
#[derive(Clone, Copy)]
pub struct Scanner {
    format: FileFormat,
    /// The bytes that have been passed.
    pub passed: usize,
    is_in_list: bool,
    has_list: bool,
    is_ours: bool,
    version: Option<usize>,
}

/// What one step has passed.
pub enum Step {
    /// An item of the list, by its place in the bytes that were given.
    Item(Range<usize>),
    Other,
    End,
}

impl Scanner {
    /// Passes one item or member at the start of the bytes that are left.
    ///
    /// If those are not the file's last and hold too little, nothing is passed.
    pub fn step(
        &mut self,
        json: &[u8],
        is_all: bool,
    ) -> Result<Option<Step>, ImportError> {
        let (mut next, mut cursor) =
            (*self, Cursor { json, at: 0, offset: self.passed });
        match next.pass(&mut cursor) {
            Err(ImportError::CutShort) | Ok(Step::End) if !is_all => Ok(None),
            Ok(Step::End) | Err(_) if !next.is_ours => {
                Err(ImportError::Foreign)
            }
            _ if next.is_ours && next.version > Some(self.format.version) => {
                Err(ImportError::Version(ReadError::Newer))
            }
            Ok(Step::End) if !next.has_list || next.version < Some(1) => {
                Err(ImportError::Version(ReadError::Damaged))
            }
            outcome => {
                let step = outcome?;
                *self = Self { passed: self.passed + cursor.at, ..next };
                Ok(Some(step))
            }
        }
    }

    /// Starts on a file that should have some format.
    pub fn new(format: FileFormat) -> Self {
        let (is_in_list, has_list, is_ours, version) = Default::default();
        Self { format, passed: 0, is_in_list, has_list, is_ours, version }
    }

    /// Passes an item, or else a member of the file's one object.
    fn pass(&mut self, cursor: &mut Cursor) -> Result<Step, ImportError> {
        if self.is_in_list {
            let start = cursor.at;
            cursor.value::<IgnoredAny>()?;
            let item = start..cursor.at;
            self.is_in_list = cursor.mark(b",]")? == b',';
            return Ok(Step::Item(item));
        }
        if cursor.mark(if self.passed == 0 { b"{" } else { b",}" })? == b'}' {
            let is_end = cursor.rest().is_empty();
            return is_end.then_some(Step::End).ok_or(cursor.malformed());
        }
        let name: String = cursor.value()?;
        cursor.mark(b":")?;
        match name.as_str() {
            "format" => {
                self.is_ours = cursor.value::<String>()? == self.format.name
            }
            "version" => self.version = Some(cursor.value()?),
            _ if name == self.format.list && cursor.mark(b"[").is_ok() => {
                (self.has_list, self.is_in_list) =
                    (true, cursor.mark(b"]").is_err());
            }
            _ => _ = cursor.value::<IgnoredAny>()?,
        }
        // A number or a list's start that ends the bytes may go on after them.
        if cursor.rest().is_empty() {
            Err(ImportError::CutShort)
        } else {
            Ok(Step::Other)
        }
    }
}

/// A place in some of a file's bytes.
struct Cursor<'a> {
    json: &'a [u8],
    at: usize,
    /// Where those bytes begin in the file.
    offset: usize,
}

impl Cursor<'_> {
    /// Passes one of some punctuation marks, and gives it.
    fn mark(&mut self, wanted: &[u8]) -> Result<u8, ImportError> {
        self.at = self.json.len() - self.rest().len();
        let &mark = self.rest().first().ok_or(ImportError::CutShort)?;
        if !wanted.contains(&mark) {
            return Err(self.malformed());
        }
        self.at += 1;
        Ok(mark)
    }

    /// Passes one JSON value, and gives it.
    fn value<T: DeserializeOwned>(&mut self) -> Result<T, ImportError> {
        let mut values =
            serde_json::Deserializer::from_slice(&self.json[self.at..])
                .into_iter();
        match values.next() {
            Some(Ok(value)) => {
                self.at += values.byte_offset();
                Ok(value)
            }
            Some(Err(error)) if !error.is_eof() => Err(self.malformed()),
            _ => Err(ImportError::CutShort),
        }
    }

    /// Gives what is left after any white space.
    fn rest(&self) -> &[u8] {
        self.json[self.at..].trim_ascii_start()
    }

    /// Makes the error for a fault at this place.
    fn malformed(&self) -> ImportError {
        ImportError::Malformed(self.offset + self.at)
    }
}

impl FileFormat {
    /// Writes what comes before a file's first item.
    pub fn opening(self) -> String {
        let Self { name, version, list } = self;
        format!("{{\"format\":\"{name}\",\"version\":{version},\"{list}\":[\n")
    }
}
