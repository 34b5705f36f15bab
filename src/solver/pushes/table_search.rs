//! Depth-first search over lines, within a length, on two tables.
//!
//! Lines are expanded many at a time, so that their cache misses overlap. The
//! second table is asked only about those that the first did not rule out.

use super::{
    cache::Tables,
    space::{meeting, turned},
    table::{Table, beside},
};
use crate::{
    puzzle::{Board, Move, Size},
    solver::optimal::Outcome,
};

/// The lines that are expanded together.
const BATCH: usize = 512;
/// About a millisecond of lines.
const SLICE_LINES: usize = 15_000;
/// A search of fewer lines is over before a table of transpositions would pay.
const TRANSPOSITIONS_AFTER: usize = 30_000;
const TRANSPOSITION_BITS: u32 = 18;
/// Stands for the line before the first.
const NO_LINE: u8 = u8::MAX;

/// The problem, turned so that its last push is along a row.
pub struct Ending {
    board: Board,
    is_turned: bool,
    size: Size,
    /// For each square, its tile's place in the goal's reading order.
    cells: Vec<Option<u8>>,
    row: usize,
}

/// A search through both endings, for one length at a time.
#[derive(Default)]
pub struct TableSearch {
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

/// A line, as both tables see it.
#[derive(Clone, Copy, Default)]
struct Node {
    words: [u64; 2],
    distances: [u8; 2],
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

impl Ending {
    /// Takes a problem as it is, or with its rows and columns exchanged.
    pub fn new(board: &Board, goal: &Board, is_turned: bool) -> Self {
        let Size { rows, columns } = board.size();
        let size = if is_turned {
            Size { rows: columns, columns: rows }
        } else {
            board.size()
        };
        let read = |board: &Board| -> Vec<u16> {
            (0..size.squares())
                .map(|at| board.cells()[original(size, is_turned, at)])
                .collect()
        };
        let mut order = read(goal);
        let row = order.iter().position(|&tile| tile == 0).unwrap_or(0)
            / size.columns;
        order.retain(|&tile| tile != 0);
        let place =
            |tile| order.iter().position(|&own| own == tile).map(|at| at as u8);
        Self {
            board: board.clone(),
            is_turned,
            size,
            cells: read(board).into_iter().map(place).collect(),
            row,
        }
    }

    /// Gives the size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Gives the row of the goal's hole.
    pub fn row(&self) -> usize {
        self.row
    }

    /// Gives the first line of a path that has so many, with the goal's row last.
    fn root(&self, tables: [&Table; 2], length: usize) -> Node {
        let hole = self.cells.iter().position(Option::is_none).unwrap_or(0);
        let (row, column) = self.size.locate(hole);
        let line = if length.is_multiple_of(2) {
            self.size.rows + column
        } else {
            row
        };
        let words = tables.map(|table| {
            let class = |tile: &Option<u8>| {
                tile.map(|tile| table.plan.classes[usize::from(tile)])
            };
            table
                .space
                .word(&self.cells.iter().map(class).collect::<Vec<_>>(), line)
        });
        let distances = [0, 1].map(|at| tables[at].distance(line, words[at]));
        Node { words, distances, line: line as u8, before: NO_LINE, parent: 0 }
    }

    /// Plays a path of lines. Gives its moves if they end at the real goal, and
    /// not just at one that looks like it to the tables.
    fn play(&self, lines: &[usize], goal: &Board) -> Option<Vec<Move>> {
        let (mut board, mut moves) = (self.board.clone(), Vec::new());
        for pair in lines.windows(2) {
            let square = meeting(self.size, pair[0], pair[1]);
            moves.extend(board.push_from(original(
                self.size,
                self.is_turned,
                square,
            )));
        }
        moves.extend(board.push_from(goal.holes()[0]));
        (board == *goal).then_some(moves)
    }
}

impl TableSearch {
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
                self.start(ending.root(tables, length));
            } else if !self.expand(tables) {
                self.depth -= 1;
                self.ending += usize::from(self.depth == 0);
                if self.ending == endings.len() {
                    self.ending = 0;
                    return Outcome::AtLeast(length + 1);
                }
                continue;
            }
            let level = &self.levels[self.depth - 1].0;
            let is_home = |&at: &usize| level[at].distances == [0; 2];
            let mut homes = (0..level.len()).filter(is_home);
            if let Some(moves) =
                homes.find_map(|at| ending.play(&self.lines_to(at), goal))
            {
                self.depth = 0;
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
    fn expand(&mut self, [first, second]: [&Table; 2]) -> bool {
        let (above, below) = self.levels.split_at_mut(self.depth);
        let (parents, done) = &mut above[self.depth - 1];
        let batch = *done..parents.len().min(*done + BATCH);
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
        candidates.resize(8 * BATCH + 1, Candidate::default());
        let mut count = 0;
        for parent in batch {
            let node = parents[parent];
            for (next, turn) in first.space.turns(node.line.into()) {
                let word = turned(turn, node.words[0]);
                candidates[count] = Candidate {
                    node: Node {
                        words: [word, node.words[1]],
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
        for Candidate { node, index, .. } in &mut candidates[..count] {
            let line = node.line.into();
            node.words[1] = turned(
                second.space.turn(node.before.into(), line),
                node.words[1],
            );
            *index = second.space.index(line, node.words[1]) as u32;
        }
        count = sift(&mut candidates[..count], second, 1, left);

        let (children, done) = &mut below[0];
        *done = 0;
        children.clear();
        children
            .extend(candidates[..count].iter().map(|candidate| candidate.node));
        if self.expanded > TRANSPOSITIONS_AFTER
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

/// Gives the caller's square for one of an ending's.
fn original(size: Size, is_turned: bool, square: usize) -> usize {
    let (row, column) = size.locate(square);
    if is_turned { column * size.rows + row } else { square }
}

/// Says whether the two words together tell a position exactly.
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
