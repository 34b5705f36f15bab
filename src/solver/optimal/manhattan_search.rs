//! IDA* on Manhattan distance and linear conflicts, for boards of any size.

use super::{Outcome, conflicts::Estimator};
use crate::puzzle::{Board, Direction, Move};

/// About a millisecond of moves tried.
const SLICE_MOVES: usize = 80_000;

/// A depth-first search that can stop after any move.
pub struct ManhattanSearch {
    board: Board,
    estimator: Estimator,
    first_estimate: usize,
    holes: Vec<usize>,
    /// The tile's square for the move `hole's square * 4 + direction`.
    sources: Vec<Option<u16>>,
    /// The sleep set: the depth from which each move repeats a sibling's work
    /// in another order, or undoes a move, until one of its squares is touched.
    asleep_from: Vec<u32>,
    /// The depth of the last move that touched each square.
    touched_at: Vec<u32>,
    /// The earlier values of `asleep_from`, to put back on the way up.
    journal: Vec<(usize, u32)>,
    levels: Vec<Level>,
    length: usize,
}

/// The state of the search at one depth.
#[derive(Default)]
struct Level {
    /// Counts through each hole's four moves: once for those that lower the
    /// estimate, and again for the others.
    next: usize,
    journal_length: usize,
    /// The move that led here.
    slide: Slide,
    touched_before: [u32; 2],
}

/// A move as its squares, its direction and the index of its hole.
#[derive(Clone, Copy, Default)]
struct Slide {
    hole: usize,
    way: usize,
    from: usize,
    to: usize,
}

impl ManhattanSearch {
    /// Prepares the search from a board to a goal.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let size = board.size();
        let estimator = Estimator::new(board, goal);
        let source = |code: usize| {
            let back = Direction::ALL[code % 4].opposite();
            size.step(code / 4, back).map(|square| square as u16)
        };
        Self {
            board: board.clone(),
            first_estimate: estimator.estimate,
            estimator,
            holes: board.holes().to_vec(),
            sources: (0..size.squares() * 4).map(source).collect(),
            asleep_from: vec![0; size.squares() * 4],
            touched_at: vec![0; size.squares()],
            journal: Vec::new(),
            levels: Vec::new(),
            length: 0,
        }
    }

    /// Gives the heuristic's lower bound for the board.
    pub fn estimate(&self) -> usize {
        self.first_estimate
    }

    /// Searches a slice further for a solution of `length` moves.
    pub fn advance(&mut self, length: usize) -> Outcome {
        if self.length != length || self.levels.is_empty() {
            while !self.levels.is_empty() {
                self.go_up();
            }
            self.length = length;
            self.levels.push(Level::default());
        }
        for _ in 0..SLICE_MOVES {
            if self.levels.is_empty() {
                break;
            } else if self.estimator.estimate == 0 {
                return Outcome::Found(self.moves());
            }
            self.try_next_move();
        }
        if self.levels.is_empty() {
            return Outcome::AtLeast(length + 2);
        }
        Outcome::Working
    }

    /// Goes down the current level's next move if it is promising, or up.
    fn try_next_move(&mut self) {
        let (depth, before) = (self.levels.len(), self.estimator.estimate);
        let moves = 4 * self.holes.len();
        let passes = if depth + before < self.length { 2 } else { 1 };
        let next = self.levels[depth - 1].next;
        if next >= passes * moves {
            return self.go_up();
        }
        self.levels[depth - 1].next += 1;
        let lowering = next < moves;
        let code = if lowering { next } else { next - moves };
        let Some(slide) = self.awake_slide(code / 4, code % 4) else { return };
        self.estimator.slide(slide.from, slide.to);
        if (self.estimator.estimate < before) == lowering {
            self.go_down(slide);
        } else {
            self.estimator.slide(slide.to, slide.from);
        }
    }

    /// Gives a hole's move in a direction, if it is legal and awake.
    fn awake_slide(&self, hole: usize, way: usize) -> Option<Slide> {
        let to = self.holes[hole];
        let from = usize::from(self.sources[to * 4 + way]?);
        let touched = self.touched_at[from].max(self.touched_at[to]);
        let awake = self.asleep_from[to * 4 + way] <= touched;
        (awake && !self.estimator.is_hole(from)).then_some(Slide {
            hole,
            way,
            from,
            to,
        })
    }

    /// Opens a level below a move that the estimator has already made.
    fn go_down(&mut self, slide: Slide) {
        let depth = self.levels.len() as u32;
        self.holes[slide.hole] = slide.from;
        let touched_before = [slide.from, slide.to].map(|square| {
            std::mem::replace(&mut self.touched_at[square], depth)
        });
        let journal_length = self.journal.len();
        self.levels.push(Level {
            next: 0,
            journal_length,
            slide,
            touched_before,
        });
        self.put_to_sleep(slide.from * 4 + (slide.way ^ 1));
    }

    /// Closes the current level, and takes back the move that led to it.
    fn go_up(&mut self) {
        let Some(level) = self.levels.pop() else { return };
        for (code, before) in self.journal.drain(level.journal_length..).rev() {
            self.asleep_from[code] = before;
        }
        if !self.levels.is_empty() {
            let Slide { hole, way, from, to } = level.slide;
            self.estimator.slide(to, from);
            self.holes[hole] = to;
            [self.touched_at[from], self.touched_at[to]] = level.touched_before;
            self.put_to_sleep(to * 4 + way);
        }
    }

    /// Bars a move from the current level on.
    fn put_to_sleep(&mut self, code: usize) {
        self.journal.push((code, self.asleep_from[code]));
        self.asleep_from[code] = self.levels.len() as u32;
    }

    /// Replays the current path, to name the tiles that move.
    fn moves(&self) -> Vec<Move> {
        let mut board = self.board.clone();
        let play = |Level { slide, .. }: &Level| {
            let mv = board.move_from(slide.from, Direction::ALL[slide.way])?;
            board.play(mv).then_some(mv)
        };
        self.levels[1..].iter().filter_map(play).collect()
    }
}
