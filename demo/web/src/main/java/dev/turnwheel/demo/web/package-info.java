/** What both pages need: the rulesets, and values in the form that a script takes. */
@NullMarked
package dev.turnwheel.demo.web;

import org.jspecify.annotations.NullMarked;
