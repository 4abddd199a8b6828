//! The same jobs in a browser: a server on loopback, over the marking code and the report's templates.

mod changes;
mod check;
mod class_pages;
mod class_routes;
mod classes;
mod downloads;
mod dropped;
mod exams;
mod explore;
mod guard;
mod handed;
mod job;
mod language;
mod pages;
mod proposal;
mod review;
mod revision;
mod routes;
mod shelf;
mod unasked;
mod visit;
mod work;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

pub use work::Desk;

use crate::text::{Result, t};

/// Serves until the process ends. `path` is an output folder to reopen, or hand-ins to mark.
pub fn serve(desk: Desk, path: Option<PathBuf>, port: u16, announce: impl FnOnce(&str) -> Result<()>) -> Result<()> {
    let failed = |error: std::io::Error| t!("desk-cannot-listen", port = u64::from(port), error = error);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
    listener.set_nonblocking(true).map_err(failed)?;
    let guard = guard::Guard::new(listener.local_addr().map_err(failed)?.port()).map_err(failed)?;
    let desk = Arc::new(desk);
    desk.begin_with(path)?;
    announce(&guard.address())?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
    let served = runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes::router(desk, guard)).await
    });
    served.map_err(failed)
}
