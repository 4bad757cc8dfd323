use crate::User;

#[test]
fn every_listed_bot_is_a_player_and_they_rise_in_strength() {
    let user = User::new();
    let bots = user.run(&["bots", "--json"]).json();
    assert!(bots.len() == 12 && bots.is_sorted_by_key(|bot| bot["rating"].as_u64().unwrap()));
    for bot in &bots[..11] {
        let player = format!("bot:{}", bot["name"].as_str().unwrap());
        let run = user.run(&["match", &player, "level:1", "--games", "2", "--opening", "free"]);
        assert!(run.status == 0 && run.out.contains(&player), "{}", run.err);
    }
    assert!(user.run(&["play", "--white", "bot:emu"]).err.contains("`wuzi bots` lists them"));
}

#[test]
fn a_game_against_a_bot_is_stored_under_its_name() {
    let user = User::new();
    user.types(&["play", "--white", "bot:Fox"], "h8|resign");
    let listed = user.run(&["library", "list", "--player", "fox"]).out;
    assert!(listed.contains("You vs Fox") && listed.contains("Fox: 0 won, 1 lost"), "{listed}");
}

#[test]
fn a_listed_puzzle_is_a_position_that_the_solver_wins() {
    let user = User::new();
    let puzzles = user.run(&["puzzles", "--theme", "foul-trap", "--json"]).json();
    assert!(puzzles.len() >= 50 && puzzles.iter().all(|puzzle| puzzle["goal"] == "win"));
    let path = user.home.path().join("puzzle.sgf");
    std::fs::write(&path, puzzles[0]["sgf"].as_str().unwrap()).unwrap();
    assert!(user.run(&["solve", path.to_str().unwrap()]).out.contains("White wins"));
    assert!(user.run(&["puzzles", "--theme", "luck"]).err.contains("the themes are five,"));
}

#[test]
fn the_course_is_listed_in_either_language() {
    let lessons = User::new().run(&["lessons", "--json", "--lang", "zh"]).json();
    assert_eq!(
        (lessons.len(), &lessons[7]["title"], &lessons[41]["chapter"]),
        (42, &"跳三".into(), &7.into())
    );
    assert!(lessons[0]["exercises"][0]["sgf"].as_str().unwrap().contains("AB["));
}
