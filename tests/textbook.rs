//! The textbook searches, against theory.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{board, distances_from, replay, rng, scrambled};
use rearrange::{
    Board, Goal,
    textbook::{
        Algorithm::{self, *},
        Expansion,
        Heuristic::{self, *},
        Options, Run, SearchError, check_heuristic, search,
    },
};
use std::collections::HashSet;

const FARTHEST: &str = "8 6 7/2 5 4/3 0 1";

/// Lists a search's expansions.
fn steps(start: &Board, goal: &Board, options: Options) -> Vec<Expansion> {
    Run::new(start, goal, options).unwrap().map(Result::unwrap).collect()
}

/// Gives a built-in heuristic's value.
fn estimate(heuristic: Heuristic, start: &Board, goal: &Board) -> f64 {
    let options = Options::new(AStar).heuristic(heuristic);
    Run::new(start, goal, options)
        .unwrap()
        .next()
        .map_or(0.0, |step| step.unwrap().h)
}

#[test]
fn each_search_solves_and_is_shortest_where_it_says_so() {
    let mut random = rng(15);
    for (shape, name) in [
        ((2, 3, 1), Goal::Rows),
        ((3, 2, 1), Goal::HoleFirst),
        ((2, 3, 2), Goal::Snake),
        ((2, 2, 1), Goal::Rows),
    ] {
        let goal = name.of(&scrambled(shape, &mut random));
        let distances = distances_from(&goal);
        for steps in 0..14 {
            let mut start = goal.clone();
            start.shuffle(steps, &mut random);
            for (_, algorithm) in Algorithm::NAMES {
                for (_, heuristic) in Heuristic::NAMES {
                    let options = Options::new(algorithm).heuristic(heuristic);
                    let report = search(&start, &goal, options).unwrap();
                    let moves = report.moves.unwrap();
                    assert_eq!(replay(&start, &moves), goal);
                    assert_eq!(
                        report.optimal,
                        !matches!(algorithm, DepthFirst | Greedy)
                    );
                    assert!(
                        !report.optimal || moves.len() == distances[&start],
                        "{algorithm:?} {start}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_star_expands_all_below_the_shortest_length_once_and_none_above() {
    let start = board("7 4 3/2 8 6/0 5 1");
    let (goal, from_start) = (start.goal(), distances_from(&start));
    let shortest = from_start[&goal];
    for (_, heuristic) in Heuristic::NAMES {
        let expanded =
            steps(&start, &goal, Options::new(AStar).heuristic(heuristic));
        assert!(expanded.iter().all(|s| s.g == from_start[&s.board]));
        assert!(expanded.iter().all(|s| s.g as f64 + s.h <= shortest as f64));
        let boards: HashSet<_> =
            expanded.iter().map(|step| &step.board).collect();
        assert_eq!(boards.len(), expanded.len());
        for (board, &g) in from_start.iter().filter(|(_, g)| **g < shortest) {
            let is_below =
                g as f64 + estimate(heuristic, board, &goal) < shortest as f64;
            assert!(
                !is_below || boards.contains(board),
                "{heuristic:?} {board}"
            );
        }
    }
}

#[test]
fn breadth_first_counts_agree_with_the_census() {
    let far = board(FARTHEST);
    let expanded = steps(&far.goal(), &far, Options::new(BreadthFirst));
    let census = distances_from(&far.goal());
    for depth in 0..30 {
        let counted = census.values().filter(|&&d| d == depth).count();
        assert_eq!(
            expanded.iter().filter(|step| step.g == depth).count(),
            counted
        );
    }
    let reached = expanded.len() + expanded.last().unwrap().frontier;
    assert!((181_438..181_440).contains(&reached));
}

#[test]
#[ignore = "slow: make test runs it"]
fn each_built_in_heuristic_is_admissible_and_consistent_on_all_of_3x3() {
    let three = Board::solved(3, 3, 1).unwrap();
    for goal in [Goal::Spiral.of(&three), three] {
        for (_, heuristic) in Heuristic::NAMES {
            let report = check_heuristic(&goal, |board| {
                estimate(heuristic, board, &goal)
            })
            .unwrap();
            assert_eq!(report.counterexample, None, "{heuristic:?}");
        }
    }
}

#[test]
#[ignore = "slow: make test runs it"]
fn a_bad_heuristic_is_shown_its_nearest_failure() {
    let goal = Board::solved(3, 3, 1).unwrap();
    let manhattan = |board: &Board| estimate(Manhattan, board, &goal);
    let double =
        check_heuristic(&goal, |board| 2.0 * manhattan(board)).unwrap();
    let failure = double.counterexample.unwrap();
    assert!(!double.admissible && !double.consistent);
    assert_eq!((failure.estimate, failure.shortest), (2.0, 1));
    let odd_only = |board: &Board| manhattan(board) * (manhattan(board) % 2.0);
    let jumpy = check_heuristic(&goal, odd_only).unwrap();
    assert!(jumpy.admissible && !jumpy.consistent);
    assert_eq!(jumpy.counterexample.unwrap().shortest, 3);
    assert_eq!(
        check_heuristic(&goal, |_| f64::NAN),
        Err(SearchError::NotANumber(goal.clone()))
    );
    // A* reopens nodes, so an admissible heuristic is enough.
    let target = goal.clone();
    let own = Options::new(AStar).own_heuristic(move |board| {
        let h = estimate(Manhattan, board, &target);
        h * (h % 2.0)
    });
    let report = search(&board(FARTHEST), &goal, own).unwrap();
    assert_eq!((report.moves.unwrap().len(), report.optimal), (31, false));
}

#[test]
fn counts_follow_their_definitions() {
    let start = board("1 2 3/4 0 6/7 5 8");
    let counts = |algorithm| {
        let report =
            search(&start, &start.goal(), Options::new(algorithm)).unwrap();
        (report.expanded, report.generated, report.max_frontier)
    };
    assert_eq!(counts(AStar), (2, 7, 5));
    assert_eq!(counts(BreadthFirst), (3, 10, 5));
    assert_eq!(counts(IterativeDeepening), (4, 14, 5));
    let report = search(&start, &start.goal(), Options::new(AStar)).unwrap();
    let b = report.branching_factor().unwrap();
    assert!((b + b * b - 7.0).abs() < 1e-9);
}

#[test]
fn every_search_stops_at_exactly_its_limit() {
    let start = scrambled((6, 6, 1), &mut rng(1));
    for (_, algorithm) in Algorithm::NAMES {
        let options = Options::new(algorithm).max_nodes(500);
        let report = search(&start, &start.goal(), options).unwrap();
        assert_eq!(
            (report.moves, report.generated, report.optimal),
            (None, 500, false)
        );
    }
    let patterns = Options::new(AStar).heuristic(PatternDatabase);
    assert_eq!(
        search(&start, &start.goal(), patterns),
        Err(SearchError::TooBigForPatterns)
    );
}
