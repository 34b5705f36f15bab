//! What the app says, as data.
//!
//! The model never holds a sentence. It holds a [`Message`], which names an
//! entry of `locales/en.ftl` and gives that entry's arguments. The page looks
//! the words up when it draws.

pub mod figures;
pub mod names;

use crate::daily::Day;
use rearrange::Direction;
use std::fmt::Display;

/// Makes a [`Message`]: `message!("tile-moved", tile = 5, direction = way)`.
///
/// The id is always a literal, so that a test can compare the code with the
/// catalogue.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $value.into())),*],
        }
    };
}

/// An entry of the catalogue, with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// A value in a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A quantity, which can choose a plural form.
    Count(usize),
    /// Text that is shown as it is, or that chooses a variant by name.
    Text(String),
    Day(Day),
    /// Another message, such as a goal's name.
    Message(Message),
}

impl Message {
    /// Passes on an error of the library, which words its own in English.
    pub fn from_library(error: &dyn Display) -> Self {
        // An error may quote any amount of its input.
        const MOST_CHARACTERS: usize = 300;
        let mut text = error.to_string();
        if let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) {
            text.replace_range(end.., "…");
        }
        message!("library-error", text = text)
    }

    /// Puts another whole sentence after this one, if there is one.
    pub fn then(self, next: impl Into<Option<Self>>) -> Self {
        match next.into() {
            Some(next) => {
                message!("two-sentences", first = self, second = next)
            }
            None => self,
        }
    }
}

/// Lets a type be a message's argument.
macro_rules! argument {
    ($($type:ty => $convert:expr,)*) => {$(
        impl From<$type> for Argument {
            /// Wraps the value.
            fn from(value: $type) -> Self {
                let convert: fn($type) -> Self = $convert;
                convert(value)
            }
        }
    )*};
}

argument! {
    usize => Self::Count,
    String => Self::Text,
    &str => |text| Self::Text(text.into()),
    Day => Self::Day,
    Message => Self::Message,
    // A tile's number is a name, and stays in plain digits in any language.
    u16 => |tile| Self::Text(tile.to_string()),
    bool => |is_so| if is_so { "yes" } else { "no" }.into(),
    Direction => |way| ["up", "down", "left", "right"][way as usize].into(),
}

#[cfg(test)]
pub(crate) mod tests;
