//! The ways to start a game, none of which loses the one before.

use super::{
    Event, Game, GameKind, News, Phase, Rank, Refusal, Update, series,
};
use crate::{GameGoal, Rules};
use rand::Rng;
use rearrange::{Board, Move};

impl Game {
    /// Starts a game on a given board, and says if it cannot be won.
    pub(super) fn set_up(
        &mut self,
        board: Board,
        rules: Rules,
        update: &mut Update,
    ) {
        self.restart(board, rules, update);
        update.say(News::Situation(self.situation()));
        if let Some(why) = self.unsolvable {
            update.refuse(Refusal::Unsolvable(why));
        }
    }

    /// Makes the one swap that an unsolvable board needs.
    pub(super) fn mend(&mut self, update: &mut Update) {
        if let Some(why) = self.unsolvable {
            let mut board = self.board.clone();
            board.swap_tiles(why.tiles());
            self.set_up(board, self.rules.clone(), update);
        }
    }

    /// Changes the goal: for the same board if the player set it, else afresh.
    pub(super) fn set_goal(
        &mut self,
        goal: GameGoal,
        rng: &mut impl Rng,
        update: &mut Update,
    ) {
        let (rules, draft) = (Rules::of(&self.board, &goal), self.draft.take());
        let is_own = self.rank == Rank::Casual && self.kind == GameKind::Free;
        match (
            self.is_under_way() || draft.is_some(),
            is_own || draft.is_some(),
        ) {
            (true, true) => self.set_up(self.board.clone(), rules, update),
            (false, _) if !self.options.locks_after_win => {
                self.set_up(rules.target(), rules, update);
            }
            _ => {
                self.scramble(Rules::of(self.first_board(), &goal), rng, update)
            }
        }
        if draft.is_some() {
            self.draft = draft;
            update.events.retain(|event| !matches!(event, Event::Refused(_)));
            update.say(News::Situation(self.situation()));
        }
    }

    /// Starts a ranked game on a random board.
    pub(super) fn scramble(
        &mut self,
        rules: Rules,
        rng: &mut impl Rng,
        update: &mut Update,
    ) {
        let rules = self.options.mode.first(&rules);
        self.restart(series::scramble(&rules, rng), rules, update);
        self.rank = Rank::Ranked;
        if self.must_claim() {
            self.clock.run(update.now.ms);
            return update.say(News::Situation(self.situation()));
        }
        update.say(News::Scrambled);
    }

    /// Starts a game some random moves away, and queues them to be shown.
    pub(super) fn start_shuffle(
        &mut self,
        steps: usize,
        rng: &mut impl Rng,
        update: &mut Update,
    ) {
        self.start_here(update);
        let mut moves = self.start.shuffle(steps, rng);
        if self.start == self.target {
            turn_aside(&mut self.start, &mut moves);
        }
        self.shuffle = moves.into();
        update.say(News::Shuffling);
    }

    /// Shows up to so many moves of the shuffle.
    pub(super) fn show_shuffle(&mut self, most: usize, update: &mut Update) {
        for _ in 0..most.min(self.shuffle.len()) {
            if let Some(slide) = self.shuffle.pop_front() {
                self.slide(slide, update);
            }
        }
        if !self.is_shuffling() {
            update.say(News::Situation(self.situation()));
        }
    }

    /// Brings the last game back unranked, and keeps this one in its place.
    pub(super) fn return_to_last(&mut self, update: &mut Update) {
        let Some(last) = self.last.take() else { return };
        self.replace(*last, update);
        self.rank = Rank::Casual;
        update.say(News::Returned(self.situation()));
    }

    /// Starts a plain game from the board as it stands.
    pub(super) fn start_here(&mut self, update: &mut Update) {
        let rules = Rules::of(&self.board, &self.rules.goal);
        self.restart(self.board.clone(), rules, update);
    }

    /// Gives up the present game, and starts another on a board.
    pub(super) fn restart(
        &mut self,
        board: Board,
        rules: Rules,
        update: &mut Update,
    ) {
        let is_same = board == self.board;
        let mut game = Self::on(board, rules);
        (game.phase, game.id, game.date) =
            (Phase::Playing, update.id, self.date);
        if is_same {
            game.mark_hole(self.marked_hole());
        }
        self.replace(game, update);
    }

    /// Puts a game in this one's place, which becomes the last if it had a move.
    fn replace(&mut self, game: Self, update: &mut Update) {
        self.unrank(update);
        self.interrupt();
        if self.phase == Phase::Playing {
            self.clock.hold(update.now.ms);
        }
        let is_shown =
            self.draft.take().is_none() && self.phase != Phase::Placeholders;
        if !is_shown || (&game.board, &game.rules) != (&self.board, &self.rules)
        {
            update.events.push(Event::NewBoard);
        }
        update.events.push(Event::Replaced);
        let mut old = std::mem::replace(self, game);
        self.options = old.options;
        self.last = old.last.take();
        if !old.is_untouched() {
            self.last = Some(Box::new(old));
        }
    }
}

/// Changes a shuffle's last move, going back only where there is no other way.
fn turn_aside(board: &mut Board, moves: &mut Vec<Move>) {
    let Some(last) = moves.pop() else { return };
    board.play(last.inverse());
    let back = moves.last().map(|before| before.inverse());
    let others = board.moves().filter(|&slide| slide != last);
    let other = others.min_by_key(|&slide| Some(slide) == back).unwrap_or(last);
    board.play(other);
    moves.push(other);
}
