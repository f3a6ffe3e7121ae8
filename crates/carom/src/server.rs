//! Sets up a server, for `carom serve` and for hosting from the menu.

use std::{
    net::SocketAddr,
    path::{Path, PathBuf},
};

use carom_race::server::{Config, PageFile};

use crate::page;

/// The usual port.
pub const PORT: u16 = 7447;

/// Where in the app's data folder the leaderboard is kept, unless another place is named.
pub fn data_folder(app: &Path) -> PathBuf {
    app.join("server")
}

/// A server with the web page, if one can be found.
pub fn config(listen: SocketAddr, data: &Path, page: Option<&Path>) -> Result<Config, String> {
    let serve = |file: page::File| {
        PageFile::new(file.name, file.media_type, file.bytes).with_gzipped(file.gzipped)
    };
    let mut config = Config::new(listen, data);
    config.page = page::find(page)?.into_iter().map(serve).collect();
    config.without_page = page::HOW_TO_GET.into();
    Ok(config)
}
