//! Hint and Solve: asking for a solution, keeping it, and playing it.

use super::{Event, Game, News, Phase, Refusal, Update};
use crate::{
    solver::{Answer, Question, is_provable},
    stages::MUCH_HELP,
};
use rearrange::{Metric, Move};

/// What the help is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Off,
    /// Waits for the solver's answer.
    Seeking(HelpKind),
    Hinting,
    Playing,
    Paused,
}

/// What a solution is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpKind {
    Hint,
    Solve,
}

/// A solution of the present board.
#[derive(Clone)]
pub struct Plan {
    /// The next move is last.
    moves: Vec<Move>,
    /// How many of the moves only lead back to the solver's own solution.
    detour: usize,
    optimal: bool,
    metric: Metric,
}

impl Game {
    /// Gives help from the plan if it still holds, or asks the solver.
    pub(super) fn ask(&mut self, kind: HelpKind, update: &mut Update) {
        if self.phase == Phase::Placeholders {
            return update.refuse(Refusal::NotLoaded);
        }
        if self.is_shuffling() {
            self.show_shuffle(usize::MAX, update);
        }
        if let Some(why) = self.unsolvable {
            return update.refuse(Refusal::Unsolvable(why));
        }
        if self.is_solved() {
            return update.say(News::NothingToSolve);
        }
        self.unrank(update);
        self.choice = None;
        if self.plan.as_ref().is_some_and(|plan| {
            plan.detour == 0 && plan.metric == self.metric()
        }) {
            return self.give(kind, update);
        }
        self.help = Help::Seeking(kind);
        update.say(News::Seeking);
    }

    /// Gives the question for the solver, while help waits for one.
    pub fn question(&self) -> Option<Question> {
        matches!(self.help, Help::Seeking(_)).then(|| Question {
            board: self.board.clone(),
            goal: self.target.clone(),
            metric: self.metric(),
            // A proof is worth a wait; on a big board the gains soon dwindle.
            limit_ms: if is_provable(self.rules.size) { 5000 } else { 2000 },
            known: self.known_solution(),
            floor: 0,
        })
    }

    /// Takes the solver's answer, if it is awaited and solves the present board.
    pub(super) fn take_answer(&mut self, answer: Answer, update: &mut Update) {
        let mut end = self.board.clone();
        if let Help::Seeking(kind) = self.help
            && answer.moves.iter().all(|&slide| end.play(slide))
            && end == self.target
        {
            let optimal = answer.is_proved();
            let moves = answer.moves.into_iter().rev().collect();
            self.plan =
                Some(Plan { moves, detour: 0, optimal, metric: answer.metric });
            self.give(kind, update);
        }
    }

    /// Gives the move that is marked as the hint.
    pub fn hint(&self) -> Option<Move> {
        (self.help == Help::Hinting).then(|| self.next_to_press()).flatten()
    }

    /// Gives a solution for the solver to beat, or no moves.
    pub fn known_solution(&self) -> Vec<Move> {
        let moves = self.plan.iter().flat_map(|plan| plan.moves.iter().rev());
        moves.copied().collect()
    }

    /// Ends the search or the playback.
    pub(super) fn stop_help(&mut self, update: &mut Update) {
        if self.help != Help::Off {
            self.help = Help::Off;
            update.say(News::Stopped);
        }
    }

    /// Pauses the playback, or goes on with it.
    pub(super) fn play_or_pause(&mut self, update: &mut Update) {
        match self.help {
            Help::Playing => {
                self.help = Help::Paused;
                self.clock.hold(update.now.ms);
                update.say(News::Paused);
            }
            Help::Paused => self.give(HelpKind::Solve, update),
            _ => {}
        }
    }

    /// Pauses the playback, and plays one move.
    pub(super) fn step_once(&mut self, update: &mut Update) {
        if matches!(self.help, Help::Playing | Help::Paused) {
            self.help = Help::Paused;
            self.play_planned_move(update);
            if self.phase == Phase::Playing {
                self.clock.hold(update.now.ms);
            }
        }
    }

    /// Plays up to so many moves of the plan, if it is playing.
    pub(super) fn play_plan(&mut self, moves: usize, update: &mut Update) {
        for _ in 0..moves {
            if self.help == Help::Playing {
                self.play_planned_move(update);
            }
        }
        // Spoken moves would pile up faster than anyone could hear them.
        update.events.retain(|e| !matches!(e, Event::News(News::Moved(_))));
    }

    /// Plays the plan's next move.
    fn play_planned_move(&mut self, update: &mut Update) {
        let Some(slide) = self.next_planned() else { return };
        self.choice = None;
        self.count_moves(&[slide], true, update);
    }

    /// Drops whatever was about the board as it stood.
    pub(super) fn interrupt(&mut self) {
        (self.help, self.choice) = (Help::Off, None);
    }

    /// Keeps the plan a solution of the board after a move.
    pub(super) fn track_plan(&mut self, slide: Move) {
        let Some(plan) = &mut self.plan else { return };
        if plan.moves.pop_if(|next| *next == slide).is_some() {
            plan.detour = plan.detour.saturating_sub(1);
        } else {
            plan.moves.push(slide.inverse());
            plan.detour += 1;
        }
    }

    /// Marks the plan's next move, or starts to play it all.
    fn give(&mut self, kind: HelpKind, update: &mut Update) {
        let (Some(plan), Some(next)) = (&self.plan, self.next_planned()) else {
            self.help = Help::Off;
            return;
        };
        let (left, optimal) = (plan.metric.count(&plan.moves), plan.optimal);
        // Asking again for the hint that is showing is no new hint.
        self.hints += match (kind, self.help) {
            (HelpKind::Hint, Help::Hinting) => 0,
            (HelpKind::Hint, _) => 1,
            (HelpKind::Solve, _) => MUCH_HELP,
        };
        self.help = match kind {
            HelpKind::Hint => Help::Hinting,
            HelpKind::Solve => Help::Playing,
        };
        // The arrow key for the move must move that tile, and no other.
        let from = self.board.square_of(next.tile);
        let hole = from.and_then(|at| self.rules.size.step(at, next.direction));
        hole.inspect(|&hole| self.mark_hole(hole));
        let next = self.next_to_press().unwrap_or(next);
        update.say(News::Helping { kind, next, left, optimal });
    }

    /// Gives the slide of the tile to press next. Where one press makes a whole
    /// push, and that counts as one move, it is the push's farthest tile.
    fn next_to_press(&self) -> Option<Move> {
        let plan = self.plan.as_ref()?;
        let metric =
            if self.options.whole_rows { plan.metric } else { Metric::Single };
        let slides = plan.moves.iter().rev().copied();
        let next = self.next_planned()?;
        slides
            .skip(1)
            .take_while(|&slide| metric.count(&[next, slide]) == 1)
            .last()
            .or(Some(next))
    }

    /// Gives the plan's next move.
    fn next_planned(&self) -> Option<Move> {
        self.plan.as_ref()?.moves.last().copied()
    }
}
