//! The browser.

mod clipboard;
mod dom;
mod files;
mod fullscreen;
mod history;
mod input;
mod inspect;
mod job;
mod pointer;
mod speaker;
mod storage;
mod surface;
mod tenure;
mod window;

pub use clipboard::{copy, offer_text, request_paste};
pub(super) use dom::sleep;
pub use files::{dropped_files, export, installed_sets, pick_file, read_file};
pub use fullscreen::{is_fullscreen, set_fullscreen};
pub use history::{mark_depth, mark_place, marked_place, steps_back};
pub use job::Job;
pub use pointer::capture_pointer;
pub use speaker::{Speaker, sound_advice};
pub use storage::Storage;
pub use window::{CAN_QUIT, page_address, run};
