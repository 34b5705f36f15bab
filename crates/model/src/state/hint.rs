//! Runs what the game waits for: the solver, and the moves of a playback.

use super::{Context, Cue, Job, Timer};
use crate::{
    game::{Game, GameAction, Help, HelpKind},
    message,
    settings::{Settings, View},
    solver::{Answer, Bounds, Question},
    text::Message,
};

/// The time between two moves of a shuffle.
const SHUFFLE_MS: u32 = 260;
/// A quicker search shows no progress.
const SLOW_MS: u32 = 250;

/// The search for Hint or Solve.
#[derive(Default)]
pub struct HintSearch {
    question: Option<Question>,
    bounds: Option<Bounds>,
    is_slow: bool,
    /// Whether Solve is searching, playing or paused.
    is_solving: bool,
}

/// What can happen while the game waits.
pub enum HintAction {
    TakesLong,
    Progress(Bounds),
    /// The solver's answer, unless it could not run.
    Answer(Option<Answer>),
    /// The next moves of a shuffle or of Solve are due.
    PlayOn,
}

impl HintSearch {
    /// Takes the solver's news, or plays on.
    pub(super) fn update(&mut self, action: HintAction, cx: &mut Context) {
        match action {
            HintAction::TakesLong => self.is_slow = true,
            HintAction::Progress(bounds) => self.bounds = Some(bounds),
            HintAction::Answer(answer) => {
                answer
                    .into_iter()
                    .for_each(|it| cx.apply(GameAction::Answer(it)));
                if cx.game.question().is_some() {
                    cx.apply(GameAction::Stop);
                    cx.refuse(message!("solver-failed"));
                }
            }
            HintAction::PlayOn if cx.game.is_shuffling() => {
                cx.apply(GameAction::Tick(1))
            }
            HintAction::PlayOn => {
                cx.apply(GameAction::Tick(cx.settings.pace().1))
            }
        }
    }

    /// Starts afresh when the game has another question, or none.
    pub(super) fn sync(&mut self, cx: &mut Context) {
        let question = cx.game.question();
        if self.question != question {
            (self.question, self.bounds, self.is_slow) =
                (question, None, false);
        }
        let is_solving = matches!(
            cx.game.help,
            Help::Seeking(HelpKind::Solve) | Help::Playing | Help::Paused
        );
        if is_solving && !self.is_solving {
            // A small phone's panel may end just below Solve.
            cx.cue(Cue::RevealPlayback);
        }
        self.is_solving = is_solving;
    }

    /// Lists the search and the waits that the game needs.
    pub(super) fn jobs(
        &self,
        game: &Game,
        settings: &Settings,
    ) -> impl Iterator<Item = Job> {
        let wait = match game.help {
            _ if game.is_shuffling() => {
                Some(Job::Wait(SHUFFLE_MS, Timer::Playback))
            }
            Help::Playing => {
                Some(Job::Wait(settings.pace().0, Timer::Playback))
            }
            Help::Seeking(_) if !self.is_slow => {
                Some(Job::Wait(SLOW_MS, Timer::SlowSearch))
            }
            _ => None,
        };
        self.question.clone().map(Job::SolveForHint).into_iter().chain(wait)
    }

    /// Says whether there is anything for the Stop button to stop.
    pub fn can_stop(&self) -> bool {
        self.is_solving || self.is_slow
    }

    /// Says how far a slow search has come.
    pub fn progress(&self, view: View) -> Option<Message> {
        self.is_slow.then(|| match self.bounds {
            _ if view == View::Play => message!("seeking"),
            Some(Bounds { lower_bound, best_length }) => {
                message!(
                    "search-progress",
                    best = best_length,
                    bound = lower_bound
                )
            }
            None => message!("solver-starting"),
        })
    }
}
