//! What a game under study shows and offers.

use wuzi_record::{NodeId, Record, printable};
use wuzi_rules::{Color, Game, Move};

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::id::GameId;
use crate::documents::main_line;
use crate::documents::open::Documents;
use crate::library::event::FileEvent;
use crate::route::{Route, Tab};
use crate::settings::fields;
use crate::storage::request::Source;
use crate::study::event::{PositionEvent, StudyEvent};
use crate::study::state::{Panel, Question, StudyScreen};
use crate::study::tree;
use crate::texts::phrases::joined;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::field::{Field, Handler, Input, TextInput};
use crate::view::moves::{branches, move_list};
use crate::view::overview::{Chance, Overview};
use crate::view::parts::{Part, Tone};
use crate::view::screen::{Board, Dialog, Steering, View};
use crate::view::{keys, menus};

const CHARSETS: [&str; 7] =
    ["utf-8", "gbk", "big5", "shift_jis", "euc-kr", "windows-1251", "windows-1252"];

pub(crate) fn view(screen: &StudyScreen, documents: &Documents, cx: &Context) -> View {
    let texts = &cx.texts;
    let document = &documents[screen.document];
    let id = documents.game_id(screen.document);
    let record = document.record();
    let header = &record.header;
    let node = screen.node;
    let game = main_line::game_at(record, node);

    let has_players = header.players != Default::default();
    let mut view = View::titled(if has_players {
        texts.versus(&header.players)
    } else {
        texts.get("action-study")
    });
    let conditions = texts.conditions(record.rules(), header.terms);
    view.subtitle = joined([conditions, texts.date(&header.date), printable(&header.event)]);
    view.add(tabs(screen, id, record, cx));
    let mut board = board(record, node, &game);
    let way_back = way_back(record, node);
    let variation = way_back.map(|_| texts.get("replay-variation"));
    let opening = texts.opening(&game).map(|name| texts.with("replay-opening", &[("name", &name)]));
    let standing = variation.into_iter().chain([texts.standing(&game)]).chain(opening);
    let standing = joined(standing.chain([printable(&record.name(node))]));
    let go_to = |node| StudyEvent::GoTo(node).into();
    let moves = || move_list(record, screen.line(record).into_iter(), node, go_to, texts);
    match &screen.panel {
        Panel::Moves => {
            view.add(Part::Text(Tone::Accent, standing));
            view.add(moves());
        }
        Panel::Review(panel) => {
            panel.mark(&mut board, record, node, texts);
            view.parts.extend(way_back.map(|_| Part::Text(Tone::Accent, standing)));
            view.parts.extend(panel.parts(id, node, cx));
            if cx.platform.is_window() {
                view.add(moves());
            }
        }
        Panel::Analysis(panel) => {
            panel.mark(&mut board, &game);
            view.add(Part::Text(Tone::Accent, standing));
            view.parts.extend(panel.parts(&game, cx));
        }
    }
    view.parts.extend(ways_on(screen, record, cx));
    if let Some(node) = way_back {
        let back = texts.offer("action-back-to-main-line", StudyEvent::GoTo(node));
        view.add(Part::Actions(vec![back.keys(keys::MAIN_LINE)]));
    }
    if screen.tab() == Tab::Moves {
        view.add(comment(record, node, cx));
    }
    if screen.is_auto_playing() {
        view.add(fields::replay_pace("settings-pace", cx));
    }
    let choose = Handler::new(|point| StudyEvent::Move(Move::Place(point)));
    view.board = Some(Board { view: board, choose, steering: Steering::Letters });
    view.overview = cx.platform.is_window().then(|| overview(screen, id, record, &game, cx));
    view.actions = steps(screen, record, cx);
    if screen.file.is_some() {
        view.actions
            .push(texts.offer("action-charset", StudyEvent::ChooseCharset).icon(Icon::Online));
    }
    view.actions.extend(menu(document, id, node, cx));
    view.dialog = screen.question.as_ref().map(|question| dialog(question, cx));
    view
}

fn overview(
    screen: &StudyScreen,
    id: GameId,
    record: &Record,
    game: &Game,
    cx: &Context,
) -> Overview {
    let texts = &cx.texts;
    let graph = screen.kept_review.as_ref().and_then(|review| review.graph(screen.node, cx));
    let (analysed, explorer) = match &screen.panel {
        Panel::Analysis(panel) => {
            (panel.chance(), Some(screen.explorer.view(game.position(), texts)))
        }
        _ => (None, None),
    };
    let analysed = analysed.map(|own| if game.to_move() == Color::Black { own } else { 1.0 - own });
    let reviewed = graph.as_ref().and_then(|graph| graph.values.get(graph.current?).copied());
    let review = || {
        let action =
            texts.offer("review-for-graph", Route::Study(id, Tab::Review)).icon(Icon::Review);
        let action = action.off_if(record.moves().next().is_none(), texts, "review-no-moves");
        action.off_if(screen.tab() == Tab::Review, texts, "review-running")
    };
    Overview {
        chance: analysed.or(reviewed).map(|black| Chance { black, words: texts.balance(black) }),
        graph: graph.ok_or_else(review),
        explorer,
        tree: tree::lay_out(record, &screen.line(record), screen.node),
    }
}

fn tabs(screen: &StudyScreen, id: GameId, record: &Record, cx: &Context) -> Part {
    let texts = &cx.texts;
    let tab = |key, tab| texts.offer(key, Route::Study(id, tab)).selected(screen.tab() == tab);
    let has_no_moves = record.moves().next().is_none();
    Part::Tabs(vec![
        tab("tab-moves", Tab::Moves).keys(keys::MOVES),
        tab("action-review", Tab::Review).keys(keys::REVIEW).off_if(
            has_no_moves,
            texts,
            "review-no-moves",
        ),
        tab("action-analysis", Tab::Analysis).keys(keys::ANALYSIS),
    ])
}

/// From a variation, the move of the main line that it replaces, or else the last one.
fn way_back(record: &Record, node: NodeId) -> Option<NodeId> {
    let path = record.path(node);
    let fork = path.windows(2).find(|pair| record.next(pair[0]) != Some(pair[1]))?[0];
    record.next(fork).filter(|&next| !main_line::is_end_mark(record, next)).or(Some(fork))
}

fn letters() -> impl Iterator<Item = char> {
    ('A'..='Z').chain(std::iter::repeat('+'))
}

fn board(record: &Record, node: NodeId, game: &Game) -> BoardView {
    let mut board = BoardView::at(record, node, game);
    if record.notes(node).decision.is_some() {
        board.mark_opening(&record.referee_at(node), false);
        board.barred.clear();
    }
    let turned_down =
        record.notes(node).offered.iter().filter(|&&point| game.position().stone(point).is_none());
    board.labels.extend(turned_down.map(|&point| (point, "5?".to_owned())));
    board.placing = board.winning_rows.is_empty().then(|| game.to_move());
    for (child, letter) in branches(record, node).into_iter().zip(letters()) {
        if let Some(point) = record.turn(child).and_then(|(_, mv)| mv.point())
            && board.labels.iter().all(|label| label.0 != point)
        {
            board.labels.push((point, letter.into()));
        }
    }
    board
}

/// The moves that branch from here, which are lettered on the board.
fn ways_on(screen: &StudyScreen, record: &Record, cx: &Context) -> Option<Part> {
    let line = screen.line(record);
    let way = |(child, letter)| {
        let words = record
            .action(child)
            .map_or_else(|| cx.texts.get("replay-end"), |action| cx.texts.action(action));
        Action::new(format!("{letter}: {words}"), StudyEvent::GoTo(child))
            .selected(line.contains(&child))
    };
    let ways: Vec<Action> =
        branches(record, screen.node).into_iter().zip(letters()).map(way).collect();
    (!ways.is_empty()).then_some(Part::Actions(ways))
}

fn comment(record: &Record, node: NodeId, cx: &Context) -> Field {
    let label = cx.texts.get("replay-comment");
    let input =
        TextInput::new(&record.notes(node).comment, move |text| StudyEvent::Comment(node, text));
    Field::new(
        label.clone(),
        Input::Text(TextInput { placeholder: label, is_multiline: true, ..input }),
    )
}

fn steps(screen: &StudyScreen, record: &Record, cx: &Context) -> Vec<Action> {
    let texts = &cx.texts;
    let (place, last) = screen.place(record);
    let short = |key, event| texts.offer(&format!("{key}-short"), event).named(texts.get(key));
    let back = |key, steps| {
        short(key, StudyEvent::Step(steps)).off_if(place == 0, texts, "replay-at-start")
    };
    let on = |key, steps| {
        short(key, StudyEvent::Step(steps)).off_if(place == last, texts, "replay-at-end")
    };
    let auto = match screen.is_auto_playing() {
        true => texts.offer("action-pause", StudyEvent::AutoPlay(false)).bar(Icon::Pause),
        false => short("action-auto-play", StudyEvent::AutoPlay(true)).bar(Icon::Resume),
    };
    let mut actions = vec![
        back("action-first", isize::MIN).bar(Icon::First).keys(keys::FIRST),
        back("action-step-back", -1).bar(Icon::Previous).keys(keys::PREVIOUS),
        auto.keys(keys::AUTO_PLAY).off_if(last == 0, texts, "replay-at-end"),
        on("action-step-on", 1).bar(Icon::Next).keys(keys::NEXT),
        on("action-last", isize::MAX).bar(Icon::Last).keys(keys::LAST),
    ];
    // Up and down go through the alternatives to the move just made.
    let siblings =
        record.parent(screen.node).map(|parent| branches(record, parent)).unwrap_or_default();
    let own_place = siblings.iter().position(|&node| node == screen.node);
    for (step, keys) in [(-1, keys::VARIATION_ABOVE), (1, keys::VARIATION_BELOW)] {
        if let Some(&node) =
            own_place.and_then(|place| siblings.get(place.checked_add_signed(step)?))
        {
            actions.push(texts.offer("replay-variation", StudyEvent::GoTo(node)).key_only(keys));
        }
    }
    actions
}

fn menu(document: &Document, id: GameId, node: NodeId, cx: &Context) -> Vec<Action> {
    let texts = &cx.texts;
    let record = document.record();
    let mut actions = Vec::new();
    if document.live().is_some_and(|game| !game.is_over()) {
        actions.push(texts.offer("action-back-to-game", Route::Game(id)).icon(Icon::Stones));
    }
    actions.extend(menus::play_on(record.line_to(node).header.result.is_some(), cx));
    let promote = texts.offer("action-main-line", StudyEvent::MakeMainLine).icon(Icon::Tick);
    let promote = promote.off_if(main_line::holds(record, node), texts, "replay-is-main-line");
    let delete = texts.offer("action-delete-branch", StudyEvent::DeleteBranch).icon(Icon::Delete);
    let delete = delete.off_if(node == NodeId::ROOT, texts, "replay-at-start");
    actions.push(promote.off_if(
        !document.is_main_line_editable(),
        texts,
        "replay-is-being-played",
    ));
    actions.push(delete.off_if(!document.can_delete_branch(node), texts, "replay-is-being-played"));
    if !document.is_for_library() {
        actions.push(texts.offer("action-add", StudyEvent::AddToLibrary).icon(Icon::Save));
    }
    actions.extend(menus::numbers(cx));
    actions.push(texts.offer("action-edit-position", PositionEvent::Edit).icon(Icon::Edit));
    actions.extend(menus::position(cx));
    actions.extend(menus::settings_and_help(cx));
    actions
}

fn dialog(question: &Question, cx: &Context) -> Dialog {
    let texts = &cx.texts;
    let (text, answers) = match question {
        Question::DeleteBranch => (
            texts.get("question-delete-branch"),
            vec![texts.offer("action-delete", StudyEvent::ConfirmDeleteBranch)],
        ),
        Question::Import { games, yes } => (
            texts.with("question-import", &[("games", games)]),
            vec![texts.offer("action-import-all", yes.clone())],
        ),
        Question::Charset(path) => {
            let reopen = |name: &str| {
                let source = Source { path: path.clone(), encoding: name.parse().ok() };
                Action::new(texts.get(&format!("charset-{name}")), FileEvent::Reopen(source))
            };
            (texts.get("question-charset"), CHARSETS.map(reopen).into())
        }
    };
    Dialog::new(text, answers, texts)
}
