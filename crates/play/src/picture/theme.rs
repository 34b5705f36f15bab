//! What the tiles show.

/// The drawings in `tiles/`, the first of which a first visit sees.
const DRAWINGS: [&str; 5] = ["balloon", "reef", "space", "fox", "harbour"];

/// A drawing, the player's own picture, or plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Drawing(&'static str),
    Own,
    /// Numbers, with a colour for each row.
    Rows,
    /// Numbers, with a colour for each row and column solved together.
    Fringe,
}

impl Theme {
    /// Finds a theme by its name.
    pub fn named(name: &str) -> Option<Self> {
        let others = [Self::Own, Self::Rows, Self::Fringe];
        let mut all = DRAWINGS.map(Self::Drawing).into_iter().chain(others);
        all.find(|theme| theme.name() == name)
    }

    /// Gives the name that the page and the stored settings use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Drawing(name) => name,
            Self::Own => "own",
            Self::Rows => "rows",
            Self::Fringe => "fringe",
        }
    }
}

impl Default for Theme {
    /// Gives the first drawing.
    fn default() -> Self {
        Self::Drawing(DRAWINGS[0])
    }
}
