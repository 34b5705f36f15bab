//! Lays numbers over the picture: at the player's wish, or for alike tiles.

use crate::App;
use rearrange_model::{
    Rules,
    game::{Help, Occasion, Phase},
    picture::Theme,
};
use rearrange_ui::{
    Field, Topic,
    board::Face,
    dom::El,
    elements,
    seam::{Message, ToPictures},
};

/// The gallery's drawings have no alike tiles up to this many squares.
const DISTINCT_UP_TO: usize = 16;

elements! {
    struct Elements { numbers: Field, alike: El }
}

/// What decides on numbers, beyond the settings.
pub struct Numbers {
    ui: &'static Elements,
    /// Whether a challenge came with them, and the player has left them on.
    pub are_given: bool,
    /// What was last to be checked for alike tiles, and that check's number.
    checked: Option<(Face, Rules)>,
    checks: u32,
    has_alike_tiles: bool,
}

impl Numbers {
    /// Starts with no reason for numbers.
    pub fn new() -> Self {
        let ui = Elements::find();
        Self {
            ui,
            are_given: false,
            checked: None,
            checks: 0,
            has_alike_tiles: false,
        }
    }
}

impl App {
    /// Makes the checkbox work.
    pub fn attach_numbers(&self) {
        let ui = self.numbers.ui;
        self.me.on(&ui.numbers, "input", move |app, _| {
            let (numbers, name) = (ui.numbers.is_checked(), app.cut_name());
            let overrules = app.numbers.has_alike_tiles && !numbers;
            app.change(&|settings| {
                settings.numbers = numbers;
                if overrules {
                    settings.no_numbers_on.clone_from(&name);
                }
            });
            app.numbers.are_given = false;
            app.show_picture();
        });
    }

    /// Has new tiles compared, and shows what is known of them.
    pub fn follow_numbers(&mut self) {
        self.compare_tiles();
        self.numbers.ui.alike.show(self.numbers.has_alike_tiles);
        self.numbers.ui.numbers.set_checked(self.has_numbers());
        if !self.needs_numbers() {
            self.messages.withdraw(Topic::AlikeTiles);
        }
    }

    /// Says whether numbers lie over the picture.
    pub fn has_numbers(&self) -> bool {
        self.settings.numbers || self.numbers.are_given || self.needs_numbers()
    }

    /// Turns the numbers on, with a word of why, if two tiles look alike.
    pub fn take_comparison(&mut self, number: u32, alike: Option<bool>) {
        if number != self.numbers.checks {
            return;
        }
        // From disk a drawing's pixels cannot be read.
        let is_fine = self.game.rules.size.squares() > DISTINCT_UP_TO;
        self.numbers.has_alike_tiles = alike.unwrap_or(is_fine);
        self.show_picture();
        // A win or a hint is the greater news.
        let is_quiet =
            self.game.phase != Phase::Won && self.game.help == Help::Off;
        if self.needs_numbers() && !self.settings.numbers && is_quiet {
            let text = "Some tiles look alike, so the numbers are on.";
            self.messages.note(Topic::AlikeTiles, text);
        }
    }

    /// Has the tiles compared if they are new, and not known to differ.
    fn compare_tiles(&mut self) {
        let (look, rules) = (self.look(), self.game.rules.clone());
        let cut = Some((look.face.clone(), rules.clone()));
        if std::mem::replace(&mut self.numbers.checked, cut.clone()) == cut {
            return;
        }
        self.numbers.checks += 1;
        let is_square = rules.size.rows == rules.size.columns;
        let is_coarse = is_square && rules.size.squares() <= DISTINCT_UP_TO;
        let is_whole = self.crop().zoom == 100;
        match self.theme() {
            Theme::Drawing(_) if is_coarse && is_whole => {}
            Theme::Rows | Theme::Fringe => {}
            // A challenge has numbers if its sender had them.
            _ if self.given().is_some()
                && matches!(self.game.occasion, Occasion::Challenge(_)) => {}
            _ => {
                let number = self.numbers.checks;
                return ToPictures::Compare { number, look, rules }.send();
            }
        }
        self.numbers.has_alike_tiles = false;
    }

    /// Says whether tiles look alike, and the player has not waved that off.
    fn needs_numbers(&self) -> bool {
        self.numbers.has_alike_tiles
            && self.settings.no_numbers_on != self.cut_name()
    }

    /// Names the theme and the rules.
    fn cut_name(&self) -> String {
        format!("{} {}", self.theme(), self.game.rules.key())
    }
}
