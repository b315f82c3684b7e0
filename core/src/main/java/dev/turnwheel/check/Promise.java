package dev.turnwheel.check;

/** What the engine promises under any ruleset, in the order in which it is checked. */
enum Promise {
    TIME("time never runs back", "Move time only forward, and put nobody before the present."),
    REMOVED("the removed never act", "Keep entities in a building block, or drop them in leave() or State.forget()."),
    REFUSALS(
            "bad traits are refused, and a refusal changes nothing",
            "Throw BadTraitsException from derive, checkTraits or checkAction, before changing anything."),
    NO_CRASH(
            "what is accepted can be played",
            "Handle every value that the keys accept, or narrow their limits. Pace and boost can take a speed past them."),
    SAME_SEED(
            "the same seed gives the same game",
            "Draw only from Context.dice(), keep no state in the ruleset, and let no hash order decide."),
    TIMERS(
            "timers fire once and on time",
            "Return Context.alarm() before time passes nextAlarm(), pass world turns, and mind hasTimers() before idling."),
    NO_STARVING(
            "nobody who can act is starved",
            "Queue an entity again after each act, a lost one too, and when a change lets it act again."),
    SAVES(
            "saving and restoring change nothing",
            "Keep all that changes in a building block or a State, not in a plain field, and let no index decide an order."),
    FORKS("forking changes nothing", "State.copyFrom must copy everything, and share nothing that changes."),
    LOOKING("looking changes nothing", "gauges() and preview() must change nothing, and roll no dice."),
    REASONS("keeping reasons changes nothing", "Let Context.explains() decide nothing but whether a reason is built."),
    FORECASTS(
            "forecasts come true",
            "Play a forecast by the same rules, and give doubtFrom() no tick later than the dice can reach.");

    final String statement;
    final String hint;

    Promise(String statement, String hint) {
        this.statement = statement;
        this.hint = hint;
    }
}
