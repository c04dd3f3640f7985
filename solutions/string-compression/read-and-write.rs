impl Solution {
    pub fn compress(chars: &mut Vec<char>) -> i32 {
        let (mut written, mut start) = (0, 0);
        while start < chars.len() {
            let letter = chars[start];
            let length = chars[start..].iter().take_while(|&&other| other == letter).count();
            let count = if length > 1 { length.to_string() } else { String::new() };
            for next in std::iter::once(letter).chain(count.chars()) {
                chars[written] = next;
                written += 1;
            }
            start += length;
        }
        written as i32
    }
}
