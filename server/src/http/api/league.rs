use lianliankan_shared::typed::optional_keyword;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::features::players::bots::League;
use crate::http::extract::Switch;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(in crate::http) struct Bots {
    /// The ranking of declared bots, in place of that of people.
    #[param(value_type = Option<bool>)]
    #[serde(default, deserialize_with = "optional_keyword")]
    bots: Option<Switch>,
}

impl Bots {
    pub(in crate::http) fn is_on(&self) -> bool {
        self.bots == Some(Switch::True)
    }

    pub(super) fn league(&self) -> League {
        League::new(self.is_on())
    }
}
