//! The named goals.
#![cfg(not(target_arch = "wasm32"))]

use rearrange::{Board, Goal, Search, SolveError};

const GOALS: [Goal; 4] =
    [Goal::Rows, Goal::HoleFirst, Goal::Snake, Goal::Spiral];

#[test]
fn each_goal_has_its_known_boards() {
    for (name, (rows, columns, holes), text) in [
        ("rows", (3, 3, 1), "1 2 3/4 5 6/7 8 0"),
        ("hole-first", (3, 3, 1), "0 1 2/3 4 5/6 7 8"),
        ("hole-first", (2, 3, 2), "0 0 1/2 3 4"),
        ("snake", (3, 3, 1), "1 2 3/6 5 4/7 8 0"),
        ("snake", (4, 4, 1), "1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13"),
        ("spiral", (3, 3, 1), "1 2 3/8 0 4/7 6 5"),
        ("Snail", (4, 4, 1), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
        ("spiral", (4, 2, 2), "1 2/0 3/0 4/6 5"),
    ] {
        let board = Board::solved(rows, columns, holes).unwrap();
        assert_eq!(Goal::named(name).unwrap().of(&board).to_string(), text);
    }
    assert_eq!(Goal::named("columns"), None);
}

#[test]
fn a_name_is_parsed_or_else_all_are_listed() {
    for goal in GOALS {
        assert_eq!(goal.to_string().parse(), Ok(goal));
    }
    assert_eq!(
        "columns".parse::<Goal>().unwrap_err().to_string(),
        r#"No goal has that name: use "rows", "hole-first", "snake" or "spiral"."#
    );
}

#[test]
fn an_unsolvable_board_names_its_goal_and_those_it_can_reach() {
    use Goal::{HoleFirst, Rows, Snake, Spiral};
    let board = |text: &str| text.parse::<Board>().unwrap();
    for (start, goal, name, reachable) in [
        (
            "2 1 3/4 5 6/7 8 0",
            "1 2 3/4 5 6/7 8 0",
            Some(Rows),
            &[Snake, Spiral][..],
        ),
        (
            "1 2 3/4 5 6/7 8 0",
            "1 2 3/8 0 4/7 6 5",
            Some(Spiral),
            &[Rows, HoleFirst],
        ),
        ("1 2 3/4 5 6/7 8 0", "2 1 3/4 5 6/7 8 0", None, &[Rows, HoleFirst]),
    ] {
        let error = Search::with_goal(&board(start), &board(goal)).unwrap_err();
        let SolveError::Unsolvable(why) = error else { panic!("{error}") };
        assert_eq!(why.goal(), name);
        assert_eq!(Vec::from_iter(why.reachable()), reachable);
    }
}

#[test]
fn no_board_reaches_another_size_or_other_tiles() {
    let board = Board::solved(2, 3, 2).unwrap();
    assert!(board.can_reach(&Goal::Snake.of(&board)));
    for other in [Board::solved(3, 2, 2), Board::solved(2, 3, 1)] {
        assert!(!board.can_reach(&other.unwrap()));
    }
}

#[test]
fn each_goal_of_every_size_holds_each_tile_once() {
    for (rows, columns) in (2..=32).flat_map(|r| (2..=32).map(move |c| (r, c)))
    {
        let board = Board::solved(rows, columns, 1 + rows % 3).unwrap();
        for goal in GOALS {
            let made = goal.of(&board);
            assert_eq!(made.to_string().parse(), Ok(made.clone()));
            assert_eq!(Goal::Rows.of(&made), board);
            assert_eq!(Goal::named(goal.name()), Some(goal));
        }
    }
}
