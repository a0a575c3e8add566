fn main() -> std::process::ExitCode {
    wickdeep::cli::main()
}
