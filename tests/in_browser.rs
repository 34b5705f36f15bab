//! The core as WebAssembly, where `usize` has 32 bits and there is no clock.
#![cfg(target_arch = "wasm32")]

use rand::{SeedableRng, rngs::StdRng};
use rearrange::{Board, Search, Solver, arrangements};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_fifteen_puzzle_is_proved() {
    let mut board: Board =
        "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2".parse().unwrap();
    let mut search = Search::new(&board).unwrap();
    Solver::default().run(&mut search, |_| true);
    assert_eq!(search.moves().len(), 57);
    assert!(
        search.moves().iter().all(|&mv| board.play(mv)) && board.is_solved()
    );
}

#[wasm_bindgen_test]
fn the_largest_board_is_solved() {
    let mut board = Board::solved(32, 32, 1).unwrap();
    board.scramble(&mut StdRng::seed_from_u64(1));
    let search = Search::new(&board).unwrap();
    assert!(
        search.moves().iter().all(|&mv| board.play(mv)) && board.is_solved()
    );
}

#[wasm_bindgen_test]
fn the_last_order_of_a_deck_is_its_reverse() {
    let deck: Vec<u8> = (0..52).collect();
    let last = arrangements::count(&deck) - 1u8;
    assert!(
        arrangements::nth(&deck, &last).unwrap().iter().eq(deck.iter().rev())
    );
}
