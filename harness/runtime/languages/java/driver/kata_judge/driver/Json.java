package kata_judge.driver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the judge's JSON, which is always well formed. Numbers become Long or Double. */
final class Json {
    private final String text;
    private int at;

    private Json(String text, int start) {
        this.text = text;
        this.at = start;
    }

    static Object parse(String text, int start) {
        return new Json(text, start).value();
    }

    /** Writes ASCII only. */
    static StringBuilder quote(StringBuilder out, CharSequence text) {
        out.append('"');
        for (int index = 0; index < text.length(); index++) {
            char next = text.charAt(index);
            if (next == '"' || next == '\\') out.append('\\').append(next);
            else if (next == '\n') out.append("\\n");
            else if (next >= ' ' && next < 127) out.append(next);
            else out.append("\\u").append(Integer.toHexString(0x10000 | next), 1, 5);
        }
        return out.append('"');
    }

    private Object value() {
        return switch (text.charAt(at)) {
            case '"' -> string();
            case '[' -> list();
            case '{' -> object();
            case 't' -> word(4, true);
            case 'f' -> word(5, false);
            case 'n' -> word(4, null);
            default -> number();
        };
    }

    private Object word(int length, Object value) {
        at += length;
        return value;
    }

    /** Steps over the bracket or comma before an item, or else over the end of the collection. */
    private boolean hasItem(char closing) {
        if (text.charAt(at++) == closing) return false;
        if (text.charAt(at) != closing) return true;
        at++;
        return false;
    }

    private List<Object> list() {
        List<Object> items = new ArrayList<>(2);
        while (hasItem(']')) items.add(value());
        return items;
    }

    private Object object() {
        Map<String, Object> entries = new HashMap<>();
        while (hasItem('}')) {
            String key = string();
            at++;
            entries.put(key, value());
        }
        return entries.get("$kata") instanceof String infinity ? Double.valueOf(infinity) : entries;
    }

    private Object number() {
        int start = at;
        boolean isWhole = true;
        for (char next; at < text.length() && (next = text.charAt(at)) != ',' && next != ']' && next != '}'; at++) {
            isWhole &= next <= '9' && next != '.';
        }
        if (isWhole && at - start < 19) return Long.parseLong(text, start, at, 10);
        return Double.valueOf(text.substring(start, at));
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        at++;
        for (char next; (next = text.charAt(at++)) != '"'; out.append(next)) {
            if (next != '\\') continue;
            next = text.charAt(at++);
            if (next == 'u') next = (char) Integer.parseInt(text, at, at += 4, 16);
            else if ("bfnrt".indexOf(next) >= 0) next = "\b\f\n\r\t".charAt("bfnrt".indexOf(next));
        }
        return out.toString();
    }
}
