//! Saving a backup, and restoring it here or elsewhere.

use super::*;
use crate::{
    picture::Crop,
    platform::{AppleDevice, Table, Value},
    state::{
        gallery::GalleryAction, result_list::ResultsAction,
        transfer::TransferAction,
    },
    stored::Store,
};

const SAMPLE: &str = include_str!("../../../../../tests/data/v3/backup.json");

/// Makes a device with some of everything.
fn busy_device() -> Tab {
    let mut tab = Tab::open("#learn");
    tab.finish();
    tab.visit("#daily");
    tab.finish();
    tab.import(&results_file([Some(1000), None]));
    tab.send(Action::Results(ResultsAction::NewSession));
    tab.visit("#new=3x3");
    tab.finish();
    tab.visit(
        include_str!("../../../../../tests/data/v2/challenge.txt").trim(),
    );
    tab.advance(2);
    tab.set_board("2 1 3/4 5 6/8 7 0");
    tab.upload_photo("varied 1");
    tab.send(Action::Gallery(GalleryAction::Frame(Crop::new(200, 0, 0))));
    tab.send(Action::Set(Setting::PlaybackSpeed(7)));
    tab.keys(&"sdwa".repeat(33)[..131]);
    tab.world
        .local
        .borrow_mut()
        .set("rearrange.aside.5.rearrange.game", "é, damaged")
        .unwrap();
    tab
}

/// Saves a backup on the home screen, and gives its text.
fn backup_of(tab: &Tab) -> String {
    let mut home = Tab::home(&tab.world);
    home.send(Action::Transfer(TransferAction::SaveBackup));
    assert_has(home.status(), "The backup is saved");
    tab.world.download.take().unwrap()
}

/// Lists all that a device has stored, but for the key that only carries news.
fn contents(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut entries = tab.world.local.borrow().entries.clone();
    entries.remove("rearrange.news");
    (entries, tab.world.tables.borrow().clone())
}

#[test]
fn a_backup_brings_everything_to_a_new_device_and_nothing_the_second_time() {
    for backup in [
        backup_of(&busy_device()),
        SAMPLE.into(),
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
    ] {
        let mut home = Tab::home(&Default::default());
        home.import(&backup);
        assert_eq!(
            home.status(),
            "The backup added 3 results, 1 daily score, 2 unfinished games, 1 photo, 1 lesson, \
             your settings, 1 item that this version cannot read."
        );
        let restored = contents(&home);
        home.import(&backup);
        assert_eq!(
            (home.status().contains("added nothing"), contents(&home)),
            (true, restored)
        );
        home.wait(100);
        let screen = home.model();
        let screen = screen.home.as_ref().unwrap();
        assert_eq!((screen.streak, screen.other_count), (1, 1));
        let id = screen.latest.as_ref().unwrap().id.unwrap();
        let mut tab = Tab::open_in(&home.world, &format!("#game={id}"));
        assert_eq!(
            (tab.state().1, tab.model().gallery.crop().zoom),
            (131, 200)
        );
        tab.visit("#view=speed");
        assert_eq!(
            tab.model().results.listing.as_ref().unwrap().digest.in_session,
            1
        );
        tab.visit("#daily");
        assert!(tab.model().win.is_some());
    }
}

#[test]
fn restoring_keeps_this_device_s_settings_session_and_games_and_doubles_no_photo()
 {
    let mut tab = Tab::open("#new=3x3");
    tab.send(Action::Set(Setting::PlaybackSpeed(2)));
    tab.upload_photo("varied 1");
    tab.finish();
    tab.press(GameAction::Scramble);
    tab.advance(1);
    let game = tab.state();
    tab.send(Action::TakeFile {
        file: fake::file("backup.json", &backup_of(&busy_device())),
        is_on_board_field: false,
    });
    tab.visit("");
    let settings = tab.model().settings.clone();
    assert_eq!(
        (settings.speed, settings.session, settings.lessons, tab.state()),
        (2, 0, 1, game)
    );
    assert_eq!(
        (
            tab.world.keys(Table::Pictures).len(),
            tab.model().gallery.crop().zoom
        ),
        (1, 200)
    );
}

#[test]
fn a_game_that_went_on_elsewhere_is_updated_and_one_that_went_two_ways_is_doubled()
 {
    let mut phone = Tab::on("2 1 3/4 5 6/8 7 0");
    phone.keys("sd");
    let mut laptop = Tab::open("");
    let mut carry = |phone: &Tab| {
        laptop.import(&backup_of(phone));
        laptop.import(&backup_of(phone));
        crate::game::saved::list(&*laptop.world.local.borrow()).len()
    };
    assert_eq!(carry(&phone), 1);
    phone.keys("wa");
    assert_eq!(carry(&phone), 1);
    phone.press(UNDO);
    phone.keys("d");
    assert_eq!(carry(&phone), 2);
}

#[test]
fn a_cut_foreign_damaged_or_newer_file_changes_nothing_and_says_why() {
    let mut home = Tab::home(&Default::default());
    let before = contents(&home);
    let cuts =
        (50..SAMPLE.len() - 1).step_by(97).filter_map(|end| SAMPLE.get(..end));
    let cuts = cuts.map(|cut| (cut.to_string(), "its end is missing"));
    for (text, cause) in cuts.chain([
        (
            SAMPLE
                .replacen("\"version\":1", "\"version\":2", 1)
                .replace("kind", "sort"),
            "newer version",
        ),
        (SAMPLE.replace("rearrange-backup", "other-backup"), "is not a backup"),
        (SAMPLE.replace("5U2 8L3", "5D2 8L3"), "is damaged"),
        (
            SAMPLE.replace("\"picture\",\"key\"", "\"film\",\"key\""),
            "is damaged",
        ),
        (format!("{SAMPLE}]"), "is damaged"),
    ]) {
        home.import(&text);
        assert_has(home.alert(), cause);
        assert_eq!(contents(&home), before);
    }
}

#[test]
fn a_backup_of_many_parts_is_read_whole() {
    let mut tab = Tab::open("");
    for index in 0..3 {
        tab.upload_photo(&format!("varied {index}").repeat(200_000));
    }
    let unreadable =
        ((Table::Results, "3x3x1 x 5 1 2".into()), Value::Text("newer".into()));
    tab.world.tables.borrow_mut().extend([unreadable]);
    let mut other = Tab::open("");
    other.import(&backup_of(&tab));
    assert!(*other.world.tables.borrow() == *tab.world.tables.borrow());
}

#[test]
fn failing_storage_is_never_reported_as_success() {
    let mut home = Tab::home(&Default::default());
    home.world.writes_fail.set(true);
    home.import(SAMPLE);
    assert_has(home.alert(), "not all of the backup was restored");
    home.world.reads_fail.set(true);
    home.send(Action::Transfer(TransferAction::SaveBackup));
    assert_has(home.alert(), "no backup was saved");
    assert_eq!(home.world.download.take(), None);
}

#[test]
fn a_backup_is_suggested_once_there_is_a_streak_to_lose_until_one_is_saved() {
    let mut tab = Tab::open("");
    let advice = |tab: &Tab| {
        words(
            &Tab::home(&tab.world).model().home.as_ref().unwrap().backup_advice,
        )
    };
    tab.world.apple_device.set(AppleDevice::HomeScreenApp);
    assert_has(advice(&tab), "This app starts empty");
    tab.world.apple_device.set(AppleDevice::Browser);
    for day in [0.0, 1.0] {
        assert_eq!(advice(&tab), "");
        tab.world.ms.set(day * 86_400_000.0 + 1000.0);
        tab.visit("#daily");
        tab.finish();
    }
    assert_has(advice(&tab), "may clear your streak");
    assert_has(advice(&tab), "that app starts empty");
    backup_of(&tab);
    assert_eq!(advice(&tab), "");
}
