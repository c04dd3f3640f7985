package kata_judge.driver;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import kata_judge.supplied.KataCall;
import kata_judge.supplied.KataExit;

/**
 * Speaks the protocol of docs/drivers.md over standard input and output, since Java cannot open descriptor 3. It uses
 * no lambda or stream, each of which would add to the start-up. Usage: Driver FOLDER OUTPUT_BYTES
 */
public final class Driver implements Runnable {
    private final Build build;
    private final CaseThreads threads;
    private final Server server;
    private String request;
    private String answer;

    private Driver(String folder, long outputBytes) throws IOException {
        build = new Build(folder);
        threads = new CaseThreads(build.fileName);
        boolean isProgram = build.manifest.get("mode").equals("program");
        server = isProgram ? new ProgramServer(build, threads, outputBytes) : new FunctionServer(build);
        KataExit.handler = threads;
    }

    public static void main(String[] argv) throws IOException, InterruptedException {
        Driver driver = new Driver(argv[0], (long) Double.parseDouble(argv[1]));
        InputStream in = new FileInputStream(FileDescriptor.in);
        BufferedReader requests = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8), 1 << 16);
        OutputStream answers = new FileOutputStream(FileDescriptor.out);
        KataCall.handler = new Callbacks(requests, answers);
        Prints prints = new Prints();
        Locale locale = Locale.getDefault();
        answers.write("{\"ready\":true}\n".getBytes(StandardCharsets.ISO_8859_1));
        while ((driver.request = requests.readLine()) != null) {
            Map<?, ?> properties = (Properties) System.getProperties().clone();
            System.setIn(InputStream.nullInputStream());
            System.setErr(new PrintStream(prints, false, StandardCharsets.UTF_8));
            System.setOut(System.err);
            String answer = driver.respond();
            prints.drain();
            Locale.setDefault(locale);
            // A new loader renews the solution's classes, but not a thread that it left running or the JDK's own state.
            if (driver.threads.activeCount() > 0 || !properties.equals(System.getProperties())) {
                answer = "{\"retire\":true," + answer.substring(1);
            }
            answers.write((answer + "\n").getBytes(StandardCharsets.ISO_8859_1));
        }
        Runtime.getRuntime().halt(0);
    }

    private String respond() throws InterruptedException {
        answer = null;
        try {
            if (server instanceof ProgramServer) run();
            else threads.run(this, false);
            return answer;
        } catch (Failure | OutOfMemoryError error) {
            return Failure.of(error, build.fileName, false).answer();
        }
    }

    @Override
    public void run() {
        try {
            int start = request.indexOf(' ', "time ".length()) + 1;
            answer = request.startsWith("run ")
                    ? server.run(request, "run ".length())
                    : server.time(request, start, Integer.parseInt(request, "time ".length(), start - 1, 10));
        } catch (Exception error) {
            throw Failure.of(error, build.fileName, false);
        }
    }
}
