use egui::{Context, Ui, ViewportCommand};
use wuzi_app::{Event, Session, Theme};

use crate::art::Art;
use crate::files::{FilePicker, Files, Runner};
use crate::scene::{Scene, keys};
use crate::screens::Screens;
use crate::{backdrop, overlays, theme};

/// The whole interface. A platform calls [`Window::update`] and then [`Window::ui`] for each frame.
pub struct Window {
    session: Session,
    /// The pictures, and the theme and "reduce motion" that they and the style were made for.
    look: Option<(Art, (Theme, bool))>,
    screens: Screens,
    toast: overlays::Toast,
    files: Files,
    /// As the last frame left them; egui drops the focus on Escape before a screen can look.
    focused: bool,
    typing: bool,
    menu_open: bool,
}

impl Window {
    pub fn new(ctx: &Context, mut session: Session) -> Self {
        theme::install_font(ctx);
        let ctx = ctx.clone();
        session.set_waker(move || ctx.request_repaint());
        let (screens, toast, files) = Default::default();
        Self {
            session,
            look: None,
            screens,
            toast,
            files,
            focused: false,
            typing: false,
            menu_open: false,
        }
    }

    pub fn set_file_picker(&mut self, picker: FilePicker) {
        self.files.picker = Some(picker);
    }

    pub fn set_runner(&mut self, runner: Runner) {
        self.files.runner = Some(runner);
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
        let app = self.session.app();
        let wanted = (app.settings().theme, app.settings().reduce_motion);
        self.look.take_if(|(_, made_for)| *made_for != wanted);
        let (art, _) = self.look.get_or_insert_with(|| {
            theme::apply(ui.ctx(), wanted.0, wanted.1);
            ui.set_style(ui.ctx().global_style());
            (Art::new(ui.ctx(), wanted.0), wanted)
        });
        let mut scene = Scene {
            app,
            texts: app.texts(),
            palette: theme::palette(wanted.0),
            art,
            settings: app.settings().clone(),
            events: Vec::new(),
            errand: None,
            covered: app.question().is_some() || self.menu_open || self.files.is_asking(),
            focused: self.focused,
            typing: self.typing,
        };
        backdrop::paint(ui, &scene);
        let stage = overlays::alert(ui, &mut scene);
        let anchor = self.screens.show(ui, stage, &mut scene);
        if !scene.focused && scene.shortcut(ui, keys::BACK) {
            scene.send(Event::Back);
        }
        scene.settings.muted ^= scene.shortcut(ui, keys::MUTE);
        self.toast.show(ui, anchor, &scene);
        self.files.show(ui, &mut scene);
        overlays::question(ui, &mut scene);

        self.focused = ui.memory(|memory| memory.focused().is_some());
        (self.typing, self.menu_open) = (ui.ctx().text_edit_focused(), ui.ctx().any_popup_open());
        let Scene { settings, mut events, .. } = scene;
        if settings != *app.settings() {
            events.insert(0, Event::ChangeSettings(Box::new(settings)));
        }
        for event in events {
            self.session.send(event);
            ui.ctx().request_repaint();
        }
        if self.session.app().has_quit() {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
