//! `wuzi_look`'s palettes, type scale and spacing, in egui's terms.

use egui::{Color32, Context, FontId, Shadow, Stroke, TextStyle, vec2};
use wuzi_app::Theme;
use wuzi_look::{MARKS, Rgb, size};

use crate::fonts::bold_family;

/// A pointer needs less than a finger, so lengths here are counted in twos.
pub(crate) const UNIT: f32 = 2.0 * size::UNIT;
pub(crate) const CONTROL_HEIGHT: f32 = 4.5 * UNIT;
pub(crate) const TOUCH: f32 = size::TOUCH;
pub(crate) const SMALL_RADIUS: f32 = size::RADII[0];
pub(crate) const RADIUS: f32 = size::RADII[1];

pub(crate) const SMALL: f32 = size::TYPE[0];
pub(crate) const BODY: f32 = size::TYPE[1];
pub(crate) const TITLE: f32 = size::TYPE[2];
pub(crate) const LARGE: f32 = size::TYPE[3];
pub(crate) const HEADING: f32 = size::TYPE[4];
pub(crate) const DISPLAY: f32 = size::TYPE[5];

pub(crate) const GLOW: Color32 = color(MARKS.win);
pub(crate) const THREAT: Color32 = color(MARKS.threat);
pub(crate) const OPTION: Color32 = color(MARKS.option);
pub(crate) const CAUTION: Color32 = color(MARKS.caution);
pub(crate) const BEST: Color32 = color(MARKS.best);

const fn color(rgb: Rgb) -> Color32 {
    let [red, green, blue] = rgb.bytes();
    Color32::from_rgb(red, green, blue)
}

macro_rules! palette {
    ($($plain:ident),*; $($gradient:ident),*) => {
        /// [`wuzi_look::Palette`] says what each is for.
        pub(crate) struct Palette {
            $(pub $plain: Color32,)*
            $(pub $gradient: [Color32; 2],)*
        }

        const fn convert(look: &wuzi_look::Palette) -> Palette {
            Palette {
                $($plain: color(look.$plain),)*
                $($gradient: [color(look.$gradient[0]), color(look.$gradient[1])],)*
            }
        }
    };
}

palette!(
    bar, card, raised, edge, on_hero, hero_accent, text, soft, faint, accent, on_main, tint, good, bad,
    ink, black, white; sky, hero, main, board
);

pub(crate) fn palette(theme: Theme) -> &'static Palette {
    match theme {
        Theme::Starry => &const { convert(&wuzi_look::STARRY) },
        Theme::Wood => &const { convert(&wuzi_look::WOOD) },
    }
}

pub(crate) fn font(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

pub(crate) fn apply(ctx: &Context, theme: Theme, reduce_motion: bool) {
    let palette = palette(theme);
    let base = if theme == Theme::Starry { egui::Theme::Dark } else { egui::Theme::Light };
    let mut style = base.default_style();
    style.text_styles.extend([
        (TextStyle::Small, font(SMALL)),
        (TextStyle::Body, font(BODY)),
        (TextStyle::Button, font(BODY)),
        (TextStyle::Heading, bold(HEADING)),
    ]);
    style.animation_time = if reduce_motion { 0.0 } else { 0.1 };
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(UNIT, UNIT);
    style.spacing.button_padding = vec2(1.5 * UNIT, 0.5 * UNIT);
    style.spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    style.spacing.icon_width = 2.0 * UNIT;
    style.spacing.icon_spacing = UNIT;
    style.spacing.slider_width = 20.0 * UNIT;
    // Where something is too tall, a bar must say that there is more.
    style.spacing.scroll = egui::style::ScrollStyle {
        dormant_handle_opacity: 0.5,
        floating_width: 4.0,
        ..Default::default()
    };

    let visuals = &mut style.visuals;
    visuals.weak_text_color = Some(palette.soft);
    visuals.selection.bg_fill = palette.accent;
    visuals.hyperlink_color = palette.accent;
    visuals.selection.stroke = Stroke::new(1.5, palette.on_main);
    visuals.text_cursor.stroke.color = palette.text;
    visuals.text_cursor.blink = !reduce_motion;
    visuals.extreme_bg_color = palette.raised;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.faint);
    visuals.menu_corner_radius = RADIUS.into();
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(70) };
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.raised, Stroke::new(1.0, palette.edge)),
        (&mut widgets.inactive, palette.raised, Stroke::new(1.0, palette.edge)),
        (&mut widgets.open, palette.tint, Stroke::new(1.0, palette.edge)),
        (&mut widgets.hovered, palette.tint, Stroke::new(1.0, palette.soft)),
        // Keyboard focus looks like this too.
        (&mut widgets.active, palette.tint, Stroke::new(2.0, palette.text)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, outline);
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = SMALL_RADIUS.into();
        widget.expansion = 0.0;
    }
    ctx.set_theme(base);
    ctx.set_style_of(base, style);
}
