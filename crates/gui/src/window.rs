use egui::accesskit::Role;
use egui::{Context, Id, Rect, Sense, Ui, ViewportCommand, WidgetInfo};
use wuzi_app::{Event, Input, Key, Language, Part, Session, Shortcut, Theme};

use crate::art::Art;
use crate::files::{FilePicker, Files};
use crate::fonts;
use crate::keyboard::{self, Focus};
use crate::layout::Layout;
use crate::scene::Scene;
use crate::{backdrop, overlays, parts, theme};

/// The longer and the shorter side of the least room that the layouts work in.
const LEAST_ROOM: [f32; 2] = [620.0, 460.0];

/// In a small window the wanted zoom would leave no room for the board.
fn zoom_that_fits(ctx: &Context, percent: u32) -> f32 {
    let size = ctx.content_rect().size() * ctx.zoom_factor();
    let most = (size.max_elem() / LEAST_ROOM[0]).min(size.min_elem() / LEAST_ROOM[1]);
    // In steps, or rounding would have it change in every frame.
    (percent as f32 / 100.0).min(((4.0 * most + 0.02).floor() / 4.0).max(1.0))
}

/// The whole interface. A platform calls [`Window::update`] and then [`Window::ui`] for each frame.
pub struct Window {
    session: Session,
    /// The pictures, and the theme and "reduce motion" that they and the style were made for.
    look: Option<(Art, (Theme, bool))>,
    /// The language that the fonts were last set for here.
    lettered_for: Option<Language>,
    layout: Layout,
    toast: overlays::Toast,
    files: Files,
    focus: Focus,
}

impl Window {
    pub fn new(ctx: &Context, mut session: Session) -> Self {
        fonts::install(ctx, session.app().texts().language());
        // Of what egui has kept from the last run, only the zoom is wanted: the window's size is counted in it.
        ctx.data_mut(|data| data.clear());
        let ctx = ctx.clone();
        session.set_waker(move || ctx.request_repaint());
        Self {
            session,
            look: None,
            lettered_for: None,
            layout: Layout::default(),
            toast: overlays::Toast::default(),
            files: Files::default(),
            focus: Focus::default(),
        }
    }

    pub fn set_file_picker(&mut self, picker: FilePicker) {
        self.files.picker = Some(picker);
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Keeps the game going, even while the window is hidden.
    pub fn update(&mut self, ctx: &Context) {
        while self.session.poll() {}
        if ctx.input(|input| input.viewport().close_requested()) && !self.session.app().has_quit() {
            self.session.send(Event::Quit);
            if !self.session.app().has_quit() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let takes_keys = !self.files.is_asking();
        let events = self.draw(ui);
        let shortcuts = if takes_keys { keyboard::pressed(ui, self.focus) } else { Vec::new() };
        self.focus = self.focus.next(ui);
        if !(events.is_empty() && shortcuts.is_empty()) {
            ui.ctx().request_repaint();
        }
        events.into_iter().for_each(|event| self.session.send(event));
        shortcuts.into_iter().for_each(|shortcut| self.press(ui, shortcut));
        while let Some(task) = self.session.take_task() {
            self.files.carry_out(ui, task);
        }
        if self.session.app().has_quit() {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Returns what the player did with the pointer, and with the controls.
    fn draw(&mut self, ui: &mut Ui) -> Vec<Event> {
        let app = self.session.app();
        let view = self.session.view();
        let wanted = (app.settings().theme, app.settings().reduce_motion);
        self.look.take_if(|(_, made_for)| *made_for != wanted);
        let (art, _) = self.look.get_or_insert_with(|| {
            theme::apply(ui.ctx(), wanted.0, wanted.1);
            ui.set_style(ui.ctx().global_style());
            (Art::new(ui.ctx(), wanted.0), wanted)
        });
        let language = app.texts().language();
        if self.lettered_for.replace(language).is_some_and(|earlier| earlier != language) {
            fonts::install(ui.ctx(), language);
            ui.ctx().request_repaint();
        }
        ui.ctx().options_mut(|options| options.zoom_with_keyboard = false);
        ui.ctx().set_zoom_factor(zoom_that_fits(ui.ctx(), app.settings().zoom));
        let is_covered = view.dialog.is_some() || self.focus.is_in_menu || self.files.is_asking();
        let mut scene = Scene {
            view,
            texts: app.texts(),
            settings: app.settings(),
            palette: theme::palette(wanted.0),
            art,
            events: Vec::new(),
            pointed: None,
            opens_move_menu: false,
            shows_focus: self.focus.is_shown,
            has_keyboard: !is_covered && !self.focus.is_on_control,
        };
        backdrop::paint(ui, &scene);
        let for_messages = self.layout.show(ui, &mut scene);
        let beneath_alert = overlays::alert(ui, for_messages, &mut scene);
        self.toast.show(ui, beneath_alert, &scene);
        let speech = ui.interact(Rect::ZERO, Id::unique("speech"), Sense::hover());
        speech.widget_info(|| {
            WidgetInfo::labeled(Role::Status, true, self.layout.announcement(&scene))
        });
        overlays::announce(ui, speech.id);
        self.files.show(ui, &mut scene, !is_covered && !self.focus.is_typing);
        overlays::dialog(ui, for_messages, &mut scene);
        scene.events
    }

    /// Each key meets the view as the key before has left it.
    fn press(&mut self, ui: &Ui, shortcut: Shortcut) {
        let view = self.session.view();
        if let Some(event) = view.shortcut(shortcut) {
            if matches!(shortcut.key, Key::Left | Key::Right | Key::Up | Key::Down) {
                keyboard::keep_focus_still(ui);
            }
            return self.session.send(event);
        }
        for part in view.leaves().filter(|_| view.dialog.is_none()) {
            if let Part::Field(field) = part
                && matches!(&field.input, Input::Text(text) if text.shortcuts.contains(&shortcut))
            {
                ui.memory_mut(|memory| memory.request_focus(parts::text_id(field)));
            }
        }
    }
}
