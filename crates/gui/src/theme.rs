//! The palettes, the type scale and the spacing unit.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{
    Color32, Context, CornerRadius, FontData, FontFamily, FontId, Shadow, Stroke, TextStyle, vec2,
};
use wuzi_app::Theme;
use wuzi_look::{MARKS, Rgb};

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

pub(crate) const GLOW: Color32 = color(MARKS.win);
pub(crate) const MARK: Color32 = color(MARKS.threat);
pub(crate) const FORBIDDEN: Color32 = color(MARKS.threat);
pub(crate) const CANDIDATE: Color32 = color(MARKS.option);
pub(crate) const CAUTION: Color32 = color(MARKS.caution);
pub(crate) const HINT: Color32 = color(MARKS.best);

const fn color(rgb: Rgb) -> Color32 {
    let [red, green, blue] = rgb.bytes();
    Color32::from_rgb(red, green, blue)
}

impl Palette {
    const fn of(look: &wuzi_look::Palette) -> Self {
        Self {
            backdrop: [color(look.sky[0]), color(look.sky[1])],
            card: color(look.card),
            outline: color(look.edge),
            control: color(look.raised),
            control_hovered: color(look.tint),
            text: color(look.text),
            weak_text: color(look.soft),
            accent: color(look.accent),
            on_accent: color(look.on_main),
            warning: color(look.bad),
            board: [color(look.board[0]), color(look.board[1])],
            ink: color(look.ink),
        }
    }
}

const STARRY: Palette = Palette::of(&wuzi_look::STARRY);
const WOOD: Palette = Palette::of(&wuzi_look::WOOD);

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
