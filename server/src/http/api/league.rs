use lianliankan_shared::typed::optional_keyword;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::features::players::bots::League;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(in crate::http) struct Bots {
    /// The ranking of declared bots, in place of that of people.
    #[param(value_type = Option<bool>)]
    #[serde(default, deserialize_with = "optional_keyword")]
    bots: Option<Switch>,
}

/// A query has only text, and `bool` would take it in only one spelling.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Switch {
    #[serde(alias = "1")]
    True,
    #[serde(alias = "0", alias = "")]
    False,
}

impl Bots {
    pub(in crate::http) fn is_on(&self) -> bool {
        self.bots == Some(Switch::True)
    }

    pub(super) fn league(&self) -> League {
        League::new(self.is_on())
    }
}
