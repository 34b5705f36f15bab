//! What becomes of a game when another takes its place, and how it comes back.

use super::{
    Event, Game, GameKind, Lapse, News, Phase, Rank, Update, saved::GameId,
};
use crate::TimedMove;
use rearrange::Board;

impl Game {
    /// Says whether the game stays saved when others are started.
    ///
    /// That is any unfinished game with work of the player's in it, but for a
    /// restart in Speed, which is a result already. A won daily puzzle stays too.
    pub fn is_worth_keeping(&self) -> bool {
        let has_own_move = !self.done.is_empty()
            || self.history.iter().any(|it| !it.by_solver);
        match self.kind {
            GameKind::Daily(_) if self.phase == Phase::Won => true,
            _ => {
                self.is_unfinished()
                    && !self.is_given_up
                    && (has_own_move || self.is_set_by_player)
            }
        }
    }

    /// Says whether there is anything left to do in the game.
    pub fn is_unfinished(&self) -> bool {
        self.is_under_way() && !self.has_done_lesson()
    }

    /// Gives the id that the game is saved under, if it has been.
    pub fn saved_id(&self) -> Option<GameId> {
        self.stored.id
    }

    /// Says whether this is another game, played at least as far in the same way.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let (own, theirs) = (self.legs(), earlier.legs());
        self.kind == earlier.kind
            && self.plain_rules() == earlier.plain_rules()
            && own.len() >= theirs.len()
            && own
                .iter()
                .zip(theirs)
                .all(|(a, b)| a.0 == b.0 && a.1.starts_with(b.1))
    }

    /// Notes that the game is about to be restarted.
    pub(super) fn give_up(&mut self) {
        self.is_given_up = self.is_speed_attempt && self.options.is_speed;
    }

    /// Brings the last game back unranked, and keeps this one in its place.
    pub(super) fn return_to_last(&mut self, update: &mut Update) {
        let Some(last) = self.last.take() else { return };
        self.replace(*last, update);
        (self.rank, self.is_speed_attempt, self.is_given_up) =
            (Rank::Casual, false, false);
        update.say(News::Returned(self.situation()));
    }

    /// Goes on with a saved game, whose clock waits for the next move.
    pub(super) fn resume(&mut self, game: Self, update: &mut Update) {
        self.replace(game, update);
        self.pause_clock(update);
        if self.phase == Phase::Playing {
            self.clock.hold(update.now.ms);
        }
        update.say(News::Situation(self.situation()));
    }

    /// Drops this game for what another tab has made of it.
    pub(super) fn catch_up(&mut self, game: Self, update: &mut Update) {
        self.hand_over_to(game);
        self.pause_clock(update);
        update.events.extend([Event::NewBoard, Event::Replaced]);
        update.say(News::Situation(self.situation()));
    }

    /// Puts a game in this one's place, which becomes the last if it had a move.
    pub(super) fn replace(&mut self, game: Self, update: &mut Update) {
        self.unrank_for(Lapse::Pause, update);
        self.interrupt();
        if self.phase == Phase::Playing {
            self.clock.hold(update.now.ms);
        }
        update.events.extend([Event::NewBoard, Event::Replaced]);
        let mut old = self.hand_over_to(game);
        (old.stored.is_due, self.stored.is_newly_played) = (true, true);
        let displaced = match old.is_untouched() {
            true => Some(old),
            false => self.last.replace(Box::new(old)).map(|last| *last),
        };
        // A game that is not saved would otherwise pile up its predecessors.
        let needs_care =
            |old: &Self| old.is_worth_keeping() || old.stored.id.is_some();
        self.displaced.extend(displaced.filter(needs_care));
    }

    /// Swaps in another game, which takes over all that belongs to the tab.
    fn hand_over_to(&mut self, game: Self) -> Self {
        let mut old = std::mem::replace(self, game);
        self.options = old.options;
        self.displaced = std::mem::take(&mut old.displaced);
        self.last = old.last.take();
        // An older state of the new game is no other game to go back to.
        let id = self.stored.id;
        let stale =
            self.last.take_if(|last| id.is_some() && last.stored.id == id);
        self.displaced
            .extend(stale.filter(|it| it.stored.is_due).map(|it| *it));
        old
    }

    /// Lists each board's start, and its moves with any that were undone.
    fn legs(&self) -> Vec<(&Board, &[TimedMove])> {
        let done = self.done.iter().map(|leg| (&leg.start, &leg.moves[..]));
        done.chain([(&self.start, &self.history[..])]).collect()
    }
}
