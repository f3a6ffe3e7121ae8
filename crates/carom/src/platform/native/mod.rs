//! The desktop.

mod files;
mod job;
mod speaker;
mod storage;
mod window;

pub use files::{dropped_files, export, installed_sets, list, name_of, read_file};
pub use job::Job;
pub use speaker::Speaker;
pub use storage::Storage;
pub use window::{
    CAN_QUIT, capture_pointer, has_display, is_fullscreen, page_address, request_paste, run,
    set_fullscreen,
};
