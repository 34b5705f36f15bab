//! Daily puzzles, challenges, lessons and practice.

use super::*;
use crate::daily::Day;

#[test]
fn a_day_s_puzzle_is_unranked_and_is_gone_on_with_until_it_is_replaced() {
    let daily = || GameAction::Begin(GameKind::Daily(Day(20_812)));
    let mut sitting = Sitting::on("1 2/0 3");
    sitting.act(daily());
    let way = sitting.game.board.moves().next().unwrap().direction;
    sitting.keys(&[way]);
    let begun = sitting.state();
    sitting.all([daily(), GameAction::Scramble, daily()]);
    assert_eq!((sitting.state(), sitting.game.rank), (begun, Rank::Casual));
    sitting.act(GameAction::Retry);
    assert_eq!(Some(&sitting.game.board), Day(20_812).board().as_ref());
    assert_eq!(sitting.game.kind, GameKind::Daily(Day(20_812)));
    sitting.act(GameAction::Scramble);
    assert!(sitting.game.kind == GameKind::Free && sitting.results.is_empty());
}

#[test]
fn a_board_that_locks_after_a_win_takes_no_input() {
    let mut sitting = Sitting::on("1 2/0 3");
    sitting.game.options.locks_after_win = true;
    assert!(sitting.input(Input::Arrow(Left)).contains(&Event::Won));
    for input in
        [Input::Click(0), Input::Click(1), Input::Arrow(Down), Input::Undo]
    {
        assert_eq!(sitting.input(input), []);
    }
}

#[test]
fn a_game_that_the_tutor_has_seen_is_aided_and_unranked() {
    let mut sitting = Sitting::scrambled();
    sitting.advance(1);
    for teaching in [true, false] {
        sitting.game.options.teaching = Some(teaching);
        sitting.act(GameAction::Refresh);
    }
    sitting.advance(99);
    assert_eq!(sitting.game.aid(), Aid::Hints);
    assert!(sitting.results.iter().map(|result| result.ms).eq([None]));
    sitting.act(GameAction::Begin(GameKind::Lesson(0)));
    assert!(sitting.game.is_taught());
    sitting.act(GameAction::Scramble);
    assert_eq!(
        (sitting.game.aid(), sitting.game.rank),
        (Aid::None, Rank::Ranked)
    );
}

#[test]
fn a_new_goal_keeps_a_board_that_was_set_and_replaces_any_other() {
    let mut sitting = Sitting::on("2 8 3/1 6 4/7 0 5");
    sitting.act(GameAction::SetGoal(GameGoal::Named(Goal::Spiral)));
    assert_eq!(sitting.advance(99), 5);
    sitting.act(GameAction::SetGoal(GameGoal::Named(Goal::Snake)));
    assert_eq!(sitting.state(), ("1 2 3/6 5 4/7 8 0".into(), 0));
    sitting.all([
        GameAction::Scramble,
        GameAction::SetGoal(GameGoal::Named(Goal::Rows)),
    ]);
    assert!(
        sitting.game.rank == Rank::Ranked && sitting.game.board.is_solvable()
    );
}
