//! Shows the game's state around the board: count, clock, buttons, messages.

use crate::{App, wording};
use gloo_timers::callback::Timeout;
use rearrange_model::{
    Mode,
    game::{Event, News, Phase, Rank},
};
use rearrange_ui::{
    Topic,
    dom::{self, El, body},
    elements, words,
};

elements! {
    struct Elements {
        moves: El, time: El, time_label: El, pace: El, unranked: El,
    }
}

/// The figures beside the board.
pub struct Status {
    ui: &'static Elements,
    next_tick: Option<Timeout>,
}

impl Status {
    /// Finds the figures.
    pub fn new() -> Self {
        Self { ui: Elements::find(), next_tick: None }
    }
}

impl App {
    /// Shows the game's figures and its mode.
    pub fn show_status(&mut self) {
        let (ui, game) = (self.status.ui, &self.game);
        ui.moves.text(&game.moves().to_string());
        let (label, note) = match game.rank {
            _ if self.is_play() => ("Time", ""),
            // Only a scramble has a mode, so any other was ranked once.
            Rank::Casual if game.rules.mode == Mode::Single => ("Time", ""),
            Rank::Ranked => ("Ranked time", ""),
            Rank::Casual | Rank::Lost => ("Unranked", wording::UNRANKED),
        };
        self.views.peek.set_state("aria-pressed", false);
        ui.time_label.text(label);
        ui.unranked.text(note);
        body()
            .flag("data-won", game.phase == Phase::Won && game.draft.is_none());
        self.show_clock();
        self.show_mode();
    }

    /// Puts the last news and any refusal among some events into words.
    pub fn tell(&self, events: &[Event]) {
        let (mut news, mut has_dnf) = (None, false);
        for event in events {
            match event {
                Event::News(latest) => news = Some(*latest),
                Event::Recorded(record) => has_dnf |= record.ms.is_none(),
                _ => {}
            }
        }
        let situation = News::Situation(self.game.situation());
        let (view, has_dnf) = (self.settings.view, has_dnf && !self.is_play());
        match news {
            None if !has_dnf => {}
            Some(news @ (News::Moved(_) | News::Cancelled)) if !has_dnf => {
                let (heard, shown) =
                    (wording::news(news, view), wording::news(situation, view));
                self.messages.speak(&heard, &shown);
            }
            _ => {
                let text = wording::news(news.unwrap_or(situation), view);
                let filed = match has_dnf {
                    true if events.contains(&Event::Replaced) => {
                        wording::LAST_DNF_FILED
                    }
                    true => wording::DNF_FILED,
                    false => "",
                };
                self.messages.say(&(text + filed));
            }
        }
        if events.contains(&Event::Won) {
            self.messages.dismiss();
        }
        for event in events {
            if let Event::Refused(refusal) = event {
                self.messages.alert(
                    Topic::Board,
                    &wording::refusal(*refusal, &self.game.rules.goal),
                );
            }
        }
    }

    /// Shows the time and the pace, and comes back while they change.
    fn show_clock(&mut self) {
        let (ui, clock) = (self.status.ui, self.game.clock);
        let ms = clock.read(dom::now());
        ui.time.text(&words::clock(ms));
        ui.pace.text(&words::pace(self.game.moves(), ms));
        let tick = || self.me.after(100 - ms % 100, Self::show_clock);
        self.status.next_tick = clock.is_running().then(tick);
    }
}
