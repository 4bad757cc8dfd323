use crate::opening_rule::Step;
use crate::{
    Action, Clocks, Color, Decision, Ending, Game, Move, OpeningRule, Outcome, Point, Refusal,
    Seat, Zone,
};

/// How a game is conducted, besides the rules of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Terms {
    /// How it begins.
    pub opening: OpeningRule,
    /// The players' time.
    pub clocks: Clocks,
}

/// What the player to act must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// An ordinary move.
    Play,
    /// Place the next stone of the opening, whichever its colour.
    Place(Zone),
    /// Keep the colours or swap them; or extend, if [`Referee::decisions`] has that.
    Choose,
    /// Say how many fifth moves will be offered.
    Declare,
    /// Offer one of this many fifth moves.
    Offer(u8),
    /// Play one of the offered fifth moves.
    Pick,
}

/// A [`Game`] with an opening rule and clocks. The caller supplies the time.
///
/// ```
/// # use wuzi_rules::*;
/// let terms = Terms { opening: OpeningRule::Swap1, ..Terms::default() };
/// let mut referee = Referee::new(Game::new(Rules::default()), terms);
/// referee.act("h8".parse()?, 0)?;
/// referee.act("swap".parse()?, 0)?;
/// assert_eq!(referee.color(referee.to_act()), Color::White);
/// assert_eq!(referee.to_act(), Seat::First);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Referee {
    game: Game,
    terms: Terms,
    /// What is left of the opening.
    #[cfg_attr(feature = "transfer", serde(with = "crate::opening_rule::by_place"))]
    steps: &'static [Step],
    swapped: bool,
    declared: u8,
    offers: Vec<Point>,
    left: [Option<u32>; 2],
}

impl Referee {
    /// The opening rule holds only if it suits the game, and the board is empty.
    pub fn new(game: Game, mut terms: Terms) -> Self {
        if !terms.opening.suits(game.rules())
            || game.position().stones().next().is_some()
            || game.to_move() != game.rules().first()
        {
            terms.opening = OpeningRule::Free;
        }
        let left = terms.clocks.0.map(|control| control.map(|control| control.initial()));
        Self {
            game,
            terms,
            steps: terms.opening.steps(),
            swapped: false,
            declared: 0,
            offers: Vec::new(),
            left,
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The terms in force.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The colour that a seat holds now.
    pub fn color(&self, seat: Seat) -> Color {
        let first = self.game.rules().first();
        if (seat == Seat::First) != self.swapped { first } else { !first }
    }

    /// Who holds a colour now.
    pub fn seat(&self, color: Color) -> Seat {
        if self.color(Seat::First) == color { Seat::First } else { Seat::Second }
    }

    /// Whose action is awaited.
    pub fn to_act(&self) -> Seat {
        self.seat(self.steps.first().map_or(self.game.to_move(), |step| step.by()))
    }

    /// What is awaited, while the game is not over.
    pub fn demand(&self) -> Demand {
        match self.steps.first() {
            None => Demand::Play,
            Some(&Step::Place(_, zone)) => Demand::Place(zone),
            Some(Step::Choose(..)) => Demand::Choose,
            Some(Step::Declare(..)) => Demand::Declare,
            Some(Step::Offer(count)) => Demand::Offer(count.unwrap_or(self.declared)),
            Some(Step::Pick) => Demand::Pick,
        }
    }

    /// The fifth moves on offer.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// How many fifth moves are yet to be offered or picked from, once that is known.
    pub fn offer_count(&self) -> Option<u8> {
        let count = |step: &Step| {
            if let Step::Offer(count) = step { Some(count.unwrap_or(self.declared)) } else { None }
        };
        self.steps.iter().find_map(count).filter(|&count| count > 0)
    }

    /// How many stones the player to act places before the other may swap; `None` if the other may not.
    pub fn stones_before_swap(&self) -> Option<usize> {
        let own = self.steps.iter().take_while(|step| {
            step.by() == self.steps[0].by() && !matches!(step, Step::Choose(..))
        });
        let next = self.steps.get(own.clone().count());
        matches!(next, Some(Step::Choose(..)))
            .then(|| own.filter(|step| matches!(step, Step::Place(..))).count())
    }

    /// The choices of a colour or a number that are open.
    pub fn decisions(&self) -> Vec<Decision> {
        match self.steps.first().filter(|_| self.game.outcome().is_none()) {
            Some(Step::Choose(_, [])) => vec![Decision::Keep, Decision::Swap],
            Some(Step::Choose(..)) => vec![Decision::Keep, Decision::Swap, Decision::Extend],
            Some(&Step::Declare(_, most)) => (1..=most).map(Decision::Declare).collect(),
            _ => Vec::new(),
        }
    }

    /// What choosing this point would mean now.
    pub fn action_at(&self, point: Point) -> Action {
        match self.demand() {
            Demand::Offer(_) => Action::Decide(Decision::Offer(point)),
            _ => Action::Move(Move::Place(point)),
        }
    }

    /// The points that may be chosen now.
    pub fn allowed_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.game
            .position()
            .empty_points()
            .filter(|&point| self.check(self.action_at(point)).is_ok())
    }

    /// Whether [`Referee::act`] would accept the action.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let position = self.game.position();
        match (self.demand(), action) {
            _ if self.game.outcome().is_some() => Err(Refusal::GameOver),
            (Demand::Play, Action::Move(mv)) => self.game.check(mv),
            (Demand::Place(zone), Action::Move(mv @ Move::Place(point))) => {
                self.game.check(mv)?;
                let distance = point.distance(position.size().center());
                let outside = matches!(zone, Zone::Within(most) if distance > most)
                    || matches!(zone, Zone::Beyond(least) if distance < least);
                if outside { Err(Refusal::OutsideZone(point, zone)) } else { Ok(()) }
            }
            (Demand::Offer(_), Action::Decide(Decision::Offer(point))) => {
                self.game.check(Move::Place(point))?;
                let twin = self.offers.iter().find(|&&offer| position.is_same_shape(offer, point));
                twin.map_or(Ok(()), |&twin| Err(Refusal::SameAsOffer(point, twin)))
            }
            (Demand::Pick, Action::Move(Move::Place(point))) if self.offers.contains(&point) => {
                Ok(())
            }
            (_, Action::Decide(decision)) if self.decisions().contains(&decision) => Ok(()),
            _ => Err(Refusal::NotAsked),
        }
    }

    /// Takes an action of the player to act, who spent `millis` on it. It is for the caller to see
    /// first, with [`Referee::flag`], that the time had not run out.
    pub fn act(&mut self, action: Action, millis: u32) -> Result<(), Refusal> {
        self.check(action)?;
        let (actor, mut rest) = (self.to_act(), self.steps.get(1..).unwrap_or_default());
        let left = self.time_left(actor, millis);
        match (action, self.steps.first()) {
            (Action::Move(mv), _) => {
                self.game.play(mv)?;
                self.offers.clear();
            }
            (Action::Decide(Decision::Swap), _) => self.swapped ^= true,
            (Action::Decide(Decision::Extend), Some(Step::Choose(_, other_way))) => {
                rest = other_way
            }
            (Action::Decide(Decision::Declare(count)), _) => self.declared = count,
            (Action::Decide(Decision::Offer(point)), _) => {
                self.offers.push(point);
                if self.demand() != Demand::Offer(self.offers.len() as u8) {
                    rest = self.steps;
                }
            }
            _ => {}
        }
        self.steps = rest;
        let turn_is_over = self.to_act() != actor;
        let control = self.terms.clocks.of(actor);
        self.left[actor as usize] = left
            .zip(control)
            .map(|(left, control)| if turn_is_over { control.after_turn(left) } else { left });
        Ok(())
    }

    /// A seat's milliseconds, when the one that was last asked has been thinking for `running`.
    pub fn time_left(&self, seat: Seat, running: u32) -> Option<u32> {
        let spent = if seat == self.to_act() { running } else { 0 };
        self.left[seat as usize].map(|left| left.saturating_sub(spent))
    }

    /// The result if the player to act has run out of time after thinking for `running`.
    pub fn flag(&self, running: u32) -> Option<Outcome> {
        let fallen =
            self.game.outcome().is_none() && self.time_left(self.to_act(), running) == Some(0);
        fallen.then(|| Outcome::win(self.color(!self.to_act()), Ending::Timeout))
    }

    /// Ends the game for a reason that is not on the board.
    pub fn end(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        self.game.end(outcome)
    }
}
