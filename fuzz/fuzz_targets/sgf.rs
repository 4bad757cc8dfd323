//! SGF, and the review that it may carry.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in wuzi_fuzz::read_and_write(&[b"(;", bytes].concat(), "game.sgf") {
        if let Some(review) = wuzi_coach::Review::kept_in(&record) {
            review.graph();
        }
    }
});
