//! Lays out the desk's pages, from the templates in `pages/` and the report's own.

use axum::response::Html;
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

use super::visit::Visit;
use crate::exam::Oracle;
use crate::report::html::Pages;

static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/desk/pages");

/// A whole page, with the menu. It is about the class whose `key` the context holds, or else the address.
/// The desk's state must not be locked.
pub fn render(visit: &Visit, page: &str, mut context: Value) -> Html<String> {
    let key = context["key"].as_str().or(visit.key.as_deref()).map(str::to_owned);
    let shown = key.as_ref().and_then(|key| visit.desk.state().classes.known(key));
    let is_life = shown.as_ref().map_or(matches!(visit.desk.exam.oracle, Oracle::Life { .. }), |it| it.is_life);
    context["has_explore"] = is_life.into();
    context["shown"] = json!(shown);
    context["key"] = json!(key);
    context["root"] = json!(visit.root);
    context["page"] = page.into();
    fragment(visit, page, context)
}

/// A part that a page's script puts in place.
pub fn fragment(visit: &Visit, name: &str, context: Value) -> Html<String> {
    Html(Pages::new(visit.lang).with(&PAGES).render(&format!("{name}.html"), &context))
}
