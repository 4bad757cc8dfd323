//! The window's own work for one frame, up to the triangles that it hands to the graphics card.

use divan::Bencher;
use egui::{Context, RawInput, Rect, vec2};
use wuzi_app::NewGame;
use wuzi_gui::Window;
use wuzi_host::{Home, Launch};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Move, Rule, Rules, Size};

#[divan::bench]
fn full_20x20_board_with_numbers(bencher: Bencher) {
    let size = Size::new(20, 20).unwrap();
    let mut record = Record::new(Rules::five_in_a_row(size, Rule::Freestyle).unwrap());
    let of = |color| size.points().filter(move |at| (at.column() / 2 + at.row()) % 2 == color);
    let points = of(0).zip(of(1)).flat_map(<[_; 2]>::from);
    points.zip(Color::ALL.into_iter().cycle()).fold(NodeId::ROOT, |node, (point, color)| {
        record.add(node, Some((color, Move::Place(point))))
    });
    let home = tempfile::tempdir().unwrap();
    let mut session = Launch::new(Home::at(home.path())).start();
    session.change_settings(|settings| settings.move_numbers = true);
    session.send(NewGame::From(Box::new(record)));
    assert_eq!(session.view().board.as_ref().unwrap().view.stones.len(), 400);

    let ctx = Context::default();
    let mut window = Window::new(&ctx, session);
    let screen_rect = Some(Rect::from_min_size(Default::default(), vec2(1920.0, 1080.0)));
    let mut frame = || {
        let mut output =
            ctx.run_ui(RawInput { screen_rect, ..Default::default() }, |ui| window.ui(ui));
        output.textures_delta.clear();
        ctx.tessellate(output.shapes, output.pixels_per_point)
    };
    frame();
    bencher.bench_local(frame);
}

fn main() {
    divan::main();
}
