//! A stored format: named values as text, one a line, under a version.

use rearrange::Board;
use std::{fmt::Display, str::FromStr};

/// One kind of stored data, and the way up from each of its older versions.
pub struct Format {
    pub kind: &'static str,
    /// The first turns version 1 into version 2, and so on.
    pub migrations: &'static [fn(&mut Fields)],
}

/// Named values, as the present version of their format has them.
pub struct Fields(Vec<(String, String)>);

/// Why stored data cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Damaged,
    /// It comes from a later release.
    Newer,
}

impl Format {
    /// Checks that some text is all there, and brings it up to date.
    pub fn read(&self, text: &str) -> Result<Fields, ReadError> {
        let mut lines = text.split('\n');
        let heading =
            lines.next().and_then(|l| l.strip_prefix(&self.heading()));
        let found = heading.and_then(|version| version.parse().ok());
        let version = ReadError::check_version(found, self.version())?;
        ReadError::unless(lines.next_back() == Some("end"))?;
        let mut fields = Fields(Vec::new());
        for (name, value) in lines.filter_map(|line| line.split_once('=')) {
            fields.set(name, value);
        }
        for migrate in self.migrations.iter().skip(version - 1) {
            migrate(&mut fields);
        }
        Ok(fields)
    }

    /// Writes values under the present version.
    pub fn write(&self, fields: &[(&str, &dyn Display)]) -> String {
        let mut text = format!("{}{}\n", self.heading(), self.version());
        for (name, value) in fields {
            // A line end in a value would start another field.
            let line = format!("{name}={value}");
            text.extend(line.chars().map(|c| if c == '\n' { ' ' } else { c }));
            text.push('\n');
        }
        text + "end"
    }

    /// Gives the version that is written, and the newest that is read.
    fn version(&self) -> usize {
        self.migrations.len() + 1
    }

    /// Writes the first line, up to the version.
    fn heading(&self) -> String {
        format!("rearrange {} version ", self.kind)
    }
}

impl Fields {
    /// Reads a value that must be there.
    pub fn get<T: FromStr>(&self, name: &str) -> Result<T, ReadError> {
        self.text(name)?.parse().map_err(|_| ReadError::Damaged)
    }

    /// Reads a value, or gives a default if it is absent.
    pub fn or<T: FromStr>(
        &self,
        name: &str,
        default: T,
    ) -> Result<T, ReadError> {
        if self.text(name).is_ok() { self.get(name) } else { Ok(default) }
    }

    /// Reads a board that must be there.
    pub fn board(&self, name: &str) -> Result<Board, ReadError> {
        read_board(self.text(name)?)
    }

    /// Gives a value's text.
    pub fn text(&self, name: &str) -> Result<&str, ReadError> {
        let field = self.0.iter().rev().find(|field| field.0 == name);
        Ok(&field.ok_or(ReadError::Damaged)?.1)
    }

    /// Adds a value, in place of any with its name.
    pub fn set(&mut self, name: &str, value: &str) {
        self.0.push((name.into(), value.into()));
    }
}

impl ReadError {
    /// Calls data damaged unless a condition holds.
    pub fn unless(sound: bool) -> Result<(), Self> {
        if sound { Ok(()) } else { Err(Self::Damaged) }
    }

    /// Gives the version found in some data, if it is from 1 to the newest.
    pub fn check_version(
        found: Option<usize>,
        newest: usize,
    ) -> Result<usize, Self> {
        match found {
            None | Some(0) => Err(Self::Damaged),
            Some(version) if version > newest => Err(Self::Newer),
            Some(version) => Ok(version),
        }
    }
}

/// Reads a board in the clean form that `Display` writes.
pub fn read_board(text: &str) -> Result<Board, ReadError> {
    let row = |row: &str| row.split(' ').map(|t| t.parse().ok()).collect();
    let rows: Option<Vec<Vec<u16>>> = text.split('/').map(row).collect();
    rows.and_then(|rows| Board::from_rows(&rows).ok()).ok_or(ReadError::Damaged)
}
