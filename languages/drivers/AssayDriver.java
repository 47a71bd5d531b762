// Makes one call of a Java method. src/judge/functions/driver.ts describes what it reads and writes.
// It has a package of its own, so that a submission's class named List or Method hides nothing here.
package assay;

import java.io.*;
import java.lang.reflect.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public final class AssayDriver {
  private static final int DEEPEST = 200;
  private static final PrintStream CHANNEL = System.out;
  private static String mark;
  private static String[] tokens;
  private static int unread;
  /** How far the arguments read so far are from their natural types, which decides between overloads. */
  private static int distance;

  public static void main(String[] unused) throws Throwable {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    mark = input.readLine();
    tokens = input.readLine().split(" ");
    System.setOut(System.err);
    Method method = chosen(tokens[0], Integer.parseInt(tokens[1]));
    Object[] arguments = argumentsFor(method);
    String[] before = new String[arguments.length];
    for (int i = 0; i < arguments.length; i++) before[i] = written(arguments[i]);
    method.setAccessible(true);
    Object owner = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
    long start = System.nanoTime();
    try {
      Object result = method.invoke(owner, arguments);
      long elapsed = System.nanoTime() - start;
      StringBuilder reply = new StringBuilder("return").append(written(result));
      for (int i = 0; i < arguments.length; i++) {
        String after = written(arguments[i]);
        if (!after.equals(before[i])) reply.append(" i").append(i).append(after);
      }
      end(elapsed, reply.toString());
    } catch (InvocationTargetException thrown) {
      StringBuilder reply = new StringBuilder("raise");
      for (Class<?> type = thrown.getCause().getClass(); type != Object.class; type = type.getSuperclass())
        reply.append(written(type.getSimpleName()));
      send(System.nanoTime() - start, reply.toString());
      die(thrown.getCause());
    }
  }

  private static void send(long nanoseconds, String reply) {
    CHANNEL.print("\n" + mark + " " + nanoseconds / 1000 + " " + reply + "\n");
    CHANNEL.flush();
  }

  private static Error end(long nanoseconds, String reply) {
    send(nanoseconds, reply);
    Runtime.getRuntime().halt(0);
    return new Error();
  }

  private static Error slip(String kind) {
    return end(0, "slip" + written(kind));
  }

  /** As an uncaught exception does, less the frames that are not the submission's. */
  private static Error die(Throwable thrown) {
    Throwable part = thrown;
    for (int depth = 0; part != null && depth < DEEPEST; depth++, part = part.getCause()) {
      List<StackTraceElement> frames = new ArrayList<>();
      for (StackTraceElement frame : part.getStackTrace())
        if (!frame.getClassName().startsWith("assay.") && !frame.getClassName().contains(".reflect."))
          frames.add(frame);
      part.setStackTrace(frames.toArray(new StackTraceElement[0]));
    }
    System.err.print("Exception in thread \"main\" ");
    thrown.printStackTrace();
    Runtime.getRuntime().halt(1);
    return new Error();
  }

  /** Outer classes come before nested ones. */
  private static void addMethods(File folder, String prefix, List<Method> methods) throws Exception {
    String[] names = folder.list();
    if (names == null) return;
    Arrays.sort(names);
    List<Method> nested = new ArrayList<>();
    for (String name : names) {
      if (name.startsWith("AssayDriver")) continue;
      if (!name.endsWith(".class")) {
        addMethods(new File(folder, name), prefix + name + ".", nested);
        continue;
      }
      String className = prefix + name.substring(0, name.length() - ".class".length());
      Class<?> type = Class.forName(className, false, AssayDriver.class.getClassLoader());
      if (type.isAnonymousClass() || type.isLocalClass()) continue;
      for (Method method : type.getDeclaredMethods())
        if (!method.isSynthetic() && !Modifier.isAbstract(method.getModifiers()))
          (type.isMemberClass() ? nested : methods).add(method);
    }
    methods.addAll(nested);
  }

  private static Method chosen(String name, int count) throws Exception {
    List<Method> methods = new ArrayList<>();
    addMethods(new File(System.getProperty("java.class.path")), "", methods);
    Method best = null;
    int least = Integer.MAX_VALUE;
    String fault = "missing";
    for (Method method : methods) {
      if (!method.getName().equals(name)) continue;
      if (method.getParameterCount() != count) {
        if (fault.equals("missing")) fault = "parameters";
      } else if (!isCallable(method)) {
        fault = "instance";
      } else {
        try {
          argumentsFor(method);
          if (Modifier.isPrivate(method.getModifiers())) distance++;
          if (distance < least) {
            least = distance;
            best = method;
          }
        } catch (Misfit misfit) {
          fault = "types";
        }
      }
    }
    if (best == null) throw slip(fault);
    return best;
  }

  private static boolean isCallable(Method method) {
    Class<?> type = method.getDeclaringClass();
    if (Modifier.isStatic(method.getModifiers())) return true;
    for (Constructor<?> constructor : type.getDeclaredConstructors())
      if (constructor.getParameterCount() == 0) return !Modifier.isAbstract(type.getModifiers());
    return false;
  }

  private static Object instanceOf(Class<?> type) throws Exception {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    try {
      return constructor.newInstance();
    } catch (InvocationTargetException thrown) {
      throw die(thrown.getCause());
    }
  }

  private static final class Misfit extends Exception {
    private static final long serialVersionUID = 1;
  }

  private static Object[] argumentsFor(Method method) throws Misfit {
    Type[] types = method.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    unread = 3;
    distance = 0;
    for (int i = 0; i < types.length; i++) arguments[i] = read(types[i]);
    return arguments;
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof ParameterizedType) return classOf(((ParameterizedType) type).getRawType());
    if (type instanceof WildcardType) return classOf(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof TypeVariable) return classOf(((TypeVariable<?>) type).getBounds()[0]);
    if (type instanceof GenericArrayType)
      return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
    return (Class<?>) type;
  }

  private static Object read(Type type) throws Misfit {
    String token = tokens[unread++], rest = token.substring(1);
    Class<?> wanted = classOf(type);
    switch (token.charAt(0)) {
      case 'n':
        if (wanted.isPrimitive()) throw new Misfit();
        return null;
      case 'b':
        return firstFitting(wanted, rest.equals("1"));
      case 'i':
        return integer(wanted, rest);
      case 'd':
        double number = Double.parseDouble(rest.replace("inf", "Infinity").replace("nan", "NaN"));
        return firstFitting(wanted, number, (float) number);
      case 's':
        byte[] bytes = new byte[rest.length() / 2];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Integer.parseInt(rest.substring(2 * i, 2 * i + 2), 16);
        String text = new String(bytes, StandardCharsets.UTF_8);
        return firstFitting(wanted, text, text.length() == 1 ? (Object) text.charAt(0) : null);
      case 'l':
      case 't':
        return list(type, wanted, Integer.parseInt(rest));
      default:
        throw new Misfit();
    }
  }

  private static Object integer(Class<?> wanted, String digits) throws Misfit {
    if (wanted == int.class && digits.length() < 10) return Integer.valueOf(digits);
    BigInteger number = new BigInteger(digits);
    int bits = number.bitLength();
    return firstFitting(wanted, bits < 32 ? (Object) number.intValue() : null, bits < 64 ? (Object) number.longValue() : null,
        number, number.doubleValue(), number.floatValue(), bits < 16 ? (Object) number.shortValue() : null,
        bits < 8 ? (Object) number.byteValue() : null);
  }

  private static Object firstFitting(Class<?> wanted, Object... forms) throws Misfit {
    Class<?> boxed = wanted.isPrimitive() ? Array.get(Array.newInstance(wanted, 1), 0).getClass() : wanted;
    for (Object form : forms) {
      if (boxed.isInstance(form)) return form;
      distance += 2;
    }
    throw new Misfit();
  }

  private static Object list(Type type, Class<?> wanted, int size) throws Misfit {
    if (wanted.isArray()) {
      Type item = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType() : wanted.getComponentType();
      Object array = Array.newInstance(wanted.getComponentType(), size);
      for (int i = 0; i < size; i++) Array.set(array, i, read(item));
      return array;
    }
    Type item = type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class;
    List<Object> items = wanted.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
    if (!wanted.isInstance(items)) throw new Misfit();
    for (int i = 0; i < size; i++) items.add(read(item));
    return items;
  }

  private static String written(Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out, 0);
    return out.toString();
  }

  private static void writeHex(char tag, String text, StringBuilder out) {
    out.append(' ').append(tag);
    for (byte each : text.getBytes(StandardCharsets.UTF_8))
      out.append(Character.forDigit(each >> 4 & 15, 16)).append(Character.forDigit(each & 15, 16));
  }

  private static void write(Object value, StringBuilder out, int depth) {
    if (value == null) {
      out.append(" n");
    } else if (value instanceof Boolean) {
      out.append((Boolean) value ? " b1" : " b0");
    } else if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
      out.append(" d").append(value.toString().replace("Infinity", "inf").toLowerCase());
    } else if (value instanceof Number) {
      out.append(" i").append(value);
    } else if (value instanceof CharSequence || value instanceof Character) {
      writeHex('s', value.toString(), out);
    } else if (depth == DEEPEST - 1) {
      writeHex('o', "...", out);
    } else if (value instanceof Collection) {
      Object[] items = ((Collection<?>) value).toArray();
      out.append(value instanceof Set ? " e" : " l").append(items.length);
      for (Object item : items) write(item, out, depth + 1);
    } else if (value.getClass().isArray()) {
      out.append(" l").append(Array.getLength(value));
      for (int i = 0; i < Array.getLength(value); i++) write(Array.get(value, i), out, depth + 1);
    } else {
      writeHex('o', value.getClass().getSimpleName(), out);
    }
  }
}
