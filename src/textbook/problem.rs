//! What every algorithm is given: the start, the goal test, and expansion.

use super::{SearchError, heuristic::Estimate};
use crate::puzzle::{Packing, is_same};
use smallvec::SmallVec;

/// A board, packed.
pub type State = SmallVec<[u64; 2]>;

/// The states from the start to the goal, once they are found.
pub type Step = Result<Option<Vec<State>>, SearchError>;

/// An algorithm's own memory, and the body of its loop.
pub trait Strategy {
    /// Takes the next node from the frontier, and expands it or finds the goal.
    fn step(&mut self, problem: &mut SearchProblem) -> Step;

    /// Counts the frontier.
    fn frontier_len(&self) -> usize;

    /// Lists the first nodes of the frontier, in the order they would be taken.
    fn frontier(&self, most: usize) -> Vec<Node>;

    /// Counts the states that are stored.
    fn stored(&self) -> usize {
        self.frontier_len()
    }

    /// Gives the present limit on depth or on f, if there is one.
    fn bound(&self) -> Option<f64> {
        None
    }
}

/// A state, and the cost g of the path to it.
#[derive(Clone, Default)]
pub struct Node {
    pub state: State,
    pub g: u32,
    /// Whether that path starts at the goal.
    pub is_backward: bool,
}

/// A search problem, which counts the work that is done on it.
pub struct SearchProblem {
    pub packing: Packing,
    pub start: Node,
    pub goal: State,
    pub estimate: Estimate,
    pub expanded: u64,
    pub generated: u64,
    pub max_nodes: u64,
    /// The node that was expanded last, and the slides that it had.
    pub last: (Node, Vec<(usize, usize)>),
}

impl SearchProblem {
    /// Generates a child for each move: the hole up, down, left, then right.
    #[inline]
    pub fn expand(
        &mut self,
        node: &Node,
    ) -> impl DoubleEndedIterator<Item = Node> + use<> {
        let (last, slides) = &mut self.last;
        *last = node.child(State::from_slice(&node.state), 0);
        self.packing.slides(&node.state, slides);
        let room = self.max_nodes - self.generated;
        slides.truncate(room.try_into().unwrap_or(usize::MAX));
        self.expanded += 1;
        self.generated += slides.len() as u64;
        self.last_children().into_iter()
    }

    /// Lists the children of the node that was expanded last.
    #[inline]
    pub fn last_children(&self) -> SmallVec<[Node; 4]> {
        let (node, slides) = &self.last;
        let child = |&slide| {
            let mut state = State::from_slice(&node.state);
            self.packing.slide(&mut state, slide);
            node.child(state, 1)
        };
        slides.iter().map(child).collect()
    }

    /// Says whether a node is at the goal.
    #[inline]
    pub fn is_goal(&self, node: &Node) -> bool {
        is_same(&node.state, &self.goal)
    }

    /// Estimates the moves from a node to the goal.
    pub fn h(&mut self, node: &Node) -> Result<f64, SearchError> {
        self.estimate.of(&self.packing, &node.state)
    }
}

impl Node {
    /// Makes the node of a state that is some moves further on.
    #[inline]
    fn child(&self, state: State, moves: u32) -> Self {
        Self { state, g: self.g + moves, is_backward: self.is_backward }
    }
}
