package dev.turnwheel.check;

/** What a game expects of most rulesets. One may mean to break it, so that is a warning and never a failure. */
enum Convention {
    HASTE(
            "haste hastens, and slowness slows",
            "Work from traits.speed(KEY, normal) in Context.derive, where more is faster. If speed is to play no part,"
                    + " name pace and boost in Ruleset.unusedKeys. If it only orders each side, the player has none to"
                    + " overtake in this game, and all is well."),
    COST(
            "a dearer action takes longer",
            "Scale what an act takes by action.cost(). If cost is to play no part, say so in a policy named 'cost'."),
    CHANGES(
            "a change that leaves speed alone gains and loses no turns",
            "In changed(), keep what is left of the wait unless the speed differs from before."),
    ARRIVAL(
            "a player goes first on a new floor",
            "Put a player ahead of all others in startsAfresh(), or without waits in arrive()."),
    CROWD(
            "everyone in a crowd gets turns",
            "Let nothing depend on a fixed number of entities, or refuse the one too many in checkTraits."),
    OWN_ACTIONS(
            "turns go on after the ruleset's own actions",
            "Queue the entity again in every branch of acted() and chosen().");

    final String statement;
    final String hint;

    Convention(String statement, String hint) {
        this.statement = statement;
        this.hint = hint;
    }

    Finding kept() {
        return Finding.kept(statement);
    }

    Finding untried(String why) {
        return Finding.untried(statement, why);
    }

    Finding broken(String found) {
        return Finding.warning(statement, found + ". " + hint);
    }
}
