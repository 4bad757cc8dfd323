//! Keeps one entry of the browser's history for each screen from Home to the present one.

use wuzi_app::{App, Bookmark, Event, Route, Ticket};

use crate::platform;

pub struct History {
    /// The page's own address.
    page: String,
    /// Of the present entry. Home's is 0.
    depth: usize,
    /// Whether the browser is still going back as it was told to.
    is_moving: bool,
    /// What the present entry was last made to say.
    written: Option<(Option<Ticket>, Route, String)>,
}

impl History {
    pub fn new(page: String, depth: usize) -> Self {
        Self { page, depth, is_moving: false, written: None }
    }

    pub fn follow(&mut self, app: &App, screen: Option<Ticket>) {
        let now = Some((screen, app.route(), app.address_of(&Route::Room)));
        if self.is_moving || self.written == now {
            return;
        }
        let trail = app.trail();
        let last = trail.len() - 1;
        if last < self.depth {
            self.is_moving = true;
            return platform::go_back(self.depth, last);
        }
        for (depth, route) in trail.iter().enumerate().skip(self.depth) {
            let address = if depth == last { app.address() } else { app.address_of(route) };
            platform::show_address(depth, &address, depth > self.depth);
        }
        self.depth = last;
        self.written = now;
    }

    /// The browser has gone to another entry, which has no depth if a link or the player made it.
    pub fn arrive(&mut self, app: &App, depth: Option<usize>, address: &str) -> Option<Event> {
        self.written = None;
        self.depth = depth.unwrap_or(self.depth + 1);
        let was_told = std::mem::take(&mut self.is_moving);
        let mut trail = app.trail();
        match depth.and_then(|depth| (trail.len() - 1).checked_sub(depth)) {
            _ if was_told && depth.is_some() => None,
            Some(0) => None,
            Some(1) => Some(Event::Back),
            Some(_) => Some(trail.swap_remove(self.depth).into()),
            None => Some(self.link_to(address)),
        }
    }

    fn link_to(&self, address: &str) -> Event {
        match address {
            "" => Route::Home.into(),
            _ => Event::FollowLink(format!("{}#{address}", self.page)),
        }
    }

    pub fn bookmarks(app: &App) -> String {
        serde_json::to_string(&app.bookmarks()).expect("numbers and strings")
    }

    /// What leads to where the page was before it was reloaded, or else to its address.
    pub fn way_in(&self, bookmarks: Option<&str>, address: &str) -> Vec<Event> {
        let bookmarks: Option<Vec<Bookmark>> =
            bookmarks.and_then(|json| serde_json::from_str(json).ok());
        let events = |bookmark: Bookmark| match bookmark.events() {
            none if none.is_empty() => vec![self.link_to(&bookmark.address)],
            events => events,
        };
        match bookmarks {
            Some(bookmarks) => bookmarks.into_iter().skip(1).flat_map(events).collect(),
            None if address.is_empty() => Vec::new(),
            None => vec![self.link_to(address)],
        }
    }
}
