//! Where a PostgreSQL database is, and how far to trust its certificate.

use std::{fmt, io, path::PathBuf, str::FromStr, sync::Arc, time::Duration};

use rustls::{
    ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use tokio_postgres::config::{Config, Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

/// A PostgreSQL database, as in `postgres://USER:PASSWORD@HOST/NAME?sslmode=verify-full`.
///
/// `sslmode` and `sslrootcert` mean what they do to `psql`. It prints without its password.
#[derive(Clone)]
pub struct DatabaseUrl {
    pub(super) config: Config,
    verifies: bool,
    /// The certificates to trust in place of the system's.
    roots: Option<PathBuf>,
}

impl FromStr for DatabaseUrl {
    type Err = io::Error;

    fn from_str(text: &str) -> io::Result<Self> {
        let bad = |cause: String| io::Error::new(io::ErrorKind::InvalidInput, cause);
        let (base, query) = text.trim().split_once('?').unwrap_or((text.trim(), ""));
        if !matches!(base.split_once("://"), Some(("postgres" | "postgresql", _))) {
            return Err(bad("a database's address looks like postgres://USER@HOST/NAME".into()));
        }
        // The driver knows every option but those for certificates.
        let (mut verifies, mut roots, mut options) = (false, None, Vec::new());
        for option in query.split('&') {
            match option.split_once('=') {
                Some(("sslmode", "verify-ca" | "verify-full"))
                | Some(("sslrootcert", "system")) => {
                    verifies = true;
                }
                Some(("sslrootcert", path)) => (verifies, roots) = (true, Some(path.into())),
                _ => options.push(option),
            }
        }
        let config = format!("{base}?{}", options.join("&")).parse::<Config>();
        let mut config = config.map_err(|error| bad(explain(&error)))?;
        if verifies {
            config.ssl_mode(SslMode::Require);
        }
        // A database whose machine has vanished is then noticed in seconds, and not in hours.
        config.keepalives_idle(Duration::from_secs(5)).keepalives_interval(Duration::from_secs(2));
        Ok(Self { config, verifies, roots })
    }
}

impl DatabaseUrl {
    pub(super) fn tls(&self) -> Result<MakeRustlsConnect, Box<dyn std::error::Error>> {
        let provider = Arc::new(crypto::aws_lc_rs::default_provider());
        let algorithms = provider.signature_verification_algorithms;
        let config =
            ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
        let config = if self.verifies {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(match &self.roots {
                Some(path) => (CertificateDer::pem_file_iter(path).and_then(Iterator::collect))
                    .map_err(|error| format!("{}: {error}", path.display()))?,
                None => rustls_native_certs::load_native_certs().certs,
            });
            config.with_root_certificates(roots)
        } else {
            config.dangerous().with_custom_certificate_verifier(Arc::new(Unverified(algorithms)))
        };
        Ok(MakeRustlsConnect::new(config.with_no_client_auth()))
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        write!(f, "PostgreSQL database \"{name}\"")?;
        match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => write!(f, " on {host}"),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The driver's errors keep their details in their sources.
pub fn explain(error: &dyn std::error::Error) -> String {
    error.source().map_or(error.to_string(), |cause| format!("{error}: {}", explain(cause)))
}

/// Takes any certificate, as `sslmode=prefer` and `sslmode=require` ask.
#[derive(Debug)]
struct Unverified(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for Unverified {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
