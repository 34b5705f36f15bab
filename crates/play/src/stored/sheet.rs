//! A versioned list of named values as text, one a line.

use std::{fmt::Display, str::FromStr};

/// The version that this release writes, and the newest that it reads.
const VERSION: u32 = 1;

/// The lines between a sheet's heading and its end mark.
pub struct Sheet<'a>(&'a str);

/// Why stored data cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is damaged")]
    Damaged,
    #[error("comes from a newer version of Rearrange")]
    Newer,
}

impl<'a> Sheet<'a> {
    /// Checks a sheet's kind and version, and that it is all there.
    pub fn read(kind: &str, text: &'a str) -> Result<Self, Fault> {
        let (heading, body) = text.split_once('\n').ok_or(Fault::Damaged)?;
        let version =
            heading.strip_prefix(&format!("rearrange {kind} version "));
        Fault::check_version(version.and_then(|v| v.parse().ok()), VERSION)?;
        body.strip_suffix("\nend").map(Self).ok_or(Fault::Damaged)
    }

    /// Writes a sheet of values that hold no line end.
    pub fn write(kind: &str, fields: &[(&str, &dyn Display)]) -> String {
        let mut text = format!("rearrange {kind} version {VERSION}\n");
        for (name, value) in fields {
            text += &format!("{name}={value}\n");
        }
        text + "end"
    }

    /// Reads a value.
    pub fn get<T: FromStr>(&self, name: &str) -> Result<T, Fault> {
        self.text(name)?.parse().map_err(|_| Fault::Damaged)
    }

    /// Gives a value's text.
    pub fn text(&self, name: &str) -> Result<&'a str, Fault> {
        let mut fields = self.0.split('\n').filter_map(|l| l.split_once('='));
        Ok(fields.find(|field| field.0 == name).ok_or(Fault::Damaged)?.1)
    }
}

impl Fault {
    /// Calls data damaged unless a condition holds.
    pub fn unless(sound: bool) -> Result<(), Self> {
        if sound { Ok(()) } else { Err(Self::Damaged) }
    }

    /// Checks the version found in some data against the one known.
    pub fn check_version(found: Option<u32>, known: u32) -> Result<(), Self> {
        match found {
            Some(version) if version > known => Err(Self::Newer),
            _ => Self::unless(found == Some(known)),
        }
    }
}
