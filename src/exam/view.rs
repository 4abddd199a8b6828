//! What a criterion can look at.

use serde::Deserialize;

/// The part of a result, or of the program's text, that a criterion looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum View {
    File,
    Header,
    Allowed,
    Calls,
    /// Holds the points of a manual question. No exam can name it.
    #[serde(skip)]
    Manual,
    Result,
    Control,
    Order,
    Grid,
    Count,
    Label,
    Shape,
    Symbols,
    Separators,
    // Of a window as it opens.
    Widgets,
    Captions,
    Loads,
    Shows,
    Connects,
    Runs,
    // Of a window after a click.
    Messages,
    Fields,
    Tables,
    Lists,
    Files,
}

impl View {
    pub fn needs_cases(self) -> bool {
        !matches!(self, Self::File | Self::Header | Self::Allowed | Self::Calls | Self::Manual)
    }

    pub fn is_about_opening(self) -> bool {
        matches!(self, Self::Widgets | Self::Captions | Self::Loads | Self::Shows | Self::Connects | Self::Runs)
    }

    pub fn is_part_of_a_click(self) -> bool {
        matches!(self, Self::Messages | Self::Fields | Self::Tables | Self::Lists | Self::Files)
    }

    pub fn is_about_input(self) -> bool {
        matches!(self, Self::Control | Self::Order)
    }
}
