//! The binary, used as its users do. One module per feature.

mod authoring;
mod checking;
mod containment;
mod corpus;
mod desk;
mod drafts;
mod exam_errors;
mod fairness;
mod hand_ins;
mod life;
mod limits;
mod manual;
mod manual_questions;
mod other_subjects;
mod outputs;
mod overrides;
mod released;
mod results_folder;
mod rewrites;
mod roster;
mod saving;
mod setup;
mod subjects;
mod support;
mod worker;
