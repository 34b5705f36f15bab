//! What the Rust tests share.

#![allow(dead_code, reason = "each test file uses its own part")]

use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};
use rearrange::{Board, Move};
use std::collections::{HashMap, VecDeque};

/// Walks a whole puzzle breadth-first, and gives each board's distance.
pub fn distances_from(goal: &Board) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal.clone(), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for mv in board.moves() {
            let next = replay(&board, &[mv]);
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Plays moves, each of which must be legal.
pub fn replay(start: &Board, moves: &[Move]) -> Board {
    let mut board = start.clone();
    for &mv in moves {
        assert!(board.play(mv), "{mv:?} is illegal on {board}");
    }
    board
}

/// Reads a board that is known to be good.
pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Draws a random solvable board.
pub fn scrambled(shape: (usize, usize, usize), rng: &mut StdRng) -> Board {
    let mut board = Board::solved(shape.0, shape.1, shape.2).unwrap();
    board.scramble(rng);
    board
}

/// Makes a generator that gives the same numbers on every run.
pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// Makes a property test draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(15);
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}
