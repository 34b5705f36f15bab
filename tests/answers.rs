//! Answers as students write them, and as their programs print them.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{board, rng, seeded};
use proptest::prelude::*;
use rearrange::{Board, By, Direction, Goal, Problem};

/// Marks an answer toward Rows, and gives its length and its problem's words.
fn mark(start: &str, answer: &str) -> (usize, Option<String>) {
    let start = board(start);
    let verdict = start.check(answer, &start.goal(), None);
    (verdict.length, verdict.problem.map(|problem| problem.to_string()))
}

/// Two moves from solved: 5 goes up, then 8 goes left.
const START: &str = "1 2 3/4 0 6/7 5 8";

#[test]
fn figures_and_sentences_are_never_moves() {
    for answer in [
        "path_to_goal: ['Down', 'Right']\ncost_of_path: 8\nnodes_expanded: 8",
        "U L\nTime: 1.2\nNodes: 1,024\nelapsed = 0:00:01",
        "U L cost: 8 nodes: 8",
        "U L, cost=8, time=0.5s",
        "{\"moves\": [5, 8], \"cost\": 8, \"solvable\": true}",
        "Moves: 2\nU L",
        "Moves: 2\n5 8",
        "2\nU L",
        "2\n5\n8",
        "5 8\n2",
        "U L\n8\n8",
        "Solved in 2 moves: 5 8",
        "Here is the solution\nU L\nGoal reached!",
        "The solution is U L",
        "The tiles to move are 5, 8.",
        "Setting up\nup\nleft\nDone",
        "Move the blank down\nMove the blank right",
        "Step 1: 5\nStep 2: 8\nExpanded 8 nodes",
        "1: down\n2: right",
        "1. Down\r\n2. Right\r\n8 nodes expanded",
        "U L (shortest)",
        "\u{1b}[1;32mU L\u{1b}[0m",
        "Left to explore: 8\nU L",
        "Solution: 5 8\nBlank at: (2, 2)",
        "Start:\n1 2 3\n4 0 6\n7 5 8\nGoal:\n1 2 3\n4 5 6\n7 8 0\nTiles:\n5 8",
        "start = [1, 2, 3, 4, 0, 6, 7, 5, 8], moves = [U, L]",
        "No path yet at depth 1\nU => L",
    ] {
        assert_eq!(mark(START, answer), (2, None), "{answer}");
    }
    for answer in ["8", "Solution: 8", "8\ncost: 8", "8 cost: 1", "1\n8"] {
        assert_eq!(mark("1 2 3/4 5 6/7 0 8", answer), (1, None), "{answer}");
    }
}

#[test]
fn an_answer_may_be_the_boards_along_the_way() {
    for answer in [
        "Minimum number of moves = 2\n3\n 1 2 3\n 4 0 6\n 7 5 8\n\n3\n 1 2 3\n 4 5 6\n 7 0 8\n\n3\n 1 2 3\n 4 5 6\n 7 8 0\n",
        "1 2 3\n4 5 6\n7   8\n  |\n  V\n1 2 3\n4 5 6\n7 8  \n",
        "Step 1\n[1, 2, 3]\n[4, 5, 6]\n[7, 0, 8]\nStep 2\n[1, 2, 3]\n[4, 5, 6]\n[7, 8, 0]",
        "[[1 2 3]\n [4 5 6]\n [7 0 8]]\n[[1 2 3]\n [4 5 6]\n [7 8 0]]",
        "['123406758', '123456708', '123456780']",
        "1 2 3/4 5 6/7 0 8 -> 1 2 3/4 5 6/7 8 0",
        "[(1,2,3,4,0,6,7,5,8), (1,2,3,4,5,6,7,0,8), (1,2,3,4,5,6,7,8,0)]",
        "Start: 123406758\nGoal: 123456780\n123406758\n123456708\n123456780",
        "+-+-+-+\n|1|2|3|\n+-+-+-+\n|4|5|6|\n+-+-+-+\n|7| |8|\n+-+-+-+\nR\n|1|2|3|\n|4|5|6|\n|7|8| |",
    ] {
        assert_eq!(mark(START, answer), (2, None), "{answer}");
    }
    assert_eq!(mark("1 2 3/4 0 5", "1,2,3,4,0,5\n1,2,3,4,5,0"), (1, None));
}

#[test]
fn each_slip_is_named() {
    for (start, answer, words) in [
        (START, "8 5", "backward"),
        ("1 2 3/0 4 6/7 5 8", "8 5 4", "backward"),
        ("1 2 0/4 5 3/7 8 6", "6 3", "backward"),
        (START, "123456780\n123456708\n123406758", "backward"),
        (START, "123406758\n123456780", "No move leads from 1 2 3/4 0 6/7 5 8"),
        (START, "123406758\n123456708", "end at 1 2 3/4 5 6/7 0 8"),
        ("1 0 2/3 4 5/6 7 8", "left", "the goal \"hole-first\""),
        (START, "up, west", "Move 2, \"west\""),
        (START, "up\nwest\nleft", "Move 2, \"west\""),
        (START, "U Q L", "Move 2, \"Q\""),
        (START, "north east", "\"north\", is no move"),
        (START, "cost: 2", "no moves"),
        (START, "", "no moves"),
        (START, "No solution", "there is one"),
        ("2 1 3/4 0 6/7 5 8", "U L", "cannot be solved"),
        ("2 1 3/4 0 6/7 5 8", "", "cannot be solved"),
        ("2 1 3/4 0 6/7 5 8", "Unsolvable: False", "cannot be solved"),
    ] {
        let problem = mark(start, answer).1.unwrap_or_default();
        assert!(problem.contains(words), "{answer}: {problem}");
    }
}

#[test]
fn no_solution_is_right_where_there_is_none() {
    for answer in [
        "No solution possible",
        "UNSOLVABLE",
        "This puzzle can't be solved.\nnodes: 181440",
        "2 1 3\n4 0 6\n7 5 8\nThe puzzle is not solvable!",
        "{\"solvable\": false}",
        "None",
        "-1\n",
    ] {
        assert_eq!(mark("2 1 3/4 0 6/7 5 8", answer), (0, None), "{answer}");
    }
    assert_eq!(mark("1 2/3 0", "Already solved\nmoves: 0"), (0, None));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_answer_keeps_its_length_among_any_figures(
        (side, steps, seed) in (2..5usize, 1..14usize, any::<u64>()),
        style in 0..5usize,
        between in prop::sample::select(&[" ", ", ", "\n", " -> "][..]),
        before in prop::sample::select(&["", "Solution: ", "cost: N\n", "Found it in N moves:\n", "Searching...\n"][..]),
        after in prop::sample::select(&["", "\ncost: N\nnodes: N", "\nTime: N.N s", "\nExpanded N nodes"][..]),
        figure in 1..16usize,
    ) {
        let goal = Goal::Rows.of(&Board::solved(side, side, 1).unwrap());
        let mut start = goal.clone();
        let walk = start.shuffle(steps, &mut rng(seed));
        let mut now = start.clone();
        let terms: Vec<_> = walk.iter().rev().map(|step| {
            let (step, way) = (step.inverse(), step.direction);
            now.play(step);
            match style {
                0 => step.tile.to_string(),
                1 => Direction::letter(step.direction).into(),
                2 => format!("{way:?}"),
                3 => now.to_string(),
                _ => format!("{}{}", step.tile, step.direction.letter()),
            }
        }).collect();
        let text = |middle: &str| {
            let figure = figure.to_string();
            before.replace('N', &figure) + middle + &after.replace('N', &figure)
        };
        prop_assume!(start != goal);
        let answer = text(&terms.join(between));
        let by = (style == 2).then_some(By::Hole);
        let verdict = start.check(&answer, &goal, by);
        prop_assert_eq!((verdict.length, verdict.problem), (steps, None), "{}", answer);
        // By parity, one move fewer can never be right.
        let short = text(&terms[..steps - 1].join(between));
        let problem = start.check(&short, &goal, by).problem;
        prop_assert!(problem.is_some() && problem != Some(Problem::Unsolvable), "{}", short);
    }
}
