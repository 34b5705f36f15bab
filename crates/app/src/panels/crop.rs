//! Frames the picture, by sliders or by dragging its preview.

use crate::{App, input::Listen};
use rearrange::Size;
use rearrange_model::{
    picture::{Crop, Look},
    program::View,
    state::{Action, Model, gallery::GalleryAction},
};
use rearrange_ui::{
    Field, Memo,
    board::paint,
    dom::{El, listen, point},
    elements,
};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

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

/// Reports how far the preview has been dragged, from where the drag began.
fn attach_dragging(app: &App, preview: &'static El) {
    let start = Rc::new(Cell::new(None));
    let (began, own) = (start.clone(), app.clone());
    listen(preview, "pointerdown", move |event| {
        let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
        let _ = preview.0.set_pointer_capture(pointer);
        began.set(Some((point(event), own.model().gallery.crop())));
    });
    let ended = start.clone();
    listen(preview, "lostpointercapture", move |_| ended.set(None));
    app.on(preview, "pointermove", move |event| {
        let (((from_x, from_y), from), (x, y)) = (start.get()?, point(event));
        let area = preview.0.get_bounding_client_rect();
        let (right, down) =
            ((x - from_x) / area.width(), (y - from_y) / area.height());
        Some(Action::Gallery(GalleryAction::Drag { from, right, down }))
    });
}
