//! The panel after a win in Play.

use crate::{
    App,
    input::{Listen, game},
};
use rearrange_model::{
    game::{GameAction, GameKind},
    message,
    program::View,
    state::{Action, Cue, Model, command::Command},
    text::names,
};
use rearrange_ui::{dom::El, elements};

elements! {
    struct Elements {
        win: El, win_stars: El, win_score: El, win_shortest: El, win_verdict: El,
        win_best: El, win_comparison: El, win_streak: El, streak: El, streak_unit: El,
        win_new: El, win_retry: El, win_share: El, win_review: El, win_watch: El, next_level: El, journey_end: El,
    }
}

/// The panel.
pub struct WinPanel(&'static Elements);

impl View for WinPanel {
    /// Shows the win, once its stars are known.
    fn render(&mut self, model: &Model) {
        let (ui, judged) =
            (self.0, model.win.as_ref().and_then(|it| Some((it, it.stars()?))));
        ui.win.show(judged.is_some());
        let Some((win, (stars, verdict))) = judged else {
            ui.win.flag("data-stars", false);
            return;
        };
        ui.win.set_number("data-stars", stars);
        ui.win_stars.label(&message!("win-stars", stars = stars));
        ui.win_score.say(&names::score_of(&win.record));
        ui.win_verdict.say(&verdict);
        ui.win_comparison.say(&win.comparison);
        ui.win_best.say(&win.personal_best);
        ui.win_shortest.say(&win.shortest);
        let level = if let GameKind::Level(level) = model.game.kind {
            Some(level)
        } else {
            None
        };
        ui.next_level.show(level.is_some_and(|level| level.next().is_some()));
        ui.journey_end.show(level.is_some_and(|level| level.next().is_none()));
        ui.win_new.show(level.is_none());
        ui.win_watch.show(model.game.kind.challenge().is_some());
        ui.win_streak.show(win.streak.is_some());
        let days = win.streak.unwrap_or(0);
        ui.streak.show(days > 0).text(&days.to_string());
        ui.streak_unit
            .show(days > 0)
            .say(&message!("days-in-a-row", days = days));
    }

    /// Gives the panel the focus after a fresh win.
    fn perform(&mut self, cue: &Cue) {
        if *cue == (Cue::RevealWin { takes_focus: true }) {
            self.0.win.focus();
        }
    }
}

impl WinPanel {
    /// Makes the buttons work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on_press(&ui.win_new, || game(GameAction::Scramble));
        app.on_press(&ui.next_level, || Action::Command(Command::NextLevel));
        app.on_press(&ui.win_retry, || game(GameAction::Retry));
        app.on_press(&ui.win_share, || Action::ShareWin);
        app.on_press(&ui.win_review, || Action::ReviewWin);
        app.on_press(&ui.win_watch, || Action::WatchFriend);
        Self(ui)
    }
}
