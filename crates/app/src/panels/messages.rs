//! The lines of words under the board: the banner, the status and any alert.

use rearrange_model::{
    Snapshot,
    program::View,
    state::{Cue, Model, notices::Notice, status},
    text::Message,
};
use rearrange_ui::{
    Memo,
    dom::{El, body, window},
    elements, words,
};

elements! {
    struct Elements {
        banner_text: El, challenge: El, said: El, noted: El, spoken: El, alert: El,
        searching: El, search_progress: El, unsaved: El,
    }
}

/// The lines.
pub struct Messages {
    ui: &'static Elements,
    /// What the status, the note, the spoken line and the alert last said.
    lines: [Memo<Option<Snapshot<Message>>>; 4],
}

impl View for Messages {
    /// Writes the lines.
    fn render(&mut self, model: &Model) {
        let (ui, notices) = (self.ui, &model.notices);
        let message = |notice: &Option<Notice>| {
            notice.as_ref().map(|it| it.message.clone())
        };
        let lines = [
            (&ui.said, notices.status.clone()),
            (&ui.noted, message(&notices.note)),
            (&ui.spoken, notices.spoken.clone()),
            (&ui.alert, message(&notices.alert)),
        ];
        for (drawn, (line, message)) in self.lines.iter_mut().zip(lines) {
            super::announce(line, drawn, message);
        }
        let progress = model.hint.progress(model.settings.view);
        ui.searching.show(progress.is_some());
        ui.search_progress.say(&progress);
        body().flag("data-refused", notices.stuck_tile.is_some());
        ui.unsaved.show(model.saving.is_failing);
        self.render_banner(model);
    }

    /// Shows the browser's own alert.
    fn perform(&mut self, cue: &Cue) {
        if let Cue::Warn(warning) = cue {
            let _ = window().alert_with_message(&words(warning));
        }
    }
}

impl Messages {
    /// Finds the lines.
    pub fn find() -> Self {
        Self { ui: Elements::find(), lines: Default::default() }
    }

    /// Names what the game is played for. A challenge has a hook of its own.
    fn render_banner(&self, model: &Model) {
        let (ui, kind) = (self.ui, &model.game.kind);
        let banner =
            status::banner(kind, model.settings.view, model.time.today);
        let to_beat = kind.challenge().map(|sent| &sent.record);
        body().flag("data-banner", banner.is_some());
        ui.banner_text.say(banner.as_ref().filter(|_| to_beat.is_none()));
        ui.challenge.say(banner.as_ref().filter(|_| to_beat.is_some()));
        ui.challenge.show(to_beat.is_some());
        ui.challenge.set_number("data-moves", to_beat.map(|it| it.moves.len()));
        ui.challenge.set_number(
            "data-ms",
            to_beat.map(|it| it.ms.unwrap_or(0) as usize),
        );
    }
}
