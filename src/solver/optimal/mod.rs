//! Optimal search: IDA*, on the best heuristic that has earned its cost.

mod conflicts;
mod duplicates;
mod fringe;
mod grid;
mod manhattan_search;
mod pdb_search;
mod trail;
mod transpositions;

pub use conflicts::Estimator;

use super::pdb::{Partitions, Pattern, PdbCache, Strength};
use crate::puzzle::{Board, Move};
use fringe::MOST_KEPT;
use manhattan_search::ManhattanSearch;
use pdb_search::PdbSearch;

/// The slices after which each strength of PDBs is worth building.
const QUICK_AFTER: usize = 8;
const STRONG_AFTER: usize = 300;
/// The 15-puzzle's strong PDBs cost storage too, so they wait longer.
const STORED_AFTER: usize = 800;
/// Up to this size the quick PDBs cost so little that one slice earns them.
const TINY_SQUARES: usize = 9;
/// A search of fewer nodes is over before a transposition table would pay.
const TRANSPOSITIONS_AFTER: usize = 50_000;

/// What a slice of searching for a solution of at most some length gave.
pub enum Outcome {
    Working,
    /// There is none shorter than this, which is above the length asked for.
    AtLeast(usize),
    Found(Vec<Move>),
}

/// Searches one board for a solution as short as its lower bound.
pub struct SlideProver {
    board: Board,
    goal: Board,
    /// None for a board that is too big for PDBs.
    partitions: Option<Partitions>,
    manhattan_search: ManhattanSearch,
    pdb_search: Option<(Strength, PdbSearch)>,
    searched: usize,
    /// Strong PDBs are built once, so that two searches cannot evict each
    /// other's for ever.
    had_strong: bool,
    /// Whether the cache knows that this search needed PDBs.
    is_counted: bool,
    /// The build that this search waits for.
    claim: Option<Pattern>,
}

impl SlideProver {
    /// Prepares the search from a canonical board to its goal.
    pub fn new(board: &Board, goal: &Board) -> Self {
        Self {
            board: board.clone(),
            goal: goal.clone(),
            partitions: Partitions::of(goal),
            manhattan_search: ManhattanSearch::new(board, goal),
            pdb_search: None,
            searched: 0,
            had_strong: false,
            is_counted: false,
            claim: None,
        }
    }

    /// Gives the lower bound that needs no search.
    pub fn estimate(&self) -> usize {
        self.manhattan_search.estimate()
    }

    /// Spends a slice on the search for `length` moves, or on its PDBs.
    pub fn advance(&mut self, cache: &mut PdbCache, length: usize) -> Outcome {
        let Some(partitions) = &self.partitions else {
            return self.manhattan_search.advance(length);
        };
        let is_fifteen = partitions.is_fifteen;
        cache.has_met_fifteen |= is_fifteen;
        if let Some(strength) = self.strength_due(partitions, cache)
            && cache.build(partitions.get(strength))
        {
            cache.wants_fifteen |= is_fifteen && strength == Strength::Strong;
            cache.claim(partitions.get(strength), &mut self.claim);
            return Outcome::Working;
        }
        self.searched += 1;
        for strength in [Strength::Strong, Strength::Quick] {
            let Some(pdbs) = cache.get(partitions.get(strength)) else {
                continue;
            };
            self.had_strong |= strength == Strength::Strong;
            self.pdb_search.take_if(|(used, _)| *used != strength);
            let (_, search) = self.pdb_search.get_or_insert_with(|| {
                let (board, goal) = (&self.board, &self.goal);
                (
                    strength,
                    PdbSearch::new(
                        board,
                        goal,
                        &pdbs,
                        TRANSPOSITIONS_AFTER,
                        MOST_KEPT,
                    ),
                )
            });
            let outcome = search.advance(&pdbs, length);
            let is_long = matches!(outcome, Outcome::Working);
            if is_fifteen && is_long && !self.is_counted {
                self.is_counted = true;
                cache.count_fifteen_proof();
            }
            return outcome;
        }
        self.manhattan_search.advance(length)
    }

    /// Ends the search, and lets the build that it waits for give way.
    pub fn cancel(self, cache: &mut PdbCache) {
        if let Some(claim) = self.claim {
            cache.withdraw(claim);
        }
    }

    /// Picks the PDBs that the effort so far justifies building, if any.
    fn strength_due(
        &self,
        partitions: &Partitions,
        cache: &mut PdbCache,
    ) -> Option<Strength> {
        let is_tiny = self.board.size().squares() <= TINY_SQUARES;
        let quick_after = if is_tiny { 1 } else { QUICK_AFTER };
        let strong_after =
            if partitions.is_fifteen { STORED_AFTER } else { STRONG_AFTER };
        let strong = partitions.get(Strength::Strong);
        if self.searched < quick_after || cache.get(strong).is_some() {
            None
        } else if self.searched < strong_after || self.had_strong {
            Some(Strength::Quick)
        } else {
            Some(Strength::Strong)
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
