//! A narrow beam of a few moves, whose best end is the target to learn.

use crate::{
    network::{MOVE, Network, Sums},
    position::Position,
};

/// The beam's moves, and the boards that it keeps after each.
pub const DEPTH: i32 = 4;
const WIDTH: usize = 2;

/// Room for the beam's work.
pub struct Lookahead {
    /// The share of the end's estimate that counts.
    pub discount: f32,
    positions: [Vec<Position>; 2],
    sums: [Vec<Sums>; 2],
    /// Each child's value, above the square that slides, above its parent.
    children: Vec<i64>,
}

impl Lookahead {
    /// Makes room for a beam.
    pub fn new() -> Self {
        Self {
            discount: 1.0,
            positions: [Vec::new(), Vec::new()],
            sums: [(); 2].map(|()| vec![Sums::default(); WIDTH]),
            children: Vec::new(),
        }
    }

    /// Gives the moves that a board needs beyond its Manhattan distance, as
    /// seen from the best board ahead, and that board.
    pub fn run(
        &mut self,
        network: &Network,
        start: &Position,
    ) -> (f32, Position) {
        self.positions[0].clear();
        self.positions[0].push(*start);
        self.positions[0][0].behind = start.hole;
        self.sums[0][0] = network.sums(start.cells());
        let mut moves = 0;
        for level in 1..=DEPTH {
            self.list_children(network);
            self.keep_best(network, level == DEPTH);
            moves += 1;
            if self.positions[0][0].distance == 0 {
                break;
            }
        }
        let end = self.positions[0][0];
        let spent = moves + end.distance - start.distance;
        let left =
            ((self.children[0] >> 16) as i32 - end.distance * MOVE) as f32;
        (spent as f32 + self.discount * left / MOVE as f32, end)
    }

    /// Values every move of every board, best first.
    fn list_children(&mut self, network: &Network) {
        self.children.clear();
        for (parent, position) in self.positions[0].iter().enumerate() {
            let (sources, count) = position.sources();
            for &from in &sources[..count] {
                let distance = position.distance_after(from);
                let (from, to) = (usize::from(from), position.hole.into());
                let change =
                    network.change(position.cells()[from].into(), from, to);
                let extra =
                    network.estimate(&self.sums[0][parent], change, from);
                let value = match distance {
                    0 => 0,
                    _ => distance * MOVE + extra.max(0),
                };
                self.children
                    .push(i64::from(value) << 16 | (from << 8 | parent) as i64);
            }
        }
        self.children.sort_unstable();
        self.children.dedup_by_key(|child| *child >> 8);
    }

    /// Makes the next level. Of the last, only the best board is needed.
    fn keep_best(&mut self, network: &Network, is_last: bool) {
        let [old, new] = &mut self.positions;
        let [old_sums, new_sums] = &mut self.sums;
        new.clear();
        for (&child, sums) in self.children.iter().zip(new_sums) {
            let (from, parent) = ((child >> 8) as u8, usize::from(child as u8));
            let mut position = old[parent];
            let tile = position.cells()[usize::from(from)];
            let change =
                network.change(tile.into(), from.into(), position.hole.into());
            position.slide(from);
            new.push(position);
            if is_last {
                break;
            }
            sums.follow(&old_sums[parent], change);
        }
        self.positions.swap(0, 1);
        self.sums.swap(0, 1);
    }
}
