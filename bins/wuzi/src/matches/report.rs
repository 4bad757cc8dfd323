//! The standings as text.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use textwrap::core::display_width;
use wuzi_app::Texts;
use wuzi_arena::{Journal, Sprt, Standings, Tally, Totals};
use wuzi_record::printable;

use super::json::{print_match, print_players};
use super::options::Reporting;

/// The second column is text, and the rest are figures.
fn table(rows: &[Vec<String>]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - display_width(text));
        if column == 1 { format!("{text}{padding}") } else { format!("{padding}{text}") }
    };
    rows.iter()
        .map(|row| {
            Vec::from_iter(row.iter().enumerate().map(cell)).join("  ").trim_end().to_owned()
        })
        .collect()
}

fn ranking_table(standings: &Standings, texts: &Texts) -> Vec<String> {
    let heading = |key| {
        if matches!(key, "#" | "±") {
            key.to_owned()
        } else {
            texts.get(&format!("tournament-{key}"))
        }
    };
    let mut rows = vec![
        ["#", "player", "elo", "±", "games", "score", "forfeits", "overruns", "time", "depth"]
            .map(heading)
            .to_vec(),
    ];
    for ((place, totals, rating), rank) in standings.ranking().into_iter().zip(1..) {
        let tally = standings.tally_of(place);
        let cells = [
            Some(format!("{rank}")),
            Some(printable(&totals.name)),
            rating.map(|it| format!("{:+}", it.elo.round() as i64)),
            rating.map(|it| format!("{:.0}", it.error)),
            Some(tally.games().to_string()),
            rating.map(|_| format!("{:.1}%", 100.0 * tally.score())),
            Some(totals.forfeits.to_string()),
            Some(totals.overruns.to_string()),
            rating.map(|_| format!("{:.1}", totals.mean_ms())),
            totals.mean_depth().map(|depth| format!("{depth:.1}")),
        ];
        rows.push(cells.map(Option::unwrap_or_default).to_vec());
    }
    table(&rows)
}

fn cross_table(standings: &Standings) -> Vec<String> {
    let ranking = standings.ranking();
    let ranks = (1..=ranking.len()).map(|rank| rank.to_string());
    let mut rows =
        vec![Vec::from_iter([String::new(), String::new()].into_iter().chain(ranks.clone()))];
    for ((own, totals, _), rank) in ranking.iter().zip(ranks) {
        let cells = ranking.iter().map(|(opponent, ..)| match standings.tally(*own, *opponent) {
            tally if tally.games() == 0 => "·".to_owned(),
            Tally { wins, losses, draws, .. } => format!("{wins}-{losses}-{draws}"),
        });
        rows.push([rank, printable(&totals.name)].into_iter().chain(cells).collect());
    }
    table(&rows)
}

fn match_lines(standings: &Standings, texts: &Texts) -> Vec<String> {
    let tally @ Tally { wins, losses, draws, pairs } = standings.tally_of(0);
    let endless = if wins > losses { f64::INFINITY } else { f64::NEG_INFINITY };
    let score = format!("{:.1}% ± {:.1}", 100.0 * tally.score(), 100.0 * tally.score_error());
    let elo = format!(
        "{:+.0} ± {:.0}",
        tally.elo().unwrap_or(endless),
        tally.elo_error().unwrap_or(f64::INFINITY)
    );
    let [first, second] = [0, 1].map(|place| format!("{:.1}", standings.players[place].mean_ms()));
    let results =
        texts.with("library-tally", &[("wins", &wins), ("losses", &losses), ("draws", &draws)]);
    let mut lines = vec![
        format!("{}: {results}", printable(&standings.players[0].name)),
        texts.with("match-pairs", &[("pairs", &pairs.map(|count| count.to_string()).join(", "))]),
        texts.with("match-score", &[("score", &score), ("elo", &elo.replace("inf", "∞"))]),
        texts.with("match-times", &[("first", &first), ("second", &second)]),
    ];
    for Totals { name, forfeits, overruns, worst_overrun_ms, .. } in &standings.players {
        let worst = (*worst_overrun_ms > 0)
            .then(|| texts.with("match-worst", &[("millis", worst_overrun_ms)]));
        let words = texts.with(
            "match-faults",
            &[("name", name), ("forfeits", forfeits), ("overruns", overruns)],
        );
        lines.extend((forfeits + overruns > 0).then(|| words + &worst.unwrap_or_default()));
    }
    lines
}

impl Reporting {
    /// What is shown while the games go on.
    pub fn summary(&self, standings: &Standings, texts: &Texts) -> Vec<String> {
        let mut lines = match standings.is_tournament {
            true => ranking_table(standings, texts),
            false => match_lines(standings, texts),
        };
        if standings.repeats > 0 {
            lines.push(texts.with("match-repeats", &[("games", &standings.repeats)]));
        }
        if let Some(test) = self.sprt {
            let tally = standings.tally_of(0);
            let verdict = texts.get(&format!("match-{}", test.verdict_name(tally)));
            lines.push(format!(
                "SPRT: {verdict} (LLR {:.2} / ±{:.2})",
                test.log_likelihood_ratio(tally),
                Sprt::bound()
            ));
        }
        lines
    }

    pub fn print(&self, journal: &Journal, texts: &Texts) -> Result<()> {
        let standings = journal.standings();
        ensure!(!standings.games.is_empty(), texts.get("match-no-games"));
        let sprt = self.sprt.map(|test| test.verdict_name(standings.tally_of(0)));
        match (self.json, standings.is_tournament) {
            (true, true) => return print_players(standings, sprt),
            (true, false) => return print_match(standings, sprt),
            _ => {}
        }
        let mut lines = vec![printable(journal.name().unwrap_or_default())];
        lines.extend(self.summary(standings, texts));
        if standings.is_tournament {
            lines.extend([
                texts.get("tournament-legend"),
                String::new(),
                texts.get("tournament-cross"),
            ]);
            lines.extend(cross_table(standings));
        }
        Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
    }
}
