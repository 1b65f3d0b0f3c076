//! Where events go.

/// Receives what happens during a move, in order.
pub trait Sink<Event> {
    fn emit(&mut self, event: Event);
}

impl<Event> Sink<Event> for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}

/// The sink for look-ahead: it compiles to nothing.
pub struct NoEvents;

impl<Event> Sink<Event> for NoEvents {
    #[inline(always)]
    fn emit(&mut self, _: Event) {}
}
