//! One game from its words. The colours alternate, and PlayOK's words for Swap2 are understood.

use wuzi_rules::{Color, Decision, Game, Move, OpeningRule, Outcome, Rule, Size};

use super::words::{Word, split_result, words};
use crate::builder::Builder;
use crate::read::Sink;
use crate::text::excerpt;
use crate::{Cause, MAX_LINE_NODES, Place, ReadError, Record};

/// What a file says of a game besides its moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stated {
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    /// The winner is Black if it is the player who placed the first stone.
    pub result: Option<Outcome>,
    /// A site has refereed it, so a move after five in a row is no slip in typing, and is kept.
    pub is_refereed: bool,
}

/// Returns also whether the players have exchanged colours. A game may pass anywhere and may end
/// on a foul.
pub(crate) fn read<'a>(
    lines: impl IntoIterator<Item = (Place, &'a str)>,
    mut stated: Stated,
    sink: &Sink,
) -> Result<(Record, bool), ReadError> {
    let mut all = Vec::new();
    for (place, line) in lines {
        let (line, result) = split_result(line).unwrap_or((line, None));
        stated.result = result.or(stated.result);
        all.extend(words(line).map_err(|cause| cause.at(place))?.into_iter().map(|w| (place, w)));
        if all.len() > 2 * MAX_LINE_NODES {
            return Err(Cause::TooDeep.at(place));
        }
    }
    let counts_turns = stated.is_refereed
        || all.iter().any(|(_, word)| matches!(word, Word::Number(_) | Word::Choice(_)));
    all.retain(|(_, word)| match word {
        Word::Number(_) => false,
        Word::Blank => counts_turns,
        _ => true,
    });
    let decisions = take_swap2(&mut all);
    let rule = stated.rule.or((!decisions.is_empty()).then_some(Rule::Standard));
    let rules = sink.rules(stated.size, rule).map_err(|cause| cause.at(Place::Whole))?;

    let (mut builder, mut game) = (Builder::new(rules), Game::new(rules));
    for (&(place, word), stones) in all.iter().zip(1..) {
        let is_too_late = game.outcome().is_some() && !stated.is_refereed;
        let played = playable(word, rules.size(), is_too_late).and_then(|mv| builder.play(mv));
        played.map_err(|cause| cause.at(place))?;
        builder.record.apply(builder.at.node, &mut game);
        for &(_, decision) in decisions.iter().filter(|decision| decision.0 == stones) {
            builder.add(None).map_err(|cause| cause.at(place))?;
            builder.notes().decision = Some(decision);
            builder.record.header.terms.opening = OpeningRule::Swap2;
        }
    }
    let has_swapped = decisions.iter().any(|decision| decision.1 == Decision::Swap);
    if let Some(result) = stated.result.as_mut().filter(|_| has_swapped) {
        result.winner = result.winner.map(|winner| !winner);
    }
    builder.record.header.result = game.outcome().or(stated.result);
    Ok((builder.record, has_swapped))
}

/// Takes out the words that choose colours, and returns the decisions with the stones before each.
fn take_swap2(words: &mut Vec<(Place, Word)>) -> Vec<(usize, Decision)> {
    let stones = words.iter().take_while(|word| matches!(word.1, Word::Move(_))).count();
    let word = |index: usize| words.get(index).map(|word| word.1);
    let keeps = |is_kept| if is_kept { Decision::Keep } else { Decision::Swap };
    let (choice_at, decisions) = match (stones, word(stones), word(stones + 1)) {
        (3, Some(Word::Choice(color)), _) => (3, vec![(3, keeps(color == Color::White))]),
        (5, Some(Word::Blank), Some(Word::Choice(color))) => {
            (6, vec![(3, Decision::Extend), (5, keeps(color == Color::Black))])
        }
        (5, Some(Word::Blank), None) => (5, vec![(3, Decision::Extend)]),
        _ => return Vec::new(),
    };
    // Whoever takes White moves next, so the other's turn is left blank.
    let is_blank_next = word(choice_at) == Some(Word::Choice(Color::White))
        && word(choice_at + 1) == Some(Word::Blank);
    words.drain(stones..=choice_at + usize::from(is_blank_next));
    decisions
}

fn playable(word: Word, size: Size, is_too_late: bool) -> Result<Move, Cause> {
    let text = match word {
        Word::Move(text) => text,
        Word::Choice(color) => return Err(Cause::NotAMove(color.name().to_owned())),
        Word::Blank | Word::Number(_) => "pass",
    };
    if is_too_late { Err(Cause::AfterEnd(excerpt(text))) } else { move_on(size, text) }
}

pub(crate) fn move_on(size: Size, word: &str) -> Result<Move, Cause> {
    let is_on_board = |mv: &Move| mv.point().is_none_or(|point| size.contains(point));
    let off_board = || Cause::OffBoard { point: excerpt(word), size };
    word.parse().ok().filter(is_on_board).ok_or_else(off_board)
}
