//! An attempt's log, its code, and finding codes and links in what people send.

use nextcue_core::classroom::{Act, Attempt, Event, Parcel, Reply, Tries, deliveries};
use nextcue_core::document::{Document, LessonId, PageId};
use nextcue_core::model::numeric::random::{below, stream};

/// It was packed by a separate program, from the description of the format.
const SAMPLE: &str = include_str!("../../../tests/samples/version-2.hand-in.txt");

fn look(option: usize, cue: usize) -> Act {
    Act::Look {
        turn: 0,
        option,
        cue,
    }
}

fn attempt(student: u32) -> Attempt {
    let mut attempt = Attempt::first(LessonId(4_000_000_000), student);
    for act in [
        look(1, 1),
        look(0, 2),
        Act::Choose { turn: 0, option: 1 },
        Act::Finish,
    ] {
        attempt.record(act, 150);
    }
    attempt
}

/// With a purchase for each unknown, and an estimate too.
fn long_run() -> Attempt {
    let (mut attempt, mut generator) = (Attempt::first(LessonId(u32::MAX), u32::MAX), stream(1, 0));
    let mut random = |count: usize| below(&mut generator, count);
    for task in 0..156 {
        for place in 0..6 {
            attempt.record(Act::Buy { task, place }, random(100) as u32);
        }
        let estimates = (0..6).map(|_| 20 + 10 * random(7) as u8).collect();
        attempt.record(
            Act::Trial {
                task,
                chosen: Some(random(2)),
                hundredths: random(6000) as u32,
                bought: random(256) as u8,
                estimates,
            },
            random(600) as u32,
        );
    }
    attempt
}

#[test]
fn the_sample_code_opens_whole() {
    let acts = [
        (
            25,
            Act::Guess {
                turn: 0,
                text: "Flat A".to_owned(),
            },
        ),
        (31, look(1, 0)),
        (200, Act::Choose { turn: 0, option: 1 }),
        (12, Act::GoOn { turn: 0 }),
        (
            5,
            Act::Answer {
                question: 2,
                values: vec![Some(41.5), None],
            },
        ),
        (
            7,
            Act::Trial {
                task: 0,
                chosen: Some(1),
                hundredths: 325,
                bought: 4,
                estimates: vec![50, 30],
            },
        ),
        (9, Act::Buy { task: 1, place: 3 }),
        (0, Act::Finish),
    ];
    let events = acts.map(|(tenths, act)| Event { tenths, act }).to_vec();
    let expected = Attempt {
        lesson: LessonId(70_000),
        student: 3_000_000_000,
        number: 2,
        name: "Zoë 17".to_owned(),
        events,
    };
    assert_eq!(Attempt::from_code(SAMPLE.trim()), Ok(expected));
}

#[test]
fn so_does_the_sample_with_remarks_for_the_lecturer() {
    let code = include_str!("../../../tests/samples/version-4.hand-in.txt");
    let attempt = Attempt::from_code(code.trim()).unwrap();
    assert_eq!((attempt.lesson, attempt.student), (LessonId(1), 7));
    let choice = Act::Choose { turn: 0, option: 1 };
    assert!(
        attempt
            .acts()
            .eq(&[Act::After { student: 6 }, choice, Act::Unkept, Act::Finish])
    );
}

#[test]
fn nothing_is_done_twice_and_no_look_follows_the_choice() {
    let mut attempt = attempt(1);
    for act in [look(1, 1), look(2, 2), Act::Choose { turn: 0, option: 0 }] {
        assert!(!attempt.record(act, 1));
    }
    assert!(attempt.record_in(1, look(2, 2), 1));
    assert_eq!((attempt.choice(), attempt.seconds()), (Some(1), 60.0));
}

#[test]
fn each_step_has_its_own_acts_and_once_its_time_is_up_takes_only_a_reply() {
    let mut attempt = Attempt::first(LessonId(1), 1);
    let reply = |step| Act::Reply {
        step,
        reply: Reply::Number(2.5),
    };
    let acts = [
        (2, look(0, 0)),
        (0, look(0, 0)),
        (2, look(0, 0)),
        (2, Act::TimeUp),
        (2, look(1, 1)),
        (0, look(1, 1)),
        (2, reply(2)),
        (2, reply(2)),
    ];
    let taken = acts.map(|(step, act)| attempt.record_in(step, act, 10));
    assert_eq!(taken, [true, true, false, true, false, true, true, false]);
    assert!(
        attempt
            .of_step(0)
            .looks()
            .eq([((0, 0), 2.0), ((1, 1), 4.0)])
    );
    assert!(
        attempt
            .of_step(2)
            .acts()
            .eq(&[look(0, 0), Act::TimeUp, reply(2)])
    );
    assert!(attempt.of_step(1).events.is_empty());
}

/// An act of any kind, most often one that could be written in a run.
fn any_act(random: &mut impl FnMut(usize) -> usize) -> Act {
    let reply = |step, reply| Act::Reply { step, reply };
    match random(8) {
        0 => Act::Look {
            turn: random(2),
            option: random(300),
            cue: random(9),
        },
        1 | 2 => Act::Trial {
            task: random(3),
            chosen: [None, Some(0), Some(1), Some(2)][random(4)],
            hundredths: [random(3000) as u32, u32::MAX][random(9) / 8],
            bought: (random(5) / 4) as u8,
            estimates: vec![50; random(5) / 4],
        },
        3 => Act::Answer {
            question: random(3),
            values: (0..1 + random(3))
                .map(|_| [Some(0.7), Some(1.0), Some(-0.5), Some(0.123), None][random(5)])
                .collect(),
        },
        4 => Act::GoTo { step: random(50) },
        5 => reply(random(50), Reply::Choice(random(10))),
        6 => reply(random(50), Reply::Text("Zoë, “=1”".to_owned())),
        _ => Act::Start { at: 17_989_419_911 },
    }
}

#[test]
fn any_log_comes_back_from_its_code_unchanged() {
    let mut generator = stream(7, 0);
    let mut random = |count: usize| below(&mut generator, count);
    for _ in 0..300 {
        let events = (0..random(30)).map(|_| Event {
            tenths: [random(400) as u32, u32::MAX][random(20) / 19],
            act: any_act(&mut random),
        });
        let attempt = Attempt {
            events: events.collect(),
            ..attempt(3)
        };
        assert_eq!(Attempt::from_code(&attempt.to_code()), Ok(attempt));
    }
}

#[test]
fn the_longest_ready_exercises_fit_a_poll_of_200_letters_with_a_student_number() {
    let mut generator = stream(8, 0);
    let mut random = |count: usize| below(&mut generator, count);
    for _ in 0..100 {
        let mut attempts = [(); 4].map(|()| Attempt {
            name: "S20270103456".to_owned(),
            ..Attempt::first(LessonId(8), u32::MAX)
        });
        let [trials, quiz, course, searches] = &mut attempts;
        for task in 0..26 {
            let (hundredths, chosen) = (random(2000) as u32, Some(random(2)));
            let trial = Act::Trial {
                task,
                chosen,
                hundredths,
                bought: 0,
                estimates: Vec::new(),
            };
            trials.record(trial, hundredths / 10 + random(100) as u32);
        }
        for question in 0..20 {
            let values = vec![Some((5 + random(6)) as f64 / 10.0), Some(random(2) as f64)];
            quiz.record(Act::Answer { question, values }, random(400) as u32);
        }
        for step in 0..12 {
            course.record_in(
                step,
                Act::Reply {
                    step,
                    reply: Reply::Choice(random(3)),
                },
                random(6000) as u32,
            );
        }
        for step in 0..3 {
            (0..6).for_each(|cell| {
                _ = searches.record_in(step, look(cell % 3, cell / 3), random(200) as u32)
            });
            searches.record_in(step, Act::Choose { turn: 0, option: 1 }, random(200) as u32);
        }
        for (place, attempt) in attempts.iter_mut().enumerate() {
            attempt.record(Act::Finish, 0);
            assert!(
                attempt.to_code().len() < 200,
                "{place}: {}",
                attempt.to_code().len()
            );
        }
    }
}

#[test]
fn many_long_free_answers_are_cut_for_a_course_system_and_stay_whole_on_the_device() {
    let (mut whole, mut generator) = (Attempt::first(LessonId(8), 1), stream(9, 0));
    for step in 0..20 {
        let letter = |_| char::from_u32(0x4e00 + below(&mut generator, 3000) as u32).unwrap();
        let reply = Reply::Text((0..400).map(letter).collect());
        whole.record_in(step, Act::Reply { step, reply }, 10);
    }
    whole.record(Act::Finish, 0);
    let device = Tries::new(whole, None);
    let codes = device.for_course_system().to_codes();
    let course = Tries::from_codes(&codes, LessonId(8)).unwrap();
    assert!((3000..=4096).contains(&codes.len()) && course.is_settled());
    assert_eq!(Tries::further(course, device.clone()), device);
}

#[test]
fn the_sample_code_of_version_7_opens_whole() {
    let code = include_str!("../../../tests/samples/version-7.hand-in.txt");
    let attempt = Attempt::from_code(code.trim()).unwrap();
    assert_eq!(
        (attempt.lesson, attempt.student, attempt.name.as_str()),
        (LessonId(300), 5, "Zoë")
    );
    let reply = |step, reply| Act::Reply { step, reply };
    let acts = [
        (0, Act::GoTo { step: 1 }),
        (40, Act::Start { at: 17_989_419_911 }),
        (12, look(1, 2)),
        (288, Act::TimeUp),
        (
            52,
            Act::Trial {
                task: 0,
                chosen: Some(1),
                hundredths: 325,
                bought: 0,
                estimates: Vec::new(),
            },
        ),
        (
            9,
            Act::Answer {
                question: 1,
                values: vec![Some(0.7), Some(1.0)],
            },
        ),
        (7, reply(2, Reply::Choice(3))),
        (8, reply(3, Reply::Number(41.5))),
        (9, reply(4, Reply::Text("Hi".to_owned()))),
    ];
    assert_eq!(
        attempt.events,
        acts.map(|(tenths, act)| Event { tenths, act })
    );
}

#[test]
fn a_code_is_short_and_the_longest_run_fits_a_course_system() {
    assert!(attempt(u32::MAX).to_code().len() < 80);
    let code = long_run().to_code();
    assert!(code.len() <= 4096, "{}", code.len());
    assert_eq!(Attempt::from_code(&code), Ok(long_run()));
}

#[test]
fn a_code_that_is_cut_or_changed_anywhere_is_refused() {
    let code = attempt(7).to_code();
    for place in 0..code.len() {
        let other = if code[place..].starts_with('X') {
            "Y"
        } else {
            "X"
        };
        assert!(Attempt::from_code(&code[..place]).is_err());
        assert!(Attempt::from_code(&[&code[..place], other, &code[place + 1..]].concat()).is_err());
    }
    let by_hand = format!(
        "nc1-{}",
        code[4..].replace('0', "o").replace('1', "l").to_lowercase()
    );
    assert_eq!(Attempt::from_code(&by_hand), Ok(attempt(7)));
}

/// Each as its line, its sender, and the student or the kind of what was found. `@1` stands for student 1's code.
fn found(text: &str) -> Vec<String> {
    let text = (1..=3).fold(text.to_owned(), |text, student| {
        text.replace(&format!("@{student}"), &attempt(student).to_code())
    });
    let describe = |delivery: nextcue_core::classroom::Delivery| {
        let what = match delivery.parcel {
            Parcel::Attempt(attempt) => attempt.student.to_string(),
            Parcel::Document(json) => Document::read(&json).unwrap().title,
            other => format!("{other:?}"),
        };
        format!("{}|{}|{what}", delivery.line, delivery.sender)
    };
    deliveries(&text).into_iter().map(describe).collect()
}

#[test]
fn names_beside_codes_are_kept_in_the_shapes_that_forms_and_chats_export() {
    for (text, expected) in [
        ("@1\n\n@2 @3\n", &["1||1", "3||2", "3||3"][..]),
        (
            "\u{feff}Timestamp,Email Address,Your name,Your code\n1/5/2027 10:02:11,a@example.org,\"One, A\",@1\n",
            &["2|a@example.org One, A|1"],
        ),
        (
            "ID;Start time;Name;Paste your student code\r\n1;05.01.27 10:02;Seat 1;@1\r\n2;05.01.27 10:03;Seat 2;forgot\r\n",
            &["2|Seat 1|1", "3|Seat 2|Nothing"],
        ),
        ("20270001\t@1\nSeat 2\t@2", &["1|20270001|1", "2|Seat 2|2"]),
        (
            "[05/01/2027, 10:02:11] Seat 1: @1.\n10:03 AM Seat 2:@2",
            &["1|Seat 1|1", "2|Seat 2|2"],
        ),
        (
            "Seat 1 NC1-0000\nSeat 2 @2",
            &["1|Seat 1|DamagedCode", "2|Seat 2|2"],
        ),
    ] {
        assert_eq!(found(text), expected, "{text}");
    }
}

#[test]
fn a_code_belongs_to_its_record_whatever_lines_an_answer_takes() {
    for (text, expected) in [
        (
            "Name,Comment,Code\nSeat 1,\"I worked with\nSeat 9, who said \"\"hi\"\"\",@1\nSeat 2,,@2",
            &["2|Seat 1|1", "4|Seat 2|2"][..],
        ),
        (
            "Name;\"Paste\r\nit here\"\r\nSeat 1;\"Thanks to\r\nSeat 9; @1\"\r\nSeat 2;@2",
            &["3|Seat 1|1", "5|Seat 2|2"],
        ),
        ("Seat 1\t\"With\nSeat 9\"\t@1", &["1|Seat 1|1"]),
        // A quotation mark that nothing closes takes no other line along.
        (
            "Name,Code\nSeat 1,\"@1\nSeat 2,@2\nSeat 3,\"@3\"",
            &["2|Seat 1|1", "3|Seat 2|2", "4|Seat 3|3"],
        ),
    ] {
        assert_eq!(found(text), expected, "{text}");
    }
}

#[test]
fn a_students_number_is_kept_and_a_time_or_date_is_not() {
    for number in [
        "2021-0456",
        "21/0456",
        "12.345.678",
        "2021-04-56",
        "19-123-456",
    ] {
        for stamp in [
            "",
            "10:02",
            "[5.1.27, 9:02:11 pm]",
            "2027-01-05T10:02:11.5Z",
            "1/25/2027",
        ] {
            assert_eq!(
                found(&format!("{stamp} {number}: @1")),
                [format!("1|{number}|1")]
            );
        }
    }
}

#[test]
fn a_name_on_the_line_next_to_a_code_is_its_senders() {
    for (text, expected) in [
        (
            "Seat 1\n@1\n\nSeat 2\n10:03 AM\n\n@2 @3",
            &["2|Seat 1|1", "7|Seat 2|2", "7|Seat 2|3"][..],
        ),
        ("Seat 1\nHere is my code:\n@1\n@2", &["3|Seat 1|1", "4||2"]),
        ("@1\nSeat 1\n@2\nSeat 2", &["1|Seat 1|1", "3|Seat 2|2"]),
        (
            "Seat 1\nSeat 2 @2\n@3",
            &["1|Seat 1|Nothing", "2|Seat 2|2", "3||3"],
        ),
        (
            "Tuesday group\n@1\nSeat 1\n@2\nSeat 2",
            &[
                "1|Tuesday group|Nothing",
                "2||1",
                "3|Seat 1|Nothing",
                "4||2",
                "5|Seat 2|Nothing",
            ],
        ),
        ("Is this right?\n@1", &["1|Is this right?|Nothing", "2||1"]),
    ] {
        assert_eq!(found(text), expected, "{text}");
    }
}

#[test]
fn a_long_code_is_joined_again_from_a_mails_lines_and_from_a_course_systems_parts() {
    let code = long_run().to_code();
    let pieces = |length: usize| {
        code.as_bytes()
            .chunks(length)
            .map(|piece| str::from_utf8(piece).unwrap())
            .collect::<Vec<_>>()
    };
    let student = u32::MAX;
    assert_eq!(
        found(&format!("> {}\n@2", pieces(72).join("\n> ")))[0],
        format!("1||{student}")
    );
    assert_eq!(
        found(&format!("> {}\n@2", pieces(72).join("\n> "))).len(),
        2
    );
    let report = format!(
        "Last name,Response 0\nSeat 1,{}\nSeat 2,@2",
        pieces(250).join(",hand-in,fill-in,NC1X-")
    );
    assert_eq!(
        found(&report),
        [format!("2|Seat 1|{student}"), "3|Seat 2|2".to_owned()]
    );
}

#[test]
fn a_link_is_found_inside_a_mail_filters_link_and_across_lines() {
    let link = format!(
        "https://example.org/#{}",
        Document::new(PageId::Practice, "Run", "{}".to_owned()).to_link()
    );
    let encode = |text: &str| {
        text.replace('%', "%25")
            .replace('#', "%23")
            .replace('&', "%26")
            .replace('=', "%3D")
    };
    let filtered = |link: &str| {
        format!(
            "https://filter.example/?url={}&data=05%7C&reserved=0",
            encode(link)
        )
    };
    let (start, end) = link.split_at(link.len() - 20);
    for text in [
        filtered(&link),
        filtered(&filtered(&link)),
        format!("<{}>", link.replace('&', "&amp;")),
        format!(
            "https://filter.example/v3/__{}__;Iw!!x$",
            link.replace('#', "*")
        ),
        format!("{start}\r\n{end}"),
        format!("{}=\r\n{end}", start.replace('=', "=3D")),
    ] {
        assert_eq!(found(&text), ["1||Run"], "{text}");
    }
    assert_eq!(found(start), ["1||DamagedLink"]);
}
