package dev.turnwheel.demo.fuzz;

import java.util.List;

/** One reader to fuzz. Each input has to end in a result or in the reader's own refusal. */
interface Target {
    /** Returns sound inputs, for the fuzzer to start from. */
    List<byte[]> seeds();

    /** Reads an input and uses the result. It says whether the input was accepted, and anything thrown is a finding. */
    boolean accepts(byte[] input);
}
