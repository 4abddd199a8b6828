//! The desk's exams: drafting one from a solution, and changing it through a form.
//!
//! `form` says which keys of an exam can be changed, `edits` reads what the page sends back, `editor` makes those
//! changes in the files, `proof` refuses those that would spoil the exam, and `saving` writes the rest.

mod cases;
mod drafting;
mod editor;
mod edits;
mod field;
mod form;
mod pages;
mod proof;
mod record;
mod routes;
mod saving;
mod store;
mod upload;

pub use routes::routes;
