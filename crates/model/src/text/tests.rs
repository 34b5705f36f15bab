//! The catalogue against the code and the pages, and English for other tests.

use super::{Argument, Message};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement,
};
use proc_macro2::{TokenStream, TokenTree};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

const CATALOGUE: &str = include_str!("../../../../locales/en.ftl");
const PAGES: [&str; 3] = ["index.html", "game.html", "solve.html"];

type Names = BTreeSet<String>;

/// Gives a message's English words. A day is written as `2027-01-31`.
pub fn english(message: &Message) -> String {
    thread_local! {
        static BUNDLE: FluentBundle<FluentResource> = {
            let mut bundle = FluentBundle::new(vec!["en-GB".parse().unwrap()]);
            bundle.set_use_isolating(false);
            bundle.add_resource(catalogue()).unwrap();
            bundle.add_function("DATETIME", |day, _| day[0].clone()).unwrap();
            bundle
        };
    }
    let value = |argument: &Argument| match argument {
        Argument::Count(count) => FluentValue::from(*count),
        Argument::List(all) => {
            Vec::from_iter(all.iter().map(english)).join(", ").into()
        }
        Argument::Text(text) | Argument::Figure(text) => text.clone().into(),
        Argument::Day(day) => day.to_string().into(),
        Argument::Message(inner) => english(inner).into(),
    };
    let values: FluentArgs =
        message.arguments.iter().map(|(name, it)| (*name, value(it))).collect();
    BUNDLE.with(|bundle| {
        let pattern = bundle.get_message(message.id).unwrap().value().unwrap();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
        assert_eq!(errors, [], "{message:?}");
        text.into()
    })
}

#[test]
fn every_message_that_is_used_exists_and_gets_the_arguments_it_needs() {
    let entries = entries();
    for (id, given) in uses() {
        assert!(entries.contains_key(&id), "The catalogue lacks {id}.");
        let needed = reach(&id, &entries).variables;
        assert_eq!(
            given, needed,
            "{id} is given the first, and needs the second."
        );
    }
}

#[test]
fn every_message_of_the_catalogue_is_used() {
    let entries = entries();
    let used: Names = uses()
        .iter()
        .flat_map(|(id, _)| reach(id, &entries).messages)
        .collect();
    let unused: Vec<_> =
        entries.keys().filter(|id| !used.contains(*id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_element_s_messages_are_all_in_the_first_group() {
    let group = CATALOGUE.split("\n## ").nth(1).unwrap();
    let folders = ["crates/ui", "crates/bindings/element"];
    for (id, _) in folders.into_iter().flat_map(uses_in_rust) {
        for id in reach(&id, &entries()).messages {
            assert!(group.contains(&format!("\n{id} =")), "{id}");
        }
    }
}

#[test]
fn the_pages_hold_no_words_of_their_own() {
    for page in PAGES {
        let html = fs::read_to_string(root().join(page)).unwrap();
        let body = html.split_once("<body").unwrap().1;
        let texts =
            body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
        let words: BTreeSet<_> = texts
            .filter(|text| {
                text.chars().filter(|c| c.is_alphabetic()).count() > 1
            })
            .collect();
        assert_eq!(words, ["Rearrange", "This game needs JavaScript."].into());
        assert!(
            !body.contains("aria-label=") && !body.contains("title="),
            "{page}"
        );
    }
}

/// The variables and the messages that something mentions.
#[derive(Clone, Default)]
struct Mentions {
    variables: Names,
    messages: Names,
}

/// Parses the catalogue.
fn catalogue() -> FluentResource {
    FluentResource::try_new(CATALOGUE.into()).map_err(|fault| fault.1).unwrap()
}

/// Lists what each message mentions directly.
fn entries() -> BTreeMap<String, Mentions> {
    let mut all = BTreeMap::new();
    for entry in catalogue().entries() {
        let Entry::Message(message) = entry else { continue };
        let mut mentions = Mentions::default();
        let attributes = message.attributes.iter().map(|it| &it.value);
        message
            .value
            .iter()
            .chain(attributes)
            .for_each(|it| mentions.add_pattern(it));
        let id = message.id.name;
        assert!(
            all.insert(id.into(), mentions).is_none(),
            "{id} is there twice."
        );
    }
    all
}

/// Gathers what a message mentions at any depth, itself included.
fn reach(id: &str, entries: &BTreeMap<String, Mentions>) -> Mentions {
    let mut all = entries.get(id).cloned().unwrap_or_default();
    for other in all.messages.clone() {
        assert!(entries.contains_key(&other), "{id} refers to {other}.");
        let Mentions { variables, messages } = reach(&other, entries);
        all.variables.extend(variables);
        all.messages.extend(messages);
    }
    all.messages.insert(id.into());
    all
}

impl Mentions {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable {
                    expression: Expression::Inline(inline),
                } => {
                    self.add_inline(inline);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector);
                    variants.iter().for_each(|it| self.add_pattern(&it.value));
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|it| self.add_inline(it));
            }
            _ => {}
        }
    }
}

/// Lists each use of a message, with the names of the arguments that it gives.
fn uses() -> Vec<(String, Names)> {
    let quoted = |path: PathBuf, before: &str| {
        let text = fs::read_to_string(path).unwrap();
        let ids = text
            .split(before)
            .skip(1)
            .filter_map(|rest| rest.split('"').next());
        ids.map(|id| (id.to_string(), Names::new())).collect::<Vec<_>>()
    };
    let pages = PAGES.map(|page| quoted(root().join(page), "data-l10n-id=\""));
    let scripts = files(&root().join("js/app"), "ts").into_iter();
    let scripts = scripts.flat_map(|path| quoted(path, "format(\""));
    pages
        .into_iter()
        .flatten()
        .chain(scripts)
        // The build lists the languages by this one.
        .chain([("language-name".into(), Names::new())])
        .chain(uses_in_rust("crates"))
        .collect()
}

/// Lists the calls of `message!` in a folder, outside its tests.
fn uses_in_rust(folder: &str) -> Vec<(String, Names)> {
    let mut uses = Vec::new();
    for path in files(&root().join(folder), "rs") {
        if !path
            .strip_prefix(root())
            .unwrap()
            .to_string_lossy()
            .contains("tests")
        {
            find_calls(
                fs::read_to_string(path).unwrap().parse().unwrap(),
                &mut uses,
            );
        }
    }
    uses
}

/// Adds the calls of `message!` among some tokens.
fn find_calls(tokens: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before =
            tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string);
        if before.eq(["message", "!"]) {
            let words: Vec<_> =
                group.stream().into_iter().map(|it| it.to_string()).collect();
            let named = words
                .windows(3)
                .filter(|three| three[0] == "," && three[2] == "=");
            let names = named.map(|three| three[1].clone()).collect();
            uses.push((words[0].trim_matches('"').into(), names));
        }
        find_calls(group.stream(), uses);
    }
}

/// Lists the files with an extension, at any depth in a folder.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| match path.is_dir() {
            true => files(&path, extension),
            false => Vec::from_iter(
                path.extension()
                    .is_some_and(|it| it == extension)
                    .then_some(path),
            ),
        })
        .collect()
}

/// Gives the project's folder.
fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
