//! Records as text on the clipboard, in links and in files.

use wuzi_record::{Format, ReadOptions, Record};

use crate::context::Context;
use crate::effect::Effect;
use crate::library::event::FileEvent;
use crate::library::game_link;
use crate::platform::FrontEndTask;
use crate::problem::Problem;

/// Move text if that says it all, or else SGF.
pub(crate) fn as_text(line: Record) -> Option<String> {
    let records = [line];
    let write = |format| wuzi_record::write(&records, format).ok();
    let plain = write(Format::MoveText).filter(|written| written.omitted.is_empty());
    let text = String::from_utf8(plain.or_else(|| write(Format::Sgf))?.bytes).ok()?;
    Some(text.trim_end().to_owned())
}

pub(crate) fn as_link(line: Record, cx: &Context) -> Option<String> {
    Some(game_link::make(cx.platform.page.as_ref()?, &as_text(line)?))
}

pub(crate) fn copy(text: String, cx: &mut Context) {
    cx.effects.push(Effect::FrontEnd(FrontEndTask::Copy(text)));
    cx.tell_key("note-copied");
}

/// A record's comment may hold a link, and reading the record must do nothing with that.
pub(crate) fn is_record(text: &str) -> bool {
    text.contains(';') && text.contains('[')
}

/// Returns whether the text holds a link to a game.
pub(crate) fn open_link(text: &str, cx: &mut Context) -> bool {
    let Some(linked) = game_link::find(text).filter(|_| !is_record(text)) else { return false };
    open_text(&linked, &ReadOptions::default(), "link", cx);
    true
}

/// Move text is read under the rules that are set up, or failing that the usual ones.
pub(crate) fn open_pasted(text: &str, cx: &mut Context) {
    let mut options = ReadOptions::default();
    if !text.contains('[') {
        let rules = cx.settings.setups.usual_rules();
        options.size = Some(rules.size());
        options.rule = Some(rules.rule());
        options.connect = Some(rules.connect());
    }
    open_text(text, &options, "clipboard", cx);
}

fn open_text(text: &str, options: &ReadOptions, source_key: &str, cx: &mut Context) {
    let read = |options| wuzi_record::read(text.as_bytes(), options);
    let path = cx.texts.get(source_key);
    let usual = ReadOptions::default();
    match read(options).or_else(|error| read(&usual).map_err(|_| error)) {
        Ok(mut reading) => {
            cx.raise(FileEvent::View(Box::new(reading.records.swap_remove(0))));
            if !reading.warnings.is_empty() {
                cx.report(&Problem::ReadInPart { path, warnings: reading.warnings });
            }
        }
        Err(error) => cx.report(&Problem::Unreadable { path, error }),
    }
}
