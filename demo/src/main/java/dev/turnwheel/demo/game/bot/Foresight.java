package dev.turnwheel.demo.game.bot;

import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outlook;
import dev.turnwheel.demo.game.dungeon.View;
import java.util.Optional;

/** How the bot expects the foes to answer an order. It is all that sets the two bots apart. */
public enum Foresight {
    /** Reads the preview. */
    FORECAST {
        @Override
        Acts expect(View view, Outlook outlook, Order order, Creature foe) {
            double early = 0;
            double late = 0;
            for (Outlook.Reply reply : outlook.replies(order)) {
                if (reply.actor().equals(Optional.of(foe))) {
                    double chance = (double) reply.guesses() / Outlook.GUESSES;
                    early += reply.early() ? chance : 0;
                    late += reply.early() ? 0 : chance;
                }
            }
            return new Acts(early, late);
        }
    },
    /** Takes it that turns alternate: first the hero, and then once each foe that is not stunned. */
    TURN_ABOUT {
        @Override
        Acts expect(View view, Outlook outlook, Order order, Creature foe) {
            return new Acts(0, view.isStunned(foe) ? 0 : 1);
        }
    };

    /** How many times a foe acts, on average, before the ordered act and then until the next choice. */
    record Acts(double early, double late) {}

    abstract Acts expect(View view, Outlook outlook, Order order, Creature foe);
}
