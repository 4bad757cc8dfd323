//! The shortcuts, which are the same in the window and the terminal. W, A, S and D steer.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Char(char),
    Enter,
    Escape,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    F1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub key: Key,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
    pub shift: bool,
}

impl Shortcut {
    pub const fn plain(key: Key) -> Self {
        Self { key, command: false, shift: false }
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.command { "Ctrl+" } else { "" })?;
        f.write_str(if self.shift { "Shift+" } else { "" })?;
        match self.key {
            Key::Char(' ') => f.write_str("Space"),
            Key::Char(c) => write!(f, "{}", c.to_ascii_uppercase()),
            Key::Escape => f.write_str("Esc"),
            named => write!(f, "{named:?}"),
        }
    }
}

pub(crate) const fn letter(c: char) -> Shortcut {
    Shortcut::plain(Key::Char(c))
}

const fn command(c: char) -> Shortcut {
    Shortcut { command: true, ..letter(c) }
}

const fn command_shift(c: char) -> Shortcut {
    Shortcut { shift: true, ..command(c) }
}

type Keys = &'static [Shortcut];

pub(crate) const ENTER: Keys = &[Shortcut::plain(Key::Enter)];
pub(crate) const BACK: Keys = &[Shortcut::plain(Key::Escape)];
pub(crate) const HELP: Keys = &[Shortcut::plain(Key::F1)];
pub(crate) const MUTE: Keys = &[letter('m')];
pub(crate) const NUMBERS: Keys = &[letter('n')];
pub(crate) const OPEN: Keys = &[command('o')];
pub(crate) const SAVE_AS: Keys = &[command_shift('s')];
pub(crate) const COPY: Keys = &[command('c')];
pub(crate) const PASTE: Keys = &[command('v')];

pub(crate) const ZOOM_IN: Keys =
    &[command('+'), command('='), command_shift('+'), command_shift('=')];
pub(crate) const ZOOM_OUT: Keys = &[command('-')];
pub(crate) const ZOOM_RESET: Keys = &[command('0')];

pub(crate) const UNDO: Keys = &[letter('u'), command('z')];
pub(crate) const REDO: Keys = &[letter('r'), command('y'), command_shift('z')];
pub(crate) const HINT: Keys = &[letter('h')];
pub(crate) const COACH: Keys = &[letter('c')];
pub(crate) const THREATS: Keys = &[letter('t')];
pub(crate) const PASS: Keys = &[letter('p')];
pub(crate) const DRAW: Keys = &[letter('o')];
pub(crate) const RESIGN: Keys = &[letter('g')];
pub(crate) const PAUSE: Keys = &[letter('z'), letter(' ')];
pub(crate) const STEP: Keys = &[letter('.')];
pub(crate) const KEEP: Keys = &[letter('k')];
pub(crate) const SWAP: Keys = &[letter('x')];
pub(crate) const SLOTS: Keys = &[letter('l')];
pub(crate) const QUICK_SAVE: Keys = &[command('s')];
pub(crate) const CHAT: Keys = &[letter('t')];
pub(crate) const ACCEPT: Keys = &[letter('y')];
pub(crate) const DECLINE: Keys = &[letter('k')];
pub(crate) const SWITCH_COLOR: Keys = &[letter(' ')];

pub(crate) const MOVES: Keys = &[letter('v')];
pub(crate) const REVIEW: Keys = &[letter('c')];
pub(crate) const ANALYSIS: Keys = &[letter('i')];
pub(crate) const EXPLORE: Keys = &[letter('o')];
pub(crate) const EDIT: Keys = &[letter('k')];
pub(crate) const TURN: Keys = &[letter('y')];
pub(crate) const FLIP: Keys = &[letter('x')];
pub(crate) const FIRST: Keys = &[Shortcut::plain(Key::Home)];
pub(crate) const PREVIOUS: Keys = &[Shortcut::plain(Key::Left)];
pub(crate) const NEXT: Keys = &[Shortcut::plain(Key::Right)];
pub(crate) const LAST: Keys = &[Shortcut::plain(Key::End)];
pub(crate) const VARIATION_ABOVE: Keys = &[Shortcut::plain(Key::Up)];
pub(crate) const VARIATION_BELOW: Keys = &[Shortcut::plain(Key::Down)];
pub(crate) const MAIN_LINE: Keys = &[letter('b')];
pub(crate) const AUTO_PLAY: Keys = &[letter(' ')];
pub(crate) const NEXT_ERROR: Keys = &[letter('e')];
pub(crate) const PROOF: Keys = &[letter('f')];
pub(crate) const TRY_AGAIN: Keys = &[letter('t')];
pub(crate) const SKIP: Keys = &[letter('k')];

/// For the place at this index.
pub(crate) fn place(index: usize) -> Vec<Shortcut> {
    Vec::from_iter("12345".chars().nth(index).map(command))
}

/// For the choices of an opening rule or a dialog, along the top of the keyboard.
pub(crate) fn numbered(index: usize) -> Vec<Shortcut> {
    Vec::from_iter("1234567890-=".chars().nth(index).map(letter))
}
