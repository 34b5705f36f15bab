//! Iterative deepening: depth-first to a limit, then again one move deeper.
//!
//! It remembers only its path and that path's siblings, so it needs no memory
//! to speak of, and repeats much work.

use super::problem::{Node, SearchProblem, State, Step, Strategy};

#[derive(Default)]
pub struct IterativeDeepening {
    frontier: Vec<Node>,
    path: Vec<State>,
    limit: u32,
}

impl Strategy for IterativeDeepening {
    /// Tests the newest nodes, and expands the first that is above the limit.
    fn step(&mut self, problem: &mut SearchProblem) -> Step {
        loop {
            let node = self.frontier.pop().unwrap_or_else(|| {
                self.limit += 1;
                problem.start.clone()
            });
            self.path.truncate(node.g as usize);
            self.path.push(node.state.clone());
            if problem.is_goal(&node) {
                return Ok(Some(self.path.clone()));
            }
            if node.g < self.limit {
                let children = problem.expand(&node).rev();
                self.frontier.extend(
                    children.filter(|child| !self.path.contains(&child.state)),
                );
                return Ok(None);
            }
        }
    }

    /// Counts the frontier.
    fn frontier_len(&self) -> usize {
        self.frontier.len()
    }

    /// Lists the frontier, newest first.
    fn frontier(&self, most: usize) -> Vec<Node> {
        self.frontier.iter().rev().take(most).cloned().collect()
    }

    /// Gives the limit on depth.
    fn bound(&self) -> Option<f64> {
        Some(self.limit.into())
    }
}
