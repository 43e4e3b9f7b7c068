//! Help for the steps before and after the impulses.

use engine::screen::Help;

pub const DEPLOY: Help = Help {
    purpose: "Your forces are already set out in a playable way. Before play begins you may move them within \
        your own area.",
    advice: "Most players change little. Keep a unit in the capital, HQs within 4 hexes of the troops that \
        they will lead, and aircraft near the front but out of the enemy's way.",
    rules: &["3.0", "8.4"],
};

pub const BUILD: Help = Help {
    purpose: "BRPs are your money. Here they buy pieces from your force pool, which can act this very turn; \
        only SURF and CV take longer. The figures on a ground unit are its strength and its movement.",
    advice: "Income comes only in Spring, and chits, repairs and battles are paid from the same stockpile, so \
        keep 15 or so for each turn in which you mean to fight. INF hold ground cheaply, ARM break \
        through, and TAC add dice to both.",
    rules: &["3.13", "15.1", "15.2"],
};

pub const SCRAP: Help = Help {
    purpose: "Scrapping turns ships into a few BRPs, paid once you have finished building. They never return.",
    advice: "It is a last resort, for a fleet that is about to be captured or a stockpile that is about to run dry.",
    rules: &["15.6"],
};

pub const CHITS: Help = Help {
    purpose: "All sides' chits go into one cup and are drawn one by one. Each gives its owner an impulse: a \
        chance to move and attack. The others learn how many you buy, but not which.",
    advice: "Buy the HQ that stands within 4 hexes of your main attack, and a cheap Attrition chit to mend \
        the line. A General Offensive moves everything at once, but only once a year. The turn may halt \
        before every chit is drawn, with no refund.",
    rules: &["3.71", "3.72", "4.2", "4.3"],
};

pub const SCRIPTED_WAR: Help = Help {
    purpose: "This scenario opens with a war that you must declare and pay for.",
    advice: "Surprise is worth its price when it matters who moves first: it sends one enemy chit back to the cup.",
    rules: &["5.42", "5.44"],
};

pub const REDEPLOY: Help = Help {
    purpose: "Strategic redeployment (SR) carries a few units any distance through friendly land, or between \
        ports. Each costs one SR or more, and the unit does nothing else this turn.",
    advice: "Use it to bring reserves and new units up behind the front for next turn. Leave alone whatever \
        should attack in this one. Unused SRs are not saved.",
    rules: &["7.0", "7.12", "7.22", "7.5"],
};

pub const CROSSING: Help = Help {
    purpose: "A unit crosses between two friendly ports under the escort of ships that lie in them, and may \
        then go on inland.",
    advice: "The cheapest route is already chosen. Escorts can do nothing else this turn, but they serve any \
        number of units between the same two ports.",
    rules: &["7.22"],
};

pub const TRANSFER: Help = Help {
    purpose: "A major may send BRPs to another nation, or draw tribute from a minor ally, at the price of an SR each.",
    advice: "Help an ally that is about to run out: a defender with no BRPs loses steps where it would have paid.",
    rules: &["14.9", "14.95", "9.36"],
};

pub const MINOR_IMPULSE: Help = Help {
    purpose: "After the last chit, a minor whose units have not acted may take one small impulse: its units \
        near one hex move, and make one attack.",
    advice: "Use it to cover the capital or to step out of a pocket before supply is checked. Otherwise pass.",
    rules: &["5.59", "4.33"],
};

pub const REPAIR: Help = Help {
    purpose: "Supply has been checked. A reduced unit that can trace supply home may now be restored, for 1 \
        BRP a point of strength, or 2 for ARM and PARA.",
    advice: "A repair is cheaper than a new unit, and happens at the front. In Winter be generous, since the \
        stockpile is not carried into the new year.",
    rules: &["15.3", "3.92"],
};

pub const DISBAND: Help = Help {
    purpose: "You may reduce pieces that are in supply, or return them to the force pool. Nothing is refunded.",
    advice: "It is rarely needed. It frees a counter, such as an airbase far behind the front, to be built \
        again elsewhere.",
    rules: &["15.8"],
};
