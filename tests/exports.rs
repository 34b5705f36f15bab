//! The WebAssembly modules' exports, called with JavaScript's own values.
#![cfg(target_arch = "wasm32")]

use js_sys::JSON;
use rand::Rng;
use rearrange::Board;
use rearrange_boundary::{board_from_rows, integer, rows_of, seeded_rng};
use rearrange_cards::{
    card::{card_id, card_name},
    deque::Order,
};
use rearrange_puzzle::puzzle::Tiles;
use rearrange_solver::{Engine, Job};
use rearrange_words::{count_orderings, list_orderings};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// Gives a thrown error's name and message.
fn text(error: JsValue) -> String {
    js_sys::Error::from(error).to_string().into()
}

#[wasm_bindgen_test]
fn numbers_are_never_coerced() {
    let read = |value: JsValue| integer(&value, "n", 0..=5).map_err(text);
    assert_eq!(read(5.into()), Ok(5));
    for value in [1.5, -1.0, 256.0, f64::NAN, f64::INFINITY] {
        assert!(read(value.into()).unwrap_err().starts_with("RangeError: n "));
    }
    for value in ["0".into(), true.into(), JsValue::NULL, 5i64.into()] {
        assert!(read(value).unwrap_err().starts_with("TypeError: n "));
    }
}

#[wasm_bindgen_test]
fn rows_cross_both_ways_and_bad_cells_are_named() {
    let board: Board = "1 2 3/0 4 5".parse().unwrap();
    assert_eq!(board_from_rows(&rows_of(&board)).unwrap(), board);
    let rows = JSON::parse("[[1, 2.5], [3, 0]]").unwrap();
    let error = text(board_from_rows(&rows).unwrap_err());
    assert!(error.starts_with("BoardError") && error.contains("2.5"));
}

#[wasm_bindgen_test]
fn the_platform_seeds_each_generator_differently() {
    let draw = || seeded_rng::<rand::rngs::StdRng>().unwrap().next_u64();
    assert_ne!(draw(), draw());
}

#[wasm_bindgen_test]
fn a_card_is_made_only_of_a_whole_number() {
    assert_eq!(card_id(&5.into()).map(card_name).unwrap(), "Two of Diamonds");
    for value in ["5".into(), 5.5.into(), 52.into(), JsValue::NULL] {
        assert_eq!(card_id(&value), None);
    }
}

#[wasm_bindgen_test]
fn a_guarded_order_takes_back_only_what_it_gave_out() {
    let mut order = Order::new(vec![0, 2, 4], false);
    assert_eq!(order.push(0), -1);
    let top = order.pop();
    let mut order = Order::unpack(order.pack());
    assert_eq!(order.push(0), -1);
    assert_eq!(order.unshift(top), 3);
    assert_eq!(order.slots(), [4, 0, 2]);
}

#[wasm_bindgen_test]
fn orderings_come_in_batches() {
    let list = |after, count| list_orderings(&[0, 1, 2], false, after, count);
    assert_eq!(list(None, 2), [0, 1, 2, 1, 0, 2]);
    assert_eq!(list(Some(vec![0, 2, 1]), 99), [2, 0, 1, 2, 1, 0]);
    assert_eq!(count_orderings(&[0, 0, 1], true), "3");
}

#[wasm_bindgen_test]
fn a_puzzle_checks_a_move_before_it_changes() {
    let mut tiles = Tiles::from_text(&"1 2/0 3".into()).unwrap();
    let error = text(tiles.slide(&9.into(), &JsValue::UNDEFINED).unwrap_err());
    assert!(error.starts_with("RangeError: tile"));
    assert_eq!(tiles.slide(&3.into(), &"L".into()), Ok(true));
    assert_eq!(tiles.text(), "1 2/3 0");
}

#[wasm_bindgen_test]
fn the_worker_proves_a_job_in_slices() {
    let mut engine = Engine::new();
    let board = [3, 6, 4, 7, 8, 5, 0, 3, 2, 1];
    let goal = [3, 1, 2, 3, 4, 5, 6, 7, 8, 0];
    assert!(Job::new(&board[..9], &goal, false, None, None).is_err());
    let mut job = Job::new(&board, &goal, false, None, None).unwrap();
    while !job.is_optimal() {
        engine.advance(&mut job, 1);
    }
    assert_eq!((job.length(), job.lower_bound()), (31, 31));
}
