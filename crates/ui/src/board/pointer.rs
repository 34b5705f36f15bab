//! Plays by mouse, pen and finger: taps, swipes and hovering.
//!
//! A pointer means the square that it is on, not the tile that is drawn there,
//! so a tile in mid-slide can neither catch a tap nor take one twice.

use crate::{
    Shared,
    dom::{El, point, property},
};
use rearrange::{Direction, Size};
use rearrange_model::game::Input;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// A pointer that is down, and has not yet swiped.
struct Press {
    pointer: i32,
    square: usize,
    x: f64,
    y: f64,
    /// How far it must go to be a swipe.
    reach: f64,
}

/// What the pointers on one board are doing.
pub struct Pointers {
    table: El,
    report: Box<dyn Fn(Input, f64)>,
    size: Size,
    pub hover: bool,
    /// Whether a tile can be dragged to any square.
    drags: bool,
    presses: Vec<Press>,
    hovered: Option<usize>,
    /// When a pointer last came up, whose own click is then only an echo.
    released: Option<f64>,
}

impl Pointers {
    /// Starts listening to a table.
    pub fn attach(table: &El, report: Box<dyn Fn(Input, f64)>) -> Shared<Self> {
        let pointers = Shared::new(|_| Self {
            table: table.clone(),
            report,
            size: Size { rows: 1, columns: 1 },
            hover: false,
            drags: false,
            presses: Vec::new(),
            hovered: None,
            released: None,
        });
        let on = |name, handler: fn(&mut Self, &Event)| {
            pointers.handle().on(table, name, handler)
        };
        on("pointerdown", |all, event| all.read(event, Self::down));
        on("pointermove", |all, event| all.read(event, Self::moved));
        on("pointerup", |all, event| all.read(event, Self::up));
        on("pointercancel", |all, event| all.read(event, Self::cancel));
        on("pointerleave", |all, event| all.read(event, Self::leave));
        on("click", |all, event| all.read(event, Self::click));
        pointers
    }

    /// Takes a board's size and kind, and forgets the presses on another size.
    pub fn reset(&mut self, size: Size, drags: bool) {
        self.drags = drags;
        if std::mem::replace(&mut self.size, size) != size {
            self.presses.clear();
            self.hovered = None;
        }
    }

    /// Reports the input that an event makes, if it makes one.
    fn read(
        &mut self,
        event: &Event,
        reader: fn(&mut Self, &PointerEvent) -> Option<Input>,
    ) {
        if let Some(input) = reader(self, event.unchecked_ref()) {
            (self.report)(input, event.time_stamp());
        }
    }

    /// Notes where a press begins.
    fn down(&mut self, event: &PointerEvent) -> Option<Input> {
        self.take_press(event);
        let square =
            self.square_under(event).filter(|_| event.button() == 0)?;
        let (pointer, (x, y)) = (event.pointer_id(), point(event));
        let width =
            f64::from(self.table.0.offset_width()) / self.size.columns as f64;
        let reach = (width / 4.0).clamp(8.0, 24.0);
        self.presses.push(Press { pointer, square, x, y, reach });
        None
    }

    /// Makes a swipe of a press that has gone far enough, or else hovers.
    fn moved(&mut self, event: &PointerEvent) -> Option<Input> {
        if self.drags {
            return None;
        }
        if self.hover {
            let square = self.square_under(event)?;
            let from = self.hovered.replace(square);
            let stayed = |press: &Press| press.square == square;
            self.presses.retain(stayed);
            return (from != Some(square))
                .then_some(Input::Hover(from, square));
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
        if self.drags {
            let end = self.square_under(event)?;
            let is_tap = end == press.square;
            return Some(if is_tap {
                Input::Click(end)
            } else {
                Input::Drag(press.square, end)
            });
        }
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
        self.take_press(event)?.swipe(event).filter(|_| !self.drags)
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
        let row = property(&cell.0, "parentNode");
        let row = property(&row, "sectionRowIndex").as_f64()?;
        let column = property(&cell.0, "cellIndex").as_f64()?;
        Some(Input::Click(self.size.square(row as usize, column as usize)))
    }

    /// Finds the square under a pointer, wherever the tiles seem to be.
    fn square_under(&self, event: &Event) -> Option<usize> {
        let ((x, y), Size { rows, columns }) = (point(event), self.size);
        let area = self.table.children().next()?.0.get_bounding_client_rect();
        let index = |at: f64, length: f64, count: usize| {
            let index = ((at / length * count as f64) as usize).min(count - 1);
            (0.0..length).contains(&at).then_some(index)
        };
        let row = index(y - area.top(), area.height(), rows)?;
        let column = index(x - area.left(), area.width(), columns)?;
        Some(self.size.square(row, column))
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
    fn swipe(&self, event: &Event) -> Option<Input> {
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
