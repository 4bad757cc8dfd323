use wuzi_rules::*;

fn referee(opening: OpeningRule, clocks: &str) -> Referee {
    Referee::new(Game::new(Rules::default()), Terms { opening, clocks: clocks.parse().unwrap() })
}

/// Plays actions separated by commas, and returns who took each, as 1 or 2.
fn play(referee: &mut Referee, actions: &str) -> String {
    let act = |action: &str| {
        let seat = referee.to_act() as u8 + 1;
        referee
            .act(action.parse().unwrap(), 1_000)
            .unwrap_or_else(|refusal| panic!("{action}: {refusal}"));
        seat.to_string()
    };
    actions.split(',').map(act).collect()
}

#[test]
fn each_rule_asks_the_right_player_at_each_step() {
    let ten: String = ('a'..='j').map(|column| format!("offer {column}1,")).collect();
    for (opening, actions, seats, black) in [
        ("pro", "h8,a1,k8,a2", "1212", Seat::First),
        ("Long Pro", "h8,h9,l8,a2", "1212", Seat::First),
        ("swap1", "c3,swap,h8,h9", "1212", Seat::Second),
        ("swap", "a1,b1,c1,keep,d1,e1", "111221", Seat::First),
        ("swap2", "a1,b1,c1,swap,d1,e1", "111212", Seat::Second),
        ("swap2", "a1,b1,c1,extend,d1,e1,swap,f1,g1", "111222112", Seat::Second),
        ("rif", "h8,h9,j10,swap,a1,offer a2,offer a3,a3,a4,a5", "1112122112", Seat::Second),
        ("yamaguchi", "h8,i9,j6,declare 1,keep,a1,offer a2,a2,a4", "111122122", Seat::First),
        (
            "Soosõrv-8",
            "h8,i9,j6,swap,a1,declare 2,swap,offer a2,offer a3,a2,a4",
            "11121121122",
            Seat::First,
        ),
        (
            "taraguchi10",
            "h8,swap,h9,keep,j10,swap,k8,keep,l8,swap,a1,a2",
            "121221211212",
            Seat::Second,
        ),
        (
            "taraguchi10",
            &format!("h8,keep,h9,keep,j10,keep,k8,extend,{ten}c1,a2"),
            "12211221111111111122",
            Seat::First,
        ),
    ] {
        let mut referee = referee(opening.parse().unwrap(), "none");
        assert_eq!(play(&mut referee, actions), seats, "{opening}");
        assert_eq!(
            (referee.demand(), referee.seat(Color::Black)),
            (Demand::Play, black),
            "{opening}"
        );
    }
}

#[test]
fn what_a_rule_does_not_allow_is_refused_with_the_reason() {
    let point = |text: &str| text.parse::<Point>().unwrap();
    for (opening, before, action, refusal) in [
        (OpeningRule::Pro, "h8,a1", "j10", Refusal::OutsideZone(point("j10"), Zone::Beyond(3))),
        (OpeningRule::Rif, "h8,h9", "k8", Refusal::OutsideZone(point("k8"), Zone::Within(2))),
        (OpeningRule::Rif, "h8,h9,h10", "a1", Refusal::NotAsked),
        (OpeningRule::Rif, "h8,h9,h10", "extend", Refusal::NotAsked),
        (OpeningRule::Soosorv8, "h8,h9,h10,keep,a1", "declare 9", Refusal::NotAsked),
        (
            OpeningRule::Rif,
            "h8,h9,h10,keep,h7,offer g8",
            "offer i8",
            Refusal::SameAsOffer(point("i8"), point("g8")),
        ),
        // The stones are symmetric about a point that is not the centre.
        (
            OpeningRule::Rif,
            "h8,h9,i9,keep,i8,offer g7",
            "offer j10",
            Refusal::SameAsOffer(point("j10"), point("g7")),
        ),
        (OpeningRule::Rif, "h8,h9,h10,keep,i7,offer g8,offer i8", "a1", Refusal::NotAsked),
    ] {
        let mut referee = referee(opening, "none");
        play(&mut referee, before);
        assert_eq!(referee.check(action.parse().unwrap()), Err(refusal), "{before} {action}");
    }
}

#[test]
fn clocks_belong_to_seats_and_are_topped_up_once_a_turn() {
    let mut referee = referee(OpeningRule::Swap2, "1+5,10/move");
    play(&mut referee, "a1,b1,c1,extend,d1");
    assert_eq!(Seat::ALL.map(|seat| referee.time_left(seat, 500)), [Some(62_000), Some(7_500)]);
    play(&mut referee, "e1,swap");
    assert_eq!(Seat::ALL.map(|seat| referee.time_left(seat, 0)), [Some(61_000), Some(10_000)]);
    assert_eq!(
        [60_999, 61_000].map(|running| referee.flag(running)),
        [None, Some(Outcome::win(Color::Black, Ending::Timeout))]
    );
    for text in ["5+3", "0.5+0,none", "30/move"] {
        assert_eq!(text.parse::<Clocks>().unwrap().to_string(), text);
    }
    assert!(
        ["", "0", "5+", "-1", "NaN", "9999", "5+3,1,1"]
            .iter()
            .all(|text| text.parse::<Clocks>().is_err())
    );
}

#[test]
fn no_sequence_of_actions_makes_an_illegal_game_or_a_dead_end() {
    let mut rng = fastrand::Rng::with_seed(7);
    for (&opening, rule) in OpeningRule::ALL
        .iter()
        .flat_map(|opening| Rule::ALL.repeat(2).into_iter().map(move |rule| (opening, rule)))
    {
        let rules =
            Rules::five_in_a_row(Size::new(rng.i32(9..12), rng.i32(9..12)).unwrap(), rule).unwrap();
        let mut referee =
            Referee::new(Game::new(rules), Terms { opening, clocks: "1+1".parse().unwrap() });
        while referee.game().outcome().is_none() {
            let (point, before) =
                (Point::new(rng.i32(0..13), rng.i32(0..13)).unwrap(), referee.clone());
            let decisions = [
                Decision::Keep,
                Decision::Swap,
                Decision::Extend,
                Decision::Declare(rng.u8(..14)),
                Decision::Offer(point),
            ];
            let moves = [Move::Pass, Move::Place(point), Move::Place(point)].map(Action::Move);
            let action = rng
                .choice(decisions.map(Action::Decide).into_iter().chain(moves).collect::<Vec<_>>())
                .unwrap();
            assert_eq!(action.to_string().parse(), Ok(action));
            if referee.act(action, rng.u32(..)).is_err() {
                assert_eq!(referee, before);
                assert!(
                    referee.demand() == Demand::Play
                        || referee.allowed_points().next().is_some()
                        || !referee.decisions().is_empty()
                );
            }
        }
        let mut replayed = Game::new(rules);
        referee.game().moves().iter().for_each(|&mv| replayed.play(mv).unwrap());
        assert_eq!((&replayed, referee.demand()), (referee.game(), Demand::Play));
    }
}
