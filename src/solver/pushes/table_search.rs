//! Depth-first search over lines, within a length, guided by tables.
//!
//! Lines are expanded many at a time, so that their cache misses overlap. Each
//! table is asked only about those that the one before did not rule out.
//!
//! A probe is the same search, but keeps only the nearest lines at each depth.
//! It proves nothing, and finds most solutions far sooner.

use super::{
    ending::Ending,
    space::turned,
    table::{TABLES, Table, Tables, beside},
};
use crate::{puzzle::Board, solver::optimal::Outcome};

/// The lines that are expanded together.
const BATCH: usize = 1024;
/// About a millisecond of lines.
const SLICE_LINES: usize = 15_000;
/// A search of fewer lines is over before a table of transpositions would pay.
const TRANSPOSITIONS_AFTER: usize = 30_000;
/// With fewer pushes left, searching a line again costs less than noting it.
const LEAST_LEFT_TO_NOTE: u8 = 4;
const TRANSPOSITION_BITS: u32 = 18;
/// Stands for the line before the first.
const NO_LINE: u8 = u8::MAX;

/// A search through both endings, for one length at a time.
#[derive(Default)]
pub struct TableSearch {
    /// The lines that a probe keeps at each depth.
    width: Option<usize>,
    length: usize,
    /// The ending being searched.
    ending: usize,
    /// For each depth, its lines, and how many of those are expanded.
    levels: Vec<(Vec<Node>, usize)>,
    /// How many levels are in use.
    depth: usize,
    candidates: Vec<Candidate>,
    expanded: usize,
    /// Lines that were visited, each with its search and its pushes left.
    visited: Vec<u128>,
    searches: u32,
}

/// A line, as each table sees it.
#[derive(Clone, Copy, Default)]
struct Node {
    words: [u64; TABLES],
    distances: [u8; TABLES],
    line: u8,
    before: u8,
    /// Its parent's index in the level above.
    parent: u16,
}

/// A neighbour that is still to be looked up.
#[derive(Clone, Copy, Default)]
struct Candidate {
    node: Node,
    index: u32,
    /// The table's byte at that index.
    byte: u8,
}

impl TableSearch {
    /// Makes a probe. The lower bound that it ends with means nothing.
    pub fn probe(width: usize) -> Self {
        Self { width: Some(width), ..Self::default() }
    }

    /// Searches a slice further for a solution of at most `length` pushes.
    pub fn advance(
        &mut self,
        endings: &[Ending; 2],
        goal: &Board,
        tables: &Tables,
        length: usize,
    ) -> Outcome {
        if std::mem::replace(&mut self.length, length) != length {
            (self.ending, self.depth) = (0, 0);
        }
        let end = self.expanded + SLICE_LINES;
        while self.expanded < end {
            let (ending, tables) = (
                &endings[self.ending],
                tables[self.ending].each_ref().map(|table| &**table),
            );
            if self.depth == 0 {
                self.start(root(ending, tables, length));
            } else if !self.expand(tables) {
                self.depth -= 1;
                self.ending += usize::from(self.depth == 0);
                if self.ending
                    == 2 - usize::from(endings[0].is_like(&endings[1]))
                {
                    self.ending = 0;
                    return Outcome::AtLeast(length + 1);
                }
                continue;
            }
            let level = &self.levels[self.depth - 1].0;
            let is_home = |&at: &usize| level[at].distances == [0; TABLES];
            let mut homes = (0..level.len()).filter(is_home);
            if let Some(moves) =
                homes.find_map(|at| ending.play(&self.lines_to(at), goal))
            {
                (self.ending, self.depth) = (0, 0);
                return Outcome::Found(moves);
            }
        }
        Outcome::Working
    }

    /// Puts a root on the first level, unless it is too far from the goal.
    fn start(&mut self, root: Node) {
        self.levels.resize_with(
            self.levels.len().max(self.length + 1),
            Default::default,
        );
        let is_near = root
            .distances
            .iter()
            .all(|&distance| usize::from(distance) < self.length);
        self.levels[0] = (Vec::from_iter(is_near.then_some(root)), 0);
        (self.depth, self.searches) = (1, self.searches + 1);
    }

    /// Makes a new level of the next batch's children; false if no batch is left.
    fn expand(
        &mut self,
        tables @ [first, second, _]: [&Table; TABLES],
    ) -> bool {
        let (above, below) = self.levels.split_at_mut(self.depth);
        let (parents, done) = &mut above[self.depth - 1];
        let batch =
            *done..parents.len().min(*done + self.width.unwrap_or(BATCH));
        let Some(left) = self
            .length
            .checked_sub(self.depth + 1)
            .filter(|_| !batch.is_empty())
        else {
            return false;
        };
        (*done, self.expanded) = (batch.end, self.expanded + batch.len() + 4);
        let left = left.min(u8::MAX.into()) as u8;

        let candidates = &mut self.candidates;
        let most =
            batch.len() * first.plan.size.rows.max(first.plan.size.columns) + 1;
        candidates.resize(most.max(candidates.len()), Candidate::default());
        let mut count = 0;
        for parent in batch {
            let node = parents[parent];
            for (next, turn) in first.space.turns(node.line.into()) {
                let word = turned(turn, node.words[0]);
                candidates[count] = Candidate {
                    node: Node {
                        words: [word, node.words[1], node.words[2]],
                        line: next as u8,
                        before: node.line,
                        parent: parent as u16,
                        ..node
                    },
                    index: first.space.index(next, word) as u32,
                    byte: 0,
                };
                count += usize::from(next as u8 != node.before);
            }
        }
        count = sift(&mut candidates[..count], first, 0, left);
        for (which, table) in tables.into_iter().enumerate().skip(1) {
            for Candidate { node, index, .. } in &mut candidates[..count] {
                let (line, word) = (node.line.into(), &mut node.words[which]);
                *word =
                    turned(table.space.turn(node.before.into(), line), *word);
                *index = table.space.index(line, *word) as u32;
            }
            count = sift(&mut candidates[..count], table, which, left);
        }

        let (children, done) = &mut below[0];
        *done = 0;
        children.clear();
        children
            .extend(candidates[..count].iter().map(|candidate| candidate.node));
        if let Some(width) = self.width {
            keep_nearest(children, width);
        } else if self.expanded > TRANSPOSITIONS_AFTER
            && left >= LEAST_LEFT_TO_NOTE
            && tells_all_apart(first, second)
        {
            self.visited.resize(1 << TRANSPOSITION_BITS, 0);
            children.retain(|node| {
                is_new(&mut self.visited, node, self.searches, left)
            });
        }
        self.depth += 1;
        true
    }

    /// Lists the lines from the root to one of the last level.
    fn lines_to(&self, mut index: usize) -> Vec<usize> {
        let mut lines = Vec::new();
        for (level, _) in self.levels[..self.depth].iter().rev() {
            lines.insert(0, level[index].line.into());
            index = level[index].parent.into();
        }
        lines
    }
}

/// Gives the first line of a path that has so many, with the goal's row last.
fn root(ending: &Ending, tables: [&Table; TABLES], length: usize) -> Node {
    let hole = ending.cells.iter().position(Option::is_none).unwrap_or(0);
    let (row, column) = ending.size().locate(hole);
    let line = if length.is_multiple_of(2) {
        ending.size().rows + column
    } else {
        row
    };
    let words = tables.map(|table| {
        let class = |tile: &Option<u8>| {
            tile.map(|tile| table.plan.classes[usize::from(tile)])
        };
        table
            .space
            .word(&ending.cells.iter().map(class).collect::<Vec<_>>(), line)
    });
    let distances =
        std::array::from_fn(|at| tables[at].distance(line, words[at]));
    Node { words, distances, line: line as u8, before: NO_LINE, parent: 0 }
}

/// Looks candidates up in a table, moves those that are near enough to the
/// front, and counts them.
#[inline(always)]
fn sift(
    candidates: &mut [Candidate],
    table: &Table,
    which: usize,
    left: u8,
) -> usize {
    // In a loop of their own, the look-ups need not wait for each other.
    for candidate in candidates.iter_mut() {
        candidate.byte = table.bits[candidate.index as usize / 8];
    }
    let mut count = 0;
    for at in 0..candidates.len() {
        let mut candidate = candidates[at];
        let bit = candidate.byte >> (candidate.index % 8) & 1;
        let distance = beside(candidate.node.distances[which], bit);
        candidate.node.distances[which] = distance;
        candidates[count] = candidate;
        count += usize::from(distance <= left);
    }
    count
}

/// Keeps so many lines: those whose distances have the lowest sums.
fn keep_nearest(nodes: &mut Vec<Node>, width: usize) {
    let sum = |node: &Node| {
        usize::from(node.distances.into_iter().fold(0, u8::saturating_add))
    };
    let mut counts = [0; 256];
    nodes.iter().for_each(|node| counts[sum(node)] += 1);
    let (mut last, mut room) = (0, width);
    while last < 255 && counts[last] < room {
        (last, room) = (last + 1, room - counts[last]);
    }
    nodes.retain(|node| {
        let fits = sum(node) == last && room > 0;
        room -= usize::from(fits);
        fits || sum(node) < last
    });
}

/// Says whether the first two words together tell a position exactly.
fn tells_all_apart(first: &Table, second: &Table) -> bool {
    let tiles = first.plan.size.squares() - 1;
    let pairs = first.plan.classes.iter().zip(second.plan.classes).take(tiles);
    pairs.fold(0u64, |seen, (a, b)| seen | 1 << (8 * a + b)).count_ones()
        as usize
        == tiles
}

/// Notes a visit, unless one search has been there with as many pushes left.
#[inline(always)]
fn is_new(visited: &mut [u128], node: &Node, search: u32, left: u8) -> bool {
    let [low, high] = [
        node.words[0] << 8 | u64::from(node.line),
        node.words[1] << 24 | u64::from(search & 0xFF_FFFF),
    ];
    let mixed =
        (low ^ high.rotate_left(17)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let slot = &mut visited[(mixed >> (64 - TRANSPOSITION_BITS)) as usize];
    let key = u128::from(high) << 64 | u128::from(low) << 8;
    let is_new = *slot & !0xFF != key || (*slot as u8) < left;
    if is_new {
        *slot = key | u128::from(left);
    }
    is_new
}
