//! The reader of single cells and headings. It follows the first result, and the page takes no input until it is here.

use crate::import::Lack;
use crate::sheet::{AmbiguousNumber, BadFormula, Gap, MoneyNeeds, Sheet, Spot};
use crate::web::piece::{Piece, piece};

/// The methods of a [`Sheet`] that read text.
pub struct Typing {
    pub enter: fn(&mut Sheet, Spot, &str) -> Vec<AmbiguousNumber>,
    pub read_other_way: fn(&mut Sheet, &[AmbiguousNumber]),
    pub add_word: fn(&mut Sheet, usize, &str),
    pub fill: fn(&mut Sheet, &Gap, f64),
    pub gaps: fn(&Sheet) -> Vec<Gap>,
    pub set_rate: fn(&mut Sheet, &str, &str, f64),
    pub rate: fn(&Sheet, &str, &str) -> Option<f64>,
    pub guess_totals: fn(&mut Sheet),
    pub money_needs: fn(&Sheet) -> Option<MoneyNeeds>,
    pub money_settings: fn(&Sheet) -> Option<MoneyNeeds>,
    pub calculate: fn(&Sheet, usize, &str) -> Result<f64, BadFormula>,
    pub lack_at: fn(&Sheet, usize, usize) -> Option<Lack>,
}

static METHODS: Typing = Typing {
    enter: Sheet::enter,
    read_other_way: Sheet::read_other_way,
    add_word: Sheet::add_word,
    fill: Sheet::fill,
    gaps: Sheet::gaps,
    set_rate: Sheet::set_rate,
    rate: Sheet::rate,
    guess_totals: Sheet::guess_totals,
    money_needs: Sheet::money_needs,
    money_settings: Sheet::money_settings,
    calculate: Sheet::calculate,
    lack_at: Sheet::lack_at,
};

pub static TYPING: Piece<&Typing> = piece!(typing, &'static Typing, &METHODS);

/// For what the user has done, which cannot come before it.
pub fn typing() -> &'static Typing {
    TYPING.get().expect("the page is inert until it is here")
}
