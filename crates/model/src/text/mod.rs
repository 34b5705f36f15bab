//! What the app says, as data.
//!
//! The model never holds a sentence. It holds a [`Message`], which names an
//! entry of each file in `locales/` and gives that entry's arguments. The page looks
//! the words up when it draws.

pub mod faults;
pub mod figures;
pub mod names;

use crate::daily::Day;
use rearrange::Direction;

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
    /// A time or a rate, whose decimal point is the language's to choose.
    Figure(String),
    Day(Day),
    /// Another message, such as a goal's name.
    Message(Message),
    /// Several, which the language joins as "a, b and c".
    List(Vec<Message>),
}

impl Message {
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
    Vec<Message> => Self::List,
    // A tile's number is a name, and stays in plain digits in any language.
    u16 => |tile| Self::Text(tile.to_string()),
    bool => |is_so| if is_so { "yes" } else { "no" }.into(),
    Direction => |way| ["up", "down", "left", "right"][way as usize].into(),
}

#[cfg(test)]
pub(crate) mod tests;
