//! What admins read and write.

mod acts;
mod notice;
mod overview;
mod reports;
mod status;

pub(crate) use acts::LoggedAct;
pub(crate) use overview::DiskUse;
pub(crate) use reports::ReportRow;
pub(crate) use status::PlayerStatus;
