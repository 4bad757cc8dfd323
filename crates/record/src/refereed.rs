//! A record as a log of actions: swaps and offers are nodes without a move.

use wuzi_rules::{Action, ByColor, Decision, Game, Referee, Seat, Terms};

use crate::{NodeId, Player, Record};

impl Record {
    /// A record of a game's set-up stones and moves.
    pub fn from_game(game: &Game) -> Self {
        let mut start = game.clone();
        while start.take_back().is_some() {}
        let mut record = Self::from_position(start.position());
        let colors = [start.to_move(), !start.to_move()].into_iter().cycle();
        colors
            .zip(game.moves())
            .fold(NodeId::ROOT, |node, (color, &mv)| record.add(node, Some((color, mv))));
        record.header.result = game.outcome();
        record
    }

    /// The node's move or decision.
    pub fn action(&self, id: NodeId) -> Option<Action> {
        self.turn(id)
            .map(|(_, mv)| Action::Move(mv))
            .or(self.notes(id).decision.map(Action::Decide))
    }

    /// The child that takes this action, added if there is none. `referee` is as at the parent.
    pub fn add_action(&mut self, parent: NodeId, referee: &Referee, action: Action) -> NodeId {
        if let Some(known) = self.children(parent).find(|&child| self.action(child) == Some(action))
        {
            return known;
        }
        let turn =
            if let Action::Move(mv) = action { Some((referee.game().to_move(), mv)) } else { None };
        let node = self.add(parent, turn);
        match action {
            Action::Decide(decision) => self.notes_mut(node).decision = Some(decision),
            Action::Move(mv) if !referee.offers().is_empty() => {
                self.notes_mut(node).offered = referee
                    .offers()
                    .iter()
                    .copied()
                    .filter(|&offer| Some(offer) != mv.point())
                    .collect();
            }
            Action::Move(_) => {}
        }
        node
    }

    /// The referee at a node. A line that breaks the record's terms is left without any.
    pub fn referee_at(&self, id: NodeId) -> Referee {
        let game = self.game_at(id);
        if self.header.terms != Terms::default() {
            let mut referee = Referee::new(self.game_at(NodeId::ROOT), self.header.terms);
            let mut actions = self
                .path(id)
                .into_iter()
                .filter_map(|node| Some((self.action(node)?, self.notes(node).millis)));
            let followed =
                actions.all(|(action, millis)| referee.act(action, millis.unwrap_or(0)).is_ok());
            if followed && referee.game().position() == game.position() {
                // It has ended already if the ending is on the board.
                let _ = game.outcome().map(|outcome| referee.end(outcome));
                return referee;
            }
        }
        Referee::new(game, Terms::default())
    }

    /// Who holds the colour that moves first, at the end of the main line.
    fn first_colors_seat(&self) -> Seat {
        let swaps = self
            .line_from(NodeId::ROOT)
            .filter(|&node| self.notes(node).decision == Some(Decision::Swap));
        Seat::ALL[swaps.count() % 2]
    }

    /// The players by [`Seat`]. The header has them by their colours at the end of the main line.
    pub fn seats(&self) -> [Player; 2] {
        let (first, holder) = (self.rules.first(), self.first_colors_seat());
        Seat::ALL
            .map(|seat| self.header.players[if seat == holder { first } else { !first }].clone())
    }

    /// Sets the header's players. Call it again after a change to the main line's swaps.
    pub fn set_seats(&mut self, seats: &[Player; 2]) {
        let (first, holder) = (self.rules.first(), self.first_colors_seat());
        self.header.players = ByColor::from_fn(|color| {
            seats[if color == first { holder } else { !holder } as usize].clone()
        });
    }
}
