//! Opening rules and clocks in words.

use wuzi_rules::{
    Action, Clocks, Decision, Demand, OpeningRule, Referee, Rules, Terms, TimeControl, Zone,
};

use crate::settings::start::Start;
use crate::texts::bundle::Texts;

impl Texts {
    pub fn opening_rule(&self, rule: OpeningRule) -> String {
        self.get(&format!("opening-{rule}"))
    }

    pub fn start(&self, start: Start) -> String {
        match start {
            Start::Rule(rule) => self.opening_rule(rule),
            Start::Balanced => self.get("opening-balanced"),
            Start::Named(opening) => self.named_opening(opening),
        }
    }

    pub fn start_summary(&self, start: Start) -> String {
        self.get(&match start {
            Start::Rule(rule) => format!("opening-{rule}-summary"),
            Start::Balanced => "opening-balanced-summary".to_owned(),
            Start::Named(_) => "opening-named-summary".to_owned(),
        })
    }

    pub fn time_control(&self, control: Option<TimeControl>) -> String {
        let scaled = |millis: u32, unit: f64| (f64::from(millis) / unit * 100.0).round() / 100.0;
        match control {
            None => self.get("clock-none"),
            Some(TimeControl::PerMove(millis)) => {
                self.with("clock-per-move", &[("seconds", &scaled(millis, 1e3))])
            }
            Some(TimeControl::Game { base, increment: 0 }) => {
                self.with("clock-sudden-death", &[("minutes", &scaled(base, 6e4))])
            }
            Some(TimeControl::Game { base, increment }) => self.with(
                "clock-increment",
                &[("minutes", &scaled(base, 6e4)), ("seconds", &scaled(increment, 1e3))],
            ),
        }
    }

    /// Such as "Renju · 15×15 · Swap2 · 5 min + 3 s".
    pub fn conditions(&self, rules: Rules, Terms { opening, clocks }: Terms) -> String {
        let mut controls = clocks.0.map(|control| self.time_control(control)).to_vec();
        controls.dedup();
        let terms = [
            (opening != OpeningRule::Free).then(|| self.opening_rule(opening)),
            (clocks != Clocks::default()).then(|| controls.join(" / ")),
        ];
        [self.rules(rules)]
            .into_iter()
            .chain(terms.into_iter().flatten())
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// The same over a board, where tic-tac-toe goes by its name.
    pub(crate) fn game_title(&self, rules: Rules, terms: Terms) -> String {
        let conditions = self.conditions(rules, terms);
        let name = format!("{} · {}", self.get("preset-tic-tac-toe"), rules.size());
        if rules.size().area() == 9 {
            conditions.replace(&self.rules(rules), &name)
        } else {
            conditions
        }
    }

    pub(super) fn zone(&self, zone: Zone) -> String {
        match zone {
            Zone::Anywhere => self.get("zone-anywhere"),
            Zone::Within(0) => self.get("zone-center"),
            Zone::Within(distance) => self.with("zone-within", &[("side", &(2 * distance + 1))]),
            Zone::Beyond(distance) => self.with("zone-beyond", &[("side", &(2 * distance - 1))]),
        }
    }

    /// What the opening rule asks, if anything.
    pub fn demand(&self, referee: &Referee) -> Option<String> {
        let (game, offers) = (referee.game(), referee.offers());
        let asked = match referee.demand() {
            Demand::Play => return None,
            Demand::Place(zone) => {
                let stone = self.get(&format!("demand-stone-{}", game.to_move()));
                self.with(
                    "demand-place",
                    &[
                        ("number", &(game.moves().len() + 1)),
                        ("stone", &stone),
                        ("zone", &self.zone(zone)),
                    ],
                )
            }
            Demand::Choose => self.get("demand-choose"),
            Demand::Declare => self.get("demand-declare"),
            Demand::Offer(all) => {
                return Some(
                    self.with("demand-offer", &[("number", &(offers.len() + 1)), ("all", &all)]),
                );
            }
            Demand::Pick => self.with(
                "demand-pick",
                &[(
                    "points",
                    &offers.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
                )],
            ),
        };
        let ahead = referee
            .offer_count()
            .map(|count| self.with("demand-offers-ahead", &[("count", &count)]));
        let stones = referee.stones_before_swap().filter(|_| referee.demand() != Demand::Choose);
        let swap = stones.map(|stones| match stones {
            ..=1 => self.get("demand-swap-ahead"),
            _ => self.with("demand-swap-later", &[("number", &(game.moves().len() + stones))]),
        });
        let sentences = Vec::from_iter([asked].into_iter().chain(swap).chain(ahead));
        // A Chinese or Japanese full stop has its own space.
        Some(sentences.join(" ").replace("。 ", "。"))
    }

    /// A choice that is open, as its button says it.
    pub fn decision(&self, referee: &Referee, decision: Decision) -> String {
        let own = referee.color(referee.to_act());
        match decision {
            Decision::Keep => self.get(&format!("decision-take-{own}")),
            Decision::Swap => self.get(&format!("decision-take-{}", !own)),
            Decision::Extend => self.get(&format!("decision-extend-{}", referee.terms().opening)),
            Decision::Declare(count) => count.to_string(),
            Decision::Offer(point) => point.to_string(),
        }
    }

    /// An action that has been taken.
    pub fn action(&self, action: Action) -> String {
        match action {
            Action::Move(mv) => self.mv(mv),
            Action::Decide(Decision::Keep) => self.get("decided-keep"),
            Action::Decide(Decision::Swap) => self.get("decided-swap"),
            Action::Decide(Decision::Extend) => self.get("decided-extend"),
            Action::Decide(Decision::Declare(count)) => {
                self.with("decided-declare", &[("number", &count)])
            }
            Action::Decide(Decision::Offer(point)) => {
                self.with("decided-offer", &[("point", &point)])
            }
        }
    }

    /// Tells of a choice that leaves no mark on the board. `referee` is as it was before.
    pub(crate) fn announcement(
        &self,
        name: &str,
        referee: &Referee,
        action: Action,
    ) -> Option<String> {
        let what = match action {
            Action::Move(wuzi_rules::Move::Pass) => {
                return Some(
                    self.with("note-passed", &[("color", &self.color(referee.game().to_move()))]),
                );
            }
            Action::Move(_) | Action::Decide(Decision::Offer(_)) => return None,
            Action::Decide(Decision::Declare(_)) => self.action(action),
            Action::Decide(decision @ (Decision::Keep | Decision::Swap)) => {
                let own = referee.color(referee.to_act());
                let color = self.color(if decision == Decision::Keep { own } else { !own });
                return Some(self.with("note-takes", &[("name", &name), ("color", &color)]));
            }
            Action::Decide(decision) => self.decision(referee, decision),
        };
        Some(self.with("note-decided", &[("name", &name), ("what", &what)]))
    }
}
