//! Keeps the results that are in view true, and acts on their buttons.

use crate::{
    result_list::ResultList, review_view::ReviewView, store::ResultStore,
};
use rearrange_play::{
    Record, Rules,
    results::{Results, Summary},
    stored::StoreFailed,
};
use rearrange_ui::{
    Field, Handle, Shared, Topic,
    dom::{self, El},
    elements,
    seam::Scene,
    words,
};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

const UNREADABLE: &str = "The stored results could not be read.";

elements! {
    struct Elements {
        results: El, results_title: El, more_results: El, restore: El,
        results_rules: Field, results_rules_field: El,
        results_fault: El, results_fault_text: El, results_retry: El,
    }
}

/// The section of results.
pub struct ResultsView {
    me: Handle<Self>,
    ui: &'static Elements,
    store: Rc<ResultStore>,
    review: Handle<ReviewView>,
    list: ResultList,
    scene: Option<Scene>,
    /// The rules whose results are wanted: the game's, unless others are chosen.
    rules: Rules,
    is_reading: bool,
    /// Whether the read that is under way is out of date already.
    is_stale: bool,
}

/// What one read of the store gave.
struct Reading {
    results: Results,
    /// The rules that have results, and whether any result is deleted.
    rest: Result<(Vec<Rules>, bool), StoreFailed>,
}

impl ResultsView {
    /// Makes the section's controls work.
    pub fn attach(
        store: Rc<ResultStore>,
        review: Handle<ReviewView>,
    ) -> Shared<Self> {
        let ui = Elements::find();
        let view = Shared::new(|me| Self {
            me,
            ui,
            store,
            review,
            list: ResultList::new(),
            scene: None,
            rules: Rules::default(),
            is_reading: false,
            is_stale: false,
        });
        let me = view.handle();
        me.on(&ui.results, "click", |view, event| _ = view.press(event));
        me.on(&ui.more_results, "click", |view, _| view.list.show_more());
        me.on(&ui.results_retry, "click", |view, _| view.refresh());
        me.on(&ui.restore, "click", |view, _| view.restore());
        me.on(&ui.results_rules, "change", |view, _| {
            let chosen = Rules::from_key(&view.ui.results_rules.value());
            view.turn_to(chosen.unwrap_or(view.rules.clone()));
        });
        view
    }

    /// Takes the game's scene, and turns to its results if its rules are new.
    pub fn follow(&mut self, scene: Scene) {
        let rules = scene.rules.clone();
        if self.scene.replace(scene).is_none_or(|old| old.rules != rules) {
            self.turn_to(rules);
        }
    }

    /// Opens the review of one of the player's games.
    pub fn review(&self, record: Record) {
        if let Some(scene) = self.scene.clone() {
            self.review.run(move |view| view.open(record, &scene, false));
        }
    }

    /// Reads the results afresh, after any read that is under way.
    pub fn refresh(&mut self) {
        // Play shows no results, but still has them filed.
        if self.scene.as_ref().is_some_and(|scene| scene.is_play) {
            let store = self.store.clone();
            return spawn_local(async move { store.file_waiting().await });
        }
        self.is_stale = std::mem::replace(&mut self.is_reading, true);
        if self.is_stale {
            return;
        }
        let (me, store, rules) =
            (self.me.clone(), self.store.clone(), self.rules.clone());
        spawn_local(async move {
            let reading = read(&store, &rules).await;
            me.run(move |view| {
                view.is_reading = false;
                if rules == view.rules {
                    view.show(reading);
                }
                if view.is_stale {
                    view.refresh();
                }
            });
        });
    }

    /// Shows the results under some rules.
    fn turn_to(&mut self, rules: Rules) {
        if std::mem::replace(&mut self.rules, rules.clone()) != rules {
            self.list.show(Results::default(), false);
        }
        self.refresh();
    }

    /// Shows what was read, and what could not be.
    fn show(&mut self, Reading { results, rest }: Reading) {
        let (ui, messages) = (self.ui, self.store.messages);
        ui.results_title
            .text(&format!("Results for {}", words::rules(&self.rules)));
        self.list.show(results, rest.is_ok());
        let fault = match (rest.is_ok(), self.store.has_unsaved()) {
            (true, false) => "",
            (false, false) => UNREADABLE,
            (_, true) => {
                "The browser's storage is failing: the newest results are not \
                 saved, so export them."
            }
        };
        let is_news =
            ui.results_fault.has("hidden") || ui.results_fault.has_focus();
        if fault.is_empty() {
            messages.withdraw_alert(Topic::Database);
            ui.results_fault.focused().inspect(|_| ui.results_title.focus());
        } else if is_news && !messages.is_alerting() {
            messages.alert(Topic::Database, fault);
        }
        ui.results_fault_text.text(fault);
        ui.results_fault.show(!fault.is_empty());
        if let Ok((all, has_deleted)) = rest {
            self.offer_rules(all);
            ui.restore.show(has_deleted);
        }
    }

    /// Lets the player choose among the rules that have results, and the game's.
    fn offer_rules(&self, mut all: Vec<Rules>) {
        let select = &self.ui.results_rules;
        all.extend(
            self.scene
                .iter()
                .map(|scene| &scene.rules)
                .chain([&self.rules])
                .cloned(),
        );
        all.sort_by_cached_key(|rules| (rules.size.squares(), rules.key()));
        all.dedup();
        let offered = select.children().map(|option| option.get("value"));
        if !offered.eq(all.iter().map(|rules| Some(rules.key()))) {
            select.text("");
            for rules in &all {
                select
                    .add("option")
                    .set("value", &rules.key())
                    .text(&words::rules(rules));
            }
        }
        select.set_value(&self.rules.key());
        self.ui.results_rules_field.show(all.len() > 1);
    }

    /// Acts on a press of a row's Review or Delete.
    fn press(&self, event: &Event) -> Option<()> {
        let deletes =
            El::around(event, "[data-do]")?.get("data-do")? == "delete";
        let (number, result) = self.list.result_at(event)?;
        // The second click of a double click would land on the next result.
        if !dom::is_repeat(event) {
            self.store.messages.dismiss();
            match deletes {
                true => self.delete(number, result),
                false => self.open_review(result),
            }
        }
        Some(())
    }

    /// Deletes a result, which has some number in the list.
    fn delete(&self, number: usize, result: Summary) {
        let (me, store) = (self.me.clone(), self.store.clone());
        spawn_local(async move {
            let note = format!("Result {number} is deleted.");
            match store.delete(result.game()).await {
                Ok(()) => store.messages.note(Topic::Results, &note),
                Err(_) => alert_failure(&store, "deleted"),
            }
            me.run(Self::refresh);
        });
    }

    /// Brings back the last deleted result, and turns to its rules.
    fn restore(&self) {
        let (me, store) = (self.me.clone(), self.store.clone());
        store.messages.dismiss();
        spawn_local(async move {
            let restored = store.restore().await;
            match restored {
                Ok(Some(_)) => {
                    store.messages.note(Topic::Results, "The result is back.")
                }
                Ok(None) => store
                    .messages
                    .note(Topic::Results, "No result is left to restore."),
                Err(_) => alert_failure(&store, "restored"),
            }
            me.run(move |view| {
                view.turn_to(
                    restored.ok().flatten().unwrap_or(view.rules.clone()),
                )
            });
        });
    }

    /// Reads a result whole, and opens its review.
    fn open_review(&self, result: Summary) {
        let (me, store) = (self.me.clone(), self.store.clone());
        spawn_local(async move {
            let mut found = None;
            let read =
                store.each_record(&result.key, |record| found = Some(record));
            match (read.await, found) {
                (_, Some(Ok(record))) => me.run(|view| view.review(record)),
                (_, Some(Err(error))) => {
                    let text =
                        format!("That result {}.", words::unreadable(error));
                    store.messages.alert(Topic::Results, &text);
                }
                (Err(_), None) => alert_failure(&store, "read"),
                (Ok(()), None) => me.run(Self::refresh),
            }
        });
    }
}

/// Reads what the section shows.
async fn read(store: &ResultStore, rules: &Rules) -> Reading {
    let mut all = Vec::new();
    let listed =
        store.each_summary(&format!("{} ", rules.key()), |r| all.push(r)).await;
    let rest = async {
        listed?;
        Ok((store.rules().await?, store.last_deletion().await?.is_some()))
    };
    Reading { rest: rest.await, results: Results::new(all, dom::date()) }
}

/// Says that something could not be done to a result.
fn alert_failure(store: &ResultStore, done: &str) {
    let text = format!(
        "The result could not be {done}, as the browser's storage failed: try again."
    );
    store.messages.alert(Topic::Results, &text);
}
