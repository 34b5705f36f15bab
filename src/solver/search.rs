//! One board's search: its best solution, its lower bound, and what to do next.

use super::{
    Cache, MOST_PROVABLE_SQUARES,
    canonical::CanonicalForm,
    learned::{self, Network},
    optimal::Outcome,
    prover::Prover,
    suboptimal::{Improver, Time},
};
use crate::puzzle::{Board, Metric, Move, Unsolvable};
use std::sync::Arc;

/// Without PDBs, a proof is out of reach once the bounds are this far apart
/// and the lower one is this high, by either pair of the metric.
const HOPELESS: [[(usize, usize); 2]; 2] =
    [[(16, 49), (6, 64)], [(12, 12), (4, 20)]];
/// Of so many slices, one goes to the side that is unlikely to matter.
const UNLIKELY_PERIOD: usize = 16;
/// Of so many slices, one goes to the improver while a proof is in doubt.
const DOUBTFUL_PERIOD: usize = 4;
const EARLY_SLICES: usize = 400;

/// A solution that [`Solver::run`](super::Solver::run) shortens and proves.
pub struct Search {
    canonical: CanonicalForm,
    prover: Prover,
    improver: Improver,
    metric: Metric,
    best: Vec<Move>,
    /// The moves of that solution, in the metric.
    length: usize,
    lower_bound: usize,
    slices: usize,
    time: Option<Time>,
}

/// Why a search cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No moves lead to the goal.
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    /// The goal belongs to another puzzle.
    #[error("The goal must have the same size and tiles as the board.")]
    GoalMismatch,
    /// The multi-tile metric was asked of a board with several holes.
    #[error("The multi-tile metric needs a board with one hole.")]
    SeveralHoles,
}

impl Search {
    /// Finds a first solution of a board.
    pub fn new(board: &Board) -> Result<Self, SolveError> {
        Self::with_goal(board, &board.goal())
    }

    /// Finds a first way from a board to another with the same size and tiles.
    pub fn with_goal(board: &Board, goal: &Board) -> Result<Self, SolveError> {
        Self::in_metric(board, goal, Metric::Single)
    }

    /// Does the same, for the fewest moves in some metric.
    ///
    /// ```
    /// use rearrange::{Board, Metric, Search, Solver};
    ///
    /// let board: Board = "0 2 3/1 5 6/4 7 8".parse()?;
    /// let mut search = Search::in_metric(&board, &board.goal(), Metric::Multi)?;
    /// Solver::default().run(&mut search, |_| true);
    /// assert_eq!((search.length(), board.notation(search.moves())), (2, "U2 L2".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_metric(
        board: &Board,
        goal: &Board,
        metric: Metric,
    ) -> Result<Self, SolveError> {
        if !board.has_tiles_of(goal) {
            return Err(SolveError::GoalMismatch);
        }
        if metric == Metric::Multi && board.holes().len() > 1 {
            return Err(SolveError::SeveralHoles);
        }
        board.check_reach(goal)?;
        let canonical = CanonicalForm::new(board, goal);
        let prover = Prover::new(&canonical.board, &canonical.goal, metric);
        let improver = Improver::new(&canonical.board, &canonical.goal, metric);
        let best = canonical.original_moves(&improver.first_solution());
        let lower_bound = prover.estimate();
        Ok(Self {
            canonical,
            prover,
            improver,
            metric,
            length: metric.count(&best),
            best,
            lower_bound,
            slices: 0,
            time: None,
        })
    }

    /// Gives the shortest solution found so far, as slides of single tiles.
    pub fn moves(&self) -> &[Move] {
        &self.best
    }

    /// Counts that solution's moves, in the search's metric.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Gives a length that no solution is below.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Says whether the solution is proved shortest.
    pub fn is_optimal(&self) -> bool {
        self.length <= self.lower_bound
    }

    /// Takes the caller's word for a solution, and for a proved lower bound.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn assume(&mut self, known: Vec<Move>, floor: usize) {
        if !known.is_empty() {
            self.offer(known);
        }
        let floor = self.prover.round_up(floor, self.length);
        self.lower_bound = self.lower_bound.max(floor.min(self.length));
    }

    /// Gives the one network that would help this search.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn wanted_weights(&self) -> Option<learned::Kind> {
        learned::kind_for(&self.canonical.board, self.metric)
    }

    /// Lets the wanted network guide the search from now on.
    pub(super) fn use_network(&mut self, network: &Arc<Network>) {
        self.improver.use_network(network);
    }

    /// Takes the time and the limit, in any one unit, so as to end on a wide beam.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn note_time(&mut self, now: f64, deadline: f64) {
        self.time = Some(Time { now, deadline });
    }

    /// Does a millisecond or so of work. `search_count` is the number of
    /// searches in progress, which share the memory for beams.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn advance(&mut self, cache: &mut Cache, search_count: usize) {
        if self.is_optimal() {
            return;
        }
        self.slices += 1;
        if self.is_improvers_slice() {
            if let Some(moves) = self.improver.advance(search_count, self.time)
            {
                self.offer(self.canonical.original_moves(&moves));
            }
            return;
        }
        match self.prover.advance(cache, self.lower_bound, self.length) {
            Outcome::Working => {}
            Outcome::AtLeast(length) => self.lower_bound = length,
            Outcome::Found(moves) => {
                self.offer(self.canonical.original_moves(&moves))
            }
        }
    }

    /// Ends the search, and leaves none of its work for others to finish.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn cancel(self, cache: &mut Cache) {
        self.prover.cancel(cache);
    }

    /// Shares the time by how likely a proof is.
    fn is_improvers_slice(&self) -> bool {
        let gap = self.length - self.lower_bound;
        let is_hopeless = HOPELESS[self.metric as usize]
            .iter()
            .any(|&(far, high)| gap >= far && self.lower_bound >= high);
        let is_rare_slice = self.slices.is_multiple_of(UNLIKELY_PERIOD);
        let is_small =
            self.canonical.board.size().squares() <= MOST_PROVABLE_SQUARES;
        // A proof in pushes gains much from knowing the shortest solution first.
        if is_small
            && self.metric == Metric::Multi
            && self.slices < EARLY_SLICES
        {
            self.slices.is_multiple_of(DOUBTFUL_PERIOD)
        } else if is_small {
            is_rare_slice
        } else if is_hopeless {
            !is_rare_slice
        } else {
            self.slices.is_multiple_of(DOUBTFUL_PERIOD)
        }
    }

    /// Keeps a solution if it is the shortest yet.
    fn offer(&mut self, moves: Vec<Move>) {
        // Of two ways with as few pushes, the one that moves fewer tiles is easier.
        let length = self.metric.count(&moves);
        if (length, moves.len()) < (self.length, self.best.len()) {
            (self.best, self.length) = (moves, length);
        }
    }
}

impl std::fmt::Debug for Search {
    /// Shows how far the search has come.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Search")
            .field("length", &self.length)
            .field("lower_bound", &self.lower_bound)
            .finish_non_exhaustive()
    }
}
