//! The panel after a win in Play: stars, figures, and what they beat.

use crate::{
    review_view::{Player, ReviewView},
    share::ShareView,
    store::ResultStore,
    win_text,
};
use rearrange::internal::MOST_PROVABLE_SQUARES;
use rearrange_model::{
    Mode, challenge::Challenge, daily::streak, game::Occasion,
    results::Results, stages,
};
use rearrange_ui::{
    Handle, LocalStore, Shared,
    dom::{self, El},
    elements,
    seam::{Scene, Win},
    solver::{Answer, Question, Search},
    words,
};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// How long the stars wait for a short solution, where they depend on one.
const STARS_WAIT_MS: u32 = 1000;
const PROOF_WAIT_MS: u32 = 5000;
const SHORT_GAME: usize = 60;

elements! {
    struct Elements {
        win: El, win_stars: El, win_score: El, win_shortest: El, win_verdict: El,
        win_best: El, win_occasion: El, win_streak: El, streak: El, streak_unit: El,
        win_share: El, win_review: El, win_watch: El, board: El,
    }
}

/// The panel, and the win in it if there is one.
pub struct WinView {
    me: Handle<Self>,
    ui: &'static Elements,
    store: Rc<ResultStore>,
    pub scene: Option<Scene>,
    win: Option<Win>,
    search: Option<Search>,
}

impl WinView {
    /// Makes the buttons work that need no game.
    pub fn attach(
        store: Rc<ResultStore>,
        review: Handle<ReviewView>,
        share: Handle<ShareView>,
    ) -> Shared<Self> {
        let ui = Elements::find();
        let view = Shared::new(|me| Self {
            me,
            ui,
            store,
            scene: None,
            win: None,
            search: None,
        });
        let (me, friend_s) = (view.handle(), review.clone());
        me.on(&ui.win_share, "click", move |view, _| {
            if let Some((win, scene)) = view.win.clone().zip(view.scene.clone())
            {
                share.run(move |share| {
                    share.open(win.record, win.was_aided, scene)
                });
            }
        });
        me.on(&ui.win_review, "click", move |view, _| {
            if let Some((win, scene)) = view.win.clone().zip(view.scene.clone())
            {
                review.run(move |review| {
                    review.open(
                        win.record,
                        scene,
                        Player::Own { was_aided: win.was_aided },
                    )
                });
            }
        });
        me.on(&ui.win_watch, "click", move |view, _| {
            if let Some((win, scene)) = view.win.clone().zip(view.scene.clone())
                && let Occasion::Challenge(sent) = win.occasion
                && let Ok(sent) = Challenge::from_link(&sent.link)
            {
                friend_s.run(move |review| {
                    review.open(sent.record, scene, Player::Friend)
                });
            }
        });
        view
    }

    /// Shows a win, or none.
    pub fn show(&mut self, win: Option<Win>) {
        let ui = self.ui;
        if ui.win.has_focus() || dom::has_lost_focus() {
            ui.board.focus();
        }
        ui.win.show(false).flag("data-stars", false);
        // Of a game that was begun in Speed, the panel judges the last board.
        let is_series =
            win.as_ref().is_some_and(|win| !win.record.later.is_empty());
        let plain = |mut win: Win| {
            if win.record.rules.mode != Mode::Single {
                (win.record, win.is_ranked) =
                    (win.record.boards().pop()?, false);
            }
            Some(win)
        };
        (self.win, self.search) = (win.and_then(plain), None);
        let Some(win) = &self.win else { return };
        let record = &win.record;
        ui.win_score.text(&words::score_of(record));
        ui.win_shortest.text("");
        ui.win_best.text("");
        self.show_occasion(win);
        if is_series {
            ui.win_occasion.text("That is for the last board alone.");
        }
        let par = stages::par(record);
        let is_provable = record.rules.size.squares() <= MOST_PROVABLE_SQUARES;
        let known: Vec<_> =
            record.moves.iter().map(|made| made.slide).collect();
        let question = Question {
            board: &record.start,
            goal: &record.rules.target(),
            limit_ms: if is_provable && par.is_some() {
                PROOF_WAIT_MS
            } else {
                STARS_WAIT_MS
            },
            known: &known,
            floor: 0,
        };
        // On a big board only a short game's length could be proved.
        let is_worth_asking =
            is_provable || par.is_none() || known.len() <= SHORT_GAME;
        self.search = is_worth_asking
            .then(|| question.ask(self.me.clone(), Self::take_answer));
        if win.is_ranked {
            self.look_for_best(win.clone());
        }
        if let Some(par) = par.or(win.was_aided.then_some(0)) {
            self.show_stars(2 * par);
        }
    }

    /// Shows the shortest solution if it is known, and any stars that waited.
    fn take_answer(&mut self, answer: Option<Answer>) {
        let Some(win) = &self.win else { return };
        let shortest =
            answer.as_ref().map_or(win.record.moves.len(), |a| a.moves.len());
        if answer.is_some_and(|answer| answer.lower_bound >= shortest) {
            self.ui
                .win_shortest
                .text(&win_text::shortest(shortest, &win.record));
        }
        if !self.ui.win.has("data-stars") {
            self.show_stars(stages::half_moves_for(shortest));
        }
    }

    /// Gives the stars against a par in half moves, which completes the panel.
    fn show_stars(&self, par_halves: usize) {
        let (ui, Some(win)) = (self.ui, &self.win) else { return };
        let stars =
            stages::stars(win.record.moves.len(), par_halves, win.was_aided);
        ui.win_stars.set("aria-label", &format!("{stars} of 3 stars"));
        ui.win_verdict.text(&win_text::verdict(
            stars,
            par_halves,
            win.was_aided,
        ));
        ui.win.set("data-stars", &stars.to_string()).show(true).reveal();
        if win.is_fresh {
            ui.win.focus();
        }
    }

    /// Sets the win beside the friend's game, or the day's score and streak.
    fn show_occasion(&self, win: &Win) {
        let (ui, store) = (self.ui, LocalStore::open());
        ui.win_occasion.text(&win_text::occasion(win, &store));
        ui.win_watch.show(matches!(win.occasion, Occasion::Challenge(_)));
        ui.win_streak.show(matches!(win.occasion, Occasion::Daily(_)));
        let days = streak(dom::today(), &store);
        ui.streak.text(&days.to_string()).show(days > 0);
        ui.streak_unit.text(words::days_in_a_row(days)).show(days > 0);
    }

    /// Says so if the win beats all earlier results, and those can be read.
    fn look_for_best(&self, win: Win) {
        let (me, store) = (self.me.clone(), self.store.clone());
        spawn_local(async move {
            let (prefix, mut all) =
                (format!("{} ", win.record.rules.key()), Vec::new());
            if store
                .each_summary(&prefix, |result| all.push(result))
                .await
                .is_ok()
            {
                let beaten = Results(all).is_beaten_by(&win.record);
                me.run(move |view| {
                    if view
                        .win
                        .as_ref()
                        .is_some_and(|now| now.record == win.record)
                    {
                        view.ui.win_best.text(win_text::best(beaten));
                    }
                });
            }
        });
    }
}
