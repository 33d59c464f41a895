//! What keeps a link from reaching others. Every place that shows a link says so beside it.

use super::words;
use crate::ui::controls::tag;
use std::net::IpAddr;
use yew::Html;

/// Mail and course systems begin to cut links at about this length.
const LONG_LINK: usize = 2000;

pub fn link_warnings(link: &str) -> Html {
    let warnings = [
        (is_local(link), words::local_link()),
        (link.len() > LONG_LINK, words::long_link()),
    ];
    let applying = warnings.into_iter().filter(|(applies, _)| *applies);
    applying.map(|(_, text)| tag("p", "hint", text)).collect()
}

/// Whether a link leads to whichever computer opens it. It is spelt as a browser spells it.
fn is_local(link: &str) -> bool {
    let Some(("http" | "https", rest)) = link.split_once("://") else {
        return true;
    };
    let authority = rest.split('/').next().unwrap_or_default();
    let host = match authority.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => authority.split(':').next(),
    };
    let host = host.unwrap_or_default().trim_end_matches('.');
    match host.parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback() || address.is_unspecified(),
        Err(_) => host.rsplit('.').next() == Some("localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_local_by_its_host_and_not_by_how_it_begins() {
        for (site, is_it) in [
            ("http://127.0.0.1:8080/", true),
            ("https://localhost/", true),
            ("http://app.localhost:3000/a/", true),
            ("http://0.0.0.0:8000/", true),
            ("http://[::1]:8080/", true),
            ("file:///site/", true),
            ("", true),
            ("http://localhost.example/", false),
            ("http://127.example/", false),
            ("http://192.168.1.7:8080/", false),
            ("https://pages.example/localhost/", false),
        ] {
            assert_eq!(is_local(&format!("{site}#d=x")), is_it, "{site}");
        }
    }
}
