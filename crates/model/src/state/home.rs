//! The home screen: the game to continue, and the daily puzzles.

use super::Context;
use crate::{
    Rules, Snapshot,
    daily::{Day, Score, streak},
    game::saved,
};

/// What the home screen shows of the stored data.
pub struct Home {
    /// The rules of the game that is under way, and its moves so far.
    pub unfinished: Option<(Rules, usize)>,
    pub today_score: Option<Score>,
    pub streak: usize,
    pub month: Snapshot<Month>,
}

/// Each day of the month in the calendar, with its score.
pub type Month = Vec<(Day, Option<Score>)>;

/// What can happen on the home screen.
#[derive(Clone, Copy)]
pub enum HomeAction {
    /// The screen has come into view.
    Refresh,
    EarlierMonth,
    LaterMonth,
}

/// Reads the store afresh, for the month that the calendar is turned to.
pub(super) fn update(
    home: &mut Option<Home>,
    action: HomeAction,
    cx: &Context,
) {
    let (store, today) = (&*cx.store, cx.device.today());
    let first = home.as_ref().map_or(today, |home| home.month[0].0);
    let in_month = match action {
        HomeAction::Refresh => first,
        HomeAction::EarlierMonth => Day(first.0.saturating_sub(1)),
        HomeAction::LaterMonth => Day(first.0 + 31),
    };
    let month =
        in_month.min(today).month().map(|day| (day, Score::of(day, store)));
    let game =
        store.get(saved::KEY).and_then(|text| saved::load(&text, store).ok());
    let game = game.filter(|game| game.is_under_way());
    *home = Some(Home {
        unfinished: game.map(|game| (game.rules.clone(), game.moves())),
        today_score: Score::of(today, store),
        streak: streak(today, store),
        month: month.collect::<Vec<_>>().into(),
    });
}
