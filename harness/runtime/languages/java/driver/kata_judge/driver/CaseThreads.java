package kata_judge.driver;

import java.util.function.IntConsumer;

/** The threads of one case: the first, which has a deep stack, and those that the solution starts. */
final class CaseThreads extends ThreadGroup implements IntConsumer {
    static final long STACK_BYTES = 128L << 20;

    private final String fileName;
    private volatile Failure failure;
    private volatile boolean hasExited;
    private volatile boolean isProgram;

    CaseThreads(String fileName) {
        super("main");
        this.fileName = fileName;
    }

    /** Throws the first error that no thread caught. A program is over only when all its threads are. */
    void run(Runnable work, boolean isProgram) throws InterruptedException {
        this.isProgram = isProgram;
        failure = null;
        hasExited = false;
        Thread waitedFor = new Thread(this, work, "main", STACK_BYTES);
        waitedFor.start();
        while (waitedFor != null && failure == null && !hasExited) {
            waitedFor.join(5);
            if (!waitedFor.isAlive()) waitedFor = isProgram ? anyUserThread() : null;
        }
        if (waitedFor != null) waitedFor.join(50);
        if (failure != null) throw failure;
    }

    private Thread anyUserThread() {
        Thread[] threads = new Thread[activeCount() + 8];
        for (int index = enumerate(threads) - 1; index >= 0; index--) {
            if (!threads[index].isDaemon()) return threads[index];
        }
        return null;
    }

    /** After an exit the solution's `finally` blocks still run, and what they write must not count. */
    boolean hasExited() {
        return hasExited;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (failure == null && !hasExited) failure = Failure.of(error, fileName, false);
    }

    /** Stands in for `System.exit`. */
    @Override
    public void accept(int status) {
        Failure exit = new Failure("runtime", "called System.exit(" + status + ")" + (isProgram ? "" : " instead of returning"));
        if (status != 0 || !isProgram) uncaughtException(null, exit);
        hasExited = true;
        throw exit;
    }
}
