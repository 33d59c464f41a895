//! The hand-ins that a lecturer has collected, and the rules for taking in more.

use super::{lessons, words};
use crate::classroom::{Act, Attempt, Delivery, Parcel};
use crate::document::{Document, LessonId, PageId, Storage, Unread, saved_work, short_fingerprint};
use crate::json::{from_stored_json, to_json};
use crate::model::invalid::Invalid;
use crate::ui::refusals;
use crate::ui::state::{Catalog, Class, Student, Work};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

pub const MOST_HAND_INS: usize = 2000;
/// Format version 1 took this many practice runs, each under any settings.
const MOST_LESSONS: usize = 1000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Collector {
    /// Each is a document, as the class got it. Only practice runs under different settings make more than one.
    pub(super) lessons: Vec<Unread>,
    pub hand_ins: Vec<HandIn>,
    /// These are results as Share gives them, which are there only to be looked at.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_anonymous: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandIn {
    pub code: String,
    /// What stood beside the code.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub sender: String,
}

/// What became of a delivery.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Added,
    /// It holds more than the same attempt did when that was handed in before.
    Updated,
    /// It is a lesson, which the collector now has.
    Lesson,
    /// It is a lesson that the collector had already.
    NoAnswers,
    /// With the name under which the collector has the same attempt.
    Repeat(String),
    OtherLesson,
    /// A code, while the collector has no lesson to read it by.
    UnknownLesson,
    DamagedCode,
    DamagedLink,
    /// With the reason in words.
    Unopenable(String),
    Nothing,
    TooMany,
}

/// A collector with its lessons and codes read.
pub struct Collecting<'a> {
    catalog: &'a Catalog,
    storage: &'a dyn Storage,
    lessons: Vec<Work>,
    attempts: Vec<Attempt>,
    pub collector: Collector,
}

impl Collector {
    pub fn of(lesson: &Work) -> Self {
        Self {
            lessons: vec![Unread::new(pinned(lesson).to_json())],
            ..Self::default()
        }
    }

    pub fn document(&self, lesson_title: &str) -> Document {
        Document::new(
            PageId::Class,
            &words::collector_title(lesson_title),
            to_json(self),
        )
    }

    /// The newest results for this lesson on the device, or else empty ones, as a document in JSON.
    pub fn document_for(lesson: &Work, storage: &dyn Storage) -> String {
        let is_for_it = |json: &String| {
            let Some(saved) = Self::in_document(json).filter(|saved| !saved.is_anonymous) else {
                return false;
            };
            let first = saved
                .lessons
                .first()
                .and_then(|first| Document::read(first.json()).ok());
            // Empty ones would hand the lesson out under an earlier name.
            first.is_some_and(|first| {
                first.lesson.id == Some(lessons::id(lesson))
                    && (first.title == lesson.title || !saved.hand_ins.is_empty())
            })
        };
        let saved = saved_work(storage, PageId::Class)
            .into_iter()
            .map(|saved| saved.json)
            .find(is_for_it);
        saved.unwrap_or_else(|| Self::of(lesson).document(&lesson.title).to_json())
    }

    /// The lessons of this title that have hand-ins on the device.
    pub fn lessons_collected_as(title: &str, storage: &dyn Storage) -> Vec<LessonId> {
        let id = |json: &str| {
            let saved = Self::in_document(json).filter(|saved| !saved.hand_ins.is_empty())?;
            let first = Document::read(saved.lessons.first()?.json()).ok()?;
            first.lesson.id.filter(|_| first.title == title)
        };
        (saved_work(storage, PageId::Class).iter())
            .filter_map(|saved| id(&saved.json))
            .collect()
    }

    pub fn in_document(json: &str) -> Option<Self> {
        from_stored_json(Document::read(json).ok()?.state.get()).ok()
    }

    /// `theirs`, with what has been added and removed here since `base`. `None` if they are for different lessons.
    pub fn joined_with(&self, base: &Self, theirs: &Self) -> Option<Self> {
        let lessons = [&self.lessons, &theirs.lessons];
        let [shorter, longer] = if lessons[0].len() < lessons[1].len() {
            lessons
        } else {
            [lessons[1], lessons[0]]
        };
        let whose = |hand_in: &HandIn| {
            Attempt::from_code(&hand_in.code)
                .ok()
                .map(|attempt| (attempt.lesson, attempt.student, attempt.number))
        };
        let mut hand_ins = theirs.hand_ins.clone();
        hand_ins
            .retain(|hand_in| self.hand_ins.contains(hand_in) || !base.hand_ins.contains(hand_in));
        let mut known: Vec<_> = hand_ins.iter().map(whose).collect();
        for added in self
            .hand_ins
            .iter()
            .filter(|hand_in| !base.hand_ins.contains(hand_in))
        {
            if !known.contains(&whose(added)) {
                known.push(whose(added));
                hand_ins.push(added.clone());
            }
        }
        (longer.starts_with(shorter) && hand_ins.len() <= MOST_HAND_INS).then(|| Self {
            lessons: longer.clone(),
            hand_ins,
            is_anonymous: self.is_anonymous,
        })
    }

    /// # Errors
    /// Names a lesson or a code that cannot be read.
    pub fn read(&self, catalog: &Catalog) -> Result<(Vec<Work>, Vec<Attempt>), Invalid> {
        Invalid::unless_count("lessons", self.lessons.len(), 0..=MOST_LESSONS, "")?;
        Invalid::unless_count("handIns", self.hand_ins.len(), 0..=MOST_HAND_INS, "")?;
        let lesson = |(index, json): (usize, &Unread)| {
            let document = Document::read(json.json())
                .ok()
                .filter(|document| document.page != PageId::Class);
            let work = document.and_then(|document| Work::open(catalog, document).ok());
            work.ok_or_else(|| Invalid::new("", "must be a lesson").at("lessons", index))
        };
        let attempt = |(index, hand_in): (usize, &HandIn)| {
            Attempt::from_code(&hand_in.code)
                .map_err(|_| Invalid::new("code", "must be a hand-in code").at("handIns", index))
        };
        Ok((
            self.lessons
                .iter()
                .enumerate()
                .map(lesson)
                .collect::<Result<_, _>>()?,
            self.hand_ins
                .iter()
                .enumerate()
                .map(attempt)
                .collect::<Result<_, _>>()?,
        ))
    }

    /// A class for each lesson, with the place of each of its hand-ins.
    pub fn classes(&self, catalog: &Catalog) -> Vec<(Class, Vec<usize>)> {
        let (works, attempts) = self
            .read(catalog)
            .expect("a state is checked when it is opened");
        let class = |lesson: Work| {
            let id = lessons::id(&lesson);
            let places: Vec<usize> = (0..attempts.len())
                .filter(|&place| attempts[place].lesson == id)
                .collect();
            let mut arrivals: BTreeMap<u32, usize> = BTreeMap::new();
            for &place in &places {
                let next = arrivals.len() + 1;
                arrivals.entry(attempts[place].student).or_insert(next);
            }
            let marker = lessons::marker(&lesson);
            let name = |place: usize| {
                let given = [&attempts[place].name, &self.hand_ins[place].sender];
                let given = given.into_iter().find(|name| !name.is_empty());
                given
                    .cloned()
                    .unwrap_or_else(|| words::student(arrivals[&attempts[place].student]))
            };
            let remark = |act: &Act| match *act {
                Act::After { student } => {
                    let other = places
                        .iter()
                        .find(|&&place| attempts[place].student == student);
                    Some(words::came_after(
                        other.map(|&place| name(place)).as_deref(),
                    ))
                }
                Act::Unkept => Some(words::was_unkept().to_owned()),
                _ => None,
            };
            let student = |&place: &usize| {
                let (attempt, sender) =
                    (attempts[place].clone(), self.hand_ins[place].sender.clone());
                Student {
                    name: name(place),
                    remarks: attempt.acts().filter_map(remark).collect(),
                    mark: marker
                        .as_ref()
                        .filter(|_| attempt.is_first())
                        .map(|mark| mark(&attempt)),
                    sender,
                    attempt,
                }
            };
            (
                Class {
                    students: places.iter().map(student).collect(),
                    lesson,
                    step: 0,
                    is_anonymous: self.is_anonymous,
                },
                places,
            )
        };
        works.into_iter().map(class).collect()
    }
}

/// With its fingerprint written in, since a later release may write the rest otherwise.
fn pinned(lesson: &Work) -> Work {
    let mut lesson = lesson.clone();
    lesson.lesson.id = Some(lessons::id(&lesson));
    lesson
}

impl<'a> Collecting<'a> {
    pub fn new(collector: Collector, catalog: &'a Catalog, storage: &'a dyn Storage) -> Self {
        let (lessons, attempts) = collector
            .read(catalog)
            .expect("a state is checked when it is opened");
        Self {
            catalog,
            storage,

            lessons,
            attempts,
            collector,
        }
    }

    /// Takes the deliveries in. An empty collector then finds that they are for results which the device has already, or else
    /// for new ones, and goes on with those. It gives their document, to be opened in its place.
    pub fn take_into_their_class(
        &mut self,
        deliveries: &[Delivery],
    ) -> (Vec<Outcome>, Option<String>) {
        let was_empty = self.lessons.is_empty();
        let outcomes = self.take_all(deliveries);
        let ([lesson], true) = (&self.lessons[..], was_empty) else {
            return (outcomes, None);
        };
        let json = Collector::document_for(lesson, self.storage);
        let Some(earlier) =
            Collector::in_document(&json).filter(|earlier| earlier.read(self.catalog).is_ok())
        else {
            return (outcomes, None);
        };
        *self = Self::new(earlier, self.catalog, self.storage);
        let again = self.take_all(deliveries).into_iter().zip(outcomes);
        let outcomes = again.map(|(now, before)| {
            if before == Outcome::Lesson {
                before
            } else {
                now
            }
        });
        (outcomes.collect(), Some(json))
    }

    pub fn take_all(&mut self, deliveries: &[Delivery]) -> Vec<Outcome> {
        self.find_lesson(deliveries);
        let take = |delivery: &Delivery| match &delivery.parcel {
            Parcel::Attempt(attempt) => self.take_attempt(attempt.clone(), &delivery.sender),
            Parcel::Document(json) => self.take_document(json, &delivery.sender),
            Parcel::DamagedCode => Outcome::DamagedCode,
            Parcel::DamagedLink => Outcome::DamagedLink,
            Parcel::Nothing => Outcome::Nothing,
        };
        deliveries.iter().map(take).collect()
    }

    /// An empty collector takes the lesson that most of the codes are from: one that comes with them, a ready exercise, or a
    /// draft or earlier results on this device. A student's saved copy is no draft, and so does not lead to the lecturer's view.
    fn find_lesson(&mut self, deliveries: &[Delivery]) {
        let votes = |id: LessonId| {
            deliveries.iter().filter(|delivery| matches!(&delivery.parcel, Parcel::Attempt(attempt) if attempt.lesson == id)).count()
        };
        if !self.lessons.is_empty()
            || !deliveries
                .iter()
                .any(|delivery| matches!(delivery.parcel, Parcel::Attempt(_)))
        {
            return;
        }
        let read = |json: &str| Work::read(self.catalog, json).ok();
        let given = deliveries
            .iter()
            .filter_map(|delivery| match &delivery.parcel {
                Parcel::Document(json) => read(json),
                _ => None,
            });
        let ready = self
            .catalog
            .exercises()
            .iter()
            .filter_map(|example| read(example.json()));
        let saved = PageId::VARIANTS
            .iter()
            .flat_map(|&page| saved_work(self.storage, page));
        let drafts = saved
            .filter_map(|saved| read(&saved.json))
            .filter(|work| work.lesson.draft);
        let given_out = (saved_work(self.storage, PageId::Class).into_iter())
            .filter_map(|saved| {
                Collector::in_document(&saved.json).filter(|results| !results.is_anonymous)
            })
            .filter_map(|results| read(results.lessons.first()?.json()));
        let candidates = given_out
            .chain(given)
            .chain(ready)
            .chain(drafts)
            .map(|work| lessons::for_class(&work));
        let counted = candidates
            .map(|work| (votes(lessons::id(&work)), work))
            .filter(|(votes, _)| *votes > 0);
        if let Some((_, lesson)) = counted.max_by_key(|(votes, _)| *votes) {
            self.add_lesson(&lesson);
        }
    }

    fn add_lesson(&mut self, lesson: &Work) {
        let lesson = pinned(lesson);
        self.collector.lessons.push(Unread::new(lesson.to_json()));

        self.lessons.push(lesson);
    }

    fn take_attempt(&mut self, attempt: Attempt, sender: &str) -> Outcome {
        let identity = |attempt: &Attempt| (attempt.lesson, attempt.student, attempt.number);
        let mut hand_in = HandIn {
            code: attempt.to_code(),
            sender: sender.to_owned(),
        };
        match self
            .attempts
            .iter()
            .position(|other| identity(other) == identity(&attempt))
        {
            _ if self.lessons.is_empty() => Outcome::UnknownLesson,
            _ if self
                .lessons
                .iter()
                .all(|lesson| lessons::id(lesson) != attempt.lesson) =>
            {
                Outcome::OtherLesson
            }
            Some(place)
                if attempt.continues(&self.attempts[place])
                    && !self.is_anothers(place, &attempt, sender) =>
            {
                if sender.is_empty() {
                    hand_in
                        .sender
                        .clone_from(&self.collector.hand_ins[place].sender);
                }
                (self.attempts[place], self.collector.hand_ins[place]) = (attempt, hand_in);
                Outcome::Updated
            }
            Some(place) => Outcome::Repeat(words::named(
                &self.attempts[place].name,
                &self.collector.hand_ins[place].sender,
            )),
            None if self.attempts.len() == MOST_HAND_INS => Outcome::TooMany,
            None => {
                self.attempts.push(attempt);
                self.collector.hand_ins.push(hand_in);
                Outcome::Added
            }
        }
    }

    /// Whether the hand-in at this place is someone else's, by its name and its sender.
    fn is_anothers(&self, place: usize, attempt: &Attempt, sender: &str) -> bool {
        let pairs = [
            (self.attempts[place].name.as_str(), attempt.name.as_str()),
            (self.collector.hand_ins[place].sender.as_str(), sender),
        ];
        let mut known = pairs
            .iter()
            .filter(|(a, b)| !a.is_empty() && !b.is_empty())
            .peekable();
        known.peek().is_some() && known.all(|(a, b)| a != b)
    }

    /// A link or a file is the lesson, or else a student's whole work on it.
    fn take_document(&mut self, json: &str, sender: &str) -> Outcome {
        let work = match Work::read(self.catalog, json) {
            Ok(work) if work.page.about.id == PageId::Class => return Outcome::Nothing,
            Ok(work) => lessons::for_class(&work),
            Err(refusal) => return Outcome::Unopenable(refusals::unopenable(&refusal)),
        };
        let (page, exercise, acts) = (
            work.page.about.id,
            work.sharing().exercise,
            lessons::acts_in(&work),
        );
        let conditions = exercise.conditions(&work.state);
        let is_its_own = |lesson: &Work| match work.lesson.id {
            Some(id) => lesson.lesson.id == Some(id),
            None => {
                lesson.page.about.id == page && exercise.conditions(&lesson.state) == conditions
            }
        };
        let place = match self.lessons.iter().position(is_its_own) {
            Some(_) if acts.is_empty() => return Outcome::NoAnswers,
            Some(place) => place,
            None if self.has_room_for(page) => {
                let untouched = Attempt::first(lessons::id(&work), 0);
                let mut bare = work.clone();
                (bare.state, bare.lesson.guessed) =
                    (exercise.replay(&work.state, &work.lesson, &untouched), None);
                self.add_lesson(if acts.is_empty() { &work } else { &bare });
                self.lessons.len() - 1
            }
            None => return Outcome::OtherLesson,
        };
        if acts.is_empty() {
            return Outcome::Lesson;
        }
        // Two students may well do just the same, and then only their senders tell them apart.
        let student = short_fingerprint(&format!("{sender} {}", work.to_json()));
        self.take_attempt(
            lessons::attempt_of(&self.lessons[place], student, acts),
            sender,
        )
    }

    /// A class may have practised under different settings, to compare them.
    fn has_room_for(&self, page: PageId) -> bool {
        let is_practice =
            |lesson: &Work| lesson.page.about.id == PageId::Practice && page == PageId::Practice;
        self.lessons.len() < MOST_LESSONS && self.lessons.iter().all(is_practice)
    }
}
