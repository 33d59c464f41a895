//! A lecturer's own question, with its key.

use super::Reply;
use crate::document::is_default;
use crate::model::invalid::Invalid;
use serde::{Deserialize, Serialize};

pub const MOST_ANSWERS: usize = 10;

/// A draft keeps what was written for each kind, so that trying another kind loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub kind: QuestionKind,
    pub text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub answers: Vec<Answer>,
    /// The place of the right one among the `answers`.
    #[serde(skip_serializing_if = "is_default")]
    pub right: Option<usize>,
    /// The right number.
    #[serde(skip_serializing_if = "is_default")]
    pub number: Option<f64>,
    /// How far to either side of it an answer may lie.
    #[serde(skip_serializing_if = "is_default")]
    pub tolerance: f64,
    /// It shows once the student has answered.
    #[serde(skip_serializing_if = "is_default")]
    pub explanation: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum QuestionKind {
    #[default]
    Choice,
    Number,
    /// It is not marked.
    Text,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Answer {
    pub text: String,
    /// Why it is right, or what it overlooks.
    #[serde(skip_serializing_if = "is_default")]
    pub remark: String,
}

/// Why a question cannot be given out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NoText,
    TooFewAnswers,
    SameAnswers,
    NoRightAnswer,
    NoRightNumber,
}

impl Question {
    /// # Errors
    /// Names a field that no editor could have written so.
    pub fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_count("answers", self.answers.len(), 0..=MOST_ANSWERS, "")?;
        let is_listed = self.right.is_none_or(|right| right < self.answers.len());
        Invalid::unless(is_listed, "right", "must be the place of an answer")?;
        Invalid::unless_within("number", self.number.unwrap_or(0.0), -1e14..=1e14)?;
        Invalid::unless_within("tolerance", self.tolerance, 0.0..=1e14)
    }

    /// With only what its kind uses, and no blank answer.
    pub fn for_class(&self) -> Self {
        let mut given = Self {
            kind: self.kind,
            text: self.text.trim().to_owned(),
            explanation: self.explanation.trim().to_owned(),
            ..Self::default()
        };
        match self.kind {
            QuestionKind::Choice => {
                for (place, answer) in self.answers.iter().enumerate() {
                    let [text, remark] =
                        [&answer.text, &answer.remark].map(|text| text.trim().to_owned());
                    if !text.is_empty() {
                        given.right = given
                            .right
                            .or((self.right == Some(place)).then_some(given.answers.len()));
                        given.answers.push(Answer { text, remark });
                    }
                }
            }
            QuestionKind::Number => (given.number, given.tolerance) = (self.number, self.tolerance),
            QuestionKind::Text => {}
        }
        given
    }

    pub fn flaw(&self) -> Option<Flaw> {
        let Self {
            text,
            answers,
            right,
            number,
            ..
        } = self.for_class();
        let is_repeated = |place: usize| {
            answers[..place]
                .iter()
                .any(|other| other.text == answers[place].text)
        };
        match self.kind {
            _ if text.is_empty() => Some(Flaw::NoText),
            QuestionKind::Choice if answers.len() < 2 => Some(Flaw::TooFewAnswers),
            QuestionKind::Choice if (1..answers.len()).any(is_repeated) => Some(Flaw::SameAnswers),
            QuestionKind::Choice if right.is_none() => Some(Flaw::NoRightAnswer),
            QuestionKind::Number if number.is_none() => Some(Flaw::NoRightNumber),
            _ => None,
        }
    }

    /// Whether this question could have got that reply.
    pub fn takes(&self, reply: &Reply) -> bool {
        match (self.kind, reply) {
            (QuestionKind::Choice, Reply::Choice(place)) => *place < self.answers.len(),
            (QuestionKind::Number, Reply::Number(_)) | (QuestionKind::Text, Reply::Text(_)) => true,
            _ => false,
        }
    }

    /// `None` for a question that is not marked. No reply is a wrong one.
    pub fn is_right(&self, reply: Option<&Reply>) -> Option<bool> {
        Some(match (self.kind, reply) {
            (QuestionKind::Text, _) => return None,
            (QuestionKind::Choice, Some(&Reply::Choice(place))) => self.right == Some(place),
            (QuestionKind::Number, Some(&Reply::Number(value))) => self.number.is_some_and(|key| {
                // In binary, 0.4 is a little more than 0.1 from 0.3.
                let rounding = 4.0 * f64::EPSILON * (key.abs() + self.tolerance);
                (value - key).abs() <= self.tolerance + rounding
            }),
            _ => false,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(answers: &[&str], right: Option<usize>) -> Question {
        let answer = |text: &&str| Answer {
            text: (*text).to_owned(),
            ..Answer::default()
        };
        Question {
            text: "Which?".to_owned(),
            answers: answers.iter().map(answer).collect(),
            right,
            ..Question::default()
        }
    }

    #[test]
    fn the_key_follows_its_answer_when_blank_ones_are_dropped() {
        let given = choice(&[" ", "a", "", "b"], Some(3)).for_class();
        assert_eq!(given, choice(&["a", "b"], Some(1)));
    }

    #[test]
    fn a_question_that_could_not_be_marked_has_a_flaw() {
        let number = Question {
            kind: QuestionKind::Number,
            ..choice(&["a", "b"], Some(0))
        };
        for (question, flaw) in [
            (Question::default(), Some(Flaw::NoText)),
            (choice(&["a", " "], Some(0)), Some(Flaw::TooFewAnswers)),
            (choice(&["a", "a "], Some(0)), Some(Flaw::SameAnswers)),
            (choice(&["a", "b", ""], Some(2)), Some(Flaw::NoRightAnswer)),
            (number, Some(Flaw::NoRightNumber)),
            (choice(&["a", "b"], Some(0)), None),
        ] {
            assert_eq!(question.flaw(), flaw);
        }
    }

    #[test]
    fn both_ends_of_a_tolerance_are_right_and_nothing_beyond() {
        for tenths in -300..300 {
            let at = |tenths: i32| f64::from(tenths) / 10.0;
            let question = Question {
                kind: QuestionKind::Number,
                number: Some(at(tenths)),
                tolerance: 0.1,
                ..Question::default()
            };
            let marks = [-2, -1, 0, 1, 2]
                .map(|off| question.is_right(Some(&Reply::Number(at(tenths + off)))));
            assert_eq!(marks, [false, true, true, true, false].map(Some));
        }
    }
}
