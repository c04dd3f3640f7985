package kata_judge.driver;

import java.lang.reflect.Method;
import java.util.Arrays;

/** Runs a program for real, with a deep stack. Usage: Launcher FOLDER [ARGUMENT...] */
public final class Launcher implements Runnable, Thread.UncaughtExceptionHandler {
    private final Build build;
    private final String[] arguments;
    private Entry main;

    Launcher(Build build, String... arguments) {
        this.build = build;
        this.arguments = arguments;
    }

    public static void main(String[] argv) throws Exception {
        Launcher launcher = new Launcher(new Build(argv[0]), Arrays.copyOfRange(argv, 1, argv.length));
        // Of any thread, since many programs do all their work in one that they start for its stack.
        Thread.setDefaultUncaughtExceptionHandler(launcher);
        new Thread(null, launcher, "main", CaseThreads.STACK_BYTES).start();
    }

    /** Calls the program's `main`, in new classes. */
    @Override
    public void run() {
        try {
            ClassLoader loader = build.newLoader();
            if (main == null) main = Entry.main(build.classes());
            Method method = (Method) main.in(loader);
            method.invoke(main.receiver(loader), method.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        } catch (ReflectiveOperationException error) {
            throw Failure.of(error, build.fileName, false);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        System.out.flush();
        System.err.print(Failure.of(error, build.fileName, false).report());
        System.err.flush();
        Runtime.getRuntime().halt(1);
    }
}
