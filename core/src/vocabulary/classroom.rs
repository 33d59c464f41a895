//! The headings of a form's export.

use super::Words;

/// A column that says who a row is from.
pub static SENDER: Words = Words::new(
    "name,names,firstname,lastname,surname,username,user,student,participant,respondent,email,mail,matriculation,id number,\
    vorname,nachname,benutzername,matrikelnummer,nom,prénom,courriel,nombre,apellido,apellidos,correo,nome,sobrenome,姓名,学号,邮箱",
);

/// These columns have such a word, and hold something else.
pub static NO_SENDER: Words =
    Words::new("response,answer,code,codes,question,poll,activity,course,file");
