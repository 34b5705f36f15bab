//! Mutates the sample forms at random. `FUZZ_CASES` makes the run longer.
#![cfg(not(target_arch = "wasm32"))]

use rearrange::{
    Board,
    internal::{BoardReader, Found, Random, Request, TableReader},
};
use serde_json::Value;

const PIECES: &str = "0~1~9~ ~,~;~/~|~\n~\r~\t~-~_~.~#~:~=~[~]~(~)~{~}~\"~x~b~e~é~😀~→~↑~\0~3x3~None~Goal~ the end~rows:2,cols:2,~up~2)~U2~Goal:~cost: 8~#N/A~board,moves~ABC#~No solution";

#[test]
#[ignore = "slow: make test runs it"]
fn no_mutation_panics_or_gives_what_is_no_board() {
    let forms = [
        include_str!("data/forms.json"),
        include_str!("data/course-forms.json"),
        include_str!("data/command-forms.json"),
    ];
    let forms = forms
        .map(|file| serde_json::from_str::<Vec<Value>>(file).unwrap())
        .concat();
    let mut corpus: Vec<String> = forms
        .iter()
        .map(|form| form["text"].as_str().unwrap().into())
        .collect();
    let pieces: Vec<_> = PIECES.split('~').collect();
    let cases =
        std::env::var("FUZZ_CASES").map_or(2500, |n| n.parse().unwrap());
    let (mut random, solved) =
        (Random::new(14), Board::solved(3, 3, 1).unwrap());
    for _ in 0..cases {
        let mut letters: Vec<_> =
            corpus[random.below(corpus.len())].chars().collect();
        for _ in 0..=random.below(4) {
            let at = random.below(letters.len() + 1);
            let added = match random.below(8) {
                0 => &corpus[random.below(corpus.len())],
                1 | 2 => "",
                _ => pieces[random.below(pieces.len())],
            };
            letters.splice(
                at..letters.len().min(at + random.below(3)),
                added.chars(),
            );
        }
        let text = String::from_iter(letters);
        let (one, all) = (text.parse::<Board>(), Board::read_all(&text));
        assert_eq!(
            one.as_ref().ok(),
            all.as_deref().ok().filter(|all| all.len() == 1).map(|all| &all[0]),
            "{text:?}"
        );
        let mut reader = BoardReader::default();
        reader.push(&text);
        reader.end();
        for Found { line, board, .. } in reader {
            assert!((1..=text.len() + 1).contains(&line), "{text:?}");
            assert!(
                board.iter().all(
                    |board| board.to_string().parse().as_ref() == Ok(board)
                )
            );
        }
        for needed in [None, Some("moves".into())] {
            let request = Request { needed, column: None };
            if let Ok(Some(mut table)) =
                TableReader::open(&text, true, &request)
            {
                table.push(&text);
                table.end();
                let lines: Vec<_> =
                    table.flatten().map(|row| row.line).collect();
                assert!(lines.is_sorted() && lines[0] == 1, "{text:?}");
            }
        }
        assert!(solved.check(&text, &solved, None).length < 1 << 24);
        // Text that still reads has got past the early checks, so it is worth keeping.
        if all.is_ok_and(|all| !all.is_empty())
            && text.len() < 300
            && corpus.len() < 5000
        {
            corpus.push(text);
        }
    }
}
