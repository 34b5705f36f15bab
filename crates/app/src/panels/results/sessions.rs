//! The choice of a session, and the buttons that begin and resume one.

use super::format_date;
use crate::{App, input::Listen};
use rearrange_model::{
    message,
    state::{
        Action, Model,
        result_list::{ResultsAction, SessionName},
    },
};
use rearrange_ui::{Field, Memo, dom::El, elements};

elements! {
    struct Elements { session: Field, session_field: El, new_session: El, resume_session: El }
}

/// The controls.
pub struct Sessions {
    ui: &'static Elements,
    /// The sessions on offer, and the one in view.
    offered: Memo<(Vec<(u64, SessionName)>, u64)>,
}

impl Sessions {
    /// Lists the sessions, and offers to go back to one.
    pub fn render(&mut self, model: &Model) {
        let (ui, results) = (self.ui, &model.results);
        let is_present = results.query.session == model.settings.session;
        ui.resume_session.show(results.session_to_resume().is_some()).say(
            &match is_present {
                true => message!("undo-new-session"),
                false => message!("resume-session"),
            },
        );
        let offered = (results.sessions_on_offer(), results.query.session);
        if !self.offered.is_new(&offered) {
            return;
        }
        ui.session_field.show(offered.0.len() > 1);
        ui.session.text("");
        for (began, name) in offered.0 {
            ui.session.add("option").set("value", &began.to_string()).say(
                &match name {
                    SessionName::Present => message!("session-present"),
                    SessionName::First => message!("session-first"),
                    SessionName::ByDate => {
                        message!("session-from", date = format_date(began))
                    }
                },
            );
        }
        ui.session.set_value(offered.1);
    }

    /// Makes the controls work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on(&ui.session, "change", |_| {
            Some(Action::Results(ResultsAction::ShowSession(
                ui.session.value().parse().ok()?,
            )))
        });
        app.on_press(&ui.new_session, || {
            Action::Results(ResultsAction::NewSession)
        });
        app.on_press(&ui.resume_session, || {
            Action::Results(ResultsAction::ResumeSession)
        });
        Self { ui, offered: Memo::default() }
    }
}
