//! The Elo ratings that best explain all of a tournament's results.

use std::collections::BTreeMap;

use crate::Tally;
use crate::statistics::Z_95;

const ELO_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;
const MOST_STEPS: usize = 200;

/// Against the mean of the players.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub elo: f64,
    /// Half the width of the 95% interval.
    pub error: f64,
}

type Matrix = Vec<Vec<f64>>;

/// Of a positive definite matrix, which needs no pivoting.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let scale = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|value| *value /= scale);
        let source = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|(place, _)| *place != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&source).for_each(|(value, source)| *value -= factor * source);
        }
    }
    matrix
}

/// Maximum likelihood, with a draw as half a win. Each two who have met count one more draw, so that
/// a clean sweep has a rating. The intervals come from how the pairs of games scatter about the fit.
pub(crate) fn fit(players: usize, tallies: &BTreeMap<[usize; 2], Tally>) -> Vec<Option<Rating>> {
    let expected = |strengths: &[f64], [own, other]: [usize; 2]| {
        1.0 / (1.0 + (strengths[other] - strengths[own]).exp())
    };
    let mut strengths = vec![0.0; players];
    let mut spread = Matrix::new();
    for _ in 0..MOST_STEPS {
        // Only differences are known. A trace of a pull towards zero makes that the mean.
        let trace =
            |row| Vec::from_iter((0..players).map(|column| if row == column { 1e-7 } else { 0.0 }));
        let mut information: Matrix = (0..players).map(trace).collect();
        let mut surplus = vec![0.0; players];
        for (&[own, other], tally) in tallies {
            let (games, chance) =
                (f64::from(tally.games()) + 1.0, expected(&strengths, [own, other]));
            for (one, two, sign) in [(own, other, 1.0), (other, own, -1.0)] {
                surplus[one] += sign * (tally.points() + 0.5 - games * chance);
                information[one][one] += games * chance * (1.0 - chance);
                information[one][two] -= games * chance * (1.0 - chance);
            }
        }
        spread = inverse(information);
        let step =
            |row: &Vec<f64>| row.iter().zip(&surplus).map(|(weight, it)| weight * it).sum::<f64>();
        let steps = Vec::from_iter(spread.iter().map(step));
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        strengths
            .iter_mut()
            .zip(steps)
            .for_each(|(strength, step)| *strength += step / longest.max(1.0));
        if longest < 1e-5 {
            break;
        }
    }
    let rating = |place: usize| {
        let variance = |(&[own, other], tally): (&[usize; 2], &Tally)| {
            let scatter = tally.scatter_about(expected(&strengths, [own, other])) + 0.25;
            (spread[place][own] - spread[place][other]).powi(2) * scatter
        };
        let error = Z_95 * tallies.iter().map(variance).sum::<f64>().sqrt();
        let has_played = tallies.keys().any(|places| places.contains(&place));
        has_played.then_some(Rating {
            elo: ELO_PER_LOG_ODDS * strengths[place],
            error: ELO_PER_LOG_ODDS * error,
        })
    };
    (0..players).map(rating).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::statistics::tests::paired;

    fn elos(players: usize, tallies: &[([usize; 2], Tally)]) -> Vec<Option<i32>> {
        let ratings = fit(players, &tallies.iter().copied().collect());
        ratings.iter().map(|rating| rating.map(|it| it.elo.round() as i32)).collect()
    }

    #[test]
    fn two_players_are_as_far_apart_as_their_match_says() {
        let tally = paired([7895, 8757, 5685, 568, 9999]);
        let [Some(first), Some(second)] = fit(2, &[([0, 1], tally)].into())[..] else { panic!() };
        assert!((first.elo - second.elo - tally.elo().unwrap()).abs() < 0.01);
        assert!((first.error + second.error - tally.elo_error().unwrap()).abs() < 0.01);
    }

    #[test]
    fn odds_multiply_along_a_chain_and_a_sweep_is_finite() {
        // With the added draw, each of these is ten to one.
        let tenfold = Tally { wins: 9, draws: 1, ..Tally::default() };
        assert_eq!(
            elos(4, &[([0, 1], tenfold), ([1, 2], tenfold)]),
            [Some(400), Some(0), Some(-400), None]
        );
        // And this is 201 to one.
        assert_eq!(elos(2, &[([0, 1], paired([0, 0, 0, 0, 50]))]), [Some(461), Some(-461)]);
    }

    #[test]
    fn about_nineteen_intervals_in_twenty_hold_the_true_rating() {
        let (truth, mut rng) = ([120.0, 30.0, -50.0, -100.0], fastrand::Rng::with_seed(1));
        let mut held = 0;
        for _ in 0..500 {
            let mut tallies = BTreeMap::new();
            for [own, other] in [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]] {
                let chance = 1.0 / (1.0 + 10f64.powf((truth[other] - truth[own]) / 400.0));
                let mut pairs = [0; 5];
                for _ in 0..50 {
                    // The opening favours one colour, so the two games of a pair are not independent.
                    let edge = 0.2 * (2.0 * rng.f64() - 1.0);
                    let wins = [edge, -edge].map(|edge| usize::from(rng.f64() < chance + edge));
                    pairs[2 * (wins[0] + wins[1])] += 1;
                }
                tallies.insert([own, other], paired(pairs));
            }
            let ratings = fit(4, &tallies).into_iter().flatten().zip(truth);
            held += ratings
                .filter(|(rating, truth)| (rating.elo - truth).abs() <= rating.error)
                .count();
        }
        assert!((1_860..1_940).contains(&held), "{held} of 2,000");
    }
}
