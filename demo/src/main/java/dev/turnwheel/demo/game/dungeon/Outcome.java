package dev.turnwheel.demo.game.dungeon;

/**
 * How a game ended.
 *
 * @param cause words that can follow "won:" or "died:"
 */
public record Outcome(boolean won, String cause) {
    @Override
    public String toString() {
        return (won ? "won: " : "died: ") + cause;
    }
}
