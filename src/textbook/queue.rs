//! Best-first search's frontier: lowest f, then highest g, then first reached.

use super::graph::Id;
use std::{cmp::Reverse, collections::BinaryHeap};

/// A priority queue in which a state can be given a lower f.
#[derive(Default)]
pub struct PriorityQueue {
    /// Also holds the entries that better ones have replaced, which come later.
    heap: BinaryHeap<Reverse<Entry>>,
    /// Each state's g plus one while it waits, or else 0.
    waiting: Vec<u32>,
    len: usize,
}

/// The order of f's bits, then g, then the state.
type Entry = (i64, Reverse<u32>, Id);

impl PriorityQueue {
    /// Adds a state, in place of any entry that it has.
    #[inline]
    pub fn push(&mut self, id: Id, f: f64, g: u32) {
        if self.waiting.len() <= id as usize {
            self.waiting.resize(id as usize + 1, 0);
        }
        let before = std::mem::replace(&mut self.waiting[id as usize], g + 1);
        self.len += usize::from(before == 0);
        // A float's bits sort as it does, once a negative one's are flipped.
        let bits = (f + 0.0).to_bits() as i64;
        self.heap.push(Reverse((
            bits ^ (bits >> 63 & i64::MAX),
            Reverse(g),
            id,
        )));
    }

    /// Takes the best state.
    #[inline]
    pub fn pop(&mut self) -> Option<Id> {
        loop {
            let Reverse(entry) = self.heap.pop()?;
            if self.is_live(&entry) {
                (self.waiting[entry.2 as usize], self.len) = (0, self.len - 1);
                return Some(entry.2);
            }
        }
    }

    /// Counts the states that wait.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Lists the best states in order.
    pub fn first(&self, most: usize) -> Vec<Id> {
        let mut best = BinaryHeap::new();
        for Reverse(entry) in &self.heap {
            let is_better = best.len() < most || best.peek() > Some(&entry);
            if is_better && self.is_live(entry) {
                best.push(entry);
                if best.len() > most {
                    best.pop();
                }
            }
        }
        best.into_sorted_vec().into_iter().map(|entry| entry.2).collect()
    }

    /// Says whether an entry is its state's present one.
    fn is_live(&self, &(_, Reverse(g), id): &Entry) -> bool {
        self.waiting[id as usize] == g + 1
    }
}
