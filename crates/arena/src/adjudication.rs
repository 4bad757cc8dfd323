//! Ending a game early.

use std::fmt;

use wuzi_gomocup::Estimate;
use wuzi_rules::{Color, Ending, Game, Outcome};

/// A game is won once both players have said so, by this score or more, for so many moves each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningScore {
    pub points: i32,
    pub moves: u32,
}

impl std::str::FromStr for WinningScore {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (points, moves) = text.split_once(',').unwrap_or((text, "3"));
        match (points.trim().parse(), moves.trim().parse()) {
            (Ok(points @ 1..), Ok(moves @ 1..=1_000)) => Ok(Self { points, moves }),
            _ => Err("give a score above 0, and perhaps for how many moves, such as 800,3"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Adjudication {
    /// In moves of both sides, the opening's included.
    pub draw_after: Option<usize>,
    pub win: Option<WinningScore>,
}

/// Nothing if there is none.
impl fmt::Display for Adjudication {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw_after.iter().try_for_each(|moves| write!(f, "; drawn after {moves}"))?;
        self.win.iter().try_for_each(|win| write!(f, "; won at {},{}", win.points, win.moves))
    }
}

/// Follows one game.
pub(crate) struct Adjudicator {
    rules: Adjudication,
    /// Who the last moves have said is winning, and how many they are.
    streak: Option<(Color, u32)>,
}

impl Adjudicator {
    pub fn new(rules: Adjudication) -> Self {
        Self { rules, streak: None }
    }

    /// After a move, with its player's score.
    pub fn hear(&mut self, game: &Game, score: Option<Estimate>) -> Option<Outcome> {
        let mover = !game.to_move();
        let decisive = score.map(Estimate::points).zip(self.rules.win);
        let decisive = decisive.filter(|(points, win)| points.saturating_abs() >= win.points);
        let winner = decisive.map(|(points, _)| if points > 0 { mover } else { !mover });
        let before = self.streak.filter(|streak| Some(streak.0) == winner).map_or(0, |it| it.1);
        self.streak = winner.map(|winner| (winner, before + 1));
        match self.streak.zip(self.rules.win) {
            Some(((winner, length), win)) if length >= 2 * win.moves => {
                Some(Outcome::win(winner, Ending::Adjudication))
            }
            _ => {
                let is_long = self.rules.draw_after.is_some_and(|most| game.moves().len() >= most);
                is_long.then_some(Outcome::draw(Ending::Adjudication))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Move, Rules};

    use super::*;

    /// The move after which it is won, and by whom.
    fn won(scores: &str) -> Option<(usize, Option<Color>)> {
        let win = "500,2".parse().ok();
        let mut adjudicator = Adjudicator::new(Adjudication { draw_after: None, win });
        let mut game = Game::new(Rules::default());
        scores.split(' ').zip(game.rules().size().points()).find_map(|(score, point)| {
            game.play(Move::Place(point)).unwrap();
            Some((game.moves().len(), adjudicator.hear(&game, score.parse().ok())?.winner))
        })
    }

    #[test]
    fn a_win_takes_the_word_of_both_players_without_a_break() {
        assert_eq!(won("0 500 -600 +M9 -M8"), Some((5, Some(Color::White))));
        assert_eq!(won("900 900 900 900 900 900"), None);
        assert_eq!(won("900 -900 900 -499 900 -900 900"), None);
        assert_eq!(won("900 - 900 - 900 - 900"), None);
    }
}
