//! What an unfinished game's record must say for it to be taken up as it was left.
//! `docs/reference/files.md` describes the properties.

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Ending, Outcome};

use crate::documents::live::{LiveGame, Milestone};
use crate::documents::main_line;
use crate::documents::refereeing::Refereeing;
use crate::documents::series::Series;
use crate::documents::timer::TurnTimer;

const TURN_MILLIS: &str = "XP";
const PLAY_STATE: &str = "XL";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PlayState {
    paused: bool,
    series: Series,
    rated_score: Option<f64>,
    redo: Option<Redo>,
}

#[derive(Serialize, Deserialize)]
struct Redo {
    /// Its place among all the nodes, in the order of the file.
    node: usize,
    winner: Option<String>,
    ending: Option<String>,
}

impl Redo {
    fn new(furthest: Milestone, record: &Record) -> Option<Self> {
        let outcome = furthest.outcome;
        Some(Self {
            node: record.nodes().position(|node| node == furthest.node)?,
            winner: outcome.and_then(|outcome| outcome.winner).map(|color| color.to_string()),
            ending: outcome.map(|outcome| outcome.ending.name().to_owned()),
        })
    }

    fn milestone(&self, record: &Record) -> Option<Milestone> {
        let ending =
            Ending::ALL.iter().find(|ending| Some(ending.name()) == self.ending.as_deref());
        let winner = self.winner.as_ref().and_then(|name| name.parse::<Color>().ok());
        let outcome = ending.map(|&ending| Outcome { winner, ending });
        Some(Milestone { node: record.nodes().nth(self.node)?, outcome })
    }
}

pub(super) fn write(live: &LiveGame, record: &mut Record) {
    let state = PlayState {
        paused: live.is_paused,
        series: live.earlier_games,
        rated_score: live.rated_score,
        redo: live.furthest.and_then(|furthest| Redo::new(furthest, record)),
    };
    let details = &mut record.header.details;
    details.insert(PLAY_STATE.to_owned(), serde_json::to_string(&state).expect("plain values"));
    if live.timer.millis > 0 {
        details.insert(TURN_MILLIS.to_owned(), live.timer.millis.to_string());
    }
}

/// For a record that nobody will take up as a live game.
pub(super) fn forget(record: &mut Record) {
    record.header.details.retain(|name, _| ![TURN_MILLIS, PLAY_STATE].contains(&name.as_str()));
}

/// Takes the state out of the record. `depth` is how much of the main line is on the board.
pub(super) fn read(record: &mut Record, depth: usize) -> LiveGame {
    let details = &record.header.details;
    let millis = details.get(TURN_MILLIS).and_then(|millis| millis.parse().ok());
    let state = details.get(PLAY_STATE).and_then(|json| serde_json::from_str(json).ok());
    let state: PlayState = state.unwrap_or_default();
    forget(record);

    let mut live = LiveGame::new(record, state.series);
    live.furthest = state.redo.and_then(|redo| redo.milestone(record));
    // Up to schema 2, undone moves stayed on the main line.
    let on_board = record.line_from(NodeId::ROOT).nth(depth).filter(|&node| node != record.end());
    if let Some(node) = on_board {
        let outcome = record.header.result;
        live.furthest = Some(Milestone { node: main_line::head(record), outcome });
        Refereeing { live: &mut live, record, has_changed: &mut false }.stand_at(node, None);
    }
    live.timer = TurnTimer::at(millis.unwrap_or(0));
    live.is_paused = state.paused;
    live.rated_score = state.rated_score;
    live
}
