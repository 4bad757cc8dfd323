//! Which server the player uses, and the links that lead to one.

use wuzi_online::Invitation;
use wuzi_record::printable;

use crate::context::Context;

/// Before a secret, in the code that carries an identity to another device.
pub(crate) const IDENTITY_MARK: &str = "id-";

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    Invitation::origin(one) == Invitation::origin(other)
}

/// The one that the page came from.
fn own(cx: &Context) -> Option<String> {
    Some(Invitation::find(cx.platform.page.as_ref()?)?.address)
}

pub(crate) fn is_own(address: &str, cx: &Context) -> bool {
    own(cx).is_some_and(|own| is_same(&own, address))
}

/// The one whose lobby is under Online.
pub(crate) fn present(cx: &Context) -> Option<String> {
    Invitation::find(&cx.settings.online.server).map(|found| found.address).or_else(|| own(cx))
}

pub(crate) fn choose(address: &str, cx: &mut Context) {
    let chosen = if is_own(address, cx) { String::new() } else { address.to_owned() };
    cx.change_settings(|settings| settings.online.server = chosen);
}

/// A server that gives out the page has links that open anywhere.
pub(crate) fn link(address: &str, code: &str, has_page: bool) -> String {
    let invitation = Invitation { address: address.to_owned(), code: Some(code.to_owned()) };
    printable(&if has_page { invitation.for_browser() } else { invitation.to_string() })
}
