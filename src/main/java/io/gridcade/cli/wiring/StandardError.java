package io.gridcade.cli.wiring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Optional;

/**
 * This process's standard error. The launcher may have moved it to another descriptor, so that
 * Java's warning about the vector module goes nowhere; it is then moved back before the first
 * write.
 */
final class StandardError extends OutputStream {
  static final PrintStream STREAM = new PrintStream(new StandardError(), true, UTF_8);

  private static final String FOREIGN = "java.lang.foreign.";
  private static final int DESCRIPTOR = 2;

  private final OutputStream out = new FileOutputStream(FileDescriptor.err);
  private int movedTo = Integer.getInteger("gridcade.stderr", DESCRIPTOR);

  private StandardError() {}

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    if (movedTo != DESCRIPTOR) {
      try {
        dup2().invokeWithArguments(movedTo, DESCRIPTOR);
      } catch (Throwable e) {
        throw new IOException(e);
      }
      movedTo = DESCRIPTOR;
    }
    out.write(bytes, offset, length);
  }

  /**
   * By reflection, since this is compiled for Java 17. The launcher moves the descriptor only on
   * Java 25.
   */
  private static MethodHandle dup2() throws ReflectiveOperationException {
    Class<?> linkers = Class.forName(FOREIGN + "Linker");
    Class<?> layouts = Class.forName(FOREIGN + "MemoryLayout");
    Class<?> signatures = Class.forName(FOREIGN + "FunctionDescriptor");
    Class<?> options = Class.forName(FOREIGN + "Linker$Option");
    Object linker = linkers.getMethod("nativeLinker").invoke(null);
    Optional<?> address =
        (Optional<?>)
            Class.forName(FOREIGN + "SymbolLookup")
                .getMethod("find", String.class)
                .invoke(linkers.getMethod("defaultLookup").invoke(linker), "dup2");
    Object integer = Class.forName(FOREIGN + "ValueLayout").getField("JAVA_INT").get(null);
    Object[] arguments = (Object[]) Array.newInstance(layouts, 2);
    Arrays.fill(arguments, integer);
    Object signature =
        signatures.getMethod("of", layouts, layouts.arrayType()).invoke(null, integer, arguments);
    return (MethodHandle)
        linkers
            .getMethod(
                "downcallHandle",
                Class.forName(FOREIGN + "MemorySegment"),
                signatures,
                options.arrayType())
            .invoke(linker, address.orElseThrow(), signature, Array.newInstance(options, 0));
  }
}
