//! RenLib's `.lib`: a tree of two-byte records in pre-order, always 15×15.

mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;

pub(crate) const SIGNATURE: &[u8] = b"\xffRenLib\xff";
/// The record for h8, with which a file that has no header begins.
pub(crate) const CENTER: u8 = 0x78;
const VERSION: [u8; 2] = [3, 4];
const HEADER_BYTES: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const ONLY_LABEL: u8 = 0x02;
const IS_EXTENDED: u8 = 0x01;
/// In the low byte of the extension.
const HAS_LABEL: u8 = 0x01;
/// Ends a comment's one-line title.
const END_OF_TITLE: char = '\u{8}';
