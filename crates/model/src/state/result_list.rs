//! The results that are in view: when to read them, and what their buttons do.

use super::{Context, Job, Task, notices::Topic};
use crate::{
    Rules, Snapshot,
    game::Event,
    message,
    results::Summary,
    settings::View,
    solver::{Answer, Question, is_provable},
    stored::StoreFailed,
    tasks::{
        listing::{KnownDetails, Listing, PAGE, Query},
        result_store::{Filing, RecordError},
    },
    text::{Message, names},
};
use std::collections::{BTreeMap, BTreeSet};

/// No longer list of sessions is offered.
const MOST_SESSIONS: usize = 1000;

/// Above 4x4, only so many of the latest get a second of the solver's time.
const MOST_UNPROVABLE: usize = 12;

/// The section of results.
#[derive(Default)]
pub struct ResultList {
    /// Its rules are the game's, unless the player has chosen others.
    pub query: Query,
    /// The rules that the next scramble would have.
    game_rules: Rules,
    /// The session that new results join, and the one before New session was pressed.
    present_session: u64,
    ended_session: Option<u64>,
    /// What was last read for the query.
    pub listing: Option<Snapshot<Listing>>,
    /// The solver's answers for results of Fewest moves, by their keys.
    pub shortest: BTreeMap<String, Shortest>,
    has_solver_failed: bool,
    /// Whether the list is kept up to date. Only Speed shows it.
    is_watched: bool,
    needs_reading: bool,
    needs_filing: bool,
    /// Whether a read or a filing has begun, and not ended.
    is_working: bool,
}

/// The best solution known of a result's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortest {
    pub length: usize,
    pub is_proved: bool,
}

/// How a session is called in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionName {
    Present,
    First,
    /// By when it began.
    ByDate,
}

/// What can happen to the results.
pub enum ResultsAction {
    /// The results may have changed, or the player wants another try.
    Refresh,
    ShowOlder,
    ShowRules(Rules),
    /// Shows the averages of the session that began at some time.
    ShowSession(u64),
    NewSession,
    /// Lets new results join [`ResultList::session_to_resume`] again.
    ResumeSession,
    /// Opens the review of the result with a key.
    Review(String),
    /// Deletes the result with a key.
    Delete(String),
    Restore,
    FilingBegan,
    ReadingBegan,
    Filed(Filing),
    Listed(Box<Listing>),
    WorkEnded,
    /// The solver's answer for the result with a key, unless it could not run.
    Answer(String, Option<Answer>),
    Unreadable(RecordError),
    /// The result had this number in the list.
    Deleted(usize, Result<(), StoreFailed>),
    /// The rules of the result that came back, if one was left.
    Restored(Result<Option<Rules>, StoreFailed>),
}

impl ResultList {
    /// Acts on the results.
    pub(super) fn update(&mut self, action: ResultsAction, cx: &mut Context) {
        match action {
            ResultsAction::Refresh => self.refresh(),
            ResultsAction::ShowOlder => {
                self.query.count += PAGE;
                self.refresh();
            }
            ResultsAction::ShowRules(rules) => self.turn_to(rules),
            ResultsAction::ShowSession(session) => {
                self.query.session = session;
                self.refresh();
            }
            ResultsAction::NewSession => {
                let began = cx.game.next_date(cx.device.date());
                self.ended_session = Some(cx.settings.session);
                cx.change(|settings| settings.session = began);
                cx.notices.note(Topic::Results, message!("session-begun"));
            }
            ResultsAction::ResumeSession => {
                let Some(session) = self.session_to_resume() else { return };
                self.ended_session = None;
                cx.change(|settings| settings.session = session);
                cx.notices.note(Topic::Results, message!("session-resumed"));
            }
            ResultsAction::Review(key) => {
                cx.notices.dismiss();
                cx.start(Task::ReadResult(key));
            }
            ResultsAction::Delete(key) => {
                cx.notices.dismiss();
                if let Some((number, result)) = self.find(&key) {
                    cx.start(Task::DeleteResult {
                        game: result.game().into(),
                        number,
                    });
                }
            }
            ResultsAction::Restore => {
                cx.notices.dismiss();
                cx.start(Task::RestoreResult);
            }
            ResultsAction::FilingBegan => {
                (self.needs_filing, self.is_working) = (false, true)
            }
            ResultsAction::ReadingBegan => {
                (self.needs_reading, self.needs_filing) = (false, false);
                self.is_working = true;
            }
            ResultsAction::Filed(Filing { filed, set_aside }) => {
                cx.saving.unsaved.retain(|record| !filed.contains(record));
                if let Some(error) = set_aside {
                    let why = message!(
                        "result-set-aside",
                        cause = names::cause(error)
                    );
                    cx.notices.alert(Topic::Storage, why);
                }
            }
            ResultsAction::Listed(listing) => self.take_listing(*listing, cx),
            ResultsAction::WorkEnded => self.is_working = false,
            ResultsAction::Answer(key, Some(answer)) => {
                let (length, is_proved) = (answer.length(), answer.is_proved());
                self.shortest.insert(key, Shortest { length, is_proved });
            }
            ResultsAction::Answer(_, None) => self.has_solver_failed = true,
            ResultsAction::Unreadable(RecordError::Gone) => self.refresh(),
            ResultsAction::Unreadable(RecordError::StoreFailed) => {
                cx.notices.alert(Topic::Results, message!("result-not-read"));
            }
            ResultsAction::Unreadable(RecordError::Unreadable(error)) => {
                let why =
                    message!("result-unreadable", cause = names::cause(error));
                cx.notices.alert(Topic::Results, why);
            }
            ResultsAction::Deleted(number, Ok(())) => {
                cx.tell_other_tabs();
                cx.notices.note(
                    Topic::Results,
                    message!("result-deleted", number = number),
                );
                self.refresh();
            }
            ResultsAction::Deleted(_, Err(_)) => {
                cx.notices
                    .alert(Topic::Results, message!("result-not-deleted"));
                self.refresh();
            }
            ResultsAction::Restored(Ok(Some(rules))) => {
                cx.tell_other_tabs();
                cx.notices.note(Topic::Results, message!("result-restored"));
                self.turn_to(rules);
            }
            ResultsAction::Restored(Ok(None)) => {
                cx.notices.note(Topic::Results, message!("nothing-to-restore"));
                self.refresh();
            }
            ResultsAction::Restored(Err(_)) => {
                cx.notices
                    .alert(Topic::Results, message!("result-not-restored"));
                self.refresh();
            }
        }
    }

    /// Turns to the results of new rules, and notes any new result.
    pub(super) fn sync(&mut self, cx: &Context) {
        let rules = cx.game.options.mode.first(&cx.game.scramble_rules());
        if self.game_rules != rules {
            self.game_rules = rules.clone();
            self.turn_to(rules);
        }
        for event in &cx.events {
            let Event::Recorded(record) = event else { continue };
            self.needs_filing = true;
            (self.query.session, self.ended_session) = (record.session, None);
            match record.ms {
                Some(_) => self.turn_to(record.rules.clone()),
                None => self.refresh(),
            }
        }
        if self.present_session != cx.settings.session {
            self.present_session = cx.settings.session;
            self.query.session = self.present_session;
            self.refresh();
        }
        if self.query.splits_by != cx.settings.splits_by {
            self.query.splits_by = cx.settings.splits_by;
            self.refresh();
        }
        let metric = cx.settings.metric(self.query.rules.holes);
        if self.query.metric != metric {
            (self.query.metric, self.listing) = (metric, None);
            self.shortest.clear();
            self.refresh();
        }
        let is_watched = cx.is_in(View::Speed);
        self.needs_reading |= is_watched && !self.is_watched;
        self.is_watched = is_watched;
    }

    /// Lists the reading, filing and solving that is to be done.
    pub(super) fn jobs(&self) -> impl Iterator<Item = Job> {
        let work = if self.is_watched {
            (self.needs_reading || self.is_working)
                .then(|| Job::ReadResults(self.query.clone()))
        } else {
            (self.needs_filing || self.is_working).then_some(Job::FileResults)
        };
        work.into_iter().chain(self.next_question())
    }

    /// Has the results read afresh, after any read that is under way.
    pub(super) fn refresh(&mut self) {
        self.needs_reading = true;
    }

    /// Gives the details that the next read need not work out again.
    pub fn known_details(&self) -> KnownDetails {
        let listing = self.listing.iter();
        let usable = listing.filter(|it| it.splits_by == self.query.splits_by);
        let rows = usable.flat_map(|listing| &listing.latest);
        rows.filter_map(|(result, details)| {
            Some((result.key.clone(), details.clone()?))
        })
        .collect()
    }

    /// Lists the rules to choose from: those that have results, and the game's.
    pub fn rules_on_offer(&self) -> Vec<Rules> {
        let stored = self.listing.iter().flat_map(|it| it.others.iter());
        let mut all: Vec<_> =
            stored.flat_map(|others| others.rules.clone()).collect();
        all.extend([self.game_rules.clone(), self.query.rules.clone()]);
        all.sort_unstable_by_key(|rules| (rules.size.squares(), rules.key()));
        all.dedup();
        all
    }

    /// Lists the latest sessions to choose from, newest first, each with its name.
    pub fn sessions_on_offer(&self) -> Vec<(u64, SessionName)> {
        let stored =
            self.listing.iter().flat_map(|it| it.digest.sessions.iter().rev());
        let mut all: BTreeSet<_> =
            stored.take(MOST_SESSIONS).copied().collect();
        all.extend([self.present_session, self.query.session]);
        let name = |session| match session {
            _ if session == self.present_session => SessionName::Present,
            0 => SessionName::First,
            _ => SessionName::ByDate,
        };
        all.into_iter().rev().map(|session| (session, name(session))).collect()
    }

    /// Gives the session that is in view if it is not the present one, or else
    /// the one that New session has just ended.
    pub fn session_to_resume(&self) -> Option<u64> {
        Some(self.query.session)
            .filter(|&it| it != self.present_session)
            .or(self.ended_session)
    }

    /// Says what is wrong with the stored results, if anything is.
    pub fn fault(&self) -> Option<Message> {
        let listing = self.listing.as_ref()?;
        match listing.others {
            _ if listing.has_unsaved => Some(message!("results-unsaved")),
            Err(StoreFailed) => Some(message!("results-unreadable")),
            Ok(_) => None,
        }
    }

    /// Shows the results under some rules.
    fn turn_to(&mut self, rules: Rules) {
        if self.query.rules != rules {
            (self.query.rules, self.query.count) = (rules, PAGE);
            self.listing = None;
        }
        self.refresh();
    }

    /// Takes what was read, and raises an alert if a fault is new.
    fn take_listing(&mut self, listing: Listing, cx: &mut Context) {
        let had_fault = self.fault().is_some();
        (self.listing, self.has_solver_failed) = (Some(listing.into()), false);
        match self.fault() {
            None => cx.notices.withdraw_alert(Topic::Database),
            Some(fault) if !had_fault && cx.notices.alert.is_none() => {
                cx.notices.alert(Topic::Database, fault);
            }
            Some(_) => {}
        }
    }

    /// Finds a listed result by its key, with its number.
    fn find(&self, key: &str) -> Option<(usize, &Summary)> {
        let mut rows = self.listing.as_ref()?.numbered();
        rows.find(|row| row.1.key == key).map(|row| (row.0, row.1))
    }

    /// Asks about the newest result that is still to be set beside the shortest.
    fn next_question(&self) -> Option<Job> {
        let listing =
            self.listing.as_ref().filter(|_| !self.has_solver_failed)?;
        let (most, limit_ms) = match is_provable(self.query.rules.size) {
            true => (usize::MAX, 10_000),
            false => (MOST_UNPROVABLE, 1000),
        };
        listing.latest.iter().rev().take(most).find_map(|(result, details)| {
            let record = details.as_ref()?.record.as_ref()?;
            (!self.shortest.contains_key(&result.key)).then(|| {
                Job::SolveForResult(
                    result.key.clone(),
                    Question::beating(record, self.query.metric, limit_ms),
                )
            })
        })
    }
}
