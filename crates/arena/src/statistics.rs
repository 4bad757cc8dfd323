//! What a score says about strength. Games are taken as independent, which for paired openings
//! makes the intervals a little too wide.

/// Standard deviations on each side of a 95% interval.
const Z_95: f64 = 1.959_964;
/// The chance that a test accepts the wrong hypothesis, either way.
const RISK: f64 = 0.05;

/// The first player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

fn elo_of(score: f64) -> Option<f64> {
    (score > 0.0 && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// The mean and variance of one game's score.
fn moments([wins, losses, draws]: [f64; 3]) -> (f64, f64) {
    let games = wins + losses + draws;
    let mean = (wins + draws / 2.0) / games;
    (mean, (wins + draws / 4.0) / games - mean * mean)
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    fn counts(self) -> [f64; 3] {
        [self.wins, self.losses, self.draws].map(f64::from)
    }

    /// From 0 to 1; not a number before the first game.
    pub fn score(self) -> f64 {
        moments(self.counts()).0
    }

    /// Half the width of the score's 95% interval. Where every game ended alike, it is the most that
    /// the chance of another ending can be.
    pub fn score_error(self) -> f64 {
        let variance = moments(self.counts()).1;
        let games = f64::from(self.games());
        if variance > 0.0 { Z_95 * (variance / games).sqrt() } else { 1.0 - RISK.powf(1.0 / games) }
    }

    /// `None` if one side has won every game.
    pub fn elo(self) -> Option<f64> {
        elo_of(self.score())
    }

    /// Half the width of the 95% interval; `None` if that has no end.
    pub fn elo_error(self) -> Option<f64> {
        Some(
            (elo_of(self.score() + self.score_error())?
                - elo_of(self.score() - self.score_error())?)
                / 2.0,
        )
    }
}

/// A sequential test of whether the first player is `high` Elo stronger rather than `low`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

impl Sprt {
    /// The test ends when the log-likelihood ratio is this far from zero.
    pub fn bound() -> f64 {
        ((1.0 - RISK) / RISK).ln()
    }

    /// By the normal approximation. A result not yet seen counts as half a game, or a clean sweep
    /// would have no variance.
    pub fn log_likelihood_ratio(self, tally: Tally) -> f64 {
        let (mean, variance) = moments(tally.counts().map(|count| count.max(0.5)));
        let (low, high) = (score_of(self.low), score_of(self.high));
        f64::from(tally.games()) * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether `high` is accepted, once either is.
    pub fn verdict(self, tally: Tally) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(tally);
        (ratio.abs() >= Self::bound()).then_some(ratio > 0.0)
    }

    pub fn verdict_name(self, tally: Tally) -> &'static str {
        self.verdict(tally).map_or("undecided", |passed| if passed { "passed" } else { "failed" })
    }
}

impl std::str::FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bounds = text
            .split_once(',')
            .and_then(|(low, high)| low.trim().parse().ok().zip(high.trim().parse().ok()));
        let bounds =
            bounds.filter(|&(low, high): &(f64, f64)| low < high && (high - low).is_finite());
        bounds
            .map(|(low, high)| Self { low, high })
            .ok_or("give two Elo figures, the lower first, such as 0,15")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(wins: u32, losses: u32, draws: u32) -> Tally {
        Tally { wins, losses, draws }
    }

    fn assert_near(found: f64, expected: f64) {
        assert!((found - expected).abs() < 0.01, "{found} is not {expected}");
    }

    #[test]
    fn elo_has_its_known_values() {
        // Odds of ten to one are 400 by definition, and three to one 400 log 3.
        assert_near(tally(100, 10, 0).elo().unwrap(), 400.0);
        assert_near(tally(0, 50, 50).elo().unwrap(), -190.85);
        assert_near(100.0 * tally(100, 0, 0).score_error(), 2.95);
        assert_eq!(tally(0, 0, 2).elo_error(), None);
        // An even hundred games: 1.96 × 0.05 either side of a half.
        assert_near(100.0 * tally(50, 50, 0).score_error(), 9.80);
        assert_near(tally(50, 50, 0).elo_error().unwrap(), 68.99);
        assert_eq!(
            (tally(9, 0, 0).elo(), tally(9, 1, 0).elo_error(), tally(0, 0, 0).elo()),
            (None, None, None)
        );
    }

    #[test]
    fn the_ratio_is_close_to_the_exact_one_for_games_without_draws() {
        let test = Sprt { low: 0.0, high: 15.0 };
        let exact = |wins: f64, losses: f64| {
            wins * (2.0 * score_of(15.0)).ln() + losses * (2.0 - 2.0 * score_of(15.0)).ln()
        };
        assert_near(test.log_likelihood_ratio(tally(530, 470, 0)), exact(530.0, 470.0));
        assert_near(Sprt::bound(), 2.94);
        let verdicts = [
            tally(530, 470, 0),
            tally(560, 440, 0),
            tally(470, 530, 0),
            tally(2, 0, 0),
            tally(30, 0, 0),
        ];
        assert_eq!(
            verdicts.map(|tally| test.verdict(tally)),
            [None, Some(true), Some(false), None, Some(true)]
        );
    }
}
