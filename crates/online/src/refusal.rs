//! Why a server says no.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// That of an order, or 0 for any other wish. Without one the connection is refused, and closes.
    pub id: Option<u64>,
    pub reason: Reason,
    /// In English.
    pub detail: String,
    /// A [`Cause`]'s name, for a client to word.
    #[serde(default)]
    pub cause: String,
    /// The number that the cause mentions.
    #[serde(default)]
    pub limit: u64,
}

impl Refusal {
    pub fn is(&self, cause: Cause) -> bool {
        self.cause == cause.name()
    }

    /// As the answer to an order, after which the connection goes on.
    pub fn answering(self, id: u64) -> Self {
        Self { id: Some(id), ..self }
    }
}

/// The kinds of refusal that every client knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Version,
    BadMessage,
    TooLarge,
    TooFast,
    Full,
    NoSuchRoom,
    NotAPlayer,
    NotNow,
    Illegal,
    #[serde(other)]
    Unknown,
}

macro_rules! causes {
    ($($cause:ident $name:literal $reason:ident $detail:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cause {
            $($cause,)*
        }

        impl Cause {
            pub const ALL: &[Self] = &[$(Self::$cause,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$cause => $name,)*
                }
            }

            /// `#` stands for a limit.
            fn reason_and_detail(self) -> (Reason, &'static str) {
                match self {
                    $(Self::$cause => (Reason::$reason, $detail),)*
                }
            }
        }
    };
}

causes! {
    Version "version" Version "the server speaks version #",
    Malformed "malformed" BadMessage "the message cannot be read",
    LongMessage "long-message" TooLarge "a message is text of up to # bytes",
    LongChat "long-chat" TooLarge "a line of chat has up to # characters",
    TooFast "too-fast" TooFast "the limit is # messages a second",
    AddressBusy "address-busy" TooFast "too much has been opened from your address lately",
    ServerConnections "server-connections" Full "the server holds # connections",
    ServerRooms "server-rooms" Full "the server holds # rooms",
    ServerTournaments "server-tournaments" Full "the server holds # tournaments",
    AddressConnections "address-connections" Full "an address may have # connections",
    AddressRooms "address-rooms" Full "an address may have # unfinished games",
    PlayerConnections "player-connections" Full "a player may have # connections",
    PlayerRooms "player-rooms" Full "a player may have # unfinished games",
    PlayerTournaments "player-tournaments" Full "a player may run # tournaments",
    PlayerBlocks "player-blocks" Full "a player may block # others",
    Spectators "spectators" Full "a room holds # spectators",
    Entrants "entrants" Full "the tournament holds # players",
    NoSuchRoom "no-such-room" NoSuchRoom "there is no such room, or it has expired",
    NoSuchTournament "no-such-tournament" NoSuchRoom "there is no such tournament, or it has expired",
    OneGameOnly "one-game-only" NoSuchRoom "this is a player's own game, which only its invitation opens",
    NoSuchPlayer "no-such-player" NotAPlayer "nobody here has that code",
    Removed "removed" NotAPlayer "the server's operator has removed this player",
    Blocked "blocked" NotAPlayer "one of you has blocked the other",
    NotAPlayer "not-a-player" NotAPlayer "spectators only watch",
    NotOrganiser "not-organiser" NotAPlayer "only its organiser starts a tournament",
    NotProposed "not-proposed" NotNow "that is not proposed",
    NotInPlay "not-in-play" NotNow "no game is in play",
    StillInPlay "still-in-play" NotNow "the game has not ended",
    PositionChanged "position-changed" NotNow "the position has changed",
    NotYourTurn "not-your-turn" NotNow "it is not your turn",
    NothingToTakeBack "nothing-to-take-back" NotNow "you have no move to take back",
    HasBegun "has-begun" NotNow "both players have moved",
    NotAway "not-away" NotNow "the opponent has not been away for # seconds",
    InTournament "in-tournament" NotNow "a tournament's game is neither aborted nor replayed",
    NoIdentity "no-identity" NotNow "that takes an identity, which an earlier client has not",
    Started "started" NotNow "the tournament has started",
    TooFewEntrants "too-few-entrants" NotNow "a tournament takes two players",
    NameRemoved "name-removed" Illegal "the server's operator does not allow that name",
    Unrated "unrated" Illegal "a rated game is five in a row on an empty 15×15 board, with equal clocks",
    NeedsClock "needs-clock" Illegal "a tournament's games take one clock for both, and no days",
    Illegal "illegal" Illegal "the rules do not allow it",
}

impl Cause {
    pub fn with_limit(self, limit: impl TryInto<u64>) -> Refusal {
        let limit = limit.try_into().unwrap_or(u64::MAX);
        let (reason, detail) = self.reason_and_detail();
        let detail = detail.replace('#', &limit.to_string());
        Refusal { id: None, reason, detail, cause: self.name().to_owned(), limit }
    }

    pub fn with_detail(self, detail: impl ToString) -> Refusal {
        Refusal { detail: detail.to_string(), ..self.into() }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        cause.with_limit(0)
    }
}
