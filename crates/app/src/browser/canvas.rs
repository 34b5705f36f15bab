//! Loads, draws and reads pictures off screen.

use super::wait;
use js_sys::{Promise, Uint8Array};
use rearrange_model::picture::Rectangle;
use rearrange_ui::dom::{El, set_property};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement,
    ImageBitmap, Url,
};

#[wasm_bindgen(raw_module = "js/app/decode.ts")]
extern "C" {
    /// Decodes a file to a size, in a worker.
    #[wasm_bindgen(catch, js_name = decodePicture)]
    fn decode_picture(
        file: &Blob,
        width: f64,
        height: f64,
    ) -> Result<Promise, JsValue>;
}

/// A pale grey surface, on which a white logo shows as well as a black one.
pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    width: f64,
    height: f64,
}

impl Canvas {
    /// Makes a surface of so many pixels.
    pub fn new(width: u32, height: u32) -> Option<Self> {
        let element: HtmlCanvasElement = El::new("canvas").0.unchecked_into();
        element.set_width(width);
        element.set_height(height);
        // Each surface is drawn only to be read.
        let options = js_sys::Object::new();
        set_property(&options, "willReadFrequently", &true.into());
        let context: CanvasRenderingContext2d = element
            .get_context_with_context_options("2d", &options)
            .ok()??
            .unchecked_into();
        let (width, height) = (width.into(), height.into());
        set_property(&context, "imageSmoothingQuality", &"high".into());
        context.set_fill_style_str("#d5d9e4");
        context.fill_rect(0.0, 0.0, width, height);
        Some(Self { element, context, width, height })
    }

    /// Fills the surface with a part of an image.
    pub fn draw(
        &self,
        image: &HtmlImageElement,
        part: Rectangle,
    ) -> Option<()> {
        let (width, height) =
            (self.width / part.width, self.height / part.height);
        let (x, y) = (-part.left * width, -part.top * height);
        self.context
            .draw_image_with_html_image_element_and_dw_and_dh(
                image, x, y, width, height,
            )
            .ok()
    }

    /// Fills the surface with a file, decoded and scaled off the page's thread.
    pub async fn draw_file(&self, file: &Blob) -> Option<()> {
        let bitmap = decode_picture(file, self.width, self.height);
        let bitmap: ImageBitmap =
            wait(bitmap.ok()?).await.ok()?.unchecked_into();
        let drawn = self.context.draw_image_with_image_bitmap_and_dw_and_dh(
            &bitmap,
            0.0,
            0.0,
            self.width,
            self.height,
        );
        // WebKit may draw only when pixels are read, and needs the bitmap then.
        let _ = self.context.get_image_data(0.0, 0.0, 1.0, 1.0);
        bitmap.close();
        drawn.ok()
    }

    /// Makes a copy of half the width and height.
    pub fn halved(&self) -> Option<Self> {
        let half = Self::new(self.width as u32 / 2, self.height as u32 / 2)?;
        let drawn =
            half.context.draw_image_with_html_canvas_element_and_dw_and_dh(
                &self.element,
                0.0,
                0.0,
                half.width,
                half.height,
            );
        drawn.ok().map(|()| half)
    }

    /// Reads the surface as RGBA bytes, if the browser allows it.
    pub fn pixels(&self) -> Option<Vec<u8>> {
        let data =
            self.context.get_image_data(0.0, 0.0, self.width, self.height);
        Some(data.ok()?.data().0)
    }

    /// Encodes the surface, at a quality from 0 to 1.
    pub async fn jpeg(&self, quality: f64) -> Option<Blob> {
        let encoded = Promise::new(&mut |resolve, reject| {
            let encode =
                HtmlCanvasElement::to_blob_with_type_and_encoder_options;
            if let Err(error) =
                encode(&self.element, &resolve, "image/jpeg", &quality.into())
            {
                let _ = reject.call1(&JsValue::NULL, &error);
            }
        });
        wait(encoded).await.ok()?.dyn_into().ok()
    }
}

/// Loads an image far enough to know its size. No script in it runs.
pub async fn load(url: &str) -> Option<HtmlImageElement> {
    let image: HtmlImageElement = El::new("img").0.unchecked_into();
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(url);
    wait(loaded).await.ok().map(|_| image)
}

/// Loads a file as an image, whose address lasts until it is dropped.
pub async fn load_file(file: &Blob) -> Option<(HtmlImageElement, Address)> {
    let address = Address(Url::create_object_url_with_blob(file).ok()?);
    Some((load(&address.0).await?, address))
}

/// Reads a blob's bytes.
pub async fn bytes_of(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&wait(blob.array_buffer()).await.ok()?).to_vec())
}

/// A file's own address.
pub struct Address(pub String);

impl Drop for Address {
    /// Lets go of the file.
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}
