//! Animation, worked out by comparing each board with the one before.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Vec2};
use wuzi_app::{BoardView, Stone};
use wuzi_rules::Point;

use super::paint::Brush;
use crate::art::WHOLE;
use crate::theme::GLOW;

const DROP_SECONDS: f32 = 0.11;
const SPARK_SECONDS: f32 = 0.45;
const LIFT_SECONDS: f32 = 0.28;
const WIN_SECONDS: f32 = 0.5;
const SPARKS: usize = 30;
/// More changes than this at once are a new position, not a move.
const MOST_CHANGES: usize = 3;

#[derive(Default)]
pub(super) struct Motion {
    now: f64,
    stones: Vec<Stone>,
    placed: Vec<(Stone, f64)>,
    removed: Vec<(Stone, f64)>,
    won_at: Option<f64>,
}

impl Motion {
    pub fn had_stones(&self) -> bool {
        !self.stones.is_empty()
    }

    pub fn follow(&mut self, view: &BoardView, now: f64, still: bool) {
        self.now = now;
        if self.stones != view.stones {
            let lacking = |from: &[Stone], other: &[Stone]| -> Vec<(Stone, f64)> {
                from.iter()
                    .filter(|stone| !other.contains(stone))
                    .map(|&stone| (stone, now))
                    .collect()
            };
            let (placed, removed) =
                (lacking(&view.stones, &self.stones), lacking(&self.stones, &view.stones));
            if !still && placed.len() + removed.len() <= MOST_CHANGES {
                self.placed.extend(placed);
                self.removed.extend(removed);
            }
            self.stones.clone_from(&view.stones);
        }
        self.placed.retain(|&(_, at)| now - at < SPARK_SECONDS.into());
        self.removed.retain(|&(stone, at)| {
            now - at < LIFT_SECONDS.into() && view.size.contains(stone.point)
        });
        let start = if still { f64::NEG_INFINITY } else { now };
        self.won_at = (!view.winning_rows.is_empty()).then(|| self.won_at.unwrap_or(start));
    }

    fn progress(&self, since: f64, seconds: f32) -> f32 {
        ((self.now - since) as f32 / seconds).min(1.0)
    }

    /// How far above the board a falling stone still is.
    pub fn lift(&self, point: Point) -> f32 {
        let falling = self.placed.iter().rfind(|(stone, _)| stone.point == point);
        falling.map_or(0.0, |&(_, at)| 1.0 - self.progress(at, DROP_SECONDS).powi(2))
    }

    pub fn win_progress(&self) -> f32 {
        self.won_at.map_or(1.0, |at| self.progress(at, WIN_SECONDS))
    }

    /// Paints lifted stones and sparks, and says whether anything still moves.
    pub fn paint(&self, brush: &Brush) -> bool {
        for &(stone, at) in &self.removed {
            let progress = self.progress(at, LIFT_SECONDS);
            brush.stone(stone.point, stone.color, 1.0 - progress, 1.5 * progress);
        }
        let mut sparks = brush.scene.art.spots();
        let radius = brush.geometry.stone_radius();
        for &(stone, at) in &self.placed {
            let progress = self.progress(at, SPARK_SECONDS);
            let mut rng = fastrand::Rng::with_seed(at.to_bits());
            for _ in 0..SPARKS {
                let flight =
                    (0.3 + 1.7 * rng.f32()) * (1.0 - (1.0 - progress).powi(3)) * radius.min(36.0);
                let center = brush.geometry.center(stone.point)
                    + Vec2::angled(TAU * rng.f32()) * (radius + flight);
                let size = Vec2::splat(
                    (0.25 + 0.3 * rng.f32()) * radius.min(28.0) * (1.0 - 0.5 * progress),
                );
                let color = GLOW
                    .lerp_to_gamma(Color32::WHITE, rng.f32())
                    .gamma_multiply(1.0 - progress * progress);
                sparks.add_rect_with_uv(Rect::from_center_size(center, size), WHOLE, color);
            }
        }
        brush.painter.add(sparks);
        !self.placed.is_empty() || !self.removed.is_empty() || self.win_progress() < 1.0
    }
}
