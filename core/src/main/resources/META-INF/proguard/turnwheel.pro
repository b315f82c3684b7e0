# Nothing needs keeping. The nullness annotations are absent at run time, which a shrinker for the desktop would report.
-dontwarn org.jspecify.annotations.**
