//! A tab that a test can play in, and read in English.

use super::fake::{Fake, World, file};
use crate::{
    GameGoal,
    common::board,
    game::{GameAction, Input},
    program::{Program, View},
    state::{
        Action, Cue, Model,
        command::Command,
        form::{FormAction, TextField},
        gallery::GalleryAction,
        home::HomeAction,
        opening::Opening,
        solve_page::SolveAction,
        transfer::TransferAction,
    },
    text::{Message, tests::english},
};
use futures_executor::LocalPool;
use rand::{SeedableRng, rngs::SmallRng};
use rearrange::{Direction, Search, Solver};
use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

/// A running game page. Dropping it closes the tab, with no last word.
pub struct Tab {
    pub world: Rc<World>,
    program: Program<Fake>,
    pool: LocalPool,
    cues: Rc<RefCell<Vec<Cue>>>,
}

/// A view that only notes its cues.
struct Cues(Rc<RefCell<Vec<Cue>>>);

impl View for Cues {
    fn render(&mut self, _: &Model) {}

    fn perform(&mut self, cue: &Cue) {
        self.0.borrow_mut().push(cue.clone());
    }
}

impl Tab {
    /// Opens the game page at a fragment, in a browser that has never seen it.
    pub fn open(fragment: &str) -> Self {
        let world = World::default();
        world.solver_ms.set(Some(0));
        Self::open_in(&Rc::new(world), fragment)
    }

    /// Does the same, and sets a board in Classic.
    pub fn on(text: &str) -> Self {
        let mut tab = Self::open("");
        tab.set_board(text);
        tab
    }

    /// Opens the game page in some browser.
    pub fn open_in(world: &Rc<World>, fragment: &str) -> Self {
        let (mut tab, platform) = Self::blank(world);
        let photos = tab.pool.run_until(Opening::read_photos(&platform));
        tab.send(Action::OpenGame(Opening {
            fragment: fragment.into(),
            is_hidden: false,
            photos,
        }));
        tab
    }

    /// Opens a tab that is on neither page yet.
    fn blank(world: &Rc<World>) -> (Self, Fake) {
        let (pool, cues) = (LocalPool::new(), Rc::new(RefCell::default()));
        let platform = Fake { world: world.clone(), spawner: pool.spawner() };
        let model = Model::new(
            &platform,
            SmallRng::seed_from_u64(world.ms.get() as u64),
        );
        let program = Program::new(platform.clone(), model, |_| {
            Box::new(Cues(cues.clone()))
        });
        (Self { world: world.clone(), program, pool, cues }, platform)
    }

    /// Opens the home screen in some browser.
    pub fn home(world: &Rc<World>) -> Self {
        let (mut tab, _) = Self::blank(world);
        tab.send(Action::Home(HomeAction::Open));
        tab
    }

    /// Opens the solver's page at a fragment, in some browser.
    pub fn solver(world: &Rc<World>, fragment: &str) -> Self {
        let (mut tab, _) = Self::blank(world);
        tab.send(Action::Solve(SolveAction::Open(fragment.into())));
        tab
    }

    /// Opens a second tab.
    pub fn another(&self) -> Self {
        Self::open_in(&self.world, "")
    }

    /// Loads the page afresh, at a fragment.
    pub fn visit(&mut self, fragment: &str) {
        *self = Self::open_in(&self.world, fragment);
    }

    /// Sends an action 10 ms after the last, and does all work that needs no wait.
    pub fn send(&mut self, action: Action) {
        self.wait(10);
        self.program.dispatch(action);
        self.pool.run_until_stalled();
    }

    /// Lets time pass.
    pub fn wait(&mut self, ms: u32) {
        let (world, end) = (&self.world, self.world.ms.get() + f64::from(ms));
        while world.ms.get() < end {
            let next = world
                .alarms
                .borrow()
                .iter()
                .map(|alarm| alarm.0)
                .fold(end, f64::min);
            world.ms.set(next);
            for (_, sleeper) in world
                .alarms
                .borrow_mut()
                .extract_if(.., |alarm| alarm.0 <= next)
            {
                sleeper.wake();
            }
            self.pool.run_until_stalled();
        }
    }

    /// Presses a button of the game.
    pub fn press(&mut self, action: GameAction) {
        self.send(Action::Command(Command::Game(action)));
    }

    /// Presses keys, given as the letters W, A, S and D.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            let way = Direction::ALL["wsad".find(key).unwrap()];
            self.press(GameAction::Input(Input::Arrow(way)));
        }
    }

    /// Clicks a tile.
    pub fn click(&mut self, tile: u16) {
        let square = self.model().game.board.square_of(tile).unwrap();
        self.press(GameAction::Input(Input::Click(square)));
    }

    /// Starts a game on a board, as the console does.
    pub fn set_board(&mut self, text: &str) {
        self.press(GameAction::SetBoard(board(text), GameGoal::ROWS));
    }

    /// Types into a field.
    pub fn fill(&mut self, field: TextField, text: &str) {
        self.send(Action::Form(FormAction::Type(field, text.into())));
    }

    /// Types into a field, and presses Enter or Set board.
    pub fn submit(&mut self, field: TextField, text: &str) {
        self.fill(field, text);
        self.send(Action::Form(match field {
            TextField::Board => FormAction::SetBoard,
            _ => FormAction::Submit(field),
        }));
    }

    /// Chooses a picture file with some contents.
    pub fn upload_photo(&mut self, contents: &str) {
        self.send(Action::Gallery(GalleryAction::Take(file(
            "a.png", contents,
        ))));
    }

    /// Imports a file of results.
    pub fn import(&mut self, text: &str) {
        self.send(Action::Transfer(TransferAction::Import(file(
            "r.json", text,
        ))));
    }

    /// Plays up to so many moves of a solution, and counts all of its moves.
    /// On up to 12 squares the solution is a shortest one.
    pub fn advance(&mut self, most: usize) -> usize {
        thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
        let (board, goal) =
            (self.model().game.board.clone(), self.model().game.target.clone());
        let mut search = Search::with_goal(&board, &goal).unwrap();
        if board.size().squares() <= 12 {
            SOLVER.with_borrow_mut(|solver| solver.run(&mut search, |_| true));
        }
        for slide in search.moves().iter().take(most) {
            self.press(GameAction::Input(Input::Arrow(slide.direction)));
        }
        search.moves().len()
    }

    /// Solves the board, and counts the moves.
    pub fn finish(&mut self) -> usize {
        self.advance(usize::MAX)
    }

    pub fn model(&self) -> Ref<'_, Model> {
        self.program.model()
    }

    /// Takes the cues that have been given since the last call.
    pub fn cues(&self) -> Vec<Cue> {
        self.cues.take()
    }

    /// Gives the board's text and the count.
    pub fn state(&self) -> (String, usize) {
        let game = &self.model().game;
        (game.board.to_string(), game.moves())
    }

    /// Gives what the tiles show.
    pub fn look(&self) -> crate::picture::Look {
        self.model().look()
    }

    /// Reads a field.
    pub fn field(&self, field: TextField) -> String {
        self.model().form.text(field).to_string()
    }

    /// Reads the note, or else the status under it.
    pub fn status(&self) -> String {
        let notices = &self.model().notices;
        words(
            notices
                .note
                .as_ref()
                .map(|it| &*it.message)
                .or(notices.status.as_deref()),
        )
    }

    /// Reads the alert.
    pub fn alert(&self) -> String {
        words(self.model().notices.alert.as_ref().map(|it| &*it.message))
    }

    /// Lists the times of the listed results, newest first.
    pub fn times(&self) -> Vec<Option<u32>> {
        let listing = self.model().results.listing.clone().unwrap();
        listing.latest.iter().rev().map(|row| row.0.ms).collect()
    }

    /// Gives the win's stars.
    pub fn stars(&self) -> usize {
        self.model().win.as_ref().unwrap().stars().unwrap().0
    }
}

/// Gives the words of a message, or none.
pub fn words<'a>(message: impl Into<Option<&'a Message>>) -> String {
    message.into().map(english).unwrap_or_default()
}
