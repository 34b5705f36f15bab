//! The game's rules, with a made-up clock and a seeded generator.

use super::*;
use crate::{
    common::{board, replay, rng, seeded},
    stored::Record,
};
use proptest::prelude::*;
use rand::rngs::StdRng;
use rearrange::{
    Direction::{self, *},
    Search, Solver,
};

/// A game, and the results that it has reported.
pub struct Table {
    pub game: Game,
    pub ms: f64,
    rng: StdRng,
    results: Vec<Record>,
}

impl Table {
    /// Starts a game on a board.
    pub fn on(text: &str) -> Self {
        let mut table = Self {
            game: Game::default(),
            ms: 0.0,
            rng: rng(1),
            results: Vec::new(),
        };
        table.act(Action::SetBoard(board(text)));
        table
    }

    /// Starts a ranked game.
    fn scrambled() -> Self {
        let mut table = Self::on("1 2 3/4 5 0");
        table.act(Action::Scramble);
        table
    }

    /// Applies an action 100 ms after the last.
    pub fn act(&mut self, action: Action) -> Report {
        self.ms += 100.0;
        let report = self.game.update(
            action,
            Moment { ms: self.ms, date: 7 },
            &mut self.rng,
        );
        self.results.extend(report.record.clone());
        report
    }

    /// Applies several actions.
    fn all(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| _ = self.act(action));
    }

    /// Applies an input on the board.
    pub fn input(&mut self, input: Input) -> Report {
        self.act(Action::Input(input))
    }

    /// Presses arrow keys.
    pub fn keys(&mut self, ways: &[Direction]) {
        ways.iter().for_each(|&way| _ = self.input(Input::Arrow(way)));
    }

    /// Gives a shortest solution.
    fn solution(&self) -> Vec<Move> {
        let mut search = Search::new(&self.game.board).unwrap();
        Solver::default().run(&mut search, |_| true);
        search.moves().to_vec()
    }

    /// Plays the first so many moves of a shortest solution.
    fn advance(&mut self, count: usize) {
        let moves = self.solution().into_iter().take(count);
        self.keys(&moves.map(|step| step.direction).collect::<Vec<_>>());
    }

    /// Makes the answer to the open question.
    fn answer(&self) -> Action {
        let Help::Seeking { id, .. } = self.game.help else {
            panic!("no question")
        };
        Action::Answer { id, moves: self.solution(), optimal: true }
    }

    /// Gives the board's text and the count.
    fn state(&self) -> (String, usize) {
        (self.game.board.to_string(), self.game.moves())
    }
}

#[test]
fn refused_moves_do_not_count() {
    let mut table = Table::on("1 2 3/4 5 6/7 0 8");
    let report = table.input(Input::Click(3));
    assert!(
        matches!(report.notice, Notice::Alert(_)) && report.stuck == Some(3)
    );
    assert_eq!(table.input(Input::Arrow(Up)).notice, Notice::None);
    table.input(Input::Swipe(8, Up));
    table.input(Input::Click(7));
    assert_eq!(table.state(), ("1 2 3/4 5 6/7 0 8".into(), 0));
}

#[test]
fn a_win_says_its_count_and_the_next_move_starts_again() {
    let mut table = Table::on("1 2 3/4 5 6/7 0 8");
    assert_eq!(
        table.input(Input::Click(8)).notice,
        Notice::status("Solved in 1 move!")
    );
    table.input(Input::Click(5));
    assert_eq!((table.game.phase, table.game.moves()), (Phase::Playing, 1));
    assert!(table.results.is_empty());
}

#[test]
fn a_shuffle_shows_a_move_a_tick_and_any_input_only_finishes_it() {
    let mut table = Table::on("1 2 3/4 5 6/7 8 0");
    table.act(Action::Shuffle(7));
    assert_eq!(table.act(Action::Tick).slides.len(), 1);
    assert_eq!(table.input(Input::Click(0)).slides.len(), 6);
    assert!(!table.game.is_shuffling() && table.game.moves() == 0);
}

#[test]
fn a_shuffle_that_ends_solved_is_no_win() {
    let mut table = Table::on("1 2/3 0");
    table.act(Action::Shuffle(12));
    table.input(Input::Cancel);
    assert!(table.game.board.is_solved() && table.game.phase == Phase::Playing);
}

#[test]
fn a_tile_between_holes_waits_for_a_choice() {
    let mut table = Table::on("0 1 0/2 3 4");
    for answer in [Input::Cancel, Input::Arrow(Right)] {
        table.input(Input::Click(1));
        assert_eq!((table.game.choice, table.game.moves()), (Some(1), 0));
        table.input(answer);
    }
    assert_eq!(table.state(), ("0 0 1/2 3 4".into(), 1));
    table.input(Input::NextHole);
    table.keys(&[Up]);
    assert_eq!(table.state(), ("0 3 1/2 0 4".into(), 2));
}

#[test]
fn a_whole_row_slides_to_the_nearest_hole_and_counts_each_tile() {
    let mut table = Table::on("1 2 0 3 0/4 5 6 7 8");
    table.game.whole_rows = true;
    table.input(Input::Click(0));
    assert_eq!(table.state(), ("0 1 2 3 0/4 5 6 7 8".into(), 2));
}

#[test]
fn undo_takes_its_move_off_the_count_and_a_new_move_ends_redo() {
    let mut table = Table::on("1 2 3/4 5 6/7 8 0");
    table.keys(&[Down, Right]);
    table.all([Input::Undo; 3].map(Action::Input));
    assert_eq!((table.game.moves(), table.game.phase), (0, Phase::Playing));
    table.input(Input::Redo);
    table.keys(&[Down]);
    table.input(Input::Redo);
    assert_eq!(table.state(), ("1 2 0/4 5 3/7 8 6".into(), 2));
}

#[test]
fn an_unsolvable_board_is_set_and_mended() {
    let mut table = Table::on("1 2 3/4 5 6/8 7 0");
    let notice = table.act(Action::Ask(Purpose::Hint)).notice;
    assert!(
        matches!(notice, Notice::Alert(text) if text.contains("swap 7 and 8"))
    );
    table.act(Action::Shuffle(2));
    assert_eq!(
        table.input(Input::Cancel).notice,
        Notice::Status(table.game.advice())
    );
    assert!(table.game.advice().contains("cannot be solved"));
    table.act(Action::SetBoard(board("1 2 3/4 5 6/8 7 0")));
    table.act(Action::Mend);
    assert!(table.game.board.is_solved());
}

#[test]
fn an_answer_for_a_board_that_has_changed_is_dropped() {
    let mut table = Table::on("4 1 3/7 0 6/5 2 8");
    table.act(Action::Ask(Purpose::Hint));
    let stale = table.answer();
    table.keys(&[Up]);
    table.act(Action::Ask(Purpose::Hint));
    table.act(stale);
    assert_eq!(table.game.hint(), None);
    table.act(table.answer());
    assert_eq!(table.game.hint(), Some(table.solution()[0]));
}

#[test]
fn a_plan_is_kept_while_followed_and_offered_to_the_solver_after_a_detour() {
    let mut table = Table::on("4 1 3/7 0 6/5 2 8");
    table.act(Action::Ask(Purpose::Hint));
    table.act(table.answer());
    table.keys(&[table.game.hint().unwrap().direction]);
    table.act(Action::Ask(Purpose::Hint));
    assert_eq!(table.game.help, Help::Hinting);
    table.input(Input::Undo);
    table.keys(&[Down]);
    assert!(
        replay(&table.game.board, &table.game.known_solution()).is_solved()
    );
    table.act(Action::Ask(Purpose::Solve));
    table.act(table.answer());
    table.act(Action::Step);
    assert!(table.act(Action::Tick).slides.is_empty(), "a step pauses");
    table.act(Action::PlayOrPause);
    while !table.act(Action::Tick).slides.is_empty() {}
    assert_eq!(table.game.phase, Phase::Won);
}

#[test]
fn a_ranked_solve_is_timed_from_its_first_move_to_its_last() {
    let mut table = Table::scrambled();
    let length = table.solution().len();
    table.all([Action::Hide, Action::Show]);
    table.advance(length);
    table.all([Action::Hide, Action::Scramble]);
    let [result] = &table.results[..] else { panic!("not one result") };
    assert_eq!(
        (result.ms, result.steps.len()),
        (Some(100 * (length as u32 - 1)), length)
    );
    assert_eq!(result.check(), Ok(()));
}

#[test]
fn help_undo_a_pause_or_another_game_is_one_dnf_once_a_move_is_made() {
    let spoilers: [fn() -> Action; 7] = [
        || Action::Ask(Purpose::Hint),
        || Action::Ask(Purpose::Solve),
        || Action::Input(Input::Undo),
        || Action::Hide,
        || Action::Load,
        || Action::Shuffle(3),
        || Action::SetBoard(board("1 2/0 3")),
    ];
    for spoiler in spoilers {
        let mut table = Table::scrambled();
        table.advance(1);
        table.all([spoiler(), Action::Show, Action::Input(Input::Cancel)]);
        table.advance(99);
        assert_eq!(
            table.results.iter().map(|r| r.ms).collect::<Vec<_>>(),
            [None]
        );
    }
    let mut table = Table::scrambled();
    table.act(Action::Ask(Purpose::Hint));
    table.advance(99);
    assert!(table.game.phase == Phase::Won && table.results.is_empty());
    assert_eq!(table.game.rank, Rank::Lost);
}

#[test]
fn the_clock_stands_still_while_the_page_is_hidden() {
    let mut table = Table::on("1 2 3/4 5 6/7 8 0");
    table.keys(&[Down]);
    table.act(Action::Hide);
    table.ms += 60_000.0;
    table.act(Action::Show);
    table.keys(&[Up]);
    assert_eq!(table.game.clock, Clock::Stopped(200));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_reports_and_the_history_always_explain_the_board(
        actions in prop::collection::vec((0..16u8, 0..6usize), 0..80),
        holes in 1..3usize,
        whole_rows: bool,
    ) {
        let solved = Board::solved(2, 3, holes).unwrap();
        let mut table = Table::on(&solved.to_string());
        table.game.whole_rows = whole_rows;
        let mut drawn = table.game.board.cells().to_vec();
        for (kind, at) in actions {
            let way = Direction::ALL[at % 4];
            let asked = matches!(table.game.help, Help::Seeking { .. });
            let report = table.act(match kind {
                0 => Action::Scramble,
                1 => Action::Shuffle(at + 1),
                2 | 3 => Action::Tick,
                4 => Action::Ask([Purpose::Hint, Purpose::Solve][at % 2]),
                5 | 6 if asked => table.answer(),
                7 => Action::Input(Input::Undo),
                8 => Action::Input(Input::Redo),
                9 => Action::Input(Input::Swipe(at, way)),
                10 => Action::Input(Input::Hover(at)),
                11 | 12 => Action::Input(Input::Arrow(way)),
                _ => Action::Input(Input::Click(at)),
            });
            report.slides.iter().for_each(|&(from, to)| drawn.swap(from, to));
            let game = &table.game;
            if report.new_board {
                drawn = game.board.cells().to_vec();
            }
            prop_assert_eq!(&drawn, game.board.cells());
            prop_assert_eq!(game.record().check(), Ok(()));
            if !game.is_shuffling() {
                let replayed = Step::replay(&game.start, &game.record().steps);
                prop_assert_eq!(replayed.as_ref(), Some(&game.board));
            }
        }
    }
}
