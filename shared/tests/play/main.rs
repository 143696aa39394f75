//! Games and rooms, played on virtual time.

mod absence;
mod audit;
mod casual;
mod classic;
mod hints;
mod lobby;
mod outages;
mod policy;
mod presence;
mod race;
mod rules;
mod scripted;
mod sets;
mod settings;
mod simulation;
mod specials;
mod stakes;
mod stale;
mod table;
mod teams;
mod watchers;
