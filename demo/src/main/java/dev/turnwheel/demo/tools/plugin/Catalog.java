package dev.turnwheel.demo.tools.plugin;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import dev.turnwheel.Ruleset;
import dev.turnwheel.demo.text.Printable;
import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.input.Spelling;
import dev.turnwheel.demo.tools.scenario.RulesetSource;
import dev.turnwheel.guice.RulesetModule;
import dev.turnwheel.standard.Standard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * The rulesets on offer: those on the class path, the standard ones, and then those of the plug-ins in the order named.
 * A plug-in that has a standard ruleset's name wins over it, since it may be the older of the two.
 */
public final class Catalog implements RulesetSource {
    private final Map<String, Module> modules = new LinkedHashMap<>();
    private final Map<String, Ruleset> rulesets = new LinkedHashMap<>();
    private final Map<String, String> origins = new HashMap<>();

    private Catalog() {}

    /**
     * Finds the rulesets. A jar that is named twice is loaded once.
     *
     * @throws BadInputException with the fault of every jar that cannot be used
     */
    public static Catalog load(List<Path> jars) {
        Catalog catalog = new Catalog();
        for (RulesetModule module : ServiceLoader.load(RulesetModule.class, Catalog.class.getClassLoader())) {
            catalog.add(module, "Turnwheel itself");
        }
        for (Ruleset rules : List.of(
                Standard.queue(), Standard.gauge(), Standard.roundRobin(), Standard.rounds(), Standard.phases())) {
            catalog.put(new RulesetModule(rules) {});
        }
        List<String> faults = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path jar : jars) {
            try {
                if (seen.add(jar.toAbsolutePath().normalize())) {
                    new PluginJar(jar).modules().forEach(module -> catalog.add(module, jar.toString()));
                }
            } catch (BadInputException e) {
                faults.addAll(e.faults());
            }
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
        return catalog;
    }

    private void add(RulesetModule module, String origin) {
        String name = module.ruleset().rulebook().name();
        String holder = origins.putIfAbsent(name, origin);
        if (holder != null) {
            throw new BadInputException(origin + ": the ruleset name '" + name + "' is taken by " + holder
                    + "; give it another name in its Rulebook, or leave this plug-in out");
        }
        put(module);
    }

    private void put(RulesetModule module) {
        String name = module.ruleset().rulebook().name();
        modules.remove(name);
        rulesets.remove(name);
        modules.put(name, module);
        rulesets.put(name, module.ruleset());
    }

    @Override
    public Map<String, Ruleset> rulesets() {
        return Collections.unmodifiableMap(rulesets);
    }

    @Override
    public Ruleset named(String name) {
        Ruleset rules = rulesets.get(Spelling.normal(name));
        if (rules == null) {
            boolean typo = Spelling.nearest(name, rulesets.keySet()).isPresent();
            throw new BadInputException("there is no ruleset " + Printable.quoted(name) + "; "
                    + Spelling.hint(name, rulesets.keySet()) + (typo ? "" : ", or load it with --plugin JAR"));
        }
        return rules;
    }

    /** Makes an injector of the given modules, in which {@code Map<String, Ruleset>} holds every ruleset in order. */
    public Injector injector(Module... more) {
        List<Module> all = new ArrayList<>(modules.values());
        all.addAll(List.of(more));
        return Guice.createInjector(all);
    }
}
