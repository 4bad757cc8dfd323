//! Icons, portraits and the logo: SVG, rendered for the pixels that each will cover.

use std::cell::RefCell;
use std::collections::HashMap;

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2};
use resvg::{tiny_skia, usvg};
use wuzi_look::{Icon, Portrait};

use crate::art::WHOLE;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Drawing {
    /// In white, to be tinted.
    Icon(Icon),
    Portrait(Portrait),
    Logo,
}

impl Drawing {
    fn svg(self) -> String {
        match self {
            Self::Icon(icon) => format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path d='{}' fill='none' \
                 stroke='#fff' stroke-width='1.8' stroke-linecap='round' stroke-linejoin='round'/></svg>",
                icon.path()
            ),
            Self::Portrait(portrait) => Portrait::ALL
                .iter()
                .find(|all| all.0 == portrait)
                .expect("every portrait is drawn")
                .1
                .to_owned(),
            Self::Logo => wuzi_look::LOGO.to_owned(),
        }
    }

    fn render(self, pixels: u32) -> ColorImage {
        let tree = usvg::Tree::from_str(&self.svg(), &Default::default(), &Default::default())
            .expect("our own SVG");
        let mut canvas = tiny_skia::Pixmap::new(pixels, pixels).expect("at least one pixel");
        let scale = pixels as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut canvas.as_mut());
        ColorImage::from_rgba_premultiplied([pixels as usize; 2], canvas.data())
    }
}

#[derive(Default)]
pub(crate) struct Drawings(RefCell<HashMap<(Drawing, u32), TextureHandle>>);

impl Drawings {
    pub fn paint(
        &self,
        painter: &Painter,
        drawing: Drawing,
        center: Pos2,
        side: f32,
        tint: Color32,
    ) {
        let density = painter.pixels_per_point();
        let pixels = (side * density).round().max(1.0);
        let mut known = self.0.borrow_mut();
        let texture = known.entry((drawing, pixels as u32)).or_insert_with(|| {
            painter.ctx().load_texture(
                "drawing",
                drawing.render(pixels as u32),
                TextureOptions::LINEAR,
            )
        });
        let size = Vec2::splat(pixels / density);
        let corner = (center - size / 2.0).round_to_pixels(density);
        painter.image(texture.id(), Rect::from_min_size(corner, size), WHOLE, tint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_portrait_is_round_and_filled() {
        for (portrait, _) in Portrait::ALL {
            let image = Drawing::Portrait(*portrait).render(32);
            assert_eq!([image[(0, 0)].a(), image[(16, 16)].a()], [0, 255], "{portrait:?}");
        }
    }
}
