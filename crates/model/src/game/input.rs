//! Reads clicks, swipes and keys into moves.

use super::{Game, Help, Input, Need, News, Phase, Refusal, Update};
use rearrange::{Direction, Move};

impl Game {
    /// Answers one input on the board.
    pub(super) fn take_input(&mut self, input: Input, update: &mut Update) {
        let is_locked =
            self.phase == Phase::Won && self.options.locks_after_win;
        match input {
            Input::Hover(..) if !self.takes_hover() => {}
            _ if is_locked => {}
            _ if self.is_shuffling() => self.show_shuffle(usize::MAX, update),
            Input::Cancel => self.cancel_choice(update),
            _ if self.phase == Phase::Placeholders => {
                update.refuse(Refusal::NotLoaded);
            }
            Input::Click(square) => self.click(square, update),
            Input::Hover(from, to) => self.hover(from, to, update),
            Input::Claim => self.claim(update),
            Input::ClaimByButton => {
                self.forgive_way_out(update);
                self.claim(update);
            }
            Input::Swipe(square, way) => self.swipe(square, way, update),
            Input::Drag(..) => {}
            Input::Arrow(way) => self.arrow(way, update),
            Input::NextHole => self.mark_next_hole(update),
            Input::Undo => self.undo(update),
            Input::GoBackTo(played) => self.go_back_to(played, update),
            Input::Redo => self.redo(update),
        }
    }

    /// Lists the nearest holes that a click could send a square's tile to.
    pub fn ways_to_holes(&self, square: usize) -> Vec<(Direction, usize)> {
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

    /// Moves a hole along with a pointer that was on it, through any squares
    /// that the pointer skipped.
    fn hover(&mut self, from: Option<usize>, to: usize, update: &mut Update) {
        let size = self.board.size();
        let Some(mut hole) =
            from.filter(|&at| self.board.cells().get(at) == Some(&0))
        else {
            return;
        };
        let (mut board, mut moves) = (self.board.clone(), Vec::new());
        // Of two ways, the one with more to go comes first, as a straight stroke would.
        let spread = |at: &usize| {
            let (at, to) = (size.locate(*at), size.locate(to));
            at.0.abs_diff(to.0).pow(2) + at.1.abs_diff(to.1).pow(2)
        };
        while hole != to
            && let Some(next) = size.beside(hole).min_by_key(spread)
            && let Some(slide) =
                board.move_into(hole, Direction::between(next, hole))
        {
            board.play(slide);
            moves.push(slide);
            hole = next;
        }
        if !moves.is_empty() {
            let before = self.hovered_moves;
            self.play(&moves, update);
            self.hovered_moves = before + moves.len();
        }
    }

    /// Slides a clicked tile, asks which way, or takes a hole as the answer.
    fn click(&mut self, square: usize, update: &mut Update) {
        let tile = self.board.cells()[square];
        if tile == 0 {
            let Some(chosen) = self.choice else { return };
            match self.ways_to_holes(chosen).iter().find(|o| o.1 == square) {
                Some(&(way, _)) => self.push(chosen, way, update),
                None => self.cancel_choice(update),
            }
            return;
        }
        self.choice = None;
        match self.ways_to_holes(square)[..] {
            [] if self.options.whole_rows => {
                self.stick(square, Need::HoleInLine, update);
            }
            [] => self.stick(square, Need::HoleBeside, update),
            [(way, _)] => self.push(square, way, update),
            _ => {
                self.choice = Some(square);
                update.say(News::Choose(tile));
            }
        }
    }

    /// Slides a tile the way that it was dragged.
    fn swipe(&mut self, square: usize, way: Direction, update: &mut Update) {
        if self.hole_ahead(square, way).is_some() {
            self.push(square, way, update);
        } else if self.board.cells()[square] != 0 {
            self.stick(square, Need::DragTowardHole, update);
        }
    }

    /// Answers the open question, or slides a tile into the marked hole.
    fn arrow(&mut self, way: Direction, update: &mut Update) {
        if let Some(square) = self.choice {
            self.push(square, way, update);
        } else if let Some(slide) =
            self.board.move_into(self.marked_hole(), way)
        {
            self.play(&[slide], update);
        }
    }

    /// Hands the keys to the hole on a square, if one is there.
    pub(super) fn mark_hole(&mut self, square: usize) {
        let index = self.board.holes().iter().position(|&hole| hole == square);
        self.marked = index.unwrap_or(self.marked);
    }

    /// Hands the keys to the next hole, which ends a hint for this one.
    fn mark_next_hole(&mut self, update: &mut Update) {
        if self.help == Help::Hinting && self.rules.holes > 1 {
            self.interrupt();
        }
        self.marked = (self.marked + 1) % self.board.holes().len();
        let (row, column) = self.board.size().locate(self.marked_hole());
        update.say(News::KeysUse(row, column));
    }

    /// Withdraws the open question, if there is one.
    fn cancel_choice(&mut self, update: &mut Update) {
        if self.choice.take().is_some() {
            update.say(News::Cancelled);
        }
    }

    /// Refuses to move the tile on a square.
    fn stick(&self, square: usize, need: Need, update: &mut Update) {
        let tile = self.board.cells()[square];
        // The refusal would name the tile.
        if !self.is_blank() {
            update.refuse(Refusal::Stuck { square, tile, need });
        }
    }

    /// Slides a tile, and those between it and the hole, if there is one.
    fn push(
        &mut self,
        square: usize,
        direction: Direction,
        update: &mut Update,
    ) {
        let Some(hole) = self.hole_ahead(square, direction) else { return };
        let size = self.board.size();
        let back = |&at: &usize| size.step(at, direction.opposite());
        let moves: Vec<_> = std::iter::successors(back(&hole), back)
            .take(size.distance(hole, square))
            .map(|at| Move { tile: self.board.cells()[at], direction })
            .collect();
        self.play(&moves, update);
    }

    /// Finds the hole that a square's tile can be pushed toward.
    fn hole_ahead(&self, square: usize, way: Direction) -> Option<usize> {
        let (size, cells) = (self.board.size(), self.board.cells());
        let reach = if self.options.whole_rows { usize::MAX } else { 1 };
        std::iter::successors(size.step(square, way), |&at| size.step(at, way))
            .take(reach)
            .find(|&at| cells[at] == 0)
            .filter(|_| cells[square] != 0)
    }
}
