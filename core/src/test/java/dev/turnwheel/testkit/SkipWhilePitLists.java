package dev.turnwheel.testkit;

import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * PIT lists the tests by running them all, in each JVM that it starts: one for each class, and one after each time-out.
 * This skips their bodies meanwhile. Only the profile {@code mutation} turns it on.
 */
public final class SkipWhilePitLists implements InvocationInterceptor {
    private static final List<String> LISTING =
            List.of("org.pitest.mutationtest.execute.MutationTestMinion", "org.pitest.junit5.JUnit5TestUnitFinder");

    static {
        // A class whose initialiser failed under one mutant would seem to kill all the later ones.
        for (Class<?> type : ReflectionSupport.findAllClassesInPackage(
                "dev.turnwheel", type -> true, name -> !name.matches(".*(Test|\\.guice\\.|\\.log\\.).*"))) {
            try {
                Class.forName(type.getName());
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        runUnlessListing(test);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        runUnlessListing(test);
    }

    @Override
    public void interceptDynamicTest(Invocation<Void> test, DynamicTestInvocationContext body, ExtensionContext context)
            throws Throwable {
        runUnlessListing(test);
    }

    private static void runUnlessListing(Invocation<Void> test) throws Throwable {
        List<String> callers = StackWalker.getInstance()
                .walk(frames -> frames.map(StackWalker.StackFrame::getClassName).toList());
        if (callers.containsAll(LISTING)) {
            test.skip();
        } else {
            test.proceed();
        }
    }
}
