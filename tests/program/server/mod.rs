//! The real server, over loopback.
