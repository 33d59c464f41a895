//! The everyday scales of words.
//!
//! `<` parts the rungs, from least to most, and `|` the spellings of one rung. A rung that starts with `?` is part of a
//! cue's scale only if one of its cells has it.

/// Scales whose top is the best, whatever they rate.
pub const VERDICTS: [&str; 14] = [
    "?very poor|very bad|terrible|awful|worst|none<poor|bad|weak<?limited|limité|limitée|basique|eingeschränkt|limitado|limitada|basic|below average|minimal<fair|ok|okay|average|adequate|\
    acceptable|decent|moderate|medium|mixed|neutral|satisfactory<good|solid|well<?very good|great|strong|better<excellent|outstanding|\
    best|superb|exceptional|perfect",
    "?very hard|very difficult|very complex<hard|difficult|complex|complicated|steep<?harder|more complex<moderate|medium<?easier|simpler<\
    easy|simple|gentle|straightforward<?very easy|very simple|trivial|easiest|simplest",
    "?very slow|slowest<slow<?slower<medium|moderate|average<?faster<fast|quick<?very fast|fastest|instant|extremely fast",
    "?very expensive<expensive|costly<moderate|medium<cheap|affordable|inexpensive<?very cheap<?free",
    "?none<basic<?standard<advanced<?premium|full<?enterprise",
    "lent|lente|lento|lenta|langsam<moyen|medio|media|mittel<rapide|rápido|rápida|schnell<?instantané|instantáneo|instantánea",
    "worse<same|equal|similar<better",
    "red<amber|yellow|orange<green",
    "?sehr schlecht|ungenügend<schlecht|mangelhaft<?ausreichend<mittel|befriedigend|mäßig|ok<gut<sehr gut<?ausgezeichnet|hervorragend",
    "schwer|schwierig<mittel<einfach|leicht",
    "?très mauvais<mauvais|mauvaise|médiocre<moyen|moyenne|passable|correct<bon|bonne|bien<?très bon|très bonne|très bien<excellent|excellente",
    "difficile<moyen|moyenne<facile",
    "?muy malo|muy mala<malo|mala<regular|aceptable<bueno|buena|bien<?muy bueno|muy buena<excelente",
    "difícil<medio|media<fácil",
];

/// Scales of how much, of which the heading says whether that is good.
pub const AMOUNTS: [&str; 12] = [
    "?none|zero<?very low|lowest|minimal|negligible<low<?lower<?low-medium|low-med|medium-low|low/medium|low to medium|low-moderate<\
    medium|moderate|med|mid|average<?medium-high|med-high|medium/high|medium to high|moderate-high<?higher<high|significant|steep<\
    ?very high|highest|maximum|extreme|critical",
    "?none<?tiny|very small|smallest|minimal|xs<small|s<?smaller<medium|moderate|m<?larger<large|big|l<?very large|huge|massive|largest|xl",
    "?none<?very light|minimal<light|lightweight<medium|moderate<heavy<?very heavy",
    "?very short<short<medium<long<?very long",
    "never<rarely|seldom<sometimes<often<always",
    "?free<$|€|£<$$|€€|££<$$$|€€€|£££<?$$$$|€€€€|££££",
    "?keine|kein<?sehr niedrig|sehr gering<niedrig|gering<mittel<hoch<?sehr hoch",
    "klein<mittel<groß|gross<?sehr groß",
    "?aucun|aucune<?très faible<faible|bas|basse<moyen|moyenne|modéré<élevé|élevée|haut|haute|fort|forte<?très élevé|très élevée",
    "petit|petite<moyen|moyenne<grand|grande",
    "?ninguno|ninguna<?muy bajo|muy baja<bajo|baja<medio|media|moderado<alto|alta<?muy alto|muy alta",
    "pequeño|pequeña<mediano|mediana<grande",
];
