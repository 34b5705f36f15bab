//! A search that the lab steps through. It records the search tree while that
//! is small enough to draw, and always the number of nodes at each depth.

use crate::{Searcher, counts, object, refusal, tree::Tree};
use js_sys::{Array, Object};
use rearrange::{
    Board, Move,
    textbook::{Run, SearchError, Seen},
};
use rearrange_boundary::Thrown;
use std::collections::HashSet;
use wasm_bindgen::prelude::*;

/// A larger tree cannot be read, and gives way to the count by depth.
const MOST_DRAWN: usize = 300;
const MOST_LISTED: usize = 40;
const MOST_BARS: usize = 40;

/// A search, and what has been seen of it.
#[wasm_bindgen]
pub struct Watch {
    run: Run,
    start: Board,
    tree: Option<Tree>,
    /// The nodes generated at each depth.
    depths: Vec<f64>,
    /// The rounds of the algorithm's loop so far.
    steps: f64,
    is_over: bool,
}

#[wasm_bindgen]
impl Watch {
    /// Takes over a search that has not begun.
    #[wasm_bindgen(constructor)]
    pub fn new(search: Searcher) -> Thrown<Watch> {
        let mut run = search.0;
        let root = run.last_family().map_err(refusal)?.remove(0);
        let (start, mut roots) =
            (root.board.clone(), run.frontier(2).map_err(refusal)?.1);
        roots.extend(roots.is_empty().then_some(root));
        let (tree, is_over) =
            (Some(Tree::of(roots)), run.report().moves.is_some());
        Ok(Self { run, start, tree, depths: vec![1.0], steps: 0.0, is_over })
    }

    /// Takes so many steps, and gives the steps so far, or nothing at the end.
    pub fn advance(&mut self, count: usize) -> Thrown<Option<f64>> {
        // A step that grows the tree costs a hundred others.
        let count = if self.tree.is_some() { count.min(4) } else { count };
        for _ in 0..count {
            if !self.is_over {
                self.step().map_err(refusal)?;
            }
        }
        Ok((!self.is_over).then_some(self.steps))
    }

    /// Describes the search as it stands, for the lab to render.
    #[wasm_bindgen(
        unchecked_return_type = "import('../../js/library/textbook-types.ts').Snapshot"
    )]
    pub fn snapshot(&mut self) -> Thrown<Object> {
        let report = self.run.report();
        let (waiting, mut first) =
            self.run.frontier(MOST_LISTED).map_err(refusal)?;
        let family = self.run.last_family().map_err(refusal)?;
        if report.expanded == 0 && first.is_empty() {
            first.clone_from(&family);
        }
        let width = self.depths.len().div_ceil(MOST_BARS);
        let bar = |depths: &[f64]| JsValue::from(depths.iter().sum::<f64>());
        Ok(object([
            ("steps", self.steps.into()),
            ("isOver", self.is_over.into()),
            ("counts", counts(&report).into()),
            ("bound", self.run.bound().into()),
            ("waiting", waiting.max(first.len()).into()),
            ("frontier", first.iter().map(describe).collect::<Array>().into()),
            ("family", family.iter().map(describe).collect::<Array>().into()),
            ("tree", self.tree_nodes(report.moves.as_deref()).into()),
            ("barWidth", width.into()),
            (
                "bars",
                self.depths.chunks(width).map(bar).collect::<Array>().into(),
            ),
        ]))
    }
}

impl Watch {
    /// Goes once round the algorithm's loop, and notes any expansion.
    fn step(&mut self) -> Result<(), SearchError> {
        let before = self.run.last_counts().0;
        self.is_over = !self.run.advance()?;
        self.steps += 1.0;
        let (turn, g, children) = self.run.last_counts();
        if turn == before {
            return Ok(());
        }
        self.depths.resize(self.depths.len().max(g + 2), 0.0);
        self.depths[g + 1] += children as f64;
        if let Some(tree) = &mut self.tree {
            tree.grow(
                turn,
                self.run.last_family()?,
                &self.run.frontier(usize::MAX)?.1,
            );
        }
        self.tree.take_if(|tree| tree.nodes.len() > MOST_DRAWN);
        Ok(())
    }

    /// Describes the tree's nodes, if it is still drawn.
    fn tree_nodes(&self, solution: Option<&[Move]>) -> Option<Array> {
        let (tree, mut board) = (self.tree.as_ref()?, self.start.clone());
        // Each board of the solution, with its distance from either end.
        let mut path = HashSet::new();
        for made in 0..solution.map_or(0, |moves| moves.len() + 1) {
            let rest = &solution.unwrap_or_default()[made..];
            path.extend([
                (board.clone(), made, false),
                (board.clone(), rest.len(), true),
            ]);
            rest.first().inspect(|&&step| _ = board.play(step));
        }
        let nodes = tree.nodes.iter().enumerate().map(|(index, node)| {
            let Seen { board, g, is_backward, .. } = node.seen.clone();
            let role = match node.turn {
                _ if path.contains(&(board, g, is_backward)) => "solution",
                _ if node.is_dropped => "dropped",
                _ if tree.current == Some(index) => "current",
                Some(_) => "expanded",
                None if tree.frontier.contains(&index) => "frontier",
                None => "passed",
            };
            object([
                ("node", describe(&node.seen).into()),
                ("parent", node.parent.into()),
                ("turn", node.turn.map(|turn| turn as f64).into()),
                ("role", role.into()),
            ])
        });
        Some(nodes.collect())
    }
}

/// Describes a node.
fn describe(seen: &Seen) -> Object {
    object([
        ("board", seen.board.to_string().into()),
        ("g", seen.g.into()),
        ("h", seen.h.into()),
        ("isBackward", seen.is_backward.into()),
    ])
}
