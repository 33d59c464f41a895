//! What a widget opens with: a link, a file or an example, and whatever the user has since made of it.

use crate::api::{Document, TABLE_PAGE, Unopenable};
use crate::model::invalid::Invalid;
use crate::ui::state::{Catalog, History, Page, Work};
use crate::ui::words;
use crate::web::host::Host;

pub struct Start {
    pub history: History<Work>,
    /// The version that was opened, in JSON, if it came from someone else. Reset goes back to it.
    pub original: Option<String>,
    /// Why something other than what was asked for is on show.
    pub problem: Option<String>,
    /// What was asked for is only in the full download.
    pub needs_everything: bool,
}

impl Start {
    pub fn new(host: &Host, catalog: &Catalog) -> Self {
        let named_page = host
            .setting("page")
            .unwrap_or_else(|| TABLE_PAGE.to_owned());
        let (original, refusal) = match asked_for(host, catalog, &named_page) {
            Ok(original) => (original, None),
            Err(refusal) => (None, Some(refusal)),
        };
        let page = original
            .as_ref()
            .map(|work| work.page)
            .or(catalog.page(&named_page))
            .unwrap_or(catalog.pages[0]);
        let original_json = original.as_ref().map(Work::to_json);
        let needs_everything =
            !catalog.is_complete() && matches!(refusal, Some(Unopenable::UnknownPage(_)));
        let mut problem = refusal.map(|refusal| words::not_opened(&refusal));

        let history = host
            .setting("handover")
            .and_then(|text| take_over(catalog, &text))
            .unwrap_or_else(|| {
                let saved = host.store().resume(&format!(
                    "{} {}",
                    page.id,
                    fingerprint(original_json.as_deref().unwrap_or_default())
                ));
                let first = original.unwrap_or_else(|| first_example(catalog, page));
                let carried = host.setting("carried");
                // Work numbered above 0 gets a new place in storage, which leaves what was saved untouched.
                let is_new = carried.is_some() || host.setting("fresh").is_some();
                let resumed = carried
                    .or(saved.filter(|_| !is_new))
                    .map(|json| Work::read(catalog, &json));
                History::new(match resumed {
                    None => Work {
                        number: usize::from(is_new),
                        ..first
                    },
                    Some(Ok(work)) => Work {
                        number: usize::from(is_new),
                        edited: is_new,
                        ..work
                    },
                    Some(Err(refusal)) => {
                        problem = Some(words::not_opened(&refusal));
                        Work { number: 1, ..first }
                    }
                })
            });
        Self {
            history,
            original: original_json,
            problem,
            needs_everything,
        }
    }

    /// The history as text: the present step's index, then a line for each step.
    pub fn hand_over(&self) -> Option<String> {
        let (steps, present) = self.history.steps();
        let lines = steps.iter().map(|work| {
            format!(
                "\n{} {} {}",
                work.number,
                u8::from(work.edited),
                work.to_json()
            )
        });
        (!self.needs_everything).then(|| lines.fold(present.to_string(), |text, line| text + &line))
    }
}

fn take_over(catalog: &Catalog, text: &str) -> Option<History<Work>> {
    let mut lines = text.split('\n');
    let present = lines.next()?.parse().ok()?;
    let step = |line: &str| {
        let (number, rest) = line.split_once(' ')?;
        let (edited, json) = rest.split_once(' ')?;
        Some(Work {
            number: number.parse().ok()?,
            edited: edited == "1",
            ..Work::read(catalog, json).ok()?
        })
    };
    History::from_steps(lines.map(step).collect::<Option<_>>()?, present)
}

fn asked_for(host: &Host, catalog: &Catalog, named_page: &str) -> Result<Option<Work>, Unopenable> {
    let document = if let Some(link) = host.setting("link") {
        Document::from_link(&link)?
    } else if let Some(json) = host.setting("document") {
        Document::read(&json)?
    } else if let Some(id) = host.setting("example") {
        match catalog
            .pages
            .iter()
            .flat_map(|page| page.examples)
            .find(|example| example.id == id)
        {
            Some(example) => example.read(),
            None if catalog.is_complete() => {
                return Err(Invalid::new("example", words::no_such_example(&id)).into());
            }
            None => return Err(Unopenable::UnknownPage(id)),
        }
    } else {
        return catalog
            .page(named_page)
            .map(|_| None)
            .ok_or_else(|| Unopenable::UnknownPage(named_page.to_owned()));
    };
    Work::open(catalog, document).map(Some)
}

fn first_example(catalog: &Catalog, page: &Page) -> Work {
    Work::open(catalog, page.examples[0].read()).expect("a test opens every example")
}

/// FNV-1a. Saved work is found by it, so unlike the standard hasher it must never change.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
