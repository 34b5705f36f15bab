//! Bidirectional search: breadth-first from both ends, a layer each in turn.

use super::{
    graph::{Graph, Id},
    problem::{Node, SearchProblem, Step, Strategy},
};
use std::collections::VecDeque;

/// The search from the start, and the one from the goal.
pub struct Bidirectional([(VecDeque<Id>, Graph); 2]);

impl Strategy for Bidirectional {
    /// Expands the shallowest node, until a child is one that the other side has.
    fn step(&mut self, problem: &mut SearchProblem) -> Step {
        let [forward, backward] = &mut self.0;
        let depth = |(frontier, reached): &(VecDeque<Id>, Graph)| {
            frontier.front().map_or(u32::MAX, |&id| reached.g(id))
        };
        let ((frontier, reached), (_, other)) =
            match depth(forward) <= depth(backward) {
                true => (forward, backward),
                false => (backward, forward),
            };
        let Some(parent) = frontier.pop_front() else { return Ok(None) };
        for child in problem.expand(&reached.node(parent)) {
            if let Some(meeting) = other.find(&child.state) {
                let mut path = reached.path(parent);
                path.extend(other.path(meeting).into_iter().rev());
                if child.is_backward {
                    path.reverse();
                }
                return Ok(Some(path));
            }
            frontier.extend(reached.add_if_new(&child, parent));
        }
        Ok(None)
    }

    /// Counts both frontiers.
    fn frontier_len(&self) -> usize {
        self.0.iter().map(|(frontier, _)| frontier.len()).sum()
    }

    /// Lists both frontiers, shallowest first.
    fn frontier(&self, most: usize) -> Vec<Node> {
        let first = |(ids, reached): &(VecDeque<Id>, Graph)| {
            reached.nodes(ids.iter().take(most))
        };
        let mut nodes: Vec<_> = self.0.iter().flat_map(first).collect();
        nodes.sort_by_key(|node| node.g);
        nodes.truncate(most);
        nodes
    }

    /// Counts the states that either side has reached.
    fn stored(&self) -> usize {
        self.0.iter().map(|(_, reached)| reached.len()).sum()
    }
}

impl Bidirectional {
    /// Puts the start on one frontier, and the goal on the other.
    pub fn new(problem: &SearchProblem) -> Self {
        let goal =
            Node { state: problem.goal.clone(), g: 0, is_backward: true };
        let side = |root| ([0].into(), Graph::new(&problem.packing, root));
        Self([side(&problem.start), side(&goal)])
    }
}
