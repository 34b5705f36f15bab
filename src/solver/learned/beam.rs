//! Beam search over a board's last square, in the order of a learned estimate.
//!
//! A level keeps its states in their parents' order. Memory is then read in
//! sequence, and the way back needs only the moves that each state kept.
//!
//! A move is a number below 8. In the single-tile metric it is a direction. In
//! the multi-tile metric it is the place along its line where the hole stops.

use super::network::{Kind, MOST_SQUARES, MOVE, Network, Sums};
use crate::{
    puzzle::{Board, Direction, Metric, Move, Size},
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
    /// Where the hole goes from each square with each move: first for pushes
    /// along its row, and then along its column.
    ends: Vec<[[u8; 8]; 2]>,
    /// The steps between each two squares.
    gaps: Vec<[u8; MOST_SQUARES]>,
    width: usize,
    most_levels: usize,
    /// A mask of noise in the estimates, and what varies it.
    noise: (u64, u64),
    parents: Vec<State>,
    /// The level being made, of which the first `made` are ready.
    states: Vec<State>,
    made: usize,
    /// The children to become states, each a parent's index above a move.
    chosen: Vec<u32>,
    /// The children of the states made so far, with their bins.
    children: Vec<(u32, u16)>,
    counts: Vec<u32>,
    /// The estimate at which the first bin starts.
    floor: i32,
    /// The keys visited. A clash only forgets one.
    seen: Vec<u32>,
    /// For each state of each level, a bit for each move that was kept.
    trail: Vec<Vec<u8>>,
}

/// A position, and what is kept up to date for it.
#[derive(Clone, Copy)]
struct State {
    sums: Sums,
    key: u64,
    distance: i32,
    hole: u8,
    /// Where the hole was before.
    behind: u8,
    /// 1 if the next push is along a column. It stays 0 for single tiles.
    axis: u8,
    /// The goal square of the tile on each square.
    cells: [u8; MOST_SQUARES],
}

/// One tile's slide within a move, with the key and Manhattan distance after it.
#[derive(Clone, Copy)]
struct Slide {
    from: usize,
    to: usize,
    key: u64,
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
        let Kind { side, metric } = network.kind();
        let size = Size { rows: side, columns: side };
        let squares = 0..size.squares();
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
            ends: squares.clone().map(|at| ends(size, metric, at)).collect(),
            gaps: squares.map(gaps).collect(),
            width,
            most_levels,
            noise: (noise, hash(round.number as usize, 0) | 1),
            parents: room(),
            states: room(),
            made: 0,
            chosen: Vec::with_capacity(width),
            children: Vec::with_capacity(3 * width + 1),
            counts: vec![0; BINS],
            floor: 0,
            seen: vec![0; (width * 8).next_power_of_two().max(1 << 14)],
            trail: Vec::new(),
        };
        // The first push may go along either line.
        beam.states.push(start);
        if metric == Metric::Multi {
            beam.states.push(start);
            beam.states[1].axis = 1;
        }
        beam.made = beam.states.len();
        beam
    }

    /// Searches a slice of states further.
    pub fn advance(&mut self) -> LearnedOutcome {
        if self.trail.is_empty() {
            if self.states[0].distance == 0 {
                return LearnedOutcome::Solved(Vec::new());
            }
            (0..self.made).for_each(|root| self.list_children(root));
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
        let (network, state) = (&*self.network, &self.states[index]);
        let first_child = self.children.len();
        let step_value = network.kind().step_value();
        let mut rank = |number: usize, sums: &Sums, slide: Slide| {
            let Slide { from, to, key, distance } = slide;
            let (slot, mark) =
                (key as usize & (self.seen.len() - 1), (key >> 32) as u32);
            if std::mem::replace(&mut self.seen[slot], mark) == mark {
                return;
            }
            let change = network.change(state.cells[from].into(), from, to);
            let extra = network.estimate(sums, change, from);
            let noise = key.wrapping_mul(self.noise.1) >> 48 & self.noise.0;
            let value = distance * step_value + extra.max(0) + noise as i32;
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
            self.children.push(((index << 3 | number) as u32, bin));
        };
        let ends =
            &self.ends[usize::from(state.hole)][usize::from(state.axis & 1)];
        if network.kind().metric == Metric::Single {
            for (number, &from) in ends[..4].iter().enumerate() {
                if from != WALL && from != state.behind {
                    rank(
                        number,
                        &state.sums,
                        state.slide(&self.gaps, state.still(), from),
                    );
                }
            }
            return;
        }
        // Each push goes on from the one that is a tile shorter.
        let place = ends.iter().position(|&at| at == state.hole).unwrap_or(0);
        for step in [-1, 1] {
            let (mut number, mut sums, mut slide) =
                (place, state.sums, state.still());
            loop {
                number = number.wrapping_add_signed(step);
                let Some(&from) = ends.get(number).filter(|&&at| at != WALL)
                else {
                    break;
                };
                slide = state.slide(&self.gaps, slide, from);
                rank(number, &sums, slide);
                sums.update(network.change(
                    state.cells[slide.from].into(),
                    slide.from,
                    slide.to,
                ));
            }
        }
        // The trail counts on the moves' order.
        self.children[first_child..].sort_unstable();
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
            kept[child as usize >> 3] |= u8::from(is_kept) << (child & 7);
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
        let parent = &self.parents[child >> 3];
        if self.made == self.states.len() {
            self.states.push(*parent);
        }
        let (state, Kind { side, metric }) =
            (&mut self.states[self.made], self.network.kind());
        let end = self.ends[usize::from(parent.hole)]
            [usize::from(parent.axis & 1)][child & 7];
        state.cells = parent.cells;
        let next = |hole: u8| match (metric, parent.axis) {
            (Metric::Single, _) => end,
            (_, 0) => {
                if end > hole {
                    hole + 1
                } else {
                    hole - 1
                }
            }
            _ => {
                if end > hole {
                    hole + side as u8
                } else {
                    hole - side as u8
                }
            }
        };
        let change = |Slide { from, to, .. }| {
            self.network.change(parent.cells[from].into(), from, to)
        };
        let mut slide =
            parent.slide(&self.gaps, parent.still(), next(parent.hole));
        state.sums.update_from(&parent.sums, change(slide));
        state.cells[slide.to] = parent.cells[slide.from];
        while slide.from != usize::from(end) {
            slide = parent.slide(&self.gaps, slide, next(slide.from as u8));
            state.sums.update(change(slide));
            state.cells[slide.to] = parent.cells[slide.from];
        }
        (state.key, state.distance) = (slide.key, slide.distance);
        (state.hole, state.behind) = (end, parent.hole);
        state.axis = parent.axis ^ u8::from(metric == Metric::Multi);
        self.made += 1;
    }

    /// Follows the trail back from a state of the last level.
    fn moves(&self, mut index: usize) -> Vec<Move> {
        let mut numbers = Vec::new();
        for level in self.trail.iter().rev() {
            let mut parent = 0;
            while index >= level[parent].count_ones() as usize {
                index -= level[parent].count_ones() as usize;
                parent += 1;
            }
            numbers.extend(
                (0..8).filter(|bit| level[parent] >> bit & 1 != 0).nth(index),
            );
            index = parent;
        }
        let Kind { side, metric } = self.network.kind();
        let (mut board, mut moves, mut axis) =
            (self.board.clone(), Vec::new(), index);
        let (size, corner) = (board.size(), Size { rows: side, columns: side });
        let (top, left) = (size.rows - side, size.columns - side);
        for &number in numbers.iter().rev() {
            let (row, column) = size.locate(board.holes()[0]);
            let end = self.ends[corner.square(row - top, column - left)][axis]
                [number];
            let (row, column) = corner.locate(end.into());
            moves
                .extend(board.push_from(size.square(top + row, left + column)));
            axis ^= usize::from(metric == Metric::Multi);
        }
        moves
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
        let mut cells = [(corner.squares() - 1) as u8; MOST_SQUARES];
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
        Self { sums, key, cells, hole, behind: hole, axis: 0, distance }
    }

    /// Gives the slide that moves nothing, from which a move's first one goes on.
    #[inline]
    fn still(&self) -> Slide {
        let hole = self.hole.into();
        Slide { from: hole, to: hole, key: self.key, distance: self.distance }
    }

    /// Gives a move's next slide: that of the tile on a square.
    #[inline]
    fn slide(
        &self,
        gaps: &[[u8; MOST_SQUARES]],
        last: Slide,
        from: u8,
    ) -> Slide {
        let (from, to) = (usize::from(from), last.from);
        let tile = usize::from(self.cells[from]);
        let gap = |square: usize| i32::from(gaps[tile][square]);
        let key = last.key ^ hash(tile, from) ^ hash(tile, to);
        Slide { from, to, key, distance: last.distance + gap(to) - gap(from) }
    }
}

/// Lists where the hole goes from a square with each move, for each axis.
fn ends(size: Size, metric: Metric, hole: usize) -> [[u8; 8]; 2] {
    let (row, column) = size.locate(hole);
    let end = |axis: usize, number: usize| match (metric, axis) {
        (Metric::Single, _) => {
            size.step(hole, Direction::ALL.get(number)?.opposite())
        }
        _ if number >= size.rows => None,
        (_, 0) => Some(size.square(row, number)),
        _ => Some(size.square(number, column)),
    };
    [0, 1].map(|axis| {
        std::array::from_fn(|number| {
            end(axis, number).map_or(WALL, |at| at as u8)
        })
    })
}
