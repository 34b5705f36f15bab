//! The game's module: turns events into actions, and draws what they did.

mod console;
mod controls;
mod crop;
mod goal;
mod help;
mod keyboard;
mod links;
mod numbers;
mod occasion;
mod picture;
mod results;
mod saving;
mod setup;
mod speed;
mod status;
mod teaching;
mod tiles;
mod transfer;
mod views;
mod wording;

use js_sys::Function;
use rand::rngs::SmallRng;
use rearrange_boundary::{Thrown, seeded_rng};
use rearrange_model::{
    challenge::Invitation,
    game::{Action, Event, Game, Moment, News, Purpose},
    picture::Theme,
    settings::{Settings, View},
};
use rearrange_ui::{
    Handle, Messages, Shared, Topic,
    board::BoardView,
    dom::{self, El},
    elements,
    seam::{Message, ToGame},
};
use wasm_bindgen::prelude::*;

elements! {
    /// What more than one part of the page needs.
    struct Page { board: El, panel: El }
}

/// The running game, as its loader holds it.
#[wasm_bindgen]
pub struct Part(Shared<App>);

/// Everything that the page remembers.
struct App {
    me: Handle<Self>,
    game: Game,
    settings: Settings,
    rng: SmallRng,
    page: &'static Page,
    messages: &'static Messages,
    board: BoardView,
    controls: &'static controls::Controls,
    /// The tile that the last action could not move.
    stuck: Option<u16>,
    banner: occasion::Banner,
    goals: &'static goal::Goals,
    teacher: teaching::Teacher,
    views: &'static views::Views,
    helper: help::Helper,
    keys: keyboard::Keys,
    numbers: numbers::Numbers,
    picture: picture::Picture,
    framing: crop::Framing,
    results: &'static results::Results,
    saving: saving::Saving,
    setup: setup::Setup,
    speed: &'static speed::Speed,
    status: status::Status,
    /// Whether there are results, or soon will be, for Speed to load the coach for.
    has_results: bool,
    has_started: bool,
    /// Whether the reader has a link, which the game is not ready without.
    awaits_link: bool,
    /// Tells the loader that the game is restored.
    on_ready: Option<Function>,
}

#[wasm_bindgen]
impl Part {
    /// Restores the stored game or opens the link, and then calls back.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "() => void")] on_ready: Function,
    ) -> Thrown<Part> {
        let rng = seeded_rng()?;
        let app = Shared::new(|me| App::new(me, rng, on_ready));
        app.handle().run(App::restore);
        Ok(Self(app))
    }

    /// Takes a message from another module.
    pub fn receive(&self, message: &[u8]) -> Result<(), JsError> {
        let message = ToGame::receive(message)?;
        self.0.handle().run(|app| app.receive(message));
        Ok(())
    }

    /// Hears whether a module that was sent a message has loaded.
    pub fn note_load(&self, has_loaded: bool) {
        self.0.handle().run(move |app| app.note_load(has_loaded));
    }
}

impl App {
    /// Applies the player's action, timed by its event if it has one.
    fn dispatch(&mut self, action: Action, event: Option<&web_sys::Event>) {
        let ms = event.map_or_else(dom::now, web_sys::Event::time_stamp);
        self.messages.dismiss();
        self.act(action, ms);
    }

    /// Applies an action, and shows and saves what it did.
    fn act(&mut self, action: Action, ms: f64) {
        // A search that has failed ends in Stop, and must not start over.
        let may_ask = !matches!(action, Action::Stop);
        let mut events = self.update(action, ms);
        if may_ask && self.needs_hint() {
            events.extend(self.update(Action::Ask(Purpose::Hint), ms));
        }
        self.present(&events);
    }

    /// Applies an action to the game alone.
    fn update(&mut self, action: Action, ms: f64) -> Vec<Event> {
        let now = Moment { ms, date: dom::date() };
        self.game.update(action, now, &mut self.rng)
    }

    /// Brings the page, the solver and the store up to date with the game.
    fn present(&mut self, events: &[Event]) {
        self.follow_teaching(events);
        let has_moved = self.show_tiles(events);
        self.has_results |= self.game.is_ranked();
        self.show_status();
        self.tell(events);
        if events.contains(&Event::NewBoard)
            || events.contains(&Event::Replaced)
        {
            self.show_rules();
            self.show_size();
            self.follow_picture();
        }
        if has_moved {
            console::publish(self.game.shown());
            self.show_link();
        }
        self.follow_help();
        self.show_goal();
        self.save(events);
        // Only now, as saving can turn another tab's game into the last.
        self.show_buttons();
        self.follow_occasion(events);
        self.sound(events);
    }

    /// Changes the settings, and saves the change.
    fn change(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        self.apply_settings();
        self.save_settings(change);
    }

    /// Acts on another module's message.
    fn receive(&mut self, message: ToGame) {
        match message {
            ToGame::Play(board, rules) => {
                self.dispatch(Action::SetBoard(board, rules.goal), None);
                self.page.board.focus();
            }
            ToGame::Typed { board, goal, is_file } => {
                self.take_typed(board, goal, is_file)
            }
            ToGame::Linked(board, goal) => {
                self.act(Action::SetBoard(board, goal), dom::now());
                self.end_link();
            }
            ToGame::Challenged(text) => {
                self.take_challenge(Invitation::read(&text).ok())
            }
            ToGame::Unread => self.end_link(),
            ToGame::Practise(board) => {
                self.change(&|settings| settings.view = View::Play);
                self.dispatch(Action::Practise(board), None);
                self.page.board.focus();
            }
            ToGame::Teaching { number, marks } => {
                self.take_teaching(number, marks)
            }
            ToGame::Opened { number, photo } => {
                self.take_received(number, photo)
            }
            ToGame::Photos(photos) => self.take_photos(photos),
            ToGame::PhotoTaken { id, is_stored } => {
                self.use_photo(id, is_stored)
            }
            ToGame::PhotoRemoved(id) => self.forget_photo(id),
            ToGame::Compared { number, has_alike_tiles } => {
                self.take_comparison(number, has_alike_tiles);
            }
        }
    }

    /// Says that a module did not load, or takes that back.
    fn note_load(&mut self, has_loaded: bool) {
        if has_loaded {
            return self.messages.withdraw(Topic::Loading);
        }
        self.start();
        self.end_link();
        self.messages.alert(Topic::Loading, wording::NO_PART);
    }

    /// Finds the page's elements, and makes the state of a first visit.
    fn new(me: Handle<Self>, rng: SmallRng, on_ready: Function) -> Self {
        let (page, app) = (Page::find(), me.clone());
        let board = BoardView::playable(&page.board, move |input, ms| {
            app.run(move |app| {
                app.messages.dismiss();
                app.act(Action::Input(input), ms);
            });
        });
        Self {
            me,
            game: Game::default(),
            settings: Settings::default(),
            rng,
            page,
            messages: Messages::find(),
            board,
            controls: controls::Controls::find(),
            stuck: None,
            banner: occasion::Banner::new(),
            goals: goal::Goals::find(),
            teacher: teaching::Teacher::new(),
            views: views::Views::find(),
            helper: help::Helper::new(),
            keys: keyboard::Keys::default(),
            numbers: numbers::Numbers::new(),
            picture: picture::Picture::new(),
            framing: crop::Framing::new(),
            results: results::Results::find(),
            saving: saving::Saving::new(),
            setup: setup::Setup::new(),
            speed: speed::Speed::find(),
            status: status::Status::new(),
            has_results: false,
            has_started: false,
            awaits_link: false,
            on_ready: Some(on_ready),
        }
    }

    /// Reads what is stored, and starts unless a photo must be waited for.
    fn restore(&mut self) {
        self.load();
        match self.settings.theme {
            Theme::Photo(_) => self.list_photos(),
            _ => self.start(),
        }
    }

    /// Draws the page and wakes the controls, unless that has been done.
    fn start(&mut self) {
        if std::mem::replace(&mut self.has_started, true) {
            return;
        }
        self.show_settings();
        self.attach_goals();
        // The page was closed, which is a pause even if it never said so.
        let situation = News::Situation(self.game.situation());
        let mut events = vec![Event::NewBoard, Event::News(situation)];
        events.extend(self.update(Action::Hide, dom::now()));
        if !dom::document().hidden() {
            self.update(Action::Show, dom::now());
        }
        self.present(&events);
        self.attach_controls();
        self.attach_keys();
        self.attach_picture();
        self.attach_numbers();
        self.attach_framing();
        self.attach_results();
        self.attach_setup();
        self.attach_transfers();
        self.attach_speed();
        self.attach_views();
        self.attach_occasions();
        self.attach_teaching();
        self.me.on(&dom::window(), "hashchange", |app, _| app.open_link());
        self.page.panel.flag("inert", false);
        self.open_link();
    }
}
