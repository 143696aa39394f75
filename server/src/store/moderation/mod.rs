//! What admins read and write.

mod log;
mod notice;
mod overview;
mod reports;
mod status;

pub(crate) use log::LoggedAction;
pub(crate) use overview::DiskUse;
pub(crate) use reports::ReportRow;
pub(crate) use status::PlayerStatus;
