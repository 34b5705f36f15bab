//! The playable board: what can move, what is marked, and where the focus is.

use rearrange::internal::Size;
use rearrange_play::game::{Game, Help, Phase, Report};
use rearrange_ui::{
    board_view::{BoardView, Pieces},
    dom::{El, body, document, el},
};

/// The board's table, and the marks now on it.
pub struct Tiles {
    view: BoardView,
    size: Option<Size>,
    marked: Option<El>,
    /// The holes that a win has filled in.
    filled: Vec<El>,
    /// The tile that waits for a direction, and the buttons that give one.
    choice: Option<(El, Vec<El>)>,
}

impl Tiles {
    /// Takes over the table.
    pub fn new() -> Self {
        let view = BoardView::new(el("board"));
        Self {
            view,
            size: None,
            marked: None,
            filled: Vec::new(),
            choice: None,
        }
    }

    /// Catches up with what an action did.
    pub fn show(&mut self, game: &Game, report: &Report) {
        let table = self.view.table.clone();
        let focus =
            El::of(document().active_element()).filter(|_| table.has_focus());
        let chosen = self.close_choice();
        if report.new_board {
            self.draw(game);
        } else {
            self.slide(game, &report.slides);
        }
        if let Some(square) = report.stuck {
            self.view.shake(square);
        }
        self.view.mark_hint(&game.board, game.hint());
        self.mark_hole(game);
        let busy = game.is_shuffling()
            || matches!(game.help, Help::Seeking { .. } | Help::Playing);
        if table.get("aria-busy") != Some(busy.to_string()) {
            table.set("aria-busy", &busy.to_string());
        }
        table.flag("data-shuffling", game.is_shuffling());
        self.fill_holes(game);
        // Moving an element drops its focus, and so does removing it.
        if let Some(focus) = focus.filter(|focus| !focus.has_focus()) {
            let heirs =
                [Some(focus), chosen, Some(table)].into_iter().flatten();
            heirs
                .filter(|heir| heir.0.is_connected())
                .take(1)
                .for_each(|heir| heir.focus());
        }
        self.open_choice(game);
    }

    /// Finds the square that holds an element.
    pub fn square_of(&self, cell: &El) -> Option<usize> {
        self.view.cells.iter().position(|other| other == cell)
    }

    /// Finds the square under a point, wherever the tiles seem to be.
    pub fn square_at(&self, x: f64, y: f64) -> Option<usize> {
        let size = self.size?;
        let area =
            self.view.table.children().next()?.0.get_bounding_client_rect();
        let index = |at: f64, length: f64, count: usize| {
            (0.0..length)
                .contains(&at)
                .then(|| (at / length * count as f64) as usize)
        };
        let row = index(y - area.top(), area.height(), size.rows)?;
        let column = index(x - area.left(), area.width(), size.columns)?;
        Some(size.square(row.min(size.rows - 1), column.min(size.columns - 1)))
    }

    /// Gives the width of a square in CSS pixels.
    pub fn square_width(&self) -> f64 {
        self.view.cells.first().map_or(0.0, |cell| cell.0.offset_width().into())
    }

    /// Draws the whole board.
    fn draw(&mut self, game: &Game) {
        let size = game.board.size();
        self.size = Some(size);
        body().style("--rows", &size.rows.to_string());
        body().style("--columns", &size.columns.to_string());
        if game.phase == Phase::Placeholders {
            return self.view.draw(&game.board, Pieces::Placeholders);
        }
        self.view.draw(&game.board, Pieces::Buttons);
        let holes = game.board.holes().iter();
        holes
            .flat_map(|&hole| size.beside(hole))
            .for_each(|at| self.label(game, at));
    }

    /// Slides tiles, and renames those that this frees or shuts in.
    fn slide(&self, game: &Game, slides: &[(usize, usize)]) {
        slides.iter().for_each(|&(from, to)| self.view.slide(from, to));
        let size = game.board.size();
        let squares = slides.iter().flat_map(|&(from, to)| [from, to]);
        squares
            .flat_map(|at| size.beside(at))
            .for_each(|at| self.label(game, at));
    }

    /// Names the ways that a square's tile can go, and lets Tab stop there.
    fn label(&self, game: &Game, square: usize) {
        let Some(tile) = self.view.tile(square) else { return };
        let moves = game.board.moves_from(square);
        let mut name = format!("Tile {}", game.board.cells()[square]);
        for (index, step) in moves.iter().enumerate() {
            name += if index == 0 { ", slides " } else { " or " };
            name += step.direction.word();
        }
        tile.set("aria-label", &name);
        tile.set("tabindex", if moves.is_empty() { "-1" } else { "0" });
    }

    /// Marks the hole that the keys act on, if there are several.
    fn mark_hole(&mut self, game: &Game) {
        if let Some(old) = self.marked.take() {
            old.flag("data-marked", false);
        }
        if game.board.holes().len() > 1 {
            let cell = self.view.cells.get(game.marked_hole());
            self.marked =
                cell.map(|cell| cell.flag("data-marked", true).clone());
        }
    }

    /// Shows the picture's missing pieces while the game is won.
    fn fill_holes(&mut self, game: &Game) {
        for cell in self.filled.drain(..) {
            cell.flag("data-filled", false);
        }
        if game.phase == Phase::Won {
            let cells =
                game.board.holes().iter().map(|&at| &self.view.cells[at]);
            self.filled.extend(
                cells.map(|cell| cell.flag("data-filled", true).clone()),
            );
        }
    }

    /// Turns the holes that a clicked tile could go to into buttons.
    fn open_choice(&mut self, game: &Game) {
        let Some(square) = game.choice else { return };
        let Some(tile) = self.view.tile(square) else { return };
        let buttons = game.options(square).into_iter().map(|(way, hole)| {
            let button = self.view.cells[hole].add("button");
            button.set("type", "button").set("data-way", way.letter());
            button.set("aria-label", &format!("Move {}", way.word())).clone()
        });
        let buttons: Vec<_> = buttons.collect();
        buttons.iter().take(1).for_each(El::focus);
        self.choice = Some((tile.flag("data-chosen", true).clone(), buttons));
    }

    /// Removes those buttons, and gives the tile that they were for.
    fn close_choice(&mut self) -> Option<El> {
        let (tile, buttons) = self.choice.take()?;
        buttons.iter().for_each(|button| button.0.remove());
        Some(tile.flag("data-chosen", false).clone())
    }
}
