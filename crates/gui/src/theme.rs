//! The palettes, the type scale and the spacing unit.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{
    Color32, Context, CornerRadius, FontData, FontFamily, FontId, Shadow, Stroke, TextStyle, vec2,
};
use wuzi_app::Theme;

pub(crate) const UNIT: f32 = 8.0;
pub(crate) const CONTROL_HEIGHT: f32 = 4.5 * UNIT;
pub(crate) const RADIUS: u8 = 10;

pub(crate) const SMALL: f32 = 13.0;
pub(crate) const BODY: f32 = 15.0;
pub(crate) const LARGE: f32 = 20.0;
pub(crate) const HEADING: f32 = 26.0;
pub(crate) const DISPLAY: f32 = 52.0;

pub(crate) struct Palette {
    /// From top to bottom.
    pub backdrop: [Color32; 2],
    pub card: Color32,
    pub outline: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub warning: Color32,
    /// From top to bottom.
    pub board: [Color32; 2],
    /// Lines and coordinates.
    pub ink: Color32,
}

/// Marks on the board, which is light under both themes.
pub(crate) const GLOW: Color32 = rgb(255, 208, 96);
pub(crate) const MARK: Color32 = rgb(226, 60, 52);
pub(crate) const FORBIDDEN: Color32 = rgb(150, 12, 24);
pub(crate) const CANDIDATE: Color32 = rgb(22, 84, 190);
pub(crate) const CAUTION: Color32 = rgb(232, 116, 20);
pub(crate) const HINT: Color32 = rgb(0, 92, 56);

const fn rgb(red: u8, green: u8, blue: u8) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

const STARRY: Palette = Palette {
    backdrop: [rgb(10, 15, 40), rgb(5, 8, 25)],
    card: rgb(20, 28, 60),
    outline: rgb(48, 61, 108),
    control: rgb(36, 48, 92),
    control_hovered: rgb(50, 66, 122),
    text: rgb(234, 238, 250),
    weak_text: rgb(172, 184, 218),
    accent: rgb(244, 200, 106),
    on_accent: rgb(32, 24, 6),
    warning: rgb(255, 156, 140),
    board: [rgb(140, 166, 212), rgb(108, 134, 188)],
    ink: rgb(14, 22, 54),
};

const WOOD: Palette = Palette {
    backdrop: [rgb(247, 238, 221), rgb(233, 217, 190)],
    card: rgb(255, 251, 242),
    outline: rgb(216, 196, 164),
    control: rgb(241, 229, 206),
    control_hovered: rgb(231, 213, 180),
    text: rgb(52, 36, 20),
    weak_text: rgb(104, 80, 52),
    accent: rgb(156, 62, 30),
    on_accent: rgb(255, 250, 240),
    warning: rgb(168, 28, 24),
    board: [rgb(234, 192, 122), rgb(221, 172, 98)],
    ink: rgb(62, 38, 14),
};

pub(crate) fn palette(theme: Theme) -> &'static Palette {
    match theme {
        Theme::Starry => &STARRY,
        Theme::Wood => &WOOD,
    }
}

pub(crate) fn font(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn install_font(ctx: &Context) {
    let data = FontData::from_static(include_bytes!("../assets/NotoSansSC-subset.otf"));
    let family =
        InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Highest };
    ctx.add_font(FontInsert::new("Noto Sans SC", data, vec![family]));
}

pub(crate) fn apply(ctx: &Context, theme: Theme, reduce_motion: bool) {
    let palette = palette(theme);
    let base = if theme == Theme::Starry { egui::Theme::Dark } else { egui::Theme::Light };
    let mut style = base.default_style();
    for (text_style, size) in [
        (TextStyle::Small, SMALL),
        (TextStyle::Body, BODY),
        (TextStyle::Button, BODY),
        (TextStyle::Heading, HEADING),
    ] {
        style.text_styles.insert(text_style, font(size));
    }
    style.animation_time = if reduce_motion { 0.0 } else { 0.1 };
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(UNIT, UNIT);
    style.spacing.button_padding = vec2(1.5 * UNIT, 0.5 * UNIT);
    style.spacing.interact_size = vec2(CONTROL_HEIGHT, 4.0 * UNIT);
    style.spacing.icon_width = 2.5 * UNIT;
    style.spacing.icon_width_inner = 1.5 * UNIT;
    style.spacing.icon_spacing = UNIT;
    style.spacing.slider_width = 20.0 * UNIT;

    let visuals = &mut style.visuals;
    visuals.weak_text_color = Some(palette.weak_text);
    visuals.selection.bg_fill = palette.accent;
    visuals.hyperlink_color = palette.accent;
    visuals.selection.stroke = Stroke::new(1.5, palette.on_accent);
    visuals.text_cursor.stroke.color = palette.text;
    visuals.text_cursor.blink = !reduce_motion;
    visuals.extreme_bg_color = palette.control;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.outline);
    visuals.menu_corner_radius = RADIUS.into();
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(70) };
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.control, Stroke::new(1.0, palette.outline)),
        (&mut widgets.inactive, palette.control, Stroke::new(1.0, palette.outline)),
        (&mut widgets.open, palette.control_hovered, Stroke::new(1.0, palette.outline)),
        (&mut widgets.hovered, palette.control_hovered, Stroke::new(1.0, palette.weak_text)),
        // Keyboard focus looks like this too.
        (&mut widgets.active, palette.control_hovered, Stroke::new(2.0, palette.text)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, outline);
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = CornerRadius::same(RADIUS - 3);
        widget.expansion = 0.0;
    }
    ctx.set_theme(base);
    ctx.set_style_of(base, style);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(egui::Rgba::from)
            .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_has_enough_contrast() {
        for p in [STARRY, WOOD] {
            let mut pairs = vec![(p.on_accent, p.accent), (p.ink, p.board[0]), (p.ink, p.board[1])];
            for ground in [p.backdrop[0], p.backdrop[1], p.card, p.control, p.control_hovered] {
                pairs.extend([p.text, p.weak_text, p.accent, p.warning].map(|text| (text, ground)));
            }
            for (text, ground) in pairs {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
            }
        }
    }
}
