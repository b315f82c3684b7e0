package dev.turnwheel.demo.tools.scenario;

import java.util.List;

/** One value of a scenario as it was written, with its line. A scalar stays text: only the key that reads it knows its type. */
public sealed interface Node {
    int line();

    /** Says whether nothing was written here, or YAML's null. */
    default boolean isBlank() {
        return this instanceof Scalar scalar && scalar.text().isEmpty();
    }

    record Scalar(int line, String text) implements Node {}

    record Sequence(int line, List<Node> items) implements Node {}

    record Mapping(int line, List<Field> fields) implements Node {}

    /** An entry of a map, whose name is in its normal spelling. */
    record Field(int line, String name, Node value) {}
}
