//! Suboptimal search: a solution at once, then shorter ones from wider beams.

mod beam;
mod placer;
mod region;
mod round;
mod subproblem;
mod tidy;
mod window;

use super::{
    canonical::CanonicalForm,
    learned::{LearnedBeam, LearnedOutcome, Network},
};
use crate::puzzle::{Board, Metric, Move, Size};
use beam::{Beam, BeamOutcome};
use placer::Placer;
use region::Region;
pub use round::{Round, Time};
use std::sync::Arc;

/// The memory that the beams of all live searches share.
const BEAM_BYTES: usize = 12 << 20;
const LEARNED_BEAM_BYTES: usize = 48 << 20;

/// Solves one board again and again, a line at a time.
pub struct Improver {
    /// The way to the goal with its holes moved to the end.
    canonical: CanonicalForm,
    /// The moves from there to the real goal.
    tail: Vec<Move>,
    board: Board,
    metric: Metric,
    round: Round,
    placer: Placer,
    beam: Option<Beam>,
    network: Option<Arc<Network>>,
    learned_beam: Option<LearnedBeam>,
    /// Whether the network lost its way this round, which then ends without.
    is_lost: bool,
}

impl Improver {
    /// Prepares to solve a board that can reach its goal.
    pub fn new(board: &Board, goal: &Board, metric: Metric) -> Self {
        let mut parked = Placer::new(goal);
        parked.park_holes();
        let canonical = CanonicalForm::new(board, &parked.board);
        Self {
            tail: parked.moves.iter().rev().map(|mv| mv.inverse()).collect(),
            placer: Placer::new(&canonical.board),
            canonical,
            board: board.clone(),
            metric,
            round: Round::default(),
            beam: None,
            network: None,
            learned_beam: None,
            is_lost: false,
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

    /// Takes a network, unless it has one. A round that is past the place for
    /// it starts anew.
    pub fn use_network(&mut self, network: &Arc<Network>) {
        if self.network.is_some() {
            return;
        }
        self.network = Some(network.clone());
        let shape = Region::unsolved(&self.placer.board).map(Region::shape);
        if shape.is_none_or(|s| s.rows.max(s.columns) <= network.kind().side) {
            self.placer = Placer::new(&self.canonical.board);
            self.beam = None;
        }
    }

    /// Does a slice of work, and gives a solution if a round has ended.
    pub fn advance(
        &mut self,
        search_count: usize,
        time: Option<Time>,
    ) -> Option<Vec<Move>> {
        self.round.note(time);
        let Some(region) = Region::unsolved(&self.placer.board) else {
            let fresh = Placer::new(&self.canonical.board);
            let done = std::mem::replace(&mut self.placer, fresh);
            self.round = self.round.next(time);
            self.is_lost = false;
            return Some(self.solution(&done.moves));
        };
        let Size { rows, columns } = region.shape();
        let fits =
            |network: &Arc<Network>| rows.max(columns) <= network.kind().side;
        match self.network.clone().filter(fits) {
            Some(network) if !self.is_lost => {
                self.advance_learned(network, search_count)
            }
            _ => self.advance_line(region, search_count),
        }
        None
    }

    /// Does a slice of the beam that a network guides to the goal.
    fn advance_learned(&mut self, network: Arc<Network>, search_count: usize) {
        let beam = self.learned_beam.get_or_insert_with(|| {
            let bytes = LEARNED_BEAM_BYTES / search_count.max(1);
            LearnedBeam::new(network, &self.placer.board, self.round, bytes)
        });
        match beam.advance() {
            LearnedOutcome::Working => return,
            LearnedOutcome::Solved(moves) => self.placer.play_all(&moves),
            LearnedOutcome::Lost => self.is_lost = true,
        }
        self.learned_beam = None;
    }

    /// Does a slice of the beam for a region's next line, or for all of it.
    fn advance_line(&mut self, region: Region, search_count: usize) {
        let beam = self.beam.get_or_insert_with(|| {
            let bytes = BEAM_BYTES / search_count.max(1);
            Beam::new(
                &self.placer.board,
                region,
                self.metric,
                self.round,
                bytes,
            )
        });
        match beam.advance() {
            BeamOutcome::Working => return,
            BeamOutcome::Solved(moves) => self.placer.play_all(&moves),
            BeamOutcome::Stalled(moves) => {
                self.placer.play_all(&moves);
                self.placer.solve_line(region);
            }
        }
        self.beam = None;
    }

    /// Turns moves of the canonical board into a whole solution.
    fn solution(&self, moves: &[Move]) -> Vec<Move> {
        let mut moves = self.canonical.original_moves(moves);
        moves.extend(&self.tail);
        tidy::cancel_pairs(&self.board, &moves)
    }
}
