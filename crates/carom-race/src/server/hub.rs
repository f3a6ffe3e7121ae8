//! All that connections share.

use std::{fs, io, sync::Arc, time::Duration};

use tokio::{runtime::Handle, sync::watch};

use super::{
    archive::Archive,
    config::Config,
    directory::Directory,
    gate::Gate,
    metrics::Metrics,
    phase::Phase,
    rooms::Rooms,
    store::{self, Store},
    uploads::Uploads,
};

const STATEMENT_TIME: Duration = Duration::from_secs(10);

pub struct Hub {
    pub config: Arc<Config>,
    pub gate: Gate,
    pub rooms: Arc<Rooms>,
    pub uploads: Uploads,
    pub archive: Arc<Archive>,
    pub metrics: Metrics,
    /// Every connection and room subscribes, so this also tells when the last one has ended.
    pub phase: watch::Sender<Phase>,
}

impl Hub {
    /// Opens the database.
    pub fn open(config: Config, runtime: &Handle) -> io::Result<Self> {
        let store = match &config.database {
            Some(url) => Store::connect(url, runtime, STATEMENT_TIME)?,
            None => {
                let failed =
                    |error| io::Error::other(format!("{}: {error}", config.data.display()));
                fs::create_dir_all(&config.data).map_err(failed)?;
                Store::open(&config.data.join(store::FILE), config.limits.storage_bytes)?
            }
        };
        let (config, metrics) = (Arc::new(config), Metrics::new());
        let archive = Arc::new(Archive::new(store, &config, metrics.ghosts.clone()));
        let directory = Directory::open(&archive).filter(|_| config.behind_proxy);
        if let Some(directory) = &directory {
            runtime.spawn(directory.clone().attend());
        }
        let phase = watch::Sender::new(Phase::Serving);
        let rooms = Rooms::new(&config, &archive, directory, &phase, metrics.races.clone());
        Ok(Self {
            gate: Gate::new(&config.limits),
            rooms: Arc::new(rooms),
            uploads: Uploads::new(&config.limits, metrics.replay_seconds.clone()),
            config,
            archive,
            metrics,
            phase,
        })
    }
}
