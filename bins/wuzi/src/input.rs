use anyhow::Result;
use wuzi_record::{Record, read_move_text};

use crate::options::GameOptions;

pub fn read(input: &str, game: GameOptions) -> Result<Record> {
    let text =
        if input == "-" { std::io::read_to_string(std::io::stdin())? } else { input.to_owned() };
    Ok(read_move_text(&text, game.rules()?)?)
}
