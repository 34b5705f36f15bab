//! Finds short solutions at once and shortest ones in time (docs/solver.md).

mod cache;
mod canonical;
mod learned;
mod optimal;
mod pdb;
mod prover;
mod pushes;
mod search;
mod suboptimal;
mod zobrist;

pub use cache::Cache;
pub use learned::{Networks, network};
pub use optimal::Estimator;
pub use pdb::{MOST_PROVABLE_SQUARES, Partitions, Pdb, PdbCache, Strength};
pub use search::{Search, SolveError};

/// Solves a board in one call, within five seconds.
///
/// That proves nearly every board of up to 4x4 shortest. For another goal or
/// limit, or to keep the tables for the next board, use a [`Solver`]. So
/// must a browser's WebAssembly, which has no clock of its own.
///
/// ```
/// let board = "1 2 3/4 0 6/7 5 8".parse()?;
/// let solution = rearrange::solve(&board)?;
/// assert!(solution.is_optimal());
/// assert_eq!(board.notation(solution.moves()), "U L");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub fn solve(board: &crate::Board) -> Result<Search, SolveError> {
    Solver::default().solve(board)
}

/// Runs searches, and caches the pattern databases that speed up later ones.
///
/// ```
/// use rearrange::{Search, Solver};
/// use std::time::{Duration, Instant};
///
/// let mut search = Search::new(&"6 4 7/8 5 0/3 2 1".parse()?)?;
/// let deadline = Instant::now() + Duration::from_secs(60);
/// Solver::default().run(&mut search, |_| Instant::now() < deadline);
/// assert!(search.is_optimal());
/// assert_eq!(search.moves().len(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    cache: Cache,
    networks: Networks,
}

impl Solver {
    /// Solves a board within five seconds, and keeps the tables for the next.
    ///
    /// ```
    /// let mut solver = rearrange::Solver::default();
    /// for (text, length) in [("1 2 3/4 0 6/7 5 8", 2), ("6 4 7/8 5 0/3 2 1", 31)] {
    ///     assert_eq!(solver.solve(&text.parse()?)?.length(), length);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
    pub fn solve(
        &mut self,
        board: &crate::Board,
    ) -> Result<Search, SolveError> {
        let (mut search, start) =
            (Search::new(board)?, std::time::Instant::now());
        self.run(&mut search, |_| start.elapsed().as_secs() < 5);
        Ok(search)
    }

    /// Works until the search is proved or `go_on` says no.
    ///
    /// `go_on` is asked every few milliseconds. A stopped search can be run
    /// again, and goes on where it was.
    pub fn run(
        &mut self,
        search: &mut Search,
        mut go_on: impl FnMut(&Search) -> bool,
    ) {
        #[cfg(not(target_arch = "wasm32"))]
        self.networks.add_included(search);
        self.networks.lend(search);
        while !search.is_optimal() && go_on(search) {
            search.advance(&mut self.cache, 1);
        }
    }
}

impl std::fmt::Debug for Solver {
    /// Leaves out the megabytes of pattern databases.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Solver").finish_non_exhaustive()
    }
}
