//! A sliding puzzle in the terminal, with hints and the reasons for them.
//!
//! `cargo run --example terminal` plays a random 3x3. Add `-- "1 2 3/4 0 6/7 5 8"`
//! for a board of your own.

use rearrange::{
    Board, Direction, Search, Solver,
    method::{self, Advice, Aim, Purpose},
};
use std::{
    env,
    error::Error,
    io,
    time::{Instant, SystemTime},
};

const HELP: &str = "Type w, a, s or d to slide a tile, h for a hint, ? for the reason, q to quit.";

fn main() -> Result<(), Box<dyn Error>> {
    let mut board = Board::solved(3, 3, 1)?;
    match env::args().nth(1) {
        Some(text) => {
            board = text.parse().map_err(|error| format!("{error}"))?
        }
        None => board
            .scramble_with_seed(SystemTime::UNIX_EPOCH.elapsed()?.as_secs()),
    }
    board.check_reach(&board.goal()).map_err(|why| why.to_string())?;
    let mut solver = Solver::default();
    println!("{}\n{HELP}", board.grid());
    for line in io::stdin().lines() {
        for key in
            line?.to_lowercase().chars().filter(|key| !key.is_whitespace())
        {
            if key == 'q' {
                return Ok(());
            }
            println!("{}", answer(key, &mut board, &mut solver)?);
            if board.is_solved() {
                println!("Solved!");
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Does what a key asks, and says what came of it.
fn answer(
    key: char,
    board: &mut Board,
    solver: &mut Solver,
) -> Result<String, Box<dyn Error>> {
    let direction = match key {
        'w' => Direction::Up,
        's' => Direction::Down,
        'a' => Direction::Left,
        'd' => Direction::Right,
        'h' => return hint(board, solver),
        '?' => {
            return Ok(method::advise(board)
                .map_or_else(|why| why.to_string(), |it| reason(&it)));
        }
        _ => return Ok(HELP.into()),
    };
    Ok(match board.play_direction(direction) {
        Some(_) => format!("\n{}", board.grid()),
        None => format!("No tile can go {direction}."),
    })
}

/// Names the first move of the shortest solution that a second's search finds.
fn hint(board: &Board, solver: &mut Solver) -> Result<String, Box<dyn Error>> {
    let (mut search, start) = (Search::new(board)?, Instant::now());
    solver.run(&mut search, |_| start.elapsed().as_secs() < 1);
    Ok(match search.moves() {
        [] => "It is solved.".into(),
        all @ [next, ..] => format!(
            "Slide {} {}: {} to go.",
            next.tile,
            next.direction,
            all.len()
        ),
    })
}

/// Words what a person would do next, and why.
fn reason(Advice { aim, tile, purpose, next, .. }: &Advice) -> String {
    let aim = match aim {
        Aim::Place => format!("Bring {tile} home"),
        Aim::TakeAway { partner } => {
            format!("Take {tile} out of the way of {partner}")
        }
        Aim::Park { partner } => format!("Park {tile} where {partner} belongs"),
        Aim::Follow { partner } => {
            format!("Bring {tile} next to the parked {partner}")
        }
        Aim::TurnIn { first, second } => {
            format!("Turn {first} and {second} into place")
        }
        Aim::Circle { .. } => "Send the last three tiles round".into(),
    };
    let why = match purpose {
        Purpose::Walk(_) => format!(", to get the hole in front of {tile}"),
        _ => String::new(),
    };
    format!("{aim}: slide {} {}{why}.", next.tile, next.direction)
}

#[test]
fn a_game_is_played_with_a_hint_and_a_reason() {
    let (mut board, mut solver) =
        ("1 2 3/4 0 6/7 5 8".parse().unwrap(), Solver::default());
    let said = ['h', 'w', 'w', '?', 'a']
        .map(|key| answer(key, &mut board, &mut solver).unwrap());
    assert_eq!(said[0], "Slide 5 up: 2 to go.");
    assert_eq!(said[2], "No tile can go up.");
    assert_eq!(said[3], "Send the last three tiles round: slide 8 left.");
    assert!(board.is_solved());
}
