//! Move text, links, PlayOK, CCGC, RenDB, Piskvork, Yixin's `.sav`, move logs and renju.net's XML.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi_fuzz::read_and_write(bytes, "game.txt");
});
