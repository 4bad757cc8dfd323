//! The window's pictures: stones, boards and gradients, computed at start-up.

use egui::epaint::RectShape;
use egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};
use wuzi_app::Theme;
use wuzi_rules::{ByColor, Color};

use crate::drawings::Drawings;
use crate::theme;

pub(crate) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
const STONE_PIXELS: usize = 256;
/// A stone leaves a clear rim in its picture, so that scaling does not cut its edge.
const STONE_SHARE: f32 = 0.94;

pub(crate) struct Art {
    stones: ByColor<TextureHandle>,
    /// A white spot with a soft edge: shadow, star, spark or halo, by its tint.
    pub spot: TextureHandle,
    pub board: Ground,
    pub hero: Ground,
    pub main: Ground,
    pub drawings: Drawings,
}

/// A picture that is stretched over a rounded rectangle.
pub(crate) struct Ground(TextureHandle);

impl Ground {
    pub fn paint(&self, painter: &Painter, rect: Rect, radius: f32) {
        painter
            .add(RectShape::filled(rect, radius, Color32::WHITE).with_texture(self.0.id(), WHOLE));
    }
}

impl Art {
    pub fn new(ctx: &Context, theme: Theme) -> Self {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let load = |name, image: ColorImage| ctx.load_texture(name, image, options);
        let spot = |at: Vec2| Color32::WHITE.gamma_multiply(smooth(1.0 - at.length()));
        let palette = theme::palette(theme);
        Self {
            stones: ByColor::from_fn(|color| {
                load("stone", picture(STONE_PIXELS, |at| stone(color, at)))
            }),
            spot: load("spot", picture(64, spot)),
            board: Ground(load("board", board(theme))),
            hero: Ground(load("hero", picture(64, gradient(palette.hero)))),
            main: Ground(load("main", picture(64, gradient(palette.main)))),
            drawings: Drawings::default(),
        }
    }

    /// Draws a stone and its shadow. `lift` is 0 for one that lies on the board, and 1 for one held above.
    pub fn stone(
        &self,
        painter: &Painter,
        center: Pos2,
        radius: f32,
        color: Color,
        opacity: f32,
        lift: f32,
    ) {
        let shade =
            Color32::from_black_alpha((190.0 * opacity * opacity * (1.0 - 0.5 * lift)) as u8);
        self.glow(
            painter,
            center + vec2(0.14, 0.22) * radius * (1.0 + 2.0 * lift),
            radius * 1.45,
            shade,
        );
        let center = center - vec2(0.0, 0.35 * radius * lift);
        self.face(painter, center, radius * (1.0 + 0.25 * lift), color, opacity);
    }

    /// A stone without its shadow.
    pub fn face(&self, painter: &Painter, center: Pos2, radius: f32, color: Color, opacity: f32) {
        let rect = Rect::from_center_size(center, Vec2::splat(2.0 * radius / STONE_SHARE));
        painter.image(self.stones[color].id(), rect, WHOLE, Color32::WHITE.gamma_multiply(opacity));
    }

    pub fn glow(&self, painter: &Painter, center: Pos2, radius: f32, color: Color32) {
        painter.image(
            self.spot.id(),
            Rect::from_center_size(center, Vec2::splat(2.0 * radius)),
            WHOLE,
            color,
        );
    }

    /// A mesh for many [`Art::spot`]s at once.
    pub fn spots(&self) -> Mesh {
        Mesh::with_texture(self.spot.id())
    }
}

/// A square picture whose `shade` is given points from -1 to 1.
fn picture(side: usize, shade: impl Fn(Vec2) -> Color32) -> ColorImage {
    let coordinate = |pixel: usize| (2 * pixel + 1) as f32 / side as f32 - 1.0;
    let pixels = (0..side * side).map(|i| shade(vec2(coordinate(i % side), coordinate(i / side))));
    ColorImage::new([side, side], pixels.collect())
}

fn smooth(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// A flattened ball, lit from the upper left.
fn stone(color: Color, at: Vec2) -> Color32 {
    let at = at / STONE_SHARE;
    let coverage = ((1.0 - at.length()) * STONE_PIXELS as f32 / 3.0).clamp(0.0, 1.0);
    let height = (1.0 - 0.86 * at.length_sq()).max(0.0).sqrt();
    let light = (-0.36 * at.x - 0.46 * at.y + 0.78 * height).max(0.0);
    let gleam = (-(at - vec2(-0.34, -0.42)).length_sq() / 0.07).exp();
    let bounce = smooth((0.6 * at.x + 0.8 * at.y - 0.55) * 2.2);
    let (level, tint) = match color {
        Color::Black => {
            (0.025 + 0.17 * light.powi(4) + 0.36 * gleam + 0.05 * bounce, [0.96, 1.0, 1.12])
        }
        Color::White => (0.66 + 0.3 * light + 0.08 * gleam + 0.05 * bounce, [1.0, 0.995, 0.975]),
    };
    let [red, green, blue] = tint.map(|tint: f32| (255.0 * level * tint) as u8);
    Color32::from_rgb(red, green, blue).gamma_multiply(coverage)
}

/// Smooth noise from 0 to 1.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |dx: f32, dy: f32| {
        let seed = ((x.floor() + dx) as i64 * 7_919 + (y.floor() + dy) as i64 * 104_729) as u64;
        fastrand::Rng::with_seed(seed).f32()
    };
    let across = |dy| egui::lerp(corner(0.0, dy)..=corner(1.0, dy), smooth(x - x.floor()));
    egui::lerp(across(0.0)..=across(1.0), smooth(y - y.floor()))
}

fn gradient([top, bottom]: [Color32; 2]) -> impl Fn(Vec2) -> Color32 {
    move |at| top.lerp_to_gamma(bottom, 0.5 + 0.4 * at.y + 0.1 * at.x)
}

fn board(theme: Theme) -> ColorImage {
    let ground = gradient(theme::palette(theme).board);
    match theme {
        Theme::Starry => picture(64, ground),
        Theme::Wood => picture(512, |at| {
            // Growth rings run down the plank, wandering a little, with fine fibres between them.
            let x = at.x + 0.05 * noise(at.x * 2.0, at.y * 1.3);
            let grain =
                0.6 * noise(x * 42.0, at.y * 0.8).powi(3) + 0.4 * noise(x * 170.0, at.y * 7.0);
            ground(at).lerp_to_gamma(Color32::from_rgb(168, 112, 48), 0.3 * grain)
        }),
    }
}
