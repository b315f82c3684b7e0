package dev.turnwheel.internal.turns;

import dev.turnwheel.Action;
import dev.turnwheel.internal.actors.Attachment;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is left to do for those who have changed floor in the middle of an act. */
public final class Arrivals {
    /** The act in which a member arrived, and whether the member has a head start, which makes the act free. */
    public record Unfinished(Action action, boolean headStart) {}

    /** Where a member whose act is under way has gone. One that passes a floor again in that act has several there. */
    public record Link(
            Member leaver,
            Engine floor,
            Member arrival,
            @Nullable Link earlier) {}

    public static final Attachment<Unfinished> UNFINISHED =
            new Attachment<>(Member.ARRIVING, Arrivals::write, Arrivals::read);

    private Arrivals() {}

    private static void write(SaveWriter out, Unfinished act) {
        out.writeAction(act.action);
        out.writeBoolean(act.headStart);
    }

    private static Unfinished read(SaveReader in) {
        Unfinished act = new Unfinished(in.readAction(), in.readBoolean());
        in.require(!act.action.isPending(), "an act on the stairs");
        return act;
    }

    public static @Nullable Member last(Engine engine) {
        Member last = null;
        for (Member member : engine.attention.has(Attention.ARRIVING) ? engine.roster.inOrder() : List.<Member>of()) {
            last = member.is(Member.ARRIVING) ? member : last;
        }
        return last;
    }
}
