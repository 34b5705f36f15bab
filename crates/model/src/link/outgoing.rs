//! Links that leave the page: what they start with, and where they would fail.

use crate::{message, text::Message};

/// The longest messages that two common chat apps carry.
const TELEGRAM_CHARACTERS: usize = 4096;
const DISCORD_CHARACTERS: usize = 2000;

/// Gives a page's address without its query, which may identify the sender.
pub fn base(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or_default()
}

/// Says why a link might not work for whoever gets it, if there is a reason.
pub fn warning(link: &str) -> Option<Message> {
    let place = match link.split_once("://") {
        Some(("file", _)) => Some(message!("link-from-disk")),
        Some((_, rest)) if is_this_computer(rest) => {
            Some(message!("link-to-this-computer"))
        }
        _ => None,
    };
    let length = match link.len() {
        length if length > TELEGRAM_CHARACTERS => {
            Some(message!("link-too-long-for-both"))
        }
        length if length > DISCORD_CHARACTERS => {
            Some(message!("link-too-long-for-discord"))
        }
        _ => None,
    };
    place.into_iter().chain(length).reduce(Message::then)
}

/// Says whether an address, after its scheme, names the computer that opens it.
fn is_this_computer(address: &str) -> bool {
    let host = address.split([':', '/']).next().unwrap_or_default();
    let is_local =
        |ip: std::net::Ipv4Addr| ip.is_loopback() || ip.is_unspecified();
    host.parse().is_ok_and(is_local)
        || host.rsplit('.').next() == Some("localhost")
        || address.starts_with("[::1]")
}
