//! Runs what the game waits on: the solver, and the ticks of a playback.

use crate::App;
use gloo_timers::callback::Timeout;
use rearrange::internal::MOST_PROVABLE_SQUARES;
use rearrange_model::{
    game::{Action, Help, Purpose},
    settings::View,
};
use rearrange_ui::{
    Topic,
    dom::{self, El},
    elements,
    solver::{Answer, Question, Search},
    words::NO_SOLVER,
};

const SHUFFLE_MS: u32 = 260;
/// A quicker search shows no progress.
const PATIENCE_MS: u32 = 250;

elements! {
    struct Elements { helper: El, searching: El, search_progress: El }
}

/// The question that the solver has, and the next tick.
pub struct Helper {
    ui: &'static Elements,
    asked: Option<Asked>,
    next_tick: Option<Timeout>,
}

/// A question that is with the solver.
struct Asked {
    id: u64,
    search: Search,
    /// When its progress is next shown.
    next_look: Timeout,
    is_slow: bool,
}

impl Helper {
    /// Makes a helper with nothing to do.
    pub fn new() -> Self {
        Self { ui: Elements::find(), asked: None, next_tick: None }
    }
}

impl App {
    /// Starts and stops the search and the ticks, as the game now needs.
    pub fn follow_help(&mut self) {
        let asked = self.helper.asked.take();
        if let Help::Seeking { id, .. } = self.game.help {
            let same = asked.filter(|asked| asked.id == id);
            self.helper.asked = Some(same.unwrap_or_else(|| self.ask(id)));
        }
        let pause = match self.game.help {
            _ if self.game.is_shuffling() => Some(SHUFFLE_MS),
            Help::Playing => Some(self.settings.pace().0),
            _ => None,
        };
        let set = self.helper.next_tick.take();
        self.helper.next_tick = pause
            .map(|ms| set.unwrap_or_else(|| self.me.after(ms, Self::tick)));
        self.show_help();
    }

    /// Sends the board to the solver.
    fn ask(&self, id: u64) -> Asked {
        let game = &self.game;
        // A proof is worth a wait; on a big board the gains soon dwindle.
        let is_provable = game.rules.size.squares() <= MOST_PROVABLE_SQUARES;
        let question = Question {
            board: &game.board,
            goal: &game.target,
            limit_ms: if is_provable { 5000 } else { 2000 },
            known: &game.known_solution(),
            floor: 0,
        };
        let search = question.ask(self.me.clone(), Self::take_answer);
        let next_look = self.me.after(PATIENCE_MS, Self::show_progress);
        Asked { id, search, next_look, is_slow: false }
    }

    /// Hands the solver's answer to the game, or says that there is none.
    fn take_answer(&mut self, answer: Option<Answer>) {
        let Some(Asked { id, .. }) = self.helper.asked else { return };
        let Some(Answer { moves, lower_bound }) = answer else {
            self.act(Action::Stop, dom::now());
            return self.messages.alert(Topic::Board, NO_SOLVER);
        };
        let optimal = moves.len() <= lower_bound;
        self.act(Action::Answer { id, moves, optimal }, dom::now());
    }

    /// Plays the moves that are due.
    fn tick(&mut self) {
        self.helper.next_tick = None;
        let moves =
            if self.game.is_shuffling() { 1 } else { self.settings.pace().1 };
        self.act(Action::Tick(moves), dom::now());
    }

    /// Shows how far the search has come, and comes back for more.
    fn show_progress(&mut self) {
        let Some(asked) = &mut self.helper.asked else { return };
        let text = match asked.search.progress() {
            _ if self.settings.view == View::Play => {
                "Looking for the shortest way…".into()
            }
            Some((least, best)) => {
                format!("Best so far: {best} moves. Bound: {least}.")
            }
            None => "Starting the solver…".into(),
        };
        self.helper.ui.search_progress.text(&text);
        asked.next_look = self.me.after(100, Self::show_progress);
        asked.is_slow = true;
        self.show_help();
    }

    /// Shows the controls that suit what the help is doing.
    fn show_help(&self) {
        let (ui, controls, help) =
            (self.helper.ui, self.controls, self.game.help);
        let is_playback = matches!(help, Help::Playing | Help::Paused);
        let is_slow = self.helper.asked.as_ref().is_some_and(|a| a.is_slow);
        let is_due =
            matches!(help, Help::Seeking { purpose: Purpose::Solve, .. });
        ui.searching.show(is_slow);
        let was_shown = !ui.helper.has("hidden");
        self.offer(&ui.helper, is_playback || is_slow || is_due);
        if !was_shown && (is_playback || is_due) {
            // A small phone's panel may end just below Solve.
            ui.helper.reveal();
        }
        controls.step.show(is_playback);
        let label = if help == Help::Paused { "Play" } else { "Pause" };
        controls.pause.show(is_playback).text(label);
    }
}
