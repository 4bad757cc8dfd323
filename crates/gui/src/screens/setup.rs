use egui::{DragValue, Key, Rect, RichText, Ui};
use wuzi_app::{Event, Mode, PRESETS, Settings, Setup, Texts};
use wuzi_engine::Level;
use wuzi_rules::{Color, Rule, Size};

use crate::files::{Errand, FilePurpose};
use crate::scene::Scene;
use crate::theme::{SMALL, UNIT};
use crate::widgets::{self, choice, field, weak};

#[derive(Default)]
pub(super) struct Form {
    more: bool,
    clocks_apart: bool,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, stage: Rect, scene: &mut Scene, mode: Mode) {
        let texts = scene.texts;
        if scene.pressed(ui, Key::Space) {
            scene.settings.setup.first_color = !scene.settings.setup.first_color;
        }
        widgets::column(ui, stage, &format!("setup {mode:?}"), 78.0 * UNIT, |ui| {
            widgets::title(ui, scene, texts.mode(mode));
            widgets::card(scene).show(ui, |ui| {
                ui.set_width(ui.available_width());
                players(ui, scene, mode);
                first_move(ui, texts, &mut scene.settings.setup, mode);
                let seats = [0, 1].map(|seat| {
                    texts.seat_name(&scene.settings.setup.seats(mode)[seat], mode, seat)
                });
                self.rules(ui, texts, &mut scene.settings.setup, seats);
            });
            start_button(ui, scene, "action-start", Event::Start(mode));
        });
    }

    pub fn rules(&mut self, ui: &mut Ui, texts: &Texts, setup: &mut Setup, seats: [String; 2]) {
        let rare_preset = setup.preset().is_none_or(|preset| preset.connect != 5);
        self.more |= rare_preset || setup.rule == Rule::CaroExact;
        let more = self.more;
        field(ui, texts.get("setup-rule"), |ui| {
            let rules = Rule::ALL.into_iter().filter(|&rule| more || rule != Rule::CaroExact);
            choice(ui, &mut setup.rule, rules.map(|rule| (rule, texts.rule(rule))));
            ui.label(weak(texts.rule_summary(setup.rule, setup.connect)));
        });
        field(ui, texts.get("setup-board"), |ui| {
            let presets = PRESETS.into_iter().filter(|preset| more || preset.connect == 5);
            let options = presets.map(|preset| (Some(Some(preset)), texts.preset(preset)));
            let mut chosen = Some(setup.preset());
            choice(
                ui,
                &mut chosen,
                options.chain((!more).then(|| (None, texts.get("action-more")))),
            );
            match chosen {
                Some(preset) => preset.into_iter().for_each(|preset| setup.choose(preset)),
                None => self.more = true,
            }
            if more {
                ui.horizontal(|ui| {
                    let Setup { width, height, connect, .. } = setup;
                    for (key, value) in [
                        ("setup-width", width),
                        ("setup-height", height),
                        ("setup-connect", connect),
                    ] {
                        let label = ui.label(weak(texts.get(key)));
                        let number =
                            DragValue::new(value).range(Size::MIN_SIDE..=Size::MAX_SIDE).speed(0.1);
                        ui.add(number).labelled_by(label.id);
                    }
                });
            }
        });
        super::terms::opening(ui, texts, setup);
        super::terms::clocks(ui, texts, setup, seats, &mut self.clocks_apart);
    }
}

/// The button that Enter presses, or why the choices do not go together.
pub(super) fn start_button(ui: &mut Ui, scene: &mut Scene, key: &str, event: Event) {
    let problem = scene.settings.setup.checked_rules(scene.texts).err();
    if let Some(problem) = &problem {
        ui.label(RichText::new(problem).color(scene.palette.warning));
    }
    let start = ui
        .add_enabled_ui(problem.is_none(), |ui| widgets::primary(ui, scene, scene.texts.get(key)));
    // Hosting opens a port, which a stray key must not do.
    if start.inner.clicked() || (matches!(event, Event::Start(_)) && scene.pressed(ui, Key::Enter))
    {
        scene.send(event);
    }
}

fn players(ui: &mut Ui, scene: &mut Scene, mode: Mode) {
    let (texts, setup) = (scene.texts, &mut scene.settings.setup);
    for seat in 0..mode.people() {
        let unnamed = texts.seat_name(&Default::default(), mode, seat);
        field(ui, texts.name_label(mode, seat), |ui| name(ui, &mut setup.names[seat], unnamed));
    }
    let mut timed = false;
    for (computer, (level, engine)) in setup.computers_mut(mode).into_iter().enumerate() {
        field(ui, texts.level_label(mode, computer), |ui| {
            let mut chosen = engine.is_none().then_some(*level);
            choice(ui, &mut chosen, Level::all().map(|level| (Some(level), level.to_string())));
            if let Some(chosen) = chosen {
                (*level, *engine) = (chosen, None);
            }
            ui.horizontal_wrapped(|ui| {
                ui.label(weak(
                    engine
                        .as_deref()
                        .map_or_else(|| texts.level_summary(*level), wuzi_record::printable),
                ));
                if scene.app.page().is_none()
                    && ui.link(RichText::new(texts.get("action-engine")).size(SMALL)).clicked()
                {
                    scene.errand = Some(Errand::File(FilePurpose::Engine(mode, computer)));
                }
            });
        });
        timed |= *level == Level::MAX || engine.is_some();
    }
    if timed {
        let (label, mut millis) = (texts.get("setup-think"), scene.settings.think_ms);
        field(ui, label.clone(), |ui| {
            ui.horizontal(|ui| {
                widgets::seconds(ui, scene, &label, &mut millis, Settings::THINK_MS)
            });
        });
        scene.settings.think_ms = millis;
    }
}

pub(super) fn name(ui: &mut Ui, name: &mut String, default: String) {
    let edit = widgets::text_line(name, default.clone()).char_limit(Setup::LONGEST_NAME);
    ui.add(edit.desired_width(24.0 * UNIT)).accessible_name(default);
}

fn first_move(ui: &mut Ui, texts: &Texts, setup: &mut Setup, mode: Mode) {
    let seats = setup.seats(mode);
    field(ui, texts.get("setup-first"), |ui| {
        let options = [0, 1].map(|seat| (seat == 1, texts.seat_name(&seats[seat], mode, seat)));
        choice(ui, &mut setup.second_seat_starts, options);
    });
    field(ui, texts.get("setup-first-color"), |ui| {
        ui.horizontal(|ui| {
            choice(ui, &mut setup.first_color, Color::ALL.map(|color| (color, texts.color(color))));
            if !ui.input(|input| input.has_touch_screen()) {
                ui.label(weak(texts.get("setup-space")));
            }
        });
    });
}
