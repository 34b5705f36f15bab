//! The home screen's games to go on with: the latest, and a list of the others.

use crate::{App, input::Listen};
use rearrange_model::{
    Snapshot,
    board_state::BoardState,
    game::saved::GameId,
    message,
    program::View,
    state::{
        Action, Model,
        home::{HomeAction, Unfinished},
    },
};
use rearrange_ui::{
    Memo,
    board::{BoardView, paint},
    dom::El,
    elements,
};

/// A bigger board shows only its picture, as its tiles would be too small to see.
const MOST_DRAWN_SQUARES: usize = 64;

elements! {
    struct Elements {
        resume: El, resume_link: El, resume_note: El,
        unfinished: El, unfinished_title: El, games: El, more_games: El, remove_games: El,
        removed: El, removed_note: El, bring_back: El,
    }
}

/// Continue, and the list.
pub struct UnfinishedGames {
    ui: &'static Elements,
    listed: Memo<Snapshot<Vec<Unfinished>>>,
    cards: Vec<Card>,
}

/// One game of the list.
struct Card {
    /// What it shows, by which it is known to be up to date.
    game: (Option<GameId>, usize, BoardState),
    item: El,
    _board: Option<BoardView>,
}

impl View for UnfinishedGames {
    /// Shows the games, and offers to bring back any that were removed.
    fn render(&mut self, model: &Model) {
        let (ui, Some(home)) = (self.ui, &model.home) else { return };
        if !self.listed.is_new(&home.others) {
            return;
        }
        ui.resume.show(home.latest.is_some());
        if let Some(game) = &home.latest {
            ui.resume_link.set("href", &link(game));
            let note = message!(
                "continue-note",
                title = game.title.clone(),
                moves = game.moves
            );
            ui.resume_note.say(&note);
        }
        let (focused, removed) =
            (ui.unfinished.focused(), home.removed_count());
        self.render_cards(&home.others);
        ui.unfinished.show(home.other_count + removed > 0);
        ui.more_games.show(home.other_count > home.others.len());
        ui.remove_games.show(home.other_count > 0);
        ui.removed.show(removed > 0);
        ui.removed_note.say(
            &(removed > 0).then(|| message!("games-removed", count = removed)),
        );
        if focused.is_some_and(|control| control.is_gone()) {
            ui.unfinished_title.focus_in_place();
        }
    }
}

impl UnfinishedGames {
    /// Makes the buttons work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on_choice(&ui.games, "data-remove", |id| {
            Some(Action::Home(HomeAction::RemoveGame(id.parse().ok()?)))
        });
        app.on_press(&ui.more_games, || {
            Action::Home(HomeAction::ShowMoreGames)
        });
        app.on_press(&ui.remove_games, || {
            Action::Home(HomeAction::RemoveAllGames)
        });
        app.on_press(&ui.bring_back, || {
            Action::Home(HomeAction::BringGamesBack)
        });
        Self { ui, listed: Memo::default(), cards: Vec::new() }
    }

    /// Lists the games, and keeps the cards that have not changed.
    fn render_cards(&mut self, games: &[Unfinished]) {
        let mut old = std::mem::take(&mut self.cards);
        for game in games {
            let shown = (game.id, game.moves, game.board.clone());
            let kept = old.extract_if(.., |card| card.game == shown).next();
            self.cards.push(kept.unwrap_or_else(|| Card::new(game)));
        }
        old.iter().for_each(|card| card.item.0.remove());
        for (index, card) in self.cards.iter().enumerate() {
            let in_place = self.ui.games.children().nth(index);
            if in_place.as_ref() != Some(&card.item) {
                self.ui.games.insert(&card.item, in_place.as_ref());
            }
        }
    }
}

impl Card {
    /// Makes a game's card: a link with its small board, and a button to remove it.
    fn new(game: &Unfinished) -> Self {
        let (item, state) = (El::new("li"), &game.board);
        let anchor = item.add("a");
        anchor.set("href", &link(game)).set_number("data-moves", game.moves);
        let frame = anchor.add("div");
        frame.set("aria-hidden", "true");
        let board = if state.board.size().squares() <= MOST_DRAWN_SQUARES {
            let mut view =
                BoardView::new(frame.add("table").set("class", "board"));
            view.render(state);
            Some(view)
        } else {
            paint(
                frame.add("div").set("class", "preview"),
                &state.look,
                state.board.size(),
            );
            None
        };
        anchor.add("strong").say(&game.title);
        anchor
            .add("span")
            .set("class", "note")
            .say(&message!("move-count", moves = game.moves));
        let remove = item.add_button();
        remove.set(
            "data-remove",
            &game.id.map(|id| id.to_string()).unwrap_or_default(),
        );
        remove.label(&message!(
            "remove-game",
            title = game.title.clone(),
            moves = game.moves
        ));
        remove.text("×");
        Self { game: (game.id, game.moves, state.clone()), item, _board: board }
    }
}

/// Gives the address that opens a game.
fn link(game: &Unfinished) -> String {
    game.id.map_or("game.html".into(), |id| format!("game.html#game={id}"))
}
