//! The parts of a saved game that are too long to write at every move.
//!
//! A part is named by a hash of its text, and that text begins with the name of
//! the part before it. So a part never changes, and the name of the last one
//! stands for the whole chain. A save writes its new parts first and the head
//! last, and one that fails half way leaves the old game whole.

use super::GameId;
use crate::stored::{ReadError, Store, hash};

/// The names of a chain's parts, first to last.
#[derive(Clone, Default)]
pub struct Chain(pub Vec<String>);

/// A part's name and its text.
pub type Part = (String, String);

impl Chain {
    /// Adds a part with some contents, and gives it for storing.
    pub fn push(&mut self, contents: &str) -> Part {
        let text = format!("{}\n{contents}", self.last().unwrap_or_default());
        self.0.push(name_of(&text));
        (name_of(&text), text)
    }

    /// Gives the name of the last part.
    pub fn last(&self) -> Option<String> {
        self.0.last().cloned()
    }

    /// Reads the chain that ends in some part, with the contents of each part.
    pub fn read(
        id: GameId,
        last: &Option<String>,
        store: &dyn Store,
    ) -> Result<(Self, Vec<String>), ReadError> {
        let (mut names, mut contents) = (Vec::new(), Vec::new());
        let mut next = last.clone().unwrap_or_default();
        while !next.is_empty() {
            // With its hash checked, no part can lead back to itself.
            let text =
                store.get(&key(id, &next)).filter(|text| name_of(text) == next);
            let parts = text.as_ref().and_then(|text| text.split_once('\n'));
            let (before, own) = parts.ok_or(ReadError::Damaged)?;
            names.push(std::mem::replace(&mut next, before.into()));
            contents.push(own.into());
        }
        names.reverse();
        contents.reverse();
        Ok((Self(names), contents))
    }
}

/// Gives the key of a game's part.
pub fn key(id: GameId, name: &str) -> String {
    prefix(id) + name
}

/// Gives the start of the keys of a game's parts.
pub fn prefix(id: GameId) -> String {
    format!("rearrange.part.{id}.")
}

/// Names a part by its text.
fn name_of(text: &str) -> String {
    format!("{:x}", hash(text.as_bytes()))
}
