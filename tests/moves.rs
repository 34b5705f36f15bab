//! Moves, their notation, shuffles and scrambles.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{board, replay, rng, scrambled, seeded};
use proptest::prelude::*;
use rearrange::{Board, Direction, Move};
use std::{collections::HashMap, hash::Hash};

/// Asserts that draws fall evenly on so many outcomes, to five deviations.
fn assert_even<T: Hash + Eq>(outcomes: usize, mut draw: impl FnMut() -> T) {
    let mut counts = HashMap::new();
    for _ in 0..outcomes * 2500 {
        *counts.entry(draw()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), outcomes);
    assert!(counts.values().all(|count| (2250..2750).contains(count)));
}

#[test]
fn a_tile_moves_only_into_a_hole_beside_it() {
    let mut board = board("1 2 3/0 4 5");
    let mut play = |tile, direction| board.play(Move { tile, direction });
    assert!(!play(3, Direction::Right), "a row does not wrap round");
    assert!(!play(2, Direction::Down) && !play(0, Direction::Up));
    assert!(!play(6, Direction::Left) && play(4, Direction::Left));
    assert_eq!(board.to_string(), "1 2 3/4 0 5");
}

#[test]
fn the_hole_s_row_counts_on_even_widths() {
    assert!(board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12").is_solvable());
    assert!(!board("1 2 3 4/5 6 7 8/9 10 11 0/12 13 14 15").is_solvable());
    assert!(!board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0").is_solvable());
}

#[test]
fn notation_is_played_whole_or_not_at_all() {
    let start = board("1 2 3/4 5 6/7 8 0");
    for text in ["D R2 U", "dr2u", "6d 5R 4r 7U", "D, R, R, U"] {
        let mut board = start.clone();
        let moves = board.apply(text).unwrap();
        assert_eq!(board.to_string(), "1 2 3/7 4 5/0 8 6");
        assert_eq!(start.notation(&moves), "D R2 U");
    }
    for (text, named) in [
        ("D R3", "R3"),
        ("D Q", "Q"),
        ("D0", "D0"),
        ("5D", "5D"),
        ("é", "é"),
        ("6D2", "6D2"),
    ] {
        let mut board = start.clone();
        assert!(board.apply(text).unwrap_err().to_string().contains(named));
        assert_eq!(board, start);
    }
    assert!(
        board("1 2/0 0")
            .apply("D")
            .unwrap_err()
            .to_string()
            .contains("needs its tile")
    );
}

#[test]
fn a_shuffle_picks_evenly_among_the_moves() {
    let mut rng = rng(1);
    // The second has more holes than tiles, which is drawn another way.
    for start in [board("0 1 2/3 0 4/5 6 7"), board("1 0 0/0 2 0/0 0 0")] {
        assert_even(start.moves().count(), || {
            start.clone().shuffle(1, &mut rng)
        });
    }
}

#[test]
fn a_scramble_is_uniform_and_never_solved() {
    let mut rng = rng(2);
    for holes in [1, 2] {
        assert_even(11, || scrambled((2, 2, holes), &mut rng));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn shuffles_and_scrambles_can_always_be_won(
        rows in 2..=32usize, columns in 2..=32usize, holes in 0..2000usize, seed: u64,
    ) {
        let holes = if holes % 2 == 0 { 1 } else { 1 + holes % (rows * columns - 1) };
        let (start, mut rng) = (Board::solved(rows, columns, holes).unwrap(), rng(seed));
        let mut board = start.clone();
        let moves = board.shuffle(50, &mut rng);
        prop_assert_eq!(moves.len(), 50);
        prop_assert!(moves.windows(2).all(|pair| pair[1] != pair[0].inverse()));
        prop_assert_eq!(&replay(&start, &moves), &board);
        prop_assert_eq!(start.clone().apply(&start.notation(&moves)), Ok(moves));
        prop_assert!(board.is_solvable());
        board.scramble(&mut rng);
        prop_assert!(board.is_solvable() && !board.is_solved());
    }
}
