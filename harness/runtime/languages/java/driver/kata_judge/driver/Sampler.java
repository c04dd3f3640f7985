package kata_judge.driver;

import java.io.PrintStream;

/** Under `KATA_OBSERVE=locate`, says again and again which of the solution's lines is running. */
final class Sampler extends Thread {
    private static final int EVERY_MS = 60;

    private final String fileName;
    private final PrintStream out = System.err;

    private Sampler(String fileName) {
        this.fileName = fileName;
    }

    static void startIfAsked(String fileName) {
        if (!"locate".equals(System.getenv("KATA_OBSERVE"))) return;
        Sampler sampler = new Sampler(fileName);
        sampler.setDaemon(true);
        sampler.start();
    }

    @Override
    public void run() {
        try {
            while (true) {
                sleep(EVERY_MS);
                for (StackTraceElement[] frames : getAllStackTraces().values()) {
                    int line = Failure.lineIn(frames, fileName);
                    if (line > 0) out.println("\u001ekata " + line);
                }
            }
        } catch (InterruptedException ended) {
            interrupt();
        }
    }
}
