//! Frames the picture, by sliders or by dragging and pinching its preview.

use crate::{App, input::Listen};
use rearrange::Size;
use rearrange_model::{
    picture::{Crop, Look},
    program::View,
    state::{Action, Cue, Model, gallery::GalleryAction},
};
use rearrange_ui::{
    Field, Memo,
    board::paint,
    dom::{El, body, listen, point},
    elements,
};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

elements! {
    struct Elements {
        crop: El, crop_view: El, crop_zoom: Field, crop_x: Field, crop_y: Field,
    }
}

/// The preview and the sliders.
pub struct CropPanel {
    ui: &'static Elements,
    preview: Memo<(Look, Size)>,
}

impl View for CropPanel {
    /// Shows the picture's framing.
    fn render(&mut self, model: &Model) {
        let (ui, crop) = (self.ui, model.gallery.crop());
        ui.crop.show(!model.gallery.is_given());
        let preview = (model.look(), model.game.rules.size);
        if self.preview.is_new(&preview) {
            paint(&ui.crop_view, &preview.0, preview.1);
            ui.crop_zoom.set_value(crop.zoom);
            ui.crop_x.set_value(crop.x);
            ui.crop_y.set_value(crop.y);
        }
    }

    /// Scrolls a new photo's preview into view, in Play's sheet.
    fn perform(&mut self, cue: &Cue) {
        if *cue == Cue::RevealFraming && body().has("data-sheet") {
            self.ui.crop.reveal();
        }
    }
}

impl CropPanel {
    /// Makes the sliders and the preview work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on(&ui.crop, "input", |_| {
            let read = |slider: &Field| slider.value().parse().ok();
            let crop = Crop::new(
                read(&ui.crop_zoom)?,
                read(&ui.crop_x)?,
                read(&ui.crop_y)?,
            );
            Some(Action::Gallery(GalleryAction::Frame(crop)))
        });
        attach_dragging(app, &ui.crop_view);
        Self { ui, preview: Memo::default() }
    }
}

/// Reports how far the preview has been dragged and pinched since the number of
/// fingers on it last changed.
fn attach_dragging(app: &App, preview: &'static El) {
    let gesture = Rc::new(RefCell::new(Gesture::default()));
    let id = |event: &Event| event.unchecked_ref::<PointerEvent>().pointer_id();
    for name in ["pointerdown", "lostpointercapture"] {
        let (gesture, app) = (gesture.clone(), app.clone());
        listen(preview, name, move |event| {
            let mut gesture = gesture.borrow_mut();
            gesture.fingers.retain(|finger| finger.0 != id(event));
            if name == "pointerdown" {
                let _ = preview.0.set_pointer_capture(id(event));
                gesture.fingers.push((id(event), point(event)));
            }
            (gesture.from, gesture.start) =
                (app.model().gallery.crop(), gesture.shape());
        });
    }
    app.on(preview, "pointermove", move |event| {
        let mut gesture = gesture.borrow_mut();
        gesture.fingers.iter_mut().find(|finger| finger.0 == id(event))?.1 =
            point(event);
        let ([from_x, from_y, spread], [x, y, now]) =
            (gesture.start, gesture.shape());
        let area = preview.0.get_bounding_client_rect();
        let (right, down) =
            ((x - from_x) / area.width(), (y - from_y) / area.height());
        Some(Action::Gallery(GalleryAction::Drag {
            from: gesture.from,
            pinch: now / spread,
            right,
            down,
        }))
    });
}

/// The fingers on the preview, and how things stood when the last one came or went.
#[derive(Default)]
struct Gesture {
    fingers: Vec<(i32, (f64, f64))>,
    from: Crop,
    start: [f64; 3],
}

impl Gesture {
    /// Gives the point between the first and last fingers, and how far apart they are.
    fn shape(&self) -> [f64; 3] {
        let [a, b] = [self.fingers.first(), self.fingers.last()]
            .map(|it| it.map_or((0.0, 0.0), |it| it.1));
        let spread = ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt();
        [(a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0, spread.max(1.0)]
    }
}
