package io.gridcade.automata.kernels;

import io.gridcade.automata.circuits.Circuit;
import java.lang.invoke.MethodHandles;
import java.util.Optional;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Turns a circuit into a class, so that the JIT keeps its wires in registers. The class is one loop
 * with a local variable for each gate, of type {@code long} or {@code LongVector}.
 */
public final class KernelCompiler {
  private static final String VECTOR = "jdk/incubator/vector/LongVector";
  private static final String VECTOR_TYPE = "L" + VECTOR + ";";
  private static final String ANY_VECTOR = "Ljdk/incubator/vector/Vector;";
  private static final String SPECIES = "jdk/incubator/vector/VectorSpecies";
  private static final String OPERATORS = "jdk/incubator/vector/VectorOperators";
  private static final String LANEWISE = "(L" + OPERATORS + "$Binary;";

  private static final int FROM = 1;
  private static final int TO = 2;
  private static final int ROWS = 3;
  private static final int INDEX = 4;
  private static final int FIRST_GATE = 5;

  private final MethodVisitor code;
  private final boolean usesVectors;

  private KernelCompiler(MethodVisitor code, boolean usesVectors) {
    this.code = code;
    this.usesVectors = usesVectors;
  }

  /** Returns a kernel that does a row at a time. */
  public static Kernel plain(Circuit circuit) {
    return compile(circuit, false);
  }

  /**
   * Returns a kernel that does as many rows as the processor's vectors hold, if Java has vectors.
   */
  public static Optional<Kernel> vector(Circuit circuit) {
    return VectorSupport.load() ? Optional.of(compile(circuit, true)) : Optional.empty();
  }

  private static Kernel compile(Circuit circuit, boolean usesVectors) {
    String kernel = Kernel.class.getName().replace('.', '/');
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.visit(
        Opcodes.V17,
        Opcodes.ACC_FINAL,
        kernel + (usesVectors ? "OfVectors" : "OfLongs"),
        null,
        "java/lang/Object",
        new String[] {kernel});
    MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
    constructor.visitInsn(Opcodes.RETURN);
    constructor.visitMaxs(0, 0);
    new KernelCompiler(
            type.visitMethod(Opcodes.ACC_PUBLIC, "step", "([J[JI)V", null, null), usesVectors)
        .loop(circuit);
    try {
      // A hidden class is unloaded with its last kernel.
      return MethodHandles.lookup()
          .defineHiddenClass(type.toByteArray(), true)
          .lookupClass()
          .asSubclass(Kernel.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a kernel cannot be defined", e);
    }
  }

  private void loop(Circuit circuit) {
    Label test = new Label();
    Label end = new Label();
    code.visitInsn(Opcodes.ICONST_0);
    code.visitVarInsn(Opcodes.ISTORE, INDEX);
    code.visitLabel(test);
    code.visitFrame(Opcodes.F_APPEND, 1, new Object[] {Opcodes.INTEGER}, 0, null);
    code.visitVarInsn(Opcodes.ILOAD, INDEX);
    code.visitVarInsn(Opcodes.ILOAD, ROWS);
    code.visitJumpInsn(Opcodes.IF_ICMPGE, end);
    for (int index = 0; index < circuit.gates().size(); index++) {
      if (usesVectors) {
        vectorGate(circuit.gates().get(index));
      } else {
        plainGate(circuit.gates().get(index));
      }
      code.visitVarInsn(usesVectors ? Opcodes.ASTORE : Opcodes.LSTORE, FIRST_GATE + 2 * index);
    }
    for (int plane = 0; plane < circuit.outputs().length(); plane++) {
      store(circuit.outputs().get(plane), plane * Kernel.PLANE);
    }
    code.visitIincInsn(INDEX, usesVectors ? VectorSupport.lanes() : 1);
    code.visitJumpInsn(Opcodes.GOTO, test);
    code.visitLabel(end);
    code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  private void plainGate(Circuit.Gate gate) {
    switch (gate.op()) {
      case ZERO -> code.visitInsn(Opcodes.LCONST_0);
      case ROW -> {
        element(FROM, gate.a() * Kernel.PLANE + gate.b());
        code.visitInsn(Opcodes.LALOAD);
      }
      case WEST, EAST -> {
        load(gate.a());
        code.visitInsn(Opcodes.ICONST_1);
        code.visitInsn(gate.op() == Circuit.Op.WEST ? Opcodes.LSHL : Opcodes.LUSHR);
      }
      default -> {
        load(gate.a());
        load(gate.b());
        if (gate.op() == Circuit.Op.AND_NOT) {
          code.visitLdcInsn(-1L);
          code.visitInsn(Opcodes.LXOR);
        }
        code.visitInsn(
            gate.op() == Circuit.Op.OR
                ? Opcodes.LOR
                : gate.op() == Circuit.Op.XOR ? Opcodes.LXOR : Opcodes.LAND);
      }
    }
  }

  private void vectorGate(Circuit.Gate gate) {
    switch (gate.op()) {
      case ZERO -> {
        species();
        code.visitMethodInsn(
            Opcodes.INVOKESTATIC, VECTOR, "zero", "(L" + SPECIES + ";)" + VECTOR_TYPE, false);
      }
      case ROW -> {
        species();
        element(FROM, gate.a() * Kernel.PLANE + gate.b());
        code.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            VECTOR,
            "fromArray",
            "(L" + SPECIES + ";[JI)" + VECTOR_TYPE,
            false);
      }
      case WEST, EAST -> {
        load(gate.a());
        operator(gate.op() == Circuit.Op.WEST ? "LSHL" : "LSHR");
        code.visitInsn(Opcodes.LCONST_1);
        call("lanewise", LANEWISE + "J)" + VECTOR_TYPE);
      }
      default -> {
        load(gate.a());
        operator(gate.op().name());
        load(gate.b());
        call("lanewise", LANEWISE + ANY_VECTOR + ")" + VECTOR_TYPE);
      }
    }
  }

  private void store(int gate, int offset) {
    if (usesVectors) {
      load(gate);
      element(TO, offset);
      call("intoArray", "([JI)V");
    } else {
      element(TO, offset);
      load(gate);
      code.visitInsn(Opcodes.LASTORE);
    }
  }

  private void load(int gate) {
    code.visitVarInsn(usesVectors ? Opcodes.ALOAD : Opcodes.LLOAD, FIRST_GATE + 2 * gate);
  }

  private void element(int array, int offset) {
    code.visitVarInsn(Opcodes.ALOAD, array);
    code.visitVarInsn(Opcodes.ILOAD, INDEX);
    code.visitIntInsn(Opcodes.SIPUSH, offset);
    code.visitInsn(Opcodes.IADD);
  }

  private void species() {
    code.visitFieldInsn(Opcodes.GETSTATIC, VECTOR, "SPECIES_PREFERRED", "L" + SPECIES + ";");
  }

  private void operator(String name) {
    String kind = name.matches("AND|OR|XOR") ? "$Associative;" : "$Binary;";
    code.visitFieldInsn(Opcodes.GETSTATIC, OPERATORS, name, "L" + OPERATORS + kind);
  }

  private void call(String method, String descriptor) {
    code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, VECTOR, method, descriptor, false);
  }
}
