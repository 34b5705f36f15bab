//! The buttons that start a game, help with it, and take moves back.

use crate::{
    App,
    input::{Listen, game},
};
use rearrange_model::{
    game::{GameAction, GameKind, Help, HelpKind, Input, Phase},
    message,
    program::View,
    settings,
    state::{Action, Cue, Model, command::Command, form::FormAction},
};
use rearrange_ui::{
    dom::{El, body},
    elements,
};

elements! {
    struct Elements {
        load: El, shuffle: El, scramble: El, new_game: El, back_to_last: El,
        hint: El, solve: El, undo: El, redo: El, claim: El, open_review: El,
        helper: El, stop: El, pause: El, step: El, sizes: El, more_sizes: El, pause_game: El, resume: El,
    }
}

/// The buttons.
pub struct Controls(&'static Elements);

impl View for Controls {
    /// Makes the likeliest next step the primary button, and offers the rest.
    fn render(&mut self, model: &Model) {
        let (ui, game) = (self.0, &model.game);
        let is_loaded = game.phase != Phase::Placeholders;
        ui.load.class("primary", !is_loaded);
        ui.shuffle.class("primary", is_loaded);
        ui.scramble
            .class("primary", model.settings.view == settings::View::Speed);
        // In a game that was chosen on purpose, nothing invites leaving it.
        ui.new_game.class("primary", game.kind == GameKind::Free);
        body().flag("data-won", game.is_won());
        ui.open_review.show(game.is_won());
        body().flag("data-paused", game.is_paused);
        ui.resume.show(game.is_paused);
        ui.pause_game.set_state("aria-pressed", game.is_paused);
        ui.claim.show(game.is_blank());
        let is_playback = matches!(game.help, Help::Playing | Help::Paused);
        ui.helper.show(model.hint.can_stop());
        ui.step.show(is_playback);
        ui.pause.show(is_playback).say(&match game.help {
            Help::Paused => message!("playback-play"),
            _ => message!("playback-pause"),
        });
        let size = game.plain_rules().size;
        for button in ui.sizes.children().chain(ui.more_sizes.children()) {
            if let Some(side) = button.number("data-side") {
                button.set_state(
                    "aria-pressed",
                    [size.rows, size.columns] == [side; 2],
                );
            }
        }
    }

    /// Scrolls the controls.
    fn perform(&mut self, cue: &Cue) {
        if *cue == Cue::RevealPlayback {
            self.0.helper.reveal();
        }
    }
}

impl Controls {
    /// Makes the buttons work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        for (button, action) in [
            (&ui.load, GameAction::Load),
            (&ui.scramble, GameAction::Scramble),
            (&ui.new_game, GameAction::Scramble),
            (&ui.back_to_last, GameAction::BackToLast),
            (&ui.hint, GameAction::Ask(HelpKind::Hint)),
            (&ui.solve, GameAction::Ask(HelpKind::Solve)),
            (&ui.resume, GameAction::Refresh),
            (&ui.stop, GameAction::Stop),
            (&ui.pause, GameAction::PlayOrPause),
            (&ui.step, GameAction::Step),
            (&ui.undo, GameAction::Input(Input::Undo)),
            (&ui.redo, GameAction::Input(Input::Redo)),
            (&ui.claim, GameAction::Input(Input::ClaimByButton)),
        ] {
            app.on_press(button, move || game(action.clone()));
        }
        let own = app.clone();
        app.on_press(&ui.pause_game, move || {
            game(if own.model().game.is_paused {
                GameAction::Refresh
            } else {
                GameAction::Pause
            })
        });
        app.on_press(&ui.shuffle, || Action::Form(FormAction::Shuffle));
        app.on_press(&ui.open_review, || Action::ReviewGame);
        for sizes in [&ui.sizes, &ui.more_sizes] {
            app.on_choice(sizes, "data-side", |side| {
                Some(Action::Command(Command::ChooseSize(side.parse().ok()?)))
            });
        }
        Self(ui)
    }
}
