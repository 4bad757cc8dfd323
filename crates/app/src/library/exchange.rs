//! Records as text on the clipboard, in links and in files.

use wuzi_record::{Format, ReadError, ReadOptions, Reading, Record, read_str};
use wuzi_rules::Rule;

use crate::context::Context;
use crate::effect::Effect;
use crate::library::event::FileEvent;
use crate::library::game_link;
use crate::platform::FrontEndTask;
use crate::problem::Problem;

/// Move text if that says it all, or else SGF.
pub(crate) fn as_text(line: Record) -> Option<String> {
    let plain = wuzi_record::write(std::slice::from_ref(&line), Format::MoveText).ok();
    let text = match plain.filter(|written| written.omitted.is_empty()) {
        Some(written) => String::from_utf8(written.bytes).ok()?,
        None => wuzi_book::to_sgf(&line).ok()?,
    };
    Some(text.trim_end().to_owned())
}

pub(crate) fn as_link(line: Record, cx: &Context) -> Option<String> {
    Some(game_link::make(cx.platform.page.as_ref()?, &as_text(line)?))
}

pub(crate) fn copy(text: String, cx: &mut Context) {
    cx.effects.push(Effect::FrontEnd(FrontEndTask::Copy(text)));
    // A page and a terminal may be refused.
    if cx.platform.is_window() {
        cx.tell_key("note-copied");
    }
}

pub(crate) fn share(link: String, cx: &mut Context) {
    match cx.platform.can_share {
        true => cx.effects.push(Effect::FrontEnd(FrontEndTask::Share(link))),
        false => copy(link, cx),
    }
}

/// A record's comment may hold a link, and reading the record must do nothing with that.
pub(crate) fn is_record(text: &str) -> bool {
    text.contains(';') && text.contains('[')
}

/// Returns whether the text holds a link to a game.
pub(crate) fn open_link(text: &str, cx: &mut Context) -> bool {
    let Some(linked) = game_link::find(text).filter(|_| !is_record(text)) else { return false };
    open(read_str(&linked, &ReadOptions::default()), "link", cx);
    true
}

/// Move text that names no rule is read under the rules that are set up, or failing that the usual ones.
pub(crate) fn open_pasted(text: &str, cx: &mut Context) {
    let rules = cx.settings.setups.usual_rules();
    let mut set_up = ReadOptions::default();
    set_up.size = Some(rules.size());
    set_up.rule = Some(rules.rule());
    set_up.connect = Some(rules.connect());
    let names_rule = |reading: &Reading| reading.records[0].rules().rule() != Rule::Freestyle;
    let plain = read_str(text, &ReadOptions::default());
    let reading = match plain {
        _ if text.contains('[') || plain.as_ref().is_ok_and(names_rule) => plain,
        _ => read_str(text, &set_up).or_else(|error| plain.map_err(|_| error)),
    };
    open(reading, "clipboard", cx);
}

fn open(reading: Result<Reading, ReadError>, source_key: &str, cx: &mut Context) {
    let path = cx.texts.get(source_key);
    match reading {
        Ok(Reading { records, warnings, .. }) => {
            cx.raise(FileEvent::ViewFirst(records.into()));
            if !warnings.is_empty() {
                cx.report(&Problem::ReadInPart { path, warnings });
            }
        }
        Err(error) => cx.report(&Problem::Unreadable { path, error }),
    }
}
