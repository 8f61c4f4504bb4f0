//! `serve`: the web app and the HTTP API.

use clap::Args;
use sortes_server::{Server, ServerBuilder};

use crate::context::Context;
use crate::failure::Fallible;
use crate::output::print_line;
use crate::terminal;

/// Play and edit tables in a browser, and answer the HTTP API
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes serve --open
  sortes serve -j salt-road.sortes -t ~/notes/tables
  sortes serve --host 0.0.0.0          for a phone on your network; prints a link and its QR code")]
pub struct Serve {
    /// The port; 0 picks one [default: 7420, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address to listen on [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS")]
    host: Option<String>,
    /// Let the pages of this one site call the rolling routes
    #[arg(long, value_name = "URL")]
    allow_origin: Option<String>,
    /// Open the app in your browser
    #[arg(long)]
    open: bool,
}

impl Serve {
    pub fn run(self, context: &Context) -> Fallible {
        let mut builder = Server::builder(context.library(None, &[""; 0])?);
        builder = context.journal_path().into_iter().fold(builder, ServerBuilder::journal);
        builder = self.host.into_iter().fold(builder, ServerBuilder::host);
        builder = self.allow_origin.into_iter().fold(builder, ServerBuilder::allow_origin);
        let server = self.port.into_iter().fold(builder, ServerBuilder::port).bind()?;
        print_line(server.url())?;
        if let Some(link) = server.share_link() {
            terminal::say(&link);
        }
        terminal::aside("Ctrl-C stops it.");
        if let Some(Err(error)) = self.open.then(|| server.open_browser()) {
            error
                .problems()
                .iter()
                .for_each(|problem| terminal::say(&format!("warning: {}", problem.message())));
        }
        Ok(server.run()?)
    }
}
