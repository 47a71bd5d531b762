import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

/** Lists JUnit's tests, or runs some, each with its classes loaded anew. src/judge/unit-tests/wire.ts describes what it reads and writes. */
public class AssayTests {
    private static final int LONGEST = 2000;
    private static final long BATCH_NANOS = 1_000_000_000L;
    private static final String LOADER = "submission";
    private static final PrintStream REPORTS = new PrintStream(new FileOutputStream(FileDescriptor.out));
    private static final PrintStream STDERR = System.err;
    private static String mark;
    private static Path program;
    private static Launcher launcher;

    public static void main(String[] args) throws IOException {
        List<String> request = new String(System.in.readAllBytes(), UTF_8).lines().collect(Collectors.toList());
        System.in.close();
        mark = request.get(0);
        program = Path.of(args[0]);
        try {
            launcher = LauncherFactory.create();
        } catch (RuntimeException | LinkageError error) {
            report("broken", error.toString());
            return;
        }
        if (request.get(1).equals("list"))
            execute(DiscoverySelectors.selectClasspathRoots(Set.of(program)).get(0), new Lister());
        else runEach(request.subList(2, request.size()));
        Runtime.getRuntime().halt(0);
    }

    private static void runEach(List<String> ids) throws IOException {
        // A class of the tests' own package comes before one that they import with a star.
        boolean tampered = filesIn(program).anyMatch(file -> file.endsWith("Assertions.class"));
        List<Object> before = traces();
        Long first = null;
        for (String digits : ids) {
            String id = new String(new BigInteger(digits, 16).toByteArray(), UTF_8);
            long start = System.nanoTime();
            Outcome outcome = new Outcome();
            String printed = execute(DiscoverySelectors.selectUniqueId(id), outcome);
            long end = System.nanoTime();
            report("ended", id, tampered ? "tampered" : outcome.word, outcome.said, printed, "" + (end - start));
            if (first == null) first = end;
            if (end - first > BATCH_NANOS || !traces().equals(before)) return;
        }
    }

    private static Stream<Path> filesIn(Path folder) throws IOException {
        return Files.walk(folder).filter(path -> !path.equals(folder));
    }

    /** What a test could leave for the next one, besides its classes. */
    private static List<Object> traces() throws IOException {
        List<Object> traces = new ArrayList<>(List.of(Thread.activeCount(), Locale.getDefault()));
        traces.add(TimeZone.getDefault());
        traces.add(new HashMap<>(System.getProperties()));
        filesIn(Path.of(".")).forEach(path -> traces.add(List.of(path, path.toFile().length(), path.toFile().lastModified())));
        return traces;
    }

    /** Gives what was printed. */
    private static String execute(DiscoverySelector selector, Outcome listener) throws IOException {
        Printed printed = new Printed();
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(printed, true, UTF_8));
        System.setErr(System.out);
        URL[] path = {program.toUri().toURL()};
        Thread.interrupted();
        Thread.currentThread().setContextClassLoader(new URLClassLoader(LOADER, path, AssayTests.class.getClassLoader()));
        try {
            launcher.execute(
                LauncherDiscoveryRequestBuilder.request().selectors(selector).enableImplicitConfigurationParameters(false).build(),
                listener);
        } catch (RuntimeException | LinkageError error) {
            listener.fail(error);
        }
        return printed.toString(UTF_8);
    }

    private static void report(String event, String... fields) {
        StringBuilder line = new StringBuilder("\n" + mark + " " + event);
        for (String field : fields) {
            line.append(' ');
            for (byte unit : field.substring(0, Math.min(field.length(), LONGEST)).getBytes(UTF_8))
                line.append(Character.forDigit(unit >> 4 & 15, 16)).append(Character.forDigit(unit & 15, 16));
        }
        REPORTS.print(line + "\n");
        REPORTS.flush();
    }

    /** Keeps the start. That also goes to stderr, where it outlives a crash. */
    private static class Printed extends ByteArrayOutputStream {
        @Override
        public void write(int unit) {
            write(new byte[] {(byte) unit}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            int kept = Math.min(length, LONGEST - size());
            if (kept == 0) return;
            super.write(bytes, from, kept);
            STDERR.write(bytes, from, kept);
        }
    }

    private static class Outcome implements TestExecutionListener {
        String word = "missing", said = "";
        private boolean failed;

        void fail(Throwable error) {
            if (failed) return;
            failed = true;
            while (error instanceof ExceptionInInitializerError && error.getCause() != null) error = error.getCause();
            boolean asserted = error instanceof AssertionError;
            String text = asserted && error.getMessage() != null ? error.getMessage() : error.toString();
            word = asserted ? "failed" : "error";
            said = text.substring(0, Math.min(text.length(), LONGEST * 3 / 4)) + Arrays.stream(error.getStackTrace())
                .filter(frame -> LOADER.equals(frame.getClassLoaderName()))
                .limit(6)
                .map(frame -> "\n  " + frame.getFileName() + ":" + frame.getLineNumber() + ": " + frame.getMethodName())
                .collect(Collectors.joining());
        }

        @Override
        public void executionSkipped(TestIdentifier test, String reason) {
            if (!failed) word = "skipped";
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) fail(result.getThrowable().orElseGet(Error::new));
            else if (result.getStatus() == TestExecutionResult.Status.ABORTED) executionSkipped(test, "");
            else if (test.isTest() && word.equals("missing")) word = "passed";
        }
    }

    /** Parameterized and dynamic tests come to light only as they run. */
    private static class Lister extends Outcome {
        private TestPlan plan;

        @Override
        void fail(Throwable error) {
            super.fail(error);
            report("unlisted", said);
        }

        @Override
        public void testPlanExecutionStarted(TestPlan plan) {
            this.plan = plan;
        }

        @Override
        public void executionSkipped(TestIdentifier test, String reason) {
            Stream.concat(Stream.of(test), plan.getDescendants(test).stream()).forEach(this::found);
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (test.isTest()) found(test);
            else if (result.getStatus() == TestExecutionResult.Status.FAILED) fail(result.getThrowable().orElseGet(Error::new));
        }

        private void found(TestIdentifier test) {
            MethodSource source = null;
            List<String> title = new ArrayList<>(), context = new ArrayList<>();
            for (TestIdentifier part = test; part.getParentId().isPresent(); part = plan.getParent(part).get()) {
                TestSource own = part.getSource().orElse(null);
                if (own instanceof MethodSource) source = (MethodSource) own;
                String name = part.getDisplayName().replaceFirst("^(\\w+)\\([\\w\\[\\], ]*\\)$", "$1");
                (own instanceof MethodSource || source == null ? title : context).add(0, name);
            }
            if (source == null) return;
            String owner = source.getJavaMethod().getDeclaringClass().getNestHost().getSimpleName();
            report("found", test.getUniqueId(), owner, source.getMethodName(), String.join(" ", title), String.join(" ", context));
        }
    }
}
