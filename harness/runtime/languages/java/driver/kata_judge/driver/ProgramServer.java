package kata_judge.driver;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Runs a program's `main` once per case, with standard input and output held in memory. */
final class ProgramServer implements Server {
    private final Launcher launcher;
    private final CaseThreads threads;
    private final long outputBytes;
    private final File outputFile = new File(System.getenv("OUTPUT_PATH"));

    private final class Capture extends ByteArrayOutputStream {
        @Override
        public void write(int next) {
            write(new byte[] {(byte) next}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (count + (long) length > outputBytes) throw new Failure("output", "wrote too much");
            if (!threads.hasExited()) super.write(bytes, offset, length);
        }
    }

    ProgramServer(Build build, CaseThreads threads, long outputBytes) {
        this.launcher = new Launcher(build);
        this.threads = threads;
        this.outputBytes = outputBytes;
    }

    @Override
    public String run(String request, int start) throws IOException, InterruptedException {
        String input = (String) Json.parse(request, start);
        Stopwatch stopwatch = new Stopwatch();
        String output = outputFor(input);
        StringBuilder out = new StringBuilder("{\"ms\":" + stopwatch.ms() + ",\"stdout\":");
        return Json.quote(out, output).append('}').toString();
    }

    @Override
    public String time(String request, int start, int calls) throws IOException, InterruptedException {
        List<?> inputs = (List<?>) Json.parse(request, start);
        long began = System.nanoTime();
        for (int index = 0; index < calls; index++) outputFor((String) inputs.get(index % inputs.size()));
        return "{\"ms\":" + (System.nanoTime() - began) / 1e6 + "}";
    }

    /** One character per byte. */
    private String outputFor(String input) throws IOException, InterruptedException {
        Capture printed = new Capture();
        outputFile.delete();
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
        System.setOut(new PrintStream(printed, false, StandardCharsets.UTF_8));
        threads.run(launcher, true);
        if (outputFile.length() + printed.size() > outputBytes) throw new Failure("output", "wrote too much");
        byte[] output = outputFile.length() > 0 ? Build.read(outputFile) : printed.toByteArray();
        return new String(output, StandardCharsets.ISO_8859_1);
    }
}
