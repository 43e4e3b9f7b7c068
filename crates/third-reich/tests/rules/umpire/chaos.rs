//! Random edits and random files, with random play between them. `CHAOS_SEEDS` asks for more of each.

use engine::{
    Game, Rules,
    screen::{Gesture, Presenter, SpaceId, Umpire, Widget},
    selfplay::SelfPlay,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::{Hand, reopened, start};
use crate::support::{ThirdReich, data};

const SCENARIOS: [&str; 5] = ["poland-1939", "campaign-1939", "europe-1943", "barbarossa-1941", "europe-1944"];

fn seeds() -> impl Iterator<Item = (u64, &'static str, ChaCha8Rng)> {
    let count = std::env::var("CHAOS_SEEDS").map_or(5, |count| count.parse().unwrap());
    (0..count).zip(SCENARIOS.into_iter().cycle()).map(|(seed, id)| (seed, id, ChaCha8Rng::seed_from_u64(seed)))
}

/// Somebody is always asked, can be shown the question, and has an answer.
fn play(game: &mut Game<ThirdReich>, actions: u32, rng: &mut ChaCha8Rng) -> Result<(), String> {
    for _ in 0..actions {
        let (rules, position) = (game.play().rules(), game.play().position());
        let Some(decision) = game.play().decision() else {
            return position.result.map(drop).ok_or_else(|| format!("stalled in {:?}", position.phase));
        };
        if rng.random_ratio(1, 10) {
            rules.offer(position, decision, &Default::default());
        }
        let (random, default) =
            (rules.random_answer(position, decision, 0, rng), rules.default_answer(position, decision));
        let asked = format!("{decision:?}");
        game.answer(random).or_else(|_| game.answer(default)).map_err(|refusal| format!("{asked}: {refusal}"))?;
    }
    Ok(())
}

fn gesture(umpire: &mut Hand, rng: &mut ChaCha8Rng) -> Gesture {
    let (tabs, controls) = (umpire.bench.form().tabs.len(), umpire.controls());
    if rng.random_ratio(1, 3) {
        let (rules, position) = umpire.bench.shown();
        let near = position.fielded().map(|(.., hex)| hex).chain(position.air.iter().filter_map(|it| it.post.base()));
        let hex = near
            .collect::<Vec<_>>()
            .choose(rng)
            .map(|&it| *[it, it.neighbours()[rng.random_range(0..6)]].choose(rng).unwrap());
        return Gesture::Tap(SpaceId(hex.and_then(|hex| rules.map.grid.index(hex)).unwrap_or(0)));
    }
    let control = controls[tabs..].choose(rng).filter(|_| rng.random_ratio(5, 6));
    let control = control.unwrap_or_else(|| &controls[rng.random_range(0..tabs)]);
    match &control.widget {
        Widget::List { options, .. } => Gesture::Set(control.id, rng.random_range(0..options.len()) as i32),
        Widget::Number { value, .. } => {
            Gesture::Set(control.id, value + rng.random_range(-3..4) * rng.random_range(1..9))
        }
        Widget::Text(_) => Gesture::Write(control.id, (*["", "Suez", "Paris", "<b>"].choose(rng).unwrap()).into()),
        _ => Gesture::Press(control.id),
    }
}

#[test]
fn play_goes_on_after_any_edits() {
    for (seed, scenario, mut rng) in seeds() {
        let mut game = start(&data::embedded(scenario), seed);
        for round in 0..12 {
            println!("seed {seed}, round {round}");
            play(&mut game, rng.random_range(1..80), &mut rng).unwrap();
            if !game.play().is_quiet() {
                game.go_back("axis", game.latest_quiet(game.play().actions(), |_| true).unwrap().unwrap()).unwrap();
            }
            assert!(game.play().is_quiet());
            let mut umpire = Hand::at(game);
            for _ in 0..40 {
                let gesture = gesture(&mut umpire, &mut rng);
                _ = umpire.bench.act(gesture);
            }
            println!("{:#?}", umpire.lines());
            umpire.game.amend("axis", umpire.bench.amendment().clone()).unwrap();
            game = umpire.game;
            let (rules, position) = (game.play().rules(), game.play().position());
            _ = (rules.view(position), rules.sheets(position), rules.patches());
        }
        play(&mut reopened(&game), 100, &mut rng).unwrap();
    }
}

#[test]
fn any_position_of_a_game_opens_a_scenario() {
    for (seed, scenario, mut rng) in seeds() {
        let mut data = data::embedded(scenario);
        let mut game = start(&data, seed);
        for _ in 0..8 {
            play(&mut game, rng.random_range(1..90), &mut rng).unwrap();
            let action = rng.random_range(0..=game.play().actions());
            let Ok(file) = game.to_scenario(action, "Excerpt") else { continue };
            data.insert("scenario", file);
            let mut excerpt = start(&data, seed);
            assert_eq!(excerpt.play().rules().vet(), Ok(()), "seed {seed}, action {action}");
            play(&mut excerpt, 20, &mut rng).unwrap();
        }
    }
}

/// Changes one value somewhere within: to an extreme, to nothing, or to one of these words.
fn spoil(value: &mut Value, words: &[String], rng: &mut ChaCha8Rng) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(rng.random_range(0..fields.len())).unwrap().clone();
            if rng.random_ratio(1, 10) { drop(fields.remove(&key)) } else { spoil(&mut fields[&key], words, rng) }
        }
        Value::Array(items) if !items.is_empty() => match (rng.random_range(0..items.len()), rng.random_range(0..12)) {
            (_, 0) => items.clear(),
            (index, 1) => items.push(items[index].clone()),
            (index, _) => spoil(&mut items[index], words, rng),
        },
        Value::Number(_) => *value = (*[0, 1, -1, 4, 100, 255, i32::MAX, i32::MIN].choose(rng).unwrap()).into(),
        Value::Bool(flag) => *flag = !*flag,
        Value::String(old) => {
            let is_hex = |word: &str| word.parse::<u16>().is_ok();
            old.clone_from(
                words.choose_multiple(rng, 20).find(|word| is_hex(word) == is_hex(old)).unwrap_or(&words[0]),
            );
        }
        _ => {}
    }
}

#[test]
fn a_file_that_passes_can_be_played() {
    for (seed, scenario, mut rng) in seeds() {
        let mut data = data::embedded(scenario);
        for part in ["map", "charts", "scenario"] {
            let text = data.text(part).unwrap();
            let words: Vec<_> = text.split('"').skip(1).step_by(2).map(String::from).collect();
            let mut file: Value = serde_json::from_str(text).unwrap();
            for _ in 0..if part == "map" { 10 } else { 30 } {
                let (mut spoilt, mut trial) = (file.clone(), data.clone());
                let within = spoilt.get("position").is_some() && rng.random();
                spoil(if within { &mut spoilt["position"] } else { &mut spoilt }, &words, &mut rng);
                trial.insert(part, spoilt.to_string());
                if ThirdReich::load(&trial).and_then(|rules| rules.vet()).is_ok() {
                    (file, data) = (spoilt, trial);
                }
            }
        }
        println!("seed {seed}");
        let mut game = start(&data, seed);
        play(&mut game, 400, &mut rng).unwrap();
        let (rules, position) = (game.play().rules(), game.play().position());
        _ = (rules.board(), rules.view(position), rules.sheets(position), rules.patches(), reopened(&game));
    }
}
