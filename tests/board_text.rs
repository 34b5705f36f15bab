//! Board text: the listed forms, the forms like them, and mangled text.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{rng, scrambled, seeded};
use proptest::prelude::*;
use rearrange::Board;
use serde_json::Value;

/// Reads text into the clean form, or into its error's message.
fn read(text: &str) -> Result<String, String> {
    text.parse::<Board>().map(|b| b.to_string()).map_err(|e| e.to_string())
}

/// Writes a board with a mark for holes, and text between cells and rows.
fn write(board: &Board, hole: &str, (cells, rows): (&str, &str)) -> String {
    let cell =
        |&tile: &u16| if tile == 0 { hole.into() } else { tile.to_string() };
    let row =
        |row: &[u16]| row.iter().map(cell).collect::<Vec<_>>().join(cells);
    board.rows().map(row).collect::<Vec<_>>().join(rows)
}

/// Draws boards of up to 6x6, with up to three holes.
fn any_board() -> impl Strategy<Value = Board> {
    ((2..7usize, 2..7usize, 1..4usize), any::<u64>())
        .prop_map(|(shape, seed)| scrambled(shape, &mut rng(seed)))
}

#[test]
fn every_listed_form_gives_its_board_or_names_its_fault() {
    let forms: Vec<Value> =
        serde_json::from_str(include_str!("data/forms.json")).unwrap();
    for form in forms {
        let result = read(form["text"].as_str().unwrap());
        if let Some(board) = form["board"].as_str() {
            assert_eq!(result.as_deref(), Ok(board), "{form}");
            continue;
        }
        let message = result.unwrap_err();
        for word in form["error_mentions"].as_array().unwrap() {
            assert!(
                message.contains(word.as_str().unwrap()),
                "{form}: {message}"
            );
        }
    }
}

#[test]
fn forms_like_the_listed_ones_give_the_same_board() {
    for text in [
        "4,1,3,\n7,0,6,\n5,2,8,\n",
        "Puzzle 9,,\n,,\n4,1,3\n7,0,6\n,,\n5,2,8",
        "sep=;\n4;1;3\n7;;6\n5;2;8",
        "\t4\t1\t3\n\t7\t0\t6\n\t5\t2\t8\n\t\t\t",
        "4 1 3 # top\n7 * 6 # middle\n5 2 8",
        "4,1,3;7,0,6;5,2,8;",
        "4;1;3;7;0;6;5;2;8",
        "[4 1 3;\n 7 0 6;\n 5 2 8]",
        "{{4,1,3},{7,0,6},{5,2,8}}",
        "[['4','1','3'],['7','_','6'],['5','2','8'],]",
        "[4,1,3]\n[7,0,6]\n[5,2,8]",
        "| 4 | 1 | 3 |\n|---|:-:|---|\n| 7 | - | 6 |\n| 5 | 2 | 8 |",
        "┌─┬─┬─┐\n│4│1│3│\n├─┼─┼─┤\n│7│ │6│\n│5│2│8│\n└─┴─┴─┘",
        "```\n4 1 3\n7 – 6\n5 2 8\n```",
        "４，１，３\n７，０，６\n５，２，８",
        "4\n1\n3\n7\n0\n6\n5\n2\n8",
        "4137_6528",
        "board2 = [\n[4,1,3],\n[7,0,6],\n[5,2,8]]",
        "array([[4, 1, 3],\n [7, 0, 6],\n [5, 2, 8]])",
        "int[][] b = {{4,1,3},{7,0,6},{5,2,8}};",
        "Puzzle (size = 3)\n4 1 3\n7 0 6\n5 2 8",
        "\"4 1 3/7 0 6/5 2 8\"",
        "Головоломка\n3x3:4,1,3,7,0,6,5,2,8",
    ] {
        assert_eq!(read(text).as_deref(), Ok("4 1 3/7 0 6/5 2 8"), "{text}");
    }
    assert_eq!(read("1 2 3\n- - -").unwrap(), "1 2 3/0 0 0");
    assert_eq!(read("1,2,3\n4,,\n,,").unwrap(), "1 2 3/4 0 0/0 0 0");
    assert_eq!(read("x x 1\n2 3 4").unwrap(), "0 0 1/2 3 4");
}

#[test]
fn each_fault_is_named() {
    for (text, words) in [
        ("1 2 3/4 5 5/7 8 0", "5 is there twice, and tile 6 is missing"),
        ("1 2\n3 4 5\n6 7 0", "row 1 is too short"),
        ("0 0/0 0", "no tile"),
        ("1/0", "rows"),
        ("413/706/528", "put spaces"),
        ("1 2 3 4 5 6 7 8", "write 0 for the hole"),
        ("2x2:1,2,0,3)", "\"3)\""),
        ("JFIF\0\u{1}[", "not plain text"),
        ("[[1,2],[3,0]", "brackets"),
        ("[[1,2],3,[4,0]]", "\"3\" stands outside"),
        ("1 2/3 99999999999", "99999999999"),
        ("3x3:1,2,3,4,5,0", "need 9"),
        ("40x2:1", "2 to 32 columns"),
        ("|1|2|\n|-|-|\n|3|-|", "ruled line or a row of holes"),
        (&"1 ".repeat(500_001), "million"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_board_survives_any_spelling(
        board in any_board(),
        hole in prop::sample::select(&["0", "00", "_", ".", "-", "*", "x", "X"][..]),
        cells in prop::sample::select(&[" ", "  ", ",", ", ", "\t", " | "][..]),
        rows in prop::sample::select(&["/", " / ", "\n", "\r\n", "\n\n", "; "][..]),
        before in prop::sample::select(&["", "\u{feff}", "# 1 2\n", "My board\n"][..]),
    ) {
        let text = before.to_string() + &write(&board, hole, (cells, rows));
        prop_assert_eq!(read(&text), Ok(board.to_string()), "{}", text);
    }

    #[test]
    fn empty_cells_are_holes(board in any_board(), cells in "[,;\t]") {
        let text = write(&board, "", (&cells, "\r\n"));
        prop_assert_eq!(read(&text), Ok(board.to_string()), "{}", text);
    }

    #[test]
    fn mangled_text_is_refused_or_keeps_the_tiles_as_written(
        board in any_board(),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..3usize, "[0-9 ,;/|\n\t_.x\\[\\]()\"é😀-]{0,2}"),
            1..4,
        ),
    ) {
        let mut text: Vec<_> = board.to_string().chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(text.len().max(1));
            text.splice(at..(at + removed).min(text.len()), added.chars());
        }
        let text = String::from_iter(text);
        let tiles = |text: &str| -> Vec<u64> {
            let words = text.split(|c: char| !c.is_ascii_digit());
            words.filter_map(|word| word.parse().ok()).filter(|&n| n != 0).collect()
        };
        match read(&text) {
            // Only a first line can be passed over, as a title or a side.
            Ok(clean) if text.contains('\n') => {
                prop_assert!(tiles(&text).ends_with(&tiles(&clean)), "{}", text);
            }
            Ok(clean) => prop_assert_eq!(tiles(&text), tiles(&clean), "{}", text),
            Err(message) => prop_assert!(message.ends_with('.')),
        }
    }

    #[test]
    fn no_text_panics(text in "\\PC{0,40}") {
        if let Ok(clean) = read(&text) {
            prop_assert_eq!(read(&clean), Ok(clean.clone()));
        }
    }
}
