package dev.turnwheel.demo.web.teavm;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Puts this package's classes in the place of the JDK's. */
public final class StandIns extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        String here = StandIns.class.getPackageName();
        sink.selectClasses(named("java.time.InstantSource")).replacePackage("java.time", here);
        sink.selectClasses(named("java.io.FilterWriter")).replacePackage("java.io", here);
    }
}
