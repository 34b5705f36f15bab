//! Which picture files are taken, and how large a copy is kept.

const MOST_BYTES: f64 = 50.0 * 1024.0 * 1024.0;
const MOST_PIXELS: f64 = 120e6;
const KEPT_PIXELS: f64 = 4e6;
/// Phones refuse a larger canvas.
const KEPT_SIDE: f64 = 8192.0;

/// Why a file is not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    Bytes,
    Pixels,
    Heic,
    /// An SVG that embeds HTML can be shown, but not copied.
    Sealed,
    Undecodable,
}

/// Checks a file's length.
pub fn check_bytes(bytes: f64) -> Result<(), PictureError> {
    if bytes > MOST_BYTES { Err(PictureError::Bytes) } else { Ok(()) }
}

/// Checks the size that a file's start declares, and gives the refusal to use
/// if the browser then fails to decode it.
pub fn check_header(
    name: &str,
    start: &[u8],
) -> Result<PictureError, PictureError> {
    if let Ok(size) = imagesize::blob_size(start) {
        // A BMP that is stored from the top down gives a negative height.
        let height = match start {
            [b'B', b'M', ..] => (size.height as i32).unsigned_abs() as usize,
            _ => size.height,
        };
        check_pixels(size.width as f64, height as f64)?;
    }
    let brand = start.get(4..11).unwrap_or_default();
    let name = name.to_ascii_lowercase();
    let is_heic = [b"ftyphei", b"ftyphev"].iter().any(|heic| *heic == brand)
        || name.ends_with(".heic")
        || name.ends_with(".heif");
    Ok(if is_heic { PictureError::Heic } else { PictureError::Undecodable })
}

/// Says whether bytes start as a JPEG no larger than a kept copy.
pub fn is_modest_jpeg(bytes: &[u8]) -> bool {
    let pixels =
        |size: imagesize::ImageSize| size.width as f64 * size.height as f64;
    bytes.starts_with(b"\xff\xd8\xff")
        && imagesize::blob_size(bytes)
            .is_ok_and(|size| pixels(size) <= KEPT_PIXELS)
}

/// Checks a picture's width and height.
pub fn check_pixels(width: f64, height: f64) -> Result<(), PictureError> {
    if width * height > MOST_PIXELS {
        Err(PictureError::Pixels)
    } else {
        Ok(())
    }
}

/// Gives the size of the copy to keep. Only a vector picture is enlarged.
pub fn kept_size(width: f64, height: f64, is_vector: bool) -> (u32, u32) {
    let fit = (KEPT_PIXELS / (width * height)).sqrt();
    let fit = fit.min(KEPT_SIDE / width.max(height));
    let scale = if is_vector { fit } else { fit.min(1.0) };
    let side = |side: f64| ((side * scale + 0.5) as u32).max(1);
    (side(width), side(height))
}
