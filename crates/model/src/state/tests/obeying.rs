//! With Show moves off, a player who obeys only the tutor's words and marks wins.

use super::*;
use crate::{
    GameGoal,
    common::{board, rng, scrambled},
    game::Game,
    state::tutor::Tutor,
};
use rand::{RngExt, rngs::StdRng};
use rearrange::{Board, method};

#[test]
fn the_words_alone_lead_to_a_win_on_thousands_of_boards_of_many_shapes() {
    let mut rng = rng(21);
    let mut boards = vec![board("1 2 15 9/5 10 6 0/7 11 13 4/8 12 14 3")];
    for (rows, columns, count) in [
        (2, 2, 20),
        (2, 3, 200),
        (3, 2, 200),
        (3, 3, 600),
        (3, 4, 300),
        (4, 3, 300),
        (4, 4, 500),
        (2, 6, 50),
        (6, 2, 50),
        (5, 5, 30),
        (3, 7, 20),
        (7, 4, 10),
    ] {
        boards.extend(
            (0..count).map(|_| scrambled((rows, columns, 1), &mut rng)),
        );
    }
    for start in boards {
        let most = 2 * method::solve(&start).unwrap().len() + 40;
        let rules = crate::Rules::of(&start, &GameGoal::ROWS);
        let mut game = Game::casual(rules, Some(start.clone()), &mut rng);
        game.options.teaching = Some(true);
        for made in 0.. {
            if game.is_solved() {
                break;
            }
            assert!(
                made < most,
                "the tutor goes round in circles from {start}"
            );
            let tutor = Tutor::advise(&game, false);
            let square = obey(&game.board, &tutor, &mut rng);
            game.update(
                GameAction::Input(Input::Click(square)),
                Default::default(),
                &mut rng,
            );
        }
    }
}

/// Chooses a square to tap, at random among all that the tutor's step allows.
fn obey(board: &Board, tutor: &Tutor, rng: &mut StdRng) -> usize {
    let (step, size, marks) =
        (words(&tutor.step), board.size(), tutor.marks.as_ref().unwrap());
    let squares_in = |text: &str| -> Vec<_> {
        let numbers = text
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|it| it.parse().ok());
        numbers.map(|tile| board.square_of(tile).unwrap()).collect()
    };
    if let Some((_, slide)) = step.split_once("Slide ") {
        return squares_in(slide)[0];
    }
    let (still, place) = step.split_once("get the hole ").unwrap();
    let side = ["above", "below", "left", "right"]
        .iter()
        .position(|it| place.starts_with(it));
    let goal = size
        .step(squares_in(place)[0], rearrange::Direction::ALL[side.unwrap()])
        .unwrap();
    let is_free = |square: &usize| {
        !marks.settled[*square] && !squares_in(still).contains(square)
    };
    assert!(is_free(&goal) && marks.next.is_none(), "{step} on {board}");
    let (mut reached, mut layer) = (vec![goal], vec![goal]);
    while !layer.is_empty() {
        let ways: Vec<_> = size
            .beside(board.holes()[0])
            .filter(|it| layer.contains(it))
            .collect();
        if !ways.is_empty() {
            return ways[rng.random_range(0..ways.len())];
        }
        let next = layer.iter().flat_map(|&square| size.beside(square));
        layer =
            next.filter(|it| !reached.contains(it)).filter(is_free).collect();
        layer.sort_unstable();
        layer.dedup();
        reached.extend(&layer);
    }
    panic!("{step} cannot be done on {board}");
}
