//! Crops, limits and likeness.

use super::*;
use crate::common::{board, seeded};
use proptest::prelude::*;
use rearrange::Size;

#[test]
fn a_declared_size_past_the_limit_is_refused_from_the_header() {
    let png = |side: u32| {
        let start = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
        [&start[..], &side.to_be_bytes(), &side.to_be_bytes()].concat()
    };
    assert_eq!(check_header("a.png", &png(11_000)), Err(PictureError::Pixels));
    assert_eq!(
        check_header("a.png", &png(10_900)),
        Ok(PictureError::Undecodable)
    );
    assert_eq!(
        check_header("a.jpg", b"\0\0\0\x18ftypheic"),
        Ok(PictureError::Heic)
    );
    assert_eq!(check_header("A.HEIC", b""), Ok(PictureError::Heic));
    assert_eq!(check_bytes(53e6), Err(PictureError::Bytes));
}

#[test]
fn a_top_down_bmp_is_as_big_as_a_bottom_up_one() {
    let check = |height: i32| {
        let sides = [11_000i32, height].map(i32::to_le_bytes).concat();
        check_header(
            "a.bmp",
            &[&b"BM"[..], &[0; 12], &[40, 0, 0, 0], &sides].concat(),
        )
    };
    assert_eq!([-9, 9].map(check), [Ok(PictureError::Undecodable); 2]);
    assert_eq!([-11_000, 11_000].map(check), [Err(PictureError::Pixels); 2]);
}

#[test]
fn an_svg_without_a_size_gets_that_of_its_view_box_or_of_its_drawing() {
    let view_box = |text| svg::Unsized::new(text).map(|svg| svg.view_box);
    assert_eq!(view_box("<svg width='3cm' height = \"2\"/>"), None);
    assert_eq!(view_box("<svg stroke-width='3' height='2'/>"), Some(None));
    let wide = "<!-- <svg> --><svg width='100%' viewBox='-1,0 8 2.0'/>";
    assert_eq!(view_box(wide), Some(Some((2000, 500))));
    let mut pixels = [[9; 4]; 64];
    assert_eq!(svg::drawn_extent(pixels.as_flattened(), 8), None);
    (pixels[1], pixels[8 + 3]) = ([0; 4], [0; 4]);
    assert_eq!(svg::drawn_extent(pixels.as_flattened(), 8), Some((5, 2)));
}

#[test]
fn the_kept_copy_is_modest_and_never_empty() {
    assert_eq!(kept_size(8000.0, 6000.0, false), (2309, 1732));
    assert_eq!(kept_size(1.0, 1.0, false), (1, 1));
    assert_eq!(kept_size(60_000.0, 1.0, false), (8192, 1));
    assert_eq!(kept_size(24.0, 24.0, true), (2000, 2000));
}

#[test]
fn only_tiles_in_play_are_compared() {
    let [rows, hole_first] = ["1 2/3 0", "0 1/2 3"].map(board);
    let picture = |greys: [u8; 4]| {
        let grey = |pixel: usize| greys[pixel / 32 * 2 + pixel % 8 / 4];
        (0..64)
            .map(grey)
            .flat_map(|grey| [grey, grey, grey, 255])
            .collect::<Vec<_>>()
    };
    assert!(!has_alike_tiles(&picture([0, 80, 160, 160]), &rows));
    assert!(has_alike_tiles(&picture([0, 80, 160, 160]), &hole_first));
    assert!(has_alike_tiles(&picture([0, 80, 5, 240]), &rows));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_crop_lies_inside_the_picture_and_is_never_squashed(
        aspect in 0.01..100.0f64, rows in 2..=32usize, columns in 2..=32usize,
        zoom in 0..500u32, x in 0..120u32, y in 0..120u32,
    ) {
        let size = Size { rows, columns };
        let part = Crop::new(zoom, x, y).rectangle(aspect, size);
        let tile_width = part.width * aspect / columns as f64;
        let tile = tile_width / (part.height / rows as f64);
        prop_assert!((tile - 1.0).abs() < 1e-9);
        prop_assert!(part.left >= 0.0 && part.left + part.width <= 1.0 + 1e-9);
        prop_assert!(part.top >= 0.0 && part.top + part.height <= 1.0 + 1e-9);
    }

    #[test]
    fn no_header_panics(
        start in prop::sample::select(vec![
            &b"\xff\xd8\xff"[..], b"\0\0\0\x10ftypavif\0\0\0\0",
            b"RIFF\0\0\0\0WEBPVP8", b"BM",
        ]),
        rest in prop::collection::vec(
            prop_oneof![Just(0), Just(255), any::<u8>()], 0..60,
        ),
    ) {
        let verdict = check_header("a", &[start, &rest].concat());
        let expected = [Ok(PictureError::Undecodable), Err(PictureError::Pixels)];
        prop_assert!(expected.contains(&verdict));
    }
}
