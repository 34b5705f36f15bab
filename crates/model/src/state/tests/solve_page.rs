//! Solve my puzzle: entering a board, mending it, and following its steps.

use super::{
    fake::{World, file},
    tab::{Tab, words},
};
use crate::{
    GameGoal,
    common::board,
    game::Input,
    platform::Table,
    state::solve_page::{FollowAction, PhotoAction, SolveAction, SolvePage},
    stored::{Store, tests::Memory},
    toy::Toy,
};
use rearrange::{Goal, Size};
use serde_json::json;
use std::{cell::Ref, rc::Rc};

const LINK: &str = "#board=3x3:0,2,3,1,5,6,4,7,8";
const CORNERS: [[f32; 2]; 4] =
    [[0.0, 0.0], [90.0, 0.0], [90.0, 90.0], [0.0, 90.0]];

impl Tab {
    fn page(&self) -> Ref<'_, SolvePage> {
        Ref::map(self.model(), |model| model.solve_page.as_ref().unwrap())
    }

    fn solve(&mut self, action: SolveAction) {
        self.send(crate::state::Action::Solve(action));
    }

    fn tap(&mut self, squares: &[usize]) {
        squares
            .iter()
            .for_each(|&at| self.solve(SolveAction::Input(Input::Click(at))));
    }

    fn step(&mut self, action: FollowAction) {
        self.solve(SolveAction::Follow(action));
    }

    fn photograph(&mut self, contents: &str) {
        self.solve(SolveAction::TakeFile(file("a.jpg", contents)));
    }

    fn entered(&self) -> String {
        self.page().toy().map(|toy| toy.board.to_string()).unwrap_or_default()
    }

    fn prompt(&self) -> String {
        words(&self.page().prompt())
    }

    fn sentences(&self) -> Vec<String> {
        self.page()
            .steps_ahead(99)
            .iter()
            .map(|step| words(&step.sentence))
            .collect()
    }
}

/// Opens the page in a new browser.
fn open(fragment: &str) -> Tab {
    let world = World::default();
    world.solver_ms.set(Some(0));
    Tab::solver(&Rc::new(world), fragment)
}

/// Writes the photo that the fake reader takes for a 3x3.
fn photo(
    kind: &str,
    board: &str,
    mix_ups: &[[usize; 2]],
    twins: &[[usize; 2]],
) -> String {
    let doubtful: Vec<_> =
        mix_ups.concat().iter().map(|at| [at / 3, at % 3]).collect();
    let goal = "1 2 3/4 5 6/7 8 0";
    json!({ "board": board, "goal": goal, "kind": kind, "corners": CORNERS, "doubtful": doubtful, "mix_ups": mix_ups, "twins": twins })
        .to_string()
}

#[test]
fn typing_takes_one_tap_for_each_tile_and_every_tap_can_be_undone() {
    let mut tab = open("");
    tab.solve(SolveAction::Type(Size { rows: 2, columns: 3 }));
    tab.tap(&[0, 1, 1]);
    assert_eq!(tab.alert(), "Tile 2 is on that square. Press Undo to go back.");
    tab.tap(&[4]);
    tab.solve(SolveAction::Input(Input::Undo));
    assert_eq!(tab.prompt(), "Tap the square where tile 3 is.");
    tab.tap(&[2, 3, 5]);
    assert_eq!(tab.entered(), "1 2 3/4 0 5");
    tab.solve(SolveAction::StartOver);
    assert_eq!(Tab::solver(&tab.world, "").entered(), "");
    tab.solve(SolveAction::Input(Input::Undo));
    assert_eq!(Tab::solver(&tab.world, "").entered(), "1 2 3/4 0 5");
}

#[test]
fn steps_are_pushes_and_the_place_survives_a_reload_and_the_same_link() {
    let mut tab = open(LINK);
    assert!(!tab.page().toy().unwrap().is_following);
    tab.step(FollowAction::Start);
    let sentences = tab.sentences();
    assert_eq!(
        sentences[..2],
        [
            "Push 4 up, so that 2 tiles slide.",
            "Push 8 left, so that 2 tiles slide."
        ]
    );
    tab.step(FollowAction::Next);
    for fragment in ["", LINK] {
        assert_eq!(
            Tab::solver(&tab.world, fragment).sentences(),
            sentences[1..]
        );
    }
    assert_eq!(
        tab.page().game_link().unwrap(),
        "game.html#board=3x3:1,2,3,4,5,6,0,7,8&view=play"
    );
    tab.step(FollowAction::OneAtATime(true));
    assert_eq!(tab.sentences()[..2], ["Slide 7 left.", "Slide 8 left."]);
    tab.step(FollowAction::Back);
    assert_eq!(tab.sentences()[0], "Slide 4 up.");
}

#[test]
fn steps_play_at_a_pace_and_stop_at_the_end() {
    let mut tab = open(LINK);
    tab.step(FollowAction::Start);
    tab.step(FollowAction::SetPace(2));
    tab.step(FollowAction::PlayOrPause);
    tab.wait(2100);
    assert_eq!(tab.sentences().len(), 2);
    tab.wait(2000);
    assert_eq!(
        tab.sentences(),
        ["That was the last step. Your puzzle is solved!"]
    );
    assert!(!tab.page().pace.is_playing);
}

#[test]
fn a_solver_that_cannot_run_is_reported_and_the_board_stays() {
    let mut tab = open(LINK);
    tab.world.solver_ms.set(None);
    tab.step(FollowAction::Start);
    assert!(tab.alert().starts_with("The solver could not run"));
    assert!(!tab.page().toy().unwrap().is_following);
}

#[test]
fn a_misread_board_points_at_the_likeliest_tiles_and_offers_other_goals() {
    let mut tab = open("");
    tab.photograph(&photo(
        "numbers",
        "1 2 8/4 5 6/7 0 3",
        &[[2, 7], [2, 8]],
        &[],
    ));
    assert_eq!(
        tab.prompt(),
        "This board cannot be solved. Are 8 and 3 the wrong way round?"
    );
    assert!(
        tab.page()
            .toy()
            .unwrap()
            .reachable_goals()
            .contains(&GameGoal::Named(Goal::Spiral))
    );
    tab.step(FollowAction::Start);
    assert!(!tab.page().toy().unwrap().is_following);
    tab.solve(SolveAction::Mend);
    assert_eq!(tab.entered(), "1 2 3/4 5 6/7 0 8");
    assert_eq!(tab.page().entry().unwrap().marks.doubtful, [7]);
}

#[test]
fn a_picture_is_checked_finished_and_alike_tiles_stand_in_for_each_other() {
    let mut tab = open("");
    tab.photograph(&photo("picture", "0 2 3/1 5 6/4 7 8", &[], &[[7, 8]]));
    assert!(tab.page().entry().unwrap().board.is_solved());
    tab.tap(&[0, 1]);
    assert_eq!(tab.entered(), "0 1 3/2 5 6/4 8 7");
    tab.solve(SolveAction::Input(Input::Undo));
    tab.step(FollowAction::Start);
    assert_eq!(tab.sentences()[0], "Push 2 tiles up.");
}

#[test]
fn a_photo_with_no_board_asks_for_corners_and_costs_nothing() {
    let mut tab = open(LINK);
    tab.photograph("");
    assert!(tab.alert().contains("is not a picture"));
    tab.photograph(&format!(
        "faint {}",
        photo("numbers", "1 2 3/4 5 6/0 7 8", &[], &[])
    ));
    assert!(tab.prompt().starts_with("No board was found"));
    assert_eq!(Tab::solver(&tab.world, "").entered(), "0 2 3/1 5 6/4 7 8");
    tab.solve(SolveAction::Photo(PhotoAction::ReadWithin(CORNERS)));
    let again = Tab::solver(&tab.world, "");
    assert_eq!(again.entered(), "1 2 3/4 5 6/0 7 8");
    assert_eq!(again.page().framing().unwrap().corners, Some(CORNERS));
    tab.solve(SolveAction::StartOver);
    assert_eq!(tab.world.keys(Table::Pictures), [""; 0]);
}

#[test]
fn text_files_and_bad_links_give_a_board_or_a_cause() {
    let mut tab = open("#board=3x3:1,2,3");
    assert!(tab.alert().starts_with("The link is damaged."));
    tab.solve(SolveAction::TakeFile(file("a.csv", "1;2\n;3")));
    assert_eq!((tab.entered(), tab.alert()), ("1 2/0 3".into(), "".into()));
    tab.solve(SolveAction::TakeFile(file("b.csv", "1 1/0 3")));
    assert!(tab.alert().contains("twice") && !tab.page().is_reading());
    assert_eq!(tab.entered(), "1 2/0 3");
}

#[test]
fn each_corner_can_have_the_goal_s_hole() {
    let toy = Toy::of(board("1 2 3/4 5 0"), GameGoal::ROWS);
    let names = toy.corner_goals().map(|goal| goal.unwrap().name());
    assert_eq!(names, ["3x2:1,2,0,3,4,5", "3x2:1,2,3,0,4,5"]);
}

#[test]
fn a_board_that_the_released_game_left_in_its_editor_opens_here() {
    for has_other_board in [false, true] {
        let world = open(if has_other_board { LINK } else { "" }).world;
        world.local.borrow_mut().entries.extend(Memory::sample(2).entries);
        let mut tab = Tab::solver(&world, "");
        if has_other_board {
            let home = Tab::home(&world);
            let others = home.model().home.as_ref().unwrap().others.clone();
            assert!(
                others
                    .iter()
                    .any(|game| game.board.board == board("2 1 0/4 0 3"))
            );
            continue;
        }
        assert_eq!(tab.entered(), "2 1 0/4 0 3");
        tab.step(FollowAction::Start);
        assert_eq!(
            tab.page().steps_ahead(99).pop().unwrap().board.board,
            board("1 2 3/0 0 4")
        );
    }
}

#[test]
fn the_stored_sample_opens_and_damage_is_set_aside() {
    let world = open("").world;
    let sample = include_str!("../../../../../tests/data/v3/toy.json");
    world.local.borrow_mut().set(Toy::KEY, sample).unwrap();
    assert_eq!(
        Tab::solver(&world, "").sentences()[0],
        "Push 8 left, so that 2 tiles slide."
    );
    world
        .local
        .borrow_mut()
        .set(Toy::KEY, &sample.replace("8L", "8U"))
        .unwrap();
    assert!(Tab::solver(&world, "").alert().contains("set aside"));
}
