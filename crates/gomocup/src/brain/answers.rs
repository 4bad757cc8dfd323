//! Answering each command.

use std::io::{self, Read, Write};

use wuzi_rules::{Color, Game, Point, Rules, Size};

use super::blocks::Blocks;
use super::command::Command;
use super::inbox::{Inbox, Interrupt};
use super::info::{HASH_EXPONENT, Info, MOST_THREADS};
use super::stones::{Owner, Stones};
use super::thinker::{Request, Thinker};
use crate::Estimate;
use crate::lines::{all_coordinates, coordinates, numbers};

/// Answers a manager until it says END or closes the input.
pub fn serve(
    input: impl Read + Send + 'static,
    output: impl Write,
    thinker: impl Thinker,
) -> io::Result<()> {
    let inbox = Inbox::new(input);
    let (info, blocks) = (Info::default(), Blocks::default());
    let mut brain = Brain {
        inbox,
        output,
        thinker,
        info,
        stones: None,
        blocks,
        is_watched: false,
        has_ended: false,
    };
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
            _ if brain.has_ended => break,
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

pub(super) struct Brain<W, T> {
    pub inbox: Inbox,
    output: W,
    thinker: T,
    pub info: Info,
    pub stones: Option<Stones>,
    blocks: Blocks,
    is_watched: bool,
    /// Whether END, or the end of the input, has come in the middle of a list.
    has_ended: bool,
}

impl<W: Write, T: Thinker> Brain<W, T> {
    pub fn stones(&mut self) -> Result<&mut Stones, String> {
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
                let rule = self.info.playable_rule()?;
                let rules =
                    Size::new(width, height).and_then(|size| Rules::five_in_a_row(size, rule));
                self.start(rules.map_err(|error| error.to_string())?.size())
            }
            Command::Restart => {
                let size = self.stones()?.size;
                self.start(size)
            }
            Command::Begin => self.play(None)?,
            Command::Turn(at) => {
                self.info.playable_rule()?;
                self.stones()?.place(at, Owner::Opponent)?;
                self.play(None)?
            }
            Command::Board { then_move } => {
                self.stones = Some(self.read_stones()?);
                return then_move.then(|| self.play(None)).transpose();
            }
            Command::Swap2Board => self.swap2_board()?,
            Command::Swap2Step(step) => self.swap2_step(step)?,
            Command::SoosorvStep { step, fifth_moves } => self.soosorv_step(step, fifth_moves)?,
            Command::Balance { moves, score } => self.balance(moves, score)?,
            Command::Defences => self.play(Some(usize::MAX))?,
            Command::Block { kind, is_undone } => {
                let points = self.read_points()?;
                return self.blocks.change(kind, points, is_undone).map(|()| None);
            }
            Command::Unblock(kind) => {
                self.blocks.clear(kind);
                return Ok(None);
            }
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
                self.is_watched = true;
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

    /// Reads up to DONE even after a bad line, and then gives the first error.
    fn read_list(
        &mut self,
        mut take: impl FnMut(&[i32]) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut result = Ok(());
        loop {
            let line = self.inbox.next().filter(|line| Command::parse(line) != Ok(Command::End));
            self.has_ended = line.is_none();
            let line = line.ok_or("the list has no DONE")?;
            if line.trim().eq_ignore_ascii_case("done") {
                return result;
            }
            result = result.and_then(|()| match numbers(&line) {
                Some(numbers) if numbers.is_empty() => Ok(()),
                Some(numbers) => take(&numbers),
                None => Err("a list has lines of numbers, and then DONE".to_owned()),
            });
        }
    }

    fn empty_board(&mut self) -> Result<Stones, String> {
        self.stones().map(|stones| Stones::new(stones.size))
    }

    fn read_stones(&mut self) -> Result<Stones, String> {
        let mut board = self.empty_board();
        self.read_list(|numbers| {
            let stones = board.as_mut().map_err(|error| error.clone())?;
            match *numbers {
                [x, y, 1] => stones.place((x, y), Owner::Brain),
                [x, y, 2] => stones.place((x, y), Owner::Opponent),
                [x, y, 3] => stones.place((x, y), Owner::Nobody),
                _ => Err("a stone is x,y,1 or x,y,2".to_owned()),
            }
        })?;
        board
    }

    /// With or without an owner, which is passed over.
    pub fn read_points(&mut self) -> Result<Vec<Point>, String> {
        let (board, mut points) = (self.empty_board(), Vec::new());
        self.read_list(|numbers| {
            let (&[x, y] | &[x, y, 1..=3]) = numbers else {
                return Err("a point is x,y".to_owned());
            };
            let stones = board.as_ref().map_err(String::clone)?;
            points.push(stones.point((x, y))?);
            match points.len() > stones.size.area() {
                true => Err("the list is longer than the board is large".to_owned()),
                false => Ok(()),
            }
        })?;
        board.map(|_| points)
    }

    /// For a search of one line, with nothing barred.
    pub fn ask<'a>(
        &'a mut self,
        game: &'a Game,
        interrupt: &'a Interrupt,
    ) -> (&'a mut T, Request<'a>) {
        let Self { thinker, info, output, is_watched, .. } = self;
        let is_watched = *is_watched;
        (thinker, Request { game, info, lines: None, barred: &[], interrupt, output, is_watched })
    }

    fn game_in_play(&mut self) -> Result<Game, String> {
        let rule = self.info.playable_rule()?;
        let game = self.stones()?.game(rule, Owner::Brain)?;
        if game.outcome().is_some() { Err("the game is over".to_owned()) } else { Ok(game) }
    }

    fn play(&mut self, lines: Option<usize>) -> Result<String, String> {
        let interrupt = self.inbox.interrupt();
        let game = self.game_in_play()?;
        let played = self.stones()?.points();
        let barred = self.blocks.after(&played);
        let (thinker, request) = self.ask(&game, &interrupt);
        let found = thinker.think(Request { lines, barred: &barred, ..request });
        // The protocol has no pass, so Black with nothing but fouls left must play one.
        let point =
            found.or_else(|| game.position().empty_points().next()).ok_or("the board is full")?;
        self.stones()?.place_at(point, Owner::Brain)?;
        self.info.spend(interrupt.elapsed());
        Ok(coordinates(game.rules().size(), point))
    }

    fn balance(&mut self, moves: usize, score: i32) -> Result<String, String> {
        let interrupt = self.inbox.interrupt();
        let game = self.game_in_play()?;
        let (thinker, request) = self.ask(&game, &interrupt);
        let points = thinker.balance(request, moves, Estimate::Points(score));
        points.first().ok_or("there is no move")?;
        for (&point, owner) in points.iter().zip([Owner::Brain, Owner::Opponent]) {
            self.stones()?.place_at(point, owner)?;
        }
        Ok(all_coordinates(game.rules().size(), &points))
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
