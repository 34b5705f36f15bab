//! What the tiles show.

use std::{fmt, str::FromStr};

/// The drawings in `tiles/`, the first of which a first visit sees.
/// The daily puzzle depends on their order, so a new one goes last.
const DRAWINGS: [&str; 20] = [
    "balloon", "reef", "space", "fox", "harbour", "castle", "jungle",
    "penguins", "train", "farm", "cat", "lake", "dinosaur", "garden", "robot",
    "teatime", "owl", "canal", "desert", "vineyard",
];

/// A drawing, one of the player's photos, or plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// By its place among the drawings.
    Drawing(usize),
    /// By an id that rises with each photo taken in.
    Photo(u64),
    /// Numbers, with a colour for each row.
    Rows,
    /// Numbers, with a colour for each row and column solved together.
    Fringe,
    /// Numbers, coloured by the part of the board that is being worked on.
    Grids,
}

impl Theme {
    /// Lists the drawings.
    pub fn drawings() -> impl Iterator<Item = Self> {
        (0..DRAWINGS.len()).map(Self::Drawing)
    }

    /// Gives the drawing at a place, counting round and round.
    pub fn drawing(place: usize) -> Self {
        Self::Drawing(place % DRAWINGS.len())
    }

    /// Gives the drawing that comes some places after this theme.
    pub fn later_drawing(self, places: usize) -> Self {
        Self::drawing(
            places + if let Self::Drawing(place) = self { place } else { 0 },
        )
    }

    /// Gives a photo's id.
    pub fn photo_id(self) -> Option<u64> {
        match self {
            Self::Photo(id) => Some(id),
            _ => None,
        }
    }

    /// Gives the theme's name, which all photos share.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Drawing(index) => DRAWINGS[index % DRAWINGS.len()],
            Self::Photo(_) => "own",
            Self::Rows => "rows",
            Self::Fringe => "fringe",
            Self::Grids => "grids",
        }
    }
}

impl fmt::Display for Theme {
    /// Writes the name that the page and stored data use: `fox`, `own.17`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Photo(id @ 1..) => write!(out, "own.{id}"),
            _ => out.write_str(self.kind()),
        }
    }
}

impl FromStr for Theme {
    type Err = ();

    /// Reads what `Display` writes.
    fn from_str(name: &str) -> Result<Self, ()> {
        if let Some(id) = name.strip_prefix("own.") {
            return id.parse().map(Self::Photo).map_err(drop);
        }
        let others = [Self::Photo(0), Self::Rows, Self::Fringe, Self::Grids];
        let mut all = Self::drawings().chain(others);
        all.find(|theme| theme.kind() == name).ok_or(())
    }
}

impl Default for Theme {
    /// Gives the first drawing.
    fn default() -> Self {
        Self::Drawing(0)
    }
}
