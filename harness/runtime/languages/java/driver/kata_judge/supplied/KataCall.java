package kata_judge.supplied;

import java.util.function.Function;

/** What a problem's callbacks go through to reach the driver. */
public final class KataCall {
    public static volatile Function<Object[], Object> handler;

    private KataCall() {}

    /** The callback's name, and then its arguments. */
    public static Object ask(Object... call) {
        return handler.apply(call);
    }
}
