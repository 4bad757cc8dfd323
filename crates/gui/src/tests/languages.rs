use egui::epaint::{ClippedShape, Shape};
use wuzi_app::{Pieces, Route};

use super::*;

#[test]
fn the_built_in_fonts_have_every_character_of_every_language() {
    for language in Language::ALL {
        let builder = Harness::builder();
        let builder = builder.with_context_setup(move |ctx| crate::fonts::install(ctx, language));
        // The harness panics on a missing glyph.
        let harness = builder.build_ui(|ui| {
            for font in [crate::theme::font(14.0), crate::theme::bold(14.0)] {
                let mut show = |text| ui.label(egui::RichText::new(text).font(font.clone()));
                show(language.source());
                show(wuzi_coach::Material::Course.text().unwrap());
                show("★☆");
                Language::ALL.into_iter().for_each(|other| drop(show(other.own_name())));
            }
        });
        assert!(harness.query_all_by_label_contains("mode-computer").next().is_some());
    }
}

#[test]
fn the_language_switches_at_once_and_is_remembered() {
    let mut player = Player::new(|_| {});
    player.click("More");
    player.click("Settings");
    player.click("Language");
    player.click("简体中文");
    player.click("返回");
    player.click("帮助");
    assert!(player.sees("活三"));
    assert!(player.restart().sees("人机对战"));
}

#[test]
fn vietnamese_begins_with_x_and_o_and_any_language_can_choose() {
    let mut player = Player::new(|settings| settings.language = Some(Language::Vietnamese));
    assert_eq!(player.app().settings().pieces_for(Language::Vietnamese), Pieces::XAndO);
    assert_eq!(player.app().settings().pieces_for(Language::English), Pieces::Stones);
    let mut player = Player::new(|_| {});
    player.send(Route::Settings);
    player.click("X and O (Caro)");
    assert_eq!(player.restart().app().settings().pieces, Some(Pieces::XAndO));
}

/// The texts that end in an ellipsis for lack of room, or run out of their place sideways.
fn cut_texts(shapes: &[ClippedShape]) -> Vec<String> {
    let cut = |clipped: &ClippedShape| {
        let Shape::Text(text) = &clipped.shape else { return None };
        let (rect, room) = (text.visual_bounding_rect(), clipped.clip_rect.expand(1.0));
        let sticks_out = rect.left() < room.left() || rect.right() > room.right();
        let is_cut = text.galley.elided || (rect.is_positive() && sticks_out);
        // The tree's numbers scroll sideways, and a book's title may be of any length.
        let words = text.galley.text();
        let is_exempt = words.parse::<u32>().is_ok() || words.contains("h8 a1");
        (is_cut && !is_exempt).then(|| words.to_owned())
    };
    shapes.iter().filter_map(cut).collect()
}

#[test]
fn no_text_is_cut_in_any_language() {
    let mut cut = std::collections::BTreeSet::new();
    for language in Language::ALL {
        let mut player = Player::new(|settings| settings.language = Some(language));
        for step in include_str!("../../../app/tests/data/tour.txt").split_whitespace() {
            println!("{language:?}, {step}");
            player.wait_until(|player| player.harness.state_mut().session().follow(step));
            let texts = cut_texts(&player.harness.output().shapes);
            cut.extend(texts.into_iter().map(|text| format!("{language:?}, {step}: {text}")));
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
