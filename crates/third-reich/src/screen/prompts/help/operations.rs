//! Help for the steps of an impulse, on land and in the air.

use engine::screen::Help;

pub const SURPRISE: Help = Help {
    purpose: "Your surprise attack lets you send one of the victim's chits back to the cup, once this turn. \
        Another is then drawn.",
    advice: "Send back a chit that would let the enemy move before your own offensive. If you have already \
        struck, save it for a dangerous one.",
    rules: &["5.44"],
};

pub const CENTRE: Help = Help {
    purpose: "An Attrition chit activates the units within 3 hexes of the hex where you put it. They may move, \
        and attack one hex. They do not exploit.",
    advice: "Put it where the line most needs mending. A unit acts only once a turn, so leave alone those \
        that an HQ still in the cup should lead.",
    rules: &["4.33"],
};

pub const MOVE: Help = Help {
    purpose: "The units that this chit activates may move. A hex costs 1 movement point (MP), mountain or \
        swamp 2 for ARM, and leaving an enemy zone of control 1 more. A hex holds two units, besides an \
        HQ and a PARA.",
    advice: "Bring several stacks next to one enemy hex, to attack it together in a later step. Keep a path \
        home for supply, and a unit in your capital. Undo takes back any move.",
    rules: &["8.0", "8.1", "8.4", "8.5", "12.1"],
};

pub const EXPLOIT: Help = Help {
    purpose: "After the battles, active ARM may move 3 more points and CAV 2, and then attack again.",
    advice: "Drive through the gap to take a capital, overrun airfields or cut the enemy's supply. Mind your \
        own: a spearhead that is cut off at the end of the turn loses a step.",
    rules: &["9.61", "9.62", "12.32"],
};

pub const REBASE: Help = Help {
    purpose: "Active aircraft may fly to another base, which is all that they then do this turn.",
    advice: "Leave in place those that should raid in the next step. Move those that the front has left \
        behind, or that enemy troops could overrun.",
    rules: &["4.34", "11.2", "11.52"],
};

pub const COUNTER_AIR: Help = Help {
    purpose: "TAC may attack enemy aircraft at their base before the ground fighting begins.",
    advice: "Aircraft fly one mission a turn. Strafe only with those that you will not need to support an attack.",
    rules: &["11.51"],
};

pub const RAIDS: Help = Help {
    purpose: "Before the ground fighting, aircraft may strafe airfields and, under some chits, strike ships in \
        port or bomb cities. The enemy may intercept them.",
    advice: "Aircraft fly one mission a turn. Raid only with those that you will not need to support an \
        attack; it is often right to make no raid.",
    rules: &["11.51", "11.6", "11.7", "11.8"],
};

pub const AIRDROP: Help = Help {
    purpose: "A PARA that has not moved may fly from an airbase and drop within 4 hexes. It takes an empty \
        hex, and must attack an occupied one.",
    advice: "Drop on an empty city, across the enemy's supply line, or to join a strong attack. Alone against \
        troops it is likely to be lost. Send TAC along if enemy fighters are near.",
    rules: &["13.1", "13.13"],
};

pub const ATTACK: Help = Help {
    purpose: "Name every attack of this impulse; the dice come afterwards. Each point of strength throws a \
        die, which hits on 6, or on 5 too for ARM. The defender fires back at the same time.",
    advice: "A few strong attacks do better than many weak ones, since hits too few to reduce a unit cost the \
        enemy only BRPs. Attack from several hexes, add TAC, and look at the chance to clear before you \
        declare.",
    rules: &["9.11", "9.2", "9.31", "11.3"],
};

pub const DEFENSIVE_SUPPORT: Help = Help {
    purpose: "The attacks are declared. Your TAC within 2 hexes of one may join the defence.",
    advice: "Send them where a hex matters and the attacker's chance is still in doubt. They fly once a turn, \
        so hold back those that your own impulse will need.",
    rules: &["11.41"],
};

pub const FIGHT: Help = Help {
    purpose: "The declared attacks are fought one at a time, in the order that you choose. No roll can be undone.",
    advice: "Fight first the battle whose advance would block another defender's retreat, or cut its supply.",
    rules: &["9.2", "9.43", "12.31"],
};

pub const ADVANCE: Help = Help {
    purpose: "The defenders are gone, and the attackers may enter the hex at no cost. It is yours only once a \
        unit does.",
    advice: "Nearly always advance, but see that the hexes you leave open no gap in your own line.",
    rules: &["9.5"],
};

pub const INTERCEPT: Help = Help {
    purpose: "Your TAC may attack enemy flights that pass within 2 hexes of their base.",
    advice: "Intercept a flight that you outnumber, or one that carries a PARA. TAC that do so cannot support \
        a defence or an attack later this turn.",
    rules: &["11.8", "11.9"],
};

pub const AIR_LOSSES: Help = Help {
    purpose: "Your aircraft have taken losses, and you choose where each falls.",
    advice: "Give up what the mission needs least, and spare a PARA if you can. Lost factors go to the force \
        pool and can be built again.",
    rules: &["11.9"],
};

pub const LAND: Help = Help {
    purpose: "Aircraft that have flown must land, at their own base or at another within range that has room.",
    advice: "Returning to base is usually right. Landing nearer the front is a free move for next turn, but \
        keep out of the reach of enemy troops.",
    rules: &["11.22", "11.52"],
};

pub const LOSS: Help = Help {
    purpose: "Hits fall on the weakest unit first. Among equally weak units, the owner chooses.",
    advice: "Reduce a unit before you eliminate one, and take INF before ARM, which cost twice as much to repair.",
    rules: &["9.31", "15.3"],
};

pub const STAND: Help = Help {
    purpose: "The defenders may give up the hex in place of paying for the hits that are left over.",
    advice: "Stand in a capital, an objective or good terrain. Retreat to save BRPs, or to escape encirclement.",
    rules: &["9.35", "9.42"],
};

pub const RETREAT: Help = Help {
    purpose: "The defenders must leave, for the nearest hex that is open to them.",
    advice: "Fall back toward your supply, and onto the attacker's way to your capital: enemy ARM may yet exploit.",
    rules: &["9.43", "9.61"],
};
