//! Builds a table by breadth-first search from the goal, on sets of bits.

use super::{
    space::{Space, crossing, turned},
    table::{Plan, Table},
};
use crate::solver::pdb::Blocks;
use std::{ops::Range, sync::Arc};

/// About a millisecond of words expanded, or of blocks of 64 passed over.
const SLICE_WORK: usize = 80_000;

/// A table under construction.
pub struct Builder {
    table: Table,
    seen: Vec<u8>,
    /// The present level among the rows, or among the columns. The other part
    /// gathers its neighbours.
    frontier: Vec<u8>,
    distance: usize,
    /// The line being expanded, and the next of its high halves.
    line: usize,
    high: usize,
    /// Where the sorting of the neighbours has got to, once they are gathered.
    sorted: Option<usize>,
    has_grown: bool,
}

impl Builder {
    /// Starts at the goal.
    pub fn new(plan: Plan, space: Arc<Space>, blocks: &mut Blocks) -> Self {
        let [bits, mut seen, mut frontier] =
            [(); 3].map(|()| blocks.take(space.bytes()));
        let goal = space.index(plan.row, plan.goal_word(&space));
        seen[goal / 8] = 1 << (goal % 8);
        frontier[goal / 8] = 1 << (goal % 8);
        let table = Table { plan, space, bits };
        Self {
            table,
            seen,
            frontier,
            distance: 0,
            line: 0,
            high: 0,
            sorted: None,
            has_grown: false,
        }
    }

    /// Gives the plan.
    pub fn plan(&self) -> Plan {
        self.table.plan
    }

    /// Does a slice of work, and says whether the table is finished.
    pub fn advance(&mut self) -> bool {
        let Some(start) = self.sorted else {
            self.expand();
            return false;
        };
        let all = self.bytes_of(self.lines(self.distance + 1));
        let end = all.end.min(all.start + start + 8 * SLICE_WORK);
        self.sort(all.start + start..end);
        self.sorted = Some(end - all.start).filter(|_| end < all.end);
        if self.sorted.is_some() {
            return false;
        }
        let old = self.bytes_of(self.lines(self.distance));
        self.frontier[old].fill(0);
        self.distance += 1;
        self.line = self.lines(self.distance).start;
        !std::mem::take(&mut self.has_grown)
    }

    /// Hands the table over, and the working memory back.
    pub fn finish(self, blocks: &mut Blocks) -> Table {
        blocks.give(self.seen);
        blocks.give(self.frontier);
        self.table
    }

    /// Marks the neighbours of a slice of the level.
    fn expand(&mut self) {
        let (space, mut work) = (&*self.table.space, 0);
        let mut lows = Vec::new();
        while work < SLICE_WORK {
            let (high, group) = space.highs[self.high];
            let (high, group) = (high << space.low_bits, &space.lows[group]);
            let first = space.index(self.line, high | u64::from(group[0]));
            lows.clear();
            for_each_set(&self.frontier, first..first + group.len(), |at| {
                lows.push(group[at - first])
            });
            work += 4 + group.len() / 64 + lows.len();
            for (next, turn) in
                space.turns(self.line).filter(|_| !lows.is_empty())
            {
                let high = turned(turn, high);
                for &low in &lows {
                    let [first, second, third, _] =
                        low.to_le_bytes().map(usize::from);
                    let index = space.index(
                        next,
                        high | turn[0][first]
                            | turn[1][second]
                            | turn[2][third],
                    );
                    self.frontier[index / 8] |= 1 << (index % 8);
                }
            }
            self.high = (self.high + 1) % space.highs.len();
            self.line += usize::from(self.high == 0);
            if self.line == self.lines(self.distance).end {
                self.sorted = Some(0);
                return;
            }
        }
    }

    /// Keeps the neighbours that are new, and notes their distance.
    fn sort(&mut self, bytes: Range<usize>) {
        let mask = if (self.distance + 1) & 2 == 0 { 0 } else { u8::MAX };
        let known = self.seen[bytes.clone()]
            .iter_mut()
            .zip(&mut self.table.bits[bytes.clone()]);
        let mut any = 0;
        for (new, (seen, bit)) in self.frontier[bytes].iter_mut().zip(known) {
            *new &= !*seen;
            *seen |= *new;
            *bit |= *new & mask;
            any |= *new;
        }
        self.has_grown |= any != 0;
    }

    /// Lists the lines that can be at some distance: the rows, or the columns.
    fn lines(&self, distance: usize) -> Range<usize> {
        let size = self.table.plan.size;
        crossing(size, if distance.is_multiple_of(2) { size.rows } else { 0 })
    }

    /// Gives the bytes that some lines have in a set.
    fn bytes_of(&self, lines: Range<usize>) -> Range<usize> {
        let stride = self.table.space.stride / 8;
        lines.start * stride..lines.end * stride
    }
}

/// Visits the members of a set that lie in a range.
#[inline(always)]
fn for_each_set(set: &[u8], range: Range<usize>, mut visit: impl FnMut(usize)) {
    let blocks = set.as_chunks::<8>().0;
    let first = range.start / 64;
    for (at, &block) in (first..).zip(&blocks[first..range.end.div_ceil(64)]) {
        let mut block = u64::from_le_bytes(block);
        block &= u64::MAX << range.start.saturating_sub(64 * at);
        block &= u64::MAX >> (64 * at + 64).saturating_sub(range.end);
        while block != 0 {
            visit(64 * at + block.trailing_zeros() as usize);
            block &= block - 1;
        }
    }
}
