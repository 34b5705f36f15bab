//! IDA*: depth-first within a bound on f = g + h. Each round's bound is the
//! lowest f that the last round cut off.

use super::problem::{Node, SearchProblem, State, Step, Strategy};

#[derive(Default)]
pub struct IdaStar {
    frontier: Vec<Node>,
    path: Vec<State>,
    bound: f64,
    next_bound: Option<f64>,
}

impl Strategy for IdaStar {
    /// Expands the newest node, and keeps the children that are within the bound.
    fn step(&mut self, problem: &mut SearchProblem) -> Step {
        let node = self.frontier.pop().unwrap_or_else(|| problem.start.clone());
        if node.g == 0 {
            self.bound =
                self.next_bound.take().map_or_else(|| problem.h(&node), Ok)?;
        }
        self.path.truncate(node.g as usize);
        self.path.push(node.state.clone());
        if problem.is_goal(&node) {
            return Ok(Some(self.path.clone()));
        }
        for child in problem.expand(&node).rev() {
            if self.path.iter().rev().any(|state| *state == child.state) {
                continue;
            }
            let f = f64::from(child.g) + problem.h(&child)?;
            if f <= self.bound {
                self.frontier.push(child);
            } else {
                self.next_bound =
                    Some(self.next_bound.map_or(f, |next| next.min(f)));
            }
        }
        Ok(None)
    }

    /// Counts the frontier.
    fn frontier_len(&self) -> usize {
        self.frontier.len()
    }

    /// Lists the frontier, newest first.
    fn frontier(&self, most: usize) -> Vec<Node> {
        self.frontier.iter().rev().take(most).cloned().collect()
    }

    /// Gives the bound on f.
    fn bound(&self) -> Option<f64> {
        Some(self.bound)
    }
}
