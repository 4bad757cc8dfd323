use dioxus::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn show(link: &str, name: &str) -> Option<Element> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(rsx! {
        svg {
            class: "qr",
            role: "img",
            "aria-label": name,
            view_box: "-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}",
            path { d: dark }
        }
    })
}
