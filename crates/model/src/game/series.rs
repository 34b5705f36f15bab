//! Games of several boards: one follows another, on one clock.

use super::{Event, Game, GameKind, Update};
use crate::{Leg, Rules};
use rand::Rng;
use rearrange::Board;
use std::mem::{replace, take};

impl Game {
    /// Puts the next board in a solved one's place, and says whether there was one.
    pub(super) fn go_to_next(&mut self, update: &mut Update) -> bool {
        let Some((board, rules)) = self.next.take() else { return false };
        self.interrupt();
        self.history.truncate(self.played);
        let start = replace(&mut self.start, board.clone());
        self.done.push(Leg { start, moves: take(&mut self.history) });
        (self.board, self.target, self.rules) = (board, rules.target(), rules);
        (self.played, self.saved_moves, self.marked) = (0, 0, 0);
        update.events.push(Event::NewBoard);
        true
    }

    /// Has the next board ready, if one is to come.
    pub(super) fn draw_next(&mut self, rng: &mut impl Rng) {
        if self.next.is_none() {
            let rules = self.rules.mode.next(&self.rules, self.done.len() + 1);
            self.next = rules.map(|rules| (scramble(&rules, rng), rules));
        }
    }

    /// Gives the present board's number and the count of boards.
    pub fn progress(&self) -> (usize, usize) {
        (self.done.len() + 1, self.rules.mode.boards(self.plain_rules().size))
    }

    /// Gives the first board's rules without the mode, to start another game by.
    pub fn plain_rules(&self) -> Rules {
        Rules::of(self.first_board(), &self.rules.goal)
    }

    /// Gives the rules that New game and Scramble use. After a lesson or a level
    /// on a small board, that is a proper puzzle.
    pub fn scramble_rules(&self) -> Rules {
        match (&self.next_rules, &self.kind) {
            (_, GameKind::Lesson(_) | GameKind::Level(_))
                if self.rules.size.rows < 4 =>
            {
                Rules::default()
            }
            (Some(rules), _) => rules.clone(),
            (None, _) => self.plain_rules(),
        }
    }

    /// Gives the board that the game began on.
    pub(super) fn first_board(&self) -> &Board {
        self.done.first().map_or(&self.start, |leg| &leg.start)
    }
}

/// Draws a random board that is more than one move from its goal.
pub(super) fn scramble(rules: &Rules, rng: &mut impl Rng) -> Board {
    let (target, mut board) = (rules.target(), rules.target());
    loop {
        board.scramble_for(&target, rng);
        let squares = board.places().iter().zip(target.places());
        let steps = squares.map(|(&at, &home)| rules.size.distance(at, home));
        if steps.sum::<usize>() > 1 {
            return board;
        }
    }
}
