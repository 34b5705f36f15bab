//! Which boards can reach which, and how to mend one that cannot.

use super::Board;

/// A board cannot reach its goal, but would after one swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This board cannot be solved, as no sliding can exchange just two tiles: \
     swap {} and {} to mend it.",
    tiles[0], tiles[1]
)]
pub struct Unsolvable {
    tiles: [u16; 2],
}

impl Board {
    /// Says whether some moves solve the board.
    pub fn is_solvable(&self) -> bool {
        self.can_reach(&self.goal())
    }

    /// Checks the way to a goal that has the same size and tiles.
    #[doc(hidden)]
    pub fn check_reach(&self, goal: &Self) -> Result<(), Unsolvable> {
        if self.can_reach(goal) {
            return Ok(());
        }
        Err(Unsolvable { tiles: self.best_swap(goal) })
    }

    /// Says whether moves lead to a goal that has the same size and tiles.
    #[doc(hidden)]
    pub fn can_reach(&self, goal: &Self) -> bool {
        self.holes().len() > 1 || self.parity() == goal.parity()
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
}
