//! Makes moves count: the history, the clock, the win and the ranking.

use super::{Clock, Event, Game, Lapse, News, Phase, Rank, Update};
use crate::{Leg, Record, TimedMove};
use rearrange::Move;

impl Game {
    /// Makes the player's own legal moves.
    pub(super) fn play(&mut self, moves: &[Move], update: &mut Update) {
        self.interrupt();
        self.hovered_moves = 0;
        self.count_moves(moves, false, update);
    }

    /// Makes legal moves that go into the history, up to a win.
    pub(super) fn count_moves(
        &mut self,
        moves: &[Move],
        by_solver: bool,
        update: &mut Update,
    ) {
        if self.phase == Phase::Won {
            self.start_here(update);
        }
        if self.is_untouched() {
            // Named only now, since two tabs may hold the same scramble.
            (self.id, self.date) = (update.id, self.next_date(update.now.date));
            self.was_loaded = false;
        }
        self.clock.run(update.now.ms);
        self.history.truncate(self.played);
        self.saved_moves = self.saved_moves.min(self.played);
        let before = self.done.last().and_then(|leg| leg.moves.last());
        let last = self.history.last().or(before).map_or(0, |made| made.ms);
        let ms = self.clock.read(update.now.ms).max(last);
        for &slide in moves {
            self.history.push(TimedMove { slide, ms, by_solver });
            self.go_forward(update);
            if self.phase == Phase::Won || self.played == 0 {
                break;
            }
        }
    }

    /// Takes the last move back, and off the count.
    pub(super) fn undo(&mut self, update: &mut Update) {
        if self.played == 0 {
            return update.say(News::NothingToUndo);
        }
        self.interrupt();
        if !self.rules.mode.scores_moves() || self.phase == Phase::Won {
            self.unrank_for(Lapse::Undo, update);
        }
        let was_won =
            std::mem::replace(&mut self.phase, Phase::Playing) == Phase::Won;
        self.played -= 1;
        self.announce_slide(self.history[self.played].slide.inverse(), update);
        if was_won || self.is_solved() {
            self.clock.hold(update.now.ms);
        }
    }

    /// Makes the last undone move again.
    pub(super) fn redo(&mut self, update: &mut Update) {
        if self.played == self.history.len() {
            return update.say(News::NothingToRedo);
        }
        self.interrupt();
        self.clock.run(update.now.ms);
        self.go_forward(update);
    }

    /// Pauses the clock, which ends a ranked attempt at a time.
    pub(super) fn pause_clock(&mut self, update: &mut Update) {
        if self.clock.is_running() {
            self.clock = Clock::Paused(self.clock.read(update.now.ms));
        }
        if matches!(self.clock, Clock::Paused(_))
            && !self.rules.mode.scores_moves()
        {
            self.unrank_for(Lapse::Pause, update);
        }
    }

    /// Stops the clock and hides the board, if the game is under way.
    pub(super) fn pause(&mut self, update: &mut Update) {
        if self.is_under_way() {
            self.pause_clock(update);
            self.interrupt();
            self.is_paused = true;
            update.say(News::Situation(self.situation()));
        }
    }

    /// Takes the game out of the ranking, and notes why if it was in.
    pub(super) fn unrank_for(&mut self, lapse: Lapse, update: &mut Update) {
        if self.is_ranked() && self.phase == Phase::Playing {
            self.lapse = Some(lapse);
        }
        self.unrank(update);
    }

    /// Takes the game out of the ranking: a DNF, once it has had a move.
    pub(super) fn unrank(&mut self, update: &mut Update) {
        if self.phase == Phase::Won {
            self.rank = Rank::Casual;
        } else if self.rank == Rank::Ranked {
            self.rank = Rank::Lost;
            if !self.is_untouched() {
                update.events.push(Event::Recorded(self.record().into()));
            }
        }
    }

    /// Gives the game so far, with its time if it is won.
    pub fn record(&self) -> Record {
        let moves = self.history[..self.played].to_vec();
        let mut later = self.done.clone();
        later.push(Leg { start: self.start.clone(), moves });
        let Leg { start, moves } = later.remove(0);
        Record {
            id: format!("{:016x}", self.id),
            date: self.date,
            ms: (self.phase == Phase::Won).then(|| self.clock.read(0.0)),
            rules: self.rules.mode.first(&self.plain_rules()),
            start,
            moves,
            later,
            session: self.options.session,
        }
    }

    /// Says whether no move has ever been made.
    pub fn is_untouched(&self) -> bool {
        self.history.is_empty() && self.done.is_empty()
    }

    /// Takes the player's word that the blank tiles are solved.
    pub(super) fn claim(&mut self, update: &mut Update) {
        if self.is_blank() && self.is_solved() {
            self.win(update);
        } else if self.is_blank() {
            self.unrank(update);
            self.clock.hold(update.now.ms);
            update.say(News::FalseClaim);
        }
    }

    /// Takes back the moves that a hovering pointer made on its way from the
    /// solved board to a button, if that is what the last moves were.
    pub(super) fn forgive_way_out(&mut self, update: &mut Update) {
        let longest_way = 2 * (self.rules.size.rows + self.rules.size.columns);
        let hovered = self
            .hovered_moves
            .min(longest_way)
            .min(self.played.saturating_sub(1));
        let mut board = self.board.clone();
        let back = self.history[..self.played]
            .iter()
            .rev()
            .map(|made| made.slide.inverse());
        let way: Vec<_> = back.take(hovered).collect();
        let length = way
            .iter()
            .position(|&slide| board.play(slide) && board == self.target);
        if let Some(last) =
            length.filter(|_| self.is_blank() && !self.is_solved())
        {
            way[..=last].iter().for_each(|&slide| self.slide(slide, update));
            self.played -= last + 1;
            self.history.truncate(self.played);
            self.saved_moves = self.saved_moves.min(self.played);
        }
    }

    /// Moves a tile on the board, and nothing else.
    pub(super) fn slide(&mut self, slide: Move, update: &mut Update) {
        let squares = self.board.slide(slide);
        update.events.extend(squares.map(|(from, to)| Event::Slid(from, to)));
    }

    /// Makes the history's next move, and sees whether it wins.
    fn go_forward(&mut self, update: &mut Update) {
        self.played += 1;
        self.announce_slide(self.history[self.played - 1].slide, update);
        if self.is_solved() && !self.must_claim() && !self.go_to_next(update) {
            self.win(update);
        }
    }

    /// Stops the clock, and files the result if it counts.
    fn win(&mut self, update: &mut Update) {
        let last = self.history[..self.played].last().map_or(0, |made| made.ms);
        let ms = self.clock.read(update.now.ms).max(last);
        (self.phase, self.clock) = (Phase::Won, Clock::Stopped(ms));
        self.interrupt();
        update.events.push(Event::Won);
        if self.rank == Rank::Ranked {
            // The tab that began the game may finish it too, under its id.
            if self.was_loaded {
                self.id = update.id;
            }
            update.events.push(Event::Recorded(self.record().into()));
        }
        update.say(News::Situation(self.situation()));
    }

    /// Moves a tile, keeps the plan in step, and says what moved.
    fn announce_slide(&mut self, slide: Move, update: &mut Update) {
        self.slide(slide, update);
        self.track_plan(slide);
        update.say(match self.is_blank() {
            true => News::Situation(self.situation()),
            false => News::Moved(slide),
        });
    }
}
