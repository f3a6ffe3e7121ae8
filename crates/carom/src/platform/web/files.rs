//! The player's own files, which a page can only be given and offer as downloads.

use std::{
    cell::RefCell,
    io,
    path::{Path, PathBuf},
};

use eframe::egui::Context;
use js_sys::{Array, Uint8Array, futures::spawn_local};
use wasm_bindgen::JsValue;
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use super::{Storage, dom, history};
use crate::platform::{FILE_LIMIT, File};

thread_local! {
    /// Files that have been read since the last frame.
    static ARRIVED: RefCell<Vec<File>> = RefCell::default();
}

/// Takes in chosen files, and the level in the page's address now and whenever that changes.
pub(super) fn watch(ctx: &Context) {
    let (picker, chooser) = (picker(), ctx.clone());
    dom::listen(&picker, "change", move |_: JsValue| {
        if let Some(file) = self::picker().files().and_then(|files| files.get(0)) {
            receive(&chooser, file);
        }
    });
    let ctx = ctx.clone();
    history::watch(&ctx.clone(), move |fragment| {
        File::shared_in(fragment).into_iter().for_each(|file| deliver(&ctx, file));
    });
}

/// Lets the player choose a file, which comes by [`dropped_files`].
pub fn pick_file() {
    // Otherwise choosing the same file twice would be no change.
    picker().set_value("");
    picker().click();
}

/// The files dropped, chosen or linked to since the last frame.
pub fn dropped_files(ctx: &Context) -> Vec<File> {
    for dropped in ctx.input(|input| input.raw.dropped_files.clone()) {
        dropped.web_file().into_iter().for_each(|file| receive(ctx, file.clone()));
    }
    ARRIVED.take()
}

/// Downloads a file, and says where it went.
pub fn export(_: &Storage, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    let name = Path::new(stem).with_extension(extension).display().to_string();
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence(&parts).map_err(dom::error)?;
    let url = Url::create_object_url_with_blob(&blob).map_err(dom::error)?;
    let link: HtmlAnchorElement = dom::element("download");
    let _ = Url::revoke_object_url(&link.href());
    link.set_href(&url);
    link.set_download(&name);
    link.click();
    Ok(format!("{name} to your downloads"))
}

/// A page cannot see what is installed.
pub fn installed_sets() -> Vec<PathBuf> {
    Vec::new()
}

pub fn read_file(path: &Path) -> File {
    File { name: path.display().to_string(), bytes: Err("a page cannot read from a path".into()) }
}

fn picker() -> HtmlInputElement {
    dom::element("picker")
}

fn receive(ctx: &Context, file: web_sys::File) {
    let ctx = ctx.clone();
    spawn_local(async move { deliver(&ctx, File { name: file.name(), bytes: read(&file).await }) });
}

async fn read(file: &web_sys::File) -> Result<Vec<u8>, String> {
    if file.size() > FILE_LIMIT as f64 {
        return Err(format!("the file is larger than the limit of {} KiB", FILE_LIMIT / 1024));
    }
    let buffer = file.array_buffer().await.map_err(|thrown| dom::error(thrown).to_string())?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

fn deliver(ctx: &Context, file: File) {
    ARRIVED.with_borrow_mut(|files| files.push(file));
    ctx.request_repaint();
}
