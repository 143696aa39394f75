//! Playing alone: the campaign, the daily board, classic runs, and playing a deal again.

pub(crate) mod campaign;
pub(super) mod classic;
pub(crate) mod daily;
pub(crate) mod same_deal;
