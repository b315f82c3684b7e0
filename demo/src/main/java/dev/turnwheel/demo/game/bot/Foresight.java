package dev.turnwheel.demo.game.bot;

import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outlook;
import dev.turnwheel.demo.game.dungeon.Playout;
import java.util.List;

/** How the bot expects an order to turn out. It is all that sets the two bots apart. */
public enum Foresight {
    /** Reads the forecast. */
    FORECAST,
    /** Takes it that turns alternate: first the party, and then once each foe that is not stunned. */
    TURN_ABOUT;

    List<Playout> expect(Outlook outlook, Order order) {
        return this == FORECAST ? outlook.odds(order) : List.of(outlook.ifTurnsAlternated(order));
    }
}
