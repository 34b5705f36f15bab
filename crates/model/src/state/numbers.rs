//! Lays numbers over the picture: at the player's wish, or for alike tiles.

use super::{Context, Job, gallery::Gallery, notices::Topic};
use crate::{
    game::{GameKind, Help, Phase},
    message,
    picture::{Face, Theme},
    settings::Settings,
};
use rearrange::Board;

/// The gallery's drawings have no alike tiles up to this many squares.
const DISTINCT_UP_TO: usize = 25;

/// What decides on numbers, beyond the settings.
#[derive(Default)]
pub struct Numbers {
    /// The kind of the game on the board.
    kind: GameKind,
    /// Whether it came with numbers, and the player has left them on.
    are_given: bool,
    /// The picture and the goal whose tiles were last looked at.
    tiles: Option<(Face, Board)>,
    /// Their theme and rules, as the settings name them.
    tiles_name: String,
    pub is_comparing: bool,
    pub has_alike_tiles: bool,
}

/// What can happen to the numbers.
pub enum NumbersAction {
    Show(bool),
    /// Whether two tiles look alike, unless their pixels could not be read.
    Compared(Option<bool>),
}

impl Numbers {
    /// Says whether numbers lie over the picture.
    pub fn are_shown(&self, settings: &Settings) -> bool {
        settings.numbers || self.are_given || self.are_needed(settings)
    }

    /// Takes the player's choice, or the outcome of a comparison.
    pub(super) fn update(&mut self, action: NumbersAction, cx: &mut Context) {
        match action {
            NumbersAction::Show(is_on) => {
                self.are_given = false;
                cx.change(|settings| {
                    settings.numbers = is_on;
                    if self.has_alike_tiles && !is_on {
                        settings.no_numbers_on.clone_from(&self.tiles_name);
                    }
                });
            }
            NumbersAction::Compared(are_alike) => {
                // From disk a drawing's pixels cannot be read.
                let is_fine = cx.game.rules.size.squares() > DISTINCT_UP_TO;
                self.has_alike_tiles = are_alike.unwrap_or(is_fine);
                self.is_comparing = false;
                // A win or a hint is the greater news.
                let is_quiet =
                    cx.game.phase != Phase::Won && cx.game.help == Help::Off;
                if self.are_needed(cx.settings)
                    && !cx.settings.numbers
                    && is_quiet
                {
                    cx.notices.remark(
                        Topic::AlikeTiles,
                        message!("numbers-turned-on"),
                    );
                }
            }
        }
    }

    /// Notes a new kind of game or new tiles, and decides whether to compare them.
    pub(super) fn sync(&mut self, gallery: &Gallery, cx: &mut Context) {
        let (game, size) = (&*cx.game, cx.game.rules.size);
        if self.kind != game.kind {
            self.kind = game.kind.clone();
            // A lesson's words name the tiles.
            self.are_given = matches!(game.kind, GameKind::Lesson(_))
                || game.kind.challenge().is_some_and(|sent| sent.numbers);
        }
        self.tiles_name = format!("{} {}", gallery.theme(), game.rules.key());
        let tiles = Some((gallery.face(), game.target.clone()));
        if self.tiles != tiles {
            self.tiles = tiles;
            let is_coarse =
                size.rows == size.columns && size.squares() <= DISTINCT_UP_TO;
            self.is_comparing = match gallery.theme() {
                Theme::Drawing(_)
                    if is_coarse && gallery.crop().zoom == 100 =>
                {
                    false
                }
                Theme::Rows | Theme::Fringe | Theme::Grids => false,
                // A challenge has numbers if its sender had them.
                _ => !(gallery.is_given() && game.kind.challenge().is_some()),
            };
            self.has_alike_tiles &= self.is_comparing;
        }
        if !self.are_needed(cx.settings) {
            cx.notices.withdraw(Topic::AlikeTiles);
        }
    }

    /// Gives the comparison that is to be made, if there is one.
    pub(super) fn job(&self) -> Option<Job> {
        match self.tiles.as_ref().filter(|_| self.is_comparing)? {
            (Face::Picture(image, crop), goal) => {
                Some(Job::CompareTiles(image.clone(), *crop, goal.clone()))
            }
            _ => None,
        }
    }

    /// Says whether tiles look alike, and the player has not refused numbers.
    fn are_needed(&self, settings: &Settings) -> bool {
        self.has_alike_tiles && settings.no_numbers_on != self.tiles_name
    }
}
