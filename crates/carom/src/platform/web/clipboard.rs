//! Copying and pasting where egui's own ways do not reach: on plain HTTP, and on phones.

use std::{io, sync::mpsc};

use eframe::egui::{Context, Event, OutputCommand};
use js_sys::futures::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlDocument, HtmlTextAreaElement};

use super::{Storage, dom, input::send};
use crate::platform::Copying;

/// Call it in the frame of a press, as browsers allow it only then.
pub fn copy(ctx: &Context, text: &str) -> Copying {
    let (answer, copying) = mpsc::channel();
    let (ctx, text, window) = (ctx.clone(), text.to_owned(), dom::window());
    let writing =
        window.is_secure_context().then(|| window.navigator().clipboard().write_text(&text));
    spawn_local(async move {
        let copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        let copied = copied || copy_from_field(&text);
        let _ = answer.send(copied.then_some(()).ok_or_else(|| "the browser refused".into()));
        ctx.request_repaint();
    });
    copying
}

/// Gives the player a text that could not be copied, and says how.
pub fn offer_text(_: &Storage, text: &str) -> io::Result<String> {
    let field: HtmlTextAreaElement = dom::element("offered");
    field.set_value(text);
    dom::element::<HtmlDialogElement>("offer").show_modal().map_err(dom::error)?;
    field.select();
    Ok("Copy it by hand".into())
}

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

/// Does egui's own copying on a plain-HTTP page, such as a LAN's, which has no clipboard API.
pub(super) fn copy_on_plain_http(commands: &[OutputCommand]) {
    for command in commands {
        if let OutputCommand::CopyText(text) = command
            && !dom::window().is_secure_context()
        {
            copy_from_field(text);
        }
    }
}

fn copy_from_field(text: &str) -> bool {
    let field: HtmlTextAreaElement = dom::element("copier");
    field.set_value(text);
    field.select();
    let copied = dom::document().unchecked_into::<HtmlDocument>().exec_command("copy");
    let _ = dom::canvas().focus();
    copied.unwrap_or(false)
}
