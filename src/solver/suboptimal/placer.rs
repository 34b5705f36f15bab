//! Solves a line by rule: walk each tile home, with the nearest hole ahead.

use super::{region::Region, window};
use crate::puzzle::{Board, Direction, Move};

/// A board on its way to solved, and the moves so far.
pub struct Placer {
    pub board: Board,
    pub moves: Vec<Move>,
    /// The squares that no move may touch.
    locked: Vec<bool>,
    /// Marks the squares that the current search for a hole has met.
    met: Vec<bool>,
}

impl Placer {
    /// Starts from a board.
    pub fn new(board: &Board) -> Self {
        let none = vec![false; board.size().squares()];
        let (locked, met) = (none.clone(), none);
        Self { board: board.clone(), moves: Vec::new(), locked, met }
    }

    /// Solves a region's next line, and moves nothing outside the region.
    pub fn solve_line(&mut self, region: Region) {
        self.locked.fill(true);
        region.squares().for_each(|square| self.locked[square] = false);
        let line = region.line();
        if region.is_last() {
            return self.solve_window(&line, &line, region);
        }
        for (index, &square) in line.iter().enumerate() {
            match region.goal(square) {
                0 => self.vacate(square, None),
                _ if index + 1 == line.len() => {
                    self.solve_end([line[index - 1], square], region);
                }
                tile => self.walk(tile, &[square]),
            }
            self.locked[square] = true;
        }
    }

    /// Moves the holes to the last squares.
    pub fn park_holes(&mut self) {
        let tiles = self.board.places().len();
        for square in (tiles..self.locked.len()).rev() {
            self.vacate(square, None);
            self.locked[square] = true;
        }
    }

    /// Makes and records legal moves.
    pub fn play_all(&mut self, moves: &[Move]) {
        for &mv in moves {
            if self.board.play(mv) {
                self.moves.push(mv);
            }
        }
    }

    /// Places a line's last tile, which needs its neighbour to step aside.
    fn solve_end(&mut self, ends: [usize; 2], region: Region) {
        let tile = region.goal(ends[1]);
        if self.board.cells()[ends[1]] == tile {
            return;
        }
        let deeper = |depth| ends.map(|end| end + depth * region.inward());
        let window = [deeper(2), deeper(1), ends].concat();
        self.walk(tile, &window);
        if window.iter().all(|&square| self.board.cells()[square] != 0) {
            let at = self.board.square_of(tile);
            self.vacate(window[usize::from(at == Some(window[0]))], at);
        }
        self.solve_window(&window, &ends, region);
    }

    /// Solves some squares of a window that holds their tiles and a hole.
    fn solve_window(
        &mut self,
        window: &[usize],
        ends: &[usize],
        region: Region,
    ) {
        let goals: Vec<_> =
            ends.iter().map(|&at| (at, region.goal(at))).collect();
        for (from, to) in window::solve(&self.board, window, &goals) {
            self.slide(from, to);
        }
    }

    /// Walks a tile toward the first of some squares, until it is on any.
    fn walk(&mut self, tile: u16, targets: &[usize]) {
        let size = self.board.size();
        let gap = |square| size.distance(square, targets[0]);
        while let Some(at) = self.board.square_of(tile)
            && !targets.contains(&at)
        {
            let nearer = size.beside(at).filter(|&next| gap(next) < gap(at));
            let paths =
                nearer.filter_map(|next| self.path_to_hole(next, Some(at)));
            let Some(mut path) = paths.min_by_key(Vec::len) else { return };
            path.push(at);
            self.pull_hole(&path);
        }
    }

    /// Brings the nearest hole to a square, around another.
    fn vacate(&mut self, square: usize, around: Option<usize>) {
        let path = self.path_to_hole(square, around);
        self.pull_hole(&path.unwrap_or_default());
    }

    /// Lists the squares from the nearest free hole to a square.
    fn path_to_hole(
        &mut self,
        square: usize,
        around: Option<usize>,
    ) -> Option<Vec<usize>> {
        if self.locked[square] {
            return None;
        }
        let mut queue = vec![(square, 0)];
        let mut head = 0;
        self.met[square] = true;
        while let Some(&(at, _)) = queue.get(head)
            && self.board.cells()[at] != 0
        {
            for next in self.board.size().beside(at) {
                if !self.locked[next] && !self.met[next] && Some(next) != around
                {
                    self.met[next] = true;
                    queue.push((next, head));
                }
            }
            head += 1;
        }
        queue.iter().for_each(|&(at, _)| self.met[at] = false);
        let mut path = vec![queue.get(head)?.0];
        while head != 0 {
            head = queue[head].1;
            path.push(queue[head].0);
        }
        Some(path)
    }

    /// Takes the hole on a path's first square to its last.
    fn pull_hole(&mut self, path: &[usize]) {
        path.windows(2).for_each(|pair| self.slide(pair[1], pair[0]));
    }

    /// Slides the tile on a square into the hole beside it.
    fn slide(&mut self, from: usize, to: usize) {
        let direction = Direction::between(from, to);
        self.play_all(&[Move { tile: self.board.cells()[from], direction }]);
    }
}
