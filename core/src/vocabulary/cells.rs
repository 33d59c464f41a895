//! What a cell may say in place of a number, or around one.

use super::Words;

/// As people type it, and as spreadsheets, R and pandas write it.
pub static UNKNOWN: Words = Words::new(
    "?,??,???,❓,❔,-,--,---,–,—,−,…,na,n/a,n.a,n / a,<na>,nan,nat,null,unknown,tbd,tbc,tba,todo,not known,not sure,\
    no data,not tested,untested,not measured,not applicable,not specified,unspecified,#n/a,#nv,#n/d,#n/b,#н/д,\
    k.a,k. a,unbekannt,offen,inconnu,n.c,n/d,desconocido,s/d,desconhecido,未知,不明",
);

/// These leave a value unknown, and are worth keeping as its note.
pub static NOT_YET_KNOWN: Words = Words::new(
    "custom,custom pricing,contact,contact us,contact sales,on request,poa,ask,varies,variable,depends,it depends,\
    unclear,pending,auf anfrage,sur demande,sur devis,a consultar,pendiente",
);

/// A spreadsheet writes its truth values in its own language.
pub static YES: Words = Words::new(
    "yes,y,true,ja,oui,sí,si,wahr,vrai,verdadero,verdadeiro,vero,waar,sant,prawda,истина,✓,✔,✅,☑,☒,🗸,√,👍,🟢,🟩,💚,●,\
    [x],sim,是,支持,あり,有",
);

pub static NO: Words = Words::new(
    "no,n,false,nein,nee,non,falsch,faux,falso,onwaar,falskt,fałsz,ложь,✗,✘,✕,✖,×,❌,❎,☐,🚫,⛔,🛑,👎,🔴,🟥,[ ],não,否,不支持,なし,無",
);

/// These count only in a column that holds nothing but kinds of yes and no.
pub static LIKE_YES: Words = Words::new(
    "supported,full,fully,full support,built-in,builtin,built in,native,included,available,always,complete,\
    automatic,pass,passed,met,done,vorhanden,inklusive,inclus,disponible,incluido,対応,可",
);

pub static LIKE_NO: Words = Words::new(
    "none,not,unsupported,not supported,not available,unavailable,not included,not yet,missing,never,fail,failed,\
    planned,keine,kein,fehlt,aucun,aucune,ninguno,ninguna,无,非対応,不可",
);

pub static PARTLY: Words = Words::new(
    "partly,partial,partially,limited,some,somewhat,basic,mostly,maybe,sometimes,beta,experimental,plugin,\
    via plugin,plugins,add-on,addon,optional,manual,paid,freemium,workaround,teilweise,eingeschränkt,bedingt,partiel,\
    partiellement,limité,parcial,limitado,⚠,🟡,🟠,🟨,🟧,🔶,🔸,➖,◐,◑,△,〰,🚧,~,±,部分,部分支持,有限,一部",
);

/// A yes, unless its table has ticks or full circles beside it.
pub static CIRCLE: Words = Words::new("○,◯,〇,⭕");

/// Among numbers.
pub static ZERO: Words = Words::new(
    "free,none,zero,nil,immediate,instant,included,no cost,no fee,free of charge,gratis,kostenlos,keine,gratuit,aucun,gratuito,\
    ninguno,grátis,免费,無料",
);

pub static UNLIMITED: Words =
    Words::new("unlimited,no limit,infinite,∞,♾,unbegrenzt,illimité,ilimitado,无限,無制限");

/// Between the plus and minus signs of a Pugh matrix.
pub static LEVEL: Words = Words::new("o,s,=,±,+/-,-/+,same,datum,baseline");

/// As a remark, these keep a cell's mark when a table is copied out and in.
pub static UNOBTAINABLE: Words =
    Words::new("unobtainable,nicht ermittelbar,inaccesible,introuvable,inacessível,无法获得");
pub static SET_ASIDE: Words =
    Words::new("set aside,zurückgestellt,apartado,mis de côté,posto de lado,已搁置");

/// No, partly and yes, just as each language of the page writes them.
pub const STATES: [[&str; 3]; 6] = [
    ["No", "Partly", "Yes"],
    ["Nein", "Teilweise", "Ja"],
    ["No", "Parcial", "Sí"],
    ["Non", "Partiel", "Oui"],
    ["Não", "Parcial", "Sim"],
    ["否", "部分", "是"],
];

/// Before the origin, in the unit of a cue of dates.
pub static DAYS_FROM: Words =
    Words::new("days from,tage ab,días desde,jours depuis le,dias desde,天数 起自");

pub static DITTO: Words = Words::new("〃,'',“,”,„,″,ditto,dito,same as above,idem,ídem");

/// After a number, as in “4 stars”.
pub static STARS: Words =
    Words::new("★,⭐,*,star,stars,stern,sterne,étoile,étoiles,estrella,estrellas");

pub const FULL_STARS: &str = "★⭐🌟✭✮●⬤◼■";
pub const EMPTY_STARS: &str = "☆✩○◯◻□";

/// Each month by the starts of its names. They are tried in this order.
pub const MONTHS: [&str; 12] = [
    "jan,ene",
    "feb,fév,fev",
    "mar,mär,mrz",
    "apr,avr,abr",
    "may,mai",
    "jun,juin",
    "jul,juil",
    "aug,aoû,aou,ago",
    "sep,setembro",
    "oct,okt,outubro",
    "nov",
    "dec,dez,déc,dic",
];

// The ways of saying that a value is only roughly known. These are matched at the start of a text, in this order.

pub const ABOUT: &[&str] = &[
    "~",
    "≈",
    "∼",
    "about",
    "around",
    "approximately",
    "approx.",
    "approx",
    "roughly",
    "est.",
    "circa",
    "ca.",
    "ca",
    "etwa",
    "environ",
    "env.",
    "aprox.",
    "unos",
    "aproximadamente",
    "cerca de",
    "大约",
    "约",
];
pub const AT_MOST: &[&str] = &[
    "<=",
    "≤",
    "at most",
    "up to",
    "max.",
    "max",
    "bis",
    "höchstens",
    "au plus",
    "jusqu'à",
    "hasta",
    "como máximo",
    "no máximo",
    "até",
    "至多",
    "最多",
];
pub const UNDER: &[&str] = &[
    "<",
    "under",
    "below",
    "less than",
    "unter",
    "moins de",
    "menos de",
];
pub const AT_LEAST: &[&str] = &[
    ">=",
    "≥",
    "at least",
    "starting at",
    "starts at",
    "from",
    "min.",
    "min",
    "ab",
    "mindestens",
    "au moins",
    "à partir de",
    "desde",
    "al menos",
    "pelo menos",
    "no mínimo",
    "至少",
];
pub const OVER: &[&str] = &[
    ">",
    "over",
    "above",
    "more than",
    "über",
    "plus de",
    "más de",
];
pub const BEFORE_A_RANGE: &[&str] = &[
    "between", "from", "von", "zwischen", "de", "entre", "~", "≈", "about",
];
pub const BETWEEN_ENDS: &[&str] = &[
    "-", "–", "—", "..", "…", "~", " to ", " and ", " bis ", " und ", " à ", " et ", " a ", " y ",
    " 至 ", "至", "到", "～", "〜",
];

// These follow the value.

pub const ABOUT_AFTER: &[&str] = &["?", "？", "左右", "上下"];
pub const AT_LEAST_AFTER: &[&str] = &["以上"];
pub const AT_MOST_AFTER: &[&str] = &["以下", "以内"];

/// Between a mark and the top of its scale.
pub const OUT_OF: [&str; 6] = ["/", " out of ", " of ", " von ", " sur ", " sobre "];

/// Between an amount and what it is for.
pub const PER: [&str; 6] = ["/", " per ", " a ", " pro ", " par ", " por "];

/// Before a tolerance.
pub const PLUS_OR_MINUS: [&str; 3] = ["±", "+/-", "+-"];
