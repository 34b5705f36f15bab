//! IDA* guided by additive pattern databases.

use super::{
    Outcome,
    duplicates::History,
    fringe::Fringe,
    grid::Grid,
    trail::Trail,
    transpositions::{Entry, TranspositionTable},
};
use crate::{
    puzzle::{Board, Direction, Move},
    solver::pdb::{Cursor, Pdb, Reader, change},
};
use std::sync::Arc;

/// The nodes expanded together. Much of the time goes to waiting for the
/// PDBs' memory, and the processor can wait for a batch's reads at once.
const BATCH: usize = 32;
/// Room for a batch's moves. Indices wrap at powers of two, to need no checks.
const CHILDREN: usize = 32 * BATCH;
/// About a millisecond of batches.
const SLICE_BATCHES: usize = 300;
/// The batches between two trims of the fringe.
const TRIM_PERIOD: usize = 32;

/// A search that deepens by lengths, and can stop after any batch.
pub struct PdbSearch {
    board: Board,
    grid: Grid,
    root: Node,
    fringe: Fringe<Node>,
    batch: Box<[Node; BATCH]>,
    children: Box<[Child; CHILDREN]>,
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
    /// The placing in each slot, which is a view's PDB.
    cursors: [Cursor; 6],
    /// Each slot's distance, a byte each.
    distances: u64,
    /// The parent's place in the trail.
    link: u32,
    history: History,
    holes: u16,
    estimates: [u8; 2],
    /// The moves so far, and the last of them.
    depth: u8,
    code: u8,
}

/// A move from a node of the batch, on its way through both views.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Child {
    cursors: [Cursor; 2],
    /// The address to read, and then what was read there.
    entry: u32,
    slots: [u8; 2],
    estimates: [u8; 2],
    parent: u8,
    code: u8,
    /// The moving tile's goal square.
    home: u8,
    /// Where it goes in the fringe.
    key: u8,
}

impl PdbSearch {
    /// Prepares the search from a board to the goal of some PDBs.
    pub fn new(
        board: &Board,
        goal: &Board,
        pdbs: &[Arc<Pdb>],
        transpositions_after: usize,
        most_kept: usize,
    ) -> Self {
        let grid = Grid::new(goal, pdbs);
        let has_one_hole = board.holes().len() == 1;
        Self {
            board: board.clone(),
            root: Node::root(&grid, board, goal, pdbs),
            grid,
            // Seeds stand for parts of a tree that is the same in any order,
            // which a transposition table's is not.
            fringe: Fringe::new(if has_one_hole { most_kept } else { 0 }),
            batch: Box::new([Node::default(); BATCH]),
            children: Box::new([Child::default(); CHILDREN]),
            trail: Trail::new(),
            transpositions: (!has_one_hole)
                .then(|| TranspositionTable::new(transpositions_after)),
            length: 0,
        }
    }

    /// Gives the PDBs' lower bound for the board.
    pub fn estimate(&self) -> usize {
        self.root.estimate().into()
    }

    /// Searches a slice further for a solution of `length` moves.
    pub fn advance(&mut self, pdbs: &[Arc<Pdb>], length: usize) -> Outcome {
        if self.estimate() > length {
            return Outcome::AtLeast(self.estimate());
        }
        if self.length != length || self.fringe.is_spent() {
            if self.length + 2 != length || !self.fringe.is_spent() {
                self.fringe.clear();
            }
            self.length = length;
            self.fringe.deepen(self.root);
        }
        // One for each slot, and two to spare an index its check.
        let readers =
            std::array::from_fn(|slot| pdbs[slot % 3 % pdbs.len()].reader());
        for batch in 0..SLICE_BATCHES {
            if batch % TRIM_PERIOD == 0 {
                self.fringe.trim();
            }
            let nodes = self.take_batch();
            let mut batch = self.batch[..nodes].iter();
            if let Some(goal) = batch.find(|node| node.estimates[0] == 0) {
                return Outcome::Found(self.moves(goal.link));
            }
            self.expand(nodes, &readers);
            if self.fringe.is_spent() {
                return Outcome::AtLeast(length + 2);
            }
        }
        Outcome::Working
    }

    /// Moves the next nodes into the batch and onto the trail; counts them.
    #[inline(never)]
    fn take_batch(&mut self) -> usize {
        if self.trail.is_full() {
            self.trail.sweep(self.fringe.nodes().map(|node| &mut node.link));
        }
        let mut nodes = self.fringe.take(&mut self.batch[..]);
        if let Some(transpositions) = &mut self.transpositions {
            let length = self.length as u8;
            for index in 0..std::mem::take(&mut nodes) {
                let Node { homes, holes, asleep, depth, .. } =
                    self.batch[index];
                self.batch[nodes] = self.batch[index];
                let entry = Entry { homes, holes, asleep, depth, length };
                nodes += usize::from(transpositions.insert(entry));
            }
        }
        for node in &mut self.batch[..nodes] {
            node.link = self.trail.add(node.link, node.code);
        }
        nodes
    }

    /// Puts the batch's children that are near enough into the fringe.
    ///
    /// No branch depends on a PDB's contents, so that reads can overlap. The
    /// steps are not inlined, as a browser optimizes small functions sooner.
    fn expand(&mut self, nodes: usize, readers: &[Reader; 8]) {
        let mut count = self.list_children(nodes);
        self.look_up::<0>(count, readers);
        if self.grid.mirror.is_some() {
            count = self.sift_by_first_view(count);
            self.look_up::<1>(count, readers);
        }
        count = self.sift(count);
        self.push_children(count);
    }

    /// Lists the batch's moves that are legal and awake, and counts them.
    #[inline(never)]
    fn list_children(&mut self, nodes: usize) -> usize {
        let mut count = 0;
        for (parent, node) in (0..).zip(&self.batch[..nodes]) {
            let mut moves = self.grid.legal_moves(node.holes) & !node.asleep;
            // Three at a time, so that one hole leaves no branch to guess.
            loop {
                for _ in 0..3 {
                    let child = &mut self.children[count % CHILDREN];
                    child.parent = parent;
                    child.code = moves.trailing_zeros() as u8;
                    count += usize::from(moves != 0);
                    moves &= moves.wrapping_sub(1);
                }
                if moves == 0 {
                    break;
                }
            }
        }
        count
    }

    /// Gives the children their placings and estimates in one view.
    #[inline(never)]
    fn look_up<const VIEW: usize>(
        &mut self,
        count: usize,
        readers: &[Reader; 8],
    ) {
        let (batch, grid) = (&*self.batch, &self.grid);
        let children = &mut self.children[..count];
        for child in children.iter_mut() {
            let parent = &batch[usize::from(child.parent) % BATCH];
            let code = usize::from(child.code & 63);
            if VIEW == 0 {
                child.home = (parent.homes >> (4 * grid.from[code])) as u8 & 15;
            }
            child.slots[VIEW] = grid.slots[VIEW][usize::from(child.home & 15)];
            let slot = usize::from(child.slots[VIEW] & 7);
            (child.cursors[VIEW], child.entry) = readers[slot]
                .aim(parent.cursors[slot], grid.slides[VIEW][code]);
        }
        for child in children.iter_mut() {
            let reader = &readers[usize::from(child.slots[VIEW] & 7)];
            child.entry = reader.read(child.entry).into();
        }
        for child in children {
            let parent = &batch[usize::from(child.parent) % BATCH];
            let before = parent.distances >> (8 * (child.slots[VIEW] & 7));
            child.estimates[VIEW] = parent.estimates[VIEW]
                .wrapping_add_signed(change(before as u8, child.entry as u8));
        }
    }

    /// Drops the children that no look in the mirror could save.
    #[inline(never)]
    fn sift_by_first_view(&mut self, count: usize) -> usize {
        let (length, keeps_below) =
            (self.length as u8, self.fringe.keeps_below);
        let (batch, children) = (&*self.batch, &mut *self.children);
        let mut kept = 0;
        for index in 0..count {
            let child = children[index % CHILDREN];
            let parent = &batch[usize::from(child.parent) % BATCH];
            let is_near = child.estimates[0] < length - parent.depth;
            let least_key = child.estimates[0] + parent.estimates[1] - 1;
            children[kept % CHILDREN] = child;
            kept += usize::from(is_near | (least_key < keeps_below));
        }
        kept
    }

    /// Keeps the children that this length or the next still has to expand.
    #[inline(never)]
    fn sift(&mut self, count: usize) -> usize {
        let Fringe { keeps_below, seeded_below, .. } = self.fringe;
        let (batch, children) = (&*self.batch, &mut *self.children);
        let mut kept = 0;
        for index in 0..count {
            let child = children[index % CHILDREN];
            let parent = &batch[usize::from(child.parent) % BATCH];
            let [direct, mirrored] = child.estimates;
            let (estimate, key) = (direct.max(mirrored), direct + mirrored);
            let left = self.length as u8 - parent.depth;
            let is_near = estimate < left;
            let is_new = (estimate + 1 == left) & (parent.estimate() < left);
            // A seed's own turn came before the root's.
            let was_seed = is_new & (key < seeded_below);
            children[kept % CHILDREN] = child;
            children[kept % CHILDREN].key = key * u8::from(!is_near);
            kept += usize::from((is_near | (key < keeps_below)) & !was_seed);
        }
        kept
    }

    /// Makes a node of each child that is left.
    #[inline(never)]
    fn push_children(&mut self, count: usize) {
        let grid = &self.grid;
        let views = 1 + usize::from(grid.mirror.is_some());
        for child in &self.children[..count] {
            let parent = &self.batch[usize::from(child.parent) % BATCH];
            let code = usize::from(child.code & 63);
            let (from, to) = (grid.from[code], child.code & 15);
            let history =
                parent.history.then(child.code >> 4, parent.depth == 0);
            let barred = if self.transpositions.is_some() {
                // Siblings with higher numbers cover the orders that start
                // with their moves.
                let siblings = grid.legal_moves(parent.holes) >> code << code;
                (parent.asleep | siblings) & !grid.touched[code]
            } else {
                grid.duplicates(history)
            };
            let undo = (child.code & 48 ^ 16) | from;
            let home = u64::from(child.home);
            let node = Node {
                homes: parent.homes ^ home << (4 * from) | home << (4 * to),
                asleep: barred | 1 << undo,
                history,
                estimates: child.estimates,
                holes: parent.holes ^ 1 << from ^ 1 << to,
                depth: parent.depth + 1,
                code: child.code,
                ..*parent
            };
            let Some(node) = self.fringe.push(child.key, node) else {
                continue;
            };
            for view in 0..views {
                let slot = usize::from(child.slots[view] & 7);
                let change = i64::from(child.estimates[view])
                    - i64::from(parent.estimates[view]);
                node.cursors[slot] = child.cursors[view];
                node.distances =
                    node.distances.wrapping_add_signed(change << (8 * slot));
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
        for view in 0..=usize::from(grid.mirror.is_some()) {
            let seen = |square: usize| match grid.mirror {
                Some(image) if view == 1 => image[square].into(),
                _ => square,
            };
            let mut tiles: Vec<_> =
                places().map(|(&at, &home)| (seen(at), seen(home))).collect();
            tiles.sort_unstable();
            for (slot, pdb) in (3 * view..).zip(pdbs) {
                let (cursor, distance) =
                    pdb.locate(&tiles, seen(board.holes()[0]));
                root.cursors[slot] = cursor;
                root.distances |= u64::from(distance) << (8 * slot);
                root.estimates[view] += distance;
            }
        }
        root
    }

    /// Gives the better of the two views' lower bounds.
    #[inline]
    fn estimate(&self) -> u8 {
        self.estimates[0].max(self.estimates[1])
    }
}
