//! Works out the odds of sixty units against sixty. `scripts/odds-speed.js` times it in WebAssembly.

use std::hint::black_box;

use hexfront_global_1940::odds::{Theatre, reckon};

const ATTACK: &str = "30 infantry, 12 artillery, 10 tanks, 6 fighters, 2 strategic bombers";
const DEFENCE: &str = "46 infantry, 6 artillery, 3 tanks, 5 fighters";

fn main() -> Result<(), String> {
    black_box(reckon(false, Theatre::Land, black_box(ATTACK), black_box(DEFENCE), false)?);
    Ok(())
}
