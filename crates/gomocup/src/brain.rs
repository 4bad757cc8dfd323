//! The engine's end of the protocol, for any search.

use std::io::{self, Read, Write};

use wuzi_rules::{Action, Color, Demand, Game, Move, Point, Referee, Rules, Size};

use crate::command::{Command, numbers};
use crate::inbox::{Inbox, Interrupt};
use crate::info::{HASH_EXPONENT, Info, MOST_THREADS};
use crate::stones::{Owner, Stones, coordinates};
use crate::swap2;

/// One move to find.
pub struct Request<'a> {
    pub game: &'a Game,
    pub info: &'a Info,
    /// How many lines of play to report; `None` for an ordinary move.
    pub lines: Option<usize>,
    pub interrupt: &'a Interrupt,
    output: &'a mut dyn Write,
    /// Whether somebody watches the search, as in Yixin-Board.
    watched: bool,
}

impl Request<'_> {
    /// Shows the search's progress to a manager that has asked for it. `score` is a number, or
    /// `+M5` or `-M5` for a win or loss.
    pub fn report(&mut self, rank: usize, depth: u32, score: &str, chance: f64, line: &[Point]) {
        if !self.watched && self.lines.is_none() {
            return;
        }
        let size = self.game.rules().size();
        let points: Vec<String> = line.iter().map(|&point| coordinates(size, point)).collect();
        let all = points.join(" ");
        let mut text = format!("MESSAGE line {} depth {depth} score {score}: {all}\n", rank + 1);
        if let Some(best) = points.first().filter(|_| rank == 0 && self.info.detail >= 1) {
            text += &format!("MESSAGE REALTIME BEST {best}\n");
        }
        if self.info.detail >= 2 {
            let lines = self.lines.unwrap_or(1);
            text += &format!(
                "INFO PV {rank}\nINFO NUMPV {lines}\nINFO DEPTH {depth}\nINFO EVAL {score}\n"
            );
            text += &format!("INFO WINRATE {chance:.3}\nINFO BESTLINE {all}\nINFO PV DONE\n");
        }
        // If nobody listens any more, writing the move will say so.
        let _ = self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush());
    }
}

/// The search behind the protocol.
pub trait Thinker {
    /// The answer to ABOUT.
    fn about(&self) -> String;

    /// Does any slow setting up, while no clock runs.
    fn prepare(&mut self, rules: Rules, info: &Info);

    /// The move, or `None` if no stone may be placed.
    fn think(&mut self, request: Request) -> Option<Point>;

    /// The next step of the opening rule, in at most `share` of the move's time.
    fn negotiate(&mut self, referee: &Referee, request: Request, share: f64) -> Option<Action>;

    /// Thinks about the opponent's move until the `interrupt` has news.
    fn ponder(&mut self, game: &Game, interrupt: &Interrupt);

    /// Forgets earlier searches.
    fn clear(&mut self);
}

/// Answers a manager until it says END or closes the input.
pub fn serve(
    input: impl Read + Send + 'static,
    output: impl Write,
    thinker: impl Thinker,
) -> io::Result<()> {
    let inbox = Inbox::new(input);
    let mut brain =
        Brain { inbox, output, thinker, info: Info::default(), stones: None, watched: false };
    // INFO is never answered, so a complaint about it waits for the next command.
    let mut complaint = None;
    while let Some(line) = brain.inbox.next() {
        let command = Command::parse(&line);
        let moves = matches!(
            command,
            Ok(Command::Begin | Command::Turn(_) | Command::Board { then_move: true })
        );
        let answer = match command {
            Ok(Command::End) => break,
            Ok(Command::Info { key, value }) => {
                complaint = brain.info.set(&key, value).err().or(complaint);
                brain.prepare();
                continue;
            }
            command => {
                if let Some(complaint) = complaint.take() {
                    writeln!(brain.output, "ERROR {complaint}")?;
                }
                command.and_then(|command| brain.answer(command))
            }
        };
        let has_moved = moves && answer.is_ok();
        match answer {
            Ok(None) => {}
            Ok(Some(answer)) => writeln!(brain.output, "{answer}")?,
            Err(error) => writeln!(brain.output, "ERROR {error}")?,
        }
        brain.output.flush()?;
        if has_moved && brain.info.ponders {
            brain.ponder();
        }
    }
    Ok(())
}

struct Brain<W, T> {
    inbox: Inbox,
    output: W,
    thinker: T,
    info: Info,
    stones: Option<Stones>,
    watched: bool,
}

impl<W: Write, T: Thinker> Brain<W, T> {
    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "there is no board before START".to_owned())
    }

    fn prepare(&mut self) {
        let size = self.stones.as_ref().map(|stones| stones.size);
        if let Some(Ok(rules)) = size.map(|size| Rules::five_in_a_row(size, self.info.rule)) {
            self.thinker.prepare(rules, &self.info);
        }
    }

    fn ponder(&mut self) {
        let game = self.stones.as_ref().map(|stones| stones.game(self.info.rule, Owner::Opponent));
        if let Some(Ok(game)) = game {
            self.thinker.ponder(&game, &self.inbox.interrupt());
        }
    }

    fn answer(&mut self, command: Command) -> Result<Option<String>, String> {
        Ok(Some(match command {
            Command::Start { width, height } => {
                let rules = Size::new(width, height)
                    .and_then(|size| Rules::five_in_a_row(size, self.info.rule));
                self.start(rules.map_err(|error| error.to_string())?.size())
            }
            Command::Restart => {
                let size = self.stones()?.size;
                self.start(size)
            }
            Command::Begin => self.play(None)?,
            Command::Turn(at) => {
                self.stones()?.place(at, Owner::Opponent)?;
                self.play(None)?
            }
            Command::Board { then_move } => {
                self.stones = Some(self.read_stones(false)?);
                return then_move.then(|| self.play(None)).transpose();
            }
            Command::Swap2Board => self.swap2()?,
            Command::TakeBack(at) => self.stones()?.remove(at).map(|()| "OK".to_owned())?,
            Command::Play(at) => {
                self.stones()?.place(at, Owner::Brain).map(|()| format!("{},{}", at.0, at.1))?
            }
            Command::BestLines(lines) => self.play(Some(lines))?,
            Command::About => self.thinker.about(),
            Command::ShowForbidden => self.forbidden()?,
            Command::ClearHash => {
                self.thinker.clear();
                return Ok(None);
            }
            Command::ShowInfo => {
                self.watched = true;
                format!(
                    "MESSAGE INFO MAX_THREAD_NUM {MOST_THREADS}\nMESSAGE INFO MAX_HASH_SIZE {HASH_EXPONENT}"
                )
            }
            Command::Unknown => "UNKNOWN command".to_owned(),
            Command::Stop | Command::Stray | Command::End | Command::Info { .. } => {
                return Ok(None);
            }
        }))
    }

    fn start(&mut self, size: Size) -> String {
        if self.stones.replace(Stones::new(size)).is_some() {
            self.info.reset_clock();
        }
        "OK".to_owned()
    }

    /// Reads up to DONE even after a bad line, which leaves the board as it was.
    fn read_stones(&mut self, owner_is_optional: bool) -> Result<Stones, String> {
        let mut stones = self.stones().map(|stones| Stones::new(stones.size));
        loop {
            let line = self.inbox.next().ok_or("the input ended before DONE")?;
            if line.trim().eq_ignore_ascii_case("done") {
                return stones;
            }
            stones = stones.and_then(|mut stones| {
                match numbers(&line).as_deref() {
                    Some(&[x, y, 1]) => stones.place((x, y), Owner::Brain)?,
                    Some(&[x, y, 2]) => stones.place((x, y), Owner::Opponent)?,
                    Some(&[x, y, 3]) => stones.place((x, y), Owner::Nobody)?,
                    Some(&[x, y]) if owner_is_optional => stones.place((x, y), Owner::Nobody)?,
                    Some([]) => {}
                    _ => return Err("a stone is x,y,1 or x,y,2".to_owned()),
                }
                Ok(stones)
            });
        }
    }

    fn play(&mut self, lines: Option<usize>) -> Result<String, String> {
        let interrupt = self.inbox.interrupt();
        let rule = self.info.rule;
        let game = self.stones()?.game(rule, Owner::Brain)?;
        if game.outcome().is_some() {
            return Err("the game is over".to_owned());
        }
        let info = &self.info;
        let output = &mut self.output;
        let watched = self.watched;
        let found = self.thinker.think(Request {
            game: &game,
            info,
            lines,
            interrupt: &interrupt,
            output,
            watched,
        });
        // The protocol has no pass, so Black with nothing but fouls left must play one.
        let point =
            found.or_else(|| game.position().empty_points().next()).ok_or("the board is full")?;
        let size = game.rules().size();
        self.stones()?.place((point.column(), size.row_from_top(point)), Owner::Brain)?;
        self.info.spend(interrupt.elapsed());
        Ok(coordinates(size, point))
    }

    fn swap2(&mut self) -> Result<String, String> {
        let given = self.read_stones(true)?;
        let interrupt = self.inbox.interrupt();
        let size = given.size;
        let mut points = given.points();
        let rules =
            Rules::five_in_a_row(size, self.info.rule).map_err(|error| error.to_string())?;
        let mut referee = swap2::referee(rules, &points)?;
        let own = referee.to_act();
        let known = points.len();
        while referee.to_act() == own {
            let info = &self.info;
            let output = &mut self.output;
            let watched = self.watched;
            let request = Request {
                game: referee.game(),
                info,
                lines: None,
                interrupt: &interrupt,
                output,
                watched,
            };
            let action = match referee.demand() {
                Demand::Play => {
                    self.thinker.think(request).map(|point| Action::Move(Move::Place(point)))
                }
                // Taking White is followed by a move, which needs time too.
                demand => self.thinker.negotiate(
                    &referee,
                    request,
                    if demand == Demand::Choose { 0.5 } else { 1.0 },
                ),
            };
            referee
                .act(action.ok_or("there is no move")?, 0)
                .map_err(|refusal| refusal.to_string())?;
        }
        points = referee.game().moves().iter().filter_map(|mv| mv.point()).collect();
        // A manager sends the whole board next, but one that sends TURN is understood too.
        let mut stones = Stones::new(size);
        for (&point, color) in points.iter().zip(Color::ALL.into_iter().cycle()) {
            stones.place(
                (point.column(), size.row_from_top(point)),
                if referee.seat(color) == own { Owner::Brain } else { Owner::Opponent },
            )?;
        }
        self.stones = Some(stones);
        self.info.spend(interrupt.elapsed());
        Ok(swap2::answer(size, &points[known..]))
    }

    fn forbidden(&mut self) -> Result<String, String> {
        let rule = self.info.rule;
        let stones = self.stones()?;
        let game = stones.game(rule, stones.next_owner())?;
        let fouls = game.position().fouls().filter(|_| game.to_move() == Color::Black);
        let digits = |(point, _): (Point, _)| {
            format!("{:02}{:02}", point.column(), stones.size.row_from_top(point))
        };
        Ok(format!("FORBID {}.", fouls.map(digits).collect::<String>()))
    }
}
