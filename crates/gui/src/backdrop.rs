//! What lies behind every screen: a gradient, and under the starry theme the stars.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use wuzi_app::Theme;

use crate::art::WHOLE;
use crate::scene::Scene;

/// The stars repeat in tiles of this size, so that a larger window shows more, not larger, sky.
const TILE: Vec2 = vec2(1920.0, 1080.0);
const BREATH_SECONDS: f32 = 3.0;
const FRAME: Duration = Duration::from_millis(100);

/// How many stars, their least radius, their brightness, and whether they breathe.
const LAYERS: [(usize, f32, f32, bool); 3] =
    [(1_000, 1.0, 0.38, false), (200, 1.7, 0.7, false), (50, 3.2, 1.0, true)];

pub(crate) fn paint(ui: &Ui, scene: &Scene) {
    let rect = ui.ctx().viewport_rect();
    let [top, bottom] = scene.palette.sky;
    let mut gradient = Mesh::default();
    gradient.add_colored_rect(rect, top);
    gradient
        .vertices
        .iter_mut()
        .filter(|v| v.pos.y > rect.center().y)
        .for_each(|v| v.color = bottom);
    ui.painter().add(gradient);
    if scene.settings.theme != Theme::Starry {
        return;
    }

    let moving = !scene.settings.reduce_motion && ui.input(|input| input.focused);
    let time = if moving { (ui.time() % f64::from(BREATH_SECONDS)) as f32 } else { 0.0 };
    let mut stars = scene.art.spots();
    let mut rng = fastrand::Rng::with_seed(5);
    let tiles = (rect.size() / TILE).ceil();
    for (count, radius, brightness, breathes) in LAYERS {
        for _ in 0..count {
            let offset = vec2(rng.f32(), rng.f32()) * TILE;
            let breath = 0.65 + 0.35 * (TAU * (time / BREATH_SECONDS + rng.f32())).sin();
            let strength = if breathes { breath } else { 0.5 + 0.5 * rng.f32() };
            let size = Vec2::splat(2.0 * radius * (0.8 + 0.6 * strength));
            let tint = Color32::from_rgb(190, 208, 255)
                .lerp_to_gamma(Color32::from_rgb(255, 240, 214), rng.f32());
            for tile in 0..(tiles.x * tiles.y) as usize {
                let corner = vec2((tile as f32) % tiles.x, (tile as f32 / tiles.x).floor()) * TILE;
                let star = Rect::from_center_size(rect.min + corner + offset, size);
                if rect.intersects(star) {
                    stars.add_rect_with_uv(star, WHOLE, tint.gamma_multiply(brightness * strength));
                }
            }
        }
    }
    ui.painter().add(stars);
    if moving {
        ui.ctx().request_repaint_after(FRAME);
    }
}
