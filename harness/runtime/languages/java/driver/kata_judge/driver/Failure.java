package kata_judge.driver;

import java.lang.reflect.InvocationTargetException;

/** A failed case as the judge is told of it: a kind, a message and a line of the user's own file. */
@SuppressWarnings("serial")
final class Failure extends Error {
    private final String kind;
    private int line;
    /** The called function let an exception out. */
    private boolean thrown;

    Failure(String kind, String message) {
        super(message.substring(0, Math.min(message.length(), 2000)));
        this.kind = kind;
    }

    static Failure of(Throwable error, String fileName, boolean fromCall) {
        boolean isLoading = false;
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            if (error.getCause() == null) break;
            isLoading |= error instanceof ExceptionInInitializerError;
            error = error.getCause();
        }
        Failure failure = error instanceof Failure known ? known : describe(error);
        failure.thrown |= fromCall && !isLoading && failure != error && !(error instanceof VirtualMachineError);
        if (failure.line <= 0) failure.line = lineIn(error.getStackTrace(), fileName);
        return failure;
    }

    /** Of the innermost frame that is the solution's own, or 0. */
    static int lineIn(StackTraceElement[] frames, String fileName) {
        for (StackTraceElement frame : frames) {
            boolean isOwn = frame.getModuleName() == null && !frame.getClassName().startsWith("kata_judge.");
            if (isOwn && fileName.equals(frame.getFileName()) && frame.getLineNumber() > 0) return frame.getLineNumber();
        }
        return 0;
    }

    /** Whether a call let out what a case may ask for, as opposed to exiting or running out of memory or stack. */
    static boolean isException(InvocationTargetException error) {
        return of(error, "", true).thrown;
    }

    private static Failure describe(Throwable error) {
        String message = error.getClass().getSimpleName() + (error.getMessage() == null ? "" : ": " + error.getMessage());
        return new Failure(error instanceof OutOfMemoryError ? "memory" : "runtime", message);
    }

    String answer() {
        StringBuilder out = new StringBuilder("{\"error\":{\"kind\":\"" + kind + "\",\"line\":" + line + ",\"message\":");
        return Json.quote(out, getMessage()).append(thrown ? ",\"thrown\":true}}" : "}}").toString();
    }

    String report() {
        return "\nkata: " + kind + " error" + (line > 0 ? " on line " + line : "") + ": " + getMessage() + "\n";
    }
}
