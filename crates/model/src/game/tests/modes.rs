//! The modes of speed play, hovering, splits and pasted solves.

use super::*;
use crate::{
    export,
    pasted::{self, PasteError},
    splits::{SplitsBy, splits},
};

/// Scrambles a size in a mode.
fn start(mode: Mode, text: &str) -> Sitting {
    let mut sitting = Sitting::on(text);
    sitting.game.options =
        GameOptions { mode, locks_after_win: true, ..GameOptions::default() };
    sitting.act(GameAction::Scramble);
    sitting
}

#[test]
fn no_scramble_is_within_a_move_of_its_goal() {
    for text in ["1 2/3 0", "1 0/0 0", "1 2/0 0"] {
        let mut sitting = Sitting::on(text);
        for _ in 0..200 {
            sitting.act(GameAction::Scramble);
            assert!(sitting.solution().len() > 1);
        }
    }
}

#[test]
fn a_marathon_and_a_relay_are_one_result_of_all_their_boards() {
    for (mode, sides) in
        [(Mode::Marathon(3), [3, 3, 3].as_slice()), (Mode::Relay, &[3, 2])]
    {
        let (mut sitting, mut moves) = (start(mode, "1 2 3/4 5 6/7 8 0"), 0);
        for (at, &side) in sides.iter().enumerate() {
            assert_eq!(sitting.game.progress(), (at + 1, sides.len()));
            assert!(
                sitting.results.is_empty()
                    && sitting.game.rules.size.rows == side
            );
            moves += sitting.advance(99);
        }
        let [result] = &sitting.results.clone()[..] else {
            panic!("not one result")
        };
        assert_eq!(
            (result.move_count(), result.ms),
            (moves, Some(100 * (moves as u32 - 1)))
        );
        assert_eq!(
            (result.rules.size.rows, result.check_as_score()),
            (3, Ok(()))
        );
        assert_eq!(Record::read(&result.write()).as_ref(), Ok(result));
        assert_eq!(
            Rules::from_key(&result.rules.key()).as_ref(),
            Some(&result.rules)
        );
        assert_eq!(
            result.boards().iter().map(|board| board.ms).sum::<Option<u32>>(),
            result.ms
        );
        assert_eq!(
            Some(splits(result, SplitsBy::Fringe).iter().map(|s| s.ms).sum()),
            result.ms
        );
        let cut = Record { later: Vec::new(), ..result.clone() };
        assert_eq!(cut.check(), Err(crate::Flaw::Unfinished));
        sitting.act(GameAction::Scramble);
        assert_eq!(sitting.game.rules.size.rows, 3);
        sitting.advance(99);
        sitting.act(GameAction::Scramble);
        assert_eq!(
            (sitting.results[1].ms, sitting.results[1].check()),
            (None, Ok(()))
        );
    }
}

#[test]
fn fewest_moves_forgives_undo_and_pauses_but_not_help() {
    let mut sitting = start(Mode::FewestMoves, "1 2 3/4 5 0");
    sitting.advance(1);
    sitting.all([
        GameAction::Input(Input::Undo),
        GameAction::Hide,
        GameAction::Show,
    ]);
    let moves = sitting.advance(99);
    assert_eq!(
        sitting
            .results
            .iter()
            .map(|r| (r.moves.len(), r.ms.is_some()))
            .collect::<Vec<_>>(),
        [(moves, true)]
    );
    sitting.all([GameAction::Scramble, GameAction::Ask(HelpKind::Hint)]);
    assert!(!sitting.game.is_ranked());
}

#[test]
fn blindfold_times_the_looking_and_ends_only_by_a_claim() {
    let mut sitting = start(Mode::Blindfold, "1 2 3/4 5 0");
    sitting.input(Input::Claim);
    assert!(!sitting.game.is_blank() && sitting.game.is_ranked());
    let moves = sitting.advance(99) as u32;
    assert!(sitting.game.is_blank() && sitting.results.is_empty());
    assert!(sitting.input(Input::Click(0)).is_empty());
    sitting.input(Input::Claim);
    assert_eq!(sitting.results[0].ms, Some(100 * (moves + 3)));
    sitting.act(GameAction::Scramble);
    sitting.advance(1);
    assert_eq!(last_news(&sitting.input(Input::Claim)), News::FalseClaim);
    assert!(sitting.results[1].ms.is_none() && !sitting.game.is_blank());
}

#[test]
fn the_hole_follows_a_pointer_only_from_itself_and_over_any_gap() {
    let mut sitting = start(Mode::Single, "1 2 3/4 5 6/7 8 0");
    let hole = sitting.game.marked_hole();
    for square in (0..9).filter(|&square| square != hole) {
        sitting.input(Input::Hover(None, square));
        sitting.input(Input::Hover(Some(square), hole));
    }
    assert_eq!(sitting.game.moves(), 0);
    for to in [0, 8, 2, 6, 5] {
        let (from, before) = (sitting.game.marked_hole(), sitting.game.moves());
        sitting.input(Input::Hover(Some(from), to));
        assert_eq!(sitting.game.marked_hole(), to);
        assert_eq!(
            sitting.game.moves() - before,
            sitting.game.rules.size.distance(from, to)
        );
    }
}

#[test]
fn a_stage_ends_when_it_and_all_before_it_are_first_in_place() {
    let record =
        pasted::read("1 0 3/4 2 6/7 5 8\nU D U2 L", &GameGoal::ROWS).unwrap();
    let moves =
        |by| splits(&record, by).iter().map(|s| s.moves).collect::<Vec<_>>();
    assert_eq!(
        (moves(SplitsBy::Rows), moves(SplitsBy::Fringe)),
        (vec![1, 3, 1], vec![1, 4])
    );
    assert_eq!(record.multi_tile_count(), 4);
    let row = export::csv::rows(&[record], &|_| Default::default());
    assert_eq!(
        row,
        "1970-01-01 00:00:00,3x3,1,rows,single,first,yes,0,5,4,,1 0 3/4 2 6/7 5 8,UDU2L\r\n"
    );
    assert_eq!(
        row.split(',').count(),
        export::csv::header().split(',').count()
    );
}

#[test]
fn a_pasted_solve_reads_in_any_form_or_names_its_fault() {
    let read = |text| pasted::read(text, &GameGoal::ROWS);
    for text in [
        "1 2 3/4 0 6/7 5 8\nUL",
        "1 2 3/4 0 6/7 5 8 U L",
        "Scramble: 1 2 3/4 0 6/7 5 8\r\nSolution (2 moves): Down, Right",
        "1 2 3\n4 0 6\n7 5 8\n\n5 8",
        "123 4b6 758\n[\"up\", \"left\"]",
        "3\n1 2 3\n4 9 6\n7 5 8\n5 8",
    ] {
        let record = read(text).unwrap();
        assert_eq!(
            (pasted::write(&record), record.ms),
            ("1 2 3/4 0 6/7 5 8\nUL".into(), Some(0)),
            "{text}"
        );
    }
    assert_eq!(read("1 2 3/4 0 6/7 5 8\nDLRU2L").unwrap().moves.len(), 6);
    assert_eq!(read("1 2 3/4 0 6/7 5 8\nU").unwrap().ms, None);
    assert_eq!(
        read("1 2 3/0 8 4/7 6 5\nL").unwrap().rules.goal,
        GameGoal::Named(Goal::Spiral)
    );
    assert_eq!(read("1 2 3/4 0 6/7 5 8\n"), Err(PasteError::NoMoves));
    assert!(
        matches!(read("1 2 3/4 0 6/7 5 8\nU L L"), Err(PasteError::Moves(p)) if p.to_string().starts_with("Move 3"))
    );
    assert!(
        matches!(read("1 2 3/4 0 6/7 5 5\nU L"), Err(PasteError::Board(e)) if e.to_string().contains("twice"))
    );
    assert!(matches!(read("2 1/3 0\nD"), Err(PasteError::Unsolvable(_))));
}
