//! The desk's addresses. Each exists at the root, and under `class/KEY/`.

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};

use super::guard::{self, Guard};
use super::visit::Visit;
use super::work::Desk;
use super::{check, class_routes, exams, explore};
use crate::text::Lang;

const MAX_REQUEST_MB: usize = 2;

pub fn router(desk: Arc<Desk>, guard: Guard) -> Router {
    let home = format!("/{}/", guard.token);
    routes(&home)
        .merge(routes(&format!("{home}class/{{key}}/")))
        .route(&format!("/{}", guard.token), get(async move || Redirect::to(&home)))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_MB << 20))
        .layer(middleware::from_fn_with_state(guard.clone(), guard::check))
        .with_state(desk)
}

fn routes(base: &str) -> Router<Arc<Desk>> {
    let at = |path: &str| format!("{base}{path}");
    Router::new()
        .merge(class_routes::routes(base))
        .merge(exams::routes(base))
        .merge(explore::routes(base))
        .route(&at("language"), post(async |visit: Visit, Json(lang): Json<Lang>| [visit.desk.language.choose(lang)]))
        .route(&at("check"), get(check::page).post(check::feedback))
}
