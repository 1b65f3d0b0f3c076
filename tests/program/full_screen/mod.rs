//! The full screen, in a pseudo-terminal.
