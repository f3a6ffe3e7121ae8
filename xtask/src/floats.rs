//! Keeps floats out of the simulation crates, by reading their sources.

use std::{fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};

use crate::tools;

const CRATES: [&str; 6] = [
    "carom-breakout",
    "carom-exact",
    "carom-laser",
    "carom-physics",
    "carom-scene",
    "carom-splitmix",
];
/// Conversions for drawing and input, which nothing else in these crates may call.
const EDGES: [&str; 3] = [
    "carom-exact/src/rational/convert.rs",
    "carom-physics/src/number/float.rs",
    "carom-physics/src/stored/number.rs",
];
/// A name with one of these between its underscores is a float, or gives one.
const WORDS: [&str; 4] = ["f32", "f64", "approximate", "mint"];
/// These read a decimal's digits, and make no float of it.
const EXACT_MACROS: [&str; 2] = ["num", "vec2"];

/// Every token that names a float type or conversion, or is a float literal.
fn floats(tokens: TokenStream) -> Vec<String> {
    let (mut found, mut before) = (Vec::new(), [String::new(), String::new()]);
    for token in tokens {
        let text = token.to_string();
        let is_exact = before[1] == "!" && EXACT_MACROS.contains(&&*before[0]);
        // `pair.0.1` has the token `0.1`.
        let is_field = before[1] == "." && before[0] != ".";
        match token {
            TokenTree::Group(group) if !is_exact => found.extend(floats(group.stream())),
            TokenTree::Ident(_) if text.split('_').any(|word| WORDS.contains(&word)) => {
                found.push(text.clone());
            }
            TokenTree::Literal(_) if !is_field && is_float(&text) => found.push(text.clone()),
            _ => {}
        }
        before = [before[1].clone(), text];
    }
    found
}

fn is_float(literal: &str) -> bool {
    let rest = literal.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
    rest.starts_with(['.', 'e', 'E', 'f'])
}

/// The files at or under a path that have floats, with those floats.
fn offenders(path: &Path) -> Vec<(String, Vec<String>)> {
    if path.is_dir() {
        return tools::list(path).unwrap().iter().flat_map(|path| offenders(path)).collect();
    }
    let is_source = path.extension().is_some_and(|kind| kind == "rs");
    let found = is_source.then(|| floats(fs::read_to_string(path).unwrap().parse().unwrap()));
    let found = found.filter(|found| !found.is_empty());
    found.map(|found| (path.display().to_string(), found)).into_iter().collect()
}

#[test]
fn only_the_conversion_edges_have_floats() {
    let sources = CRATES.map(|name| tools::root().join("crates").join(name).join("src"));
    let (edges, others): (Vec<_>, Vec<_>) = (sources.iter().flat_map(|folder| offenders(folder)))
        .partition(|(file, _)| EDGES.iter().any(|edge| Path::new(file).ends_with(edge)));
    assert_eq!(others, []);
    assert_eq!(edges.len(), EDGES.len());
}

#[test]
fn every_way_of_writing_a_float_is_caught() {
    for (source, float) in [
        ("fn half(x: f32) {}", "f32"),
        ("let x = (n as f64).sqrt();", "f64"),
        ("let x = speed.to_f64();", "to_f64"),
        ("let x = time.approximate();", "approximate"),
        ("let x = [0.5];", "0.5"),
        ("for x in 0..2.5 {}", "2.5"),
        ("let x = 1e9;", "1e9"),
        ("let x = vec![1_f32];", "1_f32"),
    ] {
        assert_eq!(floats(source.parse().unwrap()), [float]);
    }
}

#[test]
fn exact_numbers_and_prose_pass() {
    let source =
        "/// No f64.\nfn f() { num!(0.5); vec2!(1e3, 0.1); a.0.1; 0xf32e; 1usize; \"1.5\"; }";
    assert!(floats(source.parse().unwrap()).is_empty());
}
