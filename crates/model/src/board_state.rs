//! All that the board component needs to draw a board.

use crate::{
    game::{Game, Help, Phase},
    picture::Look,
};
use rearrange::{Board, Direction, Move};

/// A board as the player is to see it.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardState {
    pub board: Board,
    /// Each tile shows the part of the picture at its square of this board.
    pub goal: Board,
    pub pieces: Pieces,
    pub look: Look,
    pub marks: Marks,
}

/// What stands on the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    Placeholders,
    Buttons,
    /// Buttons that show and say nothing of which tile they are.
    Blank,
    /// Buttons on every square, the holes too, for mending a reading.
    Swappable,
    /// Tiles that are only looked at.
    Pictures,
}

/// What is marked on a board, beyond where its tiles stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// The slides to make next.
    pub hints: Vec<Move>,
    /// The squares that may be misread.
    pub doubtful: Vec<usize>,
    /// The tiles that a message names, which show their numbers.
    pub named: Vec<u16>,
    pub tutor: Option<TutorMarks>,
    /// The square that waits to be swapped.
    pub picked: Option<usize>,
    /// The square of the hole that the keys act on, if there are several.
    pub hole: Option<usize>,
    /// A tile's square, and the ways and holes that it waits to choose from.
    pub choice: Option<(usize, Vec<(Direction, usize)>)>,
    /// Whether the picture's missing pieces show.
    pub is_whole: bool,
    pub is_busy: bool,
    /// Whether the tiles slide slowly, as in a shuffle.
    pub is_slow: bool,
}

/// What the tutor points at.
#[derive(Clone, Debug, PartialEq)]
pub struct TutorMarks {
    /// The tile in hand.
    pub tile: u16,
    /// The square that it is going to, where the words speak of that.
    pub flag: Option<usize>,
    /// The next move, if it is to be marked.
    pub next: Option<Move>,
    /// The other tiles that the tutor's words name.
    pub named: Vec<u16>,
    /// The other tiles that must not move now.
    pub still: Vec<u16>,
    /// The square for the hole to reach, if no move is marked.
    pub waypoint: Option<usize>,
    /// Whether each square's tile is finished.
    pub settled: Vec<bool>,
}

impl BoardState {
    /// Describes a game's board, with the marks that the game itself calls for.
    pub fn of(game: &Game, look: Look) -> Self {
        let pieces = match game.phase {
            Phase::Placeholders => Pieces::Placeholders,
            _ if game.is_blank() || game.is_paused => Pieces::Blank,
            _ => Pieces::Buttons,
        };
        let marks =
            if game.is_paused { Marks::default() } else { Marks::of(game) };
        let (board, goal) = (game.board.clone(), game.target.clone());
        Self { board, goal, pieces, look, marks }
    }
}

impl Marks {
    /// Lists the marks of a game.
    fn of(game: &Game) -> Self {
        Self {
            hints: game.hint().into_iter().collect(),
            named: game.unsolvable.iter().flat_map(|why| why.tiles()).collect(),
            hole: (game.rules.holes > 1).then(|| game.marked_hole()),
            choice: game.choice.map(|at| (at, game.ways_to_holes(at))),
            is_whole: game.phase == Phase::Won,
            is_busy: game.is_shuffling()
                || matches!(game.help, Help::Seeking(_) | Help::Playing),
            is_slow: game.is_shuffling(),
            ..Self::default()
        }
    }
}
