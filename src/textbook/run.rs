//! Drives an algorithm's loop, and reports on it.

use super::{
    Algorithm, Options, SearchError,
    best_first::BestFirst,
    bidirectional::Bidirectional,
    breadth_first::BreadthFirst,
    depth_first::DepthFirst,
    heuristic::Estimate,
    ida_star::IdaStar,
    iterative_deepening::IterativeDeepening,
    problem::{Node, SearchProblem, State, Strategy},
};
use crate::{Board, Direction, Move, SolveError, puzzle::Packing};

/// The memory that each allowed node earns a search, and the most in all.
const BYTES_A_NODE: u64 = 52;
const MOST_BYTES: u64 = 1 << 31;
/// What a stored state costs beyond its words: its way, table and queue entries.
const OVERHEAD: u64 = 40;

/// A search under way. It iterates over its expansions.
pub struct Run {
    problem: SearchProblem,
    strategy: Box<dyn Strategy>,
    is_informed: bool,
    is_optimal: bool,
    most_stored: usize,
    max_frontier: usize,
    moves: Option<Vec<Move>>,
    is_over: bool,
}

/// What a search found, and what that cost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The solution, unless the search stopped without one.
    pub moves: Option<Vec<Move>>,
    /// Whether the algorithm and heuristic guarantee that it is a shortest.
    pub optimal: bool,
    /// The nodes whose children were generated. The goal is not one.
    pub expanded: u64,
    /// The children of those nodes, repeats included. The start is not one.
    pub generated: u64,
    /// The most nodes that waited at once.
    pub max_frontier: usize,
}

/// One node's expansion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expansion {
    /// The node's board.
    pub board: Board,
    /// The moves that led to it.
    pub g: usize,
    /// Its weighted estimate, or 0 if the algorithm uses none.
    pub h: f64,
    /// The nodes that wait afterwards.
    pub frontier: usize,
}

/// A node, for a picture of the search.
#[derive(Clone, PartialEq)]
pub struct Seen {
    /// Its board.
    pub board: Board,
    /// The moves that led to it.
    pub g: usize,
    /// The heuristic's estimate of the moves that are left.
    pub h: f64,
    /// Whether it was reached from the goal.
    pub is_backward: bool,
}

impl Run {
    /// Starts a search from a board to a goal.
    pub fn new(
        board: &Board,
        goal: &Board,
        options: Options,
    ) -> Result<Self, SearchError> {
        if !board.has_tiles_of(goal) {
            return Err(SolveError::GoalMismatch.into());
        }
        board.check_reach(goal).map_err(SolveError::from)?;
        let (algorithm, max_nodes) = (options.algorithm, options.max_nodes);
        let (packing, is_optimal) = (Packing::of(board), options.is_optimal());
        let bytes =
            max_nodes.max(Options::MAX_NODES).saturating_mul(BYTES_A_NODE);
        let most_stored =
            bytes.min(MOST_BYTES) / (OVERHEAD + 8 * packing.width() as u64);
        let problem = SearchProblem {
            start: Node {
                state: packing.pack(board).into(),
                ..Node::default()
            },
            goal: packing.pack(goal).into(),
            packing,
            estimate: Estimate::new(goal, options)?,
            expanded: 0,
            generated: 0,
            max_nodes,
            last: Default::default(),
        };
        let strategy: Box<dyn Strategy> = match algorithm {
            Algorithm::BreadthFirst => Box::new(BreadthFirst::new(&problem)),
            Algorithm::DepthFirst => Box::new(DepthFirst::new(&problem)),
            Algorithm::IterativeDeepening => {
                Box::<IterativeDeepening>::default()
            }
            Algorithm::Bidirectional => Box::new(Bidirectional::new(&problem)),
            Algorithm::Greedy => Box::new(BestFirst::new(&problem, true)),
            Algorithm::AStar => Box::new(BestFirst::new(&problem, false)),
            Algorithm::IdaStar => Box::<IdaStar>::default(),
        };
        Ok(Self {
            problem,
            strategy,
            is_informed: algorithm.is_informed(),
            is_optimal,
            most_stored: most_stored as usize,
            max_frontier: 1,
            moves: (board == goal).then(Vec::new),
            is_over: board == goal,
        })
    }

    /// Gives the result so far.
    pub fn report(&self) -> Report {
        Report {
            moves: self.moves.clone(),
            optimal: self.is_optimal && self.moves.is_some(),
            expanded: self.problem.expanded,
            generated: self.problem.generated,
            max_frontier: self.max_frontier,
        }
    }

    /// Builds a slice of the heuristic's tables, and says whether there is more.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn prepare(&mut self) -> bool {
        self.problem.estimate.prepare()
    }

    /// Goes once round the algorithm's loop, and says whether it goes on.
    pub fn advance(&mut self) -> Result<bool, SearchError> {
        self.is_over |= self.problem.generated == self.problem.max_nodes
            || self.strategy.stored() > self.most_stored;
        if std::mem::replace(&mut self.is_over, true) {
            return Ok(false);
        }
        while self.prepare() {}
        let path = self.strategy.step(&mut self.problem)?;
        self.max_frontier = self.max_frontier.max(self.strategy.frontier_len());
        self.moves = path.map(|path| moves_along(&path, &self.problem.packing));
        self.is_over = self.moves.is_some();
        Ok(!self.is_over)
    }

    /// Gives the expansions so far, and the last one's depth and children.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn last_counts(&self) -> (u64, usize, usize) {
        let (node, slides) = &self.problem.last;
        (self.problem.expanded, node.g as usize, slides.len())
    }

    /// Describes the node that was expanded last, and then its children.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn last_family(&mut self) -> Result<Vec<Seen>, SearchError> {
        let problem = &self.problem;
        let parent = if problem.expanded == 0 {
            &problem.start
        } else {
            &problem.last.0
        };
        let nodes =
            [std::slice::from_ref(parent), &problem.last_children()[..]]
                .concat();
        nodes.iter().map(|node| self.see(node)).collect()
    }

    /// Counts the frontier, and describes its first nodes in order.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn frontier(
        &mut self,
        most: usize,
    ) -> Result<(usize, Vec<Seen>), SearchError> {
        let nodes = self.strategy.frontier(most);
        let seen = nodes
            .iter()
            .map(|node| self.see(node))
            .collect::<Result<_, _>>()?;
        Ok((self.strategy.frontier_len(), seen))
    }

    /// Gives the present limit on depth or on f, if there is one.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn bound(&self) -> Option<f64> {
        self.strategy.bound()
    }

    /// Describes a node.
    fn see(&mut self, node: &Node) -> Result<Seen, SearchError> {
        while self.prepare() {}
        Ok(Seen {
            board: self.problem.packing.unpack(&node.state),
            g: node.g as usize,
            h: if self.is_informed { self.problem.h(node)? } else { 0.0 },
            is_backward: node.is_backward,
        })
    }
}

impl Iterator for Run {
    type Item = Result<Expansion, SearchError>;

    /// Expands one more node, unless the search ends without doing so.
    fn next(&mut self) -> Option<Self::Item> {
        let before = self.problem.expanded;
        if let Err(error) = self.advance() {
            return Some(Err(error));
        }
        let node = (self.problem.expanded > before)
            .then(|| self.problem.last.0.clone())?;
        let frontier = self.strategy.frontier_len();
        Some(self.see(&node).map(|Seen { board, g, h, .. }| Expansion {
            board,
            g,
            h,
            frontier,
        }))
    }
}

impl std::fmt::Debug for Run {
    /// Shows the result so far.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_tuple("Run").field(&self.report()).finish()
    }
}

impl Report {
    /// Gives b*, for which `generated` = b* + b*² + … up to the solution's length.
    pub fn branching_factor(&self) -> Option<f64> {
        let length =
            self.moves.as_ref().map(Vec::len).filter(|&length| length > 0)?;
        let generated = self.generated as f64;
        let nodes = |b: f64| (b.powi(length as i32) - 1.0) * b / (b - 1.0);
        let (mut low, mut high) = (1.0, generated + 1.0);
        for _ in 0..60 {
            let middle = f64::midpoint(low, high);
            *if nodes(middle) < generated { &mut low } else { &mut high } =
                middle;
        }
        Some(high)
    }
}

/// Finds the move between each two states of a path.
fn moves_along(path: &[State], packing: &Packing) -> Vec<Move> {
    let between = |pair: &[State]| {
        let hole_to_tile = |before, after| {
            let mut squares = packing.cells(before).zip(packing.cells(after));
            squares.position(|(old, new)| old == 0 && new != 0)
        };
        let (to, from) = hole_to_tile(&pair[0], &pair[1])
            .zip(hole_to_tile(&pair[1], &pair[0]))?;
        Some(Move {
            tile: packing.tile(&pair[0], from),
            direction: Direction::between(from, to),
        })
    };
    path.windows(2).filter_map(between).collect()
}
