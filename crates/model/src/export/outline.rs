//! Finds where each result of a file lies, a few at a time.

use super::{FORMAT, ImportError, VERSION, read};
use crate::{Record, stored::ReadError};
use serde::de::{DeserializeOwned, IgnoredAny};
use std::ops::Range;

/// A file's heading and the places of its results, in whatever order and
/// layout another program may have saved them.
pub struct Outline {
    json: Vec<u8>,
    at: usize,
    in_results: bool,
    is_ours: bool,
    version: Option<usize>,
    results: Option<Vec<Range<usize>>>,
}

impl Outline {
    /// Starts on a file's text, in UTF-8.
    pub fn new(json: Vec<u8>) -> Self {
        let (version, results) = (None, None);
        Self {
            json,
            at: 0,
            in_results: false,
            is_ours: false,
            version,
            results,
        }
    }

    /// Passes one more value, and says whether any is left.
    pub fn advance(&mut self) -> Result<bool, ImportError> {
        match self.pass_value() {
            Ok(true) => Ok(true),
            _ if !self.is_ours => Err(ImportError::Foreign),
            Ok(false) => {
                let version = self.version.filter(|&version| {
                    version > VERSION || self.results.is_some()
                });
                let version = ReadError::check_version(version, VERSION);
                version.map(|_| false).map_err(ImportError::Version)
            }
            Err(error) => Err(error),
        }
    }

    /// Gives the share of the file that is passed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.at as f64 / self.json.len().max(1) as f64
    }

    /// Counts the results found.
    pub fn count(&self) -> usize {
        self.results.as_ref().map_or(0, Vec::len)
    }

    /// Reads and checks the result with an index, if there is one.
    pub fn result(&self, index: usize) -> Option<Result<Record, ImportError>> {
        let json = &self.json[self.results.as_ref()?.get(index)?.clone()];
        Some(read(json).map_err(|why| ImportError::Result(index + 1, why)))
    }

    /// Passes a result, or else a member of the file's one object.
    fn pass_value(&mut self) -> Result<bool, ImportError> {
        if self.in_results {
            let start = self.at;
            self.value::<IgnoredAny>()?;
            self.results.get_or_insert_default().push(start..self.at);
            self.in_results = self.mark(b",]")? == b',';
            return Ok(true);
        }
        if self.mark(if self.at == 0 { b"{" } else { b",}" })? == b'}' {
            let is_end = self.json[self.at..].trim_ascii_start().is_empty();
            return is_end
                .then_some(false)
                .ok_or(ImportError::Malformed(self.at));
        }
        let name: String = self.value()?;
        self.mark(b":")?;
        match name.as_str() {
            "format" => self.is_ours = self.value::<String>()? == FORMAT,
            "version" => self.version = Some(self.value()?),
            "results" if self.mark(b"[").is_ok() => {
                self.results = Some(Vec::new());
                self.in_results = self.mark(b"]").is_err();
            }
            _ => _ = self.value::<IgnoredAny>()?,
        }
        Ok(true)
    }

    /// Passes one of some punctuation marks, and gives it.
    fn mark(&mut self, wanted: &[u8]) -> Result<u8, ImportError> {
        let rest = self.json[self.at..].trim_ascii_start();
        let at = self.json.len() - rest.len();
        let &mark = rest.first().ok_or(ImportError::CutShort)?;
        if !wanted.contains(&mark) {
            return Err(ImportError::Malformed(at));
        }
        self.at = at + 1;
        Ok(mark)
    }

    /// Passes one JSON value, and gives it.
    fn value<T: DeserializeOwned>(&mut self) -> Result<T, ImportError> {
        let rest = serde_json::Deserializer::from_slice(&self.json[self.at..]);
        let mut values = rest.into_iter();
        match values.next() {
            Some(Ok(value)) => {
                self.at += values.byte_offset();
                Ok(value)
            }
            Some(Err(error)) if !error.is_eof() => {
                Err(ImportError::Malformed(self.at))
            }
            _ => Err(ImportError::CutShort),
        }
    }
}
