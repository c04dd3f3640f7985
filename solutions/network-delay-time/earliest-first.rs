impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let n = n as usize;
        let mut links = vec![Vec::new(); n + 1];
        for link in times {
            links[link[0] as usize].push((link[1] as usize, link[2]));
        }
        let (mut arrivals, mut settled) = (vec![i32::MAX; n + 1], vec![false; n + 1]);
        arrivals[k as usize] = 0;
        let mut now = 0;
        while let Some(node) = (1..=n).filter(|&node| !settled[node]).min_by_key(|&node| arrivals[node]) {
            now = arrivals[node];
            if now == i32::MAX {
                return -1;
            }
            settled[node] = true;
            for &(end, time) in &links[node] {
                arrivals[end] = arrivals[end].min(now + time);
            }
        }
        now
    }
}
