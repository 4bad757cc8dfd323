//! What a game under study shows.

use wuzi_book::Evaluation;
use wuzi_record::{NodeId, Record, printable};
use wuzi_rules::{Color, Move, Point};

use crate::context::Context;
use crate::documents::main_line;
use crate::documents::open::Documents;
use crate::route::{Route, Tab};
use crate::settings::fields;
use crate::study::actions::{self, Offers, tab_name};
use crate::study::event::{MarkTool, StudyEvent};
use crate::study::panel::Panel;
use crate::study::shown::{Shown, Way, twins};
use crate::study::state::StudyScreen;
use crate::study::{annotating, deepen, export, tree};
use crate::texts::books::is_telling;
use crate::texts::phrases::joined;
use crate::view::action::{Action, Icon};
use crate::view::board::{BoardView, point_of};
use crate::view::field::{Field, Handler, TextInput};
use crate::view::keys;
use crate::view::moves::move_list;
use crate::view::overview::{Chance, Overview};
use crate::view::parts::{Part, Tone};
use crate::view::screen::{Board, Steering, View};

/// More moves than this are found on the board sooner than among buttons.
const MOST_WAYS: usize = 8;

pub(crate) fn view(screen: &StudyScreen, documents: &Documents, cx: &Context) -> View {
    let texts = &cx.texts;
    let document = &documents[screen.document];
    let (record, header) = (document.record(), &document.record().header);
    let offers = Offers { screen, document, id: documents.game_id(screen.document), cx };
    let shown = screen.shown(record);
    let (board, ways) = shown.board(&screen.cursor, document);
    let mut page =
        Page { offers, record, shown, board, ways, view: View::titled(texts.record_title(header)) };

    let has_both = header.players != Default::default() && is_telling(&header.title, true);
    let players = if has_both { texts.versus(&header.players) } else { String::new() };
    let conditions = texts.conditions(record.rules(), header.terms);
    page.view.subtitle =
        joined([players, conditions, texts.date(&header.date), printable(&header.event)]);
    page.view.actions = actions::steps(screen, document, cx);
    page.view.add(page.offers.tabs());
    page.add_panel();
    if screen.is_auto_playing() {
        page.view.add(fields::replay_pace("settings-pace", cx));
    }
    page.view.overview = cx.platform.is_window().then(|| page.overview());

    let Page { mut view, board, offers, .. } = page;
    let choose = match &screen.panel {
        Panel::Edit(tool) if *tool != MarkTool::Stone => Handler::new(StudyEvent::Mark),
        _ => Handler::new(|point| StudyEvent::Move(Move::Place(point))),
    };
    view.board = Some(Board { view: board, choose, steering: Steering::Letters });
    view.actions.extend(offers.menu());
    view.dialog = screen.question.as_ref().map(|question| actions::dialog(question, cx));
    view
}

/// The view while it is being made.
struct Page<'a> {
    offers: Offers<'a>,
    record: &'a Record,
    shown: Shown,
    board: BoardView,
    ways: Vec<Way>,
    view: View,
}

impl Page<'_> {
    fn add_panel(&mut self) {
        let Offers { screen, document, cx, id } = self.offers;
        let (texts, record, cursor, mover) =
            (&cx.texts, self.record, &screen.cursor, self.shown.game.to_move());
        if screen.tab() != screen.tab().parent() {
            self.view.add(Part::Text(
                Tone::Accent,
                texts.get(tab_name(screen.tab())).trim_end_matches('…').to_owned(),
            ));
        }
        let parts = match &screen.panel {
            Panel::Moves => {
                let parts = [self.standing(), self.moves()].into_iter().chain(self.ways_on());
                parts.chain(self.comments()).chain(self.tree()).collect()
            }
            Panel::Review(panel) => {
                panel.mark(&mut self.board, record, cursor.node, texts);
                let standing = self.way_back().map(|_| self.standing());
                let moves = cx.platform.is_window().then(|| self.moves());
                standing
                    .into_iter()
                    .chain(panel.parts(id, cursor.node, cx))
                    .chain(moves)
                    .chain(self.ways_on())
                    .collect()
            }
            Panel::Analysis(panel) => {
                panel.mark(&mut self.board, mover);
                let parts = [self.standing()].into_iter().chain(panel.parts(
                    &self.shown,
                    self.remembered(),
                    cx,
                ));
                parts.chain(self.ways_on()).collect()
            }
            Panel::Explore => {
                let [first, last] = self.offers.book_tools();
                let parts =
                    [first, screen.explorer.moves(&self.shown.game, &self.way_points(), cx)]
                        .into_iter();
                let parts =
                    parts.filter(|part| !matches!(part, Part::Actions(none) if none.is_empty()));
                parts.chain(screen.explorer.filters(texts)).chain([last]).collect()
            }
            Panel::Edit(tool) => {
                self.board.placing.take_if(|_| *tool != MarkTool::Stone);
                let [first, last] = self.offers.edits();
                let parts =
                    [first].into_iter().chain(annotating::parts(tool, record, cursor.node, texts));
                parts.chain(self.comments()).chain([last]).chain(self.tree()).collect()
            }
            Panel::Export => {
                self.board.has_numbers = Some(screen.export.has_numbers);
                self.view.set_main(export::main_action(screen.export, cx));
                let mut parts = export::parts(screen.export, record, cx);
                parts.push(Part::Actions(vec![self.offers.numbering()]));
                parts
            }
            Panel::Find(panel) => panel.parts(record, cursor, texts),
            Panel::Deepen(panel) => {
                deepen::mark(&mut self.board, &self.ways, mover);
                let known = Evaluation::of(record.notes(cursor.node));
                self.view.set_main(panel.main_action(known, cx));
                panel.parts(known, mover, cx)
            }
            Panel::Drill(panel) => {
                let mut parts = panel.parts(cursor, document, cx);
                if panel.is_hiding() {
                    self.board = self.shown.bare_board(cursor);
                    panel.mark(&mut self.board, cursor, document);
                } else if let Some(main) = panel.main_action(cx) {
                    self.view.set_main(main);
                    parts.push(Part::Text(Tone::Plain, record.notes(cursor.node).comment.clone()));
                }
                parts
            }
            Panel::Merge(panel) => panel.parts(document, cx),
            Panel::Details(panel) => panel.parts(document, texts),
        };
        self.view.parts.extend(parts);
        if screen.tab() != screen.tab().parent() {
            let undo = self
                .offers
                .undo_and_redo()
                .into_iter()
                .take(usize::from(screen.tab() == Tab::Merge));
            let done = texts.offer("action-done", Route::Study(id, screen.tab().parent()));
            self.view.add(Part::Actions(undo.chain([done]).collect()));
        }
    }

    fn way_points(&self) -> Vec<Point> {
        self.ways.iter().filter_map(|way| point_of(way.action?)).collect()
    }

    /// The best that the record knows of the position, by whichever order of moves.
    fn remembered(&self) -> Option<Evaluation> {
        let cursor = &self.offers.screen.cursor;
        let places = twins(cursor, self.offers.document).into_iter().chain([cursor.place()]);
        let known = places.filter_map(|place| Evaluation::of(self.record.notes(place.node)));
        known.reduce(|best, other| if other.outranks(Some(best)) { other } else { best })
    }

    /// From a game's variation, the move of the main line that it replaces, or else the last one.
    fn way_back(&self) -> Option<NodeId> {
        let record = self.record;
        let path = record.path(self.offers.screen.node());
        let fork = path.windows(2).find(|pair| record.next(pair[0]) != Some(pair[1]))?[0];
        let replaced = record.next(fork).filter(|&next| !main_line::is_end_mark(record, next));
        replaced.or(Some(fork)).filter(|_| !self.offers.document.is_book())
    }

    fn standing(&self) -> Part {
        let (texts, game) = (&self.offers.cx.texts, &self.shown.game);
        let variation = self.way_back().map(|_| texts.get("replay-variation"));
        let opening =
            texts.opening(game).map(|name| texts.with("replay-opening", &[("name", &name)]));
        let standing = variation.into_iter().chain([texts.standing(game)]).chain(opening);
        Part::Text(
            Tone::Accent,
            joined(standing.chain([printable(&self.record.name(self.offers.screen.node()))])),
        )
    }

    fn moves(&self) -> Part {
        let cursor = &self.offers.screen.cursor;
        let go_to = |node| StudyEvent::GoTo(node).into();
        move_list(
            self.record,
            cursor.line(self.record).into_iter(),
            cursor.node,
            cursor.orientation,
            go_to,
            &self.offers.cx.texts,
        )
    }

    /// A window has it among its cards, and a terminal has no room for it.
    fn tree(&self) -> Option<Part> {
        let cursor = &self.offers.screen.cursor;
        self.offers.cx.platform.page.as_ref()?;
        let tree = tree::lay_out(self.record, &cursor.line(self.record), cursor.node);
        tree.has_variations().then_some(Part::Tree(tree))
    }

    /// The moves that branch from here, which are lettered on the board, and the way back from one.
    fn ways_on(&self) -> Vec<Part> {
        let (texts, platform) = (&self.offers.cx.texts, &self.offers.cx.platform);
        let line = self.offers.screen.cursor.line(self.record);
        let button = |way: &Way| {
            let words =
                way.action.map_or_else(|| texts.get("replay-end"), |action| texts.action(action));
            let sign =
                self.record.notes(way.node).judgement().map_or("", |judgement| judgement.sign());
            let letter = if way.label.is_empty() {
                String::new()
            } else {
                format!("{}: ", printable(&way.label))
            };
            let label = joined(
                [format!("{letter}{words}{sign}")]
                    .into_iter()
                    .chain(way.score.map(|score| texts.score(score))),
            );
            Action::new(label, way.event.clone()).selected(line.contains(&way.node))
        };
        let is_listed = |(place, way): &(usize, &Way)| {
            *place < MOST_WAYS || !platform.is_graphical || way.action.and_then(point_of).is_none()
        };
        let ways = Vec::from_iter(
            self.ways.iter().enumerate().filter(is_listed).map(|(_, way)| button(way)),
        );
        let back = |node| {
            vec![
                texts
                    .offer("action-back-to-main-line", StudyEvent::GoTo(node))
                    .keys(keys::MAIN_LINE),
            ]
        };
        [ways]
            .into_iter()
            .chain(self.way_back().map(back))
            .filter(|row| !row.is_empty())
            .map(Part::Actions)
            .collect()
    }

    /// The node's own, to edit, and what a book says of the position elsewhere.
    fn comments(&self) -> Vec<Part> {
        let Offers { screen, document, cx, .. } = self.offers;
        let node = screen.node();
        let own = &self.record.notes(node).comment;
        let input = TextInput::new(own, move |text| StudyEvent::Comment(node, text));
        let mut parts = vec![
            Field::self_named(
                cx.texts.get("replay-comment"),
                TextInput { is_multiline: true, ..input },
            )
            .into(),
        ];
        let mut said = vec![own];
        for twin in twins(&screen.cursor, document) {
            let comment = &self.record.notes(twin.node).comment;
            if !comment.is_empty() && !said.contains(&comment) {
                said.push(comment);
                parts.push(Part::Text(
                    Tone::Plain,
                    cx.texts.with("book-elsewhere", &[("comment", comment)]),
                ));
            }
        }
        parts
    }

    fn overview(&self) -> Overview {
        let Offers { screen, cx, id, .. } = self.offers;
        let (texts, record, game) = (&cx.texts, self.record, &self.shown.game);
        let graph = screen.kept_review.as_ref().and_then(|review| review.graph(screen.node(), cx));
        let (analysed, explorer) = match &screen.panel {
            Panel::Analysis(panel) => {
                (panel.chance(), Some(screen.explorer.view(game, &self.way_points(), texts)))
            }
            _ => (None, None),
        };
        let for_black = |own: f64| if game.to_move() == Color::Black { own } else { 1.0 - own };
        let reviewed = graph.as_ref().and_then(|graph| graph.values.get(graph.current?).copied());
        let remembered =
            || self.remembered().map(|known| for_black(f64::from(known.value.thousandths()) / 1e3));
        let review = || {
            let action =
                texts.offer("review-for-graph", Route::Study(id, Tab::Review)).icon(Icon::Review);
            let action = action.off_if(record.moves().next().is_none(), texts, "review-no-moves");
            action.off_if(screen.tab() == Tab::Review, texts, "review-running")
        };
        let black = analysed.map(for_black).or(reviewed).or_else(remembered);
        Overview {
            chance: black.map(|black| Chance { black, words: texts.balance(black) }),
            graph: graph.ok_or_else(review),
            explorer,
            tree: tree::lay_out(record, &screen.cursor.line(record), screen.node()),
        }
    }
}
