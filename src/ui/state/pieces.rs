//! The pieces that one widget has asked for. A drawing asks for a piece by wanting it, and is made again once that is here.

use crate::web::host::Host;
use crate::web::piece::Piece;
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;

#[derive(Clone)]
pub struct Pieces {
    host: Host,
    on_news: Callback<()>,
    fetches: Rc<RefCell<Vec<Fetch>>>,
    /// The shell raises it with each piece of news, so that the page is drawn again.
    pub edition: usize,
}

struct Fetch {
    name: &'static str,
    /// In the browser's words.
    failure: Option<String>,
}

impl Pieces {
    /// `on_news` hears whenever a fetch begins or ends.
    pub fn new(host: Host, on_news: Callback<()>) -> Self {
        Self {
            host,
            on_news,
            fetches: Rc::default(),
            edition: 0,
        }
    }

    /// Gives the piece if it is here. Otherwise it is fetched, unless that is under way or has failed.
    pub fn want<T>(&self, piece: &Piece<T>) -> Option<T> {
        let found = piece.get();
        if found.is_none() {
            self.fetch(piece.name);
        }
        found
    }

    /// Fetches the `missing` pieces, and says whether there are any.
    pub fn lack(&self, missing: Vec<&'static str>) -> bool {
        missing.iter().for_each(|name| self.fetch(name));
        !missing.is_empty()
    }

    /// Does nothing if that is under way or has failed.
    fn fetch(&self, name: &'static str) {
        if self.fetches.borrow().iter().any(|fetch| fetch.name == name) {
            return;
        }
        let failure = None;
        self.fetches.borrow_mut().push(Fetch { name, failure });
        let (fetches, on_news) = (self.fetches.clone(), self.on_news.clone());
        let on_end = move |failure: Option<String>| {
            fetches.borrow_mut().retain(|fetch| fetch.name != name);
            if failure.is_some() {
                fetches.borrow_mut().push(Fetch { name, failure });
            }
            on_news.emit(());
        };
        self.host.fetch(name, Box::new(on_end));
        self.on_news.emit(());
    }

    pub fn is_fetching(&self) -> bool {
        (self.fetches.borrow().iter()).any(|fetch| fetch.failure.is_none())
    }

    /// Why a piece did not arrive.
    pub fn failure(&self) -> Option<String> {
        (self.fetches.borrow().iter()).find_map(|fetch| fetch.failure.clone())
    }

    /// Forgets the failures, so that whatever is still wanted is fetched again.
    pub fn try_again(&self) {
        if self.failure().is_some() {
            (self.fetches.borrow_mut()).retain(|fetch| fetch.failure.is_none());
            self.on_news.emit(());
        }
    }
}
