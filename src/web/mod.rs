//! The server, and the page that it hands to phones.
