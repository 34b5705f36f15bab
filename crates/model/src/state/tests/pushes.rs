//! Speed's Count, its own look, and the review of a large board.

use super::*;
use crate::{
    Mode,
    game::{HelpKind, Input},
    picture::Theme,
    settings::{Settings, View},
    splits::{SplitsBy, splits},
    state::{
        gallery::GalleryAction, review_dialog::ReviewAction, setting::Setting,
    },
};
use rearrange::Metric;

/// Opens Speed on a board, counting pushes.
fn counting_pushes(board: &str) -> Tab {
    let mut tab = Tab::open("#view=speed");
    tab.send(Action::Set(Setting::Count(Metric::Multi)));
    tab.set_board(board);
    tab
}

#[test]
fn a_hint_counts_pushes_and_marks_the_farthest_tile() {
    let mut tab = counting_pushes("0 2 3/1 5 6/4 7 8");
    tab.send(Action::Set(Setting::WholeRows(true)));
    tab.press(GameAction::Ask(HelpKind::Hint));
    tab.wait(1000);
    assert_eq!(
        tab.status(),
        "Slide tile 4 up: 2 moves left (proved shortest)."
    );
    tab.send(Action::Set(Setting::Count(Metric::Single)));
    tab.press(GameAction::Ask(HelpKind::Hint));
    tab.wait(1000);
    assert_eq!(
        tab.status(),
        "Slide tile 1 up: 4 moves left (proved shortest)."
    );
    let holes = counting_pushes("1 0 2/3 0 4");
    assert_eq!(holes.model().game.metric(), Metric::Single);
}

#[test]
fn records_are_worked_out_in_the_chosen_count() {
    let mut tab = Tab::open("#view=speed");
    tab.send(Action::Set(Setting::Mode(Mode::FewestMoves)));
    tab.press(GameAction::Scramble);
    let slides = tab.finish();
    let pushes = tab.model().game.pushes().unwrap();
    assert!(pushes < slides);
    for (metric, count) in [(Metric::Multi, pushes), (Metric::Single, slides)] {
        tab.send(Action::Set(Setting::Count(metric)));
        tab.wait(1000);
        let model = tab.model();
        let listing = model.results.listing.as_ref().unwrap();
        assert_eq!(listing.digest.fewest_moves, Some(count));
        assert!(
            model.results.shortest.values().all(|best| best.length <= count)
        );
        assert_eq!(model.results.shortest.len(), 1);
    }
}

#[test]
fn choosing_a_listed_move_goes_back_to_it() {
    let mut tab = Tab::open("#view=speed");
    tab.send(Action::Set(Setting::Mode(Mode::FewestMoves)));
    tab.press(GameAction::Scramble);
    tab.advance(2);
    let earlier = tab.state();
    tab.advance(3);
    let list = tab.model().game.move_list().unwrap();
    assert_eq!(list.len(), 5);
    tab.press(GameAction::Input(Input::GoBackTo(list[1].played)));
    assert_eq!(tab.state(), earlier);
    assert!(tab.model().game.is_ranked());
}

#[test]
fn a_review_in_pushes_finds_a_push_that_led_no_nearer() {
    let mut tab = counting_pushes("1 2/3 0");
    tab.fill(TextField::Solve, "0 2 3/1 5 6/4 7 8\nU2 L R L2");
    tab.send(Action::ReviewPasted);
    tab.wait(5000);
    tab.send(Action::Review(ReviewAction::GoTo(1)));
    let model = tab.model();
    let review = model.review.as_ref().unwrap();
    assert_eq!((review.findings.shortest, review.findings.moves), (Some(2), 4));
    let mistakes = review.findings.mistakes.iter();
    let better = Vec::from_iter(
        mistakes.map(|it| (it.position, it.better.unwrap().tile)),
    );
    assert_eq!(better, [(1, 8), (2, 8)]);
    assert_eq!(
        review.board(model.look()).board.to_string(),
        "1 2 3/4 5 6/0 7 8"
    );
}

#[test]
fn a_large_board_is_reviewed_by_the_player_s_own_splits() {
    let mut tab = Tab::open("#new=7x7");
    tab.send(Action::Set(Setting::View(View::Speed)));
    tab.send(Action::Set(Setting::SplitsBy(SplitsBy::Grids)));
    let board = tab.model().game.board.clone();
    let solution = rearrange::Search::new(&board).unwrap();
    let text = format!("{board}\n{}", board.notation(solution.moves()));
    tab.fill(TextField::Solve, &text);
    tab.send(Action::ReviewPasted);
    tab.wait(60_000);
    let model = tab.model();
    let review = model.review.as_ref().unwrap();
    let verdicts = &review.findings.splits;
    assert!(review.breakdown.stages.is_empty());
    assert_eq!(verdicts.len(), splits(review.record(), SplitsBy::Grids).len());
    assert_eq!(verdicts.len(), 7);
    let spare: usize =
        verdicts.iter().map(|it| it.best_and_spare.unwrap().1).sum();
    assert_eq!(
        spare + review.findings.shortest.unwrap(),
        solution.moves().len()
    );
}

#[test]
fn speed_keeps_a_look_of_its_own() {
    let mut tab = Tab::open("#view=speed");
    assert_eq!(tab.model().gallery.theme(), Theme::Fringe);
    tab.send(Action::Gallery(GalleryAction::Choose(Theme::Grids)));
    for (view, theme) in
        [(View::Play, Theme::default()), (View::Speed, Theme::Grids)]
    {
        tab.send(Action::Set(Setting::View(view)));
        assert_eq!(tab.model().gallery.theme(), theme);
    }
    for (view, theme) in [("speed", "fox"), ("play", "fringe")] {
        let stored = format!(
            "rearrange settings version 2\ntheme=fox\nview={view}\nsplits-by-fringe=true\nend"
        );
        let settings = Settings::read(&stored).unwrap();
        assert_eq!(
            (settings.speed_theme.kind(), settings.splits_by),
            (theme, SplitsBy::Fringe)
        );
    }
}
