//! The journey's levels, their stars and their lessons.

use super::*;
use crate::{
    journey::Level,
    picture::Theme,
    state::{command::Command, transfer::TransferAction},
};

const NEXT_LEVEL: Action = Action::Command(Command::NextLevel);

fn total(tab: &Tab) -> usize {
    Tab::home(&tab.world).model().settings.journey.total()
}

#[test]
fn the_first_levels_are_won_by_tapping_the_arrows_at_no_cost() {
    let mut tab = Tab::open("#level=1");
    for moves in [2, 4] {
        for _ in 0..moves {
            let tile = tab.model().board().marks.hints[0].tile;
            tab.click(tile);
        }
        assert_eq!(tab.stars(), 3);
        tab.send(NEXT_LEVEL);
    }
    assert_eq!(tab.model().board().marks.hints, []);
    assert_eq!((tab.model().gallery.theme().kind(), total(&tab)), ("robot", 6));
}

#[test]
fn a_level_reopens_where_it_was_left_and_keeps_its_best_stars() {
    let mut tab = Tab::open("#level=10");
    tab.advance(3);
    let left = tab.state();
    for other in ["#daily", "#new=3x3", "#level=12"] {
        tab.visit(other);
        tab.advance(1);
    }
    tab.visit("#level=10");
    assert_eq!(tab.state(), left);
    tab.finish();
    tab.visit("#level=10");
    assert_eq!(tab.state().1, 0);
    tab.press(GameAction::Ask(HelpKind::Hint));
    tab.finish();
    assert_eq!((tab.stars(), total(&tab)), (2, 3));
    tab.visit("#level=41");
    assert_has(tab.alert(), "not from 1 to 40");
}

#[test]
fn stars_from_two_tabs_and_from_a_backup_add_up() {
    let mut first = Tab::open("#level=3");
    let mut second = Tab::open_in(&first.world, "#level=4");
    first.finish();
    second.finish();
    first.send(Action::Transfer(TransferAction::SaveBackup));
    let mut elsewhere = Tab::open("#level=5");
    elsewhere.finish();
    elsewhere.import(&first.world.download.take().unwrap());
    assert_has(elsewhere.status(), "stars on 2 levels");
    assert_eq!([total(&first), total(&elsewhere)], [6, 9]);
}

#[test]
fn a_level_offers_its_lesson_which_has_a_picture_and_leads_back() {
    let mut tab = Tab::open("");
    for level in Level::all().take(5) {
        tab.visit(&format!("#level={level}"));
        assert_eq!(tab.model().offered_lesson(), None);
        tab.finish();
    }
    tab.send(NEXT_LEVEL);
    assert_eq!(tab.model().offered_lesson(), Some(0));
    tab.send(Action::Command(Command::OpenLesson(0)));
    assert!(
        tab.look().numbers
            && matches!(tab.model().gallery.theme(), Theme::Drawing(_))
    );
    tab.finish();
    tab.send(NEXT_LEVEL);
    assert_eq!(
        (tab.state().0, tab.model().offered_lesson()),
        ("0 3 5/1 4 2".into(), None)
    );
}
