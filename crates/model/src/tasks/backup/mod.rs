//! The backup: one file with everything that a player has (docs/stored-data.md).
//!
//! Its items are the stored entries as they are, so it needs no change when one
//! of their formats does. It is written and read a part at a time.

mod merging;
mod reader;
mod restore;
mod save;

pub use restore::{Restored, is_backup, restore};
pub use save::{SaveFailure, save};

use crate::{export::FileFormat, platform::Value};
use base64ct::{Base64, Encoding};
use serde::{Deserialize, Serialize};

const FORMAT: FileFormat =
    FileFormat { name: "rearrange-backup", version: 1, list: "items" };

/// One entry of the store or of the database.
#[derive(Serialize, Deserialize)]
struct Item {
    kind: Kind,
    key: String,
    /// A picture's version, where it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    version: Option<usize>,
    /// The stored text, or a picture's JPEG in base64.
    text: String,
}

/// Where an item comes from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    /// The small store: games, days, settings and what was set aside.
    Entry,
    Result,
    /// A result that the release which wrote the backup could not read.
    UnreadableResult,
    Picture,
}

impl Item {
    /// Makes an item of a stored value.
    fn new(kind: Kind, key: String, value: Value) -> Self {
        match value {
            Value::Text(text) => Self { kind, key, version: None, text },
            Value::Picture { version, jpeg } => {
                Self { kind, key, version, text: Base64::encode_string(&jpeg) }
            }
        }
    }

    /// Gives a picture's bytes, unless they are damaged.
    fn jpeg(&self) -> Option<Vec<u8>> {
        Base64::decode_vec(&self.text).ok()
    }
}
