//! IDA* guided by additive pattern databases.

use super::{
    Outcome,
    duplicates::History,
    grid::Grid,
    trail::Trail,
    transpositions::{Entry, TranspositionTable},
};
use crate::{
    puzzle::{Board, Direction, Move},
    solver::pdb::{Cursor, Pdb, bits},
};
use std::sync::Arc;

/// The nodes expanded together. Most of the time goes to waiting for the
/// PDBs' memory, and the processor can wait for a batch's reads at once.
const BATCH: usize = 32;
/// About a millisecond of batches.
const SLICE_BATCHES: usize = 300;

/// A depth-first search that can stop after any batch.
pub struct PdbSearch {
    board: Board,
    grid: Grid,
    root: Node,
    stack: Vec<Node>,
    batch: Vec<Node>,
    children: Vec<Child>,
    trail: Trail,
    /// Only for several holes; one has the barred runs instead.
    transpositions: Option<TranspositionTable>,
    length: usize,
}

/// A position, as the PDBs see it directly (0) and in the mirror (1).
#[derive(Clone, Copy, Default)]
struct Node {
    /// The goal square of the tile on each square, four bits each.
    homes: u64,
    /// The sleep set: moves that would undo an earlier one, or repeat a
    /// sibling's work in another order, until one of their squares is touched.
    asleep: u64,
    cursors: [[Cursor; 3]; 2],
    estimates: [u8; 2],
    holes: u16,
    /// The moves that the length still allows.
    left: u8,
    /// The move that led here, and the parent's place in the trail.
    code: u8,
    link: u32,
    history: History,
}

/// A move from a node of the batch, on its way through both views.
#[derive(Clone, Copy, Default)]
struct Child {
    cursors: [Cursor; 2],
    address: u32,
    pdbs: [u8; 2],
    estimates: [u8; 2],
    parent: u8,
    code: u8,
    /// The moving tile's goal square, and the two squares of the move.
    squares: [u8; 3],
}

impl PdbSearch {
    /// Prepares the search from a board to the goal of some PDBs.
    pub fn new(
        board: &Board,
        goal: &Board,
        pdbs: &[Arc<Pdb>],
        transpositions_after: usize,
    ) -> Self {
        let grid = Grid::new(goal, pdbs);
        Self {
            board: board.clone(),
            root: Node::root(&grid, board, goal, pdbs),
            grid,
            stack: Vec::new(),
            batch: Vec::new(),
            children: Vec::new(),
            trail: Trail::new(),
            transpositions: (board.holes().len() > 1)
                .then(|| TranspositionTable::new(transpositions_after)),
            length: 0,
        }
    }

    /// Gives the PDBs' lower bound for the board.
    pub fn estimate(&self) -> usize {
        self.root.estimates[0].max(self.root.estimates[1]).into()
    }

    /// Searches a slice further for a solution of `length` moves.
    pub fn advance(&mut self, pdbs: &[Arc<Pdb>], length: usize) -> Outcome {
        if self.estimate() > length {
            return Outcome::AtLeast(self.estimate());
        }
        if self.length != length || self.stack.is_empty() {
            self.length = length;
            self.stack = vec![Node { left: length as u8, ..self.root }];
            self.trail = Trail::new();
        }
        let pdbs = [0, 1, 2].map(|index| &*pdbs[index % pdbs.len()]);
        for _ in 0..SLICE_BATCHES {
            self.take_batch();
            if let Some(goal) = self.batch.iter().find(|n| n.estimates[0] == 0)
            {
                return Outcome::Found(self.moves(goal.link));
            }
            self.list_children();
            self.look_up::<0>(&pdbs);
            if self.grid.mirror.is_some() {
                self.look_up::<1>(&pdbs);
            }
            self.stack_children();
            if self.stack.is_empty() {
                return Outcome::AtLeast(length + 2);
            }
        }
        Outcome::Working
    }

    /// Moves the top of the stack into the batch, and onto the trail.
    fn take_batch(&mut self) {
        if self.trail.is_full() {
            self.trail.sweep(self.stack.iter_mut().map(|node| &mut node.link));
        }
        let start = self.stack.len().saturating_sub(BATCH);
        self.batch.clear();
        self.batch.extend_from_slice(&self.stack[start..]);
        self.stack.truncate(start);
        if let Some(transpositions) = &mut self.transpositions {
            let length = self.length as u8;
            self.batch.retain(
                |&Node { homes, holes, asleep, left, .. }| {
                    let depth = length - left;
                    transpositions.insert(Entry {
                        homes,
                        holes,
                        asleep,
                        depth,
                        length,
                    })
                },
            );
        }
        for node in &mut self.batch {
            node.link = self.trail.add(node.link, node.code);
        }
    }

    /// Lists the batch's moves that are legal and awake.
    fn list_children(&mut self) {
        self.children.clear();
        for (parent, node) in (0..).zip(&self.batch) {
            for code in bits(self.grid.legal_moves(node.holes) & !node.asleep) {
                let from = self.grid.from[code & 63];
                let home = (node.homes >> (4 * from)) as u8 & 15;
                let code = code as u8;
                let squares = [home, from, code & 15];
                let child = Child { parent, code, squares, ..Child::default() };
                self.children.push(child);
            }
        }
    }

    /// Drops the children that one view shows to be too far from the goal.
    ///
    /// No branch depends on a PDB's contents, so that reads can overlap.
    fn look_up<const VIEW: usize>(&mut self, pdbs: &[&Pdb; 3]) {
        let image = self.grid.mirror.unwrap_or_default();
        for child in &mut self.children {
            let [home, from, to] = child.squares.map(|at| {
                let seen =
                    if VIEW == 0 { at } else { image[usize::from(at & 15)] };
                usize::from(seen & 15)
            });
            child.pdbs[VIEW] = self.grid.pdb_of[home];
            let pdb = usize::from(child.pdbs[VIEW]);
            let before =
                self.batch[usize::from(child.parent)].cursors[VIEW][pdb];
            (child.cursors[VIEW], child.address) =
                pdbs[pdb].aim(before, from, to);
        }
        for child in &mut self.children {
            let pdb = pdbs[usize::from(child.pdbs[VIEW])];
            child.estimates[VIEW] = pdb.read(child.address);
        }
        let mut kept = 0;
        for index in 0..self.children.len() {
            let mut child = self.children[index];
            let parent = &self.batch[usize::from(child.parent)];
            let change = child.cursors[VIEW].settle(child.estimates[VIEW]);
            let estimate = parent.estimates[VIEW].wrapping_add_signed(change);
            child.estimates[VIEW] = estimate;
            self.children[kept] = child;
            kept += usize::from(estimate < parent.left);
        }
        self.children.truncate(kept);
    }

    /// Makes a node of each child that is left.
    fn stack_children(&mut self) {
        for child in &self.children {
            let parent = &self.batch[usize::from(child.parent)];
            let [home, from, to] = child.squares;
            let code = usize::from(child.code & 63);
            // Siblings with higher numbers cover the orders that start with
            // their moves.
            let siblings = self.grid.legal_moves(parent.holes) >> code << code;
            let asleep = (parent.asleep | siblings) & !self.grid.touched[code];
            let undo = (child.code & 48 ^ 16) | from;
            let is_first = usize::from(parent.left) == self.length;
            let history = parent.history.then(child.code >> 4, is_first);
            let home = u64::from(home);
            self.stack.push(Node {
                homes: parent.homes ^ home << (4 * from) | home << (4 * to),
                asleep: asleep | 1 << undo | self.grid.duplicates(history),
                history,
                cursors: parent.cursors,
                estimates: child.estimates,
                holes: parent.holes ^ 1 << from ^ 1 << to,
                left: parent.left - 1,
                code: child.code,
                link: parent.link,
            });
            if let Some(node) = self.stack.last_mut() {
                for view in 0..2 {
                    let pdb = usize::from(child.pdbs[view]);
                    node.cursors[view][pdb] = child.cursors[view];
                }
            }
        }
    }

    /// Replays the trail to a node, to name the tiles that move.
    fn moves(&self, link: u32) -> Vec<Move> {
        let mut board = self.board.clone();
        let play = |&code: &u8| {
            let direction = Direction::ALL[usize::from(code >> 4)];
            let mv = board.move_into(usize::from(code & 15), direction)?;
            board.play(mv).then_some(mv)
        };
        self.trail.codes(link).iter().filter_map(play).collect()
    }
}

impl Node {
    /// Looks a board up in the PDBs.
    fn root(
        grid: &Grid,
        board: &Board,
        goal: &Board,
        pdbs: &[Arc<Pdb>],
    ) -> Node {
        let places = || board.places().iter().zip(goal.places());
        let mut root = Node {
            homes: places().map(|(at, &home)| (home as u64) << (4 * at)).sum(),
            holes: board.holes().iter().map(|hole| 1 << hole).sum(),
            ..Node::default()
        };
        for view in 0..2 {
            let seen = |square: usize| match grid.mirror {
                Some(image) if view == 1 => image[square].into(),
                _ => square,
            };
            let mut tiles: Vec<_> =
                places().map(|(&at, &home)| (seen(at), seen(home))).collect();
            tiles.sort_unstable();
            for (cursor, pdb) in root.cursors[view].iter_mut().zip(pdbs) {
                *cursor = pdb.locate(&tiles, seen(board.holes()[0]));
                root.estimates[view] += cursor.distance as u8;
            }
        }
        root
    }
}
