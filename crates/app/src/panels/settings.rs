//! The checkboxes, sliders and selects that each stand for one setting.

use crate::{App, input::Listen};
use rearrange::Metric;
use rearrange_model::{
    Mode,
    program::View,
    splits::SplitsBy,
    state::{Action, Model, setting::Setting},
};
use rearrange_ui::{Field, Memo, dom::El, elements};

elements! {
    struct Elements {
        hide_clock: Field, whole_rows: Field, hover: Field, sound: Field, show_moves: Field, vary_picture: Field,
        speed: Field, board_size: Field, mode: Field, boards_field: El,
        splits_by: Field, count: Field,
    }
}

/// The controls.
pub struct SettingsPanel {
    ui: &'static Elements,
    /// What the selects were last set to. A select
    /// changes before it says so, and a drawing in between must not undo that.
    selected: Memo<(Mode, SplitsBy, Metric)>,
}

impl View for SettingsPanel {
    /// Puts the settings into the controls.
    fn render(&mut self, model: &Model) {
        let (ui, settings) = (self.ui, &model.settings);
        ui.hide_clock.set_checked(settings.hide_clock);
        ui.whole_rows.set_checked(settings.whole_rows);
        ui.hover.set_checked(settings.hover);
        ui.sound.set_checked(settings.sound);
        ui.show_moves.set_checked(settings.show_moves);
        ui.vary_picture.set_checked(!settings.keeps_picture);
        ui.speed.set_value(settings.speed);
        ui.board_size.set_value(settings.board_size);
        ui.boards_field.show(matches!(settings.mode, Mode::Marathon(_)));
        let (holes, count) = (model.game.rules.holes, model.game.metric());
        ui.count.flag("disabled", holes > 1);
        if self.selected.is_new(&(settings.mode, settings.splits_by, count)) {
            ui.mode.set_value(settings.mode.kind());
            ui.splits_by.set_value(settings.splits_by);
            ui.count.set_value(count);
        }
    }
}

impl SettingsPanel {
    /// Makes the controls work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        let checkbox = |field: &'static Field, setting: fn(bool) -> Setting| {
            app.on(field, "input", move |_| {
                Some(Action::Set(setting(field.is_checked())))
            });
        };
        checkbox(&ui.hide_clock, Setting::HideClock);
        checkbox(&ui.whole_rows, Setting::WholeRows);
        checkbox(&ui.hover, Setting::Hover);
        checkbox(&ui.sound, Setting::Sound);
        checkbox(&ui.show_moves, Setting::ShowMoves);
        checkbox(&ui.vary_picture, Setting::VaryPicture);
        let slider = |field: &'static Field, setting: fn(usize) -> Setting| {
            app.on(field, "input", move |_| {
                Some(Action::Set(setting(field.whole_number()?)))
            });
        };
        slider(&ui.speed, Setting::PlaybackSpeed);
        slider(&ui.board_size, Setting::BoardSize);
        let own = app.clone();
        app.on(&ui.mode, "change", move |_| {
            let mode =
                Mode::of_kind(&ui.mode.value(), own.model().settings.boards)?;
            Some(Action::Set(Setting::Mode(mode)))
        });
        app.on(&ui.splits_by, "change", |_| {
            Some(Action::Set(Setting::SplitsBy(
                ui.splits_by.value().parse().ok()?,
            )))
        });
        app.on(&ui.count, "change", |_| {
            Some(Action::Set(Setting::Count(ui.count.value().parse().ok()?)))
        });
        Self { ui, selected: Memo::default() }
    }
}
