use egui::{Color32, ColorImage, Id, Image, TextureHandle, TextureOptions, Ui, Vec2};
use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

fn picture(link: &str) -> Option<ColorImage> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let module = |x, y| if code.get_module(x, y) { Color32::BLACK } else { Color32::WHITE };
    let pixels = span.clone().flat_map(|y| span.clone().map(move |x| module(x, y))).collect();
    Some(ColorImage::new([span.len(); 2], pixels))
}

/// A QR code about `side` wide, with a whole number of pixels to each module.
pub(crate) fn show(ui: &mut Ui, link: &str, side: f32, label: String) {
    let id = Id::unique("qr code");
    let kept =
        ui.data(|data| data.get_temp::<(String, TextureHandle)>(id)).filter(|kept| kept.0 == link);
    let make = || Some(ui.ctx().load_texture("qr code", picture(link)?, TextureOptions::NEAREST));
    let Some(texture) = kept.map(|kept| kept.1).or_else(make) else { return };
    let least = texture.resolution_vec2().x / ui.pixels_per_point();
    let size = Vec2::splat(least * (side / least).floor().max(1.0));
    ui.vertical_centered(|ui| ui.add(Image::new((texture.id(), size)).alt_text(label)));
    ui.data_mut(|data| data.insert_temp(id, (link.to_owned(), texture)));
}
