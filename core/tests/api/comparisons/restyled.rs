//! A table gives the same advice whichever way round it is, and from whichever source it comes.

use super::read;
use crate::files::xlsx;
use nextcue_core::model::numeric::random::{self, Generator};

type Cells = Vec<Vec<String>>;

/// A heading, and a cell for it from a number between 0 and 4.
type Kind = (&'static str, fn(usize) -> String);

const MEASURED: [Kind; 8] = [
    ("Price (€)", |step| (850 + 45 * step).to_string()),
    ("Lead time", |step| format!("{} days", 5 + 3 * step)),
    ("Quality", |step| {
        ["Poor", "Fair", "Good", "Good", "Excellent"][step].to_owned()
    }),
    ("Certified", |step| ["No", "Yes"][step % 2].to_owned()),
    ("Rating", |step| "★".repeat(step + 1)),
    ("Defects", |step| {
        format!("{}-{}", 100 * step + 20, 100 * step + 70)
    }),
    ("Margin", |step| format!("{}%", 10 + 7 * step)),
    ("Depth", |step| format!("{}.5", 20 + step)),
];

fn made_up(generator: &mut Generator) -> Cells {
    let (options, cues) = (
        2 + random::below(generator, 4),
        3 + random::below(generator, 4),
    );
    let is_scorecard = random::below(generator, 3) == 0;
    let kinds: Vec<Kind> = random::shuffled(generator, MEASURED.len())
        .into_iter()
        .take(cues)
        .map(|kind| MEASURED[kind])
        .collect();
    let line = |name: &str, cell: &mut dyn FnMut(&Kind) -> String| {
        [name.to_owned()]
            .into_iter()
            .chain(kinds.iter().map(cell))
            .collect::<Vec<_>>()
    };
    let mut rows = vec![line("", &mut |kind| {
        if is_scorecard {
            kind.0.replace(" (€)", "")
        } else {
            kind.0.to_owned()
        }
    })];
    if is_scorecard || random::below(generator, 2) == 0 {
        rows.push(line("Weight", &mut |_| {
            (1 + random::below(generator, 5)).to_string()
        }));
    }
    for name in &["Alder", "Birch Ltd", "Cedar", "Elm", "Fir"][..options] {
        rows.push(line(name, &mut |kind| match random::below(generator, 6) {
            5 => "TBD".to_owned(),
            step if is_scorecard => (step + 1).to_string(),
            step => kind.1(step),
        }));
    }
    rows
}

fn styles(rows: &Cells) -> [Vec<u8>; 6] {
    let joined = |line: &dyn Fn(&Vec<String>) -> String| {
        rows.iter()
            .map(|row| line(row) + "\r\n")
            .collect::<String>()
    };
    let bold = |row: &Vec<String>| {
        format!(
            "| {} | {} |",
            if row[0].is_empty() {
                String::new()
            } else {
                format!("**{}**", row[0])
            },
            row[1..].join(" | ")
        )
    };
    let texts: Vec<Vec<&str>> = rows
        .iter()
        .map(|row| row.iter().map(String::as_str).collect())
        .collect();
    [
        joined(&|row| row.join("\t")).into(),
        format!(
            "Bids, by post\r\n\r\n{}",
            joined(&|row| format!("\"{}\"", row.join("\",\"")))
        )
        .into(),
        joined(&|row| row.join(";").replace('.', ",")).into(),
        joined(&bold)
            .replacen(
                "\r\n",
                &format!("\r\n|{}\r\n", "---|".repeat(rows[0].len())),
                1,
            )
            .into(),
        joined(&|row| row.iter().map(|text| format!("{text:>12}")).collect()).into(),
        xlsx::pack(
            &[(
                "Bids",
                xlsx::rows(&texts.iter().map(Vec::as_slice).collect::<Vec<_>>()),
            )],
            &[],
        ),
    ]
}

#[test]
fn turning_or_restyling_a_table_gives_the_same_scenario() {
    for seed in 0..150 {
        let rows = made_up(&mut random::stream(seed, 15));
        let turned: Cells = (0..rows[0].len())
            .map(|column| rows.iter().map(|row| row[column].clone()).collect())
            .collect();
        let expected = read(&styles(&rows)[0]).scenario;
        assert_eq!(
            (expected.options[0].as_str(), expected.cues.len()),
            ("Alder", rows[0].len() - 1),
            "{rows:?}"
        );
        for bytes in styles(&rows).into_iter().chain(styles(&turned)) {
            assert_eq!(
                read(&bytes).scenario,
                expected,
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}
