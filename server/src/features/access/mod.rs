//! Who may be on the site: invitations, sign-on, and what admins do about it.

pub(crate) mod admin_action;
pub(crate) mod bulletin;
pub(crate) mod invitations;
pub(crate) mod members_only;
pub(crate) mod moderation;
pub(crate) mod sign_on;
