//! IDA* without tables, for boards of any size. It proves those near their goal.

use crate::{
    puzzle::{Board, Direction, Move},
    solver::optimal::Outcome,
};

/// About a millisecond of tiles slid.
const SLICE_SLIDES: usize = 30_000;

/// A depth-first search that can stop after any slide.
pub struct PlainSearch {
    board: Board,
    homes: Vec<(usize, usize)>,
    /// The rows, and the columns, between the tiles and their homes.
    gaps: [usize; 2],
    /// The slides so far, each with the pushes up to it.
    path: Vec<(Move, usize)>,
    /// The next direction to try at the end of the path.
    next: usize,
    length: usize,
}

impl PlainSearch {
    /// Prepares the search from a board with one hole to a goal.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let size = board.size();
        let homes: Vec<_> =
            goal.places().iter().map(|&at| size.locate(at)).collect();
        let mut gaps = [0; 2];
        for (&at, home) in board.places().iter().zip(&homes) {
            gaps[0] += size.locate(at).0.abs_diff(home.0);
            gaps[1] += size.locate(at).1.abs_diff(home.1);
        }
        Self {
            board: board.clone(),
            homes,
            gaps,
            path: Vec::new(),
            next: 0,
            length: 0,
        }
    }

    /// Gives a lower bound for the board: a push moves only so many tiles, and
    /// pushes take turns between the axes.
    pub fn estimate(&self) -> usize {
        let [down, across] = self.pushes_needed();
        (down + across).max((2 * down.max(across)).saturating_sub(1))
    }

    /// Searches a slice further for a solution of at most `length` pushes.
    pub fn advance(&mut self, length: usize) -> Outcome {
        if std::mem::replace(&mut self.length, length) != length {
            while self.go_up() {}
            self.next = 0;
        }
        for _ in 0..SLICE_SLIDES {
            if self.gaps == [0; 2] {
                return Outcome::Found(
                    self.path.iter().map(|&(step, _)| step).collect(),
                );
            }
            if let Some(&way) = Direction::ALL.get(self.next) {
                self.next += 1;
                self.try_slide(way);
            } else if !self.go_up() {
                return Outcome::AtLeast(length + 1);
            }
        }
        Outcome::Working
    }

    /// Slides a tile some way, if that can still lead to a short enough solution.
    fn try_slide(&mut self, way: Direction) {
        let last =
            self.path.last().map(|&(step, pushes)| (step.direction, pushes));
        let pushes = match last {
            Some((before, _)) if before == way.opposite() => return,
            Some((before, pushes)) => pushes + usize::from(before != way),
            None => 1,
        };
        let Some(step) = self.board.move_into(self.board.holes()[0], way)
        else {
            return;
        };
        self.slide(step);
        // The push under way may go on, and so counts toward its own axis.
        let (needed, axis) = (self.pushes_needed(), way as usize / 2);
        let (along, across) =
            (needed[axis].saturating_sub(1), needed[1 - axis]);
        if pushes + (2 * along).max((2 * across).saturating_sub(1))
            <= self.length
        {
            self.path.push((step, pushes));
            self.next = 0;
        } else {
            self.slide(step.inverse());
        }
    }

    /// Takes the last slide back, and says whether there was one.
    fn go_up(&mut self) -> bool {
        let Some((step, _)) = self.path.pop() else { return false };
        self.slide(step.inverse());
        self.next = step.direction as usize + 1;
        true
    }

    /// Makes a legal slide.
    fn slide(&mut self, step: Move) {
        let (size, home) =
            (self.board.size(), self.homes[usize::from(step.tile) - 1]);
        let Some((from, to)) = self.board.slide(step) else { return };
        let (old, new) = (size.locate(from), size.locate(to));
        self.gaps[0] =
            self.gaps[0] + new.0.abs_diff(home.0) - old.0.abs_diff(home.0);
        self.gaps[1] =
            self.gaps[1] + new.1.abs_diff(home.1) - old.1.abs_diff(home.1);
    }

    /// Gives the fewest pushes along columns, and along rows, that could close the gaps.
    fn pushes_needed(&self) -> [usize; 2] {
        let size = self.board.size();
        [
            self.gaps[0].div_ceil(size.rows - 1),
            self.gaps[1].div_ceil(size.columns - 1),
        ]
    }
}
