//! The opening rules: SWAP2BOARD, and Yixin-Board's steps of Swap2 and Soosõrv.

use std::io::Write;

use wuzi_rules::{
    Action, Color, Decision, Demand, Game, Move, OpeningRule, Point, Referee, Rules, Size, Terms,
};

use super::answers::Brain;
use super::inbox::Interrupt;
use super::stones::{Owner, Stones};
use super::thinker::Thinker;
use crate::lines::{all_coordinates, coordinates};

fn take(referee: &mut Referee, action: Action) -> Result<(), String> {
    referee.act(action, 0).map_err(|refusal| refusal.to_string())
}

fn place(referee: &mut Referee, points: &[Point]) -> Result<(), String> {
    points.iter().try_for_each(|&point| take(referee, Action::Move(Move::Place(point))))
}

fn stones_of(referee: &Referee) -> Vec<Point> {
    referee.game().moves().iter().filter_map(|mv| mv.point()).collect()
}

/// These messages have a space where the rest of the protocol has a comma.
fn spaced(size: Size, point: Point) -> String {
    coordinates(size, point).replace(',', " ")
}

/// A message for each of the referee's stones but the first `known`.
fn new_stones(rule: &str, referee: &Referee, known: usize) -> String {
    let size = referee.game().rules().size();
    let message = |(point, number)| format!("MESSAGE {rule} MOVE{number} {}", spaced(size, point));
    Vec::from_iter(stones_of(referee).into_iter().zip(1..).skip(known).map(message)).join("\n")
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "YES" } else { "NO" }
}

impl<W: Write, T: Thinker> Brain<W, T> {
    fn referee(&mut self, opening: OpeningRule) -> Result<Referee, String> {
        let rules = Rules::five_in_a_row(self.stones()?.size, self.info.playable_rule()?);
        let rules = rules.ok().filter(|&rules| opening.suits(rules));
        let game = Game::new(rules.ok_or("an opening rule takes a board of at least 9x9")?);
        Ok(Referee::new(game, Terms { opening, ..Terms::default() }))
    }

    fn swap2_referee(&mut self, stones: &[Point]) -> Result<Referee, String> {
        if ![0, 3, 5].contains(&stones.len()) {
            return Err("Swap2 takes 0, 3 or 5 stones".to_owned());
        }
        let mut referee = self.referee(OpeningRule::Swap2)?;
        let (first, added) = stones.split_at(stones.len().min(3));
        place(&mut referee, first)?;
        if !added.is_empty() {
            take(&mut referee, Action::Decide(Decision::Extend))?;
        }
        place(&mut referee, added).map(|()| referee)
    }

    /// Takes the one action that is asked for, and returns it.
    fn act(&mut self, referee: &mut Referee, interrupt: &Interrupt) -> Result<Action, String> {
        let (thinker, request) = self.ask(referee.game(), interrupt);
        let action = match referee.demand() {
            Demand::Play => thinker.think(request).map(|point| Action::Move(Move::Place(point))),
            // Taking White is followed by a move, which needs time too.
            Demand::Choose => thinker.negotiate(referee, request, 0.5),
            _ => thinker.negotiate(referee, request, 1.0),
        };
        let action = action.ok_or("there is no move")?;
        take(referee, action).map(|()| action)
    }

    /// Acts until the other player is asked.
    fn take_turn(&mut self, referee: &mut Referee, interrupt: &Interrupt) -> Result<(), String> {
        let own = referee.to_act();
        while referee.to_act() == own {
            self.act(referee, interrupt)?;
        }
        Ok(())
    }

    /// `SWAP` takes Black; otherwise the answer is the stones that were added.
    pub fn swap2_board(&mut self) -> Result<String, String> {
        let given = self.read_points()?;
        let interrupt = self.inbox.interrupt();
        let mut referee = self.swap2_referee(&given)?;
        let (own, size) = (referee.to_act(), referee.game().rules().size());
        self.take_turn(&mut referee, &interrupt)?;
        let points = stones_of(&referee);
        // A manager sends the whole board next, but one that sends TURN is understood too.
        let mut stones = Stones::new(size);
        for (&point, color) in points.iter().zip(Color::ALL.into_iter().cycle()) {
            let is_own = referee.seat(color) == own;
            stones.place_at(point, if is_own { Owner::Brain } else { Owner::Opponent })?;
        }
        self.stones = Some(stones);
        self.info.spend(interrupt.elapsed());
        Ok(match &points[given.len()..] {
            [] => "SWAP".to_owned(),
            added => all_coordinates(size, added),
        })
    }

    /// The stones have come with YXBOARD. A move after taking White is asked for separately.
    pub fn swap2_step(&mut self, step: u8) -> Result<String, String> {
        let interrupt = self.inbox.interrupt();
        let given = if step == 1 { Vec::new() } else { self.stones()?.points() };
        if step > 1 && given.len() != usize::from(2 * step - 1) {
            return Err(format!("step {step} of Swap2 takes {} stones", 2 * step - 1));
        }
        let mut referee = self.swap2_referee(&given)?;
        let own = referee.to_act();
        if step == 1 || self.act(&mut referee, &interrupt)? == Action::Decide(Decision::Extend) {
            self.take_turn(&mut referee, &interrupt)?;
            return Ok(new_stones("SWAP2", &referee, given.len()));
        }
        let takes_black = yes_or_no(referee.color(own) == Color::Black);
        Ok(format!("MESSAGE SWAP2 SWAP{} {takes_black}", step - 1))
    }

    /// In step 6 the fifth moves on offer follow the four stones.
    fn soosorv_referee(
        &mut self,
        step: u8,
        given: &[Point],
        fifth_moves: u8,
    ) -> Result<Referee, String> {
        let count = [0, 3, 3, 4, 4, 4][usize::from(step - 1)];
        let parts =
            given.split_at_checked(count).filter(|(_, rest)| rest.is_empty() != (step == 6));
        let (stones, offered) =
            parts.ok_or(format!("step {step} of Soosorv has the wrong number of stones"))?;
        let mut referee = self.referee(OpeningRule::Soosorv8)?;
        let keep = Action::Decide(Decision::Keep);
        place(&mut referee, &stones[..count.min(3)])?;
        if step >= 3 {
            take(&mut referee, keep)?;
            place(&mut referee, &stones[3..])?;
        }
        // Yixin-Board lets its user offer twins.
        let mut offers: Vec<Point> = Vec::new();
        for &point in offered {
            if !offers.iter().any(|&other| referee.game().position().is_same_shape(other, point)) {
                offers.push(point);
            }
        }
        let declared =
            if step == 6 { u8::try_from(offers.len()).unwrap_or(0) } else { fifth_moves };
        let decisions = (step >= 4).then_some(Action::Decide(Decision::Declare(declared)));
        let offers = offers.into_iter().map(|point| Action::Decide(Decision::Offer(point)));
        for action in decisions.into_iter().chain((step >= 5).then_some(keep)).chain(offers) {
            take(&mut referee, action)?;
        }
        Ok(referee)
    }

    pub fn soosorv_step(&mut self, step: u8, fifth_moves: u8) -> Result<String, String> {
        let given = if step == 1 { Vec::new() } else { self.read_points()? };
        let interrupt = self.inbox.interrupt();
        let mut referee = self.soosorv_referee(step, &given, fifth_moves)?;
        let size = referee.game().rules().size();
        if matches!(step, 2 | 4 | 6) {
            return Ok(match self.act(&mut referee, &interrupt)? {
                Action::Move(Move::Place(picked)) => {
                    format!("MESSAGE SOOSORV MOVE5C {}", spaced(size, picked))
                }
                choice => {
                    let swaps = yes_or_no(choice == Action::Decide(Decision::Swap));
                    format!("MESSAGE SOOSORV SWAP{} {swaps}", step / 2)
                }
            });
        }
        self.take_turn(&mut referee, &interrupt)?;
        let placed = new_stones("SOOSORV", &referee, given.len());
        Ok(match step {
            1 => placed,
            3 => format!("{placed} {}", referee.offer_count().unwrap_or(1)),
            _ => {
                let offers = referee.offers().iter().map(|&point| spaced(size, point));
                let words =
                    ["REFRESH".to_owned()].into_iter().chain(offers).chain(["DONE".to_owned()]);
                Vec::from_iter(words.map(|word| format!("MESSAGE SOOSORV MOVE5 {word}"))).join("\n")
            }
        })
    }
}
