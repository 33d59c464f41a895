//! The steps of the course, in their order.
//!
//! Saved work and hand-in codes name a step and an answer by its place. So reword them freely, but never reorder them.

use crate::model::strategy::Strategy;

/// What a step's document is shown as.
#[derive(Clone, Copy)]
pub enum Activity {
    Page,
    /// A cue table in the player of strategies, starting with this one.
    Player(Strategy),
}

pub struct Answer {
    pub text: &'static str,
    /// Why it is right, or what it overlooks.
    pub remark: &'static str,
}

pub struct CourseStep {
    pub title: &'static str,
    pub idea: &'static str,
    pub suggestion: &'static str,
    /// In JSON.
    pub document: &'static str,
    pub activity: Activity,
    pub question: &'static str,
    pub answers: [Answer; 3],
    pub right: usize,
}

macro_rules! document {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/www/", $path, ".json"))
    };
}

pub static STEPS: [CourseStep; 12] = [
    CourseStep {
        title: "Is it worth finding out?",
        idea: "Every fact takes time or money to find out, so you have to stop looking somewhere. Below, you choose a flat by four cues, and four values are unknown. The box names the one that is most worth finding out.",
        suggestion: "Press “Why this?” and read the reason. Then type 15 into the box, press Enter, and see which flat leads.",
        document: document!("examples/flats"),
        activity: Activity::Page,
        question: "Why was Commute for Flat B the value to find out?",
        answers: [
            Answer {
                text: "Commute is the cue that counts for most.",
                remark: "Rent counts for more, but every rent was known already.",
            },
            Answer {
                text: "A short commute could make Flat B the best.",
                remark: "Commute counts a lot, and Flat B was close enough to win. A value that cannot change your choice is worth nothing, so when only such values are left, you can stop.",
            },
            Answer {
                text: "Flat B was in the lead, so it had to be checked.",
                remark: "Flat A was in the lead. Flat B was last, but a short commute could make it win.",
            },
        ],
        right: 1,
    },
    CourseStep {
        title: "Stop at the first good reason",
        idea: "People seldom weigh everything. They use a heuristic, which is a strategy that ignores part of the table on purpose. The values below are hidden until the strategy looks at them.",
        suggestion: "Press “Next look” until take-the-best stops, and count the cells that it saw. Then pick weighted additive from the list, and do the same.",
        document: document!("examples/flats"),
        activity: Activity::Player(Strategy::TakeTheBest),
        question: "Suppose that Flat C were far better than Flat A in everything but its rent. What would take-the-best pick?",
        answers: [
            Answer {
                text: "Still Flat A.",
                remark: "Rent is the most important cue, and only Flat A is good on it. Take-the-best stops there, so nothing on the other cues can make up for it. That is what makes it quick.",
            },
            Answer {
                text: "Flat C.",
                remark: "Weighted additive might, since it adds everything up. Take-the-best stops after Rent, and never sees the rest.",
            },
            Answer {
                text: "It would call it a tie.",
                remark: "It ties only if no cue tells the options apart, and Rent does.",
            },
        ],
        right: 0,
    },
    CourseStep {
        title: "Stop at good enough",
        idea: "Another way to stop early is to set a standard for each cue, called a cutoff. Here a value that just equals its cutoff will do. Satisficing takes the first option that meets them all. Elimination by aspects goes cue by cue, and drops each option that falls short.",
        suggestion: "Step through satisficing, and see which flat it never looks at. Then step through elimination by aspects. After the question, “Show me a table where they disagree” gives you more to try.",
        document: document!("course/good-enough"),
        activity: Activity::Player(Strategy::Satisficing),
        question: "In the table that this step starts with, no flat beats Flat C on any cue. Why does satisficing take Flat B?",
        answers: [
            Answer {
                text: "Flat C falls short of the cutoff on one cue.",
                remark: "Flat C meets every cutoff, but satisficing never gets as far as looking at it.",
            },
            Answer {
                text: "Flat B has the highest total of the three.",
                remark: "Satisficing adds nothing up. Flat C has the highest total.",
            },
            Answer {
                text: "Flat B came earlier, and was good enough.",
                remark: "Satisficing stops at the first option that will do, so the order decides. It saves the search, and may miss something better.",
            },
        ],
        right: 2,
    },
    CourseStep {
        title: "Know each option equally well",
        idea: "If you stop early, it matters where you have looked. Below, you start with all four values of option A and none of B. That gap of 4 is the option imbalance. The bars show how often each strategy picks the truly better option. When no cue tells the two apart, take-the-best has to guess.",
        suggestion: "Tap two ticks of A to hide those values, and then tap two question marks of B. You know four values again. Which strategy has gained?",
        document: document!("examples/known-values"),
        activity: Activity::Page,
        question: "You have read all about one job offer, and nothing about another that is in truth just as good. What will take-the-best tend to pick?",
        answers: [
            Answer {
                text: "The one that you know nothing about.",
                remark: "An unknown never counts as good, so that offer cannot win a cue.",
            },
            Answer {
                text: "The one that you have read about.",
                remark: "Take-the-best counts an unknown as not good, so an option of which nothing is known can never win a cue. That is how option imbalance misleads it. Weighted additive counts an unknown as average, which is fair to both.",
            },
            Answer {
                text: "Each of them about half of the time.",
                remark: "That would be fair, and weighted additive comes close to it. Take-the-best does not.",
            },
        ],
        right: 1,
    },
    CourseStep {
        title: "Compare like with like",
        idea: "Now both options are equally well known, but on different cues. It is like knowing the rent of one flat and the size of the other. The number of cues that are known for both is the cue balance, and here it starts at 0.",
        suggestion: "Hide B’s two values, and tick the two under A’s ticks instead, so that the cue balance is 2. Which bars move?",
        document: document!("course/no-shared-cue"),
        activity: Activity::Page,
        question: "You know the rent and the size of one flat, and only the rent of another. Which value raises the cue balance?",
        answers: [
            Answer {
                text: "The size of the second flat.",
                remark: "Size is then known for both, so it can be compared. A heuristic rests its whole choice on one cue, and is right more often when that cue is known on both sides.",
            },
            Answer {
                text: "The commute of the second flat.",
                remark: "That evens out the options, but commute is then known for only one of them. Size is the cue that lacks just one value.",
            },
            Answer {
                text: "The commute of the first flat.",
                remark: "That completes no cue, and makes the option imbalance worse. Size is the cue that lacks just one value.",
            },
        ],
        right: 0,
    },
    CourseStep {
        title: "Sometimes, know less",
        idea: "There is not always time to find out more. But you can still even out a table, if you set aside some of what you know.",
        suggestion: "Hide Cue 4 for A, and then Cue 3 for A. Watch which way each of the first two bars moves.",
        document: document!("course/lopsided"),
        activity: Activity::Page,
        question: "What happened when you hid Cue 4 and Cue 3 for the better-known option?",
        answers: [
            Answer {
                text: "Both strategies got worse, since both had less to go on.",
                remark: "Weighted additive did, but take-the-best rose from 64% to 67%.",
            },
            Answer {
                text: "Both strategies got better, since the table was more even.",
                remark: "Take-the-best did, but weighted additive fell from 81% to 73%.",
            },
            Answer {
                text: "Take-the-best got better, and weighted additive got worse.",
                remark: "Those values gave the better-known option unfair wins under take-the-best. Weighted additive was using them properly, so it only loses. The gain is small, and turns into a loss if you go on hiding values.",
            },
        ],
        right: 2,
    },
    CourseStep {
        title: "Stop at the first exit",
        idea: "The same idea works for judging one case. A guard has seconds to decide whether a vehicle is hostile. A fast-and-frugal tree asks a few questions in a fixed order. One answer to each question is an exit, which ends the decision at once.",
        suggestion: "Answer the first question with Yes. Then press “New case”, answer No, and go on until the tree decides.",
        document: document!("examples/tree-checkpoint"),
        activity: Activity::Page,
        question: "Why does such a tree need so few facts?",
        answers: [
            Answer {
                text: "It asks all of its questions, but each is quick.",
                remark: "With more than one occupant, it asked only one of its three questions.",
            },
            Answer {
                text: "Any question can end it before the rest are asked.",
                remark: "You find out a fact only when the decision still depends on it. It is take-the-best again, for a single case.",
            },
            Answer {
                text: "It guesses the facts that it has no time to check.",
                remark: "It makes no guess at them. It stops as soon as an answer leads to an exit.",
            },
        ],
        right: 1,
    },
    CourseStep {
        title: "How much does one look tell you?",
        idea: "To know whether you have seen enough, you must know what the evidence is worth. A cab was in an accident at night. In this city 15% of cabs are blue, and the rest are green. A witness who is right 80% of the time says that it was blue.",
        suggestion: "Give your own estimate, and then look at the 1,000 cabs. Use the first slider to make half of all cabs blue.",
        document: document!("examples/taxi-cab"),
        activity: Activity::Page,
        question: "With 15% of cabs blue, what decides how far you should believe this witness?",
        answers: [
            Answer {
                text: "How reliable the witness is, and how rare blue cabs are.",
                remark: "Of 1,000 cabs, the witness would call 120 blue ones blue, and 170 green ones too. The base rate counts as much as the evidence, so one look is often not enough.",
            },
            Answer {
                text: "Only how reliable the witness is at telling the colours.",
                remark: "That would give 80%, but the chance is 41%. Green cabs are so common that many of them are mistaken for blue.",
            },
            Answer {
                text: "Only how rare blue cabs are, since one look proves little.",
                remark: "The witness raises the chance from 15% to 41%. That is a lot, but it starts from a low base rate.",
            },
        ],
        right: 0,
    },
    CourseStep {
        title: "Where do you draw the line?",
        idea: "Did your phone buzz? The two curves show how strong the feeling is without a buzz and with one. They overlap, so one look leaves doubt. You say yes when the feeling passes a line, your criterion.",
        suggestion: "Move the criterion to the left, and read how the hits and the false alarms change. A hit is a yes to a real buzz, and a false alarm is a yes to none.",
        document: document!("examples/phantom-buzz"),
        activity: Activity::Page,
        question: "You lower your criterion, so that you say yes more readily. What happens?",
        answers: [
            Answer {
                text: "You get more hits, and no more false alarms.",
                remark: "You also say yes to more of the quiet moments, and those are false alarms.",
            },
            Answer {
                text: "You get better at telling a buzz from none.",
                remark: "That is the sensitivity, the distance between the curves. The criterion does not change it.",
            },
            Answer {
                text: "You get more hits, and more false alarms.",
                remark: "The criterion only trades one error for the other. To have fewer of both you need better evidence, which usually means looking longer.",
            },
        ],
        right: 2,
    },
    CourseStep {
        title: "Stop when you are sure enough",
        idea: "An inspector tests parts to learn whether a batch is good or faulty. One way is to fix the number of samples beforehand. Abraham Wald found another: his sequential test adds up the evidence after each sample, and stops when it reaches a bound.",
        suggestion: "Each line is one batch. See how many end before the fixed sample. Then narrow the gap between good and faulty.",
        document: document!("examples/wald-test"),
        activity: Activity::Page,
        question: "Why does Wald’s test need fewer samples on average?",
        answers: [
            Answer {
                text: "It allows itself more errors than the fixed test.",
                remark: "Both tests are held to the same error rates. Here Wald’s test even makes fewer errors.",
            },
            Answer {
                text: "It stops early when the evidence is clear.",
                remark: "A fixed test must be long enough for the unclear runs every time. With the settings that this step starts with, letting the evidence decide when to stop saves about a third of the samples.",
            },
            Answer {
                text: "It always stops sooner than the fixed test.",
                remark: "Some lines run on past the fixed sample. It is quicker only on average.",
            },
        ],
        right: 1,
    },
    CourseStep {
        title: "Speed against accuracy",
        idea: "Your brain seems to run such a test in every quick decision. In the drift-diffusion model, noisy evidence adds up until it reaches a bound. Each thin line is one decision, and the lower bound is the wrong answer.",
        suggestion: "Move the bounds apart with the first slider, and then close together. Read the share of errors and the time.",
        document: document!("examples/drift-diffusion"),
        activity: Activity::Page,
        question: "What do wider bounds do?",
        answers: [
            Answer {
                text: "They give fewer errors, and slower decisions.",
                remark: "More evidence averages out more noise, and takes longer to gather. So no setting is best in itself. It depends on what errors and time cost you.",
            },
            Answer {
                text: "They give fewer errors, and faster decisions.",
                remark: "Only stronger evidence does both. Wider bounds take longer to reach.",
            },
            Answer {
                text: "They change the time, but not the errors.",
                remark: "With wider bounds, noise is less likely to carry the evidence all the way to the wrong one.",
            },
        ],
        right: 0,
    },
    CourseStep {
        title: "When to stop thinking",
        idea: "Thinking is a kind of looking, and it costs time too. The United States declared independence in 1776. If you estimate a later date from that anchor, you adjust in steps, and have to stop at some point.",
        suggestion: "Give your estimate. Then make a step of thought cheaper, and costlier, and see where it pays to stop.",
        document: document!("examples/washington"),
        activity: Activity::Page,
        question: "In this model, when does an estimate stay closest to its anchor?",
        answers: [
            Answer {
                text: "When a wrong estimate would be very costly.",
                remark: "High stakes make a step of thought cheap beside an error, so it pays to adjust further.",
            },
            Answer {
                text: "When there is plenty of time to think.",
                remark: "With time to spare, steps are cheap, and the estimate gets further from the anchor.",
            },
            Answer {
                text: "When each step of thought is costly.",
                remark: "A further step then costs more than it saves in error, so stopping short is sensible. It is the rule of the first step again: look on only while it is worth its cost.",
            },
        ],
        right: 2,
    },
];
