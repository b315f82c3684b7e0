import dev.turnwheel.Action
import dev.turnwheel.Traits
import dev.turnwheel.TurnClock
import dev.turnwheel.standard.Standard

sealed interface Runner

data class Animal(
    val name: String,
) : Runner

@JvmInline
value class Robot(
    val number: Int,
) : Runner

fun main() {
    val clock = TurnClock.of<Runner>(Standard.queue(), 1)
    clock.compareByEquals()
    clock.add(Animal("hare"), Traits.of(Standard.Queue.SPEED, 200))
    clock.add(Robot(7), Traits.of(Standard.Queue.SPEED, 80))

    repeat(3) {
        clock.next()?.let { runner ->
            println("$runner moves at ${clock.now()}")
            clock.spend(Action.of("move"))
        }
    }

    // These are other objects than the ones that were added.
    clock.remove(Animal("hare"))
    clock.remove(Robot(7))
    println(clock.next() ?: "nobody is left")
}
