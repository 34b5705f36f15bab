//! The reader of images, on a quick set of made ones.
#![cfg(not(target_arch = "wasm32"))]

use image::{RgbaImage, imageops};
use rand::{Rng, RngExt, SeedableRng};
use rearrange_image_maker::{Dice, Materials, Recipe, Scene};
use rearrange_scan::{Kind, Options, Reading, ScanError, scan};
use std::sync::LazyLock;

static MATERIALS: LazyLock<Materials> = LazyLock::new(|| {
    Materials::new(&[
        dejavu::sans::bold(),
        dejavu::serif::regular(),
        dejavu::sans_mono::regular(),
    ])
});

fn scene(is_picture: bool, is_photo: bool, seed: u64) -> Scene {
    Scene::new(Recipe { is_picture, is_photo, seed }, &MATERIALS)
}

fn read(image: &RgbaImage, options: Options) -> Result<Reading, ScanError> {
    scan(image.width() as usize, image.height() as usize, image, &options)
}

/// Counts the boards that are read whole among eight of a kind: given nothing,
/// and given the corners and the size.
fn right_of_eight(is_picture: bool, is_photo: bool) -> [usize; 2] {
    let mut right = [0; 2];
    for seed in 0..8 {
        let Scene { image, board, corners } =
            scene(is_picture, is_photo, seed + 100 * u64::from(is_photo));
        let (rows, columns) =
            (Some(board.size().rows), Some(board.size().columns));
        let told =
            Options { corners: Some(corners), rows, columns, kind: None };
        for (count, options) in right.iter_mut().zip([Options::default(), told])
        {
            let is_right = |it: Reading| {
                it.board == board && (it.kind == Kind::Picture) == is_picture
            };
            *count += usize::from(read(&image, options).is_ok_and(is_right));
        }
    }
    right
}

#[test]
fn screenshots_and_photos_of_numbers_are_read() {
    for is_photo in [false, true] {
        let right = right_of_eight(false, is_photo);
        assert!(right.iter().all(|&count| count >= 7), "{right:?}");
    }
}

#[test]
fn screenshots_of_pictures_are_put_together() {
    let right = right_of_eight(true, false);
    assert!(right.iter().all(|&count| count >= 6), "{right:?}");
}

#[test]
fn a_board_on_its_side_is_read_upright() {
    let Scene { image, board, .. } = scene(false, false, 2);
    for turned in [imageops::rotate90(&image), imageops::rotate180(&image)] {
        assert_eq!(read(&turned, Options::default()).unwrap().board, board);
    }
}

#[test]
fn numbers_in_a_bare_frame_are_read_and_from_two_they_count_as_a_picture() {
    for (first, seed, kind) in [(1, 0, Kind::Numbers), (2, 1, Kind::Picture)] {
        let Scene { image, board, corners } =
            Scene::bare(first, seed, &MATERIALS);
        for corners in [None, Some(corners)] {
            let reading =
                read(&image, Options { corners, ..Options::default() })
                    .unwrap();
            assert_eq!((&reading.board, reading.kind), (&board, kind));
            assert_eq!(reading.goal.cells()[0] == 0, first == 2);
        }
    }
}

#[test]
fn corners_that_a_finger_placed_are_close_enough() {
    let Scene { image, board, mut corners } = scene(false, true, 101);
    let slip = (corners[1][0] - corners[0][0]) * 0.03;
    for (corner, [x, y]) in corners.iter_mut().zip([
        [1.0, -1.0],
        [1.0, 0.0],
        [-1.0, 1.0],
        [0.0, 1.0],
    ]) {
        *corner = [corner[0] + x * slip, corner[1] + y * slip];
    }
    let reading =
        read(&image, Options { corners: Some(corners), ..Options::default() })
            .unwrap();
    assert_eq!((reading.board, reading.corners), (board, corners));
}

#[test]
fn bad_input_is_refused_by_its_cause() {
    let (image, none) = (RgbaImage::new(99, 99), Options::default());
    assert_eq!(read(&image, none), Err(ScanError::NoBoard));
    assert_eq!(scan(9000, 9000, &[], &none), Err(ScanError::TooLarge(81)));
    assert_eq!(
        scan(2, 2, &[0], &none),
        Err(ScanError::Length { needs: 16, has: 1 })
    );
    assert_eq!(
        read(&image, Options { rows: Some(7), ..none }),
        Err(ScanError::Side(7))
    );
    for last in [[90.0, 0.0], [f32::NAN, 90.0], [0.0, 1e9]] {
        let corners = Some([[0.0, 0.0], [90.0, 0.0], [90.0, 90.0], last]);
        assert_eq!(
            read(&image, Options { corners, ..none }),
            Err(ScanError::Corners)
        );
    }
}

#[test]
fn noise_of_any_shape_has_no_board_and_no_corners_make_the_reader_panic() {
    let dice = &mut Dice::seed_from_u64(1);
    for round in 0..60 {
        let [width, height] =
            [0; 2].map(|_| 2.0_f32.powf(dice.random_range(0.0..8.5)) as u32);
        let mut image =
            RgbaImage::new(width + round % 2 * 24, height + round % 2 * 24);
        dice.fill_bytes(&mut image);
        assert_eq!(read(&image, Options::default()), Err(ScanError::NoBoard));
        let mut near = |x: f32, y: f32| {
            [(x, image.width()), (y, image.height())].map(|(at, side)| {
                (at + dice.random_range(-0.25..0.25)) * side as f32
            })
        };
        let corners = Some([
            near(0.0, 0.0),
            near(1.0, 0.0),
            near(1.0, 1.0),
            near(0.2, 0.8),
        ]);
        if let Ok(reading) =
            read(&image, Options { corners, ..Options::default() })
        {
            assert!(
                reading
                    .doubtful
                    .iter()
                    .all(|&square| square < reading.board.size().squares())
            );
        }
    }
}
