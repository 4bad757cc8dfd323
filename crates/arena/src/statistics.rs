//! What a score says about strength. The two games of an opening are not independent, so the unit is
//! the pair, with its five possible scores.

/// Standard deviations on each side of a 95% interval.
pub(crate) const Z_95: f64 = 1.959_964;
/// The chance that a test accepts the wrong hypothesis, either way.
const RISK: f64 = 0.05;

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// How many of the finished pairs scored 0, ½, 1, 1½ and 2.
    pub pairs: [u32; 5],
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, tally| Self {
            wins: sum.wins + tally.wins,
            losses: sum.losses + tally.losses,
            draws: sum.draws + tally.draws,
            pairs: std::array::from_fn(|halves| sum.pairs[halves] + tally.pairs[halves]),
        })
    }
}

fn elo_of(score: f64) -> Option<f64> {
    (score > 0.0 && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// Each count of pairs with its score a game.
fn with_scores(pairs: [f64; 5]) -> impl Iterator<Item = (f64, f64)> {
    pairs.into_iter().zip([0.0, 0.25, 0.5, 0.75, 1.0])
}

/// The mean and variance of a pair's score a game.
fn moments(pairs: [f64; 5]) -> (f64, f64) {
    let total: f64 = pairs.iter().sum();
    let mean = with_scores(pairs).map(|(count, score)| count * score).sum::<f64>() / total;
    (
        mean,
        with_scores(pairs).map(|(count, score)| count * (score - mean).powi(2)).sum::<f64>()
            / total,
    )
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    fn pair_count(self) -> u32 {
        self.pairs.iter().sum()
    }

    /// The opponent's.
    pub(crate) fn reversed(mut self) -> Self {
        self.pairs.reverse();
        Self { wins: self.losses, losses: self.wins, ..self }
    }

    /// The variance of the points, if `score` is expected of a game. A game without its fellow
    /// counts with the most that it can have.
    pub(crate) fn scatter_about(self, score: f64) -> f64 {
        let paired = with_scores(self.pairs.map(f64::from))
            .map(|(count, own)| 4.0 * count * (own - score).powi(2));
        paired.sum::<f64>()
            + f64::from(self.games() - 2 * self.pair_count()) * score * (1.0 - score)
    }

    /// From 0 to 1; not a number before the first game.
    pub fn score(self) -> f64 {
        self.points() / f64::from(self.games())
    }

    /// Half the width of the score's 95% interval. Where every pair ended alike, it is the most that
    /// pairs of another kind, not yet seen, could move the score.
    pub fn score_error(self) -> f64 {
        let score = self.score();
        if self.pairs.iter().filter(|&&count| count > 0).count() > 1 {
            return Z_95 * self.scatter_about(score).sqrt() / f64::from(self.games());
        }
        let trials = f64::from(self.games() - self.pair_count());
        (1.0 - RISK.powf(1.0 / trials)) * score.max(1.0 - score)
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

    /// By the normal approximation. A kind of pair not yet seen counts as half a one, or a clean sweep
    /// would have no variance.
    pub fn log_likelihood_ratio(self, tally: Tally) -> f64 {
        let (mean, variance) = moments(tally.pairs.map(|count| f64::from(count).max(0.5)));
        let (low, high) = (score_of(self.low), score_of(self.high));
        f64::from(tally.pair_count()) * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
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
pub(crate) mod tests {
    use super::*;

    pub fn paired(pairs: [u32; 5]) -> Tally {
        let [lost, half, even, most, won] = pairs;
        Tally {
            wins: 2 * won + most + even,
            losses: 2 * lost + half + even,
            draws: half + most,
            pairs,
        }
    }

    fn assert_near(found: f64, expected: f64) {
        assert!((found - expected).abs() < 0.011, "{found} is not {expected}");
    }

    #[test]
    fn elo_has_its_known_values() {
        // Odds of ten to one are 400 by definition, and three to one 400 log 3.
        assert_near(paired([1, 0, 0, 0, 10]).elo().unwrap(), 400.0);
        assert_near(paired([0, 50, 0, 0, 0]).elo().unwrap(), -190.85);
        // A hundred independent even games: 1.96 × 0.05 either side of a half.
        assert_near(100.0 * paired([25, 0, 50, 0, 25]).score_error() * 2f64.sqrt(), 9.80);
        // The rule of three, nearly.
        assert_near(100.0 * paired([0, 0, 0, 0, 100]).score_error(), 2.95);
        assert_eq!(paired([0, 0, 1, 0, 0]).elo_error().map(f64::round), Some(636.0));
        assert_eq!((paired([0, 0, 0, 0, 9]).elo(), Tally::default().elo()), (None, None));
    }

    #[test]
    fn openings_that_decide_the_game_narrow_the_interval() {
        let [lopsided, independent] = [[5, 0, 90, 0, 5], [25, 0, 50, 0, 25]].map(paired);
        assert_near(independent.score_error() / lopsided.score_error(), 5f64.sqrt());
    }

    /// The figures are those that fastchess gives for these results.
    #[test]
    fn intervals_and_ratios_agree_with_another_managers() {
        for (pairs, elo, error) in
            [([34, 54, 63, 64, 75], 55.58, 27.65), ([332, 433, 498, 333, 334], -8.64, 10.33)]
        {
            assert_near(paired(pairs).elo().unwrap(), elo);
            assert_near(paired(pairs).elo_error().unwrap(), error);
        }
        for (pairs, low, high, ratio) in [
            ([223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07),
            ([871, 26175, 55983, 26678, 821], 0.0, 2.0, -4.98),
        ] {
            assert_near(Sprt { low, high }.log_likelihood_ratio(paired(pairs)), ratio);
        }
    }

    #[test]
    fn a_test_waits_for_enough_pairs() {
        assert_near(Sprt::bound(), 2.94);
        let all = [
            [110, 0, 250, 0, 140],
            [95, 0, 250, 0, 155],
            [140, 0, 250, 0, 110],
            [0, 0, 0, 0, 1],
            [0, 0, 0, 0, 30],
        ];
        let verdicts = all.map(|pairs| Sprt { low: 0.0, high: 15.0 }.verdict(paired(pairs)));
        assert_eq!(verdicts, [None, Some(true), Some(false), None, Some(true)]);
    }
}
