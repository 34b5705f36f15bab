//! Keeps the board component in step with the game.

use crate::App;
use rearrange_model::game::{Event, Help, Phase, Refusal};
use rearrange_ui::board::{Marks, Pieces};

impl App {
    /// Draws what some events did to the tiles, and says whether any moved.
    pub fn show_tiles(&mut self, events: &[Event]) -> bool {
        let game = &self.game;
        let (mut slides, mut is_new) = (Vec::new(), false);
        self.stuck = None;
        for event in events {
            match *event {
                Event::NewBoard => is_new = true,
                Event::Slid(from, to) => slides.push((from, to)),
                Event::Refused(Refusal::Stuck { square, tile, .. }) => {
                    self.board.shake(square);
                    self.stuck = Some(tile);
                }
                _ => {}
            }
        }
        let pieces = match game.phase {
            _ if game.draft.is_some() => Pieces::Swappable,
            Phase::Placeholders => Pieces::Placeholders,
            _ if game.is_blank() => Pieces::Blank,
            _ => Pieces::Buttons,
        };
        match is_new {
            true => self.board.draw(game.shown(), &game.target, pieces),
            false => self.board.slide(&slides, game.shown()),
        }
        self.mark_tiles();
        is_new || !slides.is_empty()
    }

    /// Marks what the game and the tutor point at.
    pub fn mark_tiles(&mut self) {
        let game = &self.game;
        let unsolvable = game.unsolvable.iter().flat_map(|why| why.tiles());
        let marks = match &game.draft {
            Some(draft) => Marks { picked: draft.picked, ..Marks::default() },
            None => Marks {
                hint: game.hint(),
                named: self.stuck.into_iter().chain(unsolvable).collect(),
                teaching: self.teacher.marks.clone(),
                hole: (game.rules.holes > 1).then(|| game.marked_hole()),
                choice: game
                    .choice
                    .map(|square| (square, game.options(square))),
                picked: None,
                is_whole: game.phase == Phase::Won,
                is_busy: game.is_shuffling()
                    || matches!(
                        game.help,
                        Help::Seeking { .. } | Help::Playing
                    ),
                is_slow: game.is_shuffling(),
            },
        };
        self.board.mark(game.shown(), &marks);
    }
}
