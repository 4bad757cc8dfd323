mod common;

use std::collections::HashSet;

use common::{game, game_under, problems};
use wuzi_engine::{Engine, Finding, Level, Limits, Means, Proof, Unobserved};
use wuzi_rules::{Color, Game, Move, Point, Position, Rule, Rules, Size};

fn solve(game: &Game, means: Means, most_moves: Option<u32>) -> Finding {
    let mut limits = Limits::nodes(50_000_000);
    limits.depth = most_moves;
    Engine::new().solve(game, means, limits, &mut Unobserved).finding
}

fn proof(game: &Game, means: Means) -> Proof {
    let Finding::Win(proof) = solve(game, means, None) else {
        panic!("no win in {:?}", game.moves())
    };
    proof
}

fn any_proof(engine: &mut Engine, game: &Game) -> Option<Proof> {
    engine.solve_by_any_means(game, Limits::nodes(20_000_000), &mut Unobserved).proof()
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

fn fives(position: &Position, color: Color) -> Vec<Point> {
    position.empty_points().filter(|&point| position.wins_at(point, color)).collect()
}

/// Checks wins with the plain rules alone; the solver only suggests the attacker's moves.
#[derive(Default)]
struct Sceptic {
    engine: Engine,
    accepted: HashSet<Position>,
    allows_quiet_moves: bool,
}

impl Sceptic {
    /// The legal moves that the attacker cannot answer with a five.
    fn defences(game: &Game) -> Vec<Game> {
        let threats = fives(game.position(), !game.to_move());
        let moves = game
            .position()
            .legal_points()
            .map(Move::Place)
            .chain(game.check(Move::Pass).map(|()| Move::Pass));
        let holds = |next: &Game| {
            let wins = |&point: &Point| {
                next.position().stone(point).is_none()
                    && next.position().wins_at(point, next.to_move())
            };
            next.outcome().is_some() || !threats.iter().any(wins)
        };
        moves.map(|mv| after(game, mv)).filter(holds).collect()
    }

    /// Whether playing these fours in turn wins against everything.
    fn fours_win(game: &Game, fours: &[Point]) -> bool {
        let Some((&four, rest)) = fours.split_first() else { return false };
        if game.check(Move::Place(four)).is_err() {
            return false;
        }
        let next = after(game, Move::Place(four));
        match next.outcome() {
            Some(outcome) => outcome.winner.is_some(),
            None => {
                !fives(next.position(), game.to_move()).is_empty()
                    && Self::defences(&next).iter().all(|reply| Self::fours_win(reply, rest))
            }
        }
    }

    /// Returns the attacker's moves if they are all fours.
    fn accept(&mut self, game: &Game, most_moves: u32) -> Vec<Point> {
        let mut limits = Limits::default();
        limits.depth = Some(most_moves);
        let proof = self.engine.solve(game, Means::Threats, limits, &mut Unobserved).proof();
        let quietly = |sceptic: &mut Self| {
            sceptic.allows_quiet_moves.then(|| any_proof(&mut sceptic.engine, game))?
        };
        let proof = proof.or_else(|| quietly(self));
        let proof = proof.unwrap_or_else(|| panic!("a defence holds: {:?}", game.moves()));
        let attack: Vec<Point> = proof.line.iter().step_by(2).copied().collect();
        if Self::fours_win(game, &attack) {
            return attack;
        }
        let mut known: Vec<Vec<Point>> = Vec::new();
        for reply in Self::defences(&after(game, Move::Place(attack[0]))) {
            if self.accepted.insert(reply.position().clone())
                && !known.iter().any(|fours| Self::fours_win(&reply, fours))
            {
                known.push(self.accept(&reply, proof.moves - 1));
            }
        }
        Vec::new()
    }

    fn check(&mut self, game: &Game, proof: &Proof) {
        let (&last, before) = proof.line.split_last().unwrap();
        let end = before.iter().fold(game.clone(), |game, &point| after(&game, Move::Place(point)));
        assert!(end.position().wins_at(last, game.to_move()), "{proof:?} ends on no five");
        assert!(end.to_move() == game.to_move() || end.position().foul(last).is_some());
        assert!(proof.line.len() < 2 * proof.moves as usize);
        self.allows_quiet_moves = proof.has_quiet_moves;
        self.accept(game, proof.moves);
    }
}

#[test]
fn a_win_by_fours_takes_its_moves_and_no_fewer() {
    //  9 . O . . X . .
    //  8 . . . . X . .
    //  7 O X X X * . .
    let game = game(Rule::Freestyle, "e7d7f7e9g7a1h8a3h9a5");
    let proof = proof(&game, Means::Fours);
    assert_eq!(
        (proof.line[0].to_string(), proof.moves, proof.is_shortest),
        ("h7".to_owned(), 3, true)
    );
    Sceptic::default().check(&game, &proof);
    assert_eq!(solve(&game, Means::Threats, Some(2)), Finding::NoThreatWin);
}

#[test]
fn a_double_three_needs_threats_and_is_a_foul_in_renju() {
    let moves = "f8a1g8a4h9o1h10o4";
    assert_eq!(solve(&game(Rule::Freestyle, moves), Means::Fours, None), Finding::NoThreatWin);
    let proof = proof(&game(Rule::Freestyle, moves), Means::Threats);
    assert_eq!((proof.moves, proof.means), (3, Means::Threats));
    assert_eq!(solve(&game(Rule::Renju, moves), Means::Threats, Some(3)), Finding::NoThreatWin);
}

#[test]
fn white_wins_by_forcing_a_foul() {
    // White's four on the diagonal can be blocked only at h8, where Black has two threes.
    let game = game(Rule::Renju, "f8d4g8e5h9f6h10a15c3");
    let proof = proof(&game, Means::Fours);
    assert_eq!(proof.line.iter().map(Point::to_string).collect::<Vec<_>>(), ["g7", "h8"]);
    Sceptic::default().check(&game, &proof);
}

#[test]
fn a_threat_is_told_from_a_win_and_a_spent_budget_from_both() {
    let (three, two_threes) =
        (game(Rule::Freestyle, "f8a1g8a4h8"), game(Rule::Freestyle, "f8a1g8a4h9o1h10o4h8"));
    let mut limits = Limits::nodes(1_000_000);
    limits.depth = Some(3);
    let threat =
        |game| Engine::new().solve_threat(game, Means::Threats, limits, &mut Unobserved).finding;
    assert_eq!(threat(&three), Finding::NoThreatWin);
    assert!(matches!(threat(&two_threes), Finding::Win(proof) if proof.line.len() == 4));
    let hard = problems::forced_wins().pop().unwrap();
    assert_eq!(
        Engine::new().solve(&hard, Means::Threats, Limits::nodes(3), &mut Unobserved).finding,
        Finding::Unknown
    );
}

#[test]
fn every_win_claimed_in_random_games_stands_against_every_defence() {
    let (mut engine, mut sceptic) = (Engine::new(), Sceptic::default());
    let mut limits = Limits::nodes(20_000);
    limits.depth = Some(6);
    for rule in Rule::ALL {
        let mut checked = [0, 0];
        for seed in 0..12 {
            let mut game =
                game_under(Rules::five_in_a_row(Size::new(11, 11).unwrap(), rule).unwrap(), "");
            while let Some(mv) = engine.play(
                &game,
                Level::new([6, 3][(seed as usize + game.moves().len()) % 2]).unwrap(),
                limits,
                seed * 100 + game.moves().len() as u64,
                &mut Unobserved,
            ) {
                if let Some(proof) =
                    engine.solve(&game, Means::Threats, limits, &mut Unobserved).proof()
                {
                    sceptic.check(&game, &proof);
                    checked[usize::from(proof.means == Means::Threats)] += 1;
                }
                game.play(mv).unwrap();
            }
        }
        assert!(checked.iter().all(|&count| count >= 3), "{rule}: {checked:?}");
    }
}

#[test]
fn short_wins_that_threats_miss_are_proved() {
    for game in problems::short_wins() {
        assert!(any_proof(&mut Engine::new(), &game).is_some(), "{:?}", game.moves());
    }
    let even = game(Rule::Freestyle, "a1o15");
    assert_eq!(any_proof(&mut Engine::new(), &even), None);
}

#[test]
#[ignore = "takes a minute"]
fn wins_with_quiet_moves_stand_against_every_defence() {
    let mut checked = 0;
    for game in problems::short_wins() {
        let proof = any_proof(&mut Engine::new(), &game).unwrap();
        Sceptic::default().check(&game, &proof);
        checked += usize::from(proof.has_quiet_moves);
    }
    assert!(checked >= 2, "{checked}");
}

#[test]
#[ignore = "reads ../shared"]
fn the_shared_problems_are_proved() {
    for game in problems::shared_wins_by_fours() {
        Sceptic::default().check(&game, &proof(&game, Means::Fours));
    }
    for game in problems::shared_composed() {
        Sceptic::default().check(&game, &proof(&game, Means::Threats));
    }
}

#[test]
#[ignore = "takes a minute"]
fn wins_from_real_games_stand_against_every_defence() {
    let mut engine = Engine::new();
    let mut solve = |game: Game| {
        Some((
            engine.solve(&game, Means::Threats, Limits::nodes(100_000), &mut Unobserved).proof()?,
            game,
        ))
    };
    let short: Vec<_> = problems::forced_wins()
        .into_iter()
        .filter_map(&mut solve)
        .filter(|(proof, _)| proof.moves <= 8)
        .collect();
    assert!(short.len() >= 30, "{}", short.len());
    short.iter().for_each(|(proof, game)| Sceptic::default().check(game, proof));
}
