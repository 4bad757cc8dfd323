//! A drawing as pixels.

use std::collections::BTreeSet;

use ab_glyph::{Font, FontRef, ScaleFont, point};

use super::drawing::{Drawing, Figure, Rgb, baseline};
use crate::Omission;

static FONT: &[u8] = include_bytes!("../../assets/NotoSansSC-labels.otf");

#[derive(Clone)]
pub(super) struct Canvas {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn new(drawing: &Drawing) -> Self {
        let [width, height] = drawing.size.map(|side| side as usize);
        Self { width, pixels: vec![[0; 3]; width * height] }
    }

    pub fn paint(&mut self, figures: &[(Figure, Rgb)], omitted: &mut BTreeSet<Omission>) {
        let font = FontRef::try_from_slice(FONT).expect("the built-in font is whole");
        for (figure, color) in figures {
            match *figure {
                Figure::Box(corner, size) => self.fill(corner, size, *color, |_, _| 1.0),
                Figure::Disc([x, y], radius) => {
                    let coverage = |px: f32, py: f32| radius + 0.5 - (px - x).hypot(py - y);
                    let corner = [x - radius - 1.0, y - radius - 1.0];
                    self.fill(corner, [2.0 * radius + 2.0; 2], *color, coverage);
                }
                Figure::Text(center, size, ref text) => {
                    let or_query = |c| if font.glyph_id(c).0 == 0 { '?' } else { c };
                    let drawn = String::from_iter(text.chars().map(or_query));
                    omitted.extend((drawn != *text).then_some(Omission::Letters));
                    self.text(&font, center, size, &drawn, *color)
                }
            }
        }
    }

    fn blend(&mut self, x: f32, y: f32, color: Rgb, coverage: f32) {
        if let Some(pixel) = self.pixels.get_mut(y as usize * self.width + x as usize) {
            let mix = |old: u8, new: u8| {
                f32::from(old) + (f32::from(new) - f32::from(old)) * coverage.clamp(0.0, 1.0)
            };
            *pixel = [0, 1, 2].map(|i| mix(pixel[i], color[i]).round() as u8);
        }
    }

    /// Paints the pixels of a box, as much as `coverage` says of each one's centre.
    fn fill(
        &mut self,
        [left, top]: [f32; 2],
        [width, height]: [f32; 2],
        color: Rgb,
        coverage: impl Fn(f32, f32) -> f32,
    ) {
        for y in (top as usize..(top + height).ceil() as usize).map(|y| y as f32) {
            for x in (left as usize..(left + width).ceil() as usize).map(|x| x as f32) {
                self.blend(x, y, color, coverage(x + 0.5, y + 0.5));
            }
        }
    }

    fn text(&mut self, font: &FontRef, [x, y]: [f32; 2], size: f32, text: &str, color: Rgb) {
        let font =
            font.as_scaled(size * font.height_unscaled() / font.units_per_em().unwrap_or(1000.0));
        let advance = |c| font.h_advance(font.glyph_id(c));
        let mut pen = x - text.chars().map(advance).sum::<f32>() / 2.0;
        for c in text.chars() {
            let glyph = font
                .glyph_id(c)
                .with_scale_and_position(font.scale(), point(pen, baseline(y, size)));
            if let Some(outline) = font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, coverage| {
                    self.blend(corner.x + x as f32, corner.y + y as f32, color, coverage)
                });
            }
            pen += advance(c);
        }
    }
}

pub(super) fn png(drawing: &Drawing, omitted: &mut BTreeSet<Omission>) -> Vec<u8> {
    let mut canvas = Canvas::new(drawing);
    canvas.paint(&drawing.figures, omitted);
    let mut bytes = Vec::new();
    let write = |bytes| {
        let mut encoder = png::Encoder::new(bytes, drawing.size[0] as u32, drawing.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        for (keyword, text) in [("Title", &drawing.title), ("Comment", &drawing.comment)] {
            if !text.is_empty() {
                encoder.add_itxt_chunk(keyword.to_owned(), text.clone())?;
            }
        }
        encoder.write_header()?.write_image_data(canvas.pixels.as_flattened())
    };
    write(&mut bytes).expect("writing to memory cannot fail");
    bytes
}
