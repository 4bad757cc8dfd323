//! Drawings as the frames of a GIF.

use std::collections::{BTreeSet, HashMap};

use super::drawing::{BLACK, Drawing, INK, PAPER, RED, Rgb, WHITE, WOOD};
use super::raster::Canvas;
use crate::Omission;

/// In hundredths of a second.
const DELAY: u16 = 80;
const LAST_DELAY: u16 = 400;
/// The colours that meet at an edge, and so are blended.
const NEIGHBOURS: [[Rgb; 2]; 8] = [
    [WOOD, INK],
    [WOOD, BLACK],
    [WOOD, RED],
    [WOOD, PAPER],
    [BLACK, WHITE],
    [BLACK, PAPER],
    [BLACK, RED],
    [PAPER, RED],
];
const SHADES: u16 = 31;
/// The place in the palette of a pixel that has not changed.
const UNCHANGED: u8 = 255;

fn palette() -> Vec<Rgb> {
    let blend = |[from, to]: [Rgb; 2], step: u16| {
        let mix = |from: u8, to: u8| u16::from(from) * (SHADES - 1 - step) + u16::from(to) * step;
        [0, 1, 2].map(|channel| (mix(from[channel], to[channel]) / (SHADES - 1)) as u8)
    };
    NEIGHBOURS.into_iter().flat_map(|pair| (0..SHADES).map(move |step| blend(pair, step))).collect()
}

fn nearest(palette: &[Rgb], color: Rgb) -> u8 {
    let distance = |&place: &usize| -> u32 {
        palette[place]
            .iter()
            .zip(color)
            .map(|(own, other)| u32::from(own.abs_diff(other)).pow(2))
            .sum()
    };
    (0..palette.len()).min_by_key(distance).unwrap_or(0) as u8
}

/// The drawings are of one size, and there is at least one.
pub(super) fn gif(
    drawings: impl Iterator<Item = Drawing>,
    omitted: &mut BTreeSet<Omission>,
) -> Vec<u8> {
    write(drawings, omitted).expect("writing to memory cannot fail")
}

fn write(
    drawings: impl Iterator<Item = Drawing>,
    omitted: &mut BTreeSet<Omission>,
) -> Result<Vec<u8>, gif::EncodingError> {
    let mut drawings = drawings.peekable();
    let first = drawings.peek().expect("the root is drawn");
    let [width, height] = first.size.map(|side| side as u16);
    let (palette, mut places) = (palette(), HashMap::new());
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    if !first.title.is_empty() {
        encoder.write_raw_extension(gif::Extension::Comment.into(), &[first.title.as_bytes()])?;
    }
    let mut shown: Option<Canvas> = None;
    while let Some(drawing) = drawings.next() {
        let mut canvas = Canvas::new(&drawing);
        canvas.paint(&drawing.figures, omitted);
        let place = |(index, &color): (usize, &Rgb)| match &shown {
            Some(shown) if shown.pixels[index] == color => UNCHANGED,
            _ => *places.entry(color).or_insert_with(|| nearest(&palette, color)),
        };
        let pixels = Vec::from_iter(canvas.pixels.iter().enumerate().map(place));
        encoder.write_frame(&gif::Frame {
            delay: if drawings.peek().is_some() { DELAY } else { LAST_DELAY },
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_indexed_pixels(width, height, pixels, Some(UNCHANGED))
        })?;
        shown = Some(canvas);
    }
    encoder.into_inner()
}
