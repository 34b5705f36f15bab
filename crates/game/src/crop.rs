//! Frames the picture, by sliders or by dragging its preview.

use crate::App;
use rearrange_model::picture::Crop;
use rearrange_ui::{
    Field,
    board::Face,
    dom::{El, point},
    elements,
};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

elements! {
    struct Elements {
        crop: El, crop_view: El, crop_zoom: Field, crop_x: Field, crop_y: Field,
    }
}

/// The framing's controls.
pub struct Framing {
    ui: &'static Elements,
    /// Where a drag of the preview began, and the crop then.
    drag: Option<((f64, f64), Crop)>,
}

impl Framing {
    /// Finds the controls.
    pub fn new() -> Self {
        Self { ui: Elements::find(), drag: None }
    }
}

impl App {
    /// Makes the controls work.
    pub fn attach_framing(&self) {
        let ui = self.framing.ui;
        self.me.on(&ui.crop, "input", move |app, _| {
            let read = |slider: &Field| slider.value().parse().unwrap_or(0);
            let (x, y) = (read(&ui.crop_x), read(&ui.crop_y));
            app.set_crop(Crop::new(read(&ui.crop_zoom), x, y));
        });
        self.me.on(&ui.crop_view, "pointerdown", move |app, event| {
            let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
            let _ = ui.crop_view.0.set_pointer_capture(pointer);
            app.framing.drag = Some((point(event), app.crop()));
        });
        self.me.on(&ui.crop_view, "pointermove", Self::drag_crop);
        self.me.on(&ui.crop_view, "lostpointercapture", move |app, _| {
            app.framing.drag = None;
        });
    }

    /// Puts the picture's crop into the sliders.
    pub fn show_crop(&self) {
        let (ui, crop) = (self.framing.ui, self.crop());
        ui.crop.show(self.given().is_none());
        ui.crop_zoom.set_value(&crop.zoom);
        ui.crop_x.set_value(&crop.x);
        ui.crop_y.set_value(&crop.y);
    }

    /// Moves the crop along with a drag, if one is under way.
    fn drag_crop(&mut self, event: &Event) {
        if let Some(((from_x, from_y), crop)) = self.framing.drag
            && let Face::Picture { aspect, .. } = self.look().face
        {
            let area = self.framing.ui.crop_view.0.get_bounding_client_rect();
            let (x, y) = point(event);
            let (right, down) =
                ((x - from_x) / area.width(), (y - from_y) / area.height());
            let shown = crop.rectangle(aspect, self.game.rules.size);
            self.set_crop(crop.dragged(shown, right, down));
        }
    }

    /// Frames the picture anew.
    fn set_crop(&mut self, crop: Crop) {
        let theme = self.theme();
        self.change(&|settings| settings.set_crop(theme, crop));
        self.show_picture();
    }
}
