//! A graph search's memory: each state reached, and the best way to it.

use super::problem::{Node, State};
use crate::puzzle::{Packing, Records, StateSet};

/// A reached state's number, in the order of first reaching. The root's is 0.
pub type Id = u32;

/// The table of reached states.
pub struct Graph {
    states: StateSet,
    /// Each state's parent, and its g.
    ways: Records<u32>,
    is_backward: bool,
}

impl Graph {
    /// Starts with a root.
    pub fn new(packing: &Packing, root: &Node) -> Self {
        let (states, ways) = (StateSet::new(packing), Records::new(2));
        let mut graph = Self { states, ways, is_backward: root.is_backward };
        graph.add_if_new(root, 0);
        graph
    }

    /// Adds a node, unless its state has been reached.
    #[inline]
    pub fn add_if_new(&mut self, node: &Node, parent: Id) -> Option<Id> {
        let (id, is_new) = self.states.insert(&node.state);
        is_new.then(|| self.ways.push(&[parent, node.g])).map(|()| id as Id)
    }

    /// Adds a node, unless its state has been reached as cheaply.
    #[inline]
    pub fn add_if_cheaper(&mut self, node: &Node, parent: Id) -> Option<Id> {
        match self.states.insert(&node.state) {
            (_, true) => self.ways.push(&[parent, node.g]),
            (id, _) if node.g < self.g(id as Id) => {
                self.ways.get_mut(id).copy_from_slice(&[parent, node.g]);
                return Some(id as Id);
            }
            _ => return None,
        }
        Some(self.len() as Id - 1)
    }

    /// Finds a state, if it has been reached.
    pub fn find(&self, state: &State) -> Option<Id> {
        self.states.find(state).map(|id| id as Id)
    }

    /// Gives a reached state's node.
    #[inline]
    pub fn node(&self, id: Id) -> Node {
        let state = State::from_slice(self.states.get(id as usize));
        Node { state, g: self.g(id), is_backward: self.is_backward }
    }

    /// Gives the cost of the best known way to a state.
    #[inline]
    pub fn g(&self, id: Id) -> u32 {
        self.ways.get(id as usize)[1]
    }

    /// Lists the states from the root to one, by following the parents back.
    pub fn path(&self, id: Id) -> Vec<State> {
        let parent =
            |&id: &Id| (id != 0).then(|| self.ways.get(id as usize)[0]);
        let ids: Vec<_> = std::iter::successors(Some(id), parent).collect();
        ids.into_iter().rev().map(|id| self.node(id).state).collect()
    }

    /// Lists the nodes of some states.
    pub fn nodes<'a>(&self, ids: impl Iterator<Item = &'a Id>) -> Vec<Node> {
        ids.map(|&id| self.node(id)).collect()
    }

    /// Counts the reached states.
    pub fn len(&self) -> usize {
        self.states.len()
    }
}
