//! Files that other programs wrote, which are not ours to keep in the repository.

use std::path::Path;

use wuzi_record::*;
use wuzi_rules::{Ending, Move};

#[test]
#[ignore = "needs ../shared/records"]
fn shared_records_read_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/records");
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(expected.lines().count() > 20);
    for row in expected.lines().skip(1) {
        let [name, size, count, first, last, five, more, ..] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        let bytes = std::fs::read(folder.join(name)).unwrap();
        // Without the name, the content alone must tell the format.
        let reading =
            read(&bytes, &ReadOptions::default()).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(
            reading.warnings.is_empty(),
            !name.contains("illegal"),
            "{name}: {:?}",
            reading.warnings
        );
        let record = &reading.records[0];
        let moves: Vec<String> = record.moves().map(|(_, mv)| mv.to_string()).collect();
        let found = [
            record.rules().size().width().to_string(),
            moves.len().to_string(),
            moves[..moves.len().min(3)].join(" "),
        ];
        assert_eq!(found, [size, count, first], "{name}");
        assert_eq!(moves.last().unwrap(), last, "{name}");
        let winner = record
            .header
            .result
            .filter(|result| result.ending == Ending::Row)
            .and_then(|result| result.winner);
        assert_eq!(
            winner.map_or("n", |color| &color.name()[..1]),
            five[..1].to_lowercase(),
            "{name}"
        );

        let total = |counts: &dyn Fn(&Record, NodeId) -> bool| {
            reading
                .records
                .iter()
                .map(|record| record.nodes().filter(|&node| counts(record, node)).count())
                .sum()
        };
        for (key, value) in more.split([' ', ';']).filter_map(|word| word.split_once('=')) {
            let found: usize = match key {
                "games" => reading.records.len(),
                "nodes" => total(&|_, node| name.ends_with("sgf") || node != NodeId::ROOT),
                "leaves" => total(&|record, node| record.next(node).is_none()),
                "comments" => total(&|record, node| !record.notes(node).comment.is_empty()),
                "marks" => total(&|record, node| record.notes(node).marked),
                "passes" => {
                    total(&|record, node| matches!(record.turn(node), Some((_, Move::Pass))))
                }
                "max_depth" => {
                    record.nodes().map(|node| record.path(node).len() - 1).max().unwrap()
                }
                _ => continue,
            };
            assert_eq!(found.to_string(), value, "{name}: {key}");
        }
        let sgf = write(&reading.records, Format::Sgf).unwrap().bytes;
        assert_eq!(read(&sgf, &ReadOptions::default()).unwrap().records, reading.records, "{name}");
        let texts = match name {
            "lib2sgf-gbk-says-utf8.sgf" => &["天元", "直", "丘"][..],
            "gb2312-two-games.sgf" => &["浙江五子教室", "DT[2024-04-25]"],
            "2023-caro-odd-opening.psq" => &["RU[caro]", "PB[ALPHAGOMOKU.MK23.zip]"],
            _ => &[],
        };
        assert!(texts.iter().all(|text| str::from_utf8(&sgf).unwrap().contains(text)), "{name}");
    }
}
