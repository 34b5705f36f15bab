//! The game's state. Every input is an [`Action`]; [`Game::update`] applies it
//! at once, and reports what a view must catch up with.

mod action;
mod clock;
mod help;
mod input;
mod play;
pub mod saved;
pub mod settings;

pub use action::{Action, Moment, Notice, Report};
pub use help::{Help, Purpose};
pub use input::Input;

use crate::{stored::Step, words::count};
use clock::Clock;
use help::Plan;
use rand::Rng;
use rearrange::{Board, Move, Unsolvable, internal::Size};
use std::collections::VecDeque;

/// One player's game, from its first board on.
pub struct Game {
    pub board: Board,
    pub phase: Phase,
    pub help: Help,
    pub clock: Clock,
    /// Whether one click moves every tile up to the nearest hole in line.
    pub whole_rows: bool,
    /// The square of a clicked tile that waits to be told its direction.
    pub choice: Option<usize>,
    pub rank: Rank,
    /// Why no moves can solve the board, if none can.
    pub unsolvable: Option<Unsolvable>,
    start: Board,
    /// The moves made, followed by those that Redo would make.
    steps: Vec<Step>,
    played: usize,
    /// The steps before this index are as they were when last saved.
    saved_steps: usize,
    /// The moves that are still to show before the board is `start`.
    shuffle: VecDeque<Move>,
    plan: Option<Plan>,
    /// Which of the board's holes the keys act on.
    marked: usize,
    id: u64,
    /// When the first move was made, in milliseconds since 1970.
    date: u64,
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
    ) -> Report {
        let mut turn =
            Turn { now, id: rng.next_u64(), report: Report::default() };
        match action {
            Action::Load => self.set_up(self.board.goal(), &mut turn),
            Action::SetBoard(board) => self.set_up(board, &mut turn),
            Action::Mend => self.mend(&mut turn),
            Action::Shuffle(steps) => self.start_shuffle(steps, rng, &mut turn),
            Action::Scramble => self.scramble(rng, &mut turn),
            Action::Input(input) => self.take_input(input, &mut turn),
            Action::Ask(purpose) => self.ask(purpose, &mut turn),
            Action::Answer { id, moves, optimal } => {
                self.take_answer(id, moves, optimal, &mut turn);
            }
            Action::Stop => self.stop_help(&mut turn),
            Action::PlayOrPause => self.play_or_pause(&mut turn),
            Action::Step => self.step_once(&mut turn),
            Action::Tick if self.is_shuffling() => {
                self.show_shuffle(1, &mut turn)
            }
            Action::Tick if self.help == Help::Playing => {
                self.follow_plan(&mut turn)
            }
            Action::Tick => {}
            Action::Hide => self.pause_clock(&mut turn),
            Action::Show => self.clock.resume(now.ms),
        }
        turn.report
    }

    /// Counts the moves made and not undone.
    pub fn moves(&self) -> usize {
        self.played
    }

    /// Says whether a shuffle is still being shown.
    pub fn is_shuffling(&self) -> bool {
        !self.shuffle.is_empty()
    }

    /// Says whether a scramble would throw anything away.
    pub fn is_under_way(&self) -> bool {
        self.is_shuffling() || !self.board.is_solved()
    }

    /// Gives the square of the hole that the keys act on.
    pub fn marked_hole(&self) -> usize {
        self.board.holes()[self.marked]
    }

    /// Says how things stand, and what to do next.
    pub fn advice(&self) -> String {
        let advice = match self.phase {
            Phase::Placeholders => "Press Load Puzzle to start.",
            Phase::Won => {
                return format!("Solved in {}!", count(self.played, "move"));
            }
            _ if self.unsolvable.is_some() => {
                "This board cannot be solved until two tiles are swapped."
            }
            _ if self.is_under_way() => "Slide the tiles back into order.",
            _ => "Press Shuffle or Scramble to mix the tiles.",
        };
        advice.into()
    }

    /// Starts a game on a given board, and says if it cannot be won.
    fn set_up(&mut self, board: Board, turn: &mut Turn) {
        self.restart(board, turn);
        match self.unsolvable {
            Some(why) => turn.refuse(&why.to_string()),
            None => turn.say(&self.advice()),
        }
    }

    /// Makes the one swap that an unsolvable board needs.
    fn mend(&mut self, turn: &mut Turn) {
        if let Some(why) = self.unsolvable {
            let mut board = self.board.clone();
            board.swap_tiles(why.tiles());
            self.set_up(board, turn);
        }
    }

    /// Starts a ranked game on a random board.
    fn scramble(&mut self, rng: &mut impl Rng, turn: &mut Turn) {
        let mut board = self.board.clone();
        board.scramble(rng);
        self.restart(board, turn);
        self.rank = Rank::Ranked;
        turn.say("Scrambled: the clock starts with your first move.");
    }

    /// Starts a game some random moves away, and queues them to be shown.
    fn start_shuffle(
        &mut self,
        steps: usize,
        rng: &mut impl Rng,
        turn: &mut Turn,
    ) {
        let was_hidden = self.phase == Phase::Placeholders;
        self.restart(self.board.clone(), turn);
        turn.report.new_board = was_hidden;
        self.shuffle = self.start.shuffle(steps, rng).into();
        turn.say("Shuffling…");
    }

    /// Shows up to so many moves of the shuffle.
    fn show_shuffle(&mut self, most: usize, turn: &mut Turn) {
        for _ in 0..most.min(self.shuffle.len()) {
            if let Some(step) = self.shuffle.pop_front() {
                self.slide(step, turn);
            }
        }
        if !self.is_shuffling() {
            turn.say(&self.advice());
        }
    }

    /// Gives up the present game, and starts another on a board.
    fn restart(&mut self, board: Board, turn: &mut Turn) {
        self.unrank(turn);
        *self = Self {
            phase: Phase::Playing,
            whole_rows: self.whole_rows,
            marked: if board == self.board { self.marked } else { 0 },
            id: turn.id,
            date: self.date,
            ..Self::on(board)
        };
        turn.report.new_board = true;
    }

    /// Makes the state of a board that nothing has happened to.
    fn on(board: Board) -> Self {
        Self {
            unsolvable: board.check_reach(&board.goal()).err(),
            start: board.clone(),
            board,
            phase: Phase::Placeholders,
            help: Help::Off,
            clock: Clock::Ready,
            whole_rows: false,
            choice: None,
            rank: Rank::Casual,
            steps: Vec::new(),
            played: 0,
            saved_steps: 0,
            shuffle: VecDeque::new(),
            plan: None,
            marked: 0,
            id: 0,
            date: 0,
        }
    }
}

impl Default for Game {
    /// Makes the classic game, with its placeholders showing.
    fn default() -> Self {
        Self::on(Board::in_order(Size { rows: 3, columns: 3 }, 1))
    }
}

/// What the handling of one action needs, and what it has done so far.
struct Turn {
    now: Moment,
    /// A fresh random number, for a game or a question that needs a name.
    id: u64,
    report: Report,
}

impl Turn {
    /// Tells the player how things stand.
    fn say(&mut self, text: &str) {
        self.report.notice = Notice::status(text);
    }

    /// Tells the player why nothing happened.
    fn refuse(&mut self, text: &str) {
        self.report.notice = Notice::Alert(text.into());
    }
}

#[cfg(test)]
mod tests;
