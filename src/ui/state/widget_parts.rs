//! The parts of a page that `show` names, as an attribute of the element or in a link.

use crate::document::PageId;
use strum::{EnumString, IntoStaticStr};

/// Course pages hold these names, so none is ever changed.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, const_into_str)]
pub enum WidgetPart {
    Header,
    Advice,
    Table,
    Chances,
    Strategies,
    Tools,
    Text,
    Controls,
    Picture,
}

impl WidgetPart {
    /// Beside the header. A lesson's steps say for themselves what shows.
    pub fn of_page(page: PageId) -> &'static [Self] {
        match page {
            PageId::Table => &[
                Self::Advice,
                Self::Table,
                Self::Chances,
                Self::Strategies,
                Self::Tools,
            ],
            PageId::Course | PageId::Lesson => &[],
            _ => &[Self::Text, Self::Controls, Self::Picture],
        }
    }
}

/// A bit for each part that is left out, so that by default all is drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct WidgetParts(u16);

impl WidgetParts {
    /// Names that this page does not have are passed over. If it has none of them, it keeps all its own parts.
    pub fn named(names: &str, page: PageId) -> Self {
        let named: Vec<WidgetPart> = names
            .split([' ', ','])
            .filter_map(|name| name.trim().parse().ok())
            .collect();
        let own = WidgetPart::of_page(page);
        let own = if own.iter().any(|part| named.contains(part)) {
            own
        } else {
            &[]
        };
        (own.iter().chain([&WidgetPart::Header]))
            .filter(|part| !named.contains(part) && !names.trim().is_empty())
            .fold(Self::default(), |parts, &part| parts.with(part, false))
    }

    pub fn with(self, part: WidgetPart, is_drawn: bool) -> Self {
        let bit = 1 << part as u16;
        Self(if is_drawn {
            self.0 & !bit
        } else {
            self.0 | bit
        })
    }

    pub fn has(self, part: WidgetPart) -> bool {
        self.0 & 1 << part as u16 == 0
    }

    pub fn is_whole(self) -> bool {
        self == Self::default()
    }

    /// As `show` takes them.
    pub fn names(self, page: PageId) -> Vec<&'static str> {
        ([&WidgetPart::Header]
            .into_iter()
            .chain(WidgetPart::of_page(page)))
        .filter(|&&part| self.has(part))
        .map(|part| part.into_str())
        .collect()
    }
}
