//! An attempt as a code that survives a poll, a chat or a spreadsheet.
//!
//! After `NC1-` come bytes in Crockford's base 32: one that names the form of the rest, the attempt in postcard's
//! wire format, and a CRC-32 of all those. It has no sign that a chat would format, and letter case does not matter.

use super::runs::{pack, unpack};
use super::{Act, Attempt, LONGEST_GUESS, LONGEST_NAME, LONGEST_REPLY, Reply};
use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::{Encoding, Specification};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use std::sync::LazyLock;

pub(super) const PREFIX: &str = "NC1-";

/// Far more than any lesson gives.
const MOST_BYTES: usize = 100_000;

// The bits of the first byte.
const DEFLATED: u8 = 1;
const IN_RUNS: u8 = 2;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification
        .symbols
        .push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    // Someone who copies a code by hand may take these for digits.
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification
        .encoding()
        .expect("these are 32 different signs")
});

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("The code is cut short or mistyped.")]
pub struct DamagedCode;

impl Attempt {
    pub fn to_code(&self) -> String {
        let in_runs = (
            self.lesson,
            self.student,
            self.number,
            &self.name,
            pack(&self.events),
        );
        let plain = postcard::to_allocvec(&in_runs)
            .expect("an attempt holds only numbers, texts and lists");
        let deflated = compress_to_vec(&plain, 9);
        let mut bytes = match deflated.len() < plain.len() {
            true => [&[IN_RUNS | DEFLATED], &deflated[..]].concat(),
            false => [&[IN_RUNS], &plain[..]].concat(),
        };
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        format!("{PREFIX}{}", BASE_32.encode(&bytes))
    }

    /// # Errors
    /// If any sign of it is wrong or missing.
    pub fn from_code(code: &str) -> Result<Self, DamagedCode> {
        Self::decode(&code.to_ascii_uppercase())
            .filter(Self::is_sound)
            .ok_or(DamagedCode)
    }

    fn decode(code: &str) -> Option<Self> {
        let bytes = BASE_32.decode(code.strip_prefix(PREFIX)?.as_bytes()).ok()?;
        let (bytes, _) = bytes
            .split_last_chunk()
            .filter(|(bytes, sum)| CRC.checksum(bytes).to_le_bytes() == **sum)?;
        let (&form, rest) = bytes
            .split_first()
            .filter(|(form, _)| **form <= IN_RUNS | DEFLATED)?;
        let plain = match form & DEFLATED {
            0 => (rest.len() <= MOST_BYTES).then(|| rest.to_vec())?,
            _ => decompress_to_vec_with_limit(rest, MOST_BYTES).ok()?,
        };
        if form & IN_RUNS == 0 {
            return postcard::from_bytes(&plain).ok();
        }
        let (lesson, student, number, name, runs) = postcard::from_bytes(&plain).ok()?;
        Some(Self {
            lesson,
            student,
            number,
            name,
            events: unpack(runs)?,
        })
    }

    fn is_sound(&self) -> bool {
        let is_sound = |act: &Act| match act {
            Act::Answer { values, .. } => values.iter().flatten().all(|value| value.abs() < 1e15),
            Act::Guess { text, .. } => text.chars().count() <= LONGEST_GUESS,
            Act::Reply {
                reply: Reply::Number(value),
                ..
            } => value.abs() < 1e15,
            Act::Reply {
                reply: Reply::Text(text),
                ..
            } => text.chars().count() <= LONGEST_REPLY,
            _ => true,
        };
        self.name.chars().count() <= LONGEST_NAME && self.acts().all(is_sound)
    }
}
