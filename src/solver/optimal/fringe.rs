//! The nodes that are still to expand, for this length and for the next.
//!
//! A node that is too far for one length is just near enough for the next.
//! Keeping it spares the way down from the root, and lets the next length start
//! with the nodes that look nearest to the goal, where a solution most often is.

use std::collections::VecDeque;

/// Of the nodes that are too far, so many of the most promising are kept.
pub const MOST_KEPT: usize = 1 << 12;

/// The open nodes. A node's key is from 1 up, and lower for more promise.
pub struct Fringe<Node> {
    /// The depth-first stack, and then the next length's nodes by key.
    piles: Box<[Vec<Node>; 256]>,
    /// The piles that the last length left for this one, best first.
    seeds: VecDeque<Vec<Node>>,
    /// The nodes for the next length are kept if their keys are below this.
    pub keeps_below: u8,
    /// The seeds are all of this length's new nodes with keys below this.
    pub seeded_below: u8,
    room: usize,
}

impl<Node: Copy> Fringe<Node> {
    /// Makes an empty fringe that keeps so many nodes for the next length.
    pub fn new(room: usize) -> Self {
        Self {
            piles: Box::new([const { Vec::new() }; 256]),
            seeds: VecDeque::new(),
            keeps_below: 0,
            seeded_below: 0,
            room,
        }
    }

    /// Starts the next length: from the kept nodes, and then from the root if
    /// any were dropped.
    pub fn deepen(&mut self, root: Node) {
        self.trim();
        let piles = self.piles.iter_mut().map(std::mem::take);
        self.seeds = piles.filter(|pile| !pile.is_empty()).collect();
        self.seeded_below = self.keeps_below;
        if self.seeded_below < u8::MAX {
            self.seeds.push_back(vec![root]);
        }
        self.keeps_below = if self.room == 0 { 0 } else { u8::MAX };
    }

    /// Forgets every node.
    pub fn clear(&mut self) {
        *self = Self::new(self.room);
    }

    /// Adds a node, for this length if the key is 0, and lends it back.
    #[inline]
    pub fn push(&mut self, key: u8, node: Node) -> Option<&mut Node> {
        let pile = &mut self.piles[usize::from(key)];
        pile.push(node);
        pile.last_mut()
    }

    /// Fills a batch from the top of the stack, and then from the best seeds.
    pub fn take(&mut self, batch: &mut [Node]) -> usize {
        let mut count = pop_into(&mut self.piles[0], batch);
        while count < batch.len()
            && let Some(pile) = self.seeds.front_mut()
        {
            count += pop_into(pile, &mut batch[count..]);
            if pile.is_empty() {
                self.seeds.pop_front();
            }
        }
        count
    }

    /// Says whether this length has no node left.
    pub fn is_spent(&self) -> bool {
        self.piles[0].is_empty() && self.seeds.is_empty()
    }

    /// Drops the least promising piles until the others fit.
    pub fn trim(&mut self) {
        let mut kept = 0;
        for (key, pile) in (1..self.keeps_below).zip(&mut self.piles[1..]) {
            kept += pile.len();
            if kept > self.room {
                *pile = Vec::new();
                self.keeps_below = self.keeps_below.min(key);
            }
        }
    }

    /// Lends every node.
    pub fn nodes(&mut self) -> impl Iterator<Item = &mut Node> {
        self.piles.iter_mut().chain(&mut self.seeds).flatten()
    }
}

/// Moves as many of a pile's last nodes as fit, and counts them.
fn pop_into<Node: Copy>(pile: &mut Vec<Node>, room: &mut [Node]) -> usize {
    let count = pile.len().min(room.len());
    let start = pile.len() - count;
    room[..count].copy_from_slice(&pile[start..]);
    pile.truncate(start);
    count
}
