//! The stored game: samples, round trips, cost and failure.

use super::*;
use crate::{
    Record,
    game::{Aid, GameAction, Input, tests::Sitting},
    stored::{set_aside, tests::Memory},
};
use rearrange::Direction::*;

impl Memory {
    /// Loads the game.
    fn game(&self) -> Result<Game, ReadError> {
        load(&self.entries[KEY], self)
    }
}

/// Applies inputs, saving after each.
fn play(
    sitting: &mut Sitting,
    saver: &mut Saver,
    store: &mut Memory,
    inputs: &[Input],
) {
    for &input in inputs {
        sitting.input(input);
        saver.save(&mut sitting.game, sitting.ms, store).unwrap();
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
        (loaded.record(), loaded.history),
        (game.record(), game.history.clone())
    );
}

#[test]
fn the_version_1_sample_opens_whole() {
    let store = Memory::sample(1);
    let game = store.game().unwrap();
    assert_eq!(game.board.to_string(), "2 1 3/4 5 6/8 0 7");
    assert_eq!((game.moves(), game.history.len()), (131, 132));
    assert_eq!(game.clock, Clock::Paused(13_500));
    assert_eq!(game.rules, Rules::default());
}

#[test]
fn the_version_2_sample_opens_whole_and_is_written_the_same() {
    let (sample, mut copy) = (Memory::sample(2), Memory::default());
    let mut game = sample.game().unwrap();
    assert_eq!(game.board.to_string(), "1 2 0/4 0 3");
    assert_eq!((game.aid(), game.marked_hole()), (Aid::Solver(1), 4));
    game.last = Some(load(&sample.entries[LAST_KEY], &sample).unwrap().into());
    Saver::default().save(&mut game, 0.0, &mut copy).unwrap();
    assert_eq!(copy.entries.len(), 2);
    assert!(
        copy.entries.iter().all(|(key, text)| sample.entries[key] == *text)
    );
    let result = &sample.entries[&sample.keys(Record::OUTBOX)[0]];
    assert_eq!(Record::read(result).unwrap().write(), *result);
}

#[test]
fn a_save_costs_no_more_after_ten_thousand_moves() {
    let (mut sitting, mut saver, mut store) =
        (Sitting::on("2 1 3/4 5 6/8 7 0"), Saver::default(), Memory::default());
    play(&mut sitting, &mut saver, &mut store, &circles(1024));
    let early = std::mem::take(&mut store.written);
    play(&mut sitting, &mut saver, &mut store, &circles(10_240));
    store.written = 0;
    play(&mut sitting, &mut saver, &mut store, &circles(1024));
    // The times have grown by two digits.
    assert!(store.written < early * 13 / 10);
    assert_holds(&store, &sitting.game);
}

#[test]
fn undoing_across_pages_and_starting_again_leave_no_stale_page() {
    let (mut sitting, mut saver, mut store) =
        (Sitting::on("2 1 3/4 5 6/8 7 0"), Saver::default(), Memory::default());
    play(&mut sitting, &mut saver, &mut store, &circles(300));
    play(&mut sitting, &mut saver, &mut store, &[Input::Undo; 200]);
    assert_holds(&store, &sitting.game);
    play(
        &mut sitting,
        &mut saver,
        &mut store,
        &[Input::Arrow(Right), Input::Arrow(Left)].repeat(20),
    );
    assert_holds(&store, &sitting.game);
    assert_eq!(store.entries.len(), 2);
    sitting.act(GameAction::Scramble);
    play(&mut sitting, &mut saver, &mut store, &[Input::Cancel]);
    assert_eq!(store.entries.len(), 3, "the last game's head and page stay");
    play(&mut sitting, &mut saver, &mut store, &circles(4));
    sitting.act(GameAction::Scramble);
    play(&mut sitting, &mut saver, &mut store, &[Input::Cancel]);
    assert_eq!(store.entries.len(), 2);
}

#[test]
fn the_last_game_and_the_marked_hole_outlast_a_reload() {
    let (mut saver, mut store) = (Saver::default(), Memory::default());
    let mut sitting = Sitting::on("2 0 3/4 5 6/1 7 0");
    play(&mut sitting, &mut saver, &mut store, &[Input::NextHole]);
    play(&mut sitting, &mut saver, &mut store, &circles(300));
    assert_eq!(store.game().unwrap().marked_hole(), 8);
    let record = sitting.game.record();
    sitting.act(GameAction::Scramble);
    play(&mut sitting, &mut saver, &mut store, &[Input::Cancel]);
    let last = load(&store.entries[LAST_KEY], &store).unwrap();
    assert_eq!((last.record(), last.marked_hole()), (record, 8));
    sitting.act(GameAction::BackToLast);
    play(&mut sitting, &mut saver, &mut store, &[Input::Cancel]);
    assert_holds(&store, &sitting.game);
    assert!(!store.entries.contains_key(LAST_KEY));
}

#[test]
fn two_tabs_each_leave_a_whole_game() {
    let mut store = Memory::default();
    let mut tabs = ["2 1 3/4 5 6/8 7 0", "2 1 3/5 4 0"]
        .map(|text| (Sitting::on(text), Saver::default()));
    for _ in 0..3 {
        for (sitting, saver) in &mut tabs {
            play(sitting, saver, &mut store, &circles(100));
            assert_holds(&store, &sitting.game);
        }
    }
}

#[test]
fn a_move_in_an_older_tab_keeps_the_other_tabs_game_as_the_last() {
    let (mut store, mut saver) = (Memory::default(), Saver::default());
    let [mut older, mut newer] = ["1 2/3 0", "2 1 3/5 4 0"].map(Sitting::on);
    play(&mut older, &mut saver, &mut store, &circles(1));
    // Both sittings draw the same ids unless one gets ahead.
    newer.act(GameAction::Refresh);
    play(&mut newer, &mut Saver::default(), &mut store, &circles(100));
    play(&mut older, &mut saver, &mut store, &circles(2)[1..]);
    assert_holds(&store, &older.game);
    let last = load(&store.entries[LAST_KEY], &store).unwrap();
    assert_eq!(last.history, newer.game.history);
}

#[test]
fn a_tab_that_only_closes_leaves_a_later_game_alone() {
    let (mut store, mut idle_saver) = (Memory::default(), Saver::default());
    let [mut idle, mut busy] = ["1 2/3 0", "2 1 3/5 4 0"].map(Sitting::on);
    play(&mut idle, &mut idle_saver, &mut store, &circles(1));
    play(&mut busy, &mut Saver::default(), &mut store, &circles(3));
    idle.act(GameAction::Hide);
    idle_saver.save(&mut idle.game, idle.ms, &mut store).unwrap();
    assert_holds(&store, &busy.game);
}

#[test]
fn a_full_store_keeps_the_last_whole_game() {
    let (mut store, mut sitting) = (Memory::sample(1), Sitting::on("1 2/0 3"));
    store.full = true;
    assert_eq!(
        Saver::default().save(&mut sitting.game, 0.0, &mut store),
        Err(StoreFailed)
    );
    assert_eq!(set_aside(&mut store, KEY, 1), Err(StoreFailed));
    assert_eq!(store.entries, Memory::sample(1).entries);
}

#[test]
fn damaged_or_newer_data_is_refused_and_set_aside_whole() {
    let mut store = Memory::sample(1);
    let text = store.entries[KEY].clone();
    for end in 0..text.len() {
        assert_eq!(load(&text[..end], &store).err(), Some(ReadError::Damaged));
    }
    for (old, new) in [
        ("played=131", "played=133"),
        ("pages=1", "pages=2"),
        ("playing", "won"),
        ("D", "U"),
    ] {
        assert_eq!(
            load(&text.replace(old, new), &store).err(),
            Some(ReadError::Damaged)
        );
    }
    assert_eq!(
        load(&text.replace("version 1", "version 3"), &store).err(),
        Some(ReadError::Newer)
    );
    set_aside(&mut store, KEY, 5).unwrap();
    store.set(KEY, "rubbish").unwrap();
    set_aside(&mut store, KEY, 5).unwrap();
    assert!(store.keys(KEY).is_empty());
    assert_eq!(store.entries["rearrange.aside.5.rearrange.game"], text);
    assert_eq!(store.keys("rearrange.aside.").len(), 3);
}
