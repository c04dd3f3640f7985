/** Right solutions of the problems that have special shapes, written as they would be on LeetCode. */

export const COMPOUNDS = `
class: Desk
methods:
  widen:
    params: { spans: { type: list, items: &span { type: record, class: Span, fields: { start: int, end: int } } } }
    returns: { type: list, items: *span }
  shift: { params: { span: *span }, returns: *span }
  swap: { params: { pair: { type: tuple, fields: [int, string] } }, returns: { type: tuple, fields: [string, int] } }
  invert:
    params: { table: { type: map, keys: { type: tuple, fields: [int, int] }, values: string } }
    returns: { type: map, keys: string, values: { type: tuple, fields: [int, int] } }
  lengths:
    params: { words: { type: list, items: string } }
    returns: { type: map, keys: int, values: bool }
calls: 1..9
examples:
  - input:
      calls: [[Desk], [widen, [{ start: 1, end: 2 }, [5, 9]]], [shift, [3, 4]], [swap, [7, x]],
        [invert, [[[1, 2], b], [[0, 5], a]]], [lengths, [abc, a, abcdefghij]]]
    output: [null, [[0, 3], [4, 10]], [4, 5], [x, 7], { a: [0, 5], b: [1, 2] }, { 1: true, 3: true, 10: false }]
`;

export const SOLUTIONS = {
  go: {
    desk: `type Desk struct{}
    type pair[A, B any] struct { first A; second B }
    func (Desk) Widen(spans []*Span) []*Span { for _, s := range spans { s.Start--; s.End++ }; return spans }
    func (Desk) Shift(span []int) Span { return Span{span[0] + 1, span[1] + 1} }
    func (Desk) Swap(given pair[int, string]) []any { return []any{given.second, given.first} }
    func (Desk) Invert(table map[[2]int]string) map[string][2]int {
      return map[string][2]int{table[[2]int{0, 5}]: {0, 5}, table[[2]int{1, 2}]: {1, 2}}
    }
    func (Desk) Lengths(words []string) map[int]bool {
      odd := map[int]bool{}
      for _, word := range words { odd[len(word)] = len(word)%2 == 1 }
      return odd
    }`,
  },
  rs: {
    desk: `struct Desk;
    impl Desk {
      fn widen(&self, spans: &[Span]) -> Vec<Span> { spans.iter().map(|s| Span::new(s.start - 1, s.end + 1)).collect() }
      fn shift(&self, span: [i32; 2]) -> (i32, i32) { (span[0] + 1, span[1] + 1) }
      fn swap(&self, (n, text): (usize, String)) -> (String, usize) { (text, n) }
      fn invert(&self, table: HashMap<(i32, i32), String>) -> BTreeMap<String, (i32, i32)> {
        table.into_iter().map(|(key, value)| (value, key)).collect()
      }
      fn lengths(&self, words: Vec<&str>) -> HashMap<usize, bool> { words.iter().map(|w| (w.len(), w.len() % 2 == 1)).collect() }
    }`,
  },
  cs: {
    desk: `class Desk {
      public record Swapped(string Text, int N);
      public IEnumerable<Span> Widen(List<Span> spans) => spans.Select(s => new Span(s.start - 1, s.end + 1));
      public int[] Shift(int[] span) => new[] { span[0] + 1, span[1] + 1 };
      public Swapped Swap(KeyValuePair<int, string> pair) => new(pair.Value, pair.Key);
      public Dictionary<string, (int, int)> Invert(IDictionary<(int, int), string> table) => table.ToDictionary(e => e.Value, e => e.Key);
      public IDictionary<int, bool> Lengths(string[] words) => words.ToDictionary(w => w.Length, w => w.Length % 2 == 1);
    }`,
  },
  js: {
    desk: `class Desk {
      widen(spans) { return spans.map(({ start, end }) => new Span(start - 1, end + 1)); }
      shift({ start, end }) { return { end: end + 1, start: start + 1 }; }
      swap([n, text]) { return [text, n]; }
      invert(table) { return new Map([...table].map(([key, value]) => [value, key])); }
      lengths(words) { return Object.fromEntries(words.map(({ length }) => [length, length % 2 === 1])); }
    }`,
    "first-bad-version": `var solution = function (check) { return function (n) {
      let low = 1;
      while (low < n) { const middle = Math.floor((low + n) / 2); if (check(middle)) n = middle; else low = middle + 1; }
      return low;
    }; };`,
    "clone-graph": `var cloneGraph = function (node, seen = new Map()) {
      if (!node) return;
      if (seen.has(node)) return seen.get(node);
      seen.set(node, new Node(node.val));
      seen.get(node).neighbors = node.neighbors.map((other) => cloneGraph(other, seen)).reverse();
      return seen.get(node);
    };`,
  },
  py: {
    desk: `class Desk:
    def widen(self, spans): return [Span(span.start - 1, span.end + 1) for span in spans]
    def shift(self, span): return {"start": span["start"] + 1, "end": span.end + 1}
    def swap(self, pair): return pair[::-1]
    def invert(self, table): return {table[(0, 5)]: (0, 5), table[(1, 2)]: [1, 2]}
    def lengths(self, words): return {len(word): len(word) % 2 == 1 for word in words}`,
    "first-bad-version": `def isBadVersion(version): return version >= 4
class Solution:
    def firstBadVersion(self, n): return bisect_left(range(n), True, 1, key=isBadVersion)
print(Solution().firstBadVersion(5))`,
    "copy-list-with-random-pointer": `class Solution:
    def copyRandomList(self, head: 'Optional[Node]') -> 'Optional[Node]':
        copies = defaultdict(lambda: Node(0), {None: None})
        node = head
        while node:
            copy = copies[node]
            copy.val, copy.next, copy.random, node = node.val, copies[node.next], copies[node.random], node.next
        return copies[head]`,
    "intersection-of-two-linked-lists": `def getIntersectionNode(headA, headB):
    a, b = headA, headB
    while a is not b: a, b = a.next if a else headB, b.next if b else headA
    return a`,
    "encode-and-decode-strings": `class Solution:
    def encode(self, strs): return "\\u03c0".join(strs)
    def decode(self, s): return s.split("\\u03c0")`,
  },
  java: {
    desk: `class Desk {
      record Swapped(String text, int n) {}
      List<Span> widen(List<Span> spans) { return spans.stream().map(s -> new Span(s.start - 1, s.end + 1)).toList(); }
      int[] shift(int[] span) { return new int[] {span[0] + 1, span[1] + 1}; }
      Swapped swap(Pair<Integer, String> pair) { return new Swapped(pair.getValue(), pair.getKey()); }
      Map<String, List<Integer>> invert(Map<List<Integer>, String> table) {
        return Map.of(table.get(List.of(0, 5)), List.of(0, 5), table.get(List.of(1, 2)), List.of(1, 2));
      }
      Map<Integer, Boolean> lengths(String[] words) {
        Map<Integer, Boolean> odd = new HashMap<>();
        for (String word : words) odd.put(word.length(), word.length() % 2 == 1);
        return odd;
      }
    }`,
    "first-bad-version": `class VersionControl { boolean isBadVersion(int version) { return version >= 4; } }
    public class Solution extends VersionControl { public int firstBadVersion(int n) {
      int low = 1;
      while (low < n) { int middle = (low + n) >>> 1; if (isBadVersion(middle)) n = middle; else low = middle + 1; }
      return low;
    } }`,
    "clone-graph": `class Solution { Map<Node, Node> seen = new HashMap<>(); public Node cloneGraph(Node node) {
      if (node == null || seen.containsKey(node)) return seen.get(node);
      Node copy = new Node(node.val, new ArrayList<>());
      seen.put(node, copy);
      for (Node other : node.neighbors) copy.neighbors.add(cloneGraph(other));
      return copy;
    } }`,
    "intersection-of-two-linked-lists": `public class Solution { public ListNode getIntersectionNode(ListNode headA, ListNode headB) {
      ListNode a = headA, b = headB;
      while (a != b) { a = a == null ? headB : a.next; b = b == null ? headA : b.next; }
      return a;
    } }`,
  },
  cpp: {
    desk: `class Span { public: int start, end; Span(int start, int end) : start(start), end(end) {} };
    class Desk { public:
      vector<Span> widen(vector<Span>& spans) { for (auto& s : spans) s.start--, s.end++; return spans; }
      pair<int, int> shift(const Span& span) { return {span.start + 1, span.end + 1}; }
      tuple<string, int> swap(pair<int, string> given) { return {given.second, given.first}; }
      unordered_map<string, vector<int>> invert(map<pair<int, int>, string>& table) {
        return {{table[{0, 5}], {0, 5}}, {table[{1, 2}], {1, 2}}};
      }
      map<int, int> lengths(vector<string> words) { map<int, int> odd; for (auto& w : words) odd[w.size()] = w.size() % 2; return odd; }
    };`,
    "first-bad-version": `bool isBadVersion(int version);
    class Solution { public: int firstBadVersion(int n) {
      int low = 1;
      while (low < n) { int middle = low + (n - low) / 2; if (isBadVersion(middle)) n = middle; else low = middle + 1; }
      return low;
    } };`,
    "copy-list-with-random-pointer": `class Solution { unordered_map<Node*, Node*> seen; public: Node* copyRandomList(Node* head) {
      if (!head || seen.count(head)) return seen[head];
      Node* copy = seen[head] = new Node(head->val);
      copy->next = copyRandomList(head->next);
      copy->random = copyRandomList(head->random);
      return copy;
    } };`,
    "serialize-and-deserialize-binary-tree": `class Codec { public:
      string serialize(TreeNode* root) {
        if (!root) return "\\xff";
        return "\\x80" + string(reinterpret_cast<char*>(&root->val), 4) + serialize(root->left) + serialize(root->right);
      }
      TreeNode* deserialize(string data) { const char* at = data.data(); return read(at); }
      TreeNode* read(const char*& at) {
        if (*at++ == '\\xff') return nullptr;
        auto node = new TreeNode(0);
        memcpy(&node->val, at, 4);
        node->left = read(at += 4);
        node->right = read(at);
        return node;
      }
    };`,
    "string-compression": `class Solution { public: int compress(vector<char>& chars) {
      int written = 0;
      for (int start = 0, end = 0; start < chars.size(); start = end) {
        while (end < chars.size() && chars[end] == chars[start]) end++;
        chars[written++] = chars[start];
        if (end - start > 1) for (char digit : to_string(end - start)) chars[written++] = digit;
      }
      return written;
    } };`,
  },
};
