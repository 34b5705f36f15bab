//! The ways to start a game, none of which loses the one before.

use super::{Game, News, Phase, Rank, Refusal, Update, series};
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

    /// Starts a game on a board of the player's own.
    pub(super) fn set_board(
        &mut self,
        board: Board,
        goal: &GameGoal,
        update: &mut Update,
    ) {
        let rules = Rules::of(&board, goal);
        self.set_up(board, rules, update);
        self.is_set_by_player = !self.is_solved();
    }

    /// Does the same with a correction of the present board, which need not be
    /// kept beside it unless it has had a move.
    pub(super) fn amend(
        &mut self,
        board: Board,
        goal: &GameGoal,
        update: &mut Update,
    ) {
        self.is_set_by_player &= !self.is_untouched();
        self.set_board(board, goal, update);
    }

    /// Starts the present board again, with the same picture and purpose.
    pub(super) fn retry(&mut self, update: &mut Update) {
        let (picture, next_rules) = (self.picture, self.scramble_rules());
        self.set_up_for(
            self.kind.clone(),
            self.start.clone(),
            &self.rules.goal.clone(),
            update,
        );
        (self.picture, self.next_rules) = (picture, Some(next_rules));
    }

    /// Makes the one swap that an unsolvable board needs.
    pub(super) fn mend(&mut self, update: &mut Update) {
        if let Some(why) = self.unsolvable {
            let mut board = self.board.clone();
            board.swap_tiles(why.tiles());
            self.amend(board, &self.rules.goal.clone(), update);
        }
    }

    /// Changes the goal: for the same board if the player set it, else afresh.
    pub(super) fn set_goal(
        &mut self,
        goal: GameGoal,
        rng: &mut impl Rng,
        update: &mut Update,
    ) {
        if self.is_set_by_player && self.is_under_way() {
            self.amend(self.board.clone(), &goal, update);
        } else if !self.is_under_way() && !self.options.locks_after_win {
            let rules = Rules::of(&self.board, &goal);
            self.set_up(rules.target(), rules, update);
        } else {
            self.scramble(Rules::of(self.first_board(), &goal), rng, update);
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
        self.give_up();
        self.restart(series::scramble(&rules, rng), rules, update);
        (self.rank, self.is_speed_attempt) =
            (Rank::Ranked, self.options.is_speed);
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
        game.opened = update.now.date;
        if is_same {
            game.mark_hole(self.marked_hole());
        }
        self.replace(game, update);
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
