//! The heuristics: estimates of the moves from a state to the goal.

use super::{Heuristic, Options, SearchError, options::OwnHeuristic};
use crate::{
    Board,
    puzzle::Packing,
    solver::{Estimator, Partitions, Pdb, PdbCache, Strength},
};
use std::{cell::RefCell, sync::Arc};

thread_local! {
    /// Spares each search the building of its pattern databases.
    static CACHE: RefCell<PdbCache> = RefCell::default();
}

/// A heuristic, set up for one goal.
pub struct Estimate {
    kind: Heuristic,
    own: Option<OwnHeuristic>,
    weight: f64,
    goal: Board,
    /// Each square's row and column, and those of each tile's home.
    spots: Vec<(usize, usize)>,
    homes: Vec<(usize, usize)>,
    /// The groups of tiles whose databases are still to be built.
    wanted: Option<Partitions>,
    databases: Vec<Arc<Pdb>>,
}

impl Estimate {
    /// Gives h: a state's estimate, times the weight.
    pub fn of(
        &mut self,
        packing: &Packing,
        state: &[u64],
    ) -> Result<f64, SearchError> {
        let tiles =
            packing.cells(state).enumerate().filter(|&(_, tile)| tile != 0);
        let h = match (&mut self.own, self.kind) {
            (Some(own), _) => own(&packing.unpack(state)),
            (_, Heuristic::Misplaced) => self.misplaced(tiles) as f64,
            (_, Heuristic::Manhattan) => self.manhattan(tiles) as f64,
            (_, Heuristic::PatternDatabase) => {
                self.pattern_cost(packing, state, tiles) as f64
            }
            (_, Heuristic::LinearConflict) => {
                Estimator::new(&packing.unpack(state), &self.goal).estimate
                    as f64
            }
        };
        let h = Some(self.weight * h).filter(|h| h.is_finite());
        h.ok_or_else(|| SearchError::NotANumber(packing.unpack(state)))
    }

    /// Counts the tiles that are not home.
    fn misplaced(&self, tiles: impl Iterator<Item = (usize, u16)>) -> usize {
        tiles
            .filter(|&(square, tile)| self.goal.cells()[square] != tile)
            .count()
    }

    /// Sums the rows and columns between each tile and its home.
    fn manhattan(&self, tiles: impl Iterator<Item = (usize, u16)>) -> usize {
        let distance = |(square, tile): (usize, u16)| {
            let (at, home) =
                (self.spots[square], self.homes[usize::from(tile) - 1]);
            at.0.abs_diff(home.0) + at.1.abs_diff(home.1)
        };
        tiles.map(distance).sum()
    }

    /// Sums the moves that each group's own tiles need, whatever the others do.
    fn pattern_cost(
        &self,
        packing: &Packing,
        state: &[u64],
        tiles: impl Iterator<Item = (usize, u16)>,
    ) -> usize {
        let home = |tile: u16| self.goal.places()[usize::from(tile) - 1];
        let tiles: Vec<_> =
            tiles.map(|(square, tile)| (square, home(tile))).collect();
        let hole = packing.cells(state).position(|tile| tile == 0).unwrap_or(0);
        self.databases
            .iter()
            .map(|pdb| usize::from(pdb.locate(&tiles, hole).1))
            .sum()
    }

    /// Sets up the heuristic that some options ask for.
    pub fn new(goal: &Board, options: Options) -> Result<Self, SearchError> {
        let Options { algorithm, heuristic, own, weight, .. } = options;
        if !(0.0..f64::INFINITY).contains(&weight) {
            return Err(SearchError::Weight);
        }
        let has_patterns = algorithm.is_informed()
            && own.is_none()
            && heuristic == Heuristic::PatternDatabase;
        let groups =
            || Partitions::of(goal).ok_or(SearchError::TooBigForPatterns);
        let size = goal.size();
        Ok(Self {
            kind: heuristic,
            own,
            weight,
            goal: goal.clone(),
            spots: (0..size.squares()).map(|at| size.locate(at)).collect(),
            homes: goal.places().iter().map(|&at| size.locate(at)).collect(),
            wanted: has_patterns.then(groups).transpose()?,
            databases: Vec::new(),
        })
    }

    /// Builds a slice of the databases, and says whether there is more to build.
    pub fn prepare(&mut self) -> bool {
        let Some(wanted) = &self.wanted else { return false };
        let patterns = wanted.get(Strength::Quick);
        let ready = CACHE.with_borrow_mut(|cache| {
            // Claimed, a build is not given up for another search's.
            cache.build(patterns);
            cache.claim(patterns, &mut None);
            cache.get(patterns)
        });
        if let Some(databases) = ready {
            (self.databases, self.wanted) = (databases, None);
        }
        self.wanted.is_some()
    }
}
