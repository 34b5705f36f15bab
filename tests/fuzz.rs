//! Mutates the sample forms at random. `FUZZ_CASES` makes the run longer.
#![cfg(not(target_arch = "wasm32"))]

use rearrange::{
    Board,
    internal::{BoardReader, Random},
};
use serde_json::Value;

const PIECES: &str = "0~1~9~ ~,~;~/~|~\n~\r~\t~-~_~.~#~:~=~[~]~(~)~{~}~\"~x~b~e~é~😀~→~↑~\0~3x3~None~Goal~ the end~rows:2,cols:2,~up~2)~U2";

#[test]
fn no_mutation_panics_or_gives_what_is_no_board() {
    let forms = [
        include_str!("data/forms.json"),
        include_str!("data/course-forms.json"),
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
        std::env::var("FUZZ_CASES").map_or(20_000, |n| n.parse().unwrap());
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
        for (line, board) in reader {
            assert!((1..=text.len() + 1).contains(&line), "{text:?}");
            assert!(
                board.iter().all(
                    |board| board.to_string().parse().as_ref() == Ok(board)
                )
            );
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
