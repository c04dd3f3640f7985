package kata_judge.driver;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/** Has the judge answer a solution's call. */
record Callbacks(BufferedReader replies, OutputStream calls) implements Function<Object[], Object> {
    @Override
    public synchronized Object apply(Object[] call) {
        StringBuilder line = new StringBuilder("{\"call\":[");
        for (Object value : call) {
            if (value instanceof String text) Json.quote(line, text);
            else line.append(value instanceof Double number && !Double.isFinite(number) ? null : value);
            line.append(',');
        }
        line.setLength(line.length() - 1);
        try {
            calls.write(line.append("]}\n").toString().getBytes(StandardCharsets.ISO_8859_1));
            String reply = replies.readLine();
            if (reply == null) Runtime.getRuntime().halt(0);
            return ((java.util.List<?>) Json.parse("[" + reply + "]", 0)).get(0);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
