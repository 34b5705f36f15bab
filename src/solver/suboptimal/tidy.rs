//! Shortens a solution by dropping moves that only undo each other.

use crate::puzzle::{Board, Move};

/// Drops each move and its inverse when nothing between uses their squares.
pub fn cancel_pairs(start: &Board, moves: &[Move]) -> Vec<Move> {
    let mut board = start.clone();
    let mut kept: Vec<Option<Move>> = Vec::new();
    // For each square, the indices in `kept` of the moves that used it.
    let mut uses = vec![Vec::<usize>::new(); board.size().squares()];
    for &mv in moves {
        let Some((from, to)) = board.slide(mv) else { continue };
        match (uses[from].last(), uses[to].last()) {
            (Some(&last), Some(&other)) if last == other => {
                kept[last] = None;
                uses[from].pop();
                uses[to].pop();
            }
            _ => {
                uses[from].push(kept.len());
                uses[to].push(kept.len());
                kept.push(Some(mv));
            }
        }
    }
    kept.into_iter().flatten().collect()
}
