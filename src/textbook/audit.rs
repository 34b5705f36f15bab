//! Tries a heuristic on every 3x3 board, against the true distances.

use super::{SearchError, graph::Graph, problem::Node};
use crate::{Board, Size, puzzle::Packing};

/// Sums of square roots may miss a bound by their rounding.
const SLACK: f64 = 1e-9;

/// What [`check_heuristic`] finds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeuristicReport {
    /// Whether it never overestimates.
    pub admissible: bool,
    /// Whether no move lowers it by more than one, and it is at most 0 at the goal.
    pub consistent: bool,
    /// The nearest board that it overestimates, or else that a move drops from.
    pub counterexample: Option<Counterexample>,
}

/// A board on which a heuristic fails.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The board.
    pub board: Board,
    /// What the heuristic gives for it.
    pub estimate: f64,
    /// The length of its shortest solution.
    pub shortest: usize,
}

/// Tries a heuristic on all the boards that can reach a 3x3 goal.
pub fn check_heuristic(
    goal: &Board,
    mut heuristic: impl FnMut(&Board) -> f64,
) -> Result<HeuristicReport, SearchError> {
    let mut audit = Audit::new(goal)?;
    while audit.advance(&mut heuristic)? {}
    Ok(audit.report())
}

/// The check, as a breadth-first search from the goal that can pause.
pub struct Audit {
    packing: Packing,
    reached: Graph,
    /// The estimate for each board so far, nearest first.
    estimates: Vec<f64>,
    too_high: Option<usize>,
    too_steep: Option<usize>,
}

impl Audit {
    /// Starts at the goal.
    pub fn new(goal: &Board) -> Result<Self, SearchError> {
        if goal.size() != (Size { rows: 3, columns: 3 }) {
            return Err(SearchError::NotThreeByThree);
        }
        let packing = Packing::of(goal);
        let root = Node { state: packing.pack(goal).into(), ..Node::default() };
        let reached = Graph::new(&packing, &root);
        Ok(Self {
            packing,
            reached,
            estimates: Vec::new(),
            too_high: None,
            too_steep: None,
        })
    }

    /// Checks one more board, and says whether any is left.
    pub fn advance(
        &mut self,
        heuristic: &mut dyn FnMut(&Board) -> f64,
    ) -> Result<bool, SearchError> {
        let id = self.estimates.len();
        let (node, mut slides) = (self.reached.node(id as u32), Vec::new());
        let board = self.packing.unpack(&node.state);
        let h = Some(heuristic(&board)).filter(|h| h.is_finite());
        let h = h.ok_or(SearchError::NotANumber(board))?;
        self.estimates.push(h);
        if h > f64::from(node.g) + SLACK {
            self.too_high.get_or_insert(id);
        }
        self.packing.slides(&node.state, &mut slides);
        for slide in slides {
            let mut next = Node { g: node.g + 1, ..node.clone() };
            self.packing.slide(&mut next.state, slide);
            self.reached.add_if_new(&next, id as u32);
            let other = self.reached.find(&next.state).unwrap_or(0) as usize;
            if let Some(&beside) = self.estimates.get(other)
                && (h - beside).abs() > 1.0 + SLACK
            {
                let higher = if h > beside { id } else { other };
                self.too_steep = Some(
                    self.too_steep.map_or(higher, |first| first.min(higher)),
                );
            }
        }
        Ok(self.estimates.len() < self.reached.len())
    }

    /// Gives the verdict on the boards so far.
    pub fn report(&self) -> HeuristicReport {
        let failure = self.too_high.or(self.too_steep);
        let describe = |id: usize| {
            let node = self.reached.node(id as u32);
            let board = self.packing.unpack(&node.state);
            Counterexample {
                board,
                estimate: self.estimates[id],
                shortest: node.g as usize,
            }
        };
        HeuristicReport {
            admissible: self.too_high.is_none(),
            consistent: failure.is_none(),
            counterexample: failure.map(describe),
        }
    }
}
