/** Reads users' files: bytes as text, and YAML as the nodes of a scenario. */
@NullMarked
package dev.turnwheel.demo.tools.file;

import org.jspecify.annotations.NullMarked;
