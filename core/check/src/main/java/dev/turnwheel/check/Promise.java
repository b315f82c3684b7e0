package dev.turnwheel.check;

/** What holds under any ruleset, in the order in which it is checked. */
enum Promise {
    TIME("time never runs back", "Move time only forward, and put nobody before the present."),
    REMOVED(
            "the removed never act",
            "Keep entities in a building block, or drop them in leave() or State.forget().",
            "nobody was removed"),
    NO_CRASH(
            "what is accepted can be played",
            "Handle every value that the keys accept, or narrow their limits. Pace and boost can take a speed past them,"
                    + " and a target may have left or be off the schedule."),
    REFUSALS(
            "a call that is refused changes nothing",
            "Refuse only from derive and the methods whose names start with check, and change nothing there. Each key"
                    + " must accept its own examples.",
            "nothing was refused"),
    TIMERS(
            "timers fire on time",
            "Return Context.alarm() before time passes nextAlarm(), and mind hasTimers() before idling.",
            "no timer came due"),
    SAME_SEED(
            "the same seed gives the same game",
            "Draw only from Context.dice(), keep no state in the ruleset, and let no hash order decide."),
    FRESH_JVM(
            "another JVM plays the same game",
            "Set.of and Map.of have another order in each JVM. Use a List, or a LinkedHashMap that is filled in order."),
    SAVES(
            "saving and restoring change nothing",
            "Keep all that changes in a building block or a State, not in a plain field."),
    FORKS(
            "forking and rewinding change nothing",
            "State.copyFrom must copy everything, and share nothing that changes."),
    WATCHING(
            "watching changes nothing",
            "The methods that only read must change nothing and roll no dice. Let no result depend on"
                    + " Context.explains(), or on whether a world turn is an alarm."),
    ANY_LOOP(
            "any loop plays the same game",
            "Play all that is due up to Context.timeLimit(), and return Context.idle() rather than pass it. With world turns of your own, call stopsAtTimeLimit() and keep to it."),
    CHOOSERS(
            "choosers, whyNot and choose agree",
            "Refuse a choice in checkChoice() alone, by nothing but the present state, and always allow END_TURN. Keep an"
                    + " entity in its place until it has chosen or acted: being asked is not having had its turn.",
            "nobody was asked"),
    TARGETS(
            "a target stays the same creature",
            "Keep an action as it was given, or aim it with Context.aim().",
            "no action had a target"),
    SPEEDS(
            "the order of effects does not change a speed",
            "Work a speed out from the traits in Context.derive, and not from the speed before.",
            "no actor took a boost"),

    TIME_UNTIL(
            "timeUntil comes true",
            "In getWait(), give the ticks from now to the turn, or Wait.UNKNOWN where that cannot be told.",
            Promise.NO_WAITS),
    MOVED_TURNS(
            "a move of a turn takes effect, or is refused",
            "Count the ticks of setWait() from now. A wait can be 10^15 ticks: refuse in checkWait() one that you cannot keep.",
            Promise.NO_WAITS),
    HELD_TURNS(
            "a held turn comes back in its tick",
            "A held turn is offered a second time. Take a turn away or put it off only while Entity.isInTurn() is false,"
                    + " and have setWait() keep a wait at Position.LAST in the present tick or round.",
            "no turn could be held"),
    NO_FREE_MOVES(
            "sleep and stairs gain nobody a turn",
            "Let setWait() put back all that getWait() gave, in place of what join() has set, and from the wait alone.",
            Promise.NO_WAITS),
    TURN_EDGES("each turn that starts ends once", "Give or close each turn that you open, ask for or continue."),
    ENDS(
            "each span ends, and nobody is locked out",
            "Pass world turns. Queue an entity again after each act, a lost one too, and when a change lets it act again.",
            "no case kept to ordinary paces, costs and options"),
    FORECASTS(
            "forecasts come true",
            "Play a forecast by the same rules, and give doubtFrom() no tick later than the dice can reach.",
            "no forecast held a step");

    private static final String NO_WAITS = "the clock never told of a wait";

    final String statement;
    final String hint;

    /** What it means if no case put the promise to the test. */
    final String whyUntried;

    Promise(String statement, String hint) {
        this(statement, hint, "nobody acted");
    }

    Promise(String statement, String hint, String whyUntried) {
        this.statement = statement;
        this.hint = hint;
        this.whyUntried = whyUntried;
    }
}
