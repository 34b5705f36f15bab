//! The search tree as the lab draws it, worked out from what a search shows.

use rearrange::textbook::Seen;

/// The nodes that have been on the frontier, in this round of the search.
#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<TreeNode>,
    /// The nodes that wait, in the order they will be taken.
    pub frontier: Vec<usize>,
    /// The node that was expanded last.
    pub current: Option<usize>,
}

/// A node of the tree.
pub struct TreeNode {
    pub seen: Seen,
    pub parent: Option<usize>,
    /// Which expansion took it, from 1.
    pub turn: Option<u64>,
    /// Whether it is a child that the last expansion did not keep.
    pub is_dropped: bool,
}

impl Tree {
    /// Starts with some roots on the frontier.
    pub fn of(roots: Vec<Seen>) -> Self {
        let mut tree = Self::default();
        for root in roots {
            let index = tree.add(root, None, false);
            tree.frontier.push(index);
        }
        tree
    }

    /// Records one expansion. `family` is the expanded node and then its
    /// children, and `frontier` is the frontier afterward.
    pub fn grow(&mut self, turn: u64, family: Vec<Seen>, frontier: &[Seen]) {
        let mut family = family.into_iter();
        let Some(parent) = family.next() else { return };
        while self.nodes.pop_if(|node| node.is_dropped).is_some() {}
        let mut waiting = std::mem::take(&mut self.frontier);
        // A node that did not wait is the root of a deepening search's new round.
        let taken =
            waiting.iter().position(|&at| self.nodes[at].seen == parent);
        let current = taken.map(|at| waiting.remove(at)).unwrap_or_else(|| {
            (self.nodes, waiting) = (Vec::new(), Vec::new());
            self.add(parent, None, false)
        });
        (self.current, self.nodes[current].turn) = (Some(current), Some(turn));
        let mut dropped = Vec::new();
        for child in family {
            let before = waiting
                .iter()
                .filter(|&&at| self.nodes[at].seen == child)
                .count();
            match frontier.iter().filter(|&seen| *seen == child).count()
                > before
            {
                true => {
                    waiting.insert(0, self.add(child, Some(current), false))
                }
                false => dropped.push(child),
            }
        }
        for seen in frontier {
            let found =
                waiting.iter().position(|&at| self.nodes[at].seen == *seen);
            self.frontier.extend(found.map(|at| waiting.remove(at)));
        }
        for child in dropped {
            self.add(child, Some(current), true);
        }
    }

    /// Adds a node, and gives its index.
    fn add(
        &mut self,
        seen: Seen,
        parent: Option<usize>,
        is_dropped: bool,
    ) -> usize {
        self.nodes.push(TreeNode { seen, parent, turn: None, is_dropped });
        self.nodes.len() - 1
    }
}
