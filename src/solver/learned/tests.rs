//! The networks against plain arithmetic, and the search that they guide.

use super::{network::*, *};
use crate::{
    common::{replay, rng, scrambled},
    solver::Cache,
};
use rand::{RngExt, seq::SliceRandom};

#[test]
fn incrementally_updated_sums_give_the_plain_estimate() {
    let mut rng = rng(1);
    for kind @ Kind { side, .. } in Kind::all() {
        let network = Network::from_bytes(kind, included(kind)).unwrap();
        let mut cells: Vec<_> = (0..(side * side) as u8).collect();
        let mut hole = cells.len() - 1;
        cells[..hole].shuffle(&mut rng);
        let mut sums = network.sums(&cells);
        for _ in 0..200 {
            let from = (hole + rng.random_range(1..cells.len())) % cells.len();
            let change = network.change(cells[from].into(), from, hole);
            cells.swap(from, hole);
            hole = from;
            let estimate = network.estimate(&sums, change, hole);
            assert_eq!(estimate, plain_estimate(kind, &cells, hole));
            let parent = sums;
            sums.update_from(&parent, change);
            assert_eq!(sums, network.sums(&cells));
        }
    }
}

#[test]
fn damaged_weights_are_refused() {
    let mut networks = Networks::default();
    let [five, six] = ["5x5", "6x6"].map(|name| Kind::named(name).unwrap());
    let sound = included(five);
    for at in [0, 1, 4, sound.len() / 2, sound.len() - 1] {
        let mut flipped = sound.to_vec();
        flipped[at] ^= 1;
        assert!(!networks.add(five, &flipped));
        assert!(!networks.add(five, &sound[..at]));
    }
    assert!(!networks.add(six, sound));
    assert!(!networks.has(five));
    assert!(
        networks.add(five, sound) && networks.has(five) && !networks.has(six)
    );
}

#[test]
fn a_board_wants_the_largest_square_that_it_can_end_in() {
    for (shape, side) in [
        ((4, 4, 1), None),
        ((4, 9, 1), None),
        ((5, 5, 2), None),
        ((5, 5, 1), Some(5)),
        ((9, 6, 1), Some(6)),
        ((10, 10, 1), Some(8)),
    ] {
        let search = Search::new(&scrambled(shape, &mut rng(2))).unwrap();
        assert_eq!(
            search.wanted_weights().map(|kind| kind.side),
            side,
            "{shape:?}"
        );
    }
}

#[test]
fn a_network_finds_shorter_ways_to_any_goal_in_as_many_slices() {
    let mut rng = rng(3);
    for shape in [(5, 5, 1), (6, 6, 1), (7, 7, 1), (5, 8, 1), (9, 8, 1)] {
        let board = scrambled(shape, &mut rng);
        for goal in [board.goal(), scrambled(shape, &mut rng)] {
            let [plain, learned] = [false, true].map(|is_guided| {
                let search = searched(&board, &goal, is_guided);
                assert_eq!(replay(&board, search.moves()), goal);
                search.moves().len()
            });
            assert!(learned < plain, "{shape:?}: {learned} against {plain}");
        }
    }
}

#[test]
fn a_network_for_pushes_needs_fewer_than_one_for_single_tiles() {
    let mut rng = rng(5);
    for shape in [(5, 5, 1), (6, 6, 1), (7, 7, 1), (5, 7, 1)] {
        let board = scrambled(shape, &mut rng);
        let [single, multi] = [Metric::Single, Metric::Multi].map(|metric| {
            let mut search =
                Search::in_metric(&board, &board.goal(), metric).unwrap();
            let mut slices = 0..150;
            crate::Solver::default()
                .run(&mut search, |_| slices.next().is_some());
            assert!(replay(&board, search.moves()).is_solved());
            Metric::Multi.count(search.moves())
        });
        assert!(multi < single, "{shape:?}: {multi} against {single}");
    }
}

#[test]
fn a_network_changes_no_proved_length() {
    let mut rng = rng(4);
    for side in 5..=8 {
        let goal = scrambled((side, side, 1), &mut rng).goal();
        let far = Search::new(&scrambled((side, side, 1), &mut rng)).unwrap();
        let back = far.moves().iter().rev().take(30).map(|mv| mv.inverse());
        let board = replay(&goal, &back.collect::<Vec<_>>());
        let [plain, learned] =
            [false, true].map(|is_guided| searched(&board, &goal, is_guided));
        assert!(plain.is_optimal() && learned.is_optimal());
        assert_eq!(learned.moves().len(), plain.moves().len());
        assert_eq!(learned.lower_bound(), plain.lower_bound());
    }
}

/// Searches for some slices, with a network from the tenth on or without.
fn searched(board: &Board, goal: &Board, is_guided: bool) -> Search {
    let mut search = Search::with_goal(board, goal).unwrap();
    let (mut cache, mut networks) = (Cache::default(), Networks::default());
    networks.add_included(&search);
    for slice in 0..120 {
        if is_guided && slice >= 10 {
            networks.lend(&mut search);
        }
        if !search.is_optimal() {
            search.advance(&mut cache, 1);
        }
    }
    search
}

/// Works out an estimate from the file's bytes, one number at a time.
fn plain_estimate(
    kind @ Kind { side, .. }: Kind,
    cells: &[u8],
    hole: usize,
) -> i32 {
    let (bytes, squares) = (included(kind), cells.len());
    let mut views = [[0; UNITS]; 2];
    for (at, tile) in cells.iter().map(|&tile| usize::from(tile)).enumerate() {
        let image = mirror(side, tile) * squares + mirror(side, at);
        for (view, row) in views.iter_mut().zip([tile * squares + at, image]) {
            for (sum, &byte) in view.iter_mut().zip(&bytes[row * UNITS..]) {
                *sum += i32::from(byte as i8);
            }
        }
    }
    let (head, first) = choose_head(side, hole);
    views.rotate_left(first);
    let pairs = bytes[squares * squares * UNITS..].chunks(2);
    let numbers: Vec<i32> = pairs
        .map(|pair| i16::from_le_bytes([pair[0], pair[1]]).into())
        .collect();
    let units = numbers.chunks(2 * UNITS + 2).skip(head * HEAD_UNITS);
    let term = |unit: &[i32]| {
        let inputs = views.as_flattened().iter().zip(unit);
        let total: i32 = inputs.map(|(&sum, weight)| sum.max(0) * weight).sum();
        let sum = total.div_euclid(SCALES[1]) + unit[2 * UNITS];
        sum.max(sum.div_euclid(8)) * unit[2 * UNITS + 1]
    };
    units.take(HEAD_UNITS).map(term).sum::<i32>().div_euclid(SCALES[0])
}
