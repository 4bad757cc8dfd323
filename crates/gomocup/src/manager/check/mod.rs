//! Putting an engine through the protocol. Each check has a fresh process, so one fault hides no other.

mod admission;
mod commands;
mod exam;

use std::sync::Arc;

use wuzi_rules::{Rule, Rules, Size};

use self::exam::{Exam, Fault};
use super::{Failure, Program, Transcript};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// The engine lacks something that it need not have.
    Absent,
    /// Against the specification, though it would lose no game here.
    Doubtful,
    Failed,
}

pub struct Finding {
    pub subject: String,
    pub verdict: Verdict,
    /// Empty if it passed.
    pub words: String,
    /// What led up to a failure.
    pub last_lines: Vec<String>,
}

struct Examiner<'a> {
    program: &'a Program,
    found: &'a mut dyn FnMut(Finding),
    /// The first line that was neither an answer nor a message.
    stray: Option<String>,
}

impl Examiner<'_> {
    /// Says whether it passed.
    fn check(
        &mut self,
        subject: &str,
        rules: Rules,
        check: impl FnOnce(&mut Exam) -> Result<(), Fault>,
    ) -> Result<bool, Failure> {
        let transcript = Arc::<Transcript>::default();
        let mut exam = Exam::new(self.program, rules, transcript.clone())?;
        let result = exam.start().and_then(|()| check(&mut exam));
        self.stray = self.stray.take().or(exam.stray.take());
        drop(exam);
        self.report(subject, result.clone(), transcript.last_lines());
        Ok(result.is_ok())
    }

    fn report(&mut self, subject: &str, result: Result<(), Fault>, mut last_lines: Vec<String>) {
        let Fault(verdict, words) = result.err().unwrap_or(Fault(Verdict::Passed, String::new()));
        last_lines.retain(|_| verdict == Verdict::Failed);
        (self.found)(Finding { subject: subject.to_owned(), verdict, words, last_lines });
    }
}

fn square(side: i32, rule: Rule) -> Rules {
    let size = Size::new(side, side).expect("a tournament's size");
    Rules::five_in_a_row(size, rule).expect("room for five")
}

/// The admission positions are tried for each of the `rules`. The error is that it cannot be run.
pub fn examine(
    program: &Program,
    rules: &[Rule],
    found: &mut dyn FnMut(Finding),
) -> Result<(), Failure> {
    let mut examiner = Examiner { program, found, stray: None };
    let mut usable = None;
    for side in [20, 15] {
        let rules = square(side, rules.first().copied().unwrap_or_default());
        if examiner.check(&format!("START {side}"), rules, |_| Ok(()))? {
            usable = Some(rules);
        }
    }
    let Some(usable) = usable else { return Ok(()) };
    for &(subject, check) in commands::CHECKS {
        examiner.check(subject, usable, check)?;
    }
    for position in admission::POSITIONS.iter().filter(|position| rules.contains(&position.rule)) {
        let subject = format!("Admission, {} {}: {}", position.rule, position.side, position.task);
        examiner
            .check(&subject, square(position.side, position.rule), |exam| position.check(exam))?;
    }
    let stray = examiner.stray.take().map(|line| {
        Fault::doubtful(format!(
            "It printed {line:?}. Some managers take any line for a move unless it begins with MESSAGE or DEBUG."
        ))
    });
    examiner.report("Other output", stray.map_or(Ok(()), Err), Vec::new());
    let name = program.path.file_name().unwrap_or_default().to_string_lossy();
    let misnamed = (!name.starts_with("pbrain-")).then(|| {
        Fault::doubtful("Piskvork and Gomocup need the file's name to begin with pbrain-.")
    });
    examiner.report("File name", misnamed.map_or(Ok(()), Err), Vec::new());
    Ok(())
}
