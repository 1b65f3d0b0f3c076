//! What every request can reach.

use super::address::Site;
use super::boards::Workbench;
use super::rooms::Rooms;

pub struct App {
    pub site: Site,
    pub rooms: Rooms,
    pub workbench: Workbench,
}
