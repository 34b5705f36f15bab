//! Photos, their framing, and numbers over them.

use super::*;
use crate::{
    picture::{Crop, Face, Theme},
    state::{gallery::GalleryAction, numbers::NumbersAction},
};

/// Gives the address of the picture on the board, and its zoom.
fn picture(tab: &Tab) -> (String, u32) {
    match tab.model().look().face {
        Face::Picture(image, crop) => (image.url, crop.zoom),
        other => (format!("{other:?}"), 0),
    }
}

/// Moves the Zoom slider.
fn zoom(tab: &mut Tab, zoom: u32) {
    tab.send(Action::Gallery(GalleryAction::Frame(Crop::new(zoom, 50, 50))));
}

#[test]
fn an_older_tab_s_setting_leaves_a_newer_tab_s_photo_and_framing_alone() {
    let mut older = Tab::open("");
    let mut newer = older.another();
    newer.upload_photo("varied");
    zoom(&mut newer, 200);
    older.send(Action::Set(Setting::HideClock(true)));
    older.visit("");
    assert_eq!(picture(&older), ("varied".into(), 200));
    assert!(older.model().settings.hide_clock);
}

#[test]
fn a_photo_that_fails_to_store_leaves_the_old_one_and_its_framing() {
    let mut tab = Tab::open("");
    tab.upload_photo("varied 1");
    zoom(&mut tab, 300);
    tab.world.writes_fail.set(true);
    tab.upload_photo("varied 2");
    assert_has(tab.alert(), "blocked or full");
    zoom(&mut tab, 150);
    assert_eq!(picture(&tab), ("varied 2".into(), 150));
    tab.visit("");
    assert_eq!(picture(&tab), ("varied 1".into(), 300));
}

#[test]
fn a_photo_that_cannot_be_read_is_reported_and_comes_with_the_gallery() {
    let mut tab = Tab::open("");
    tab.upload_photo("varied");
    tab.world.reads_fail.set(true);
    tab.visit("");
    assert_has(tab.alert(), "open the gallery to try again");
    assert_eq!(picture(&tab).0, "tiles/balloon.svg");
    tab.world.reads_fail.set(false);
    tab.send(Action::Gallery(GalleryAction::Open));
    assert_eq!((picture(&tab).0, tab.alert()), ("varied".into(), "".into()));
}

#[test]
fn word_of_alike_tiles_goes_with_their_picture() {
    let mut tab = Tab::open("");
    for theme in [Theme::Drawing(1), Theme::Rows] {
        tab.upload_photo("blank");
        assert!(
            tab.status().contains("look alike") && tab.model().look().numbers
        );
        tab.send(Action::Gallery(GalleryAction::Choose(theme)));
        assert!(
            !tab.status().contains("look alike") && !tab.model().look().numbers
        );
        assert!(!tab.model().numbers.has_alike_tiles);
    }
}

#[test]
fn numbers_that_the_player_turned_off_stay_off_for_that_picture_and_size() {
    let mut tab = Tab::on("1 2/0 3");
    tab.upload_photo("blank");
    tab.send(Action::Numbers(NumbersAction::Show(false)));
    tab.visit("");
    assert!(tab.model().numbers.has_alike_tiles && !tab.model().look().numbers);
    tab.set_board("1 2 3/4 0 5");
    assert_has(tab.status(), "look alike");
}

#[test]
fn a_game_s_own_picture_shows_until_the_player_chooses_another() {
    let mut tab = Tab::open("#daily");
    assert_eq!(picture(&tab).0, "tiles/space.svg");
    tab.send(Action::Gallery(GalleryAction::Choose(Theme::Drawing(3))));
    assert_eq!(picture(&tab).0, "tiles/fox.svg");
    tab.send(Action::Command(Command::OpenLesson(0)));
    assert_eq!(picture(&tab).0, "tiles/owl.svg");
}

#[test]
fn photos_stay_the_same_one_twice_is_one_and_a_removed_one_can_come_back() {
    let mut tab = Tab::open("");
    for index in (0..20).chain([3]) {
        tab.upload_photo(&format!("varied {index}"));
    }
    zoom(&mut tab, 250);
    let stored =
        |tab: &Tab| tab.world.keys(crate::platform::Table::Pictures).len();
    assert_eq!((stored(&tab), tab.model().gallery.photos.len()), (20, 20));
    tab.send(Action::Gallery(GalleryAction::Remove));
    assert_eq!(
        (stored(&tab), picture(&tab).0),
        (19, "tiles/balloon.svg".into())
    );
    tab.send(Action::Gallery(GalleryAction::BringBack));
    tab.visit("");
    assert_eq!((stored(&tab), picture(&tab)), (20, ("varied 3".into(), 250)));
}

#[test]
fn each_drawing_has_its_own_zoom() {
    let mut tab = Tab::open("");
    zoom(&mut tab, 200);
    let zooms = [1, 0].map(|drawing| {
        tab.send(Action::Gallery(GalleryAction::Choose(Theme::Drawing(
            drawing,
        ))));
        picture(&tab).1
    });
    assert_eq!(zooms, [100, 200]);
}
