//! Runs what the game waits on: the solver, and the ticks of a playback.

use super::{App, with_app};
use rearrange_play::game::{Action, Game, Help, Purpose, settings::Settings};
use rearrange_ui::{
    dom::{self, Timer, el},
    host::{NO_SOLVER, host},
    message,
};
use wasm_bindgen_futures::spawn_local;

const SHUFFLE_MS: i32 = 260;
/// A quicker search shows no progress.
const PATIENCE_MS: i32 = 250;

/// The question that the solver has, and the timers.
pub struct Helper {
    asked: Option<u64>,
    ticker: Timer,
    progress: Timer,
}

impl Helper {
    /// Makes a helper with nothing to do.
    pub fn new() -> Self {
        let ticker = Timer::new(|| _ = with_app(App::tick));
        let progress =
            Timer::new(|| _ = with_app(|app| app.helper.show_progress()));
        Self { asked: None, ticker, progress }
    }

    /// Starts and stops the search and the ticks, as the game now needs.
    pub fn follow(&mut self, game: &Game, settings: &Settings) {
        let wanted = match game.help {
            Help::Seeking { id, .. } => Some(id),
            _ => None,
        };
        if std::mem::replace(&mut self.asked, wanted) != wanted {
            self.progress.clear();
            el("searching").show(false);
            match wanted {
                Some(id) => self.ask(game, id),
                None => host().cancel("game"),
            }
        }
        match game.help {
            _ if game.is_shuffling() => self.ticker.start(SHUFFLE_MS),
            Help::Playing => self.ticker.start(settings.pace().0),
            _ => self.ticker.clear(),
        }
        show_controls(game.help);
    }

    /// Sends the board to the solver, and its answer to the game.
    fn ask(&mut self, game: &Game, id: u64) {
        // A proof is worth a wait; on a big board the gains soon dwindle.
        let limit = if game.board.size().squares() <= 16 { 5000 } else { 2000 };
        let reply = host().solve(
            "game",
            &game.board,
            limit,
            (&game.known_solution(), 0),
        );
        self.progress.start(PATIENCE_MS);
        spawn_local(async move {
            let answer = reply.await;
            with_app(|app| match answer {
                Some(answer) => {
                    let optimal = answer.moves.len() <= answer.lower_bound;
                    let moves = answer.moves;
                    app.act(Action::Answer { id, moves, optimal }, dom::now());
                }
                None if app.helper.asked == Some(id) => {
                    app.act(Action::Stop, dom::now());
                    message::alert(NO_SOLVER);
                }
                None => {}
            });
        });
    }

    /// Shows how far the search has come, and comes back for more.
    fn show_progress(&mut self) {
        let text = match host().progress("game")[..] {
            [least, best] => {
                format!("Best so far: {best} moves. Bound: {least}.")
            }
            _ => "Starting the solver…".into(),
        };
        el("search-progress").text(&text);
        el("searching").show(true);
        el("helper").show(true);
        self.progress.clear();
        self.progress.start(100);
    }
}

impl App {
    /// Plays the moves that are due.
    fn tick(&mut self) {
        self.helper.ticker.clear();
        let moves =
            if self.game.is_shuffling() { 1 } else { self.settings.pace().1 };
        let mut report = self.update(Action::Tick, dom::now());
        for _ in 1..moves {
            let next = self.update(Action::Tick, dom::now());
            if !next.slides.is_empty() {
                report.slides.extend(next.slides);
                report.notice = next.notice;
            }
        }
        self.present(&report);
    }
}

/// Shows the controls that suit what the help is doing.
fn show_controls(help: Help) {
    let playback = matches!(help, Help::Playing | Help::Paused);
    let shown = match help {
        Help::Seeking { purpose, .. } => {
            purpose == Purpose::Solve || el("searching").get("hidden").is_none()
        }
        _ => playback,
    };
    if !shown && el("helper").has_focus() {
        el("solve").focus();
    }
    let appears = shown && el("helper").get("hidden").is_some();
    el("helper").show(shown);
    for id in ["pause", "step", "speed-field"] {
        el(id).show(playback);
    }
    if appears {
        // A small phone's screen ends just below Solve.
        el("helper-buttons").reveal();
    }
    el("pause").text(if help == Help::Paused { "Play" } else { "Pause" });
}
