impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut fewest = vec![Some(0)];
        for total in 1..=amount {
            let usable = coins.iter().filter(|&&coin| coin <= total);
            let rest = usable.filter_map(|coin| fewest[(total - coin) as usize]).min();
            fewest.push(rest.map(|count| count + 1));
        }
        fewest[amount as usize].unwrap_or(-1)
    }
}
