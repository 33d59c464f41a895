//! Typing a column cell by cell gives the table that pasting it gives.

use super::{sheet, summary};
use nextcue_core::model::numeric::random;
use nextcue_core::model::table::Scenario;
use nextcue_core::sheet::{Sheet, Spot};

/// Made-up columns. Each has a heading, and texts of which a few are drawn.
const KINDS: &[(&str, &str)] = &[
    ("Price", "899 €|1.299 €|1.049 €|750 €|2.150 €|about 900 €|?"),
    ("Price", "$899|$1,299|$1,049.50|Free|$700-$800|On request"),
    ("Price", "$0|$9/mo|$96 per year|Free|$12/mo (billed yearly)"),
    ("Price", "$7/mo|$9/mo|$11/mo|$4/mo|€5/mo"),
    ("Rent", "820|1,250|990|1,100|<900"),
    ("Fuel", "1,799|1,85|1,7|1,912"),
    ("Depth", "1.125|0.5|2|3.750|12"),
    ("Weight", "900 g|1.8 kg|1.2kg|750 g|n/a"),
    ("Storage", "20GB|1 TB|512 MB|Unlimited|160 GB"),
    ("Parameters", "350M|7B|1.4B|900k"),
    ("Lead time", "3 days|2 weeks|10-12 days|36 h|TBD"),
    ("Payment terms", "Net 30|Net 60|45 days|Net 15"),
    ("Noise", "Low|Medium|High|Very high|moderate|None"),
    ("Speed", "Medium|Fast|Slow|Very fast"),
    ("Finish", "ok|Good|Poor|Excellent|Fair"),
    ("Grip", "Robust|Fragile|Safe|Limited"),
    ("Sync", "✓|✗|Partial|✅ beta|?"),
    ("Lift", "Yes|No|yes|Y?|Partly"),
    ("Rating", "4/5|★★★☆☆|2/5|5/5|4.5/5"),
    ("Fit", "+|-|++|0|--"),
    ("Room", "◎|○|△|×"),
    ("Stops", "0|1|2|1"),
    ("Cost", "3|7|250|40"),
    ("Accuracy", "±0.2 °C|±2 °C|±1 °C"),
    ("Floor", "Oak|Tile|oak|Cork|?"),
    ("Link", "Gen 4|Gen 3|Gen 5"),
];

/// Without the amounts that weights are for, which a pasted table gets at once, and a typed one with its first weight.
fn reading(sheet: &Sheet) -> (Scenario, String) {
    let mut scenario = sheet.scenario();
    scenario.cues[0].per = None;
    let typos: Vec<_> = sheet.typos().collect();
    (
        scenario,
        format!("{typos:?} {}", sheet.cues[0].is_unordered()),
    )
}

fn table(heading: &str, texts: &[&str]) -> Sheet {
    let row = |(index, text): (usize, &&str)| format!("\nOption {index}\t{text}");
    let rows: String = texts.iter().enumerate().map(row).collect();
    sheet(&format!("Option\t{heading}{rows}"))
}

#[test]
fn in_whatever_order_it_is_typed_and_across_reloads() {
    let mut failures = Vec::new();
    for seed in 0..1300 {
        let generator = &mut random::stream(seed, 22);
        let (heading, pool) = KINDS[seed as usize % KINDS.len()];
        let pool: Vec<&str> = pool.split('|').collect();
        let texts: Vec<&str> = (0..2 + random::below(generator, 4))
            .map(|_| pool[random::below(generator, pool.len())])
            .collect();
        let mut typed = table(heading, &vec!["?"; texts.len()]);
        for option in random::shuffled(generator, texts.len()) {
            let before = typed.clone();
            typed.enter(Spot::cell(option, 0), texts[option]);
            typed.settle(&before).unwrap();
            typed = Sheet::from_state(&typed.to_state()).unwrap();
        }
        let pasted = table(heading, &texts);
        if reading(&typed) != reading(&pasted) {
            failures.push(format!(
                "{seed} {texts:?}\n typed  {}\n pasted {}",
                summary(&typed),
                summary(&pasted)
            ));
        }
    }
    assert!(
        failures.is_empty(),
        "{}: {}",
        failures.len(),
        failures[..failures.len().min(25)].join("\n")
    );
}

#[test]
fn a_columns_other_values_settle_a_point_before_three_digits() {
    for texts in [["899 €", "1.299 €"], ["1.299 €", "899 €"]] {
        let mut typed = table("Price", &["?", "?"]);
        for (option, text) in texts.iter().enumerate() {
            typed.enter(Spot::cell(option, 0), text);
        }
        let mut values = typed.table().unwrap().known_values(0);
        values.sort_by(f64::total_cmp);
        assert_eq!(values, [899.0, 1299.0]);
    }
    let mut pasted = table("Price", &["899 €", "?"]);
    pasted.enter(Spot::cell(1, 0), "1.299 €");
    assert_eq!(pasted.entry(1, 0).value(), Some(1299.0));
}

#[test]
fn a_word_is_shown_as_it_was_typed_and_a_lone_medium_passes_no_verdict() {
    let mut typed = table("Noise", &["Medium", "?"]);
    assert_eq!(typed.cues[0].labels().unwrap(), ["Low", "Medium", "High"]);
    typed = table("Finish", &["Good", "?"]);
    typed.enter(Spot::cell(1, 0), "ok");
    assert_eq!(summary(&typed), "Option 0, Option 1 | Finish ↑: Good, ok");
}

#[test]
fn an_edit_of_a_number_keeps_its_unit() {
    let mut typed = table("Mass", &["?", "?"]);
    for (option, text) in [(0, "900 g"), (1, "200 kg"), (0, "950")] {
        typed.enter(Spot::cell(option, 0), text);
    }
    assert_eq!(
        summary(&typed),
        "Option 0, Option 1 | Mass g ↓: 950, 200000"
    );
}

#[test]
fn chinese_amounts_ranges_and_dates_are_read_typed_or_pasted() {
    for (heading, texts, expected) in [
        (
            "价格（元）",
            "3万|2.5万块|28000|2800块|2700元",
            "30000|25000|28000|2800|2700",
        ),
        ("价格（万元）", "15万|12|98,000元|2-4万", "15|12|9.8|2–4"),
        ("价格（万元）", "8000万|1.2亿|RMB 15万", "8000|12000|15"),
        ("价格（万）", "15万|12万|13", "15|12|13"),
        ("价格（万）", "15.98|98000元|13", "15.98|9.8|13"),
        ("价格（万）", "15万|9.8万元|97000元", "15|9.8|9.7"),
        ("年薪（万）", "30W|25w|28万|180k", "30|25|28|18"),
        ("营收（百万元）", "300|450|8000万元", "300|450|80"),
        ("市值（万亿元）", "2.1|1.5|9000亿元", "2.1|1.5|0.9"),
        ("市值（亿）", "2100|1500|9000万元", "2100|1500|0.9"),
        ("营收", "3.5亿元|1.2亿|8000万元", "3.5|1.2|0.8"),
        ("价格", "15万元|12万|98000元", "15|12|9.8"),
        ("价格", "98000元|15万元|12万", "98000|150000|120000"),
        ("营收（亿元）", "3.5|1.2亿|8000万", "3.5|1.2|0.8"),
        ("销量（万辆）", "3万|4.5", "3|4.5"),
        (
            "房价（万科）",
            "30000元|28000元|31000元",
            "30000|28000|31000",
        ),
        ("价格", "15万元|12万|13万元", "15|12|13"),
        (
            "产量",
            "2万～4万|1亿|20000到40000",
            "20000–40000|100000000|20000–40000",
        ),
        ("交期（天）", "20至40|30左右|2周|10以内", "20–40|~30|14|≤10"),
        ("面积", "80平米|90㎡|70平方米", "80|90|70"),
        ("距离（米）", "1.5公里|800米|2千米", "1500|800|2000"),
        (
            "到货",
            "2027年3月15日|2027年4月|05/2027",
            "2027-03-15|2027-04-01|2027-05-01",
        ),
        ("保修（个月）", "1年6个月|2年", "18|24"),
    ] {
        let texts = Vec::from_iter(texts.split('|'));
        let mut typed = table(heading, &vec!["?"; texts.len()]);
        for (option, text) in texts.iter().enumerate() {
            typed.enter(Spot::cell(option, 0), text);
        }
        for sheet in [typed, table(heading, &texts)] {
            let cells = (0..texts.len()).map(|option| sheet.text_at(Spot::cell(option, 0)));
            assert_eq!(Vec::from_iter(cells).join("|"), expected, "{heading}");
        }
    }
    // A cell in another unit is not read, and the heading's multiple stays.
    let mixed = table("价格（万）", &["15", "12", "13", "$9000"]);
    assert_eq!(mixed.cues[0].unit.as_deref(), Some("万"));
    assert_eq!(mixed.entry(3, 0).value(), None);
    // With no year it is no date, and no span of time either.
    assert_eq!(table("到货", &["3月15日", "4月1日"]).cues[0].unit, None);
}
