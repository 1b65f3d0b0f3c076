//! Tests of the real program, through its command line, its pipes and a pseudo-terminal. They are one crate, so that
//! they share their support and link once.

mod support;

mod analysis;
mod architecture;
mod boxed;
mod business;
mod cards;
mod catalogues;
mod children;
mod command_line;
mod corrections;
mod editions;
mod every_language;
mod examples;
mod family;
#[cfg(unix)]
mod full_screen;
mod hindi;
mod house_rules;
mod languages;
mod latest_save;
#[cfg(unix)]
mod line_mode;
mod lots;
mod odds;
mod race;
mod race_corrections;
#[cfg(unix)]
mod replaced_saves;
mod review;
mod save_faults;
mod saves;
mod server;
mod translations;
mod typing;
