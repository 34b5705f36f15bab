//! Breadth-first search inside a window of up to six squares.

use crate::puzzle::Board;

/// Stands for every tile whose place does not matter.
const OTHER: u16 = u16::MAX;

/// Finds the fewest slides `(from, to)` that meet each `(square, tile)` goal.
pub fn solve(
    board: &Board,
    window: &[usize],
    goals: &[(usize, u16)],
) -> Vec<(usize, usize)> {
    let wanted = |square| goals.iter().find(|goal| goal.0 == square);
    let is_goal = |cells: &[u16; 6]| {
        let mut squares = window.iter().zip(cells);
        squares.all(|(&at, &tile)| wanted(at).is_none_or(|goal| goal.1 == tile))
    };
    let mut start = [OTHER; 6];
    for (cell, &square) in start.iter_mut().zip(window) {
        let tile = board.cells()[square];
        if tile == 0 || goals.iter().any(|goal| goal.1 == tile) {
            *cell = tile;
        }
    }
    let edges = edges(board, window);
    // At most 180 states, so a list serves as the set of those seen.
    let mut queue = vec![(start, 0, (0, 0))];
    let mut head = 0;
    while let Some(&(cells, ..)) = queue.get(head)
        && !is_goal(&cells)
    {
        for &(from, to) in edges.iter().filter(|edge| cells[edge.1] == 0) {
            let mut next = cells;
            next.swap(from, to);
            if queue.iter().rev().all(|seen| seen.0 != next) {
                queue.push((next, head, (window[from], window[to])));
            }
        }
        head += 1;
    }
    let mut slides = Vec::new();
    while let Some(&(_, parent, slide)) = queue.get(head).filter(|_| head != 0)
    {
        slides.insert(0, slide);
        head = parent;
    }
    slides
}

/// Lists the pairs of a window's indices whose squares touch, both ways.
fn edges(board: &Board, window: &[usize]) -> Vec<(usize, usize)> {
    let indices = || 0..window.len();
    let pairs = indices().flat_map(|a| indices().map(move |b| (a, b)));
    pairs
        .filter(|&(a, b)| board.size().distance(window[a], window[b]) == 1)
        .collect()
}
