//! Shows the chosen picture: the gallery, the crop, and numbers when needed.

use super::{App, canvas, photo, pointer::point, with_app};
use rearrange::internal::Size;
use rearrange_play::{
    game::{Action, Help, Phase},
    picture::{Crop, Rectangle, SAMPLES, Theme, has_alike_tiles},
    stored::Record,
};
use rearrange_ui::{
    dom::{El, body, document, el, listen, wait},
    message,
};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, PointerEvent, Url};

/// The gallery's drawings have no alike tiles up to this many squares.
const DISTINCT_UP_TO: usize = 16;

/// What is known about the pictures, beyond the settings.
#[derive(Default)]
pub struct Picture {
    pub own: Option<photo::Photo>,
    /// What was last checked for alike tiles.
    checked: Option<Cut>,
    /// Whether it had any.
    alike: bool,
    /// Where a drag of the preview began, and the crop then.
    drag: Option<((f64, f64), Crop)>,
}

/// One way to cut one picture into tiles.
#[derive(Clone, PartialEq)]
struct Cut {
    url: String,
    part: Rectangle,
    size: Size,
    tiles: usize,
}

/// Makes the controls work.
pub fn attach() {
    el("gallery").on("click", |event| {
        let name = El::around(&event, "[data-theme]")
            .and_then(|b| b.get("data-theme"));
        if let Some(theme) = name.as_deref().and_then(Theme::named) {
            message::dismiss();
            with_app(|app| app.choose_theme(theme));
        }
    });
    el("numbers").on("input", |_| {
        with_app(|app| {
            let (numbers, name) = (el("numbers").is_checked(), app.cut_name());
            let overrules = app.picture.alike && !numbers;
            app.change(|settings| {
                settings.numbers = numbers;
                if overrules {
                    settings.no_numbers_on = name;
                }
            });
            app.show_numbers();
        });
    });
    for id in ["crop-zoom", "crop-x", "crop-y"] {
        el(id).on("input", |_| {
            let read = |id| el(id).value().parse().unwrap_or(0);
            let crop =
                Crop::new(read("crop-zoom"), read("crop-x"), read("crop-y"));
            with_app(|app| app.set_crop(crop));
        });
    }
    attach_drag(el("crop-view"));
}

impl App {
    /// Changes the picture, and shows it even if the placeholders were up.
    pub(super) fn choose_theme(&mut self, theme: Theme) {
        self.change(|settings| settings.theme = theme);
        if self.game.phase == Phase::Placeholders {
            self.act(Action::Load, 0.0);
        }
        self.show_picture();
    }

    /// Tells the style sheet what to show, and has new tiles compared.
    pub(super) fn show_picture(&mut self) {
        let theme = self.shown_theme();
        body().set("data-look", theme.name());
        for button in el("gallery").children() {
            let pressed =
                button.get("data-theme").as_deref() == Some(theme.name());
            button.set("aria-pressed", &pressed.to_string());
        }
        let Crop { zoom, x, y } = *self.settings.crop();
        for (id, value) in [("crop-zoom", zoom), ("crop-x", x), ("crop-y", y)] {
            el(id).set_value(&value);
        }
        if let Some(cut) = self.cut() {
            cut.show();
            if self.picture.checked.replace(cut.clone()).as_ref() != Some(&cut)
            {
                let is_plain = theme != Theme::Own && zoom == 100;
                spawn_local(cut.compare(is_plain));
            }
        }
        self.show_numbers();
    }

    /// Lays the numbers over the picture, or takes them off.
    fn show_numbers(&self) {
        let shown = self.settings.numbers || self.needs_numbers();
        el("alike").show(self.picture.alike);
        el("numbers").set_checked(shown);
        body().flag("data-numbers", shown);
    }

    /// Says whether tiles look alike, and the player has not waved that off.
    fn needs_numbers(&self) -> bool {
        self.picture.alike && self.settings.no_numbers_on != self.cut_name()
    }

    /// Names the theme and the board's shape.
    fn cut_name(&self) -> String {
        format!(
            "{} {}",
            self.shown_theme().name(),
            Record::group(&self.game.board)
        )
    }

    /// Frames the picture anew.
    fn set_crop(&mut self, crop: Crop) {
        self.change(|settings| *settings.crop() = crop);
        self.show_picture();
    }

    /// Gives the chosen theme, unless that is a photo which is gone.
    fn shown_theme(&self) -> Theme {
        match self.settings.theme {
            Theme::Own if self.picture.own.is_none() => Theme::default(),
            theme => theme,
        }
    }

    /// Gives the present cut, unless the tiles are plain numbers.
    fn cut(&mut self) -> Option<Cut> {
        let (url, aspect) = match (self.shown_theme(), &self.picture.own) {
            (Theme::Drawing(name), _) => (format!("tiles/{name}.svg"), 1.0),
            (Theme::Own, Some(own)) => (own.url.clone(), own.aspect),
            _ => return None,
        };
        let (size, tiles) =
            (self.game.board.size(), self.game.board.places().len());
        let part = self.settings.crop().rectangle(aspect, size);
        Some(Cut { url, part, size, tiles })
    }
}

impl Cut {
    /// Hands the picture and its part to the style sheet.
    fn show(&self) {
        let Rectangle { left, top, width, height } = self.part;
        let sides = [
            ("--left", left),
            ("--top", top),
            ("--width", width),
            ("--height", height),
        ];
        for (name, fraction) in sides {
            body().style(name, &((fraction * 1e6) as u32).to_string());
        }
        // The style sheets, in `www/`, would resolve a relative address.
        let base = document().base_uri().ok().flatten().unwrap_or_default();
        if let Ok(url) = Url::new_with_base(&self.url, &base) {
            body().style("--picture", &format!("url(\"{}\")", url.href()));
        }
    }

    /// Turns the numbers on, with a word of why, if two tiles look alike.
    async fn compare(self, is_plain_drawing: bool) {
        let Size { rows, columns } = self.size;
        let is_fine = self.size.squares() > DISTINCT_UP_TO;
        let alike = if is_plain_drawing && rows == columns && !is_fine {
            false
        } else {
            // From disk a drawing's pixels cannot be read.
            self.measure().await.unwrap_or(is_fine)
        };
        with_app(|app| {
            if app.picture.checked.as_ref() == Some(&self) {
                app.picture.alike = alike;
                app.show_numbers();
                // A win or a hint is the greater news.
                let is_quiet =
                    app.game.phase != Phase::Won && app.game.help == Help::Off;
                if app.needs_numbers() && !app.settings.numbers && is_quiet {
                    message::say(
                        "Some tiles look alike, so the numbers are on.",
                    );
                }
            }
        });
    }

    /// Shrinks each tile to a few pixels, and compares those.
    async fn measure(&self) -> Option<bool> {
        let image = canvas::load(&self.url).await?;
        wait(image.decode()).await.ok()?;
        let (across, down) =
            (self.size.columns * SAMPLES, self.size.rows * SAMPLES);
        let canvas = canvas::Canvas::new(across as u32, down as u32)?;
        canvas.draw(&image, self.part)?;
        Some(has_alike_tiles(&canvas.pixels()?, self.size, self.tiles))
    }
}

/// Lets a drag of the preview move the crop.
fn attach_drag(preview: El) {
    let target = preview.0.clone();
    listen(&preview.0, "pointerdown", move |event: PointerEvent| {
        let _ = target.set_pointer_capture(event.pointer_id());
        with_app(|app| {
            app.picture.drag = Some((point(&event), *app.settings.crop()))
        });
    });
    listen(&preview.0, "lostpointercapture", |_: Event| {
        with_app(|app| app.picture.drag = None);
    });
    listen(&preview.0.clone(), "pointermove", move |event: PointerEvent| {
        with_app(|app| {
            let (((from_x, from_y), crop), cut) =
                app.picture.drag.zip(app.cut())?;
            let ((x, y), area) =
                (point(&event), preview.0.get_bounding_client_rect());
            let (right, down) =
                ((x - from_x) / area.width(), (y - from_y) / area.height());
            app.set_crop(crop.dragged(cut.part, right, down));
            Some(())
        });
    });
}
