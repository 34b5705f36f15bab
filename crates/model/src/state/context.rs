//! What every feature may use while it handles an action.

use super::{
    Cue, Effect, Task,
    notices::{Notices, Topic},
    saving::{NEWS_KEY, Saving},
    status, tutor,
};
use crate::{
    Mode,
    game::{
        Event, Game, GameAction, GameKind, GameOptions, HelpKind, Moment,
        Refusal, saved,
    },
    message,
    picture::Theme,
    platform::Device,
    settings::{Settings, View},
    stages,
    stored::Store,
    text::Message,
};
use rand::rngs::SmallRng;

/// The shared parts of the model, and what one action has done to them so far.
pub struct Context<'a> {
    pub game: &'a mut Game,
    pub settings: &'a mut Settings,
    pub notices: &'a mut Notices,
    pub saving: &'a mut Saving,
    rng: &'a mut SmallRng,
    pub device: &'a dyn Device,
    pub store: Box<dyn Store>,
    /// When the action happened.
    pub ms: f64,
    /// Whether the game was given any action.
    pub has_played: bool,
    pub has_settings_changed: bool,
    /// Whether something other than this tab's game may have changed the store.
    pub has_store_changed: bool,
    /// Whether a link has asked for the choice of pictures.
    pub wants_photo: bool,
    /// What the game reported.
    pub events: Vec<Event>,
    pub effects: Vec<Effect>,
}

impl<'a> Context<'a> {
    /// Gives the game an action, and tells the player what came of it.
    pub fn apply(&mut self, action: GameAction) {
        // A search that fails ends in Stop, and must not start over.
        let may_ask = !matches!(action, GameAction::Stop);
        let is_new_game =
            matches!(action, GameAction::Scramble | GameAction::NewGame(_));
        if is_new_game && self.game.is_won() {
            let shown = self.game.picture.or(self.game.kind.theme());
            self.suggest_picture(shown.unwrap_or_default().later_drawing(1));
        }
        let now = Moment { ms: self.ms, date: self.device.date() };
        let mut events = self.game.update(action, now, self.rng);
        if may_ask && tutor::needs_hint(self.game) {
            let ask = GameAction::Ask(HelpKind::Hint);
            events.extend(self.game.update(ask, now, self.rng));
        }
        status::announce(&events, self.game, self.settings.view, self.notices);
        self.events.extend(events);
        self.has_played = true;
    }

    /// Does the same for an action of the player's, which ends any alert.
    pub fn play(&mut self, action: GameAction) {
        self.notices.dismiss();
        self.apply(action);
    }

    /// Puts a drawing on the games of Play, unless the player has chosen a picture.
    pub fn suggest_picture(&mut self, drawing: Theme) {
        if self.is_in(View::Play) && !self.settings.keeps_picture {
            self.change(|settings| settings.theme = drawing);
        }
    }

    /// Changes the settings.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        change(self.settings);
        self.has_settings_changed = true;
        self.set_game_options();
    }

    /// Takes up what another tab has made of this tab's game.
    pub fn catch_up(&mut self) {
        if let Some(newer) = saved::newer_version(self.game, &*self.store) {
            self.apply(GameAction::CatchUp(Box::new(newer)));
        }
    }

    /// Opens a daily puzzle, a challenge, a level or a lesson, where it was left if it is saved.
    pub fn begin(&mut self, kind: GameKind) {
        let is_it = |game: &Game| game.kind == kind && !game.is_untouched();
        let is_at_hand = is_it(self.game)
            || self
                .game
                .last
                .as_deref()
                .is_some_and(|last| is_it(last) && last.is_unfinished());
        let saved =
            (!is_at_hand).then(|| saved::find(&kind, &*self.store)).flatten();
        self.apply(saved.map_or(GameAction::Begin(kind), |game| {
            GameAction::Resume(game.into())
        }));
    }

    /// Tells the other tabs that the database has changed.
    pub fn tell_other_tabs(&mut self) {
        // If there is no room, they find out when they next come into view.
        let _ = self
            .store
            .set(NEWS_KEY, &format!("{} {}", self.device.date(), self.ms));
    }

    /// Makes the game behave as the view and the settings say.
    pub fn set_game_options(&mut self) {
        let (settings, is_play) = (&*self.settings, self.is_in(View::Play));
        self.game.options = GameOptions {
            whole_rows: is_play
                || (settings.whole_rows && settings.view == View::Speed),
            locks_after_win: settings.view != View::Classic,
            teaching: is_play.then_some(settings.teach),
            mode: match settings.view {
                View::Speed => settings.mode,
                _ => Mode::Single,
            },
            is_speed: settings.view == View::Speed,
            session: settings.session,
            count: settings.metric(1),
        };
    }

    /// Saves what the action has changed.
    pub fn finish(&mut self) {
        if self.has_played {
            self.finish_play();
        }
        if self.has_played
            || self.has_settings_changed
            || self.has_store_changed
        {
            let store = &mut *self.store;
            self.saving.sync_settings(
                self.settings,
                self.has_played,
                store,
                self.notices,
            );
            self.set_game_options();
        }
    }

    /// Saves what the action did to the game, and gives its sounds and shakes.
    fn finish_play(&mut self) {
        if self.is_new_game() {
            // The last game has waited in this tab, and may have gone on in another.
            self.catch_up();
        }
        self.game.view = self.settings.view;
        if self.game.kind.theme().is_none() {
            self.game.picture = Some(self.settings.view_theme());
        }
        let (store, device) = (&mut *self.store, self.device);
        self.saving.save_game(
            self.game,
            &self.events,
            store,
            device,
            self.notices,
        );
        if let GameKind::Lesson(lesson) = self.game.kind
            && self.game.has_done_lesson()
            && !self.settings.has_done_lesson(lesson)
        {
            self.change(|settings| settings.tick_lesson(lesson));
        }
        if let (GameKind::Level(level), true) =
            (&self.game.kind, self.game.is_won())
        {
            let (level, game) = (*level, &*self.game);
            let stars =
                stages::stars_on(game.start(), game.moves(), game.help_taken());
            self.change(|settings| settings.journey.award(level, stars));
        }
        let mut has_slid = false;
        for event in &self.events {
            has_slid |= matches!(event, Event::Slid(..));
            if let Event::Refused(Refusal::Stuck { square, .. }) = *event {
                self.effects.push(Effect::Cue(Cue::Shake(square)));
            }
        }
        let is_win = self.events.contains(&Event::Won);
        if self.settings.sound && self.is_in(View::Play) && (has_slid || is_win)
        {
            self.cue(Cue::Chime { is_win });
        }
    }

    /// Says whether the page shows some view.
    pub fn is_in(&self, view: View) -> bool {
        self.settings.view == view
    }

    /// Says whether the action put another game on the board.
    pub fn is_new_game(&self) -> bool {
        self.events.contains(&Event::Replaced)
    }

    /// Asks the view to do something.
    pub fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    /// Asks for a task to be done.
    pub fn start(&mut self, task: Task) {
        self.effects.push(Effect::Task(task));
    }

    /// Raises an alert about the board, or about what was to be put on it.
    pub fn refuse(&mut self, why: Message) {
        self.notices.alert(Topic::Board, why);
    }

    /// Refuses a typed number that is not in a range.
    pub fn refuse_number(&mut self, field: Message, low: usize, high: usize) {
        self.notices.alert(
            Topic::Field,
            message!("bad-number", field = field, low = low, high = high),
        );
    }

    /// Begins the handling of an action that happened at some time.
    pub fn new(
        game: &'a mut Game,
        settings: &'a mut Settings,
        notices: &'a mut Notices,
        saving: &'a mut Saving,
        rng: &'a mut SmallRng,
        device: &'a dyn Device,
        ms: f64,
    ) -> Self {
        Self {
            game,
            settings,
            notices,
            saving,
            rng,
            device,
            store: device.store(),
            ms,
            has_played: false,
            wants_photo: false,
            has_settings_changed: false,
            has_store_changed: false,
            events: Vec::new(),
            effects: Vec::new(),
        }
    }
}
