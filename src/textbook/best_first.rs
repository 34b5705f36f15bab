//! Best-first search: A* orders its frontier by f = g + h, and greedy by h.

use super::{
    graph::{Graph, Id},
    problem::{Node, SearchProblem, Step, Strategy},
    queue::PriorityQueue,
};

pub struct BestFirst {
    frontier: PriorityQueue,
    reached: Graph,
    is_greedy: bool,
}

impl Strategy for BestFirst {
    /// Expands the best node. A node is tested only once it is taken, since a
    /// cheaper way to the goal may still be on the frontier.
    fn step(&mut self, problem: &mut SearchProblem) -> Step {
        let Some(parent) = self.frontier.pop() else { return Ok(None) };
        let node = self.reached.node(parent);
        if problem.is_goal(&node) {
            return Ok(Some(self.reached.path(parent)));
        }
        for child in problem.expand(&node) {
            let (added, cost) = match self.is_greedy {
                true => (self.reached.add_if_new(&child, parent), 0),
                false => (self.reached.add_if_cheaper(&child, parent), child.g),
            };
            if let Some(id) = added {
                self.frontier.push(
                    id,
                    f64::from(cost) + problem.h(&child)?,
                    cost,
                );
            }
        }
        Ok(None)
    }

    /// Counts the frontier.
    fn frontier_len(&self) -> usize {
        self.frontier.len()
    }

    /// Lists the frontier, best first.
    fn frontier(&self, most: usize) -> Vec<Node> {
        let ids: Vec<Id> = self.frontier.first(most);
        self.reached.nodes(ids.iter())
    }

    /// Counts the reached states.
    fn stored(&self) -> usize {
        self.reached.len()
    }
}

impl BestFirst {
    /// Puts the start on the frontier.
    pub fn new(problem: &SearchProblem, is_greedy: bool) -> Self {
        let mut frontier = PriorityQueue::default();
        frontier.push(0, 0.0, 0);
        let reached = Graph::new(&problem.packing, &problem.start);
        Self { frontier, reached, is_greedy }
    }
}
