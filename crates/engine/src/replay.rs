//! Plays recorded entries again, checking them against the rules.

use crate::{
    Answer, Play, Rules,
    history::{Entry, Held},
    save::SaveError,
};

/// The entries that stand after a replay, and those that a corrected rule has set aside.
pub struct Replayed<R: Rules> {
    pub entries: Vec<Entry<R>>,
    pub superseded: Vec<Entry<R>>,
}

/// `store` holds every secret of the game, including those that the entries lay down.
pub fn replay<R: Rules>(
    play: &mut Play<R>,
    recorded: Vec<Entry<R>>,
    store: &[Held<R::Secret>],
) -> Result<Replayed<R>, SaveError> {
    let mut replayed = Replayed { entries: Vec::new(), superseded: Vec::new() };
    let mut procedure = Vec::new();
    for entry in recorded {
        let finished = !entry.unfinished;
        procedure.push(entry);
        if finished {
            for entry in &procedure {
                if is_foreign(&procedure) {
                    take_on_trust(play, entry, store)?;
                } else {
                    recheck(play, entry, store)?;
                }
            }
            replayed.entries.append(&mut procedure);
        }
    }
    if is_foreign(&procedure) {
        take_up_again(play, procedure, store, &mut replayed)?;
    } else {
        for entry in procedure {
            recheck(play, &entry, store)?;
            replayed.entries.push(entry);
        }
    }
    Ok(replayed)
}

fn is_foreign<R: Rules>(procedure: &[Entry<R>]) -> bool {
    procedure.iter().any(|entry| entry.revision != R::REVISION)
}

fn recheck<R: Rules>(play: &mut Play<R>, recorded: &Entry<R>, store: &[Held<R::Secret>]) -> Result<(), SaveError> {
    let action = play.actions.saturating_add(1);
    match play_again(play, recorded, store)?.difference(recorded) {
        Some(how) => Err(SaveError::Altered { action, how: how.to_owned() }),
        None => Ok(()),
    }
}

fn play_again<R: Rules>(
    play: &mut Play<R>,
    recorded: &Entry<R>,
    store: &[Held<R::Secret>],
) -> Result<Entry<R>, SaveError> {
    let Some(action) = recorded.action.clone() else { return Ok(play.run_on(Entry::unprompted())) };
    let face_down = laid_down(play, recorded, store)?.iter().map(|held| held.secret.clone()).collect();
    play.record(Answer { action, face_down }).map_err(|refusal| SaveError::Altered {
        action: play.actions.saturating_add(1),
        how: format!("the rules refuse it: {refusal}"),
    })
}

/// Another revision's finished procedure is applied as events, never called altered.
fn take_on_trust<R: Rules>(play: &mut Play<R>, entry: &Entry<R>, store: &[Held<R::Secret>]) -> Result<(), SaveError> {
    let secrets = laid_down(play, entry, store)?;
    play.secrets.extend_from_slice(secrets);
    play.actions = play.actions.saturating_add(u32::from(entry.action.is_some()));
    play.batches = entry.dice.iter().fold(play.batches, |batches, _| batches.wrapping_add(1));
    for event in &entry.events {
        R::apply(&mut play.position, event);
    }
    if !entry.unfinished {
        play.rules.validate(&play.position, play.slots()).map_err(SaveError::Damaged)?;
        play.consult_position();
    }
    Ok(())
}

/// Another revision's unfinished procedure is played under these rules, with the same dice, as far as they agree.
fn take_up_again<R: Rules>(
    play: &mut Play<R>,
    procedure: Vec<Entry<R>>,
    store: &[Held<R::Secret>],
    replayed: &mut Replayed<R>,
) -> Result<(), SaveError> {
    let mut recorded = procedure.into_iter();
    for old in recorded.by_ref() {
        let new = match play_again(play, &old, store) {
            Err(SaveError::Altered { .. }) => None,
            played => Some(played?),
        };
        let agrees = new.as_ref().is_some_and(|new| new.difference(&old).is_none());
        replayed.entries.extend(new);
        if !agrees {
            replayed.superseded.push(old);
            break;
        }
    }
    replayed.superseded.extend(recorded);
    Ok(())
}

fn laid_down<'a, R: Rules>(
    play: &Play<R>,
    entry: &Entry<R>,
    store: &'a [Held<R::Secret>],
) -> Result<&'a [Held<R::Secret>], SaveError> {
    let later = store.get(play.secrets.len()..).unwrap_or_default();
    later.get(..entry.face_down as usize).ok_or_else(SaveError::missing_secrets)
}
