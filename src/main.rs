fn main() -> std::process::ExitCode {
    pasa::run()
}
