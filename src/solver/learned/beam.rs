//! Beam search over a board's last square, in the order of a learned estimate.
//!
//! A level keeps its states in their parents' order. Memory is then read in
//! sequence, and the way back needs only the moves that each state kept.

use super::network::{MOVE, Network, Sums};
use crate::{
    puzzle::{Board, Direction, Move, Size},
    solver::{suboptimal::Round, zobrist::hash},
};
use std::sync::Arc;

/// About a millisecond of states.
const SLICE_STATES: usize = 1_500;
/// Children are ranked in so many bins, each this wide, from a little below
/// the last level's best.
const BINS: usize = 1024;
const BIN_WIDTH: i32 = MOVE / 32;
const BINS_BELOW_BEST: i32 = 256;
/// Stands for the wall among squares.
const WALL: u8 = u8::MAX;

/// What a slice of work gave.
pub enum LearnedOutcome {
    Working,
    Solved(Vec<Move>),
    Lost,
}

/// A search for a board that is solved outside its bottom right square.
pub struct LearnedBeam {
    network: Arc<Network>,
    board: Board,
    /// Where a tile comes from to go in each direction into each square.
    sources: Vec<[u8; 4]>,
    /// The steps between each two squares.
    gaps: Vec<[u8; 64]>,
    width: usize,
    most_levels: usize,
    /// A mask of noise in the estimates, and what varies it.
    noise: (u64, u64),
    parents: Vec<State>,
    /// The level being made, of which the first `made` are ready.
    states: Vec<State>,
    made: usize,
    /// The children to become states, each a parent's index above a direction.
    chosen: Vec<u32>,
    /// The children of the states made so far, with their bins.
    children: Vec<(u32, u16)>,
    counts: Vec<u32>,
    /// The estimate at which the first bin starts.
    floor: i32,
    /// The keys visited. A clash only forgets one.
    seen: Vec<u32>,
    /// For each state of each level, a bit for each direction that was kept.
    trail: Vec<Vec<u8>>,
}

/// A position, and what is kept up to date for it.
#[derive(Clone, Copy)]
struct State {
    sums: Sums,
    key: u64,
    /// The goal square of the tile on each square.
    cells: [u8; 49],
    hole: u8,
    /// Where the hole was before.
    behind: u8,
    distance: i32,
}

impl LearnedBeam {
    /// Starts on a board, as wide as its round asks, within some memory.
    pub fn new(
        network: Arc<Network>,
        board: &Board,
        round: Round,
        bytes: usize,
    ) -> Self {
        let size = Size { rows: network.side(), columns: network.side() };
        let squares = 0..size.squares();
        let source = |at, way: Direction| {
            size.step(at, way.opposite()).map_or(WALL, |from| from as u8)
        };
        let gaps = |a| std::array::from_fn(|b| size.distance(a, b) as u8);
        let start = State::new(&network, board, size);
        let most_levels = 2 * start.distance as usize + 60;
        let state_bytes = 2 * size_of::<State>() + most_levels + 128;
        // A larger board's outer lines need their share of the time.
        let first: usize = if board.size() == size { 32 } else { 5 };
        let wanted = round.width(first).max(32);
        let width = wanted.min(bytes / state_bytes).max(1);
        // A round that is no wider than the last must differ some other way.
        let noise = if wanted >= 2 * width { MOVE as u64 - 1 } else { 0 };
        let room = || Vec::with_capacity(width);
        let mut beam = Self {
            network,
            board: board.clone(),
            sources: squares
                .clone()
                .map(|at| Direction::ALL.map(|way| source(at, way)))
                .collect(),
            gaps: squares.map(gaps).collect(),
            width,
            most_levels,
            noise: (noise, hash(round.number as usize, 0) | 1),
            parents: room(),
            states: room(),
            made: 1,
            chosen: Vec::with_capacity(width),
            children: Vec::with_capacity(3 * width + 1),
            counts: vec![0; BINS],
            floor: 0,
            seen: vec![0; (width * 8).next_power_of_two().max(1 << 14)],
            trail: Vec::new(),
        };
        beam.states.push(start);
        beam
    }

    /// Searches a slice of states further.
    pub fn advance(&mut self) -> LearnedOutcome {
        if self.trail.is_empty() {
            if self.states[0].distance == 0 {
                return LearnedOutcome::Solved(Vec::new());
            }
            self.list_children(0);
        }
        for _ in 0..SLICE_STATES {
            if self.made >= self.chosen.len() {
                if self.children.is_empty()
                    || self.trail.len() == self.most_levels
                {
                    return LearnedOutcome::Lost;
                }
                self.choose_children();
            }
            let index = self.made;
            self.make_state();
            if self.states[index].distance == 0 {
                return LearnedOutcome::Solved(self.moves(index));
            }
            self.list_children(index);
        }
        LearnedOutcome::Working
    }

    /// Ranks each of a state's moves that leads somewhere new.
    #[inline]
    fn list_children(&mut self, index: usize) {
        let state = &self.states[index];
        let to = usize::from(state.hole);
        for (way, from) in self.sources[to].into_iter().enumerate() {
            if from == WALL || from == state.behind {
                continue;
            }
            let from = usize::from(from);
            let tile = usize::from(state.cells[from]);
            let (key, distance) = state.after(&self.gaps, from);
            let (slot, mark) =
                (key as usize & (self.seen.len() - 1), (key >> 32) as u32);
            if std::mem::replace(&mut self.seen[slot], mark) == mark {
                continue;
            }
            let change = self.network.change(tile, from, to);
            let extra = self.network.estimate(&state.sums, change, from);
            let noise = key.wrapping_mul(self.noise.1) >> 48 & self.noise.0;
            let value = distance * MOVE + extra.max(0) + noise as i32;
            if self.trail.is_empty() && self.children.is_empty() {
                self.floor = value - BINS_BELOW_BEST * BIN_WIDTH;
            }
            let bin = if distance == 0 {
                0
            } else {
                (value - self.floor) / BIN_WIDTH
            };
            let bin = bin.clamp(0, BINS as i32 - 1) as u16;
            self.counts[usize::from(bin)] += 1;
            self.children.push(((index << 2 | way) as u32, bin));
        }
    }

    /// Starts a level of the children in the lowest bins.
    fn choose_children(&mut self) {
        let (mut last, mut room) = (0, self.width as u32);
        while last + 1 < BINS && self.counts[last] < room {
            room -= self.counts[last];
            last += 1;
        }
        let mut kept = vec![0; self.made];
        self.chosen.resize(self.width + 1, 0);
        let mut count = 0;
        // Without branches, which would be guessed wrong half the time.
        for &(child, bin) in &self.children {
            let fits = (usize::from(bin) == last) & (room > 0);
            let is_kept = (usize::from(bin) < last) | fits;
            room -= u32::from(fits);
            kept[child as usize >> 2] |= u8::from(is_kept) << (child & 3);
            self.chosen[count] = child;
            count += usize::from(is_kept);
        }
        self.chosen.truncate(count);
        self.trail.push(kept);
        let best = self.counts.iter().position(|&count| count > 0);
        self.floor += (best.unwrap_or(0) as i32 - BINS_BELOW_BEST) * BIN_WIDTH;
        self.counts.fill(0);
        self.children.clear();
        std::mem::swap(&mut self.parents, &mut self.states);
        self.made = 0;
    }

    /// Makes the next chosen child into a state.
    #[inline]
    fn make_state(&mut self) {
        let child = self.chosen[self.made] as usize;
        let parent = &self.parents[child >> 2];
        if self.made == self.states.len() {
            self.states.push(*parent);
        }
        let state = &mut self.states[self.made];
        let to = usize::from(parent.hole);
        let from = usize::from(self.sources[to][child & 3]);
        let tile = parent.cells[from];
        state.sums.update_from(
            &parent.sums,
            self.network.change(tile.into(), from, to),
        );
        (state.key, state.distance) = parent.after(&self.gaps, from);
        state.cells = parent.cells;
        state.cells[to] = tile;
        (state.hole, state.behind) = (from as u8, parent.hole);
        self.made += 1;
    }

    /// Follows the trail back from a state of the last level.
    fn moves(&self, mut index: usize) -> Vec<Move> {
        let mut ways = Vec::new();
        for level in self.trail.iter().rev() {
            let mut parent = 0;
            while index >= level[parent].count_ones() as usize {
                index -= level[parent].count_ones() as usize;
                parent += 1;
            }
            ways.extend(
                (0..4).filter(|way| level[parent] >> way & 1 != 0).nth(index),
            );
            index = parent;
        }
        let mut board = self.board.clone();
        let play = |&way: &usize| {
            let direction = Direction::ALL[way];
            let from =
                board.size().step(board.holes()[0], direction.opposite())?;
            let mv = Move { tile: board.cells()[from], direction };
            board.play(mv).then_some(mv)
        };
        ways.iter().rev().map_while(play).collect()
    }
}

impl State {
    /// Reads the bottom right corner of a board.
    fn new(network: &Network, board: &Board, corner: Size) -> Self {
        let size = board.size();
        let (top, left) =
            (size.rows - corner.rows, size.columns - corner.columns);
        let inner = |square| {
            let (row, column) = size.locate(square);
            corner.square(row - top, column - left)
        };
        let mut cells = [(corner.squares() - 1) as u8; 49];
        let (mut key, mut distance) = (0, 0);
        for (home, &at) in board.places().iter().enumerate() {
            let (row, column) = size.locate(home);
            if row >= top && column >= left {
                cells[inner(at)] = inner(home) as u8;
                key ^= hash(inner(home), inner(at));
                distance += size.distance(home, at) as i32;
            }
        }
        let sums = network.sums(&cells[..corner.squares()]);
        let hole = inner(board.holes()[0]) as u8;
        Self { sums, key, cells, hole, behind: hole, distance }
    }

    /// Gives the key and Manhattan distance after the tile on a square slides.
    #[inline]
    fn after(&self, gaps: &[[u8; 64]], from: usize) -> (u64, i32) {
        let (tile, to) = (usize::from(self.cells[from]), self.hole.into());
        let gap = |square: usize| i32::from(gaps[tile][square]);
        let key = self.key ^ hash(tile, from) ^ hash(tile, to);
        (key, self.distance + gap(to) - gap(from))
    }
}
