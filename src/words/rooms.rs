//! What the server and its page say.
