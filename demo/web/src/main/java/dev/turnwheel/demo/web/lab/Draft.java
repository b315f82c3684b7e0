package dev.turnwheel.demo.web.lab;

import dev.turnwheel.demo.tools.scenario.FaultList;
import dev.turnwheel.demo.tools.scenario.Node;
import java.util.List;
import java.util.Map;

/**
 * A scenario as it stands in the form, right or wrong.
 *
 * @param paths the field that each line stands for, from line 1, such as {@code /actors/0/speed}
 */
record Draft(Node document, List<String> paths) {
    /** Returns each fault with the path of its field. One in the scenario as a whole has an empty path. */
    List<Map<String, String>> marks(List<FaultList.Fault> faults) {
        return faults.stream()
                .map(fault -> mark(fault.line() > 0 ? paths.get(fault.line() - 1) : "", fault.text()))
                .toList();
    }

    static Map<String, String> mark(String path, String text) {
        return Map.of("path", path, "text", text);
    }
}
