//! The depth and score in what an engine prints before its move. The protocol has no form for them.

use crate::Estimate;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thought {
    pub depth: Option<u32>,
    pub score: Option<Estimate>,
}

impl Thought {
    /// Takes whatever follows the word "depth", and "eval", "ev", "score" or "val". The latest holds.
    pub fn hear(&mut self, line: &str) {
        let is_separator = |c: char| c.is_whitespace() || ":=|,;".contains(c);
        let words = line.split(is_separator).filter(|word| !word.is_empty());
        for (key, value) in words.clone().zip(words.skip(1)) {
            let is = |name: &&str| key.eq_ignore_ascii_case(name);
            if is(&"depth") {
                // The deepest line's length may follow, as in 12-30.
                self.depth =
                    value.split(['-', '/']).next().and_then(|it| it.parse().ok()).or(self.depth);
            } else if ["eval", "evaluation", "ev", "score", "val"].iter().any(is) {
                self.score = value.parse().ok().or(self.score);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_ways_of_saying_it_are_understood() {
        for (line, depth, score) in [
            (
                "MESSAGE Speed 612K | Depth 17-34 | Eval -212 | Node 58K | Time 95ms",
                Some(17),
                Some("-212"),
            ),
            ("MESSAGE depth 9-20 ev +M7 n 2K n/ms 600 tm 4 pv H8 I9", Some(9), Some("+M7")),
            ("MESSAGE line 1 depth 12 score -M4: 7,7 8,8", Some(12), Some("-M4")),
            ("DEBUG DEPTH:5 VAL=+30", Some(5), Some("30")),
            ("INFO EVAL 8", None, Some("8")),
            ("MESSAGE my score is good, at any depth", None, None),
        ] {
            let mut thought = Thought::default();
            thought.hear(line);
            let found = thought.score.map(|score| score.to_string());
            assert_eq!((thought.depth, found.as_deref()), (depth, score), "{line}");
        }
    }
}
