/// Unlike the system's allocator, it gives a server's memory back when its players leave.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    wickdeep::cli::main()
}
