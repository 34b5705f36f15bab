//! The puzzle inside `<rearrange-puzzle>`: one game on the board component.

mod attributes;

use attributes::Attributes;
use js_sys::Function;
use rand::rngs::SmallRng;
use rearrange_boundary::{Thrown, seeded_rng};
use rearrange_model::{
    board_state::BoardState,
    game::{Event, Game, GameAction, Input, Moment, News, Phase, Refusal},
    message,
    picture::{Crop, Face, Image, Look},
    text::names,
};
use rearrange_ui::{
    Shared,
    board::{BoardView, read_key},
    dom::{self, El},
};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// One element's puzzle. Freeing it empties its table and ends its listeners.
#[wasm_bindgen]
pub struct Puzzle(Shared<State>);

struct State {
    game: Game,
    look: Look,
    view: BoardView,
    status: El,
    rng: SmallRng,
    /// The tile that the page points at, until the board changes.
    highlighted: Option<u16>,
    /// Takes the tile, the moves, the time and whether it is solved. It only notes them.
    on_move: Function,
}

#[wasm_bindgen]
impl Puzzle {
    /// Takes over a table, and a line for a screen reader.
    #[wasm_bindgen(constructor)]
    pub fn new(
        table: HtmlElement,
        status: HtmlElement,
        #[wasm_bindgen(
            unchecked_param_type = "(tile: number, moves: number, ms: number, isSolved: boolean) => void"
        )]
        on_move: Function,
    ) -> Thrown<Puzzle> {
        let (table, rng) = (El(table), seeded_rng()?);
        let state = Shared::new(|me| State {
            game: Game::default(),
            look: Look { face: Face::Rows, numbers: false },
            view: BoardView::playable(&table, move |input, ms| {
                me.run(move |state: &mut State| _ = state.take(input, ms));
            }),
            status: El(status),
            rng,
            highlighted: None,
            on_move,
        });
        state.handle().on(&table, "keydown", |state, event| {
            if let Some(input) = read_key(event.unchecked_ref()) {
                if input != Input::Cancel {
                    event.prevent_default();
                }
                state.take(input, event.time_stamp());
            }
        });
        Ok(Self(state))
    }

    /// Starts a game by the attributes, or else says why not and starts another.
    pub fn start(
        &self,
        board: Option<String>,
        rows: Option<String>,
        columns: Option<String>,
        holes: Option<String>,
        goal: Option<String>,
    ) -> Option<String> {
        let given = Attributes { board, sides: [rows, columns], holes, goal };
        self.0.handle().ask(|state| {
            let (rules, board, fault) = match given.read() {
                Ok((rules, board)) => (rules, board, None),
                Err(fault) => (given.fallback(), None, Some(fault)),
            };
            state.game = Game::casual(rules, board, &mut state.rng);
            state.begin();
            fault
        })?
    }

    /// Starts afresh on a random board.
    pub fn scramble(&self) {
        self.0.handle().run(|state| {
            state.game =
                Game::casual(state.game.rules.clone(), None, &mut state.rng);
            state.begin();
        });
    }

    /// Slides a tile if it can go just one way, and says whether it did.
    pub fn slide(&self, tile: u16) -> bool {
        let slide = |state: &mut State| {
            let square = state.game.board.square_of(tile)?;
            let [(way, _)] = state.game.ways_to_holes(square)[..] else {
                return None;
            };
            Some(state.take(Input::Swipe(square, way), dom::now()))
        };
        self.0.handle().ask(slide) == Some(Some(true))
    }

    /// Takes the last move back, even the winning one, and says whether there was one.
    pub fn undo(&self) -> bool {
        let undo = |state: &mut State| {
            state.game.options.locks_after_win = false;
            let has_moved = state.take(Input::Undo, dom::now());
            state.game.options.locks_after_win = true;
            has_moved
        };
        self.0.handle().ask(undo) == Some(true)
    }

    /// Points at a tile, or at none, and says whether the board has it.
    pub fn highlight(&self, tile: u16) -> bool {
        let point = |state: &mut State| {
            state.highlighted = state.game.board.square_of(tile).map(|_| tile);
            state.render();
            state.highlighted.is_some()
        };
        self.0.handle().ask(point) == Some(true)
    }

    /// Shows the picture at an address that is safe in quotes, or else numbers.
    pub fn set_look(&self, url: Option<String>, aspect: f64, numbers: bool) {
        let picture = |url| {
            Face::Picture(Image { url, aspect, owner: None }, Crop::default())
        };
        let look = Look { face: url.map_or(Face::Rows, picture), numbers };
        self.0.handle().run(|state| {
            state.look = look;
            state.render();
        });
    }

    /// Writes the board as text.
    pub fn text(&self) -> String {
        self.0
            .handle()
            .ask(|state| state.game.board.to_string())
            .unwrap_or_default()
    }
}

impl State {
    /// Applies an input, shows what it did, and says whether a tile moved.
    fn take(&mut self, input: Input, ms: f64) -> bool {
        let now = Moment { ms, date: 0 };
        let events =
            self.game.update(GameAction::Input(input), now, &mut self.rng);
        self.highlighted
            .take_if(|_| events.iter().any(|it| matches!(it, Event::Slid(..))));
        self.render();
        let mut moved = None;
        for event in events {
            match event {
                Event::News(News::Moved(slide)) => moved = Some(slide),
                Event::Refused(Refusal::Stuck { square, .. }) => {
                    self.view.shake(square)
                }
                _ => {}
            }
        }
        let Some(slide) = moved else { return false };
        let (moves, is_won) =
            (self.game.moves(), self.game.phase == Phase::Won);
        self.status.say(&match is_won {
            true => message!("solved", moves = moves),
            false => names::slide(slide),
        });
        let time = self.game.clock.read(ms);
        let _ = self.on_move.call4(
            &JsValue::NULL,
            &slide.tile.into(),
            &moves.into(),
            &time.into(),
            &is_won.into(),
        );
        true
    }

    /// Shows a new game.
    fn begin(&mut self) {
        self.game.options.locks_after_win = true;
        self.highlighted = None;
        self.status.text("");
        self.render();
    }

    /// Draws the board. A highlighted tile has an arrow if it can go just one way.
    fn render(&mut self) {
        let mut state = BoardState::of(&self.game, self.look.clone());
        if let Some(square) =
            self.highlighted.and_then(|tile| state.board.square_of(tile))
        {
            state.marks.picked = Some(square);
            state.marks.hints = state.board.moves_from(square);
            state
                .marks
                .hints
                .truncate(usize::from(state.marks.hints.len() == 1));
        }
        self.view.render(&state);
    }
}
