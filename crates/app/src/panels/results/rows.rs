//! Lists results, newest first. A new one adds a row, and leaves the others be.

use super::format_date;
use crate::{App, input::Listen, panels::list_splits};
use js_sys::Date;
use rearrange_model::{
    message,
    results::Summary,
    state::{
        Action,
        result_list::{ResultList, ResultsAction, Shortest},
    },
    tasks::listing::Details,
    text::Argument::Figure,
    text::figures::{pace, seconds},
};
use rearrange_ui::{
    Memo,
    dom::{self, El},
    elements, locale, words,
};
use std::{collections::BTreeMap, rc::Rc};
use wasm_bindgen::prelude::*;

elements! {
    struct Elements { results: El }
}

/// The rows that are drawn, by their results' keys.
pub struct Rows {
    ui: &'static Elements,
    rows: BTreeMap<String, Row>,
}

/// One result's elements, and what they were last given.
struct Row {
    item: El,
    score: El,
    notes: El,
    splits: El,
    /// Its number, its count, the solver's answer, and whether an earlier session has it.
    heading: Memo<(usize, usize, Option<Shortest>, bool)>,
    details: Memo<Option<Rc<Details>>>,
}

impl Rows {
    /// Lists the results, and keeps the rows that stay.
    pub fn render(&mut self, results: &ResultList) {
        let (mut old, mut older) = (std::mem::take(&mut self.rows), None);
        let scores_moves = results.query.rules.mode.scores_moves();
        for listing in results.listing.iter() {
            for (number, result, details) in listing.numbered() {
                let mut row = old.remove(&result.key).unwrap_or_else(|| {
                    let row = Row::new(&result.key);
                    self.ui.results.insert(&row.item, older.as_ref());
                    row
                });
                let shortest = results.shortest.get(&result.key).copied();
                let is_earlier = !listing.digest.is_in_session(result);
                if row.heading.is_new(&(
                    number,
                    result.counted,
                    shortest,
                    is_earlier,
                )) {
                    row.render_score(number, result, shortest, scores_moves);
                    row.render_session(is_earlier);
                }
                if row.details.is_new(&details.cloned()) {
                    row.render_notes(
                        result,
                        details.map(Rc::as_ref),
                        scores_moves,
                    );
                }
                older = Some(row.item.clone());
                self.rows.insert(result.key.clone(), row);
            }
        }
        old.values().for_each(|row| row.item.0.remove());
    }

    /// Makes each row's Review and Delete work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on(&ui.results, "click", |event| {
            // The second click of a double click would land on the next result.
            let button = El::around(event, "[data-do]")
                .filter(|_| !dom::is_repeat(event))?;
            let key = El::around(event, "li")?.get("data-key")?;
            Some(Action::Results(match button.get("data-do")?.as_str() {
                "delete" => ResultsAction::Delete(key),
                _ => ResultsAction::Review(key),
            }))
        });
        Self { ui, rows: BTreeMap::new() }
    }
}

impl Row {
    /// Makes the empty row of the result with a key.
    fn new(key: &str) -> Self {
        let item = El::new("li");
        let fold = item.set("data-key", key).add("details");
        let summary = fold.add("summary").add("span");
        item.add_button().set("data-do", "review").say(&message!("review"));
        item.add_button().set("data-do", "delete").say(&message!("delete"));
        Self {
            score: summary.add("b"),
            notes: summary.add("small"),
            splits: fold.add("dl").set("class", "splits").clone(),
            item,
            heading: Memo::default(),
            details: Memo::default(),
        }
    }

    /// Writes the row's number and score, which also describe its buttons.
    fn render_score(
        &self,
        number: usize,
        &Summary { moves: slides, counted: moves, ms, .. }: &Summary,
        shortest: Option<Shortest>,
        scores_moves: bool,
    ) {
        let score = match (ms, shortest) {
            (None, _) => message!("result-dnf", moves = moves),
            (_, Some(Shortest { length, is_proved })) => {
                message!(
                    "result-beside-shortest",
                    moves = moves,
                    best = length,
                    is_proved = is_proved
                )
            }
            _ if scores_moves => message!("move-count", moves = moves),
            (Some(ms), _) => {
                message!(
                    "time-and-moves",
                    time = Figure(seconds(ms)),
                    moves = moves
                )
            }
        };
        let id = format!("result-{number}");
        self.score.set("id", &id);
        self.score.say(&message!(
            "result-numbered",
            number = number,
            score = score
        ));
        for button in self.item.children().skip(1) {
            button.set("aria-describedby", &id);
        }
        self.item.set_number("data-moves", slides);
        self.item.set_number("data-ms", ms.map(|ms| ms as usize));
        self.item.set_number("data-shortest", shortest.map(|it| it.length));
    }

    /// Marks a result of an earlier session. The style sheet heads the first.
    fn render_session(&self, is_earlier: bool) {
        match is_earlier {
            true => self
                .item
                .set("data-earlier", &words(&message!("earlier-sessions"))),
            false => self.item.flag("data-earlier", false),
        };
    }

    /// Writes the row's small print, and its splits.
    fn render_notes(
        &self,
        result: &Summary,
        details: Option<&Details>,
        scores_moves: bool,
    ) {
        let date = format_date(result.date);
        let whole_date = Date::new(&(result.date as f64).into());
        let whole_date = String::from(
            whole_date.to_locale_date_string(&locale(), &JsValue::UNDEFINED),
        );
        let multi = details.map(|details| details.multi_tile_moves);
        let time = result.ms.filter(|_| scores_moves).map(seconds);
        let notes = [
            multi.map(|moves| message!("result-multi", moves = moves)),
            time.map(|time| message!("result-seconds", time = Figure(time))),
            result.ms.map(|ms| {
                message!("result-pace", pace = Figure(pace(result.moves, ms)))
            }),
        ];
        let notes: Vec<_> =
            notes.iter().flatten().map(words).chain([date]).collect();
        self.notes.set("title", &whole_date).text(&notes.join(" · "));
        self.item.set_number("data-multi", multi);
        list_splits(
            &self.splits,
            details.map_or(&[], |details| &details.splits),
            true,
        );
    }
}
