//! Copying and pasting where egui's own ways do not reach: on plain HTTP, and on phones.

use eframe::egui::{Context, Event, OutputCommand};
use js_sys::futures::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::{dom, window::send};

/// Brings text from the clipboard as an [`Event::Paste`], for a player with no Ctrl+V.
pub fn request_paste(ctx: &Context) {
    let ctx = ctx.clone();
    spawn_local(async move {
        let clipboard =
            dom::window().is_secure_context().then(|| dom::window().navigator().clipboard());
        let read = match clipboard {
            Some(clipboard) => clipboard.read_text().await.ok().and_then(|text| text.as_string()),
            None => None,
        };
        if let Some(text) = read.or_else(|| dom::window().prompt_with_message("Paste here").ok()?) {
            send(&ctx, Event::Paste(text));
        }
    });
}

/// Copies from a hidden field on a plain-HTTP page, such as a LAN's, which has no clipboard API.
pub(super) fn copy_on_plain_http(commands: &[OutputCommand]) {
    for command in commands {
        if let OutputCommand::CopyText(text) = command
            && !dom::window().is_secure_context()
        {
            let field: HtmlTextAreaElement = dom::element("copier");
            field.set_value(text);
            field.select();
            let _ = dom::document().unchecked_into::<HtmlDocument>().exec_command("copy");
            let _ = dom::canvas().focus();
        }
    }
}
