//! Plays by mouse, pen and finger: taps, swipes and hovering.
//!
//! A pointer means the square that it is on, not the tile that is drawn there,
//! so a tile in mid-slide can neither catch a tap nor take one twice.

use super::{dispatch, with_app};
use rearrange::Direction;
use rearrange_play::game::{Action, Input};
use rearrange_ui::dom::{El, el, listen};
use std::cell::RefCell;
use web_sys::{MouseEvent, PointerEvent};

/// A pointer that is down, and has not yet swiped.
struct Press {
    pointer: i32,
    square: usize,
    x: f64,
    y: f64,
    /// How far it must go to be a swipe.
    reach: f64,
}

/// What the pointers are doing.
#[derive(Default)]
struct Pointers {
    presses: Vec<Press>,
    hovered: Option<usize>,
    /// When a pointer last came up, whose own click is then only an echo.
    released: Option<f64>,
}

thread_local! {
    static POINTERS: RefCell<Pointers> = RefCell::default();
}

/// Starts listening to the board.
pub fn attach() {
    let board = el("board").0;
    type Reader = fn(&mut Pointers, &PointerEvent) -> Option<Input>;
    let readers: [(_, Reader); 6] = [
        ("pointerdown", Pointers::down),
        ("pointermove", Pointers::moved),
        ("pointerup", Pointers::up),
        ("pointercancel", Pointers::cancel),
        ("pointerleave", Pointers::leave),
        ("click", Pointers::click),
    ];
    for (name, read) in readers {
        listen(&board, name, move |event: PointerEvent| {
            if let Some(input) =
                POINTERS.with_borrow_mut(|state| read(state, &event))
            {
                dispatch(Action::Input(input), Some(&event));
            }
        });
    }
}

impl Pointers {
    /// Notes where a press begins.
    fn down(&mut self, event: &PointerEvent) -> Option<Input> {
        self.take_press(event);
        let square = square_under(event).filter(|_| event.button() == 0)?;
        let (pointer, (x, y)) = (event.pointer_id(), point(event));
        let width = with_app(|app| app.view.tiles.square_width())?;
        let reach = (width / 4.0).clamp(8.0, 24.0);
        self.presses.push(Press { pointer, square, x, y, reach });
        None
    }

    /// Makes a swipe of a press that has gone far enough, or else hovers.
    fn moved(&mut self, event: &PointerEvent) -> Option<Input> {
        if with_app(|app| app.settings.hover)? {
            let square = square_under(event)?;
            let entered = self.hovered.replace(square) != Some(square);
            let stayed = |press: &Press| press.square == square;
            self.presses.retain(stayed);
            return entered.then_some(Input::Hover(square));
        }
        if event.buttons() == 0 {
            self.take_press(event);
        }
        let swipe = self.press(event)?.swipe(event)?;
        self.take_press(event);
        Some(swipe)
    }

    /// Makes a tap, or a last-moment swipe, of a press that ends.
    fn up(&mut self, event: &PointerEvent) -> Option<Input> {
        self.released = Some(event.time_stamp());
        let press = self.take_press(event)?;
        press.swipe(event).or(Some(Input::Click(press.square)))
    }

    /// Forgets a press that the browser has taken for a gesture of its own.
    fn cancel(&mut self, event: &PointerEvent) -> Option<Input> {
        self.take_press(event);
        None
    }

    /// Ends a press that leaves the board.
    fn leave(&mut self, event: &PointerEvent) -> Option<Input> {
        self.hovered = None;
        self.take_press(event)?.swipe(event)
    }

    /// Answers a click from a key, a script or a screen reader.
    fn click(&mut self, event: &PointerEvent) -> Option<Input> {
        let is_echo = |released: f64| {
            let patience = if event.detail() > 0 { 1000.0 } else { 2.0 };
            event.time_stamp() - released < patience
        };
        if event.is_trusted() && self.released.is_some_and(is_echo) {
            return None;
        }
        let cell = El::around(event, "td")?;
        with_app(|app| app.view.tiles.square_of(&cell))?.map(Input::Click)
    }

    /// Finds an event's press.
    fn press(&self, event: &PointerEvent) -> Option<&Press> {
        self.presses.iter().find(|press| press.pointer == event.pointer_id())
    }

    /// Removes an event's press.
    fn take_press(&mut self, event: &PointerEvent) -> Option<Press> {
        let own = |press: &Press| press.pointer == event.pointer_id();
        let index = self.presses.iter().position(own)?;
        Some(self.presses.swap_remove(index))
    }
}

impl Press {
    /// Gives the swipe that ends at an event, if it is long enough for one.
    fn swipe(&self, event: &MouseEvent) -> Option<Input> {
        let (x, y) = point(event);
        let (right, down) = (x - self.x, y - self.y);
        let way = match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        let is_long = right.abs().max(down.abs()) >= self.reach;
        is_long.then_some(Input::Swipe(self.square, way))
    }
}

/// Finds the square under a pointer.
fn square_under(event: &MouseEvent) -> Option<usize> {
    let (x, y) = point(event);
    with_app(|app| app.view.tiles.square_at(x, y))?
}

/// Gives a pointer's place in the window.
pub fn point(event: &MouseEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}
