//! The home screen: the games to continue, the daily puzzles and the settings.

use super::{Context, Cue, Job, Task, Timer, notices::Topic, status};
use crate::{
    Snapshot,
    board_state::{BoardState, Marks, Pieces},
    daily::{Day, Score, streak},
    game::{
        Game,
        saved::{self, GameId},
    },
    message,
    picture::{Face, Look, Theme},
    platform::AppleDevice,
    settings::View,
    stored::Store,
    text::{Message, names},
};

/// The unfinished games listed at first, and added by each press for more.
const PAGE: usize = 48;
/// So many days in a row are a streak worth a backup.
const STREAK_TO_LOSE: usize = 2;
/// A backup is suggested again after so many days.
const BACKUP_LASTS_DAYS: u32 = 30;
/// The longest between two looks at the date. A timer alone would miss a
/// midnight through which the device slept.
const DATE_CHECK_MS: u32 = 1000;

/// What the home screen shows.
pub struct Home {
    pub today: Day,
    pub today_score: Option<Score>,
    pub streak: usize,
    pub month: Snapshot<Month>,
    /// The game that Continue opens.
    pub latest: Option<Unfinished>,
    /// The first of the other unfinished games, newest first, and their count.
    pub others: Snapshot<Vec<Unfinished>>,
    pub other_count: usize,
    room: usize,
    /// The entries of each game that was removed, until the page is left.
    removed: Vec<Vec<(String, String)>>,
    /// Whether the browser may clear its storage, once that is known.
    pub may_lose_data: bool,
    pub backup_advice: Option<Message>,
    pub are_settings_open: bool,
    pub is_map_open: bool,
    /// Whether another tab has changed the store since it was read.
    is_stale: bool,
    read_at: f64,
}

/// Each day of the month in the calendar, with its score.
pub type Month = Vec<(Day, Option<Score>)>;

/// A game that can be continued.
pub struct Unfinished {
    /// The latest game has none, since a plain visit opens it.
    pub id: Option<GameId>,
    pub title: Message,
    pub moves: usize,
    pub board: BoardState,
}

/// What can happen on the home screen.
pub enum HomeAction {
    Open,
    /// The screen has come back into view.
    Refresh,
    /// It is time to look for another day, or for another tab's changes.
    Tick,
    EarlierMonth,
    LaterMonth,
    ShowMoreGames,
    RemoveGame(GameId),
    RemoveAllGames,
    BringGamesBack,
    ShowSettings(bool),
    /// Opens or closes the map of the journey.
    ShowMap(bool),
    /// Chooses the language with a tag, or with none the browser's.
    SetLanguage(String),
    AskToKeepData,
    /// Whether the browser has promised to keep the data, and whether it was asked to.
    DataIsKept {
        is_kept: bool,
        was_asked: bool,
    },
}

/// Acts on the home screen, and reads the store afresh.
pub(super) fn update(
    home: &mut Option<Home>,
    action: HomeAction,
    cx: &mut Context,
) {
    let today = cx.device.today();
    let home = home.get_or_insert_with(|| Home::new(today));
    let mut in_month = home.month[0].0;
    match action {
        HomeAction::Open => {
            (*cx.settings, _) =
                cx.saving.load(&mut *cx.store, cx.device.date(), cx.notices);
            cx.start(Task::CheckDataIsKept { asks: false });
        }
        HomeAction::Refresh => cx.has_store_changed = true,
        HomeAction::Tick if home.today == today && !home.is_stale => return,
        HomeAction::Tick => {}
        HomeAction::EarlierMonth => {
            in_month = Day(in_month.0.saturating_sub(1))
        }
        HomeAction::LaterMonth => in_month = Day(in_month.0 + 31),
        HomeAction::ShowMoreGames => home.room += PAGE,
        HomeAction::RemoveGame(id) => {
            home.removed.push(saved::remove(id, &mut *cx.store))
        }
        HomeAction::RemoveAllGames => {
            for id in other_games(&*cx.store).1 {
                home.removed.push(saved::remove(id, &mut *cx.store));
            }
        }
        HomeAction::BringGamesBack => home.bring_back(cx),
        HomeAction::ShowSettings(are_open) => {
            cx.notices.withdraw(Topic::Results);
            return home.are_settings_open = are_open;
        }
        HomeAction::ShowMap(is_open) => return home.is_map_open = is_open,
        HomeAction::SetLanguage(tag) => {
            cx.change(|settings| settings.language = tag);
            return cx.cue(Cue::TakeUpLanguage);
        }
        HomeAction::AskToKeepData => {
            return cx.start(Task::CheckDataIsKept { asks: true });
        }
        HomeAction::DataIsKept { is_kept, was_asked } => {
            home.may_lose_data = !is_kept;
            if was_asked {
                cx.notices.note(
                    Topic::Results,
                    message!("data-kept", is_kept = is_kept),
                );
            }
            return;
        }
    }
    // A calendar that showed today goes on to the new month with it.
    let follows_today =
        home.today != today && home.month.iter().any(|it| it.0 == home.today);
    home.read(if follows_today { today } else { in_month.min(today) }, cx);
}

impl Home {
    /// Takes note of changes to the store, and of whether a backup is due.
    pub(super) fn sync(&mut self, cx: &Context) {
        self.is_stale |= cx.has_store_changed && self.read_at != cx.ms;
        let backed_up = cx.device.day_of(cx.settings.backed_up);
        let is_due = self.may_lose_data
            && self.streak >= STREAK_TO_LOSE
            && self.today.0 > backed_up.0 + BACKUP_LASTS_DAYS;
        self.backup_advice = match cx.device.apple_device() {
            AppleDevice::HomeScreenApp
                if cx.settings.backed_up == 0 && self.is_empty() =>
            {
                Some(message!("app-starts-empty"))
            }
            AppleDevice::Browser if is_due => Some(
                message!("backup-advice")
                    .then(message!("app-would-start-empty")),
            ),
            _ => is_due.then(|| message!("backup-advice")),
        };
    }

    /// Gives the wait until the next look at the date and the store.
    pub(super) fn job(&self) -> Job {
        Job::Wait(if self.is_stale { 100 } else { DATE_CHECK_MS }, Timer::Home)
    }

    /// Gives the drawing for one of the sizes on offer. Each day has others.
    pub fn size_drawing(&self, index: usize) -> Theme {
        self.today
            .theme()
            .later_drawing(10 + 3 * index + self.today.0 as usize / 10 % 3)
    }

    /// Counts the removed games that can be brought back.
    pub fn removed_count(&self) -> usize {
        self.removed.len()
    }

    /// Makes the screen of a player who has nothing.
    fn new(today: Day) -> Self {
        Self {
            today,
            today_score: None,
            streak: 0,
            month: vec![(today, None)].into(),
            latest: None,
            others: Snapshot::default(),
            other_count: 0,
            room: PAGE,
            removed: Vec::new(),
            may_lose_data: false,
            backup_advice: None,
            are_settings_open: false,
            is_map_open: false,
            is_stale: false,
            read_at: 0.0,
        }
    }

    /// Reads the store, for the month that has some day.
    fn read(&mut self, in_month: Day, cx: &Context) {
        let (store, today) = (&*cx.store, cx.device.today());
        (self.today, self.is_stale, self.read_at) = (today, false, cx.ms);
        (self.today_score, self.streak) =
            (Score::of(today, store), streak(today, store));
        self.month = Vec::from_iter(
            in_month.month().map(|day| (day, Score::of(day, store))),
        )
        .into();
        let (latest, others) = other_games(store);
        let describe = |id, game: Game| Unfinished::of(id, &game, cx);
        let load = |&id: &GameId| {
            Some(describe(Some(id), saved::load(id, store)?.ok()?))
        };
        self.latest = latest.map(|(id, game)| describe(id, game));
        self.others =
            Vec::from_iter(others.iter().take(self.room).filter_map(load))
                .into();
        self.other_count = others.len();
    }

    /// Puts the removed games back into the store.
    fn bring_back(&mut self, cx: &mut Context) {
        self.removed.retain(|entries| {
            saved::put_back(entries, &mut *cx.store).is_err()
        });
        if !self.removed.is_empty() {
            cx.notices
                .alert(Topic::Storage, message!("games-not-brought-back"));
        }
    }

    /// Says whether there is no sign that anyone has played here.
    fn is_empty(&self) -> bool {
        self.streak == 0
            && self.other_count == 0
            && self.month.iter().all(|day| day.1.is_none())
    }
}

impl Unfinished {
    /// Describes a game. A photo would take time to read, so numbers stand in.
    fn of(id: Option<GameId>, game: &Game, cx: &Context) -> Self {
        let theme = match game
            .picture
            .or(game.kind.theme())
            .unwrap_or(cx.settings.theme)
        {
            Theme::Photo(_) => Theme::Rows,
            theme => theme,
        };
        let look = Look {
            face: Face::built_in(theme, cx.settings.crops.get(theme)),
            numbers: false,
        };
        let mut board = BoardState::of(game, look);
        // The tiles of Blindfold stay secret.
        if game.is_blank() {
            board.board = game.start().clone();
        }
        Self {
            id,
            title: status::banner(&game.kind, View::Play, cx.device.today())
                .unwrap_or_else(|| names::rules(&game.rules)),
            moves: game.moves(),
            board: BoardState {
                pieces: Pieces::Pictures,
                marks: Marks::default(),
                ..board
            },
        }
    }
}

/// Finds the game for Continue, and lists the other unfinished ones.
///
/// That is the latest if it is under way. Otherwise it is the newest of the
/// others, and comes with the id for its link.
fn other_games(
    store: &dyn Store,
) -> (Option<(Option<GameId>, Game)>, Vec<GameId>) {
    let unfinished =
        saved::list(store).into_iter().filter(|game| !game.is_finished());
    let mut ids: Vec<_> = unfinished.map(|game| game.id).collect();
    let latest = saved::load_latest(store, drop)
        .filter(Game::is_unfinished)
        .map(|it| (None, it));
    let latest = latest.or_else(|| {
        ids.iter()
            .find_map(|&id| Some((Some(id), saved::load(id, store)?.ok()?)))
    });
    ids.retain(|&id| {
        latest.as_ref().is_none_or(|latest| latest.1.saved_id() != Some(id))
    });
    (latest, ids)
}
