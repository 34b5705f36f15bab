//! The three views, and the controls that Play adds.

use crate::App;
use rearrange::Board;
use rearrange_model::{
    Mode, Rules,
    game::{Action, Event, Help, Manner, Phase},
    settings::View,
};
use rearrange_ui::{
    Field,
    dom::{self, El, body, property},
    elements,
};
use wasm_bindgen::prelude::*;

elements! {
    /// The links to the views, and Play's controls.
    pub struct Views {
        views: El, new_game: El, sizes: El, more_sizes: El, sound: Field, peek: El,
        goal_preview: El,
    }
}

#[wasm_bindgen(raw_module = "js/game/sound.ts")]
extern "C" {
    /// Makes the sound of a move, or of a win.
    fn chime(is_win: bool);
}

impl App {
    /// Makes the links and the controls work.
    pub fn attach_views(&self) {
        let ui = self.views;
        self.me.on(&ui.views, "click", |app, event| {
            let name = El::around(event, "a").and_then(|a| a.get("data-name"));
            let is_held = |key| property(event, key).is_truthy();
            if let Some(view) = name.and_then(|name| name.parse().ok())
                && !["ctrlKey", "metaKey", "shiftKey"].into_iter().any(is_held)
            {
                // Following the link would give Back an entry that does nothing.
                event.prevent_default();
                app.messages.dismiss();
                app.choose_view(view);
                app.fill_empty_board();
            }
        });
        self.me.on(&ui.peek, "click", |app, _| app.peek());
        self.button(&ui.new_game, || Action::Scramble);
        for sizes in [&ui.sizes, &ui.more_sizes] {
            self.me.on(sizes, "click", |app, event| _ = app.pick_size(event));
        }
        self.me.on(&ui.sound, "input", move |app, _| {
            app.change(&|settings| settings.sound = ui.sound.is_checked());
            app.sound(&[Event::Won]);
        });
    }

    /// Says whether the view is Play.
    pub fn is_play(&self) -> bool {
        self.settings.view == View::Play
    }

    /// Turns to a view, and remembers it.
    pub fn choose_view(&mut self, view: View) {
        self.change(&|settings| settings.view = view);
        if view == View::Play
            && !matches!(self.game.help, Help::Off | Help::Hinting)
        {
            self.act(Action::Stop, dom::now());
        }
        self.act(Action::Refresh, dom::now());
        self.refresh_results();
    }

    /// Replaces the placeholders, in a view that has no Load Puzzle.
    pub fn fill_empty_board(&mut self) {
        match (self.game.phase, self.settings.view) {
            (Phase::Placeholders, View::Play) => {
                self.act(Action::Scramble, dom::now())
            }
            (Phase::Placeholders, View::Speed) => {
                self.act(Action::Load, dom::now())
            }
            _ => {}
        }
    }

    /// Makes the game and the page follow the view and its settings.
    pub fn apply_view(&mut self) {
        let (settings, is_play) = (&self.settings, self.is_play());
        self.game.manner = Manner {
            whole_rows: settings.whole_rows || is_play,
            rests_after_win: settings.view != View::Classic,
            teaching: is_play.then_some(settings.teach),
            mode: if self.is_speed() { settings.mode } else { Mode::Single },
            session: settings.session,
        };
        self.board.set_hover(settings.hover && !is_play);
        self.views.sound.set_checked(settings.sound);
        body().set("data-view", settings.view.name());
        for link in self.views.views.children() {
            let is_it =
                link.get("data-name").as_deref() == Some(settings.view.name());
            link.set_state("aria-current", is_it);
        }
    }

    /// Marks the button of the game's size.
    pub fn show_size(&self) {
        let (ui, rules) = (self.views, self.game.plain_rules());
        for button in ui.sizes.children().chain(ui.more_sizes.children()) {
            let Some(side) = button.number("data-side") else { continue };
            let is_it = [rules.size.rows, rules.size.columns] == [side; 2];
            button.set_state("aria-pressed", is_it);
        }
    }

    /// Makes the sound for some events, if sound is on.
    pub fn sound(&self, events: &[Event]) {
        let has_slid =
            events.iter().any(|event| matches!(event, Event::Slid(..)));
        let has_won = events.contains(&Event::Won);
        if self.settings.sound && self.is_play() && (has_slid || has_won) {
            chime(has_won);
        }
    }

    /// Enlarges the small picture, with the goal's numbers, or shrinks it again.
    fn peek(&self) {
        let Views { peek, goal_preview, .. } = self.views;
        let was_large = peek.get("aria-pressed").as_deref() == Some("true");
        peek.set_state("aria-pressed", !was_large);
        goal_preview.text("");
        for &tile in self.game.target.cells() {
            let square = goal_preview.add("b");
            if tile > 0 {
                square.text(&tile.to_string());
            }
        }
    }

    /// Starts a game of a clicked button's size.
    fn pick_size(&mut self, event: &web_sys::Event) -> Option<()> {
        let side = El::around(event, "[data-side]")?.number("data-side")?;
        let board = Board::solved(side, side, 1).ok()?;
        self.change_rules(Rules::of(&board, &self.game.rules.goal), true);
        Some(())
    }
}
