use wuzi_engine::{Engine, Limits, Unobserved};
use wuzi_rules::*;

fn referee(rule: Rule, opening: OpeningRule, actions: &str) -> Referee {
    let game = Game::new(Rules::five_in_a_row(Size::default(), rule).unwrap());
    let mut referee = Referee::new(game, Terms { opening, ..Terms::default() });
    actions
        .split_terminator(',')
        .for_each(|action| referee.act(action.parse().unwrap(), 0).unwrap());
    referee
}

fn negotiate(engine: &mut Engine, referee: &Referee, seed: u64) -> Option<Action> {
    engine.negotiate(referee, Limits::nodes(20_000), seed, &mut Unobserved)
}

fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_hash_bytes(1 << 20);
    engine
}

#[test]
fn the_computer_takes_either_seat_through_every_rule_whatever_the_other_does() {
    let (mut engine, mut rng) = (engine(), fastrand::Rng::with_seed(1));
    for (&opening, own) in OpeningRule::ALL
        .iter()
        .flat_map(|opening| Seat::ALL.repeat(2).into_iter().map(move |seat| (opening, seat)))
    {
        let mut referee = referee(Rule::Renju, opening, "");
        while referee.demand() != Demand::Play {
            let points = referee.allowed_points().map(|point| referee.action_at(point));
            let any = rng.choice(
                points
                    .chain(referee.decisions().into_iter().map(Action::Decide))
                    .collect::<Vec<_>>(),
            );
            let action = if referee.to_act() == own {
                negotiate(&mut engine, &referee, rng.u64(..))
            } else {
                any
            };
            assert_eq!(referee.act(action.unwrap(), 0), Ok(()), "{opening}");
        }
        assert_eq!(negotiate(&mut engine, &referee, 0), None);
    }
}

#[test]
fn the_winning_colour_is_taken_in_lopsided_openings() {
    let (mut engine, mut rng, mut right) = (engine(), fastrand::Rng::with_seed(2), 0);
    for number in 0..100 {
        // One side has neighbouring stones in the middle, and the other's are along the edge.
        let (winner, column, row) = (Color::ALL[number % 2], rng.i32(5..9), rng.i32(5..9));
        let middle = [(column, row), (column + 1, row + rng.i32(-1..=1))]
            .map(|(column, row)| Point::new(column, row).unwrap());
        let edge = [(0, rng.i32(0..15)), (14, rng.i32(0..15)), (rng.i32(1..14), 0)]
            .map(|(column, row)| Point::new(column, row).unwrap());
        let actions = match winner {
            Color::Black => format!("{},{},{}", middle[0], edge[0], middle[1]),
            Color::White => {
                format!("{},{},{},extend,{},{}", edge[0], middle[0], edge[1], middle[1], edge[2])
            }
        };
        let mut referee = referee(Rule::Standard, OpeningRule::Swap2, &actions);
        let chooser = referee.to_act();
        referee.act(negotiate(&mut engine, &referee, 0).unwrap(), 0).unwrap();
        right += u32::from(referee.color(chooser) == winner);
    }
    assert!(right >= 95, "{right}");
}

#[test]
fn white_keeps_the_fifth_move_that_is_worst_for_black() {
    let referee = referee(Rule::Renju, OpeningRule::Rif, "h8,h9,i9,keep,j10,offer g7,offer a1");
    assert_eq!(negotiate(&mut engine(), &referee, 0), "a1".parse().ok());
}
