//! Suboptimal search: a solution at once, then shorter ones from wider beams.

mod beam;
mod placer;
mod region;
mod subproblem;
mod tidy;
mod window;

use super::canonical::CanonicalForm;
use crate::puzzle::{Board, Move};
use beam::{Beam, BeamOutcome};
use placer::Placer;
use region::Region;

/// The memory that the beams of all live searches share.
const BEAM_BYTES: usize = 12 << 20;

/// Solves one board again and again, a line at a time.
pub struct Improver {
    /// The way to the goal with its holes moved to the end.
    canonical: CanonicalForm,
    /// The moves from there to the real goal.
    tail: Vec<Move>,
    board: Board,
    round: u32,
    placer: Placer,
    beam: Option<Beam>,
}

impl Improver {
    /// Prepares to solve a board that can reach its goal.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let mut parked = Placer::new(goal);
        parked.park_holes();
        let canonical = CanonicalForm::new(board, &parked.board);
        Self {
            tail: parked.moves.iter().rev().map(|mv| mv.inverse()).collect(),
            placer: Placer::new(&canonical.board),
            canonical,
            board: board.clone(),
            round: 0,
            beam: None,
        }
    }

    /// Solves the board by rule, as a person would.
    pub fn first_solution(&self) -> Vec<Move> {
        let mut placer = Placer::new(&self.canonical.board);
        while let Some(region) = Region::unsolved(&placer.board) {
            placer.solve_line(region);
        }
        self.solution(&placer.moves)
    }

    /// Does a slice of work, and gives a solution if a round has ended.
    pub fn advance(&mut self, crowd: usize) -> Option<Vec<Move>> {
        let Some(region) = Region::unsolved(&self.placer.board) else {
            let fresh = Placer::new(&self.canonical.board);
            let done = std::mem::replace(&mut self.placer, fresh);
            self.round += 1;
            return Some(self.solution(&done.moves));
        };
        let beam = self.beam.get_or_insert_with(|| {
            let bytes = BEAM_BYTES / crowd.max(1);
            Beam::new(&self.placer.board, region, self.round, bytes)
        });
        match beam.advance() {
            BeamOutcome::Working => return None,
            BeamOutcome::Solved(moves) => self.placer.play_all(&moves),
            BeamOutcome::Stalled(moves) => {
                self.placer.play_all(&moves);
                self.placer.solve_line(region);
            }
        }
        self.beam = None;
        None
    }

    /// Turns moves of the canonical board into a whole solution.
    fn solution(&self, moves: &[Move]) -> Vec<Move> {
        let mut moves = self.canonical.original_moves(moves);
        moves.extend(&self.tail);
        tidy::cancel_pairs(&self.board, &moves)
    }
}
