package io.gridcade.dojo.bots;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A seccomp program that closes the ways round the sandbox's limits: a user namespace, in which a
 * bot could mount its own tmpfs, and memory that belongs to no process.
 */
final class SyscallFilter {
  private static final int LOAD = 0x20;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_AT_LEAST = 0x35;
  private static final int IF_ANY_BIT = 0x45;
  private static final int RETURN = 0x06;

  private static final int NUMBER = 0;
  private static final int ARCHITECTURE = 4;
  private static final int FIRST_ARGUMENT = 16;

  private static final int ALLOW = 0x7fff_0000;

  /** ENOSYS, on which the C library falls back from clone3 to clone. */
  private static final int NO_SUCH_CALL = 0x0005_0000 | 38;

  private static final int LITTLE_ENDIAN_64 = 0xc000_0000;
  private static final int FIRST_X32_CALL = 0x4000_0000;
  private static final int NEW_USER_NAMESPACE = 0x1000_0000;

  /**
   * A processor's numbers.
   *
   * @param denied those of unshare, clone3, memfd_create, memfd_secret, shmget and msgget
   */
  private record Calls(int machine, int cloneCall, List<Integer> denied) {}

  private static final ImmutableList<Integer> GENERIC =
      ImmutableList.of(97, 435, 279, 447, 194, 186);
  private static final ImmutableMap<String, Calls> PROCESSORS =
      ImmutableMap.of(
          "amd64", new Calls(62, 56, List.of(272, 435, 319, 447, 29, 68)),
          "aarch64", new Calls(183, 220, GENERIC),
          "riscv64", new Calls(243, 220, GENERIC));

  private final ByteBuffer code = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

  private SyscallFilter(Calls calls) {
    add(LOAD, 0, 0, ARCHITECTURE);
    add(IF_EQUAL, 1, 0, LITTLE_ENDIAN_64 | calls.machine);
    add(RETURN, 0, 0, NO_SUCH_CALL);
    add(LOAD, 0, 0, NUMBER);
    denyIf(IF_AT_LEAST, FIRST_X32_CALL);
    calls.denied.forEach(call -> denyIf(IF_EQUAL, call));
    add(IF_EQUAL, 0, 3, calls.cloneCall);
    add(LOAD, 0, 0, FIRST_ARGUMENT);
    denyIf(IF_ANY_BIT, NEW_USER_NAMESPACE);
    add(RETURN, 0, 0, ALLOW);
  }

  /** Returns the program for this machine, as a format that makes {@code printf} write it. */
  static String forPrintf() {
    String processor = System.getProperty("os.arch");
    Calls calls = PROCESSORS.get(processor);
    if (calls == null) {
      throw new BadInputException(
          "the sandbox needs Linux on one of "
              + PROCESSORS.keySet()
              + ", not "
              + processor
              + "; pass --no-sandbox if you trust every bot");
    }
    ByteBuffer code = new SyscallFilter(calls).code;
    return IntStream.range(0, code.position())
        .mapToObj(at -> "\\" + Integer.toOctalString(code.get(at) & 0xff))
        .collect(joining());
  }

  private void denyIf(int test, int operand) {
    add(test, 0, 1, operand);
    add(RETURN, 0, 0, NO_SUCH_CALL);
  }

  private void add(int operation, int skipIfTrue, int skipIfFalse, int operand) {
    code.putShort((short) operation).put((byte) skipIfTrue).put((byte) skipIfFalse).putInt(operand);
  }
}
