//! Keeps the results that are in view true, and acts on their buttons.

use crate::{
    reading::{PAGE, Reading, Wanted, read},
    result_figures::Figures,
    result_list::ResultList,
    review_view::{Player, ReviewView},
    store::ResultStore,
};
use rearrange::internal::MOST_PROVABLE_SQUARES;
use rearrange_model::{
    Record, Rules,
    results::{Digest, Summary},
    splits::SplitsBy,
};
use rearrange_ui::{
    Field, Handle, Shared, Topic,
    dom::{self, El},
    elements,
    seam::Scene,
    solver::{Answer, Question, Search},
    words,
};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

/// Above 4x4, only so many of the latest get a second of the solver's time.
const MOST_UNPROVABLE: usize = 12;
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
    figures: &'static Figures,
    pub scene: Option<Scene>,
    /// Its rules are the game's, unless others are chosen.
    wanted: Wanted,
    /// The search for a listed result's shortest solution, and that result.
    search: Option<(Search, Summary)>,
    is_reading: bool,
    /// Whether the read that is under way is out of date already.
    is_stale: bool,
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
            figures: Figures::find(),
            wanted: Wanted {
                rules: Rules::default(),
                session: 0,
                splits_by: SplitsBy::Rows,
                listed: PAGE,
            },
            search: None,
            is_reading: false,
            is_stale: false,
        });
        let me = view.handle();
        me.on(&ui.results, "click", |view, event| _ = view.press(event));
        me.on(&ui.more_results, "click", |view, _| {
            view.wanted.listed += PAGE;
            view.refresh();
        });
        me.on(&ui.results_retry, "click", |view, _| view.refresh());
        me.on(&ui.restore, "click", |view, _| view.restore());
        me.on(&ui.results_rules, "change", |view, _| {
            let chosen = Rules::from_key(&view.ui.results_rules.value());
            view.turn_to(chosen.unwrap_or(view.wanted.rules.clone()));
        });
        view
    }

    /// Takes the game's scene, and turns to its results if its rules are new.
    pub fn follow(&mut self, scene: Scene) {
        let Scene { rules, session, splits_by, .. } = scene.clone();
        if std::mem::replace(&mut self.wanted.splits_by, splits_by) != splits_by
        {
            self.list.clear();
        }
        self.wanted.session = session;
        let is_same =
            |old: Scene| old.rules == rules && old.is_play == scene.is_play;
        if !self.scene.replace(scene.clone()).is_some_and(is_same) {
            self.turn_to(rules);
        }
    }

    /// Takes a new result, and turns to its list if it is a finish.
    pub fn add(&mut self, record: Record) {
        let rules = record.rules.clone();
        let is_elsewhere = record.ms.is_some() && rules != self.wanted.rules;
        self.store.add(record);
        if is_elsewhere {
            self.turn_to(rules);
        }
    }

    /// Opens the review of a game.
    pub fn review(&self, record: Record, player: Player) {
        if let Some(scene) = self.scene.clone() {
            self.review.run(move |view| view.open(record, scene, player));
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
        let (me, store, wanted) =
            (self.me.clone(), self.store.clone(), self.wanted.clone());
        let whole = self.list.rows.iter().filter(|row| row.details.is_some());
        let known: Vec<_> = whole.map(|row| row.summary.key.clone()).collect();
        spawn_local(async move {
            let show = |reading| {
                let wanted = wanted.clone();
                me.run(move |view| match wanted == view.wanted {
                    true => view.show(reading),
                    false => view.is_stale = true,
                });
            };
            read(&store, &wanted, &known, show).await;
            me.run(|view| {
                view.is_reading = false;
                if view.is_stale {
                    view.refresh();
                }
            });
        });
    }

    /// Shows the results under some rules.
    fn turn_to(&mut self, rules: Rules) {
        if std::mem::replace(&mut self.wanted.rules, rules.clone()) != rules {
            self.wanted.listed = PAGE;
            self.list.clear();
            self.figures.show(None, false);
        }
        self.refresh();
    }

    /// Shows the mean splits of the session's listed finishes.
    fn show_means(&self, digest: &Digest) {
        let counts = |result: &Summary| {
            result.ms.is_some() && digest.is_in_session(result)
        };
        let rows = self.list.rows.iter().filter(|row| counts(&row.summary));
        let solves: Vec<_> = rows
            .filter_map(|row| Some(&row.details.as_ref()?.splits[..]))
            .collect();
        self.figures.show_means(&solves, self.wanted.rules.mode.scores_moves());
    }

    /// Asks the solver about the newest result that is scored beside the shortest.
    fn ask_shortest(&mut self) {
        let is_provable =
            self.wanted.rules.size.squares() <= MOST_PROVABLE_SQUARES;
        let rows = self.list.rows.iter_mut().rev();
        let mut rows =
            rows.take(if is_provable { usize::MAX } else { MOST_UNPROVABLE });
        let next = rows.find_map(|row| {
            Some((row.details.as_mut()?.unasked.take()?, &row.summary))
        });
        self.search = next.map(|(record, result)| {
            let known: Vec<_> =
                record.moves.iter().map(|made| made.slide).collect();
            let (board, goal) = (&record.start, &record.rules.target());
            let limit_ms = if is_provable { 10_000 } else { 1000 };
            let question =
                Question { board, goal, limit_ms, known: &known, floor: 0 };
            (question.ask(self.me.clone(), Self::take_shortest), result.clone())
        });
    }

    /// Shows the solver's answer, and asks about the next result.
    fn take_shortest(&mut self, answer: Option<Answer>) {
        let (Some((_, result)), Some(answer)) = (self.search.take(), answer)
        else {
            return;
        };
        if let Some(row) =
            self.list.rows.iter_mut().find(|row| row.summary == result)
        {
            row.show_shortest(
                answer.moves.len(),
                answer.lower_bound >= answer.moves.len(),
            );
        }
        self.ask_shortest();
    }

    /// Shows what was read, and what could not be.
    fn show(&mut self, Reading { digest, latest, rest }: Reading) {
        let (ui, messages) = (self.ui, self.store.messages);
        ui.results_title
            .text(&format!("Results for {}", words::rules(&self.wanted.rules)));
        let scores_moves = self.wanted.rules.mode.scores_moves();
        self.list.show(&digest, latest, scores_moves);
        self.figures.show(Some(&digest).filter(|_| rest.is_ok()), scores_moves);
        self.show_means(&digest);
        if self.search.is_none() {
            self.ask_shortest();
        }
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
                .chain([&self.wanted.rules])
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
        select.set_value(&self.wanted.rules.key());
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
                    restored
                        .ok()
                        .flatten()
                        .unwrap_or(view.wanted.rules.clone()),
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
                (_, Some(Ok(record))) => me.run(|view| {
                    view.review(record, Player::Own { was_aided: false })
                }),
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

/// Says that something could not be done to a result.
fn alert_failure(store: &ResultStore, done: &str) {
    let text = format!(
        "The result could not be {done}, as the browser's storage failed: try again."
    );
    store.messages.alert(Topic::Results, &text);
}
