//! A whole image of a board, with its right answer.

use crate::{
    Dice, Materials, camera,
    materials::PICTURE,
    paint::{self, any_colour, colour_unlike, solid},
    style::{Style, sometimes},
};
use glam::{Vec2, Vec3, vec2};
use image::{DynamicImage, RgbaImage};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rearrange::Board;
use rearrange_scan::{Projection, Pyramid};
use tiny_skia::{Pixmap, Transform};

/// Rows and columns, with the common sizes more often.
const SIZES: [(usize, usize); 14] = [
    (3, 3),
    (3, 3),
    (3, 3),
    (4, 4),
    (4, 4),
    (4, 4),
    (4, 4),
    (5, 5),
    (5, 5),
    (6, 6),
    (4, 3),
    (3, 4),
    (5, 4),
    (3, 5),
];

const WORDS: [&str; 10] = [
    "0:16", "12:45", "Moves:53", "New", "Shuffle", "15", "Undo", "3x3", "Menu",
    "100%",
];

/// An image and what a reader should find in it.
pub struct Scene {
    /// The image.
    pub image: RgbaImage,
    /// The board.
    pub board: Board,
    /// The outer corners of the tiles, clockwise from the top left.
    pub corners: [[f32; 2]; 4],
}

/// What kind of image to make.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Whether the tiles show a picture in place of numbers.
    pub is_picture: bool,
    /// Whether a camera took it, from an angle and in poor light.
    pub is_photo: bool,
    /// Decides all else.
    pub seed: u64,
}

impl Scene {
    /// Makes an image.
    pub fn new(recipe: Recipe, materials: &Materials) -> Self {
        let dice = &mut Dice::seed_from_u64(recipe.seed);
        let board = any_board(dice);
        let grid = vec2(board.size().columns as f32, board.size().rows as f32);
        let mut style = Style::new(dice, materials);
        if recipe.is_picture && !recipe.is_photo && dice.random_bool(0.35) {
            style.make_seamless();
        }
        let least = if recipe.is_photo { 380.0 } else { 200.0 };
        let width = dice.random_range(least..720.0) / grid.x;
        let square =
            vec2(width, width * sometimes(dice, 0.2, -0.45, 0.3).exp()).round();
        let span = square * grid;
        let room = vec2(
            sometimes(dice, 0.8, 0.1, 1.3),
            sometimes(dice, 0.9, 0.1, 1.2),
        );
        let room = room + if recipe.is_photo { 0.4 } else { 0.0 };
        let margins = (span * room).round();
        let lean = if recipe.is_photo { 0.35..0.65 } else { 0.0..1.0 };
        let corner = (margins
            * vec2(dice.random_range(lean.clone()), dice.random_range(lean)))
        .round();

        let mut canvas =
            backdrop(span + margins, recipe.is_photo, dice, materials);
        let rim = sometimes(dice, 0.8, 0.02, 0.3) * square.x;
        let tray = paint::rounded(corner - rim, span + 2.0 * rim, rim * 0.7);
        paint::fill(
            &mut canvas,
            &tray,
            solid(style.tray),
            Transform::identity(),
        );
        let picture = recipe.is_picture.then(|| materials.picture(dice));
        paint_tiles(
            &mut canvas,
            &board,
            (corner, square),
            &style,
            picture,
            dice,
        );

        let inset = style.gutter / 2.0 * square.min_element();
        let tiles = Projection::rectangle(corner + inset, span - 2.0 * inset);
        let (image, seen) = capture(&canvas, recipe.is_photo, dice);
        let corners = seen.after(tiles).corners().map(Into::into);
        Self { image, board, corners }
    }

    /// Makes a screenshot of numbers that stand in a frame, on no visible tiles.
    /// Tile 1 shows the number `first`.
    pub fn bare(first: u16, seed: u64, materials: &Materials) -> Self {
        let dice = &mut Dice::seed_from_u64(seed);
        let board = std::iter::repeat_with(|| any_board(dice))
            .find(|board| board.size().rows == board.size().columns)
            .expect("some sizes are square");
        let (corner, span) = (vec2(90.0, 120.0), Vec2::splat(360.0));
        let mut canvas = paint::canvas(540, 600, Vec3::splat(0.3));
        let (tray, ink) = (Vec3::splat(0.8), Vec3::ZERO);
        let frame = paint::rounded(corner, span, 0.0);
        paint::fill(&mut canvas, &frame, solid(tray), Transform::identity());
        let (font, square) =
            (materials.font(dice), span.x / board.size().rows as f32);
        for (at, &tile) in board.cells().iter().enumerate() {
            let (row, column) = board.size().locate(at);
            let middle =
                corner + (vec2(column as f32, row as f32) + 0.5) * square;
            let place = Transform::from_scale(square * 0.4, square * 0.4)
                .post_translate(middle.x, middle.y);
            if tile > 0
                && let Some(label) =
                    font.write(&(tile - 1 + first).to_string(), 1.0)
            {
                paint::fill(&mut canvas, &label, solid(ink), place);
            }
        }
        let (image, seen) = capture(&canvas, false, dice);
        let tiles = seen.after(Projection::rectangle(corner, span));
        Self { image, board, corners: tiles.corners().map(Into::into) }
    }
}

/// Picks a size and a board that can be solved. One in ten is solved already.
fn any_board(dice: &mut Dice) -> Board {
    let &(rows, columns) = SIZES.choose(dice).expect("there are sizes");
    let mut cells: Vec<_> = (1..(rows * columns) as u16).chain([0]).collect();
    let is_mixed = dice.random_bool(0.9);
    loop {
        if is_mixed {
            cells.shuffle(dice);
        }
        let board =
            Board::from_rows(&cells.chunks(columns).collect::<Vec<_>>());
        if let Some(board) = board.ok().filter(Board::is_solvable) {
            return board;
        }
    }
}

/// Paints a table top, or an app's screen with its bars, buttons and clocks.
fn backdrop(
    size: Vec2,
    is_table: bool,
    dice: &mut Dice,
    materials: &Materials,
) -> Pixmap {
    let (ground, still) = (any_colour(dice), Transform::identity());
    let mut canvas = paint::canvas(size.x as u32, size.y as u32, ground);
    if dice.random_bool(if is_table { 0.7 } else { 0.2 }) {
        let scale =
            vec2(dice.random_range(0.05..2.0), dice.random_range(0.3..3.0));
        let cloth = paint::pattern(
            materials.picture(dice),
            Vec2::ZERO,
            scale,
            dice.random(),
        );
        paint::fill(
            &mut canvas,
            &paint::rounded(Vec2::ZERO, size, 0.0),
            cloth,
            still,
        );
    }
    let font = materials.font(dice);
    for _ in 0..dice.random_range(if is_table { 0..2 } else { 2..7 }) {
        let count = dice.random_range(1..6);
        let left = sometimes(dice, 0.5, 0.0, 0.5) * size.x;
        let step =
            vec2((size.x - left) / count as f32, dice.random_range(20.0..70.0));
        let (top, gap) =
            (dice.random_range(0.0..size.y), sometimes(dice, 0.7, 2.0, 9.0));
        let face = colour_unlike(dice, &[ground], 0.1);
        let ink = colour_unlike(dice, &[face], 0.4);
        for at in 0..count {
            let corner = vec2(left + step.x * at as f32, top);
            let button = paint::rounded(corner + gap, step - gap, gap);
            paint::fill(&mut canvas, &button, solid(face), still);
            let (middle, height) = (corner + step / 2.0, step.y * 0.35);
            let place = Transform::from_row(
                height, 0.0, 0.0, height, middle.x, middle.y,
            );
            if let Some(word) =
                WORDS.choose(dice).and_then(|word| font.write(word, 1.0))
            {
                paint::fill(&mut canvas, &word, solid(ink), place);
            }
        }
    }
    canvas
}

/// Paints each tile on its square, with its number or its part of the picture.
fn paint_tiles(
    canvas: &mut Pixmap,
    board: &Board,
    (corner, square): (Vec2, Vec2),
    style: &Style,
    picture: Option<&Pixmap>,
    dice: &mut Dice,
) {
    let size = board.size();
    let spot = |at: usize| {
        vec2((at % size.columns) as f32, (at / size.columns) as f32)
    };
    // Some games hide a strip of the picture under each gutter, and some do not.
    let hidden = if dice.random_bool(0.5) {
        style.gutter * square.min_element()
    } else {
        0.0
    };
    let shown = square - hidden;
    let scale = Vec2::splat(
        (shown * (spot(size.squares() - 1) + 1.0)).max_element()
            / PICTURE as f32,
    );
    for (at, &tile) in
        board.cells().iter().enumerate().filter(|(_, tile)| **tile > 0)
    {
        let place = (corner + spot(at) * square, square);
        let origin =
            place.0 + hidden / 2.0 - spot(usize::from(tile) - 1) * shown;
        let part =
            picture.map(|picture| paint::pattern(picture, origin, scale, 1.0));
        style.paint_tile(canvas, place, tile, part);
        if picture.is_none() {
            style.paint_label(canvas, place, &tile.to_string(), dice);
        }
    }
}

/// Takes a screenshot or a photo, and says where the canvas lies in it.
fn capture(
    canvas: &Pixmap,
    is_photo: bool,
    dice: &mut Dice,
) -> (RgbaImage, Projection) {
    let size = vec2(canvas.width() as f32, canvas.height() as f32);
    let mut corners = Projection::rectangle(Vec2::ZERO, size).corners();
    let zoom = 1.0 + sometimes(dice, 0.5, -0.1, 0.5);
    if is_photo {
        let turn = Vec2::from_angle(dice.random_range(-0.2..0.2)) * 0.92;
        for corner in &mut corners {
            let shift =
                (vec2(dice.random(), dice.random()) - 0.5) * 0.14 * size;
            *corner = size / 2.0 + turn.rotate(*corner - size / 2.0) + shift;
        }
    }
    let (view, pixels) = (Projection::onto(corners), (size * zoom).floor());
    // Beyond its edges, the canvas goes on as in a mirror.
    let source = Pyramid::new(size.x as usize, size.y as usize, canvas.data());
    let whole = Projection::rectangle(Vec2::ZERO, size);
    let source = source.straighten(whole, size.x as usize, size.y as usize);
    let seen = rearrange_scan::Raster::from_fn(
        pixels.x as usize,
        pixels.y as usize,
        |x, y| {
            let point =
                view.map((vec2(x as f32, y as f32) + 0.5) / pixels).abs();
            source.between(size - (size - point).abs())
        },
    );
    let mut image = if is_photo {
        camera::photograph(&seen, 1.8, dice)
    } else {
        camera::screenshot(&seen)
    };
    if is_photo || dice.random_bool(0.4) {
        image = camera::compress(&image, dice);
    }
    let onto_image =
        Projection::rectangle(Vec2::ZERO, pixels).after(view.inverse());
    (DynamicImage::from(image).into_rgba8(), onto_image)
}
