package kata_judge.supplied;

import java.util.function.IntConsumer;

/** What a solution's `System.exit` is compiled to, so that a driver can end the case instead of the process. */
public final class KataExit {
    public static volatile IntConsumer handler;

    private KataExit() {}

    public static void exit(int status) {
        if (handler == null) System.exit(status);
        handler.accept(status);
    }
}
