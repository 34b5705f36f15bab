//! Under random actions in two tabs, with reloads, stale tabs and failing writes,
//! no unfinished game, result, score or photo vanishes unless it was removed.

use super::*;
use crate::{
    Mode, TimedMove,
    common::rng,
    daily::{Day, Score},
    game::{Game, GameKind, Phase, saved},
    platform::Table,
    results::{SortedResults, Summary},
    state::{gallery::GalleryAction, home::HomeAction},
};
use rand::{RngExt, rngs::StdRng};
use rearrange::Board;

const BOARDS: [&str; 3] =
    ["3x2:4,1,3,0,2,5", "2x2:0,3,2,1", "3x3:4,1,3,7,0,6,5,2,8"];

/// A game as the player would know it again.
type State = (GameKind, Board, Vec<TimedMove>);

/// What the store owes the player.
#[derive(Default)]
struct Ledger {
    /// For each game, the states of which the store must hold one. There are
    /// several while its latest moves could not be saved.
    games: Vec<Vec<State>>,
    /// Each tab's states that are owed as soon as one of its saves works.
    unsaved: [Vec<State>; 2],
    /// The first board of each game that was won.
    won: Vec<Board>,
    /// The date and the moves of each ranked finish.
    results: Vec<(u64, usize)>,
    days: Vec<Day>,
    photos: Vec<String>,
}

#[test]
#[ignore = "slow: make test runs it"]
fn nothing_vanishes_unless_it_was_removed() {
    let mut totals = [0; 4];
    // A long run: FUZZ_CASES=2000 cargo test -p rearrange-model nothing_vanishes -- --ignored
    let cases =
        std::env::var("FUZZ_CASES").map_or(40, |it| it.parse().unwrap());
    for seed in 0..cases {
        let (mut rng, mut ledger) = (rng(seed), Ledger::default());
        let first = Tab::open("#new=3x2");
        let mut tabs = [first.another(), first];
        for step in 0..150 {
            let index = rng.random_range(0..2);
            act(&mut tabs[index], index, &mut ledger, &mut rng);
            ledger.check_games(&tabs[0], &format!("seed {seed}, step {step}"));
        }
        ledger.check_the_rest(&mut tabs[0]);
        let counts = [
            ledger.games.len(),
            ledger.results.len(),
            ledger.days.len(),
            ledger.photos.len(),
        ];
        totals = std::array::from_fn(|at| totals[at] + counts[at]);
    }
    assert!(
        totals.iter().all(|&owed| owed > 10),
        "too little was at stake: {totals:?}"
    );
}

/// Does one random thing in a tab, and notes what is owed after it.
fn act(tab: &mut Tab, index: usize, ledger: &mut Ledger, rng: &mut StdRng) {
    let (before, was_won) =
        (state(&tab.model().game), tab.model().game.is_won());
    let link = |tab: &mut Tab, fragment: &str| {
        tab.send(Action::OpenLink(fragment.into()))
    };
    let choice = rng.random_range(0..24);
    match choice {
        0..=6 => tab.keys(["w", "a", "s", "d"][rng.random_range(0..4)]),
        7 => tab.press(UNDO),
        8 if rng.random_bool(0.5) || before.1.size().squares() < 16 => {
            _ = tab.finish()
        }
        8 => {}
        9 | 10 => link(tab, "#new=3x2"),
        11 => link(
            tab,
            &format!("#board={}&view=play", BOARDS[rng.random_range(0..3)]),
        ),
        12 => link(
            tab,
            ["#daily", "#daily=2026-12-01", "#learn"][rng.random_range(0..3)],
        ),
        13 => tab.press(GameAction::BackToLast),
        14 => {
            ledger.unsaved[index].clear();
            tab.visit("#view=play");
        }
        15 => [Action::Hide, Action::Show]
            .into_iter()
            .for_each(|action| tab.send(action)),
        16 => {
            let games = saved::list(&*tab.world.local.borrow());
            let game = games
                .get(rng.random_range(0..games.len() + 1))
                .map(|game| game.id);
            game.inspect(|id| link(tab, &format!("#game={id}")));
            link(tab, "#view=play");
        }
        17 => {
            // A game of Fewest moves stays ranked in a second tab.
            link(tab, "#new=3x2");
            tab.send(Action::Set(Setting::Mode(Mode::FewestMoves)));
            link(tab, "#view=speed");
            tab.press(GameAction::Scramble);
            link(tab, "#view=play");
        }
        18 => return ledger.add_or_remove_photo(tab, rng),
        19 if rng.random_bool(0.3) => return ledger.remove_a_game(tab),
        _ => {
            let is_failing = rng.random_bool(0.3);
            tab.world.local.borrow_mut().writes_left =
                is_failing.then(|| rng.random_range(0..4));
            return tab.world.writes_fail.set(rng.random_bool(0.2));
        }
    }
    if choice <= 8 && !was_won {
        ledger.note_move(tab, index, before);
    } else if choice == 11 {
        ledger.unsaved[index].push(state(&tab.model().game));
    }
    if !tab.model().saving.is_failing {
        for owed in std::mem::take(&mut ledger.unsaved[index]) {
            ledger.games.retain(|states| !states.contains(&owed));
            ledger.games.push(vec![owed]);
        }
    }
}

/// Describes a game.
fn state(game: &Game) -> State {
    let record = game.record();
    (game.kind.clone(), record.start, record.moves)
}

impl Ledger {
    /// Notes that a game has gone on from some state.
    fn note_move(&mut self, tab: &Tab, index: usize, before: State) {
        let (model, after) = (tab.model(), state(&tab.model().game));
        if after == before {
            return;
        }
        // A save that failed may still have written the state for the other tab.
        self.unsaved
            .iter_mut()
            .for_each(|states| states.retain(|state| *state != before));
        if model.game.is_unfinished() && !after.2.is_empty() {
            let own =
                self.games.iter_mut().filter(|states| states.contains(&before));
            own.for_each(|states| states.push(after.clone()));
            self.unsaved[index].push(after);
        } else {
            // On its way to a finish it may have met the other tab's state.
            let is_passed = |state: &State| {
                *state == before
                    || (state.1 == after.1
                        && state.2.len() > before.2.len()
                        && after.2.starts_with(&state.2))
            };
            self.games.retain(|states| !states.iter().any(is_passed));
        }
        let (game, is_safe) = (&model.game, model.saving.unsaved.is_empty());
        self.won.extend(game.is_won().then(|| game.start().clone()));
        if game.phase == Phase::Won && game.is_ranked() && is_safe {
            self.results.push((game.record().date, game.moves()));
        }
        if let (GameKind::Daily(day), Phase::Won, false) =
            (&game.kind, game.phase, model.saving.is_failing)
        {
            self.days.push(*day);
        }
    }

    /// Uploads one of a few photos, or removes the one on the board.
    fn add_or_remove_photo(&mut self, tab: &mut Tab, rng: &mut StdRng) {
        if rng.random_bool(0.7) {
            let photo = format!("varied {}", rng.random_range(0..20));
            tab.upload_photo(&photo);
            self.photos.extend(
                (tab.status() == "Your picture is on the board.")
                    .then_some(photo),
            );
        } else if let crate::picture::Face::Picture(image, _) = tab.look().face
        {
            tab.send(Action::Gallery(GalleryAction::Remove));
            self.photos.retain(|photo| *photo != image.url);
        }
    }

    /// Removes the newest of the other games, on the home screen.
    fn remove_a_game(&mut self, tab: &Tab) {
        let mut home = Tab::home(&tab.world);
        let id = home
            .model()
            .home
            .as_ref()
            .unwrap()
            .others
            .first()
            .and_then(|game| game.id);
        let Some(id) = id else { return };
        let removed = state(
            &saved::load(id, &*tab.world.local.borrow()).unwrap().unwrap(),
        );
        home.send(Action::Home(HomeAction::RemoveGame(id)));
        self.games.retain(|states| !states.contains(&removed));
        self.unsaved
            .iter_mut()
            .for_each(|states| states.retain(|state| *state != removed));
    }

    /// Asserts that every owed game is listed, and that all listed games are whole.
    fn check_games(&self, tab: &Tab, moment: &str) {
        let store = &*tab.world.local.borrow();
        let load = |game: saved::SavedGame| {
            state(&saved::load(game.id, store).unwrap().unwrap())
        };
        let held: Vec<_> = saved::list(store).into_iter().map(load).collect();
        for states in &self.games {
            // A board that two tabs have set is one game, which either may play on.
            let is_held = |state: &State| {
                let mut starts = held.iter().map(|it| &it.1).chain(&self.won);
                held.contains(state)
                    || (state.2.is_empty() && starts.any(|it| *it == state.1))
            };
            assert!(states.iter().any(is_held), "{moment}: {states:?}");
        }
    }

    /// Asserts that the results, the days and the photos are there after a reload.
    fn check_the_rest(&self, tab: &mut Tab) {
        tab.world.local.borrow_mut().writes_left = None;
        tab.world.writes_fail.set(false);
        tab.visit("#view=speed");
        let keys = tab.world.keys(Table::Results).into_iter();
        let SortedResults(held) = SortedResults::new(
            keys.filter_map(Summary::read).collect(),
            u64::MAX / 2,
        );
        let finishes: Vec<_> = held
            .iter()
            .filter(|it| it.ms.is_some())
            .map(|it| (it.date, it.moves))
            .collect();
        assert!(self.results.iter().all(|result| finishes.contains(result)));
        assert!(
            self.days.iter().all(|&day| Score::of(
                day,
                &*tab.world.local.borrow()
            )
            .is_some())
        );
        tab.send(Action::Gallery(GalleryAction::Open));
        let photos: Vec<_> = tab
            .model()
            .gallery
            .photos
            .iter()
            .map(|it| it.image.url.clone())
            .collect();
        assert!(self.photos.iter().all(|photo| photos.contains(photo)));
    }
}
