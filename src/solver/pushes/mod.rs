//! Proofs in the multi-tile metric (docs/solver.md).
//!
//! Pushes go along a row and along a column by turns, and a push can leave the
//! hole anywhere in its line. So the search does not visit positions. It visits
//! *lines*: the order of the tiles, and the row or column that the hole is in.
//! A solution of n pushes is a path of n lines, each of which shares one
//! position with the next.

mod builder;
mod cache;
mod ending;
mod plain_search;
mod probes;
mod space;
mod table;
mod table_search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use cache::TableCache;

use super::{
    optimal::Outcome,
    pdb::{Blocks, MOST_PROVABLE_SQUARES, Strength},
};
use crate::puzzle::Board;
use ending::Ending;
use plain_search::PlainSearch;
use probes::Probes;
use std::ops::Range;
use table::{Plan, Plans};
use table_search::TableSearch;

/// The slices after which each strength of tables is worth building.
const QUICK_AFTER: usize = 30;
const STRONG_AFTER: usize = 1500;
/// Up to 12 squares, even the strong tables are small.
const SMALL_STRONG_AFTER: usize = 200;
const SKIPPED_LENGTHS: usize = 2;

/// Searches one board for a solution of at most so many pushes.
pub struct PushProver {
    goal: Board,
    plain_search: PlainSearch,
    /// A board that is too big for tables has none.
    setting: Option<Setting>,
    table_search: Option<(Strength, TableSearch, Probes)>,
    searched: usize,
    /// Strong tables are built once, so that two searches cannot evict each
    /// other's for ever.
    had_strong: bool,
    is_counted: bool,
}

/// What a search on tables needs.
struct Setting {
    /// One for a last push along a row, and one for a column.
    endings: [Ending; 2],
    quick: Plans,
    strong: Plans,
    /// Whether the strong tables are those that are worth storing.
    is_stored: bool,
}

impl PushProver {
    /// Prepares the search from a canonical board with one hole to its goal.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let is_small = board.size().squares() <= MOST_PROVABLE_SQUARES;
        Self {
            goal: goal.clone(),
            plain_search: PlainSearch::new(board, goal),
            setting: is_small.then(|| Setting::new(board, goal)),
            table_search: None,
            searched: 0,
            had_strong: false,
            is_counted: false,
        }
    }

    /// Gives the lower bound that needs no search.
    pub fn estimate(&self) -> usize {
        self.plain_search.estimate()
    }

    /// Spends a slice on the lengths that are still open, or on its tables.
    ///
    /// Ruling out one length rules out all below it. So once the best solution
    /// is near, and so likely to be the shortest, the lengths between are skipped.
    pub fn advance(
        &mut self,
        cache: &mut TableCache,
        blocks: &mut Blocks,
        open: Range<usize>,
    ) -> Outcome {
        let length = if open.len() <= SKIPPED_LENGTHS + 1 {
            open.end - 1
        } else {
            open.start
        };
        let Some(Setting { endings, quick, strong, is_stored }) = &self.setting
        else {
            return self.plain_search.advance(length);
        };
        let (&quick, &strong, &is_stored) = (quick, strong, is_stored);
        let (quick_after, strong_after) = match self.goal.size().squares() {
            ..=9 => (1, usize::MAX),
            10..=12 => (3, SMALL_STRONG_AFTER),
            _ => (QUICK_AFTER, STRONG_AFTER),
        };
        // A board that is nearly solved is no reason to fetch or build anything.
        cache.has_met_fifteen |= is_stored && self.searched >= quick_after / 4;
        if cache.get(&strong).is_none() && self.searched >= quick_after {
            let is_due = self.searched >= strong_after && !self.had_strong;
            cache.wants_fifteen |= is_due && is_stored;
            if cache.build(if is_due { &strong } else { &quick }, blocks) {
                return Outcome::Working;
            }
        }
        self.searched += 1;
        for (strength, plans) in
            [(Strength::Strong, strong), (Strength::Quick, quick)]
        {
            let Some(tables) = cache.get(&plans) else { continue };
            self.had_strong |= strength == Strength::Strong;
            self.table_search.take_if(|(used, ..)| *used != strength);
            let (_, search, probes) =
                self.table_search.get_or_insert_with(|| {
                    (strength, TableSearch::default(), Probes::default())
                });
            let outcome = probes
                .advance(endings, &self.goal, &tables, open.end - 1)
                .unwrap_or_else(|| {
                    search.advance(endings, &self.goal, &tables, length)
                });
            if is_stored
                && matches!(outcome, Outcome::Working)
                && !self.is_counted
            {
                self.is_counted = true;
                cache.count_fifteen_proof();
            }
            return outcome;
        }
        self.plain_search.advance(length)
    }
}

impl Setting {
    /// Works it out for a small board.
    fn new(board: &Board, goal: &Board) -> Self {
        let endings = [false, true].map(|turn| Ending::new(board, goal, turn));
        let [quick, strong] = [Strength::Quick, Strength::Strong]
            .map(|it| Plan::for_endings(&endings, it));
        Self {
            endings,
            quick,
            strong,
            is_stored: strong == [Plan::stored(); 2],
        }
    }
}
