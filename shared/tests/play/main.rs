//! Games and rooms, played on virtual time.

mod audit;
mod casual;
mod lobby;
mod policy;
mod presence;
mod race;
mod rules;
mod settings;
mod simulation;
mod table;
