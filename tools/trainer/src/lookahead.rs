//! A narrow beam of a few moves, whose best end is the target to learn.

use crate::{
    board::TrainingBoard,
    network::{MOVE, Network, Sums},
};

/// The beam's moves, and the boards that it keeps after each.
pub const DEPTH: i32 = 4;
const WIDTH: usize = 2;

/// The beam's buffers, which are reused for every board.
pub struct Lookahead {
    /// The share of the end's estimate that counts.
    pub discount: f32,
    boards: [Vec<TrainingBoard>; 2],
    sums: [Vec<Sums>; 2],
    /// Each child, packed so that the best sorts first: its value from bit 16,
    /// the square that slides from bit 8, and its parent's index below that.
    children: Vec<i64>,
}

impl Lookahead {
    /// Allocates the buffers.
    pub fn new() -> Self {
        Self {
            discount: 1.0,
            boards: [Vec::new(), Vec::new()],
            sums: [(); 2].map(|()| vec![Sums::default(); WIDTH]),
            children: Vec::new(),
        }
    }

    /// Gives the moves that a board needs beyond the share of its Manhattan
    /// distance that the network is given, as
    /// seen from the best board ahead, and that board.
    pub fn run(
        &mut self,
        network: &Network,
        start: &TrainingBoard,
    ) -> (f32, TrainingBoard) {
        self.boards[0].clear();
        self.boards[0].push(*start);
        self.boards[0][0].behind = start.hole;
        self.sums[0][0] = network.sums(start.cells());
        let mut moves = 0;
        for level in 1..=DEPTH {
            self.list_children(network);
            self.keep_best(network, level == DEPTH);
            moves += 1;
            if self.boards[0][0].distance == 0 {
                break;
            }
        }
        let end = self.boards[0][0];
        let step = network.kind().step_value();
        let spent =
            (moves * MOVE + (end.distance - start.distance) * step) as f32;
        let left =
            ((self.children[0] >> 16) as i32 - end.distance * step) as f32;
        ((spent + self.discount * left) / MOVE as f32, end)
    }

    /// Values every move of every board, best first.
    fn list_children(&mut self, network: &Network) {
        self.children.clear();
        for (parent, (board, sums)) in
            self.boards[0].iter().zip(&self.sums[0]).enumerate()
        {
            let (sources, count) = board.sources();
            for &end in &sources[..count] {
                let value = if board.toward(end) == end {
                    value_after(network, board, sums, end)
                } else {
                    let (mut board, mut sums) = (*board, *sums);
                    while board.toward(end) != end {
                        slide_toward(network, &mut board, &mut sums, end);
                    }
                    value_after(network, &board, &sums, end)
                };
                self.children.push(
                    i64::from(value) << 16
                        | (usize::from(end) << 8 | parent) as i64,
                );
            }
        }
        self.children.sort_unstable();
        self.children.dedup_by_key(|child| *child >> 8);
    }

    /// Makes the next level. Of the last, only the best board is needed.
    fn keep_best(&mut self, network: &Network, is_last: bool) {
        let [old, new] = &mut self.boards;
        let [old_sums, new_sums] = &mut self.sums;
        new.clear();
        for (&child, sums) in self.children.iter().zip(new_sums) {
            let (end, parent) = ((child >> 8) as u8, usize::from(child as u8));
            let mut board = old[parent];
            *sums = old_sums[parent];
            while board.hole != end {
                slide_toward(network, &mut board, sums, end);
            }
            new.push(board);
            if is_last {
                break;
            }
        }
        self.boards.swap(0, 1);
        self.sums.swap(0, 1);
    }
}

/// Values a board after the tile beside its hole slides.
#[inline(always)]
fn value_after(
    network: &Network,
    board: &TrainingBoard,
    sums: &Sums,
    from: u8,
) -> i32 {
    let distance = board.distance_after(from);
    let from = usize::from(from);
    let change =
        network.change(board.cells()[from].into(), from, board.hole.into());
    let extra = network.estimate(sums, change, from).max(0);
    if distance == 0 {
        0
    } else {
        distance * network.kind().step_value() + extra
    }
}

/// Makes one slide that takes the hole toward a square.
#[inline(always)]
fn slide_toward(
    network: &Network,
    board: &mut TrainingBoard,
    sums: &mut Sums,
    end: u8,
) {
    let from = board.toward(end);
    let tile = board.cells()[usize::from(from)];
    sums.update(network.change(tile.into(), from.into(), board.hole.into()));
    board.slide(from);
}
