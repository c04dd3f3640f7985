import java.util.ArrayList;
import java.util.List;

class Codec {
    public String encode(List<String> strs) {
        StringBuilder packed = new StringBuilder();
        for (String text : strs) packed.append(text.length()).append('#').append(text);
        return packed.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        for (int at = 0; at < s.length(); ) {
            int start = s.indexOf('#', at) + 1;
            at = start + Integer.parseInt(s.substring(at, start - 1));
            strs.add(s.substring(start, at));
        }
        return strs;
    }
}
