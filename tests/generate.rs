//! Setting and marking work, against breadth-first search.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{board, distances_from};
use rearrange::{Board, By, Generator, Goal, Problem, Search, Solver};
use std::collections::HashSet;

/// Makes boards of a length, or gives the refusal's message.
fn make(
    goal: &Board,
    length: usize,
    count: usize,
) -> Result<Vec<Board>, String> {
    Generator::new(goal, 1)
        .length(length)
        .boards(count)
        .map_err(|e| e.to_string())
}

#[test]
fn small_boards_have_exactly_their_length_for_any_goal() {
    let three = Board::solved(3, 3, 1).unwrap();
    for goal in [Goal::Spiral.of(&three), board("0 1 0/2 3 4"), three] {
        let distances = distances_from(&goal);
        for length in [0, 1, 7, 12] {
            let all = distances.values().filter(|&&d| d == length).count();
            let boards = make(&goal, length, all).unwrap();
            assert!(boards.iter().all(|board| distances[board] == length));
            assert_eq!(HashSet::<Board>::from_iter(boards).len(), all);
            assert!(
                make(&goal, length, all + 1)
                    .unwrap_err()
                    .contains(&format!("only {all} "))
            );
        }
    }
}

#[test]
fn each_board_of_a_length_is_equally_likely() {
    let (goal, mut counts) =
        (Board::solved(3, 3, 1).unwrap(), std::collections::HashMap::new());
    for seed in 0..4000 {
        let drawn = Generator::new(&goal, seed).length(5).boards(1).unwrap();
        *counts.entry(drawn).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 20);
    assert!(
        counts.values().all(|count| (150..250).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn larger_boards_are_proved_to_have_their_length() {
    let mut solver = Solver::default();
    for (rows, columns, holes, length) in [
        (4, 4, 1, 40),
        (4, 4, 2, 21),
        (2, 5, 1, 45),
        (5, 5, 1, 30),
        (6, 6, 1, 60),
        (32, 32, 1, 200),
    ] {
        let boards =
            make(&Board::solved(rows, columns, holes).unwrap(), length, 3)
                .unwrap();
        for board in &boards {
            let mut search = Search::new(board).unwrap();
            solver.run(&mut search, |search| search.lower_bound() < length);
            assert_eq!(search.lower_bound(), length, "{board}");
            if rows < 6 {
                solver.run(&mut search, |_| true);
                assert_eq!(search.moves().len(), length, "{board}");
            }
        }
        assert_eq!(HashSet::<Board>::from_iter(boards).len(), 3);
    }
}

#[test]
fn what_cannot_be_had_says_why() {
    let solved = |rows, columns| Board::solved(rows, columns, 1).unwrap();
    for (goal, length, count, words) in [
        (solved(3, 3), 31, 3, "3x3 has only 2 boards of length 31"),
        (solved(3, 3), 32, 1, "the longest is 31"),
        (solved(4, 4), 3, 11, "only 10 boards"),
        (solved(4, 4), 81, 1, "the longest is 80"),
        (solved(4, 4), 79, 1, "too rare"),
        (solved(5, 5), 200, 1, "too rare"),
        (solved(32, 32), 9, 10_000, "At most 9765"),
    ] {
        let message = make(&goal, length, count).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
    let all = Generator::new(&solved(2, 2), 0);
    assert_eq!(HashSet::<Board>::from_iter(all.boards(11).unwrap()).len(), 11);
    assert!(all.boards(12).unwrap_err().to_string().contains("only 11 boards"));
}

#[test]
fn a_seed_gives_these_boards_for_ever() {
    let solved = |side| Board::solved(side, side, 1).unwrap();
    let mut scrambled = solved(3);
    scrambled.scramble_with_seed(1);
    let first =
        |side, length| make(&solved(side), length, 1).unwrap().remove(0);
    let drawn = [scrambled, first(3, 12), first(4, 30), first(5, 40)];
    assert_eq!(
        drawn.map(|board| board.to_string()),
        [
            "3 5 4/1 7 0/2 8 6",
            "7 1 3/2 4 6/0 5 8",
            "2 8 7 12/1 3 4 0/5 6 14 10/13 9 15 11",
            "7 10 2 3 4/1 0 12 5 15/6 16 13 18 19/9 11 8 24 14/21 17 22 23 20"
        ]
    );
}

#[test]
fn moves_may_be_words_tiles_or_the_way_of_the_hole() {
    let start = board("1 2 3/4 0 6/7 5 8");
    for text in [
        "Up Left",
        "UP, LEFT.",
        "['up', 'left']",
        "UpLeft",
        "5 8",
        "u -> l",
        "up-left",
        "5U 8",
        "5 up, 8 left",
        "(5,U) (8,L)",
        "1. Up 2. Left",
        "1) 5 2) 8",
        "Moves: U L (2 moves)",
        "↑←",
        "move tile 5 up, then 8",
    ] {
        let mut board = start.clone();
        assert_eq!(board.apply(text).map(|moves| moves.len()), Ok(2), "{text}");
        assert!(board.is_solved());
    }
    let error = |board: &str, text| {
        self::board(board).apply(text).unwrap_err().to_string()
    };
    assert!(error("1 2/0 3", "right").contains("the way the hole goes"));
    assert!(error("1 2 3/0 4 5", "L3").starts_with("Move 3,"));
    assert!(error("0 1 0/2 3 4", "1").contains("two ways"));
    assert!(error("1 2/0 3", "north").contains("\"north\", is no move"));
    assert_eq!(board("1 2 3/4 5 6/0 7 8").apply("7 left").unwrap().len(), 1);
    assert!(error("1 2/0 3", "-3").contains("is no move"));
}

#[test]
fn an_answer_is_marked_by_the_reading_that_gets_further() {
    let start = board("1 2 3/4 0 6/7 5 8");
    let check = |moves, by| {
        let verdict = start.check(moves, &start.goal(), by);
        (verdict.length, verdict.by, verdict.problem.map(|p| p.to_string()))
    };
    assert_eq!(check("U L", None), (2, By::Tile, None));
    assert_eq!(check("D R", None), (2, By::Hole, None));
    let ends = Problem::EndsAt(board("1 2 3/4 5 6/7 0 8")).to_string();
    assert_eq!(check("U", None), (1, By::Tile, Some(ends)));
    assert!(check("D R", Some(By::Tile)).2.is_some());
    let (length, _, problem) = check("U L3 D", None);
    assert!(length == 5 && problem.unwrap().starts_with("Move 3,"));
}

#[test]
fn unsolvable_boards_are_all_different_and_cannot_be_solved() {
    let goal = board("1 2 3/4 5 0");
    let boards = Generator::unsolvable(&goal, 1).unwrap().boards(300).unwrap();
    assert!(boards.iter().all(|board| !board.can_reach(&goal)));
    assert_eq!(std::collections::HashSet::<_>::from_iter(&boards).len(), 300);
    assert!(Generator::unsolvable(&board("1 2/0 0"), 1).is_none());
}
