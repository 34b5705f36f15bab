//! Reads clicks, swipes and keys into moves.

use super::{Game, Help, Notice, Phase, Turn};
use rearrange::{Direction, Move};

/// Something the player does to the board.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Click(usize),
    Hover(usize),
    Swipe(usize, Direction),
    Arrow(Direction),
    NextHole,
    Cancel,
    Undo,
    Redo,
}

impl Game {
    /// Answers one input on the board.
    pub(super) fn take_input(&mut self, input: Input, turn: &mut Turn) {
        match input {
            Input::Hover(_) if !self.takes_hover() => {}
            _ if self.is_shuffling() => self.show_shuffle(usize::MAX, turn),
            Input::Cancel => self.cancel_choice(turn),
            _ if self.phase == Phase::Placeholders => {
                turn.refuse("Press Load Puzzle to start.");
            }
            Input::Click(square) => self.click(square, turn),
            Input::Hover(square) => {
                if let [(way, _)] = self.options(square)[..] {
                    self.push(square, way, turn);
                }
            }
            Input::Swipe(square, way) => self.swipe(square, way, turn),
            Input::Arrow(way) => self.arrow(way, turn),
            Input::NextHole => self.mark_next_hole(turn),
            Input::Undo => self.undo(turn),
            Input::Redo => self.redo(turn),
        }
    }

    /// Lists the nearest holes that a click could send a square's tile to.
    pub fn options(&self, square: usize) -> Vec<(Direction, usize)> {
        let ways = Direction::ALL.into_iter();
        let mut options: Vec<_> = ways
            .filter_map(|way| Some((way, self.hole_ahead(square, way)?)))
            .collect();
        let far = |hole| self.board.size().distance(square, hole);
        let nearest = options.iter().map(|option| far(option.1)).min();
        options.retain(|option| Some(far(option.1)) == nearest);
        options
    }

    /// Says whether a passing pointer may move tiles now.
    fn takes_hover(&self) -> bool {
        self.phase == Phase::Playing
            && !self.is_shuffling()
            && self.choice.is_none()
            && matches!(self.help, Help::Off | Help::Hinting)
    }

    /// Slides a clicked tile, asks which way, or takes a hole as the answer.
    fn click(&mut self, square: usize, turn: &mut Turn) {
        let tile = self.board.cells()[square];
        if tile == 0 {
            let Some(chosen) = self.choice else { return };
            match self.options(chosen).iter().find(|o| o.1 == square) {
                Some(&(way, _)) => self.push(chosen, way, turn),
                None => self.cancel_choice(turn),
            }
            return;
        }
        self.choice = None;
        match self.options(square)[..] {
            [] if self.whole_rows => {
                self.stick(square, "no hole is in its row or column", turn);
            }
            [] => self.stick(square, "choose a tile beside a hole", turn),
            [(way, _)] => self.push(square, way, turn),
            _ => {
                self.choice = Some(square);
                turn.say(&format!("Choose a hole for tile {tile}."));
            }
        }
    }

    /// Slides a tile the way that it was dragged.
    fn swipe(&mut self, square: usize, way: Direction, turn: &mut Turn) {
        if self.hole_ahead(square, way).is_some() {
            self.push(square, way, turn);
        } else if self.board.cells()[square] != 0 {
            self.stick(square, "drag it toward a hole", turn);
        }
    }

    /// Answers the open question, or slides a tile into the marked hole.
    fn arrow(&mut self, way: Direction, turn: &mut Turn) {
        if let Some(square) = self.choice {
            self.push(square, way, turn);
        } else if let Some(step) = self.board.move_into(self.marked_hole(), way)
        {
            self.play(&[step], turn);
        }
    }

    /// Hands the keys to the next hole.
    fn mark_next_hole(&mut self, turn: &mut Turn) {
        self.marked = (self.marked + 1) % self.board.holes().len();
        let (row, column) = self.board.size().locate(self.marked_hole());
        let (row, column) = (row + 1, column + 1);
        turn.say(&format!(
            "The keys use the hole in row {row}, column {column}."
        ));
    }

    /// Withdraws the open question, if there is one.
    fn cancel_choice(&mut self, turn: &mut Turn) {
        if self.choice.take().is_some() {
            turn.report.notice = Notice::Spoken("Cancelled.".into());
        }
    }

    /// Refuses to move the tile on a square.
    fn stick(&self, square: usize, advice: &str, turn: &mut Turn) {
        let tile = self.board.cells()[square];
        turn.report.stuck = Some(square);
        turn.refuse(&format!("Tile {tile} cannot move: {advice}."));
    }

    /// Slides a tile, and those between it and the hole, if there is one.
    fn push(&mut self, square: usize, direction: Direction, turn: &mut Turn) {
        let Some(hole) = self.hole_ahead(square, direction) else { return };
        let size = self.board.size();
        let back = |&at: &usize| size.step(at, direction.opposite());
        let moves: Vec<_> = std::iter::successors(back(&hole), back)
            .take(size.distance(hole, square))
            .map(|at| Move { tile: self.board.cells()[at], direction })
            .collect();
        self.play(&moves, turn);
    }

    /// Finds the hole that a square's tile can be pushed toward.
    fn hole_ahead(&self, square: usize, way: Direction) -> Option<usize> {
        let (size, cells) = (self.board.size(), self.board.cells());
        let reach = if self.whole_rows { usize::MAX } else { 1 };
        std::iter::successors(size.step(square, way), |&at| size.step(at, way))
            .take(reach)
            .find(|&at| cells[at] == 0)
            .filter(|_| cells[square] != 0)
    }
}
