//! Whole small puzzles, against the counts in `data/census.tsv`.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{board, distances_from, replay};
use rearrange::{Board, Search, Solver, arrangements};

/// Lists the census's puzzles of up to nine squares: the goal, the number of
/// solvable boards, the longest length, its boards, the sum, and one of them.
fn census() -> Vec<(Board, [usize; 4], Board)> {
    let read = |line: &str| {
        let (numbers, longest) = line.rsplit_once('\t').unwrap();
        let n: Vec<usize> =
            numbers.split('\t').map(|n| n.parse().unwrap()).collect();
        let goal = Board::solved(n[0], n[1], n[2]).unwrap();
        (n[0] * n[1] <= 9)
            .then(|| (goal, [n[3], n[4], n[5], n[6]], board(longest)))
    };
    let rows: Vec<_> = include_str!("data/census.tsv")
        .lines()
        .skip(1)
        .filter_map(read)
        .collect();
    assert_eq!(rows.len(), 11);
    rows
}

/// Lists every placing of a goal's tiles, solvable or not.
fn every_board(goal: &Board) -> impl Iterator<Item = Board> + use<> {
    let rows: Vec<_> = goal.rows().collect();
    let columns = rows[0].len();
    arrangements::distinct(&rows.concat()).map(move |cells| {
        Board::from_rows(&cells.chunks(columns).collect::<Vec<_>>()).unwrap()
    })
}

#[test]
#[ignore = "slow: make test runs it"]
fn the_moves_reach_the_census_and_the_parity_rule_agrees() {
    for (goal, expected, a_longest) in census() {
        let distances = distances_from(&goal);
        let longest = *distances.values().max().unwrap();
        let at_longest = distances.values().filter(|&&d| d == longest).count();
        let sum = distances.values().sum();
        assert_eq!([distances.len(), longest, at_longest, sum], expected);
        assert_eq!(distances[&a_longest], longest);
        for board in every_board(&goal) {
            assert_eq!(
                board.is_solvable(),
                distances.contains_key(&board),
                "{board}"
            );
        }
    }
}

#[test]
#[ignore = "slow: make test runs it"]
fn the_solver_s_lengths_sum_to_the_census() {
    for (goal, [.., expected], _) in census() {
        let mut solver = Solver::default();
        let mut sum = 0;
        for board in every_board(&goal).filter(Board::is_solvable) {
            let mut search = Search::new(&board).unwrap();
            solver.run(&mut search, |_| true);
            assert!(replay(&board, search.moves()).is_solved());
            sum += search.moves().len();
        }
        assert_eq!(sum, expected, "{goal}");
    }
}
