//! A board as its text, so that whatever is deserialised has been checked.

use super::Board;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

impl Serialize for Board {
    /// Writes board text, such as `"1 2/0 3"`.
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    /// Reads board text in any of its forms.
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use crate::{Board, Goal, Move};

    #[test]
    fn values_come_back_from_json_and_a_bad_board_does_not() {
        let json = r#"["1 2/0 3",{"tile":3,"direction":"left"},"hole-first"]"#;
        let (mut board, step, goal): (Board, Move, Goal) =
            serde_json::from_str(json).unwrap();
        assert_eq!(serde_json::to_string(&(&board, step, goal)).unwrap(), json);
        assert!(board.play(step) && board.is_solved());
        let error = serde_json::from_str::<Board>(r#""1 1/0 3""#).unwrap_err();
        assert!(error.to_string().starts_with("Tile 1 is there twice"));
    }
}
