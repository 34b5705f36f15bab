//! Proves lengths by IDA*, on the best heuristic that has earned its cost.

mod conflicts;
mod grid;
mod plain;
mod repeats;
mod tabled;
mod trail;
mod visits;

use super::tables::{Strength, Tables, is_fifteen, partition};
use crate::puzzle::{Board, Move};
use plain::PlainSearch;
use tabled::TabledSearch;

/// The slices after which each strength of tables is worth building.
const QUICK_AFTER: usize = 8;
const STRONG_AFTER: usize = 300;

/// What a slice of searching for a solution of at most some length gave.
pub enum Outcome {
    Working,
    /// There is none shorter than this, which is above the length asked for.
    AtLeast(usize),
    Found(Vec<Move>),
}

/// Searches one board for a solution as short as its lower bound.
pub struct Prover {
    board: Board,
    goal: Board,
    plain: PlainSearch,
    tabled: Option<(Strength, TabledSearch)>,
    searched: usize,
    /// Strong tables are built once, so that two searches cannot take turns
    /// to push out each other's for ever.
    had_strong: bool,
}

impl Prover {
    /// Prepares the search from a framed board to its goal.
    pub fn new(board: &Board, goal: &Board) -> Self {
        Self {
            board: board.clone(),
            goal: goal.clone(),
            plain: PlainSearch::new(board, goal),
            tabled: None,
            searched: 0,
            had_strong: false,
        }
    }

    /// Gives the lower bound that needs no search.
    pub fn estimate(&self) -> usize {
        self.plain.estimate()
    }

    /// Says whether the board is small enough for pattern databases.
    pub fn can_use_tables(&self) -> bool {
        self.board.size().squares() <= 16
    }

    /// Spends a slice on the search for `length` moves, or on its tables.
    pub fn advance(&mut self, tables: &mut Tables, length: usize) -> Outcome {
        if !self.can_use_tables() {
            return self.plain.advance(length);
        }
        if self.build_if_due(tables) {
            return Outcome::Working;
        }
        self.searched += 1;
        for strength in [Strength::Strong, Strength::Quick] {
            let Some(set) = tables.get(&partition(&self.goal, strength)) else {
                continue;
            };
            self.had_strong |= strength == Strength::Strong;
            self.tabled.take_if(|(used, _)| *used != strength);
            let (_, search) = self.tabled.get_or_insert_with(|| {
                (strength, TabledSearch::new(&self.board, &self.goal, &set))
            });
            return search.advance(&set, length);
        }
        self.plain.advance(length)
    }

    /// Builds a slice of the tables that the effort so far justifies.
    fn build_if_due(&self, tables: &mut Tables) -> bool {
        tables.wants_fifteen |= is_fifteen(&self.goal);
        let strong = partition(&self.goal, Strength::Strong);
        let is_tiny = self.board.size().squares() <= 9;
        let quick_after = if is_tiny { 1 } else { QUICK_AFTER };
        if self.searched < quick_after || tables.get(&strong).is_some() {
            false
        } else if self.searched < STRONG_AFTER || self.had_strong {
            tables.build(&partition(&self.goal, Strength::Quick))
        } else {
            tables.build(&strong)
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
