//! The desktop.

mod clipboard;
mod files;
mod history;
mod installed;
mod job;
mod speaker;
mod storage;
mod window;

pub use clipboard::{copy, offer_text};
pub use files::{dropped_files, export, list, name_of, read_file};
pub use history::{mark_depth, mark_place, steps_back};
pub use installed::installed_sets;
pub use job::Job;
pub use speaker::{Speaker, sound_advice};
pub use storage::Storage;
pub use window::{
    CAN_QUIT, can_drop_files, capture_pointer, has_display, is_fullscreen, page_address,
    request_paste, run, set_fullscreen,
};
