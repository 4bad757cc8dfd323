//! RenLib's `.lib`, Yixin's `.db`, `.pos` and slot files.
#![no_main]

use wuzi_fuzz::read_and_write;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_and_write(bytes, "book.lib");
    read_and_write(&[&[bytes.len() as u8], bytes].concat(), "game.pos");
    let mut slot: Vec<u8> =
        bytes.iter().flat_map(|&byte| (i32::from(byte % 4) - 1).to_le_bytes()).collect();
    slot.resize(15 * 15 * 4, 0);
    read_and_write(&slot, "redo.txt");
});
