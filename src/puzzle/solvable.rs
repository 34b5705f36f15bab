//! Which boards can reach which, and how to mend one that cannot.

use super::{Board, Goal, goal::list};
use std::fmt;

/// A board cannot reach its goal, but would after one swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolvable {
    tiles: [u16; 2],
    goal: Option<Goal>,
    /// Whether the board can reach each of [`Goal::ALL`].
    reaches: [bool; Goal::ALL.len()],
}

impl Board {
    /// Says whether some moves solve the board.
    pub fn is_solvable(&self) -> bool {
        self.can_reach(&self.goal())
    }

    /// Checks that moves lead to a goal, or says which swap would mend the board.
    ///
    /// ```
    /// let mut board: rearrange::Board = "1 2 3/4 5 6/8 7 0".parse()?;
    /// let why = board.check_reach(&board.goal()).unwrap_err();
    /// board.swap_tiles(why.tiles());
    /// assert!(board.is_solved());
    /// # Ok::<(), rearrange::BoardError>(())
    /// ```
    pub fn check_reach(&self, goal: &Self) -> Result<(), Unsolvable> {
        if self.can_reach(goal) {
            return Ok(());
        }
        let mut why = Unsolvable {
            tiles: self.best_swap(goal),
            goal: None,
            reaches: Default::default(),
        };
        for name in Goal::ALL {
            let named = name.of(self);
            why.goal = why.goal.or((named == *goal).then_some(name));
            why.reaches[name as usize] = self.can_reach(&named);
        }
        Err(why)
    }

    /// Says whether moves lead to a goal. None lead to another size or to
    /// other tiles.
    pub fn can_reach(&self, goal: &Self) -> bool {
        self.has_tiles_of(goal)
            && (self.holes().len() > 1 || self.parity() == goal.parity())
    }

    /// Says whether another board has the same size and tiles.
    pub(crate) fn has_tiles_of(&self, other: &Self) -> bool {
        self.size() == other.size() && self.holes().len() == other.holes().len()
    }

    /// Gives the quantity that no move of a one-hole board changes.
    ///
    /// A move is one swap and takes the hole one step, so the swaps from
    /// solved plus the hole's row and column keep their parity, at any width.
    fn parity(&self) -> usize {
        let mut order = [self.places(), self.holes()].concat();
        let mut swaps = 0;
        for start in 0..order.len() {
            while order[start] != start {
                let target = order[start];
                order.swap(start, target);
                swaps += 1;
            }
        }
        (swaps + self.size().distance(0, self.holes()[0])) % 2
    }

    /// Picks the two tiles whose swap brings them nearest to their goals.
    fn best_swap(&self, goal: &Self) -> [u16; 2] {
        if !self.has_tiles_of(goal) {
            return self.best_swap(&self.goal());
        }
        let (now, homes) = (self.places(), goal.places());
        let far = |at: usize, of: usize| {
            self.size().distance(now[at], homes[of]) as isize
        };
        let gain = |&(a, b): &(usize, usize)| {
            far(a, a) + far(b, b) - far(a, b) - far(b, a)
        };
        let pairs = (0..now.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let (a, b) = pairs.max_by_key(gain).unwrap_or((0, 1));
        [a as u16 + 1, b as u16 + 1]
    }
}

impl Unsolvable {
    /// Gives the two tiles whose swap makes the board solvable.
    pub fn tiles(&self) -> [u16; 2] {
        self.tiles
    }

    /// Gives the goal that was assumed, unless it is a board with no name.
    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    /// Lists the named goals that the board can reach as it is.
    pub fn reachable(&self) -> impl Iterator<Item = Goal> + use<> {
        let reaches = self.reaches;
        Goal::ALL.into_iter().filter(move |&goal| reaches[goal as usize])
    }

    /// Takes the caller's name for the goal: on two rows, a spiral is a snake.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    #[must_use]
    pub(crate) fn with_name(self, name: Option<Goal>) -> Self {
        Self { goal: name.or(self.goal), ..self }
    }
}

impl fmt::Display for Unsolvable {
    /// Names the swap, the goal, and the goals that need no swap.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [a, b] = self.tiles;
        write!(
            out,
            "This board cannot be solved, as no sliding can exchange just two \
             tiles: swap {a} and {b} to mend it. "
        )?;
        match self.goal {
            Some(goal) => write!(out, "The goal was \"{goal}\". "),
            None => write!(out, "The goal was the board given. "),
        }?;
        match list(self.reachable(), "and").as_str() {
            "" => write!(out, "As it is, it can reach no named goal."),
            names => write!(out, "As it is, it can reach {names}."),
        }
    }
}

impl std::error::Error for Unsolvable {}
