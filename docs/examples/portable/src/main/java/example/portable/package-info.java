/** Programs that print the same on the JVM, in a browser, after R8 and in a jlink image. */
package example.portable;
