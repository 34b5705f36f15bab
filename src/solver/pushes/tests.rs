//! The multi-tile proofs against breadth-first search and published counts.

use super::{space::Space, table::Plan, *};
use crate::{
    Goal, Metric, Search, Size, Solver,
    common::{board, replay, rng, scrambled},
};
use std::collections::{HashSet, VecDeque};

/// How many boards need 0, 1, 2… pushes (lightln2's SlidingTilesSolver).
const CENSUS: [(usize, usize, &str); 5] = [
    (2, 2, "1 2 2 2 2 2 1"),
    (2, 3, "1 3 4 6 8 12 15 18 22 30 36 45 42 30 28 24 18 9 5 3 1"),
    (
        2,
        4,
        "1 4 6 12 18 36 53 96 136 232 324 544 728 1064 1366 1928 2321 2780 2884 2436 1825 800 368 140 50 8",
    ),
    (
        3,
        3,
        "1 4 8 16 32 64 127 244 454 856 1576 2854 5117 8588 13466 19739 26558 31485 30985 23494 11751 3390 589 41 1",
    ),
    (
        2,
        5,
        "1 5 8 20 32 80 127 300 458 960 1458 3055 4540 8780 12694 23520 33370 57200 77373 119315 151791 204225 235617 256305 246642 178775 120853 49655 20885 4530 1229 440 113 30 8 5 1",
    ),
];

#[test]
fn every_board_of_the_smallest_sizes_gets_its_census_length() {
    CENSUS[..3].iter().copied().for_each(check_census);
}

#[test]
#[ignore = "slow: make test runs it"]
fn every_board_of_the_larger_sizes_gets_its_census_length() {
    // 5x2 takes a minute, so it runs only with WHOLE_CENSUS=1.
    let end = if std::env::var_os("WHOLE_CENSUS").is_some() { 5 } else { 4 };
    CENSUS[3..end].iter().copied().for_each(check_census);
}

#[test]
fn any_goal_gets_its_breadth_first_length() {
    let (mut rng, mut solver) = (rng(1), Solver::default());
    for (rows, columns, depth) in
        [(3, 2, 99), (3, 3, 11), (3, 4, 9), (6, 2, 10), (4, 4, 8), (5, 6, 5)]
    {
        let solved = Board::solved(rows, columns, 1).unwrap();
        for goal in
            [Goal::Spiral.of(&solved), scrambled((rows, columns, 1), &mut rng)]
        {
            let boards = by_distance(&goal, depth);
            for (board, length) in
                boards.iter().rev().step_by(boards.len() / 12)
            {
                let mut search =
                    Search::in_metric(board, &goal, Metric::Multi).unwrap();
                solver
                    .run(&mut search, |search| search.lower_bound() <= *length);
                assert_eq!(
                    (search.length(), search.lower_bound()),
                    (*length, *length),
                    "{board}"
                );
                assert_eq!(replay(board, search.moves()), goal);
            }
        }
    }
}

#[test]
fn rectangles_of_twelve_squares_are_proved_the_same_both_ways() {
    let (mut rng, mut solver) = (rng(2), Solver::default());
    for shape in [(3, 4, 1), (2, 6, 1)] {
        let board = scrambled(shape, &mut rng);
        let [there, back] = [(&board, &board.goal()), (&board.goal(), &board)]
            .map(|(from, to)| {
                let mut search =
                    Search::in_metric(from, to, Metric::Multi).unwrap();
                solver.run(&mut search, |_| true);
                search.length()
            });
        assert_eq!(there, back, "{board}");
    }
}

#[test]
#[ignore = "slow: make test runs it"]
fn the_strong_tables_prove_known_lengths_and_come_back_only_if_sound() {
    let (mut cache, mut blocks) = (TableCache::default(), Blocks::default());
    cache.wants_fifteen = true;
    while cache.idle(&mut blocks) {}
    let mut restored = TableCache::default();
    for index in 0..TableCache::stored_count() {
        let (bytes, sum) = cache.export(index).unwrap();
        let mut import = |sum| {
            restored.import(
                (index, bytes.len(), sum),
                |into| into.copy_from_slice(bytes),
                &mut blocks,
            )
        };
        assert!(!import(sum ^ 1) && import(sum));
    }
    // Two of Korf's boards, with the lengths that slidy proves.
    for (text, length) in [
        ("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2", 33),
        ("10 5 1 0/15 9 13 14/2 8 4 7/6 12 11 3", 32),
    ] {
        assert_eq!(prove(&board(text), &mut restored, &mut blocks), length);
    }
}

#[test]
fn each_word_has_a_place_of_its_own() {
    let plan = Plan {
        size: Size { rows: 2, columns: 3 },
        row: 1,
        classes: [0, 0, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    };
    let space = Space::new(plan.size, &plan.counts());
    let words = space.highs.iter().flat_map(|&(high, group)| {
        let high = high << space.low_bits;
        space.lows[group].iter().map(move |&low| high | u64::from(low))
    });
    assert!(words.map(|word| space.index(0, word)).eq(0..30));
}

#[test]
fn several_holes_are_refused() {
    let board = board("1 0/0 2");
    let error =
        Search::in_metric(&board, &board.goal(), Metric::Multi).unwrap_err();
    assert!(error.to_string().contains("one hole"));
}

/// Checks that each board of a size has a way of its length, and none shorter.
fn check_census((rows, columns, counts): (usize, usize, &str)) {
    let goal = Board::solved(rows, columns, 1).unwrap();
    let (mut cache, mut blocks) = (TableCache::default(), Blocks::default());
    let turned =
        |board| [false, true].map(|turn| Ending::new(board, &goal, turn));
    let plans = Plan::for_endings(&turned(&goal), Strength::Quick);
    while cache.build(&plans, &mut blocks) {}
    let (tables, mut search) =
        (cache.get(&plans).unwrap(), TableSearch::default());
    let (boards, mut found) =
        (by_distance(&goal, 99), vec![0; counts.split(' ').count()]);
    found[0] = 1;
    for (board, length) in &boards[1..] {
        let endings = turned(board);
        let mut has_way = |length| loop {
            match search.advance(&endings, &goal, &tables, length) {
                Outcome::Working => {}
                outcome => return matches!(outcome, Outcome::Found(_)),
            }
        };
        assert!(
            has_way(*length) && (*length == 1 || !has_way(length - 1)),
            "{board}"
        );
        found[*length] += 1;
    }
    assert_eq!(
        Vec::from_iter(found.iter().map(usize::to_string)).join(" "),
        counts
    );
}

/// Finds a board's length with the prover alone.
fn prove(board: &Board, cache: &mut TableCache, blocks: &mut Blocks) -> usize {
    let mut prover = PushProver::new(board, &board.goal());
    let (mut bound, mut best) = (prover.estimate(), 60);
    while bound < best {
        match prover.advance(cache, blocks, bound..best) {
            Outcome::Working => {}
            Outcome::AtLeast(length) => bound = length,
            Outcome::Found(moves) => best = Metric::Multi.count(&moves),
        }
    }
    best
}

/// Lists the boards within so many pushes of a goal, nearest first.
fn by_distance(goal: &Board, most: usize) -> Vec<(Board, usize)> {
    let key = |board: &Board| {
        board.cells().iter().fold(0u128, |key, &tile| {
            key.wrapping_mul(37).wrapping_add(tile.into())
        })
    };
    let (mut seen, mut all) = (HashSet::from([key(goal)]), Vec::new());
    let mut queue = VecDeque::from([(goal.clone(), 0)]);
    while let Some((board, length)) = queue.pop_front() {
        for way in crate::Direction::ALL.into_iter().filter(|_| length < most) {
            let mut next = board.clone();
            while let Some(slide) = next.move_into(next.holes()[0], way) {
                next.play(slide);
                if seen.insert(key(&next)) {
                    queue.push_back((next.clone(), length + 1));
                }
            }
        }
        all.push((board, length));
    }
    all
}
