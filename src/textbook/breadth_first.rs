//! Breadth-first search: the frontier is a queue, so shallow nodes come first.

use super::{
    graph::{Graph, Id},
    problem::{Node, SearchProblem, Step, Strategy},
};
use std::collections::VecDeque;

pub struct BreadthFirst {
    frontier: VecDeque<Id>,
    reached: Graph,
}

impl Strategy for BreadthFirst {
    /// Expands the oldest node. Each child is tested as it is generated.
    fn step(&mut self, problem: &mut SearchProblem) -> Step {
        let Some(parent) = self.frontier.pop_front() else { return Ok(None) };
        for child in problem.expand(&self.reached.node(parent)) {
            if let Some(id) = self.reached.add_if_new(&child, parent) {
                if problem.is_goal(&child) {
                    return Ok(Some(self.reached.path(id)));
                }
                self.frontier.push_back(id);
            }
        }
        Ok(None)
    }

    /// Counts the frontier.
    fn frontier_len(&self) -> usize {
        self.frontier.len()
    }

    /// Lists the frontier, oldest first.
    fn frontier(&self, most: usize) -> Vec<Node> {
        self.reached.nodes(self.frontier.iter().take(most))
    }

    /// Counts the reached states.
    fn stored(&self) -> usize {
        self.reached.len()
    }
}

impl BreadthFirst {
    /// Puts the start on the frontier.
    pub fn new(problem: &SearchProblem) -> Self {
        let reached = Graph::new(&problem.packing, &problem.start);
        Self { frontier: [0].into(), reached }
    }
}
