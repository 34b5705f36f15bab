//! Serde forms of the root crate's types, for messages between modules.
//!
//! These bytes are never stored, so they may change in any release.

use crate::challenge::Invitation;
use rearrange::{Board, Goal, Move, Size};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::rc::Rc;

/// Defines a module for `#[serde(with)]`, from conversions to and from a form.
macro_rules! form {
    ($name:ident: $type:ty as $form:ty, $to:expr, $from:expr) => {
        pub mod $name {
            use super::*;

            /// Writes the value's plain form.
            pub fn serialize<S: Serializer>(
                value: &$type,
                out: S,
            ) -> Result<S::Ok, S::Error> {
                let to: fn(&$type) -> $form = $to;
                to(value).serialize(out)
            }

            /// Reads a plain form, and checks it.
            pub fn deserialize<'de, D: Deserializer<'de>>(
                input: D,
            ) -> Result<$type, D::Error> {
                let from: fn($form) -> Option<$type> = $from;
                let value = from(<$form>::deserialize(input)?);
                value.ok_or_else(|| Error::custom(stringify!($name)))
            }
        }
    };
}

form!(board: Board as Vec<u16>, Board::pack, |codes| Board::unpack(&codes));
form!(shared_board: Rc<Board> as Vec<u16>, |board| board.pack(), |codes| {
    Board::unpack(&codes).map(Rc::new)
});
form!(invitation: Box<Invitation> as String, |sent| sent.write(), |text| {
    Invitation::read(&text).ok().map(Box::new)
});
form!(slide: Move as u16, |slide| slide.pack(), |code| Some(Move::unpack(code)));
form!(goal: Goal as u8, |&goal| goal as u8, |index| {
    Goal::ALL.get(usize::from(index)).copied()
});
form!(size: Size as (usize, usize), |size| (size.rows, size.columns), |sides| {
    Size::new(sides.0, sides.1).ok()
});
