use std::fmt::Write;
use std::path::PathBuf;

use tempfile::TempDir;
use wuzi_host::Home;
use wuzi_record::ReadOptions;

/// A folder with a file of different games of 40 moves, which all begin in the centre.
pub fn games_file(games: usize) -> (TempDir, PathBuf) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut points: Vec<String> =
        ('d'..='l').flat_map(|x| ('d'..='l').map(move |y| format!("{x}{y}"))).collect();
    points.retain(|point| point != "hh");
    let mut text = String::new();
    for game in 0..games {
        rng.shuffle(&mut points);
        write!(
            text,
            "(;GM[4]RU[renju]PB[Player {}]PW[Player {game}]DT[2020-01-01]RE[B+R];B[hh]",
            game % 500
        )
        .unwrap();
        points
            .iter()
            .zip(["W", "B"].iter().cycle())
            .take(39)
            .for_each(|(at, color)| write!(text, ";{color}[{at}]").unwrap());
        text.push_str(")\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sgf");
    std::fs::write(&path, text).unwrap();
    (folder, path)
}

pub fn import_file((folder, path): &(TempDir, PathBuf)) -> usize {
    let (mut library, paths) = (Home::at(folder.path()).library(), std::slice::from_ref(path));
    wuzi_host::import(&mut library, paths, &ReadOptions::default(), drop).unwrap().new
}
