//! Solutions without proof: one at once, then shorter ones from wider beams.

mod beam;
mod builder;
mod region;
mod task;
mod tidy;
mod window;

use super::frame::Frame;
use crate::puzzle::{Board, Move};
use beam::{Beam, Progress};
use builder::Builder;
use region::Region;

/// The memory that the beams of all live searches share.
const BEAM_BYTES: usize = 12 << 20;

/// Solves one board again and again, a line at a time.
pub struct Improver {
    /// The way to the goal with its holes moved to the end.
    frame: Frame,
    /// The moves from there to the real goal.
    tail: Vec<Move>,
    board: Board,
    round: u32,
    builder: Builder,
    beam: Option<Beam>,
}

impl Improver {
    /// Prepares to solve a board that can reach its goal.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let mut parked = Builder::new(goal);
        parked.park_holes();
        let frame = Frame::new(board, &parked.board);
        Self {
            tail: parked.moves.iter().rev().map(|m| m.inverse()).collect(),
            builder: Builder::new(&frame.board),
            frame,
            board: board.clone(),
            round: 0,
            beam: None,
        }
    }

    /// Solves the board by rule, as a person would.
    pub fn first_solution(&self) -> Vec<Move> {
        let mut builder = Builder::new(&self.frame.board);
        while let Some(region) = Region::unsolved(&builder.board) {
            builder.solve_line(region);
        }
        self.solution(&builder.moves)
    }

    /// Does a slice of work, and gives a solution if a round has ended.
    pub fn advance(&mut self, crowd: usize) -> Option<Vec<Move>> {
        let Some(region) = Region::unsolved(&self.builder.board) else {
            let fresh = Builder::new(&self.frame.board);
            let done = std::mem::replace(&mut self.builder, fresh);
            self.round += 1;
            return Some(self.solution(&done.moves));
        };
        let beam = self.beam.get_or_insert_with(|| {
            let bytes = BEAM_BYTES / crowd.max(1);
            Beam::new(&self.builder.board, region, self.round, bytes)
        });
        match beam.advance() {
            Progress::Working => return None,
            Progress::Solved(moves) => self.builder.play_all(&moves),
            Progress::Stalled(moves) => {
                self.builder.play_all(&moves);
                self.builder.solve_line(region);
            }
        }
        self.beam = None;
        None
    }

    /// Turns moves of the framed board into a whole solution.
    fn solution(&self, moves: &[Move]) -> Vec<Move> {
        let mut moves = self.frame.unframe(moves);
        moves.extend(&self.tail);
        tidy::cancel_pairs(&self.board, &moves)
    }
}
