//! Moves, help and ranking.

use super::*;
use crate::common::{replay, seeded};
use proptest::prelude::*;

#[test]
fn each_goal_is_scrambled_for_won_at_and_recorded() {
    for goal in Goal::ALL {
        let mut sitting = Sitting::on("1 2 3/4 5 6/7 8 0");
        sitting.act(GameAction::SetBoard(
            sitting.game.board.clone(),
            GameGoal::Named(goal),
        ));
        let is_reachable = sitting.game.unsolvable.is_none();
        assert_eq!(is_reachable, matches!(goal, Goal::Rows | Goal::HoleFirst));
        sitting.act(GameAction::Scramble);
        sitting.advance(99);
        assert_eq!(sitting.game.board, goal.of(&sitting.game.board));
        let [result] = &sitting.results[..] else { panic!("not one result") };
        assert!(
            result.rules.goal == GameGoal::Named(goal) && result.ms.is_some()
        );
        assert_eq!(Record::read(&result.write()).as_ref(), Ok(result));
        assert_eq!(
            Rules::from_key(&result.rules.key()),
            Some(result.rules.clone())
        );
    }
}

#[test]
fn any_board_can_be_the_goal() {
    let (goal, mut sitting) = (board("3 1 2/4 5 0"), Sitting::on("1 2/0 3"));
    assert_eq!(
        GameGoal::of(board("0 1/2 3")),
        GameGoal::Named(Goal::HoleFirst)
    );
    sitting.act(GameAction::SetBoard(goal.clone(), GameGoal::of(goal.clone())));
    sitting.act(GameAction::Scramble);
    sitting.advance(99);
    assert_eq!(sitting.game.board, goal);
    let result = sitting.results[0].clone();
    assert_eq!(Record::read(&result.write()).as_ref(), Ok(&result));
    assert_eq!(Rules::from_key(&result.rules.key()), Some(result.rules));
    sitting.act(GameAction::SetBoard(board("1 2/0 3"), GameGoal::of(goal)));
    assert_eq!(sitting.game.rules.goal, GameGoal::ROWS);
}

#[test]
fn refused_moves_do_not_count() {
    let mut sitting = Sitting::on("1 2 3/4 5 6/7 0 8");
    let stuck = Refusal::Stuck { square: 3, tile: 4, need: Need::HoleBeside };
    assert_eq!(sitting.input(Input::Click(3)), [Event::Refused(stuck)]);
    assert_eq!(sitting.input(Input::Arrow(Up)), []);
    sitting.input(Input::Swipe(8, Up));
    sitting.input(Input::Click(7));
    assert_eq!(sitting.state(), ("1 2 3/4 5 6/7 0 8".into(), 0));
}

#[test]
fn a_win_says_its_count_and_the_next_move_starts_again() {
    let mut sitting = Sitting::on("1 2 3/4 5 6/7 0 8");
    let won = Situation::Won { moves: 1, ranked_ms: None, aid: Aid::None };
    assert_eq!(
        last_news(&sitting.input(Input::Click(8))),
        News::Situation(won)
    );
    sitting.input(Input::Click(5));
    assert_eq!((sitting.game.phase, sitting.game.moves()), (Phase::Playing, 1));
    assert!(sitting.results.is_empty());
}

#[test]
fn a_shuffle_shows_a_move_a_tick_and_any_input_only_finishes_it() {
    let mut sitting = Sitting::on("1 2 3/4 5 6/7 8 0");
    sitting.act(GameAction::Shuffle(7));
    assert_eq!(slides(&sitting.act(GameAction::Tick(1))).len(), 1);
    assert_eq!(slides(&sitting.input(Input::Click(0))).len(), 6);
    assert!(!sitting.game.is_shuffling() && sitting.game.moves() == 0);
}

#[test]
fn a_tile_between_holes_waits_for_a_choice() {
    let mut sitting = Sitting::on("0 1 0/2 3 4");
    for answer in [Input::Cancel, Input::Arrow(Right)] {
        sitting.input(Input::Click(1));
        assert_eq!((sitting.game.choice, sitting.game.moves()), (Some(1), 0));
        sitting.input(answer);
    }
    assert_eq!(sitting.state(), ("0 0 1/2 3 4".into(), 1));
    sitting.input(Input::NextHole);
    sitting.keys(&[Up]);
    assert_eq!(sitting.state(), ("0 3 1/2 0 4".into(), 2));
}

#[test]
fn a_whole_row_slides_to_the_nearest_hole_and_counts_each_tile() {
    let mut sitting = Sitting::on("1 2 0 3 0/4 5 6 7 8");
    sitting.game.options.whole_rows = true;
    sitting.input(Input::Click(0));
    assert_eq!(sitting.state(), ("0 1 2 3 0/4 5 6 7 8".into(), 2));
}

#[test]
fn undo_takes_its_move_off_the_count_and_a_new_move_ends_redo() {
    let mut sitting = Sitting::on("1 2 3/4 5 6/7 8 0");
    sitting.keys(&[Down, Right]);
    sitting.all([Input::Undo; 3].map(GameAction::Input));
    assert_eq!((sitting.game.moves(), sitting.game.phase), (0, Phase::Playing));
    sitting.input(Input::Redo);
    sitting.keys(&[Down]);
    sitting.input(Input::Redo);
    assert_eq!(sitting.state(), ("1 2 0/4 5 3/7 8 6".into(), 2));
}

#[test]
fn an_unsolvable_board_is_set_and_mended() {
    let mut sitting = Sitting::on("1 2 3/4 5 6/8 7 0");
    assert!(matches!(
        sitting.act(GameAction::Ask(HelpKind::Hint))[..],
        [Event::Refused(Refusal::Unsolvable(why))] if why.tiles() == [7, 8]
    ));
    sitting.act(GameAction::Shuffle(2));
    assert_eq!(
        last_news(&sitting.input(Input::Cancel)),
        News::Situation(Situation::Unsolvable)
    );
    sitting.act(GameAction::SetBoard(
        board("1 2 3/4 5 6/8 7 0"),
        GameGoal::Named(Goal::Rows),
    ));
    sitting.act(GameAction::Mend);
    assert!(sitting.game.board.is_solved());
}

#[test]
fn an_answer_for_a_board_that_has_changed_is_dropped() {
    let mut sitting = Sitting::on("4 1 3/7 0 6/5 2 8");
    sitting.act(GameAction::Ask(HelpKind::Hint));
    let stale = sitting.answer();
    sitting.keys(&[Up]);
    sitting.act(GameAction::Ask(HelpKind::Hint));
    sitting.act(stale);
    assert_eq!(sitting.game.hint(), None);
    sitting.act(sitting.answer());
    assert_eq!(sitting.game.hint(), Some(sitting.solution()[0]));
}

#[test]
fn a_plan_is_kept_while_followed_and_offered_to_the_solver_after_a_detour() {
    let mut sitting = Sitting::on("4 1 3/7 0 6/5 2 8");
    sitting.act(GameAction::Ask(HelpKind::Hint));
    sitting.act(sitting.answer());
    sitting.keys(&[sitting.game.hint().unwrap().direction]);
    sitting.act(GameAction::Ask(HelpKind::Hint));
    assert_eq!(sitting.game.help, Help::Hinting);
    sitting.input(Input::Undo);
    sitting.keys(&[Down]);
    assert!(
        replay(&sitting.game.board, &sitting.game.known_solution()).is_solved()
    );
    sitting.act(GameAction::Ask(HelpKind::Solve));
    sitting.act(sitting.answer());
    sitting.act(GameAction::Step);
    assert!(
        slides(&sitting.act(GameAction::Tick(1))).is_empty(),
        "a step pauses"
    );
    sitting.act(GameAction::PlayOrPause);
    while !slides(&sitting.act(GameAction::Tick(1))).is_empty() {}
    assert_eq!(sitting.game.phase, Phase::Won);
}

#[test]
fn a_ranked_solve_is_timed_from_its_first_move_to_its_last() {
    let mut sitting = Sitting::scrambled();
    let length = sitting.solution().len();
    sitting.all([GameAction::Hide, GameAction::Show]);
    sitting.advance(length);
    sitting.all([GameAction::Hide, GameAction::Scramble]);
    let [result] = &sitting.results[..] else { panic!("not one result") };
    assert_eq!(
        (result.ms, result.moves.len()),
        (Some(100 * (length as u32 - 1)), length)
    );
    assert_eq!(result.check(), Ok(()));
}

#[test]
fn help_undo_a_pause_or_another_game_is_one_dnf_once_a_move_is_made() {
    let spoilers: [fn() -> GameAction; 7] = [
        || GameAction::Ask(HelpKind::Hint),
        || GameAction::Ask(HelpKind::Solve),
        || GameAction::Input(Input::Undo),
        || GameAction::Hide,
        || GameAction::Load,
        || GameAction::Shuffle(3),
        || GameAction::SetBoard(board("1 2/0 3"), GameGoal::Named(Goal::Rows)),
    ];
    for spoiler in spoilers {
        let mut sitting = Sitting::scrambled();
        sitting.advance(1);
        sitting.all([
            spoiler(),
            GameAction::Show,
            GameAction::Input(Input::Cancel),
        ]);
        sitting.advance(99);
        assert_eq!(
            sitting.results.iter().map(|r| r.ms).collect::<Vec<_>>(),
            [None]
        );
    }
    let mut sitting = Sitting::scrambled();
    sitting.act(GameAction::Ask(HelpKind::Hint));
    sitting.advance(99);
    assert!(sitting.game.phase == Phase::Won && sitting.results.is_empty());
    assert_eq!(sitting.game.rank, Rank::Lost);
}

#[test]
fn the_clock_stands_still_while_the_page_is_hidden() {
    let mut sitting = Sitting::on("1 2 3/4 5 6/7 8 0");
    sitting.keys(&[Down]);
    sitting.act(GameAction::Hide);
    sitting.ms += 60_000.0;
    sitting.act(GameAction::Show);
    sitting.keys(&[Up]);
    assert_eq!(sitting.game.clock, Clock::Stopped(200));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_events_and_the_history_always_explain_the_board(
        actions in prop::collection::vec((0..17u8, 0..6usize), 0..80),
        holes in 1..3usize,
        whole_rows: bool,
        goal in prop::sample::select(&Goal::ALL[..]),
    ) {
        let solved = Board::solved(2, 3, holes).unwrap();
        let mut sitting = Sitting::on(&solved.to_string());
        sitting.act(GameAction::SetBoard(goal.of(&solved), GameGoal::Named(goal)));
        sitting.game.options.whole_rows = whole_rows;
        let mut drawn = sitting.game.board.cells().to_vec();
        for (kind, at) in actions {
            let way = Direction::ALL[at % 4];
            let asked = matches!(sitting.game.help, Help::Seeking(_));
            let events = sitting.act(match kind {
                0 => GameAction::Scramble,
                1 => GameAction::Shuffle(at + 1),
                2 | 3 => GameAction::Tick(1),
                4 => GameAction::Ask([HelpKind::Hint, HelpKind::Solve][at % 2]),
                5 | 6 if asked => sitting.answer(),
                7 => GameAction::Input(Input::Undo),
                8 => GameAction::Input(Input::Redo),
                9 => GameAction::Input(Input::Swipe(at, way)),
                16 => GameAction::BackToLast,
                10 => GameAction::Input(Input::Hover(at.checked_sub(2), at)),
                11 | 12 => GameAction::Input(Input::Arrow(way)),
                _ => GameAction::Input(Input::Click(at)),
            });
            slides(&events).into_iter().for_each(|(from, to)| drawn.swap(from, to));
            let game = &sitting.game;
            if events.contains(&Event::NewBoard) {
                drawn = game.board.cells().to_vec();
            }
            prop_assert_eq!(&drawn, game.board.cells());
            prop_assert_eq!(game.record().check(), Ok(()));
            if !game.is_shuffling() {
                let replayed = TimedMove::replay(&game.start, &game.record().moves);
                prop_assert_eq!(replayed.as_ref(), Some(&game.board));
            }
        }
    }
}
