//! The method that people use: it solves, it is steady, and it tells the truth.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{board, distances_from, replay, rng, scrambled};
use rand::RngExt;
use rearrange::{
    Board, Direction, Size,
    method::{
        Advice, Aim, Line, NoAdvice, Purpose, Walk, advise, finished_lines,
        lines, solve, solve_through,
    },
};
use std::collections::HashSet;

/// Lists the advice for each move from a board to its end.
fn lesson(board: &Board) -> impl Iterator<Item = Advice> + use<> {
    let (most, mut board) = (limit(board), board.clone());
    let next = move || advise(&board).ok().filter(|a| board.play(a.next));
    std::iter::from_fn(next).take(most)
}

/// Bounds a solve: each tile crosses the board at six moves a square at most.
fn limit(board: &Board) -> usize {
    let size = board.size();
    6 * size.squares() * (size.rows + size.columns)
}

/// Follows and checks the advice until the board is solved or `known`.
fn check_until(start: &Board, mut known: impl FnMut(&Board) -> bool) {
    let mut board = start.clone();
    let mut advice = advise(&board).ok();
    for _ in 0..limit(start) {
        let Some(now) = advice else {
            return assert!(board.is_solved(), "no advice on {board}");
        };
        if known(&board) {
            return;
        }
        let after = replay(&board, &[now.next]);
        advice = advise(&after).ok();
        check_settled(&board, &now, &after);
        check_aim(&board, &now, &after, advice.as_ref());
        check_purpose(&board, &now, &after, advice.as_ref());
        board = after;
    }
    panic!("the advice circles from {start}");
}

/// Checks the advice from many boards, and from each position only once.
fn check_all(starts: impl IntoIterator<Item = Board>) {
    let mut solved = HashSet::new();
    for start in starts {
        let mut path = HashSet::new();
        check_until(&start, |board| {
            assert!(path.insert(board.clone()), "a circle through {board}");
            solved.contains(board)
        });
        solved.extend(path);
    }
}

/// Checks that the finished lines are settled, and that settled tiles stay.
fn check_settled(board: &Board, now: &Advice, after: &Board) {
    let size = board.size();
    assert_eq!(lines(size).nth(finished_lines(board)), Some(now.line));
    let done = lines(size).take_while(|&line| line < now.line);
    let mut done = done.flat_map(|line| line.squares(size));
    assert!(done.all(|square| now.settled.contains(square)), "{board}");
    for square in (0..size.squares()).filter(|&at| now.settled.contains(at)) {
        let places = [board, after].map(|board| board.places()[square]);
        assert_eq!(places, [square; 2], "{board}");
    }
}

/// Checks that an aim is kept until it is reached, and a later one follows.
fn check_aim(
    board: &Board,
    now: &Advice,
    after: &Board,
    then: Option<&Advice>,
) {
    let arrived = after.square_of(now.tile) == Some(now.square);
    let Some(then) = then else { return assert!(arrived, "{board}") };
    if let Aim::Follow { partner } | Aim::TurnIn { second: partner, .. } =
        now.aim
    {
        assert!(now.next.tile != partner || now.tile == partner, "{board}");
    }
    let lucky = matches!(
        (now.aim, then.aim),
        (Aim::Park { partner }, Aim::TurnIn { first, .. }) if partner == first
    );
    if arrived || lucky {
        assert!(progress(then) > progress(now), "{board}");
    } else {
        let aim = |a: &Advice| (a.line, a.settled, a.aim, a.tile, a.square);
        assert_eq!(aim(now), aim(then), "{board}");
    }
}

/// Puts an aim in the method's order.
fn progress(advice: &Advice) -> (Line, u8, u16) {
    let (stage, within) = match advice.aim {
        Aim::Place => (0, advice.tile),
        Aim::TakeAway { .. } => (1, 0),
        Aim::Park { .. } => (2, 0),
        Aim::Follow { .. } => (3, 0),
        Aim::TurnIn { second, .. } => (4, u16::from(advice.tile == second)),
        Aim::Circle { .. } => (5, 0),
    };
    (advice.line, stage, within)
}

/// Checks that a move does what it says, and that a walk goes on as told.
fn check_purpose(
    board: &Board,
    now: &Advice,
    after: &Board,
    then: Option<&Advice>,
) {
    let size = board.size();
    let [at, to] = [board, after].map(|b| b.square_of(now.tile).unwrap());
    let Purpose::Walk(walk) = &now.purpose else {
        let circles = matches!(now.aim, Aim::Circle { .. });
        let nearer =
            size.distance(to, now.square) < size.distance(at, now.square);
        assert_eq!(now.purpose == Purpose::Circle, circles, "{board}");
        return assert!(circles || nearer, "{board}");
    };
    assert_eq!(at, to, "{board}");
    assert_eq!(size.step(at, walk.side), Some(walk.to), "{board}");
    assert_eq!(walk.route.last(), Some(&walk.to), "{board}");
    assert_eq!(walk.route[0], after.holes()[0], "{board}");
    assert_ne!(walk.leave, Some(now.next.tile), "{board}");
    if let Some(round) = walk.round {
        let mut ray = std::iter::successors(Some(at), |&s| size.step(s, round));
        assert!(round != walk.side && round != walk.side.opposite(), "{board}");
        assert!(ray.any(|square| walk.route.contains(&square)), "{board}");
    }
    let then = then.unwrap();
    if let Purpose::Walk(rest) = &then.purpose {
        assert_eq!(rest.route, walk.route[1..], "{board}");
        assert!(rest.round.is_none() || rest.round == walk.round, "{board}");
    } else {
        assert_eq!(walk.route.len(), 1, "{board}");
        assert_eq!(
            (then.next.tile, then.next.direction),
            (now.tile, walk.side)
        );
    }
}

/// Lists the first line's aims, each with its tile, square and count of moves.
fn stages(text: &str) -> String {
    let first = advise(&board(text)).unwrap().line;
    let all: Vec<_> =
        lesson(&board(text)).take_while(|a| a.line == first).collect();
    let name = |stage: &[Advice]| {
        let Advice { aim, tile, square, .. } = stage[0];
        let aim = format!("{aim:?}");
        let aim = aim.split(' ').next().unwrap();
        format!("{aim} {tile}@{square} in {}", stage.len())
    };
    let stages = all.chunk_by(|a, b| (a.aim, a.tile) == (b.aim, b.tile));
    stages.map(name).collect::<Vec<_>>().join(", ")
}

/// Gives the hole's walk on a board where it has one to make.
fn walk(text: &str) -> Walk {
    match advise(&board(text)).unwrap().purpose {
        Purpose::Walk(walk) => walk,
        other => panic!("{other:?} on {text}"),
    }
}

/// Makes a solvable board with the first line's pair and the hole on `squares`.
fn with_pair_on(size: Size, pair: [u16; 2], squares: [usize; 3]) -> Board {
    let mut cells = Board::in_order(size, 1).cells().to_vec();
    for (tile, square) in [pair[0], pair[1], 0].into_iter().zip(squares) {
        let from = cells.iter().position(|&other| other == tile).unwrap();
        cells.swap(from, square);
    }
    let rows: Vec<_> = cells.chunks(size.columns).collect();
    let mut board = Board::from_rows(&rows).unwrap();
    if !board.is_solvable() {
        let last = size.squares() as u16 - 1;
        board.swap_tiles([last - 1, last]);
    }
    board
}

#[test]
fn every_small_board_is_solved() {
    for (rows, columns, count) in [
        (2, 2, 12),
        (2, 3, 360),
        (3, 2, 360),
        (2, 4, 20_160),
        (4, 2, 20_160),
        (3, 3, 181_440),
    ] {
        let all = distances_from(&Board::solved(rows, columns, 1).unwrap());
        assert_eq!(all.len(), count);
        check_all(all.into_keys());
    }
}

#[test]
fn a_pair_is_turned_in_from_every_position() {
    for (rows, columns, pair) in
        [(5, 5, [4, 5]), (3, 6, [5, 6]), (7, 2, [1, 2]), (2, 7, [1, 8])]
    {
        let size = Size { rows, columns };
        let free = usize::from(pair[0]) - 1..size.squares();
        let mut starts = Vec::new();
        for a in free.clone() {
            for b in free.clone().filter(|&b| b != a) {
                let holes = free.clone().filter(|&h| h != a && h != b);
                starts
                    .extend(holes.map(|h| with_pair_on(size, pair, [a, b, h])));
            }
        }
        let first = lines(size).next().unwrap();
        for start in starts {
            check_until(&start, |board| finished_lines(board) > 0);
            let moves = solve_through(&start, first).unwrap();
            let advised = lesson(&start).take_while(|a| a.line == first);
            assert!(advised.map(|advice| advice.next).eq(moves), "{start}");
        }
    }
}

#[test]
#[ignore = "slow: make test runs it"]
fn a_random_board_of_every_shape_is_solved() {
    let mut rng = rng(1);
    for rows in Size::SIDES {
        for columns in Size::SIDES {
            let start = scrambled((rows, columns, 1), &mut rng);
            let moves = solve(&start).unwrap();
            assert!(replay(&start, &moves).is_solved(), "{start}");
        }
    }
}

#[test]
fn advice_is_steady_and_true_on_larger_boards() {
    let mut rng = rng(2);
    for (rows, columns, boards) in [
        (4, 4, 300),
        (5, 7, 30),
        (10, 10, 3),
        (3, 32, 2),
        (32, 3, 2),
        (16, 16, 1),
    ] {
        for _ in 0..boards {
            let start = scrambled((rows, columns, 1), &mut rng);
            check_until(&start, |_| false);
            let advised = lesson(&start).map(|advice| advice.next);
            assert!(advised.eq(solve(&start).unwrap()), "{start}");
        }
    }
}

#[test]
fn a_straying_player_is_led_on() {
    let mut rng = rng(3);
    for _ in 0..150 {
        let shape = (rng.random_range(2..=6), rng.random_range(2..=6), 1);
        let mut board = scrambled(shape, &mut rng);
        for _ in 0..8 {
            for advice in lesson(&board).take(rng.random_range(0..80)) {
                board.play(advice.next);
            }
            board.shuffle(rng.random_range(1..12), &mut rng);
            check_until(&board, |_| false);
        }
    }
}

#[test]
fn a_4x4_takes_at_most_140_moves_on_average() {
    let mut rng = rng(4);
    let boards = (0..1000).map(|_| scrambled((4, 4, 1), &mut rng));
    let moves: usize = boards.map(|board| solve(&board).unwrap().len()).sum();
    assert!(moves <= 140 * 1000, "{moves}");
}

#[test]
fn a_line_within_three_moves_of_finished_takes_no_more() {
    for (rows, columns) in [(3, 2), (2, 3), (2, 4), (4, 2)] {
        let goal = Board::solved(rows, columns, 1).unwrap();
        let first = lines(goal.size()).next().unwrap();
        let all = distances_from(&goal).into_keys();
        let mut near: HashSet<_> =
            all.filter(|b| finished_lines(b) > 0).collect();
        for most in 0..=3 {
            for board in near.clone() {
                let moves = solve_through(&board, first).unwrap();
                assert!(moves.len() <= most, "{board}");
                near.extend(board.moves().map(|step| replay(&board, &[step])));
            }
        }
    }
}

#[test]
fn the_last_square_circles_the_shorter_way() {
    for (board, distance) in distances_from(&Board::solved(2, 2, 1).unwrap()) {
        assert_eq!(lesson(&board).count(), distance, "{board}");
    }
    let aim = |text| advise(&board(text)).map(|a| (a.aim, a.tile, a.square));
    assert_eq!(aim("1 2/0 3"), Ok((Aim::Circle { clockwise: true }, 3, 2)));
    assert_eq!(aim("0 1/3 2"), Ok((Aim::Circle { clockwise: false }, 2, 1)));
}

#[test]
fn other_boards_get_a_reason() {
    for (text, why, moves) in [
        ("1 2/3 0", NoAdvice::Solved, Some(vec![])),
        ("2 1/3 0", NoAdvice::Unsolvable, None),
        ("2 1/0 0", NoAdvice::SeveralHoles, None),
    ] {
        assert_eq!(advise(&board(text)), Err(why));
        assert_eq!(solve(&board(text)), moves);
    }
}

#[test]
fn lines_are_rows_then_columns_then_the_last_square() {
    let size = Size { rows: 3, columns: 4 };
    let squares = |line: Line| (line, line.squares(size).collect::<Vec<_>>());
    assert_eq!(
        lines(size).map(squares).collect::<Vec<_>>(),
        [
            (Line::Row(0), vec![0, 1, 2, 3]),
            (Line::Column(0), vec![4, 8]),
            (Line::Column(1), vec![5, 9]),
            (Line::LastSquare, vec![6, 7, 10, 11]),
        ]
    );
    for (text, count) in [
        ("1 2 3 0/5 6 7 4/9 10 11 8", 0),
        ("1 2 3 4/5 6 7 8/0 9 10 11", 1),
        ("1 2 3 4/5 6 7 8/9 10 0 11", 3),
        ("1 2 3 4/5 6 7 8/9 10 11 0", 4),
    ] {
        assert_eq!(finished_lines(&board(text)), count, "{text}");
    }
}

#[test]
fn the_usual_end_of_a_row_is_park_follow_and_turn_in() {
    assert_eq!(
        stages("1 2 3 7/5 6 0 8/4 9 11 10"),
        "Park 3@3 in 3, Follow 4@7 in 17, TurnIn 3@2 in 2, TurnIn 4@3 in 1"
    );
}

#[test]
fn each_awkward_end_begins_by_taking_the_last_tile_away() {
    for (text, expected) in [
        // The last tile is in the corner already.
        (
            "1 2 5 4/7 0 8 6/3 9 11 10",
            "TakeAway 4@11 in 8, Park 3@3 in 20, Follow 4@7 in 5, \
             TurnIn 3@2 in 2, TurnIn 4@3 in 1",
        ),
        // The pair are swapped.
        (
            "1 2 4 3/5 6 0 7/8 9 10 11",
            "TakeAway 4@10 in 6, Park 3@3 in 3, Follow 4@7 in 5, \
             TurnIn 3@2 in 2, TurnIn 4@3 in 1",
        ),
        // The hole is shut in the pocket.
        (
            "1 2 0 3/5 6 4 7/8 9 10 11",
            "TakeAway 4@10 in 5, Park 3@3 in 3, Follow 4@7 in 5, \
             TurnIn 3@2 in 2, TurnIn 4@3 in 1",
        ),
        // All are home but the last, which waits under its square.
        (
            "1 2 3 7/5 6 0 4/8 9 10 11",
            "TakeAway 4@11 in 3, Park 3@3 in 2, Follow 4@7 in 3, \
             TurnIn 3@2 in 4, TurnIn 4@3 in 1",
        ),
        // A column's pair are swapped.
        (
            "1 2 3/7 0 5/4 6 8",
            "TakeAway 7@5 in 6, Park 4@6 in 3, Follow 7@7 in 5, \
             TurnIn 4@3 in 2, TurnIn 7@6 in 1",
        ),
    ] {
        assert_eq!(stages(text), expected, "{text}");
    }
}

#[test]
fn luck_is_kept() {
    for (text, expected) in [
        ("1 2 3/4 5 0/7 8 6", "Circle 6@5 in 1"),
        ("1 0 2/4 5 3/7 8 6", "TurnIn 2@1 in 1, TurnIn 3@2 in 1"),
        ("0 2 3/1 5 6/4 7 8", "Place 1@0 in 1"),
        ("1 3 0/4 2 5/7 8 6", "TurnIn 3@2 in 1, TurnIn 2@1 in 1"),
        (
            "1 2 4 7/5 3 0 8/6 9 11 10",
            "Park 3@3 in 1, TurnIn 4@3 in 6, TurnIn 3@2 in 1",
        ),
    ] {
        assert_eq!(stages(text), expected, "{text}");
    }
}

#[test]
fn a_walk_names_its_side_its_way_round_and_the_tile_to_leave() {
    use Direction::{Down, Right, Up};
    let round = walk("1 2 8 3/0 4 6 7/9 5 11 10");
    assert_eq!((round.side, round.round), (Right, Some(Down)));
    assert_eq!((round.route, round.leave), (vec![8, 9, 10, 6], None));
    let straight = walk("1 2 6 5/7 8 11 0/3 9 10 4");
    assert_eq!((straight.side, straight.round), (Up, None));
    assert_eq!((straight.route, straight.leave), (vec![6, 5, 4], Some(4)));
}
