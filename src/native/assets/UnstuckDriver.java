import java.io.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.concurrent.*;

/**
 * Spares the start of a JVM. "batch CLASS" runs a program on many inputs, each with a class loader
 * of its own (see batch.hpp); "profile CLASS" writes its own line to stderr every 10 ms; and
 * "compile FILE..." compiles each file apart, and prints 0 for each that has no error.
 */
public class UnstuckDriver {
    private static volatile CompletableFuture<Integer> status;

    /** Takes the place of System.exit. */
    public static void exit(int code) throws Exception {
        status.complete(code);
        new CountDownLatch(1).await();
    }

    /** Points the class file's references to System.exit at our own. */
    private static byte[] withOurExit(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8);
        int[] start = new int[count];
        int end = 10;
        for (int entry = 1; entry < count; ++entry) {
            int tag = file[end];
            start[entry] = end;
            if (tag == 5 || tag == 6) ++entry; // a long or a double takes two entries
            // The size of each kind of constant, by its tag.
            end += tag == 1 ? 3 + bytes.getChar(end + 1) : "...559933555500435533".charAt(tag) - '0';
        }
        for (int at : start) {
            if (at == 0 || file[at] != 10) continue; // not a method
            int owner = start[bytes.getChar(start[bytes.getChar(at + 1)] + 1)];
            int name = start[bytes.getChar(start[bytes.getChar(at + 3)] + 1)];
            if (text(file, owner).equals("java/lang/System") && text(file, name).equals("exit")) {
                bytes.putChar(at + 1, (char) (count + 1));
            }
        }
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(file, 0, end);
        out.writeByte(1);
        out.writeUTF("UnstuckDriver");
        out.writeByte(7);
        out.writeShort(count);
        out.write(file, end, file.length - end);
        return patched.toByteArray();
    }

    private static String text(byte[] file, int at) throws IOException {
        return new DataInputStream(new ByteArrayInputStream(file, at + 1, file.length)).readUTF();
    }

    private static class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals("UnstuckDriver")) return UnstuckDriver.class;
            try {
                byte[] file = Files.readAllBytes(Paths.get(name.replace('.', '/').concat(".class")));
                file = withOurExit(file);
                return defineClass(name, file, 0, file.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }

    private static Thread start(String mainClass) {
        CompletableFuture<Integer> own = status = new CompletableFuture<>();
        Thread thread = new Thread() {
            @Override
            public void run() {
                try {
                    java.lang.reflect.Method main =
                            new FreshLoader().loadClass(mainClass).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                    own.complete(0);
                } catch (ReflectiveOperationException | RuntimeException | Error error) {
                    own.complete(1);
                }
            }
        };
        thread.start();
        return thread;
    }

    private static long cpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().get().toMillis();
    }

    @SuppressWarnings("deprecation")
    private static void batch(String mainClass) throws Exception {
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = System.out;
        long deadline = System.currentTimeMillis() + Long.parseLong(requests.readLine());
        for (String line; (line = requests.readLine()) != null; ) {
            byte[] input = new byte[Integer.parseInt(line)];
            requests.readFully(input);
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input));
            // Buffered as the real one is, so that a byte that is never flushed is lost here too.
            System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, "UTF-8"));
            System.setErr(new PrintStream(errors, true, "UTF-8"));
            long started = System.currentTimeMillis();
            long cpuBefore = cpuMillis();
            start(mainClass);
            int code = status.get() == 0 ? 0 : 1;
            long now = System.currentTimeMillis();
            // The clock also counts waiting on a busy machine, and the CPU time counts the JIT.
            long spent = Math.min(now - started, cpuMillis() - cpuBefore);
            replies.printf("%d %d %d %d\n", code, spent, output.size(), errors.size());
            output.writeTo(replies);
            errors.writeTo(replies);
            replies.flush();
            if (now > deadline) break;
        }
    }

    private static void profile(String mainClass) throws Exception {
        for (Thread program = start(mainClass); !status.isDone(); Thread.sleep(10)) {
            for (StackTraceElement frame : program.getStackTrace()) {
                if (frame.getModuleName() != null) continue; // the library's
                System.err.println(frame);
                break;
            }
            System.err.println();
        }
    }

    private static void compile(String file) {
        String folder = Paths.get(file).getParent().toString();
        System.out.println(javax.tools.ToolProvider.getSystemJavaCompiler().run(
                null, null, new ByteArrayOutputStream(),
                "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", folder, "-d", folder, file));
    }

    public static void main(String[] words) throws Exception {
        if (words[0].equals("batch")) batch(words[1]);
        if (words[0].equals("profile")) profile(words[1]);
        for (int at = 1; words[0].equals("compile") && at < words.length; ++at) compile(words[at]);
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }
}
