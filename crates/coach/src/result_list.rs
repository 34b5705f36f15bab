//! Lists results, newest first. A new one adds a row, and leaves the others be.

use crate::split_text;
use js_sys::{Array, Date, Function, Intl::DateTimeFormat, Object};
use rearrange_model::{
    Record,
    results::{Digest, Summary},
    splits::{Split, SplitsBy, splits},
};
use rearrange_ui::{
    dom::{El, property, set_property},
    elements,
    words::{self, count, seconds},
};
use wasm_bindgen::prelude::*;
use web_sys::{DocumentFragment, Event};

elements! {
    struct Elements { results: El, result_row: El, results_title: El, more_results: El }
}

/// The rows that are drawn, oldest first.
pub struct ResultList {
    ui: &'static Elements,
    pub rows: Vec<Row>,
    format_date: Function,
}

/// A result that is listed.
pub struct Row {
    pub summary: Summary,
    pub details: Option<Details>,
    /// Its place among all results, from 1.
    number: usize,
    scores_moves: bool,
    /// What stands beside a score in moves, once the solver has answered.
    shortest: String,
    element: El,
}

/// What only the whole of a result tells.
#[derive(Clone)]
pub struct Details {
    multi: usize,
    pub splits: Vec<Split>,
    /// Kept for Fewest moves, until the solver has been asked about it.
    pub unasked: Option<Record>,
}

impl ResultList {
    /// Starts with none.
    pub fn new() -> Self {
        let options = Object::new();
        for (name, style) in [
            ("month", "short"),
            ("day", "numeric"),
            ("hour", "numeric"),
            ("minute", "numeric"),
        ] {
            set_property(&options, name, &style.into());
        }
        let format_date = DateTimeFormat::new(&Array::new(), &options).format();
        Self { ui: Elements::find(), rows: Vec::new(), format_date }
    }

    /// Drops every row.
    pub fn clear(&mut self) {
        self.show(&Digest::default(), Vec::new(), false);
    }

    /// Lists the latest results of a digest. Details come with those that are new.
    pub fn show(
        &mut self,
        digest: &Digest,
        latest: Vec<(Summary, Option<Details>)>,
        scores_moves: bool,
    ) {
        let (list, mut old) =
            (&self.ui.results, std::mem::take(&mut self.rows));
        let (had_focus, first) =
            (list.has_focus(), digest.count.saturating_sub(latest.len()));
        self.ui.more_results.show(first > 0);
        for (number, (summary, details)) in (first + 1..).zip(latest) {
            let kept = old
                .iter()
                .position(|row| row.summary == summary && details.is_none());
            let mut row = match kept {
                Some(at) => old.remove(at),
                None => {
                    let element = self.new_element();
                    let older =
                        self.rows.last().map(|row| row.element.0.as_ref());
                    let _ = list.0.insert_before(&element.0, older);
                    Row {
                        summary,
                        details,
                        number: 0,
                        scores_moves,
                        shortest: String::new(),
                        element,
                    }
                }
            };
            if row.number == 0 {
                self.fill(&row);
            }
            if std::mem::replace(&mut row.number, number) != number {
                row.label();
            }
            row.element
                .flag("data-earlier", !digest.is_in_session(&row.summary));
            self.rows.push(row);
        }
        old.iter().for_each(|row| row.element.0.remove());
        if had_focus && !list.has_focus() {
            self.ui.results_title.focus_in_place();
        }
    }

    /// Gives the number and the result of the row that an event is on.
    pub fn result_at(&self, event: &Event) -> Option<(usize, Summary)> {
        let element = El::around(event, "li")?;
        let row = self.rows.iter().find(|row| row.element == element)?;
        Some((row.number, row.summary.clone()))
    }

    /// Makes a row's element from its template.
    fn new_element(&self) -> El {
        let template: DocumentFragment =
            property(&self.ui.result_row.0, "content").into();
        let copy = template
            .first_element_child()
            .and_then(|row| row.clone_node_with_deep(true).ok());
        copy.map_or_else(|| El::new("li"), |row| El(row.unchecked_into()))
    }

    /// Writes a result into its row.
    fn fill(&self, row: &Row) {
        let (Row { summary, element, .. }, mut notes) = (row, Vec::new());
        element.set("data-moves", &summary.moves.to_string());
        if let Some(details) = &row.details {
            element.set("data-multi", &details.multi.to_string());
            notes.push(format!("{} multi", details.multi));
            split_text::list(&row.part("dl"), &details.splits, true);
        }
        if let Some(ms) = summary.ms {
            element.set("data-ms", &ms.to_string());
            notes.extend(row.scores_moves.then(|| seconds(ms) + " s"));
            notes.push(format!("{} tiles/s", words::pace(summary.moves, ms)));
        }
        let date = Date::new(&(summary.date as f64).into());
        notes.extend(
            self.format_date
                .call1(&JsValue::NULL, &date)
                .ok()
                .and_then(|text| text.as_string()),
        );
        let year = date.to_locale_date_string("default", &JsValue::UNDEFINED);
        row.part("small")
            .set("title", &String::from(year))
            .text(&notes.join(" · "));
    }
}

impl Row {
    /// Writes the row's number and score, which also describe its buttons.
    fn label(&self) {
        let Self { summary, number, shortest, element, .. } = self;
        let (id, moves) =
            (format!("result-{number}"), count(summary.moves, "move"));
        let score = match summary.ms {
            None => format!("DNF, {moves}"),
            Some(_) if self.scores_moves => format!("{moves}{shortest}"),
            Some(ms) => format!("{} s, {moves}", seconds(ms)),
        };
        self.part("b").set("id", &id).text(&format!("#{number}  {score}"));
        element
            .children()
            .skip(1)
            .for_each(|button| _ = button.set("aria-describedby", &id));
    }

    /// Sets the moves beside the shortest that are known.
    pub fn show_shortest(&mut self, length: usize, is_proved: bool) {
        let known = if is_proved { "shortest" } else { "best known" };
        self.element.set("data-shortest", &length.to_string());
        self.shortest = format!(", {known} {length}");
        self.label();
    }

    /// Finds a part of the row by its tag.
    fn part(&self, tag: &str) -> El {
        El::of(self.element.0.query_selector(tag).ok().flatten())
            .unwrap_or_else(|| El::new(tag))
    }
}

impl Details {
    /// Works the details out.
    pub fn of(record: Record, by: SplitsBy) -> Self {
        let (multi, splits) = (record.multi_tile_count(), splits(&record, by));
        let is_asked = record.rules.mode.scores_moves() && record.ms.is_some();
        Self { multi, splits, unasked: is_asked.then_some(record) }
    }
}
