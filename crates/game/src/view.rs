//! Shows the game's state around the board: count, clock, buttons, messages.

use super::{tiles::Tiles, with_app};
use rearrange_play::{
    game::{Game, Notice, Phase, Rank, Report},
    words,
};
use rearrange_ui::{
    dom::{self, Timer, el},
    message,
};

/// The drawn state of the page.
pub struct View {
    pub tiles: Tiles,
    clock: Timer,
}

impl View {
    /// Takes over the page.
    pub fn new() -> Self {
        let tick = || {
            with_app(|app| app.view.show_clock(&app.game));
        };
        Self { tiles: Tiles::new(), clock: Timer::new(tick) }
    }

    /// Catches up with what an action did.
    pub fn show(&mut self, game: &Game, report: &Report) {
        self.tiles.show(game, report);
        el("moves").text(&game.moves().to_string());
        self.show_clock(game);
        show_buttons(game);
        offer_mend(game);
        show_rank(game.rank);
        match &report.notice {
            Notice::None => {}
            Notice::Status(text) => message::say(text),
            Notice::Spoken(text) => {
                el("said").text(&game.advice());
                message::speak(text);
            }
            Notice::Alert(text) => {
                if report.new_board {
                    el("said").text(&game.advice());
                }
                message::alert(text);
            }
        }
    }

    /// Shows the time and the pace, and comes back while they change.
    fn show_clock(&mut self, game: &Game) {
        let ms = game.clock.read(dom::now());
        el("time").text(&words::clock(ms));
        el("pace").text(&words::pace(game.moves(), ms));
        self.clock.clear();
        if game.clock.is_running() {
            self.clock.start(100 - (ms % 100) as i32);
        }
    }
}

/// Makes the likeliest next step the one primary button.
fn show_buttons(game: &Game) {
    let loaded = game.phase != Phase::Placeholders;
    for (id, primary) in [("load", !loaded), ("shuffle", loaded)] {
        let _ = el(id).0.class_list().toggle_with_force("primary", primary);
    }
    el("open-review").show(game.phase == Phase::Won);
}

/// Shows whether the clock counts for a result, and says when it stops to.
fn show_rank(rank: Rank) {
    let (label, note) = match rank {
        Rank::Casual => ("Time", ""),
        Rank::Ranked => ("Ranked time", ""),
        Rank::Lost => (
            "Unranked",
            "This solve no longer counts: Scramble starts one that does.",
        ),
    };
    el("time-label").text(label);
    el("unranked").text(note);
}

/// Offers the swap that an unsolvable board needs.
fn offer_mend(game: &Game) {
    let fault = game.unsolvable;
    let button = el("mend");
    if let Some([a, b]) = fault.map(|unsolvable| unsolvable.tiles()) {
        button.text(&format!("Swap {a} and {b}"));
    } else if button.has_focus() {
        el("board").focus();
    }
    button.show(fault.is_some());
}
