//! Makes moves count: the history, the clock, the win and the ranking.

use super::{Clock, Game, Notice, Phase, Rank, Turn};
use crate::{
    stored::{Record, Step},
    words::seconds,
};
use rearrange::Move;

impl Game {
    /// Makes the player's own legal moves.
    pub(super) fn play(&mut self, moves: &[Move], turn: &mut Turn) {
        self.interrupt();
        self.count_moves(moves, turn);
    }

    /// Makes legal moves that go into the history, up to a win.
    pub(super) fn count_moves(&mut self, moves: &[Move], turn: &mut Turn) {
        if self.phase == Phase::Won {
            self.restart(self.board.clone(), turn);
            turn.report.new_board = false;
        }
        if self.clock == Clock::Ready {
            // Named only now, since two tabs may hold the same scramble.
            self.id = turn.id;
            // Results keep their order even if the system clock goes back.
            self.date = turn.now.date.max(self.date + 1);
        }
        self.clock.run(turn.now.ms);
        self.steps.truncate(self.played);
        self.saved_steps = self.saved_steps.min(self.played);
        let last = self.steps.last().map_or(0, |step| step.ms);
        let ms = self.clock.read(turn.now.ms).max(last);
        for &slide in moves {
            self.steps.push(Step { slide, ms });
            self.go_forward(turn);
            if self.phase == Phase::Won {
                break;
            }
        }
    }

    /// Takes the last move back, and off the count.
    pub(super) fn undo(&mut self, turn: &mut Turn) {
        if self.played == 0 {
            return turn.say("There is no move to undo.");
        }
        self.interrupt();
        self.unrank(turn);
        self.phase = Phase::Playing;
        self.clock.run(turn.now.ms);
        self.played -= 1;
        self.announce_slide(self.steps[self.played].slide.inverse(), turn);
    }

    /// Makes the last undone move again.
    pub(super) fn redo(&mut self, turn: &mut Turn) {
        if self.played == self.steps.len() {
            return turn.say("There is no move to redo.");
        }
        self.interrupt();
        self.go_forward(turn);
    }

    /// Pauses the clock, which ends a ranked attempt.
    pub(super) fn pause_clock(&mut self, turn: &mut Turn) {
        if self.clock.is_running() {
            self.clock = Clock::Paused(self.clock.read(turn.now.ms));
        }
        if let Clock::Paused(_) = self.clock {
            self.unrank(turn);
        }
    }

    /// Takes the game out of the ranking: a DNF, once it has had a move.
    pub(super) fn unrank(&mut self, turn: &mut Turn) {
        if self.phase == Phase::Won {
            self.rank = Rank::Casual;
        } else if self.rank == Rank::Ranked {
            self.rank = Rank::Lost;
            turn.report.record = (self.played > 0).then(|| self.record());
        }
    }

    /// Gives the game so far, with its time if it is won.
    pub fn record(&self) -> Record {
        Record {
            id: format!("{:016x}", self.id),
            date: self.date,
            ms: (self.phase == Phase::Won).then(|| self.clock.read(0.0)),
            start: self.start.clone(),
            steps: self.steps[..self.played].to_vec(),
        }
    }

    /// Moves a tile on the board, and nothing else.
    pub(super) fn slide(&mut self, step: Move, turn: &mut Turn) {
        turn.report.slides.extend(self.board.slide(step));
    }

    /// Makes the history's next move, and sees whether it wins.
    fn go_forward(&mut self, turn: &mut Turn) {
        let step = self.steps[self.played];
        self.played += 1;
        self.announce_slide(step.slide, turn);
        if self.board.is_solved() {
            let ms = self.clock.read(turn.now.ms).max(step.ms);
            (self.phase, self.clock) = (Phase::Won, Clock::Stopped(ms));
            self.interrupt();
            let mut text = self.advice();
            if self.rank == Rank::Ranked {
                turn.report.record = Some(self.record());
                text += &format!(" Your time is {} s.", seconds(ms));
            }
            turn.say(&text);
        }
    }

    /// Moves a tile, keeps the plan in step, and says what moved.
    fn announce_slide(&mut self, step: Move, turn: &mut Turn) {
        self.slide(step, turn);
        self.track_plan(step);
        let (tile, way) = (step.tile, step.direction.word());
        turn.report.notice = Notice::Spoken(format!("Tile {tile} {way}."));
    }
}
