//! The ground war: rules 3 to 6, 9 to 12 and 14 to 20.
//!
//! Most positions lie around D1010. Its neighbours, clockwise from the top, are D1009, D1110, D1111, D1011, D0911 and
//! D0910. Sheet D's column 40 is beyond all supply.

mod artillery;
mod attacks;
mod breakouts;
mod entrenching;
mod equipment;
mod forced_marches;
mod forts;
mod movement;
mod overruns;
mod railways;
mod reforming;
mod repairs;
mod replacements;
mod results;
mod retreats;
mod sequence;
mod stacking;
mod supply;
mod weather;
mod zones;

const WEAKLING: &str = "German 1-5 infantry brigade";
const MOTORIZED: &str = "German 6-10/1-10 motorized division";
const CAVALRY: &str = "German 3-3/1-3 cavalry division";
const PARATROOPS: &str = "German 7-5/2-5 airborne division";
const SECURITY: &str = "German 6-3/1-5 security division";
const STATIC: &str = "German 0-5-1/1-5 static division";
const TRUCKS: &str = "German 0-1-1 supply unit";
const REPAIR: &str = "German 0-1-5 repair unit";
const BRIGADE: &str = "Commonwealth 2-10 motorized brigade";
const BRITISH_ARMOUR: &str = "Commonwealth 8-8/2-8 armour division";
const TANK_CORPS: &str = "Soviet 8-6/2-6 armour corps";
const ARTILLERY: &str = "Soviet 10-1-10/1-10 artillery division";
const ANTI_TANK: &str = "Soviet 0-1-10 anti-tank brigade";
const CADRE: &str = "Yugoslav 0-5-0 cadre unit";
