//! Speed and memory of the real program, as ratios within one run where there is a baseline.
//!
//! `cargo bench --bench measure` runs all but `calibration`, `strength` and `boxed-strength`; name parts after `--` to run only those.

mod bots;
mod review;
mod saves;
mod simulator;
mod start;
mod support;

fn main() {
    let parts: [(&str, fn()); 8] = [
        ("start", start::measure),
        ("saves", saves::measure),
        ("simulator", simulator::measure),
        ("thinking", bots::measure_thinking),
        ("review", review::measure_time),
        ("calibration", review::measure_calibration),
        ("strength", bots::measure_strength),
        ("boxed-strength", bots::measure_boxed_strength),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, measure) in parts {
        if wanted.iter().any(|wanted| wanted == name)
            || (wanted.is_empty() && !name.ends_with("strength") && name != "calibration")
        {
            println!("{name}");
            measure();
        }
    }
}
