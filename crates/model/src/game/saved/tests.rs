//! The saved game: samples, round trips, cost and failure.

use super::*;
use crate::{
    Record, Rules,
    game::{Aid, Clock, GameAction, Input, Moment, tests::Sitting},
    recovery,
    stored::{set_aside, tests::Memory},
};
use rearrange::Direction::*;

const MIXED: &str = "2 1 3/4 5 6/8 7 0";

impl Sitting {
    /// Saves the game.
    fn save(&mut self, store: &mut Memory) -> Result<(), StoreFailed> {
        save(&mut self.game, Moment { ms: self.ms, date: self.date }, store)
    }

    /// Applies inputs, saving after each.
    fn play_saving(&mut self, store: &mut Memory, inputs: &[Input]) {
        for &input in inputs {
            self.input(input);
            self.save(store).unwrap();
        }
    }
}

/// Loads the latest game.
fn latest(store: &Memory) -> Game {
    load_latest(store, |error| panic!("{error:?}")).unwrap()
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

/// Asserts that a store's latest game is some game, history and all.
#[track_caller]
fn assert_holds(store: &Memory, game: &Game) {
    let loaded = latest(store);
    assert_eq!((&loaded.board, loaded.played), (&game.board, game.played));
    assert_eq!(
        (loaded.record(), loaded.history),
        (game.record(), game.history.clone())
    );
}

/// Moves a release's sample to today's format, and gives its latest game.
fn upgraded(version: usize) -> Game {
    let mut store = Memory::sample(version);
    recovery::upgrade_games(&mut store, 0, |error| panic!("{error:?}"));
    assert_eq!(store.keys(released::KEY), [""; 0]);
    latest(&store)
}

#[test]
fn the_version_1_sample_opens_whole() {
    let game = upgraded(1);
    assert_eq!(game.board.to_string(), "2 1 3/4 5 6/8 0 7");
    assert_eq!((game.moves(), game.history.len()), (131, 132));
    assert_eq!(
        (game.clock, game.rules),
        (Clock::Paused(13_500), Rules::default())
    );
}

#[test]
fn the_version_2_sample_opens_whole() {
    let (game, sample) = (upgraded(2), Memory::sample(2));
    assert_eq!(game.board.to_string(), "1 2 0/4 0 3");
    assert_eq!((game.aid(), game.marked_hole()), (Aid::Solver(1), 4));
    assert_eq!(
        (game.clock, game.rules.key()),
        (Clock::Held(900), "2x3x2:snake".into())
    );
    let last = game.last.unwrap();
    assert_eq!((last.moves(), last.kind), (1, GameKind::Lesson(0)));
    let result = &sample.entries[&sample.keys(Record::OUTBOX)[0]];
    assert_eq!(Record::read(result).unwrap().write(), *result);
}

#[test]
fn the_version_3_sample_opens_whole_and_is_written_the_same() {
    let (sample, mut copy) = (Memory::sample(3), Memory::default());
    let game = latest(&sample);
    assert_eq!(
        (game.board.to_string(), game.moves()),
        ("2 1 3/4 5 6/8 0 7".into(), 131)
    );
    assert_eq!(list(&sample).len(), 3);
    for id in ids(&sample) {
        assert_eq!(
            adopt(&mut load(id, &sample).unwrap().unwrap(), &mut copy),
            Ok(true)
        );
    }
    assert!(
        copy.entries.iter().all(|(key, text)| sample.entries[key] == *text)
    );
}

#[test]
fn an_upgrade_without_room_opens_the_game_and_leaves_the_old_keys() {
    let mut store = Memory { writes_left: Some(0), ..Memory::sample(1) };
    assert_eq!(
        recovery::upgrade_games(&mut store, 0, drop).unwrap().moves(),
        131
    );
    assert_eq!(set_aside(&mut store, released::KEY, 1), Err(StoreFailed));
    assert_eq!(store.entries, Memory::sample(1).entries);
}

#[test]
fn a_save_costs_no_more_after_ten_thousand_moves() {
    let (mut sitting, mut store) = (Sitting::on(MIXED), Memory::default());
    sitting.play_saving(&mut store, &circles(1024));
    let early = std::mem::take(&mut store.written);
    sitting.play_saving(&mut store, &circles(10_240));
    store.written = 0;
    sitting.play_saving(&mut store, &circles(1024));
    // The times have grown by two digits.
    assert!(store.written < early * 13 / 10);
    assert_holds(&store, &sitting.game);
}

#[test]
fn undoing_across_pages_leaves_no_stale_page() {
    let (mut sitting, mut store) = (Sitting::on(MIXED), Memory::default());
    sitting.play_saving(&mut store, &circles(300));
    sitting.play_saving(&mut store, &[Input::Undo; 200]);
    assert_holds(&store, &sitting.game);
    sitting.play_saving(
        &mut store,
        &[Input::Arrow(Right), Input::Arrow(Left)].repeat(20),
    );
    assert_holds(&store, &sitting.game);
    assert_eq!(store.keys("rearrange.part.").len(), 1);
    remove(sitting.game.saved_id().unwrap(), &mut store);
    assert_eq!(store.keys(""), [LATEST_KEY]);
}

#[test]
fn a_write_that_fails_at_any_point_after_undo_across_a_page_leaves_the_old_game()
 {
    for writes in 0..3 {
        let (mut sitting, mut store) = (Sitting::on(MIXED), Memory::default());
        sitting.play_saving(&mut store, &circles(260));
        let (before, entries) = (sitting.game.clone(), store.entries.clone());
        sitting.all(
            [Input::Undo; 140]
                .into_iter()
                .chain(circles(200))
                .map(GameAction::Input),
        );
        store.writes_left = Some(writes);
        assert_eq!(sitting.save(&mut store), Err(StoreFailed));
        assert_holds(&store, &before);
        assert_eq!(store.entries, entries);
        store.writes_left = None;
        sitting.play_saving(&mut store, &circles(1));
        assert_holds(&store, &sitting.game);
    }
}

#[test]
fn the_last_game_and_the_marked_hole_outlast_a_reload() {
    let (mut sitting, mut store) =
        (Sitting::on("2 0 3/4 5 6/1 7 0"), Memory::default());
    sitting.play_saving(&mut store, &[Input::NextHole]);
    sitting.play_saving(&mut store, &circles(300));
    let record = sitting.game.record();
    sitting.act(GameAction::Scramble);
    sitting.save(&mut store).unwrap();
    let last = latest(&store).last.unwrap();
    assert_eq!((last.record(), last.marked_hole()), (record, 8));
    sitting.act(GameAction::BackToLast);
    sitting.save(&mut store).unwrap();
    assert_holds(&store, &sitting.game);
    assert!(latest(&store).last.is_none() && ids(&store).len() == 1);
}

#[test]
fn a_tab_that_only_closes_leaves_a_later_game_the_latest() {
    let mut store = Memory::default();
    let [mut idle, mut busy] = ["1 2/0 3", "2 1 3/5 4 0"].map(Sitting::on);
    idle.play_saving(&mut store, &circles(1));
    busy.play_saving(&mut store, &circles(3));
    idle.act(GameAction::Hide);
    idle.save(&mut store).unwrap();
    assert_holds(&store, &busy.game);
}

#[test]
fn a_damaged_or_newer_head_is_refused_and_never_written_over() {
    let (mut sitting, mut store) = (Sitting::on(MIXED), Memory::default());
    sitting.play_saving(&mut store, &circles(131));
    let id = sitting.game.saved_id().unwrap();
    let text = store.entries[&id.key()].clone();
    let fault = |text: &str| head::load(id, text.into(), &store).err();
    assert!(
        (0..text.len())
            .all(|end| fault(&text[..end]) == Some(ReadError::Damaged))
    );
    for (old, new) in [
        ("\"played\":131", "\"played\":133"),
        ("\"pages\":\"", "\"pages\":\"0"),
        ("\"won\":false", "\"won\":true"),
        ("3x3x1", "3x4x1"),
        ("D", "U"),
    ] {
        assert_eq!(
            fault(&text.replace(old, new)),
            Some(ReadError::Damaged),
            "{new}"
        );
    }
    let newer = text.replace("\"version\":3", "\"version\":4");
    assert_eq!(fault(&newer), Some(ReadError::Newer));
    store.set(&id.key(), &newer).unwrap();
    sitting.play_saving(&mut store, &[Input::Undo]);
    assert_holds(&store, &sitting.game);
    assert_eq!(store.entries[&id.key()], newer);
}

#[test]
fn a_damaged_or_newer_game_of_an_older_format_is_refused_and_set_aside_whole() {
    let mut store = Memory::sample(1);
    let text = store.entries[released::KEY].clone();
    let fault = |text: &str| released::load(text, &store).err();
    assert!(
        (0..text.len())
            .all(|end| fault(&text[..end]) == Some(ReadError::Damaged))
    );
    for (old, new) in [
        ("played=131", "played=133"),
        ("pages=1", "pages=2"),
        ("playing", "won"),
        ("D", "U"),
    ] {
        assert_eq!(fault(&text.replace(old, new)), Some(ReadError::Damaged));
    }
    assert_eq!(
        fault(&text.replace("version 1", "version 3")),
        Some(ReadError::Newer)
    );
    set_aside(&mut store, released::KEY, 5).unwrap();
    store.set(released::KEY, "rubbish").unwrap();
    set_aside(&mut store, released::KEY, 5).unwrap();
    assert!(store.keys(released::KEY).is_empty());
    assert_eq!(store.entries["rearrange.aside.5.rearrange.game"], text);
    assert_eq!(store.keys("rearrange.aside.").len(), 3);
}
