//! Keeps the board component in step with the game.

use crate::App;
use rearrange_play::game::{Event, Help, Phase, Refusal};
use rearrange_ui::board::{Marks, Pieces};

impl App {
    /// Draws what some events did to the tiles, and says whether any moved.
    pub fn show_tiles(&mut self, events: &[Event]) -> bool {
        let game = &self.game;
        let (mut slides, mut is_new) = (Vec::new(), false);
        for event in events {
            match *event {
                Event::NewBoard => is_new = true,
                Event::Slid(from, to) => slides.push((from, to)),
                Event::Refused(Refusal::Stuck { square, .. }) => {
                    self.board.shake(square);
                }
                _ => {}
            }
        }
        if !is_new {
            self.board.slide(&slides, &game.board);
        } else if game.phase == Phase::Placeholders {
            self.board.draw(&game.board, &game.target, Pieces::Placeholders);
        } else {
            self.board.draw(&game.board, &game.target, Pieces::Buttons);
        }
        let marks = self.marks();
        self.board.mark(&self.game.board, &marks);
        is_new || !slides.is_empty()
    }

    /// Lists what the game has marked.
    fn marks(&self) -> Marks {
        let game = &self.game;
        Marks {
            hint: game.hint(),
            hole: (game.rules.holes > 1).then(|| game.marked_hole()),
            choice: game.choice.map(|square| (square, game.options(square))),
            is_whole: game.phase == Phase::Won,
            is_busy: game.is_shuffling()
                || matches!(game.help, Help::Seeking { .. } | Help::Playing),
            is_slow: game.is_shuffling(),
        }
    }
}
