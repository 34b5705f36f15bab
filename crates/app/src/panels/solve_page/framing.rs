//! The photo, with a grid over it whose four corners can be dragged.

use crate::{App, input::Listen};
use rearrange::Direction;
use rearrange_model::{
    game::Input,
    program::View,
    state::{
        Action, Model,
        solve_page::{Framing, PhotoAction, SolveAction},
    },
    toy::{Corners, outline},
};
use rearrange_ui::{
    Memo,
    board::read_key,
    dom::{El, listen, point, property},
    elements,
};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

/// An arrow key moves a corner by this share of the photo's shorter side.
const NUDGE: f32 = 0.01;

elements! {
    struct Elements { framing: El, frame: El, frame_photo: El, frame_grid: El, corners: El, read_it: El }
}

/// The photo and its corners.
pub struct FramingPanel {
    ui: &'static Elements,
    drawn: Memo<(Option<Framing>, [f32; 2])>,
}

impl View for FramingPanel {
    /// Shows the photo, and puts the corners and the grid on it.
    fn render(&mut self, model: &Model) {
        let (ui, framing) = (
            self.ui,
            model.solve_page.as_ref().and_then(|page| page.framing()),
        );
        ui.framing.show(framing.is_some());
        if let Some(Framing { image, .. }) = &framing {
            ui.frame_photo.set("src", &image.url);
            ui.frame.style("--aspect", &image.aspect.to_string());
        }
        let pixels = ui.pixels();
        let (true, Some(framing)) =
            (self.drawn.is_new(&(framing.clone(), pixels)), framing)
        else {
            return;
        };
        let corners = framing.corners_in(pixels);
        let percent =
            |[x, y]: [f32; 2]| [x / pixels[0] * 100.0, y / pixels[1] * 100.0];
        for (handle, [x, y]) in ui.corners.children().zip(corners.map(percent))
        {
            handle
                .style("left", &format!("{x:.2}%"))
                .style("top", &format!("{y:.2}%"));
        }
        let lines = outline(corners, framing.size)
            .into_iter()
            .map(|ends| ends.map(percent));
        let path = lines.map(|[[x, y], [to_x, to_y]]| {
            format!("M{x:.2} {y:.2}L{to_x:.2} {to_y:.2}")
        });
        ui.frame_grid.set("d", &path.collect::<String>());
    }
}

impl FramingPanel {
    /// Makes the corners and Read it work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        // The photo's pixels are only known once it has loaded.
        app.on(&ui.frame_photo, "load", |_| Some(Action::Redraw));
        for (index, handle) in ui.corners.children().enumerate() {
            attach_dragging(app, ui, index, &handle);
            attach_nudging(app, ui, index, &handle);
        }
        let own = app.clone();
        app.on(&ui.read_it, "click", move |_| {
            Some(photo(PhotoAction::ReadWithin(ui.corners_of(&own)?)))
        });
        Self { ui, drawn: Memo::default() }
    }
}

/// Moves a corner as far as its pointer moves, so that a finger need not cover it.
fn attach_dragging(
    app: &App,
    ui: &'static Elements,
    index: usize,
    handle: &El,
) {
    let start = Rc::new(Cell::new(None));
    let (began, own, held) = (start.clone(), app.clone(), handle.clone());
    listen(handle, "pointerdown", move |event| {
        let _ = held.0.set_pointer_capture(
            event.unchecked_ref::<PointerEvent>().pointer_id(),
        );
        began.set(
            ui.corners_of(&own).map(|corners| (point(event), corners, false)),
        );
    });
    let ended = start.clone();
    app.on(handle, "lostpointercapture", move |_| {
        ended.take()?.2.then(|| photo(PhotoAction::DropCorner))
    });
    app.on(handle, "pointermove", move |event| {
        let ((from, corners, _), (x, y)) = (start.get()?, point(event));
        start.set(Some((from, corners, true)));
        let scale = ui.pixels()[0] / ui.frame.0.offset_width() as f32;
        Some(ui.shifted(
            corners,
            index,
            [x - from.0, y - from.1].map(|by| by as f32 * scale),
        ))
    });
}

/// Moves a corner by the arrow keys.
fn attach_nudging(app: &App, ui: &'static Elements, index: usize, handle: &El) {
    let own = app.clone();
    app.on(handle, "keydown", move |event| {
        let Input::Arrow(way) = read_key(event.dyn_ref()?)? else {
            return None;
        };
        event.prevent_default();
        let step = ui.pixels()[0].min(ui.pixels()[1]) * NUDGE;
        let shift = match way {
            Direction::Up => [0.0, -step],
            Direction::Down => [0.0, step],
            Direction::Left => [-step, 0.0],
            Direction::Right => [step, 0.0],
        };
        Some(ui.shifted(ui.corners_of(&own)?, index, shift))
    });
    app.on(handle, "keyup", |event| {
        matches!(read_key(event.dyn_ref()?)?, Input::Arrow(_))
            .then(|| photo(PhotoAction::DropCorner))
    });
}

impl Elements {
    /// Gives the photo's width and height.
    fn pixels(&self) -> [f32; 2] {
        let side = |name| {
            property(&self.frame_photo.0, name).as_f64().unwrap_or(0.0).max(1.0)
                as f32
        };
        ["naturalWidth", "naturalHeight"].map(side)
    }

    /// Gives the corners as they are drawn.
    fn corners_of(&self, app: &App) -> Option<Corners> {
        Some(
            app.model()
                .solve_page
                .as_ref()?
                .framing()?
                .corners_in(self.pixels()),
        )
    }

    /// Makes the action that moves one corner, no further than the photo's edge.
    fn shifted(
        &self,
        mut corners: Corners,
        index: usize,
        shift: [f32; 2],
    ) -> Action {
        corners[index] = [0, 1].map(|axis| {
            (corners[index][axis] + shift[axis]).clamp(0.0, self.pixels()[axis])
        });
        photo(PhotoAction::MoveCorners(corners))
    }
}

/// Makes an action of something that is done to the photo.
fn photo(action: PhotoAction) -> Action {
    Action::Solve(SolveAction::Photo(action))
}
