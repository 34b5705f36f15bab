//! The stored game and settings: samples, round trips, cost and failure.

use super::*;
use crate::{
    game::{Action, Input, settings::Settings, tests::Table},
    picture::{Crop, Theme},
    stored::set_aside,
};
use rearrange::Direction::*;
use std::collections::BTreeMap;

const SAMPLE: &str =
    include_str!("../../../../../tests/data/v1/local-storage.json");

/// A store that counts what is written, and can be full.
#[derive(Clone, Default)]
struct Memory {
    entries: BTreeMap<String, String>,
    written: usize,
    full: bool,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFailed> {
        if self.full {
            return Err(StoreFailed);
        }
        self.written += text.len();
        self.entries.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}

impl Memory {
    /// Holds what version 1 wrote.
    fn sample() -> Self {
        Self {
            entries: serde_json::from_str(SAMPLE).unwrap(),
            ..Self::default()
        }
    }

    /// Loads the game.
    fn game(&self) -> Result<Game, Fault> {
        load(&self.entries[KEY], self)
    }
}

/// Applies inputs, saving after each.
fn play(
    table: &mut Table,
    saver: &mut Saver,
    store: &mut Memory,
    inputs: &[Input],
) {
    for &input in inputs {
        table.input(input);
        saver.save(&mut table.game, table.ms, store).unwrap();
    }
}

/// Gives moves that take the hole round and round.
fn circles(moves: usize) -> Vec<Input> {
    [Down, Right, Up, Left]
        .map(Input::Arrow)
        .into_iter()
        .cycle()
        .take(moves)
        .collect()
}

/// Asserts that a store holds a game, history and all.
fn assert_holds(store: &Memory, game: &Game) {
    let loaded = store.game().unwrap();
    assert_eq!((&loaded.board, loaded.played), (&game.board, game.played));
    assert_eq!(
        (loaded.record(), loaded.steps),
        (game.record(), game.steps.clone())
    );
}

#[test]
fn the_version_1_sample_opens_whole() {
    let store = Memory::sample();
    let game = store.game().unwrap();
    assert_eq!(game.board.to_string(), "2 1 3/4 5 6/8 0 7");
    assert_eq!((game.moves(), game.steps.len()), (131, 132));
    assert_eq!(game.clock, Clock::Paused(13_500));
    let settings =
        Settings::read(&store.entries["rearrange.settings"]).unwrap();
    let expected = Settings {
        shuffle_steps: 7,
        background: "teal".into(),
        theme: Theme::Own,
        photo_crop: Crop::new(150, 20, 80),
        drawing_crop: Crop::default(),
        numbers: true,
        no_numbers_on: "fox 9x9x1".into(),
        hide_clock: false,
        whole_rows: true,
        hover: false,
        speed: 6,
    };
    assert_eq!(settings, expected);
    assert_eq!(Settings::read(&expected.write()), Ok(expected));
}

#[test]
fn a_save_costs_no_more_after_ten_thousand_moves() {
    let (mut table, mut saver, mut store) =
        (Table::on("2 1 3/4 5 6/8 7 0"), Saver::default(), Memory::default());
    play(&mut table, &mut saver, &mut store, &circles(1024));
    let early = std::mem::take(&mut store.written);
    play(&mut table, &mut saver, &mut store, &circles(10_240));
    store.written = 0;
    play(&mut table, &mut saver, &mut store, &circles(1024));
    // The times have grown by two digits.
    assert!(store.written < early * 13 / 10);
    assert_holds(&store, &table.game);
}

#[test]
fn undoing_across_pages_and_starting_again_leave_no_stale_page() {
    let (mut table, mut saver, mut store) =
        (Table::on("2 1 3/4 5 6/8 7 0"), Saver::default(), Memory::default());
    play(&mut table, &mut saver, &mut store, &circles(300));
    play(&mut table, &mut saver, &mut store, &[Input::Undo; 200]);
    assert_holds(&store, &table.game);
    play(
        &mut table,
        &mut saver,
        &mut store,
        &[Input::Arrow(Right), Input::Arrow(Left)].repeat(20),
    );
    assert_holds(&store, &table.game);
    assert_eq!(store.entries.len(), 2);
    table.act(Action::Scramble);
    play(&mut table, &mut saver, &mut store, &[Input::Cancel]);
    assert_eq!(store.entries.len(), 1);
}

#[test]
fn two_tabs_each_leave_a_whole_game() {
    let mut store = Memory::default();
    let mut tabs = ["2 1 3/4 5 6/8 7 0", "2 1 3/5 4 0"]
        .map(|text| (Table::on(text), Saver::default()));
    for _ in 0..3 {
        for (table, saver) in &mut tabs {
            play(table, saver, &mut store, &circles(100));
            assert_holds(&store, &table.game);
        }
    }
}

#[test]
fn a_tab_that_only_closes_leaves_a_later_game_alone() {
    let (mut store, mut idle_saver) = (Memory::default(), Saver::default());
    let [mut idle, mut busy] = ["1 2/3 0", "2 1 3/5 4 0"].map(Table::on);
    play(&mut idle, &mut idle_saver, &mut store, &circles(1));
    play(&mut busy, &mut Saver::default(), &mut store, &circles(3));
    idle.act(Action::Hide);
    idle_saver.save(&mut idle.game, idle.ms, &mut store).unwrap();
    assert_holds(&store, &busy.game);
}

#[test]
fn a_full_store_keeps_the_last_whole_game() {
    let (mut store, mut table) = (Memory::sample(), Table::on("1 2/0 3"));
    store.full = true;
    assert_eq!(
        Saver::default().save(&mut table.game, 0.0, &mut store),
        Err(StoreFailed)
    );
    assert_eq!(set_aside(&mut store, KEY, 1), Err(StoreFailed));
    assert_eq!(store.entries, Memory::sample().entries);
}

#[test]
fn damaged_or_newer_data_is_refused_and_set_aside_whole() {
    let mut store = Memory::sample();
    let text = store.entries[KEY].clone();
    for end in 0..text.len() {
        assert_eq!(load(&text[..end], &store).err(), Some(Fault::Damaged));
    }
    for (old, new) in [
        ("played=131", "played=133"),
        ("pages=1", "pages=2"),
        ("playing", "won"),
        ("D", "U"),
    ] {
        assert_eq!(
            load(&text.replace(old, new), &store).err(),
            Some(Fault::Damaged)
        );
    }
    assert_eq!(
        load(&text.replace("version 1", "version 2"), &store).err(),
        Some(Fault::Newer)
    );
    set_aside(&mut store, KEY, 5).unwrap();
    store.set(KEY, "rubbish").unwrap();
    set_aside(&mut store, KEY, 5).unwrap();
    assert!(store.keys(KEY).is_empty());
    assert_eq!(store.entries["rearrange.aside.5.rearrange.game"], text);
    assert_eq!(store.keys("rearrange.aside.").len(), 3);
}
