//! Files as spreadsheets and statistics programs save them.

use nextcue_core::calls::{FileOptions, ReadCases, read_cases, read_table};
use serde_json::json;
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

fn named(name: &str) -> FileOptions {
    FileOptions {
        name: Some(name.to_owned()),
        ..FileOptions::default()
    }
}

fn cases(text: &str) -> ReadCases {
    read_cases(&named("past.csv"), text.as_bytes()).unwrap()
}

/// A workbook of these sheets. A cell is a number if Rust reads it as one, and text otherwise.
fn workbook(sheets: &[(&str, &[&[&str]])]) -> Vec<u8> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, text: String| {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    };
    let each = |text: &dyn Fn(usize, &str) -> String| {
        sheets
            .iter()
            .enumerate()
            .map(|(index, sheet)| text(index, sheet.0))
            .collect::<String>()
    };
    add(
        "_rels/.rels",
        format!(
            r#"<Relationships><Relationship Id="w" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
        ),
    );
    add(
        "xl/workbook.xml",
        format!(
            r#"<workbook xmlns:r="{RELATIONS}"><sheets>{}</sheets></workbook>"#,
            each(&|index, name| format!(
                r#"<sheet name="{name}" sheetId="{index}" r:id="s{index}"/>"#
            ))
        ),
    );
    add(
        "xl/_rels/workbook.xml.rels",
        format!(
            "<Relationships>{}</Relationships>",
            each(&|index, _| format!(
                r#"<Relationship Id="s{index}" Type="{RELATIONS}/worksheet" Target="worksheets/{index}.xml"/>"#
            ))
        ),
    );
    for (index, (_, rows)) in sheets.iter().enumerate() {
        let cell = |text: &&str| match text.parse::<f64>() {
            Ok(_) => format!("<c><v>{text}</v></c>"),
            Err(_) => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
        };
        let rows: String = rows
            .iter()
            .map(|row| format!("<row>{}</row>", row.iter().map(cell).collect::<String>()))
            .collect();
        add(
            &format!("xl/worksheets/{index}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
    }
    archive.finish().unwrap().into_inner()
}

const FLATS: &[&[&str]] = &[
    &["Made-up flats"],
    &[],
    &["flat", "rent", "damp"],
    &["A", "820", "1.125"],
    &["B", "", "0.30000000000000004"],
];

#[test]
fn a_workbook_opens_on_its_first_table_or_on_the_sheet_asked_for() {
    let bytes = workbook(&[
        ("Cover", &[&["Read me"]]),
        ("Flats", FLATS),
        ("Cars", &[&["car", "seats"], &["X", "2"], &["Y", "5"]]),
    ]);
    let read = read_table(&named("a.xlsx"), &bytes).unwrap();
    assert_eq!(
        json!(read.scenario.values),
        json!([[820.0, 1.125], [null, 0.3]])
    );
    assert_eq!(read.notes[0], "Read from the sheet “Flats”.");
    let sheet = |name: &str| {
        read_table(
            &FileOptions {
                sheet: Some(name.to_owned()),
                ..named("a.xlsx")
            },
            &bytes,
        )
    };
    assert_eq!(sheet("Cars").unwrap().scenario.options, ["X", "Y"]);
    assert_eq!(
        sheet("Boats").unwrap_err().to_string(),
        "a.xlsx: This workbook has no sheet called “Boats”."
    );
}

#[test]
fn a_small_workbook_that_unpacks_past_the_limit_is_refused() {
    let long = "x".repeat(21_000_000);
    let bytes = workbook(&[("Big", &[&[&long]])]);
    assert!(bytes.len() < 1_000_000);
    assert!(
        read_table(&named("a.xlsx"), &bytes)
            .unwrap_err()
            .problem
            .to_string()
            .contains("over 20 MB once unpacked")
    );
}

#[test]
fn utf_16_reads_as_utf_8_does_and_an_old_code_page_is_named() {
    let text = "flat\tGröße\r\nA\t0,5\r\nB\t2\r\n";
    let wide: Vec<u8> = [0xfeff]
        .into_iter()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let scenario = read_table(&named("a.txt"), &wide).unwrap().scenario;
    assert_eq!(
        (scenario.cues[0].name.as_str(), scenario.values[0][0]),
        ("Größe", Some(0.5))
    );
    assert!(
        read_table(&named("a.csv"), b"flat,Gr\xf6\xdfe\nA,1\nB,2")
            .unwrap_err()
            .problem
            .to_string()
            .contains("not UTF-8")
    );
}

#[test]
fn past_cases_read_alike_however_they_were_saved() {
    let expected = json!([
        [1250.5, 1.0, "red"],
        [null, 0.0, "Blue"],
        [-3.0, null, "red"]
    ]);
    for text in [
        "size,sold,colour\n1250.5,yes,red\n,no,Blue\n-3,,red\n",
        "\u{feff}sep=;\r\nSales, 2024\r\n\r\nsize;sold;colour\r\n1.250,5;WAHR;red\r\n#NV;FALSCH;Blue\r\n;;\r\n−3;;RED\r\n",
        "size\tsold\tcolour\n 1 250.5 \tTRUE\tred\nNA\tFALSE\tBlue\n-3e0\tNA\t red\n\n",
    ] {
        let read = cases(text);
        assert_eq!(
            (json!(read.columns), json!(read.rows)),
            (json!(["size", "sold", "colour"]), expected.clone()),
            "{text}"
        );
    }
}

#[test]
fn row_numbers_from_r_and_pandas_never_become_a_cue() {
    for text in [
        ",x,y\n0,5,6\n1,7,8\n2,9,9\n",
        "\"x\",\"y\"\n\"1\",5,6\n\"2\",7,8\n\"3\",9,9\n",
    ] {
        let read = cases(text);
        assert_eq!(
            (json!(read.columns), json!(read.rows[0])),
            (json!(["x", "y"]), json!([5.0, 6.0])),
            "{text}"
        );
    }
}

#[test]
fn a_bad_case_is_named_and_too_many_are_refused() {
    let refusal = |text: &str| {
        read_cases(&named("past.csv"), text.as_bytes())
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal("rent,y\n820,1\n\n9o0,2\n700,3")
            .starts_with("past.csv: row 4, rent: “9o0” cannot be read")
    );
    let rows = |count: usize| format!("x,y\n{}", "1,2\n".repeat(count));
    assert_eq!(cases(&rows(100_000)).rows.len(), 100_000);
    assert_eq!(
        refusal(&rows(100_001)),
        "past.csv: This has more than 100,000 rows, which is the limit."
    );
}
