package dev.turnwheel.internal.turns;

import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.timers.OwnTimers;

/** Works out who is stunned, who has no speed and who is a player, and keeps count of those who will act again. */
public final class WhoCanAct {
    private WhoCanAct() {}

    public static boolean hasPlayers(Engine engine) {
        return engine.players > 0;
    }

    /** Whether nothing that ends is taking the member's turns, so that a span in turns has to count them. */
    public static boolean losesTurnsForGood(Member member) {
        return member.base.losesTurns || OwnTimers.of(member).isStunnedForever();
    }

    /** Call it when the member's traits, stuns or suspension have changed. */
    public static void update(Engine engine, Member member) {
        Profile profile = member.profile;
        OwnTimers timers = OwnTimers.of(member);
        // One whose own turns count the effect that stops it must still be given them, to lose.
        boolean countsLostTurns = profile.getsNoTurns
                && !member.base.getsNoTurns
                && !member.is(Member.UNJOINED)
                && timers.hasEffectThatTakesTurns();
        member.set(Member.STUNNED, profile.losesTurns || countsLostTurns || timers.isStunned());
        member.set(Member.STOPPED, (profile.getsNoTurns && !countsLostTurns) || member.is(Member.UNJOINED));
        Role role = profile.getsNoTurns ? profile.traits.get(Traits.ROLE, Role.ENEMY) : profile.role;
        count(
                engine,
                member,
                !member.is(Member.SUSPENDED | Member.STOPPED) && !losesTurnsForGood(member),
                role == Role.PLAYER);
    }

    public static void forget(Engine engine, Member member) {
        count(engine, member, false, false);
    }

    private static void count(Engine engine, Member member, boolean isAble, boolean isPlayer) {
        engine.able += (isAble ? 1 : 0) - (member.is(Member.ABLE) ? 1 : 0);
        engine.players += (isPlayer ? 1 : 0) - (member.is(Member.PLAYER) ? 1 : 0);
        member.set(Member.ABLE, isAble);
        member.set(Member.PLAYER, isPlayer);
        engine.attention.set(Attention.NOBODY_ABLE, engine.able == 0);
    }
}
