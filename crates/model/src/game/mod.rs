//! The game's state. Every input is an [`Action`]; [`Game::update`] applies it
//! at once, and reports what a view must catch up with.

mod action;
mod clock;
mod editor;
mod event;
mod help;
mod history;
mod input;
mod occasion;
pub mod saved;
mod series;
mod start;

pub use action::{Action, Input, Moment};
pub use editor::Draft;
pub use event::{Aid, Event, Need, News, Refusal, Situation};
pub use help::{Help, Purpose};
pub use occasion::Occasion;

use crate::{GameGoal, Leg, Mode, Rules, TimedMove};
use clock::Clock;
use help::Plan;
use rand::Rng;
use rearrange::{Board, Move, Unsolvable};
use std::collections::VecDeque;

/// One player's game, from its first board on.
pub struct Game {
    /// Those of the present board. A relay's first board had another size.
    pub rules: Rules,
    pub board: Board,
    /// The board that wins under the rules.
    pub target: Board,
    pub phase: Phase,
    pub help: Help,
    pub clock: Clock,
    pub manner: Manner,
    pub occasion: Occasion,
    /// Whether the player has turned off the tutor that the occasion brings.
    pub goes_alone: bool,
    pub draft: Option<Draft>,
    /// The square of a clicked tile that waits to be told its direction.
    pub choice: Option<usize>,
    pub rank: Rank,
    /// Why no moves can solve the board, if none can.
    pub unsolvable: Option<Unsolvable>,
    /// The last game with a move that another replaced.
    pub last: Option<Box<Self>>,
    /// The boards that a marathon or a relay has behind it, and its next.
    done: Vec<Leg>,
    next: Option<(Board, Rules)>,
    start: Board,
    /// The moves made, followed by those that Redo would make.
    history: Vec<TimedMove>,
    played: usize,
    /// The moves before this index are as they were when last saved.
    saved_moves: usize,
    /// The moves that are still to show before the board is `start`.
    shuffle: VecDeque<Move>,
    plan: Option<Plan>,
    was_hinted: bool,
    /// Which of the board's holes the keys act on.
    marked: usize,
    id: u64,
    /// When the first move was made, in milliseconds since 1970.
    date: u64,
}

/// How the view and the settings want games to behave.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// Whether one click moves every tile up to the nearest hole in line.
    pub whole_rows: bool,
    pub rests_after_win: bool,
    /// Whether Teach me is on, in a view that has it.
    pub teaching: Option<bool>,
    /// What a scramble starts, and the session that its result joins.
    pub mode: Mode,
    pub session: u64,
}

/// What the board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placeholders,
    Playing,
    Won,
}

/// Whether a finish would count as a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Casual,
    Ranked,
    /// It would have, until the player took help, undid a move or paused.
    Lost,
}

impl Game {
    /// Applies one input.
    pub fn update(
        &mut self,
        action: Action,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Vec<Event> {
        let mut update = Update { now, id: rng.next_u64(), events: Vec::new() };
        let was_blank = self.is_blank();
        // A tutor left on from the last game may be turned off before a move.
        if matches!(action, Action::Input(_) | Action::Refresh) {
            self.note_teaching(&mut update);
        }
        match action {
            Action::Load => {
                let rules = self.plain_rules();
                self.set_up(rules.target(), rules, &mut update)
            }
            Action::SetBoard(board, goal) => {
                let rules = Rules::of(&board, &goal);
                self.set_up(board, rules, &mut update);
            }
            Action::Mend => self.mend(&mut update),
            Action::Shuffle(steps) => {
                self.start_shuffle(steps, rng, &mut update)
            }
            Action::Scramble => {
                self.scramble(self.plain_rules(), rng, &mut update)
            }
            Action::NewGame(rules) => self.scramble(rules, rng, &mut update),
            Action::SetGoal(goal) => self.set_goal(goal, rng, &mut update),
            Action::Begin(occasion) => self.begin(occasion, &mut update),
            Action::Practise(board) => {
                self.set_up_for(
                    Occasion::Practice,
                    board,
                    &GameGoal::ROWS,
                    &mut update,
                );
            }
            Action::Retry => {
                let (occasion, start) =
                    (self.occasion.clone(), self.start.clone());
                self.set_up_for(
                    occasion,
                    start,
                    &self.rules.goal.clone(),
                    &mut update,
                );
            }
            Action::Edit => self.start_edit(&mut update),
            Action::EndEdit { is_kept } => self.end_edit(is_kept, &mut update),
            Action::Refresh => update.say(News::Situation(self.situation())),
            Action::BackToLast => self.return_to_last(&mut update),
            Action::Input(input) => self.take_input(input, &mut update),
            Action::Ask(purpose) => self.ask(purpose, &mut update),
            Action::Answer { id, moves, optimal } => {
                self.take_answer(id, moves, optimal, &mut update);
            }
            Action::Stop => self.stop_help(&mut update),
            Action::PlayOrPause => self.play_or_pause(&mut update),
            Action::Step => self.step_once(&mut update),
            Action::Tick(moves) if self.is_shuffling() => {
                self.show_shuffle(moves, &mut update);
            }
            Action::Tick(moves) => self.play_plan(moves, &mut update),
            Action::Hide => self.pause_clock(&mut update),
            Action::Show => self.clock.resume(now.ms),
        }
        if !self.is_untouched() {
            self.note_teaching(&mut update);
        }
        if was_blank != self.is_blank() {
            update.events.push(Event::NewBoard);
        }
        self.draw_next(rng);
        update.events
    }

    /// Starts an unranked game, on a scramble unless a board is given.
    pub fn casual(
        rules: Rules,
        board: Option<Board>,
        rng: &mut impl Rng,
    ) -> Self {
        let board = board.unwrap_or_else(|| series::scramble(&rules, rng));
        Self { phase: Phase::Playing, ..Self::on(board, rules) }
    }

    /// Applies an input to such a game. Unlike [`Game::update`], this leaves the
    /// code of every other action out of a module.
    pub fn take(&mut self, input: Input, ms: f64) -> Vec<Event> {
        let mut update =
            Update { now: Moment { ms, date: 0 }, id: 0, events: Vec::new() };
        self.take_input(input, &mut update);
        update.events
    }

    /// Counts the moves made and not undone.
    pub fn moves(&self) -> usize {
        self.done.iter().map(|leg| leg.moves.len()).sum::<usize>() + self.played
    }

    /// Says whether a finish counts, or has counted, as a result.
    pub fn is_ranked(&self) -> bool {
        self.rank == Rank::Ranked
    }

    /// Says whether every tile is home.
    pub fn is_solved(&self) -> bool {
        self.board == self.target
    }

    /// Says whether a shuffle is still being shown.
    pub fn is_shuffling(&self) -> bool {
        !self.shuffle.is_empty()
    }

    /// Says whether a scramble would throw anything away.
    pub fn is_under_way(&self) -> bool {
        self.is_shuffling() || !self.is_solved() || self.must_claim()
    }

    /// Says whether the tiles are hidden from the player.
    pub fn is_blank(&self) -> bool {
        self.must_claim() && self.played > 0
    }

    /// Says whether only the player's word ends the game. Unranked, it is an ordinary one.
    fn must_claim(&self) -> bool {
        self.rules.mode.is_blind()
            && self.is_ranked()
            && self.phase == Phase::Playing
    }

    /// Gives the date that the next game would get, at the earliest.
    pub fn next_date(&self, now: u64) -> u64 {
        // Results keep their order if the system clock is set back a little.
        let next = self.date + 1;
        if next <= now + crate::Record::CLOCK_SLACK {
            now.max(next)
        } else {
            now
        }
    }

    /// Gives the square of the hole that the keys act on.
    pub fn marked_hole(&self) -> usize {
        self.board.holes()[self.marked]
    }

    /// Says how things stand.
    pub fn situation(&self) -> Situation {
        if let Some(Draft { board, .. }) = &self.draft {
            return Situation::Editing {
                is_solvable: board.can_reach(&self.target),
            };
        }
        match self.phase {
            Phase::Placeholders => Situation::Placeholders,
            Phase::Won => Situation::Won {
                moves: self.moves(),
                ranked_ms: (self.is_ranked()
                    && !self.rules.mode.scores_moves())
                .then(|| self.clock.read(0.0)),
                aid: self.aid(),
            },
            _ if self.unsolvable.is_some() => Situation::Unsolvable,
            _ if self.must_claim() => {
                Situation::Blindfold { is_blank: self.is_blank() }
            }
            _ if self.is_under_way() => Situation::UnderWay,
            _ => Situation::InOrder,
        }
    }

    /// Says what help the game has had.
    pub fn aid(&self) -> Aid {
        let made = self.history[..self.played].iter();
        match made.filter(|made| made.by_solver).count() {
            0 if self.was_hinted => Aid::Hints,
            0 => Aid::None,
            moves => Aid::Solver(moves),
        }
    }

    /// Makes the state of a board that nothing has happened to.
    fn on(board: Board, rules: Rules) -> Self {
        let target = rules.target();
        Self {
            unsolvable: board.check_reach(&target).err(),
            rules,
            target,
            start: board.clone(),
            board,
            phase: Phase::Placeholders,
            help: Help::Off,
            clock: Clock::Ready,
            manner: Manner::default(),
            occasion: Occasion::Free,
            goes_alone: false,
            draft: None,
            choice: None,
            rank: Rank::Casual,
            done: Vec::new(),
            next: None,
            history: Vec::new(),
            played: 0,
            saved_moves: 0,
            shuffle: VecDeque::new(),
            plan: None,
            was_hinted: false,
            last: None,
            marked: 0,
            id: 0,
            date: 0,
        }
    }
}

impl Default for Game {
    /// Makes the classic game, with its placeholders showing.
    fn default() -> Self {
        Self::on(Rules::default().target(), Rules::default())
    }
}

/// What the handling of one action needs, and what it has done so far.
struct Update {
    now: Moment,
    /// A fresh random number, for a game or a question that needs a name.
    id: u64,
    events: Vec<Event>,
}

impl Update {
    /// Tells the player how things stand.
    fn say(&mut self, news: News) {
        self.events.push(Event::News(news));
    }

    /// Tells the player why nothing happened.
    fn refuse(&mut self, refusal: Refusal) {
        self.events.push(Event::Refused(refusal));
    }
}

#[cfg(test)]
mod tests;
