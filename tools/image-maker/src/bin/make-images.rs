//! Writes images of boards and their answers: `make-images MATERIALS FOLDER COUNT`.
//!
//! The folder gets COUNT of each kind as PNG files, and an `index.tsv` with
//! each one's board and corners.

use rearrange_image_maker::{Materials, Recipe, Scene};
use std::{env, error::Error, fmt::Write, fs, path::Path};

const KINDS: [(&str, bool, bool); 4] = [
    ("numbers", false, false),
    ("numbers-photo", false, true),
    ("picture", true, false),
    ("picture-photo", true, true),
];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, materials, folder, count] = &env::args().collect::<Vec<_>>()[..]
    else {
        return Err("Usage: make-images MATERIALS FOLDER COUNT".into());
    };
    let (materials, folder) =
        (Materials::load(Path::new(materials))?, Path::new(folder));
    fs::create_dir_all(folder)?;
    let mut index = String::from("file\tboard\tcorners\n");
    for (kind, (name, is_picture, is_photo)) in (0..).zip(KINDS) {
        for number in 0..count.parse()? {
            let recipe =
                Recipe { is_picture, is_photo, seed: kind << 32 | number };
            let scene = Scene::new(recipe, &materials);
            let file = format!("{name}-{number:03}.png");
            scene.image.save(folder.join(&file))?;
            let corners = scene.corners.map(|[x, y]| format!("{x:.0},{y:.0}"));
            writeln!(index, "{file}\t{}\t{}", scene.board, corners.join(" "))?;
        }
    }
    Ok(fs::write(folder.join("index.tsv"), index)?)
}
