//! Results: earning, listing, deleting, importing and exporting them.

use super::*;
use crate::{
    Mode,
    game::Standing,
    platform::{Table, Value},
    results::{Average, Digest},
    state::{result_list::ResultsAction, transfer::TransferAction},
    tasks::export::ExportFormat,
};

/// Opens Speed with results of some times.
fn holding(times: impl IntoIterator<Item = u32>) -> Tab {
    let mut tab = Tab::open("#view=speed");
    tab.import(&results_file(times.into_iter().map(Some)));
    tab
}

/// Gives the figures of the results in view.
fn digest(tab: &Tab) -> Digest {
    tab.model().results.listing.as_ref().unwrap().digest.clone()
}

/// Presses Delete on the newest result.
fn delete_newest(tab: &mut Tab) {
    let key = digest(tab).latest.pop_back().unwrap().key;
    tab.send(Action::Results(ResultsAction::Delete(key)));
}

/// Scrambles, and solves the board.
fn solve_one(tab: &mut Tab) {
    tab.press(GameAction::Scramble);
    tab.finish();
}

#[test]
fn help_undo_a_reload_and_a_new_game_each_record_one_dnf() {
    let mut tab = Tab::open("#view=speed");
    let spoilers: [fn(&mut Tab); 4] = [
        |tab| tab.press(HINT),
        |tab| tab.press(UNDO),
        |tab| tab.visit(""),
        |tab| tab.press(GameAction::Load),
    ];
    for spoil in spoilers {
        tab.press(GameAction::Scramble);
        tab.advance(1);
        spoil(&mut tab);
        tab.finish();
    }
    assert_eq!(tab.times(), [None; 4]);
}

#[test]
fn a_relay_goes_down_to_2x2_and_survives_a_reload_unranked() {
    let mut tab = Tab::open("#view=speed");
    tab.send(Action::Set(Setting::Mode(Mode::Relay)));
    tab.send(Action::Command(Command::ChooseSize(4)));
    let moves = tab.finish() + 1;
    tab.advance(1);
    let board = tab.state().0;
    tab.visit("");
    assert_eq!((tab.state(), board.len()), ((board, moves), 17));
    assert_eq!(tab.model().game.standing(), Standing::NoLongerRanked);
    tab.finish();
    tab.finish();
    assert_has(tab.status(), "Solved in");
    assert_eq!(tab.times(), [None]);
    tab.send(Action::Command(Command::Space { is_repeat: false }));
    assert_eq!(tab.model().game.rules.size.rows, 4);
}

#[test]
fn one_scramble_solved_in_two_tabs_is_two_results_and_a_delete_can_be_taken_back()
 {
    let mut first = Tab::open("#view=speed");
    first.press(GameAction::Scramble);
    first.another().finish();
    first.finish();
    let both = first.times();
    delete_newest(&mut first);
    assert_eq!((both.len(), first.times().len()), (2, 1));
    assert_eq!(first.status(), "Result 2 is deleted.");
    first.send(Action::Results(ResultsAction::Restore));
    assert_eq!(first.times(), both);
}

#[test]
fn a_new_session_starts_the_averages_afresh_also_where_a_digest_stands_for_the_results()
 {
    let mut tab = holding((1..=600).map(|second| 1000 * second));
    assert_eq!(digest(&tab).average(50), Average::Of(575_500));
    tab.visit("");
    assert_eq!(digest(&tab).best[1], Average::Of(6500));
    solve_one(&mut tab);
    assert_eq!(digest(&tab).count, 601);
    delete_newest(&mut tab);
    assert_eq!(digest(&tab).count, 600);
    tab.send(Action::Results(ResultsAction::NewSession));
    assert_eq!(digest(&tab).average(5), Average::TooFew);
    solve_one(&mut tab);
    assert_eq!(digest(&tab).in_session, 1);
    // A result that the digest has not heard of is found all the same.
    let stranger = (Table::Results, "3x3x1 stranger 5 1 2".into());
    tab.world
        .tables
        .borrow_mut()
        .insert(stranger, Value::Text("damaged".into()));
    tab.visit("");
    assert_eq!(
        (digest(&tab).count, digest(&tab).best[0]),
        (602, Average::TooFew)
    );
    tab.send(Action::Results(ResultsAction::ShowOlder));
    assert_eq!(tab.times().len(), 200);
}

#[test]
fn an_import_takes_no_impossible_time_and_replaces_nothing_of_one_s_own() {
    let mut tab = holding([1000]);
    tab.import(&results_file([Some(5); 900].into_iter().chain([Some(1)])));
    assert_has(tab.alert(), "result 901: its time is less");
    tab.import(&results_file([Some(500), Some(700)]));
    assert_eq!(
        tab.status(),
        "Imported 1 new result (1 for 3×3). \
         Left out 1 result with the id of a different one: yours is kept."
    );
    assert_eq!(tab.times(), [Some(700), Some(1000)]);
}

#[test]
fn a_damaged_or_newer_file_is_refused_whole_with_the_cause() {
    let (mut tab, file) =
        (Tab::open(""), results_file([Some(1000), Some(2000)]));
    let (start, end) = file.rsplit_once("D U2 L").unwrap();
    for (text, cause) in [
        (format!("{start}D U2 U{end}"), "is damaged (result 2"),
        (
            file.replace("\"version\":1", "\"version\":99"),
            "comes from a newer version",
        ),
        (file[..file.len() - 5].into(), "is damaged"),
        ("[]".into(), "is not a backup or a file of Rearrange results"),
    ] {
        tab.import(&text);
        assert_has(tab.alert(), &format!("“r.json” {cause}"));
    }
    assert_eq!(tab.world.keys(Table::Results), [""; 0]);
}

#[test]
fn a_database_that_cannot_be_read_is_no_empty_list_and_exports_nothing() {
    let mut tab = holding([1000, 2000]);
    tab.world.reads_fail.set(true);
    tab.visit("");
    assert_eq!(tab.alert(), "The stored results could not be read.");
    tab.send(Action::Transfer(TransferAction::Export(ExportFormat::Json)));
    assert_has(tab.alert(), "nothing was exported");
    assert_eq!(tab.world.download.take(), None);
    tab.world.reads_fail.set(false);
    tab.send(Action::Results(ResultsAction::Refresh));
    assert_eq!((tab.times().len(), tab.model().results.fault()), (2, None));
}

#[test]
fn an_export_of_many_pieces_imports_whole_elsewhere() {
    let mut tab = holding(1000..1450);
    tab.send(Action::Transfer(TransferAction::Export(ExportFormat::Json)));
    assert_eq!(tab.status(), "Exported 450 results.");
    let mut friend = Tab::open("#view=speed");
    friend.import(&tab.world.download.take().unwrap());
    assert_eq!(
        friend.world.keys(Table::Results),
        tab.world.keys(Table::Results)
    );
}

#[test]
fn fewest_moves_is_set_beside_the_shortest_and_a_failing_solver_is_left_alone()
{
    let mut tab = Tab::open("#view=speed");
    tab.send(Action::Set(Setting::Mode(Mode::FewestMoves)));
    tab.world.solver_ms.set(None);
    tab.press(GameAction::Scramble);
    let moves = tab.finish();
    assert!(tab.model().jobs().is_empty());
    tab.world.solver_ms.set(Some(0));
    tab.send(Action::Results(ResultsAction::Refresh));
    let known: Vec<_> =
        tab.model().results.shortest.values().map(|it| it.length).collect();
    assert_eq!(known, [moves]);
}

#[test]
fn a_result_from_another_device_s_later_session_leaves_one_s_own_averages_alone()
 {
    let mut other = Tab::open("#view=speed");
    other.wait(60_000);
    other.send(Action::Results(ResultsAction::NewSession));
    solve_one(&mut other);
    other.send(Action::Transfer(TransferAction::Export(ExportFormat::Json)));
    let (mut tab, file) =
        (holding([1000; 5]), other.world.download.take().unwrap());
    tab.import(&file);
    assert_eq!(
        (digest(&tab).average(5), digest(&tab).count),
        (Average::Of(1000), 6)
    );
    let mut fresh = Tab::open("#view=speed");
    fresh.wait(100_000);
    fresh.import(&file);
    assert_eq!(
        digest(&fresh).in_session,
        1,
        "without results, the file's session goes on"
    );
}

#[test]
fn a_new_session_reaches_another_tab_and_an_earlier_one_can_be_seen_and_resumed()
 {
    let mut tab = holding([1000; 5]);
    let mut other = tab.another();
    let average = |tab: &Tab| digest(tab).average(5);
    tab.send(Action::Results(ResultsAction::NewSession));
    other.send(Action::StoreChanged(Some("rearrange.settings".into())));
    assert_eq!([&tab, &other].map(average), [Average::TooFew; 2]);
    other.send(Action::Results(ResultsAction::ShowSession(0)));
    assert_eq!(
        (average(&other), other.model().results.session_to_resume()),
        (Average::Of(1000), Some(0))
    );
    tab.send(Action::Results(ResultsAction::ResumeSession));
    solve_one(&mut tab);
    assert_eq!((digest(&tab).in_session, digest(&tab).sessions.len()), (6, 1));
}

#[test]
fn an_import_s_error_repeats_little_of_its_input() {
    let mut tab = Tab::open("");
    tab.import(
        &results_file([Some(7)])
            .replace(":7", &format!(":\"{}\"", "é".repeat(500_000))),
    );
    assert!(
        tab.alert().contains("is damaged (result 1")
            && tab.alert().len() < 1000
    );
}

#[test]
fn a_pointer_s_way_to_finish_spoils_no_blindfold_solve_but_keys_are_not_forgiven()
 {
    for (input, is_won) in [(Input::ClaimByButton, true), (Input::Claim, false)]
    {
        let mut tab = Tab::open("#view=speed");
        tab.send(Action::Set(Setting::Mode(Mode::Blindfold)));
        tab.press(GameAction::Scramble);
        let moves = tab.finish();
        for (from, to) in [(8, 7), (7, 3)] {
            tab.press(GameAction::Input(Input::Hover(Some(from), to)));
        }
        tab.press(GameAction::Input(input));
        assert_eq!(
            (tab.times()[0].is_some(), tab.state().1 == moves),
            (is_won, is_won)
        );
    }
}
