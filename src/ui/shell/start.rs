//! What a widget opens with: a link, a file or an example, and whatever the user has since made of it.

use crate::document::{
    Address, Document, PageId, Saved, Source, Unopenable, Workspace, saved_work, unpack_link,
};
use crate::ui::state::{Catalog, Example, Work};
use crate::ui::words;
use crate::web::host::{Content, Course, Host, Start};

pub struct Opened {
    pub workspace: Workspace,
    pub work: Work,
    /// The version that was opened, in JSON, if it came from someone else. Reset goes back to it.
    pub original: Option<String>,
    /// Why something other than what was asked for is on show.
    pub problem: Option<String>,
}

/// The names of the pieces that must arrive before something can be opened.
pub type Missing = Vec<&'static str>;

/// # Errors
/// If it needs a piece that has not arrived. Nothing has then been stored.
pub fn open(host: &Host, catalog: &Catalog, start: &Start) -> Result<Opened, Missing> {
    let page_name = start.page.as_deref().unwrap_or(PageId::Table.into_str());
    let named_page = page_name.parse::<PageId>().ok();
    let asked = match &start.content {
        Some(content) => read(catalog, content)?.map(Some),
        None => named_page
            .map(|_| None)
            .ok_or_else(|| Unopenable::UnknownPage(page_name.to_owned())),
    };
    let (asked, mut refusal) = match asked {
        Err(refusal) => (None, Some(refusal)),
        Ok(asked) => (asked, None),
    };
    let content = start.content.as_ref().filter(|_| asked.is_some());
    let (first, source) = match asked {
        Some(asked) => asked,
        None => (
            first_example(catalog, named_page.unwrap_or(PageId::Table))?,
            Source::Own,
        ),
    };

    let (storage, location, json) = (host.storage(), &host.setting().location, first.to_json());
    let original = (source != Source::Own || first.is_exercise()).then(|| json.clone());
    let former_source = (original.as_ref())
        .and_then(|json| source.in_first_release(json))
        .unwrap_or_else(|| source.clone());
    let address = Address {
        location: location.clone(),
        page: first.page.about.id,
        source,
    };
    // What this device has saved may be another student's, and the mark rests on the lesson as it was packed.
    let is_in_course = host.setting().course == Course::Connected;
    let saved = match content {
        _ if is_in_course => None,
        Some(Content::Given(_)) => None,
        Some(Content::Carried(carried)) => address.saved_as(storage, &[carried, &json]),
        Some(_) => address.find(storage, &former_source),
        None => {
            let own = address.find(storage, &former_source);
            homework(host, catalog, &address, &first, own.as_ref())?.or(own)
        }
    };
    let saved = saved.map(|saved| in_this_language(catalog, saved));
    if let Some(document) = saved
        .as_ref()
        .and_then(|saved| Document::read(&saved.json).ok())
    {
        needs(catalog.missing_for(document.opens_on()))?;
    }
    let resumed = saved.and_then(|saved| match Work::read(catalog, &saved.json) {
        Ok(work) => Some((saved, work)),
        Err(unopenable) => {
            refusal = Some(unopenable);
            None
        }
    });
    let shown = resumed.as_ref().map_or(&first, |resumed| &resumed.1);
    if shown.is_exercise() {
        needs(
            catalog
                .classroom
                .if_missing()
                .into_iter()
                .chain(catalog.missing_within(shown))
                .collect(),
        )?;
    }
    let (workspace, work) = match resumed {
        Some((saved, work)) => (Workspace::resume(storage, address, saved), work),
        None if is_in_course => (Workspace::scratch(json), first),
        None => {
            let is_listed = match content {
                Some(Content::Carried(_)) => true,
                Some(Content::Link(_)) => location.has_address_bar,
                Some(Content::Example(_)) => location.has_address_bar && first.lesson.hand_in,
                _ => false,
            };
            let example = match content {
                Some(Content::Example(id)) => Some(id.as_str()),
                Some(_) => None,
                None => Some(first.page.examples[0].id),
            };
            (
                Workspace::start(storage, address, json, is_listed, example),
                first,
            )
        }
    };
    Ok(Opened {
        workspace,
        work,
        original,
        problem: refusal.map(|refusal| words::not_opened(&refusal)),
    })
}

/// An example follows the language until the user changes it. An exercise always does, since its attempt is kept apart.
fn in_this_language(catalog: &Catalog, saved: Saved) -> Saved {
    let example = (saved.example.as_deref()).and_then(|id| example(catalog, id).ok()?);
    let Some((example, stored)) = example.zip(Document::read(&saved.json).ok()) else {
        return saved;
    };
    let fresh = example.read();
    let is_its_exercise =
        fresh.lesson.id.is_some() && fresh.lesson.id == stored.lesson.id && !stored.lesson.draft;
    if (&fresh.title, &fresh.note) == (&stored.title, &stored.note)
        || saved.is_listed && !is_its_exercise
    {
        return saved;
    }
    saved.with_json(example.json().to_owned())
}

/// An exercise that a page's plain address would show a twin of, unless the user has since turned to work of their `own` there.
fn homework(
    host: &Host,
    catalog: &Catalog,
    address: &Address,
    plain: &Work,
    own: Option<&Saved>,
) -> Result<Option<Saved>, Missing> {
    if !address.location.has_address_bar || address.of_this_tab(host.storage()).is_some() {
        return Ok(None);
    }
    let newest = saved_work(host.storage(), address.page).into_iter().next();
    let Some((work, newest)) = newest
        .filter(|newest| own.is_none_or(|own| own.saved_at < newest.saved_at))
        .and_then(|newest| Some((Work::read(catalog, &newest.json).ok()?, newest)))
        .filter(|(work, _)| {
            work.is_exercise() && work.lesson.hand_in && work.page.about.id == address.page
        })
    else {
        return Ok(None);
    };
    needs(Vec::from_iter(plain.page.sharing.if_missing()))?;
    let exercise = plain.sharing().exercise;
    Ok((exercise.conditions(&work.state) == exercise.conditions(&plain.state)).then_some(newest))
}

fn needs(missing: Missing) -> Result<(), Missing> {
    if missing.is_empty() {
        Ok(())
    } else {
        Err(missing)
    }
}

fn read(
    catalog: &Catalog,
    content: &Content,
) -> Result<Result<(Work, Source), Unopenable>, Missing> {
    let of_document = |json: &str| Ok((Document::read(json)?, Source::of_document(json)));
    let found = match content {
        Content::Link(fragment) => unpack_link(fragment).and_then(|json| of_document(&json)),
        Content::File(json) | Content::Given(json) => of_document(json),
        Content::Carried(json) => Document::read(json).map(|document| (document, Source::Own)),
        Content::Example(id) => example(catalog, id)?
            .map(|example| (example.read(), Source::Example(id.clone())))
            .ok_or_else(|| Unopenable::UnknownExample(id.clone())),
    };
    if let Ok((document, _)) = &found {
        needs(catalog.missing_for(document.opens_on()))?;
    }
    Ok(found.and_then(|(document, source)| Ok((Work::open(catalog, document)?, source))))
}

/// The element has fetched the page of any example that it knows. For another id, every page is searched.
fn example(catalog: &Catalog, id: &str) -> Result<Option<&'static Example>, Missing> {
    let found = (catalog.pages())
        .flat_map(|page| page.examples)
        .chain(catalog.exercises())
        .find(|example| example.id == id);
    if found.is_none() {
        needs(catalog.missing_for_all())?;
    }
    Ok(found)
}

fn first_example(catalog: &Catalog, id: PageId) -> Result<Work, Missing> {
    needs(catalog.missing_for(id))?;
    let page = catalog.page(id).expect("it is not missing");
    Ok(Work::open(catalog, page.examples[0].read()).expect("a test opens every example"))
}
