//! The named goals: orders in which a board's tiles may be wanted.

use super::{Board, Direction, Size};
use std::{fmt, str::FromStr};

/// An order of the tiles that has a name.
///
/// [`Goal::of`] makes it a board, for whatever takes a board as its goal.
///
/// ```
/// use rearrange::{Board, Goal, Search};
///
/// let board: Board = "1 2 3/0 8 4/7 6 5".parse()?;
/// let goal = "spiral".parse::<Goal>()?.of(&board);
/// assert_eq!(goal.to_string(), "1 2 3/8 0 4/7 6 5");
/// assert!(board.can_reach(&goal) && !board.is_solvable());
/// assert_eq!(Search::with_goal(&board, &goal)?.lower_bound(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Goal {
    /// Reading order, with the holes last.
    #[default]
    Rows,
    /// Reading order, with the holes first.
    HoleFirst,
    /// Along the first row, back along the second, and so on; holes last.
    Snake,
    /// Clockwise from the top left corner to the middle; holes last.
    Spiral,
}

/// Some text is the name of no [`Goal`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("No goal has that name: use {}.", list(Goal::ALL.into_iter(), "or"))]
#[non_exhaustive]
pub struct GoalError;

impl Goal {
    /// Every named goal.
    pub const ALL: [Self; 4] =
        [Self::Rows, Self::HoleFirst, Self::Snake, Self::Spiral];

    /// Puts a board's tiles in this order.
    pub fn of(self, board: &Board) -> Board {
        let size = board.size();
        let skipped =
            if self == Self::HoleFirst { board.holes().len() } else { 0 };
        let mut cells = vec![0; size.squares()];
        let tiles = 1..=board.places().len() as u16;
        for (tile, square) in tiles.zip(self.path(size).skip(skipped)) {
            cells[square] = tile;
        }
        Board::from_cells(size, cells)
    }

    /// Gives the name that links and programs use, such as `hole-first`.
    pub fn name(self) -> &'static str {
        ["rows", "hole-first", "snake", "spiral"][self as usize]
    }

    /// Finds a goal by its name in either case. `snail` is the spiral too.
    pub fn named(name: &str) -> Option<Self> {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        let known = Self::ALL.into_iter().find(|goal| is(goal.name()));
        known.or(is("snail").then_some(Self::Spiral))
    }

    /// Lists all squares in the order that they are filled.
    fn path(self, size: Size) -> std::vec::IntoIter<usize> {
        let mut path: Vec<_> = (0..size.squares()).collect();
        match self {
            Self::Rows | Self::HoleFirst => {}
            Self::Snake => {
                let rows = path.chunks_mut(size.columns);
                rows.skip(1).step_by(2).for_each(<[_]>::reverse);
            }
            Self::Spiral => path = spiral(size),
        }
        path.into_iter()
    }
}

impl FromStr for Goal {
    type Err = GoalError;

    /// Reads a name as [`Goal::named`] does.
    fn from_str(name: &str) -> Result<Self, GoalError> {
        Self::named(name).ok_or(GoalError)
    }
}

impl fmt::Display for Goal {
    /// Writes the goal's name.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

/// Writes names for a sentence: `"rows", "snake" and "spiral"`.
pub(super) fn list(goals: impl Iterator<Item = Goal>, joiner: &str) -> String {
    let names: Vec<_> = goals.map(|goal| format!("\"{goal}\"")).collect();
    match &names[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {joiner} {last}", first.join(", "))
        }
        _ => names.concat(),
    }
}

/// Walks from the top left, and turns right at each wall or visited square.
fn spiral(size: Size) -> Vec<usize> {
    use Direction::{Down, Left, Right, Up};
    let (mut path, mut visited) = (vec![0], vec![false; size.squares()]);
    let (mut at, mut turns) = (0, 0);
    while path.len() < size.squares() {
        visited[at] = true;
        match size.step(at, [Right, Down, Left, Up][turns % 4]) {
            Some(next) if !visited[next] => {
                path.push(next);
                at = next;
            }
            _ => turns += 1,
        }
    }
    path
}
