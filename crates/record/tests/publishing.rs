//! Pictures, animations and pages.

use wuzi_record::*;

const MARKUP: &str = "<b>&\"";
const GAME: &str = "(;GN[<b>&\"]PB[<b>&\"]EV[<b>&\"];B[hh]C[<b>&\" 好棋]LB[ih:<b>](;W[ig]TE[1];B[jh]LB[aa:Q])(;W[gg]C[aside]))";

fn record(text: &str) -> Record {
    read_str(text, &ReadOptions::default()).unwrap().records.remove(0)
}

fn drawn(
    text: &str,
    format: Format,
    choose: impl FnOnce(&mut DrawOptions),
) -> Result<Written, WriteError> {
    let mut options = DrawOptions::default();
    choose(&mut options);
    write_with(&[record(text)], format, &options)
}

/// With its coordinates.
fn svg_texts(choose: impl FnOnce(&mut DrawOptions)) -> Vec<String> {
    let svg = String::from_utf8(drawn(GAME, Format::Svg, choose).unwrap().bytes).unwrap();
    let texts = svg.split("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1));
    texts.map(|text| quick_xml::escape::unescape(text).unwrap().into_owned()).collect()
}

#[test]
fn a_picture_has_the_chosen_position_with_its_numbers_and_labels() {
    let count =
        |texts: &[String], wanted: &str| texts.iter().filter(|text| *text == wanted).count();
    let empty = svg_texts(|options| options.moves = Some(0));
    let more = |texts: Vec<String>| {
        ["1", "2", "3", "<b>", "Q"].map(|text| count(&texts, text) - count(&empty, text))
    };
    assert_eq!(more(svg_texts(|_| {})), [1, 1, 1, 0, 1]);
    assert_eq!(more(svg_texts(|options| options.moves = Some(1))), [1, 0, 0, 1, 0]);
    assert_eq!(more(svg_texts(|options| options.unnumbered = 2)), [1, 0, 0, 0, 1]);
    assert_eq!(more(svg_texts(|options| options.unnumbered = usize::MAX)), [0, 0, 0, 0, 1]);
    let cropped = svg_texts(|options| (options.moves, options.is_cropped) = (Some(2), true));
    assert!(cropped.len() < empty.len() && count(&cropped, "8") > 0);
    assert_eq!(
        drawn(GAME, Format::Png, |options| options.moves = Some(4)).unwrap_err(),
        WriteError::NoSuchMove(3)
    );
}

#[test]
fn a_picture_for_print_is_grey_and_owns_up_to_letters_that_it_lacks() {
    let is_grey = |is_for_print| {
        let png =
            drawn(GAME, Format::Png, |options| options.is_for_print = is_for_print).unwrap().bytes;
        let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let samples = reader.next_frame(&mut pixels).unwrap().color_type.samples();
        pixels.chunks(samples).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2])
    };
    assert_eq!([true, false].map(is_grey), [true, false]);
    let lacks = |label| {
        drawn(&format!("(;LB[aa:{label}])"), Format::Png, |_| {})
            .unwrap()
            .omitted
            .contains(&Omission::Letters)
    };
    assert_eq!(["胜", "△", "Ж"].map(lacks), [false, false, true]);
}

#[test]
fn an_animation_has_a_frame_for_the_start_and_for_each_move() {
    let bytes = drawn(GAME, Format::Gif, |_| {}).unwrap().bytes;
    let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
    assert_eq!(frames.map(Result::unwrap).count(), 4);
}

#[test]
fn a_page_has_every_comment_as_text_and_needs_nothing_else() {
    let page =
        drawn(GAME, Format::Html, |options| options.subtitle = MARKUP.to_owned()).unwrap().bytes;
    let page = String::from_utf8(page).unwrap();
    assert!(
        ["&lt;b&gt;&amp;", "好棋", "aside", "i9!", "<svg", "@media print"]
            .iter()
            .all(|text| page.contains(text)),
        "{page}"
    );
    assert!(
        ["<b>&", "<b><", "<script", "src=", "href="].iter().all(|text| !page.contains(text)),
        "{page}"
    );
}

#[test]
fn renlib_keeps_shapes_and_judgements_as_labels() {
    let written = write(&[record("(;B[hh]TR[aa];W[ig]BM[1])")], Format::RenLib).unwrap();
    let book = read(&written.bytes, &ReadOptions::default()).unwrap().records.remove(0);
    let labels = Vec::from_iter(
        book.nodes()
            .flat_map(|node| book.labels(node))
            .map(|(point, text)| format!("{point}{text}")),
    );
    assert_eq!(labels, ["i9?", "a15△"]);
}
