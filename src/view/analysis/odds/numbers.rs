//! How exact figures are written.

use crate::view::wording::text::grouped;

/// A chance in percent, without the sign. Rounding never makes it look impossible or certain.
pub fn percentage(chance: f64, decimals: usize) -> String {
    let (percent, least) = (chance * 100.0, 0.1_f64.powi(decimals as i32));
    match chance {
        ..=0.0 => "0".to_owned(),
        1.0.. => "100".to_owned(),
        _ if percent < least => format!("<{least:.decimals$}"),
        _ if percent > 100.0 - least => format!(">{:.decimals$}", 100.0 - least),
        _ => format!("{percent:.decimals$}"),
    }
}

/// A mean, with no more digits than are exact.
pub fn mean(mean: f64) -> String {
    match mean {
        ..1e5 => format!("{mean:.4}"),
        1e5..1e9 => grouped(mean.round() as u64),
        _ => format!("{mean:.4e}"),
    }
}

pub fn rounds(count: usize) -> String {
    if count == 1 { "1 round".to_owned() } else { format!("{} rounds", grouped(count as u64)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_impossible_is_0_and_only_the_certain_100() {
        let shown = [0.0, 1e-200, 0.125, 0.99999, 1.0].map(|chance| percentage(chance, 1));
        assert_eq!(shown, ["0", "<0.1", "12.5", ">99.9", "100"]);
    }
}
