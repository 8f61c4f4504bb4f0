//! Every route, with what it takes and gives.

mod backup;
mod campaigns;
mod edit;
mod journal;
mod library;
mod lists;
mod odds;
mod parts;
mod play;
mod publish;
mod session;
mod shapes;
mod solo;

use crate::api::Route;

pub(crate) fn all() -> Vec<Route> {
    let groups = [
        library::routes(),
        play::routes(),
        parts::routes(),
        odds::routes(),
        publish::routes(),
        journal::routes(),
        lists::routes(),
        campaigns::routes(),
        backup::routes(),
        solo::routes(),
        session::routes(),
        edit::routes(),
    ];
    groups.into_iter().flatten().collect()
}
