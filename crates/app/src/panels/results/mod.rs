//! The section of results: its title, its controls and any fault.

mod figures;
mod rows;
mod sessions;

use crate::{App, input::Listen};
use js_sys::{Array, Date, Function, Intl::DateTimeFormat, Object};
use rearrange_model::{
    Rules, Snapshot, message,
    program::View,
    state::{
        Action, Model,
        result_list::{ResultList, ResultsAction},
    },
    tasks::listing::Listing,
    text::names,
};
use rearrange_ui::{
    Field, Memo,
    dom::{El, set_property},
    elements, locale,
};
use wasm_bindgen::JsValue;

elements! {
    struct Elements {
        tally: El,
        results_title: El, more_results: El, restore: El,
        results_rules: Field, results_rules_field: El,
        results_fault: El, results_fault_text: El, results_retry: El,
    }
}

/// The section.
pub struct ResultsPanel {
    ui: &'static Elements,
    figures: figures::Figures,
    rows: rows::Rows,
    sessions: sessions::Sessions,
    /// What was last drawn, and how many of the solver's answers with it.
    drawn: Memo<(Option<Snapshot<Listing>>, usize)>,
    offered: Memo<Vec<Rules>>,
}

impl View for ResultsPanel {
    /// Draws the results.
    fn render(&mut self, model: &Model) {
        let (ui, results) = (self.ui, &model.results);
        self.sessions.render(model);
        if !self
            .drawn
            .is_new(&(results.listing.clone(), results.shortest.len()))
        {
            return;
        }
        let focused = ui.tally.focused();
        self.rows.render(results);
        self.figures.render(results);
        if let Some(listing) = &results.listing {
            self.render_controls(results, listing);
        }
        if focused.is_some_and(|control| control.is_gone()) {
            ui.results_title.focus_in_place();
        }
    }
}

impl ResultsPanel {
    /// Makes the section's controls work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on_press(&ui.more_results, || {
            Action::Results(ResultsAction::ShowOlder)
        });
        app.on_press(&ui.results_retry, || {
            Action::Results(ResultsAction::Refresh)
        });
        app.on_press(&ui.restore, || Action::Results(ResultsAction::Restore));
        app.on(&ui.results_rules, "change", |_| {
            let rules = Rules::from_key(&ui.results_rules.value())?;
            Some(Action::Results(ResultsAction::ShowRules(rules)))
        });
        Self {
            ui,
            figures: figures::Figures::find(),
            rows: rows::Rows::attach(app),
            sessions: sessions::Sessions::attach(app),
            drawn: Memo::default(),
            offered: Memo::default(),
        }
    }

    /// Shows the title, any fault, and the other results that can be had.
    fn render_controls(&mut self, results: &ResultList, listing: &Listing) {
        let (ui, rules, fault) =
            (self.ui, &results.query.rules, results.fault());
        ui.results_title
            .say(&message!("results-for", rules = names::rules(rules)));
        ui.results_fault.show(fault.is_some());
        ui.results_fault_text.say(&fault);
        ui.more_results.show(listing.older() > 0);
        let Ok(others) = &listing.others else { return };
        ui.restore.show(others.can_restore);
        let all = results.rules_on_offer();
        if self.offered.is_new(&all) {
            ui.results_rules_field.show(all.len() > 1);
            ui.results_rules.text("");
            for rules in &all {
                let option = ui.results_rules.add("option");
                option.set("value", &rules.key()).say(&names::rules(rules));
            }
        }
        ui.results_rules.set_value(rules.key());
    }
}

/// Writes a moment's day and time, in the player's language.
fn format_date(date: u64) -> String {
    thread_local! {
        static FORMAT: Function = {
            let options = Object::new();
            set_property(&options, "month", &"short".into());
            for part in ["day", "hour", "minute"] {
                set_property(&options, part, &"numeric".into());
            }
            DateTimeFormat::new(&Array::of1(&locale().into()), &options).format()
        };
    }
    let text = FORMAT.with(|format| {
        format.call1(&JsValue::NULL, &Date::new(&(date as f64).into()))
    });
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
