//! What a search can be asked to use.

use crate::Board;
use std::fmt;

/// A way to search. All but the two that deepen are graph searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Takes the oldest node.
    BreadthFirst,
    /// Takes the newest node.
    DepthFirst,
    /// Depth-first, to a depth that grows by one.
    IterativeDeepening,
    /// Breadth-first from both ends, until they meet.
    Bidirectional,
    /// Takes the node with the lowest h.
    Greedy,
    /// Takes the node with the lowest g + h.
    #[default]
    AStar,
    /// Depth-first, within a bound on g + h that grows.
    IdaStar,
}

/// A built-in estimate of the moves left. Each is admissible and consistent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The tiles that are not home.
    Misplaced,
    /// The sum of the tiles' distances from home.
    #[default]
    Manhattan,
    /// That, plus two for each tile that must leave its line to let others by.
    LinearConflict,
    /// The sum of the exact costs of groups of five or six tiles.
    PatternDatabase,
}

/// An algorithm, and how it is to run.
pub struct Options {
    pub(super) algorithm: Algorithm,
    pub(super) heuristic: Heuristic,
    pub(super) own: Option<OwnHeuristic>,
    pub(super) weight: f64,
    pub(super) max_nodes: u64,
}

pub(super) type OwnHeuristic = Box<dyn FnMut(&Board) -> f64>;

impl Options {
    /// The nodes that a search generates at most, unless it is told otherwise.
    pub const MAX_NODES: u64 = 5_000_000;

    /// Asks for an algorithm, with Manhattan distance if it needs a heuristic.
    pub fn new(algorithm: Algorithm) -> Self {
        let (heuristic, max_nodes) = (Heuristic::default(), Self::MAX_NODES);
        Self { algorithm, heuristic, own: None, weight: 1.0, max_nodes }
    }

    /// Chooses a built-in heuristic.
    #[must_use]
    pub fn heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, own: None, ..self }
    }

    /// Uses the caller's heuristic.
    #[must_use]
    pub fn own_heuristic(
        self,
        own: impl FnMut(&Board) -> f64 + 'static,
    ) -> Self {
        Self { own: Some(Box::new(own)), ..self }
    }

    /// Multiplies the heuristic.
    #[must_use]
    pub fn weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Stops the search, unsolved, once it has generated so many nodes.
    #[must_use]
    pub fn max_nodes(self, max_nodes: u64) -> Self {
        Self { max_nodes, ..self }
    }

    /// Says whether any solution that is found must be a shortest one.
    pub(super) fn is_optimal(&self) -> bool {
        match self.algorithm {
            Algorithm::DepthFirst | Algorithm::Greedy => false,
            algorithm if !algorithm.is_informed() => true,
            _ => self.own.is_none() && self.weight <= 1.0,
        }
    }
}

impl fmt::Debug for Options {
    /// Leaves out the caller's function.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = out.debug_struct("Options");
        fields.field("algorithm", &self.algorithm).finish_non_exhaustive()
    }
}

impl Algorithm {
    /// Every algorithm, with the name that the package and the command use.
    pub const NAMES: [(&str, Self); 7] = [
        ("bfs", Self::BreadthFirst),
        ("dfs", Self::DepthFirst),
        ("ids", Self::IterativeDeepening),
        ("bidirectional", Self::Bidirectional),
        ("greedy", Self::Greedy),
        ("astar", Self::AStar),
        ("idastar", Self::IdaStar),
    ];

    /// Says whether it uses a heuristic.
    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::IdaStar)
    }
}

impl Heuristic {
    /// Every heuristic, with the name that the package and the command use.
    pub const NAMES: [(&str, Self); 4] = [
        ("misplaced", Self::Misplaced),
        ("manhattan", Self::Manhattan),
        ("linear-conflict", Self::LinearConflict),
        ("pattern-database", Self::PatternDatabase),
    ];
}
