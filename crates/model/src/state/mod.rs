//! The model: everything that the home, game and solver pages know.
//!
//! Every input becomes an [`Action`]. [`Model::update`] hands it to the feature
//! that it is for, and then lets each feature catch up with the game. A feature
//! is one module here, with its own state and its own kind of action. It reaches
//! the game, the settings and the store through a [`Context`].

mod action;
pub mod command;
mod context;
mod effect;
pub mod form;
pub mod gallery;
pub mod hint;
pub mod home;
mod links;
pub mod notices;
pub mod numbers;
pub mod opening;
pub mod result_list;
pub mod review_dialog;
mod saving;
pub mod setting;
pub mod share_dialog;
pub mod sheet;
pub mod solve_page;
pub mod status;
pub mod transfer;
pub mod tutor;
pub mod win;

pub use action::Action;
pub use effect::{Cue, Effect, Job, Task, TextToCopy, Timer};

use crate::{
    Record,
    board_state::BoardState,
    daily::Day,
    game::{Game, GameAction, GameKind},
    picture::Look,
    platform::Device,
    settings::{Settings, View},
};
use context::Context;
use form::Form;
use gallery::Gallery;
use hint::HintSearch;
use home::Home;
use notices::Notices;
use numbers::Numbers;
use rand::rngs::SmallRng;
use rearrange::method;
use result_list::ResultList;
use review_dialog::{Player, ReviewDialog};
use saving::Saving;
use share_dialog::ShareDialog;
use solve_page::SolvePage;
use transfer::Transfer;
use tutor::Tutor;
use win::Win;

/// The state of one tab.
pub struct Model {
    pub game: Game,
    pub settings: Settings,
    pub notices: Notices,
    pub saving: Saving,
    /// When the last action was handled.
    pub time: Time,
    rng: SmallRng,
    pub form: Form,
    pub sheet: sheet::Sheet,
    pub gallery: Gallery,
    pub numbers: Numbers,
    pub hint: HintSearch,
    pub tutor: Tutor,
    pub results: ResultList,
    pub transfer: Transfer,
    pub solve_page: Option<SolvePage>,
    pub win: Option<Win>,
    pub review: Option<ReviewDialog>,
    pub share: Option<ShareDialog>,
    pub home: Option<Home>,
}

/// A moment, on the clock that never jumps and on the player's calendar.
#[derive(Clone, Copy)]
pub struct Time {
    pub ms: f64,
    pub today: Day,
}

impl Model {
    /// Applies an action that happened at some time, and lists what must be
    /// done once because of it.
    pub fn update(
        &mut self,
        action: Action,
        ms: f64,
        device: &dyn Device,
    ) -> Vec<Effect> {
        let (look, theme) = (self.look(), self.gallery.theme());
        let Self { game, settings, notices, saving, rng, .. } = self;
        let cx =
            &mut Context::new(game, settings, notices, saving, rng, device, ms);
        match action {
            Action::OpenGame(opening) => {
                opening.open(&mut self.gallery, cx);
            }
            Action::Home(action) => home::update(&mut self.home, action, cx),
            Action::OpenLink(fragment) => links::open_address(&fragment, cx),
            Action::Command(command) => command.run(cx),
            Action::Set(setting) => setting.apply(cx),
            Action::Hide => cx.apply(GameAction::Hide),
            Action::Show => {
                cx.catch_up();
                cx.apply(GameAction::Show);
                cx.has_store_changed = true;
                self.results.refresh();
                self.gallery.refresh();
            }
            Action::StoreChanged(key) => {
                cx.has_store_changed = true;
                if key.is_none_or(|key| {
                    key == saving::NEWS_KEY || key.starts_with(Record::OUTBOX)
                }) {
                    self.results.refresh();
                    self.gallery.refresh();
                }
            }
            Action::Redraw => {}
            Action::ShowSheet(is_open) => {
                self.sheet.show(is_open, &mut self.gallery, cx)
            }
            Action::Form(action) => self.form.update(action, cx),
            Action::Gallery(action) => self.gallery.update(action, cx),
            Action::Numbers(action) => self.numbers.update(action, cx),
            Action::Hint(action) => self.hint.update(action, cx),
            Action::Results(action) => self.results.update(action, cx),
            Action::Transfer(action) => {
                if self.transfer.update(action, cx) {
                    self.results.refresh();
                    self.gallery.refresh();
                }
            }
            Action::Solve(action) => {
                self.solve_page.get_or_insert_default().update(action, cx)
            }
            Action::Win(action) => win::update(&mut self.win, action, cx),
            Action::Review(action) => {
                review_dialog::update(&mut self.review, action, cx);
            }
            Action::Share(action) => {
                share_dialog::update(&mut self.share, action, cx);
            }
            Action::TakeFile { file, is_on_board_field } => {
                if let Some(page) = &mut self.solve_page {
                    page.update(solve_page::SolveAction::TakeFile(file), cx);
                } else if self.home.is_some()
                    || (file.is_json() && !is_on_board_field)
                {
                    self.transfer
                        .update(transfer::TransferAction::Import(file), cx);
                } else if file.is_board_text(is_on_board_field) {
                    cx.start(Task::ReadBoardFile(file));
                } else {
                    self.gallery.take(file, cx);
                }
            }
            Action::ReviewGame => {
                cx.notices.dismiss();
                let player = Player::Own { was_aided: cx.game.was_aided() };
                self.review = ReviewDialog::open(&cx.game.record(), player, cx);
            }
            Action::ReviewResult(record) => {
                let player = Player::Own { was_aided: false };
                self.review = ReviewDialog::open(&record, player, cx);
            }
            Action::ReviewPasted => {
                self.review = self.form.pasted_solve(cx).and_then(|record| {
                    ReviewDialog::open(&record, Player::Unknown, cx)
                });
            }
            Action::ReviewWin => {
                self.review = self.win.as_ref().and_then(|win| {
                    let player = Player::Own { was_aided: win.was_aided };
                    ReviewDialog::open(&win.record, player, cx)
                });
            }
            Action::WatchFriend => {
                self.review =
                    cx.game.kind.challenge().cloned().and_then(|sent| {
                        ReviewDialog::open(&sent.record, Player::Friend, cx)
                    });
            }
            Action::ShareWin => {
                self.share = self.win.as_ref().map(|win| {
                    ShareDialog::open(
                        &win.record,
                        win.was_aided,
                        theme,
                        look,
                        cx,
                    )
                });
            }
            Action::ShareReview => {
                self.share =
                    self.review.as_ref().filter(|it| it.can_share()).map(
                        |open| {
                            let was_aided =
                                open.player == Player::Own { was_aided: true };
                            ShareDialog::open(
                                open.record(),
                                was_aided,
                                theme,
                                look,
                                cx,
                            )
                        },
                    );
            }
        }
        cx.finish();
        if let Some(home) = &mut self.home {
            home.sync(cx);
        } else if self.solve_page.is_none() {
            self.form.sync(cx);
            self.sheet.sync(&mut self.gallery, cx);
            self.gallery.sync(cx);
            self.numbers.sync(&self.gallery, cx);
            self.hint.sync(cx);
            self.tutor.sync(cx);
            self.results.sync(cx);
            win::sync(&mut self.win, cx);
        }
        self.time = Time::read(device);
        std::mem::take(&mut cx.effects)
    }

    /// Lists the work that should be going on now. Work that drops off this
    /// list is stopped, so no answer ever comes for a question that is past.
    pub fn jobs(&self) -> Vec<Job> {
        let clock = self.game.clock;
        let tick = if self.settings.view == View::Play { 1000 } else { 100 };
        let to_next_tick = tick - clock.read(self.time.ms) % tick;
        let mut jobs = Vec::new();
        jobs.extend(
            clock.is_running().then_some(Job::Wait(to_next_tick, Timer::Clock)),
        );
        jobs.extend(self.hint.jobs(&self.game, &self.settings));
        jobs.extend(self.gallery.jobs());
        jobs.extend(self.numbers.job());
        jobs.extend(self.home.as_ref().map(Home::job));
        jobs.extend(self.solve_page.iter().flat_map(SolvePage::jobs));
        jobs.extend(self.results.jobs());
        jobs.extend(self.win.iter().flat_map(Win::jobs));
        jobs.extend(self.review.iter().flat_map(ReviewDialog::jobs));
        jobs.extend(self.share.iter().flat_map(ShareDialog::job));
        jobs
    }

    /// Makes the state of a tab that has opened no page yet.
    pub fn new(device: &dyn Device, rng: SmallRng) -> Self {
        Self {
            game: Game::default(),
            settings: Settings::default(),
            notices: Notices::default(),
            saving: Saving::default(),
            time: Time::read(device),
            rng,
            form: Form::default(),
            sheet: sheet::Sheet::default(),
            gallery: Gallery::default(),
            numbers: Numbers::default(),
            hint: HintSearch::default(),
            tutor: Tutor::default(),
            results: ResultList::default(),
            transfer: Transfer::default(),
            solve_page: None,
            win: None,
            review: None,
            share: None,
            home: None,
        }
    }

    /// Gives what the tiles show.
    pub fn look(&self) -> Look {
        let numbers = self.numbers.are_shown(&self.settings);
        Look { face: self.gallery.face(), numbers }
    }

    /// Gives the lesson for a level's new trick, until it or the level is done.
    pub fn offered_lesson(&self) -> Option<usize> {
        let GameKind::Level(level) = self.game.kind else { return None };
        let is_due = self.settings.view == View::Play && !self.game.is_won();
        level
            .lesson()
            .filter(|&lesson| is_due && !self.settings.has_done_lesson(lesson))
    }

    /// Describes the game's board, with the marks of every feature.
    pub fn board(&self) -> BoardState {
        let mut state = BoardState::of(&self.game, self.look());
        state.marks.named.extend(self.notices.stuck_tile);
        state.marks.tutor =
            self.tutor.marks.clone().filter(|_| !self.game.is_paused);
        if matches!(self.game.kind, GameKind::Level(level) if level.is_guided())
            && !self.game.is_paused
        {
            state.marks.hints = Vec::from_iter(
                method::advise(&state.board).ok().map(|advice| advice.next),
            );
        }
        state
    }
}

impl Time {
    /// Reads the clock and the calendar.
    fn read(device: &dyn Device) -> Self {
        Self { ms: device.now(), today: device.today() }
    }
}

#[cfg(test)]
mod tests;
