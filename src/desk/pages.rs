//! Lays out the desk's pages, from the templates in `pages/` and the report's own.

use axum::response::Html;
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

use super::visit::Visit;
use crate::report::html::Pages;

static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/desk/pages");

/// A whole page, with the menu. It is about the class whose `key` the context holds, or else the address.
/// One that is about an exam says whether that `is_life`. The desk's state must not be locked.
pub fn render(visit: &Visit, page: &str, mut context: Value) -> Html<String> {
    let key = context["key"].as_str().or(visit.key.as_deref()).map(str::to_owned);
    let shown = key.as_ref().and_then(|key| visit.desk.state().classes.known(key));
    let is_life = shown.as_ref().map_or(visit.desk.exam.is_on_life(), |it| it.is_life);
    context["has_explore"] = context["is_life"].as_bool().unwrap_or(is_life).into();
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
