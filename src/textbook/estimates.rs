//! A heuristic's estimates for all 3x3 boards, gathered in any order.

use super::{
    Algorithm, Heuristic, HeuristicReport, Options, SearchError, audit::Audit,
    graph::Graph, heuristic::Estimate, problem::Node,
};
use crate::{Board, Size, puzzle::Packing};
use std::collections::BTreeMap;

/// A plot has so many places for each move that an estimate says.
const PLOT_STEPS: f64 = 4.0;

/// Every board that reaches a 3x3 goal, nearest first, with room for an estimate.
pub struct Estimates {
    packing: Packing,
    boards: Graph,
    values: Vec<Option<f64>>,
}

/// The judging of some [`Estimates`], which can pause.
pub struct Judging {
    audit: Audit,
    built_in: Vec<Estimate>,
    judged: usize,
    /// The sums of the estimates, the distances, and each built-in heuristic's.
    sums: Vec<f64>,
    plot: BTreeMap<(usize, i64), usize>,
}

impl Estimates {
    /// Lists the boards by breadth-first search from the goal.
    pub fn new(goal: &Board) -> Result<Self, SearchError> {
        if goal.size() != (Size { rows: 3, columns: 3 }) {
            return Err(SearchError::NotThreeByThree);
        }
        let packing = Packing::of(goal);
        let root = Node { state: packing.pack(goal).into(), ..Node::default() };
        let (mut boards, mut slides) =
            (Graph::new(&packing, &root), Vec::new());
        let mut id = 0;
        while (id as usize) < boards.len() {
            let node = boards.node(id);
            packing.slides(&node.state, &mut slides);
            for &slide in &slides {
                let mut next = Node { g: node.g + 1, ..node.clone() };
                packing.slide(&mut next.state, slide);
                boards.add_if_new(&next, id);
            }
            id += 1;
        }
        Ok(Self { values: vec![None; boards.len()], packing, boards })
    }

    /// Counts the boards.
    pub fn count(&self) -> usize {
        self.values.len()
    }

    /// Gives a board by its number, with the length of its shortest solution.
    pub fn board(&self, number: usize) -> (Board, usize) {
        let node = self.boards.node(number as u32);
        (self.packing.unpack(&node.state), node.g as usize)
    }

    /// Finds a board's number, if the board reaches the goal.
    pub fn number_of(&self, board: &Board) -> Option<usize> {
        board.has_tiles_of(&self.board(0).0).then_some(())?;
        let id = self.boards.find(&self.packing.pack(board).into())?;
        Some(id as usize)
    }

    /// Notes a board's estimate. Returns false if it already has another.
    pub fn set(&mut self, number: usize, estimate: f64) -> bool {
        let slot = self.values.get_mut(number);
        slot.is_some_and(|slot| *slot.get_or_insert(estimate) == estimate)
    }

    /// Lists the numbers of the boards that have no estimate.
    pub fn missing(&self) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(|&number| self.values[number].is_none())
    }
}

impl Judging {
    /// Starts on the nearest board.
    pub fn new(estimates: &Estimates) -> Result<Self, SearchError> {
        let (goal, _) = estimates.board(0);
        let built_in = Heuristic::NAMES.map(|(_, heuristic)| {
            Estimate::new(
                &goal,
                Options::new(Algorithm::AStar).heuristic(heuristic),
            )
        });
        Ok(Self {
            audit: Audit::new(&goal)?,
            sums: vec![0.0; 2 + built_in.len()],
            built_in: built_in.into_iter().collect::<Result<_, _>>()?,
            judged: 0,
            plot: BTreeMap::new(),
        })
    }

    /// Judges one more board, and says whether any is left.
    pub fn advance(&mut self, all: &Estimates) -> Result<bool, SearchError> {
        let Some(&value) = all.values.get(self.judged) else {
            return Ok(false);
        };
        if self.built_in.iter_mut().any(Estimate::prepare) {
            return Ok(true);
        }
        // The audit visits the boards in the order of their numbers.
        let (value, node) =
            (value.unwrap_or(f64::NAN), all.boards.node(self.judged as u32));
        self.audit.advance(&mut |_| value)?;
        self.judged += 1;
        self.sums[0] += value;
        self.sums[1] += f64::from(node.g);
        for (sum, heuristic) in
            self.sums[2..].iter_mut().zip(&mut self.built_in)
        {
            *sum += heuristic.of(&all.packing, &node.state)?;
        }
        let height = (value.clamp(-1e3, 1e3) * PLOT_STEPS).round() as i64;
        *self.plot.entry((node.g as usize, height)).or_default() += 1;
        Ok(true)
    }

    /// Gives the verdict.
    pub fn report(&self) -> HeuristicReport {
        self.audit.report()
    }

    /// Names and gives the means: of the estimate, of the distance, and of each
    /// built-in heuristic.
    pub fn means(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let built_in = Heuristic::NAMES.map(|(name, _)| name);
        let names = ["estimate", "distance"].into_iter().chain(built_in);
        names.zip(self.sums.iter().map(|sum| sum / self.judged as f64))
    }

    /// Lists each distance and estimate that occur together, and how often.
    pub fn plot(&self) -> impl Iterator<Item = (usize, f64, usize)> {
        self.plot.iter().map(|(&(distance, height), &count)| {
            (distance, height as f64 / PLOT_STEPS, count)
        })
    }
}
