//! Imports run one way.

use std::{fs, path::Path};

/// A module may import only from the rows above its own.
const LAYERS: [&[&str]; 9] = [
    &["disk", "share", "signal", "text"],
    &["page", "scene"],
    &["platform", "server"],
    &["net", "ui"],
    &["shell"],
    &["breakout", "gallery", "lasers"],
    &["backup", "menus", "race", "workshop"],
    &["app"],
    &["cli"],
];

fn layer_of(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` has no layer"))
}

/// The code of a file or a folder, without its tests, which may drive the whole app.
fn sources(path: &Path) -> Vec<(String, String)> {
    if ["tests", "harness"].iter().any(|name| path.file_stem() == Some(name.as_ref())) {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else if path.extension() == Some("rs".as_ref()) {
        let text = fs::read_to_string(path).unwrap();
        let code = text.split("mod tests {").next().unwrap_or_default();
        vec![(path.display().to_string(), code.into())]
    } else {
        Vec::new()
    }
}

/// The modules that follow `crate::`, alone or in a list.
fn imports(code: &str) -> Vec<&str> {
    fn first_word(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let mut modules = Vec::new();
    for path in code.split("crate::").skip(1) {
        modules.push(first_word(path));
        let mut depth = 0;
        for (at, letter) in path.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => modules.push(first_word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    modules.retain(|module| !module.is_empty());
    modules
}

#[test]
fn imports_are_found_in_lists_and_in_paths() {
    let code = "use crate::{\n a::{x, y::{z}},\n b,\n};\nfn f() { crate::c::g(1, d) }";
    assert_eq!(imports(code), ["a", "b", "c"]);
}

#[test]
fn each_module_imports_only_the_layers_beneath_it() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let own = path.file_stem().unwrap().to_str().unwrap();
        for (file, code) in sources(&path).into_iter().filter(|_| !["lib", "main"].contains(&own)) {
            for module in imports(&code).into_iter().filter(|&module| module != own) {
                assert!(layer_of(module) < layer_of(own), "{file} imports `{module}`");
            }
        }
    }
}
