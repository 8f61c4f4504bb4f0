//! Binds the socket and runs the server.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sortes::{Code, Diagnostic, Error};
use sortes_app::App;
use sortes_campaign::{Campaigns, Library};

use crate::allowed_origin::AllowedOrigin;
use crate::guard::Guard;
use crate::{answer, share_link};

/// The port that is tried when none is asked for.
const DEFAULT_PORT: u16 = 7420;

/// Requests that work at once, each on its own thread so that a heavy draw holds up no other.
const WORKING_THREADS: usize = 128;
const STACK_BYTES: usize = 8 << 20;
/// How long work in hand may take to end once the server is stopped. A write that is cut off changes nothing.
const GRACE: Duration = Duration::from_secs(2);

/// The settings of a [`Server`].
///
/// ```no_run
/// use sortes_campaign::Library;
///
/// let builder = sortes_server::Server::builder(Library::for_user());
/// let server = builder.journal("salt-road.sortes").host("0.0.0.0").port(8000).bind()?;
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ServerBuilder {
    library: Library,
    journal: Option<PathBuf>,
    campaigns: Option<Campaigns>,
    host: String,
    port: Option<u16>,
    allowed_origin: Option<String>,
}

impl ServerBuilder {
    /// Opens this journal, made if it does not exist, in place of the last campaign.
    pub fn journal(self, path: impl Into<PathBuf>) -> Self {
        Self { journal: Some(path.into()), ..self }
    }

    /// Keeps campaigns and favourites in this folder, in place of the user's data folder.
    pub fn campaigns(self, campaigns: Campaigns) -> Self {
        Self { campaigns: Some(campaigns), ..self }
    }

    /// Listens on this address or name, in place of `127.0.0.1`. Off loopback, every request needs a token.
    pub fn host(self, host: impl Into<String>) -> Self {
        Self { host: host.into(), ..self }
    }

    /// Listens on this port; 0 picks a free one. The default is 7420, or a free one if that is taken.
    pub fn port(self, port: u16) -> Self {
        Self { port: Some(port), ..self }
    }

    /// Lets the pages of this one site, such as `https://example.org`, call the rolling routes and no other.
    pub fn allow_origin(self, url: impl Into<String>) -> Self {
        Self { allowed_origin: Some(url.into()), ..self }
    }

    /// Opens the socket and the journal, and reads the tables. Faulty tables are no error: the app shows them.
    pub fn bind(self) -> Result<Server, Error> {
        let allowed_origin = self.allowed_origin.as_deref().map(AllowedOrigin::of).transpose()?;
        let port = self.port.unwrap_or(DEFAULT_PORT);
        let bound = listen(&self.host, port).or_else(|cause| match (cause.kind(), self.port) {
            (io::ErrorKind::AddrInUse, None) => listen(&self.host, 0),
            _ => Err(cause),
        });
        let (listener, address) = bound.map_err(|cause| cannot_listen(&self.host, port, &cause))?;
        let guard = Guard::new(address, allowed_origin)?;

        let campaigns = self.campaigns.map_or_else(Campaigns::for_user, Ok);
        let app = App::open(self.library, campaigns, self.journal)?;
        app.preload()?;
        Ok(Server { listener, address, guard, app })
    }
}

fn listen(host: &str, port: u16) -> io::Result<(TcpListener, SocketAddr)> {
    let mut addresses: Vec<_> = (host.trim_matches(['[', ']']), port).to_socket_addrs()?.collect();
    addresses.sort_by_key(SocketAddr::is_ipv6);
    let listener = TcpListener::bind(&addresses[..])?;
    listener.set_nonblocking(true)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}

fn cannot_listen(host: &str, port: u16, cause: &io::Error) -> Diagnostic {
    let hint = match cause.kind() {
        io::ErrorKind::AddrInUse | io::ErrorKind::PermissionDenied => {
            "choose another port; 0 picks a free one"
        }
        _ => "the host is an address of this computer: 127.0.0.1 for itself, 0.0.0.0 for its whole network",
    };
    Diagnostic::error(Code::CannotListen, format!("cannot listen on {host}, port {port}: {cause}"))
        .with_hint(hint)
}

/// A server whose socket is open.
///
/// ```
/// use sortes_campaign::{Campaigns, Library};
///
/// let folder = tempfile::tempdir()?;
/// let builder = sortes_server::Server::builder(Library::new());
/// let server = builder.campaigns(Campaigns::at(folder.path())).port(0).bind()?;
/// assert!(server.url().starts_with("http://127.0.0.1:"));
/// assert_eq!(server.share_link(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    guard: Guard,
    app: App,
}

impl Server {
    /// Settings for a server of this library, to which it adds the folders of whichever journal is open.
    pub fn builder(library: Library) -> ServerBuilder {
        ServerBuilder {
            library,
            journal: None,
            campaigns: None,
            host: "127.0.0.1".to_owned(),
            port: None,
            allowed_origin: None,
        }
    }

    /// The address of the app on this computer, with the token if there is one.
    pub fn url(&self) -> String {
        share_link::link(share_link::own_address(self.address), self.guard.token())
    }

    /// Off loopback: the link for a phone and its QR code, to print on a terminal.
    pub fn share_link(&self) -> Option<String> {
        self.guard.token().map(|token| share_link::for_phones(self.address, token))
    }

    /// Shows the app in the user's browser.
    pub fn open_browser(&self) -> Result<(), Error> {
        open::that_detached(self.url()).map_err(|cause| {
            let problem = Diagnostic::warning(Code::NoBrowser, format!("cannot open a browser: {cause}"));
            problem.with_hint(format!("go to {}", self.url())).into()
        })
    }

    /// Serves until the process is interrupted or asked to end.
    pub fn run(self) -> Result<(), Error> {
        self.serve(stop_signal())
    }

    /// Serves until `wait`, which is run on a thread of its own, returns.
    pub fn run_until(self, wait: impl FnOnce() + Send + 'static) -> Result<(), Error> {
        self.serve(async { tokio::task::spawn_blocking(wait).await.map_err(io::Error::other) })
    }

    fn serve(self, stop: impl Future<Output = io::Result<()>>) -> Result<(), Error> {
        let router = answer::router(Arc::new(self.app), Arc::new(self.guard));
        let serve = || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .max_blocking_threads(WORKING_THREADS)
                .thread_stack_size(STACK_BYTES)
                .enable_all()
                .build()?;
            let ended = runtime.block_on(async {
                let listener = tokio::net::TcpListener::from_std(self.listener)?;
                tokio::select! {
                    ended = axum::serve(listener, router) => ended,
                    stopped = stop => stopped,
                }
            });
            runtime.shutdown_timeout(GRACE);
            ended
        };
        serve().map_err(|cause| {
            Diagnostic::error(Code::ServerFailed, format!("the server stopped: {cause}")).into()
        })
    }
}

impl std::fmt::Debug for Server {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

#[cfg(unix)]
async fn stop_signal() -> io::Result<()> {
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    tokio::select! {
        interrupted = tokio::signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}
