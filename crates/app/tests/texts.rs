use wuzi_app::{Language, Settings, Sound, Texts};
use wuzi_engine::Level;
use wuzi_rules::{Color, Ending, Game, OpeningRule, Outcome, Referee, Rule, Rules, Terms};

#[test]
fn every_rule_level_and_ending_has_words() {
    for texts in Language::ALL.map(Texts::new) {
        let rules = Rule::ALL.map(|rule| texts.rule(rule) + &texts.rule_summary(rule, 5));
        let levels = Level::all().map(|level| texts.level_summary(level));
        let levels = levels.chain(
            wuzi_engine::Bot::all()
                .map(|bot| texts.bot_name(bot.number()) + &texts.bot_character(bot)),
        );
        let endings = Ending::ALL
            .iter()
            .map(|&e| texts.ending(Outcome::win(Color::Black, e), Rules::default()));
        for text in rules.into_iter().chain(levels).chain(endings) {
            assert!(
                !["rule-", "level-", "bot-", "ending-", "{"].iter().any(|key| text.contains(key)),
                "{text}"
            );
        }
    }
}

#[test]
fn settings_are_read_back_and_bad_ones_name_their_cause() {
    let mut settings = Settings { language: Some(Language::Chinese), ..Settings::default() };
    settings.setups.watch.rule = Rule::CaroExact;
    settings.setups.two_players.names[1] = "\"小明\"\n".to_owned();
    assert_eq!(Settings::from_toml(&settings.to_toml()), Ok(settings));
    assert_eq!(Settings::from_toml("volume = 101"), Err("volume must be from 0 to 100".to_owned()));
    let error = Settings::from_toml("[setup]\nlevel = 11").unwrap_err();
    assert_eq!(error, "line 2: a level is from 1 to 10");
}

#[test]
fn sounds_are_audible_and_do_not_clip() {
    for sound in [Sound::Move, Sound::Undo, Sound::Win, Sound::LowTime] {
        let peak = sound.samples(44_100).map(f32::abs).fold(0.0, f32::max);
        assert!((0.2..1.0).contains(&peak), "{sound:?} peaks at {peak}");
    }
}

#[test]
fn a_choice_of_colours_does_not_promise_the_other_player_one() {
    let terms = Terms { opening: OpeningRule::Rif, ..Terms::default() };
    let mut referee = Referee::new(Game::new(Rules::default()), terms);
    for point in ["h8", "h9", "i9"] {
        referee.act(point.parse().unwrap(), 0).unwrap();
    }
    assert_eq!(
        [Language::Chinese, Language::English]
            .map(|language| Texts::new(language).demand(&referee).unwrap()),
        ["选择执黑还是执白。第五手 2 打。", "Choose a colour. Black will offer 2 fifth moves."]
    );
}

#[test]
fn every_bot_has_a_portrait() {
    for bot in wuzi_engine::Bot::all() {
        let name = wuzi_record::PlayerKind::Bot(bot.number()).bot_name().unwrap();
        assert!(
            wuzi_app::Portrait::ALL.iter().any(|(portrait, _)| portrait.name == name),
            "{name}"
        );
    }
}

#[test]
fn a_swap_is_promised_for_when_it_comes() {
    for opening in [OpeningRule::Soosorv8, OpeningRule::Rif, OpeningRule::Swap2] {
        let mut referee =
            Referee::new(Game::new(Rules::default()), Terms { opening, ..Terms::default() });
        for (point, promise) in
            [("h8", "After stone 3 the"), ("h9", "After stone 3 the"), ("i9", "may then swap")]
        {
            let demand = Texts::new(Language::English).demand(&referee).unwrap();
            assert!(demand.contains(promise), "{opening}: {demand}");
            referee.act(point.parse().unwrap(), 0).unwrap();
        }
    }
}
