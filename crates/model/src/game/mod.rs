//! The game's state. Every input is a [`GameAction`]; [`Game::update`] applies it
//! at once, and reports what a view must catch up with.

mod action;
mod clock;
mod counting;
mod event;
mod help;
mod history;
mod input;
mod keeping;
mod kind;
pub mod saved;
mod series;
mod start;

pub use action::{GameAction, Input, Moment};
pub use counting::ListedMove;
pub use event::{Aid, Event, Need, News, Refusal, Situation};
pub use help::{Help, HelpKind};
pub use kind::GameKind;

use crate::{
    GameGoal, Leg, Mode, Rules, TimedMove, picture::Theme, settings::View,
    stages::MUCH_HELP,
};
use clock::Clock;
use help::Plan;
use rand::Rng;
use rearrange::{Board, Move, Unsolvable};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// One player's game, from its first board on.
#[derive(Clone)]
pub struct Game {
    /// Those of the present board. A relay's first board had another size.
    pub rules: Rules,
    pub board: Board,
    /// The board that wins under the rules.
    pub target: Board,
    pub phase: Phase,
    pub help: Help,
    pub clock: Clock,
    pub options: GameOptions,
    pub kind: GameKind,
    /// Whether the player has turned off the tutor of a lesson or a practice.
    pub is_tutor_off: bool,
    /// The square of a clicked tile that waits to be told its direction.
    pub choice: Option<usize>,
    pub rank: Rank,
    /// Why no moves can solve the board, if none can.
    pub unsolvable: Option<Unsolvable>,
    /// The last game with a move that another replaced.
    pub last: Option<Box<Self>>,
    /// The games that have since given way, until they are saved or dropped.
    displaced: Vec<Self>,
    /// The picture that the player has on it, unless it still shows its own.
    pub picture: Option<Theme>,
    /// The view that it was last played in.
    pub view: View,
    /// The rules of the next scramble, if they are not this game's own.
    next_rules: Option<Rules>,
    /// Whether the player typed or linked to its first board.
    is_set_by_player: bool,
    /// Whether it was scrambled in Speed, and whether then restarted there.
    is_speed_attempt: bool,
    is_given_up: bool,
    /// Whether it came from the store, so that another tab may hold it too.
    was_loaded: bool,
    stored: saved::Stored,
    /// How many of the last moves a hovering pointer made.
    hovered_moves: usize,
    /// When it came onto the board, in milliseconds since 1970.
    pub opened: u64,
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
    /// The hints that were taken. Any other help counts as [`MUCH_HELP`].
    pub hints: usize,
    /// What first ruled the game out as a personal best, other than help.
    pub lapse: Option<Lapse>,
    /// Whether Pause has stopped the clock and hidden the board.
    pub is_paused: bool,
    /// Which of the board's holes the keys act on.
    marked: usize,
    /// The id of its result.
    id: u64,
    /// When the first move was made, in milliseconds since 1970.
    date: u64,
}

/// How the view and the settings want games to behave.
#[derive(Clone, Copy, Default)]
pub struct GameOptions {
    /// Whether one click moves every tile up to the nearest hole in line.
    pub whole_rows: bool,
    /// Whether the board ignores taps and keys once the game is won.
    pub locks_after_win: bool,
    /// Whether Teach me is on, in a view that has it.
    pub teaching: Option<bool>,
    pub is_speed: bool,
    /// What counts as a move, on a board with one hole.
    pub count: rearrange::Metric,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    Casual,
    Ranked,
    /// It would have, until the player took help, undid a move or paused.
    Lost,
}

/// Something that a ranked game may not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lapse {
    Undo,
    /// Pause, or leaving the page or the game.
    Pause,
}

/// What the player is told of a game's rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Casual,
    Ranked,
    NoLongerRanked,
}

impl Game {
    /// Applies one input.
    pub fn update(
        &mut self,
        action: GameAction,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Vec<Event> {
        let mut update = Update { now, id: rng.next_u64(), events: Vec::new() };
        let was_blank = self.is_blank();
        // A tutor left on from the last game may be turned off before a move.
        if matches!(action, GameAction::Input(_) | GameAction::Refresh) {
            self.note_teaching(&mut update);
        }
        if self.is_paused && action.ends_pause() {
            self.is_paused = false;
            self.clock.resume(now.ms);
        }
        match action {
            GameAction::Input(_) | GameAction::Show if self.is_paused => {}
            GameAction::Pause => self.pause(&mut update),
            GameAction::Load => {
                let rules = self.scramble_rules();
                self.give_up();
                self.set_up(rules.target(), rules, &mut update)
            }
            GameAction::SetBoard(board, goal) => {
                self.set_board(board, &goal, &mut update);
            }
            GameAction::Mend => self.mend(&mut update),
            GameAction::Shuffle(steps) => {
                self.start_shuffle(steps, rng, &mut update)
            }
            GameAction::Scramble => {
                self.scramble(self.scramble_rules(), rng, &mut update)
            }
            GameAction::NewGame(rules) => {
                self.scramble(rules, rng, &mut update)
            }
            GameAction::SetGoal(goal) => self.set_goal(goal, rng, &mut update),
            GameAction::Begin(kind) => self.begin(kind, &mut update),
            GameAction::Practise(board) => {
                self.set_up_for(
                    GameKind::Practice,
                    board,
                    &GameGoal::ROWS,
                    &mut update,
                );
            }
            GameAction::Retry => self.retry(&mut update),
            GameAction::TryFrom(board, rules) => {
                self.set_up(
                    board.clone(),
                    Rules::of(&board, &rules.goal),
                    &mut update,
                );
                self.next_rules = Some(rules);
            }
            GameAction::Resume(game) => self.resume(*game, &mut update),
            GameAction::CatchUp(game) => self.catch_up(*game, &mut update),
            GameAction::Refresh => {
                update.say(News::Situation(self.situation()))
            }
            GameAction::BackToLast => self.return_to_last(&mut update),
            GameAction::Input(input) => self.take_input(input, &mut update),
            GameAction::Ask(kind) => self.ask(kind, &mut update),
            GameAction::Answer(answer) => self.take_answer(answer, &mut update),
            GameAction::Stop => self.stop_help(&mut update),
            GameAction::PlayOrPause => self.play_or_pause(&mut update),
            GameAction::Step => self.step_once(&mut update),
            GameAction::Tick(moves) if self.is_shuffling() => {
                self.show_shuffle(moves, &mut update);
            }
            GameAction::Tick(moves) => self.play_plan(moves, &mut update),
            GameAction::Hide => self.pause_clock(&mut update),
            GameAction::Show => self.clock.resume(now.ms),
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

    /// Gives the present board as it stood before its first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// Counts the moves made and not undone.
    pub fn moves(&self) -> usize {
        self.done.iter().map(|leg| leg.moves.len()).sum::<usize>() + self.played
    }

    /// Says whether a finish counts, or has counted, as a result.
    pub fn is_ranked(&self) -> bool {
        self.rank == Rank::Ranked
    }

    /// Says whether the game counts, or once did.
    pub fn standing(&self) -> Standing {
        match self.rank {
            Rank::Ranked => Standing::Ranked,
            // Only a scramble has a mode, so a game with one was ranked once.
            Rank::Casual if self.rules.mode == Mode::Single => Standing::Casual,
            Rank::Casual | Rank::Lost => Standing::NoLongerRanked,
        }
    }

    /// Says whether the game is won.
    pub fn is_won(&self) -> bool {
        self.phase == Phase::Won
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
        match self.phase {
            Phase::Placeholders => Situation::Placeholders,
            Phase::Won => Situation::Won {
                moves: self.moves(),
                ranked_ms: (self.is_ranked()
                    && !self.rules.mode.scores_moves())
                .then(|| self.clock.read(0.0)),
                aid: self.aid(),
            },
            _ if self.is_paused => Situation::Paused,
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
            0 if self.hints > 0 => Aid::Hints,
            0 => Aid::None,
            moves => Aid::Solver(moves),
        }
    }

    /// Counts the help in hints, of which Solve's moves are many.
    pub fn help_taken(&self) -> usize {
        if let Aid::Solver(_) = self.aid() { MUCH_HELP } else { self.hints }
    }

    /// Says whether the game has had any help.
    pub fn was_aided(&self) -> bool {
        self.aid() != Aid::None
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
            options: GameOptions::default(),
            kind: GameKind::Free,
            is_tutor_off: false,
            choice: None,
            rank: Rank::Casual,
            done: Vec::new(),
            next: None,
            history: Vec::new(),
            played: 0,
            saved_moves: 0,
            shuffle: VecDeque::new(),
            plan: None,
            hints: 0,
            lapse: None,
            is_paused: false,
            last: None,
            displaced: Vec::new(),
            picture: None,
            view: View::Play,
            next_rules: None,
            is_set_by_player: false,
            is_speed_attempt: false,
            is_given_up: false,
            was_loaded: false,
            stored: saved::Stored::default(),
            hovered_moves: 0,
            opened: 0,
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
    /// A fresh random number, for a game that needs an id.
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
