//! Hint and Solve: asking for a solution, keeping it, and playing it.

use super::{Game, Notice, Phase, Turn};
use crate::words::count;
use rearrange::Move;

/// What the help is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Off,
    /// Waits for an answer with this id. Any other is for an earlier board.
    Seeking {
        id: u64,
        purpose: Purpose,
    },
    Hinting,
    Playing,
    Paused,
}

/// What a solution is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Hint,
    Solve,
}

/// A solution of the present board.
pub struct Plan {
    /// The next move is last.
    moves: Vec<Move>,
    /// How many of the moves only lead back to the solver's own solution.
    detour: usize,
    optimal: bool,
}

impl Game {
    /// Gives help from the plan if it still holds, or asks the solver.
    pub(super) fn ask(&mut self, purpose: Purpose, turn: &mut Turn) {
        if self.phase == Phase::Placeholders {
            return turn.refuse("Press Load Puzzle to start.");
        }
        if self.is_shuffling() {
            self.show_shuffle(usize::MAX, turn);
        }
        if let Some(why) = self.unsolvable {
            return turn.refuse(&why.to_string());
        }
        if self.board.is_solved() {
            return turn.say("Every tile is home: shuffle to play.");
        }
        self.unrank(turn);
        self.choice = None;
        if self.plan.as_ref().is_some_and(|plan| plan.detour == 0) {
            return self.give(purpose, turn);
        }
        let id = match self.help {
            Help::Seeking { id, .. } => id,
            _ => turn.id,
        };
        self.help = Help::Seeking { id, purpose };
        turn.say("Looking for the shortest way…");
    }

    /// Takes the solver's answer, if it is the one awaited.
    pub(super) fn take_answer(
        &mut self,
        answered: u64,
        mut moves: Vec<Move>,
        optimal: bool,
        turn: &mut Turn,
    ) {
        if let Help::Seeking { id, purpose } = self.help
            && id == answered
        {
            moves.reverse();
            self.plan = Some(Plan { moves, detour: 0, optimal });
            self.give(purpose, turn);
        }
    }

    /// Gives the move that is marked as the hint.
    pub fn hint(&self) -> Option<Move> {
        self.next_planned().filter(|_| self.help == Help::Hinting)
    }

    /// Gives a solution for the solver to beat, or no moves.
    pub fn known_solution(&self) -> Vec<Move> {
        let moves = self.plan.iter().flat_map(|plan| plan.moves.iter().rev());
        moves.copied().collect()
    }

    /// Ends the search or the playback.
    pub(super) fn stop_help(&mut self, turn: &mut Turn) {
        if self.help != Help::Off {
            self.help = Help::Off;
            turn.say("Stopped: the board is yours.");
        }
    }

    /// Pauses the playback, or goes on with it.
    pub(super) fn play_or_pause(&mut self, turn: &mut Turn) {
        match self.help {
            Help::Playing => {
                self.help = Help::Paused;
                turn.say("Paused: press Step or Play.");
            }
            Help::Paused => self.give(Purpose::Solve, turn),
            _ => {}
        }
    }

    /// Pauses the playback, and plays one move.
    pub(super) fn step_once(&mut self, turn: &mut Turn) {
        if matches!(self.help, Help::Playing | Help::Paused) {
            self.help = Help::Paused;
            self.follow_plan(turn);
        }
    }

    /// Plays the plan's next move.
    pub(super) fn follow_plan(&mut self, turn: &mut Turn) {
        let Some(step) = self.next_planned() else { return };
        self.choice = None;
        self.count_moves(&[step], turn);
        // Spoken moves would pile up faster than anyone could hear them.
        if self.help == Help::Playing {
            turn.report.notice = Notice::None;
        }
    }

    /// Drops whatever was about the board as it stood.
    pub(super) fn interrupt(&mut self) {
        (self.help, self.choice) = (Help::Off, None);
    }

    /// Keeps the plan a solution of the board after a move.
    pub(super) fn track_plan(&mut self, step: Move) {
        let Some(plan) = &mut self.plan else { return };
        if plan.moves.pop_if(|next| *next == step).is_some() {
            plan.detour = plan.detour.saturating_sub(1);
        } else {
            plan.moves.push(step.inverse());
            plan.detour += 1;
        }
    }

    /// Marks the plan's next move, or starts to play it all.
    fn give(&mut self, purpose: Purpose, turn: &mut Turn) {
        let (Some(plan), Some(next)) = (&self.plan, self.next_planned()) else {
            self.help = Help::Off;
            return;
        };
        let left = count(plan.moves.len(), "move");
        let proof = if plan.optimal {
            "proved shortest"
        } else {
            "best found, not proved"
        };
        let (tile, way) = (next.tile, next.direction.word());
        let (help, text) = match purpose {
            Purpose::Hint => {
                (Help::Hinting, format!("Slide tile {tile} {way}: {left} left"))
            }
            Purpose::Solve => {
                (Help::Playing, format!("Playing a solution of {left}"))
            }
        };
        self.help = help;
        turn.say(&format!("{text} ({proof})."));
    }

    /// Gives the plan's next move.
    fn next_planned(&self) -> Option<Move> {
        self.plan.as_ref()?.moves.last().copied()
    }
}
