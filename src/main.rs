fn main() -> std::process::ExitCode {
    // Without a session's runtime folder, as in a container, Mesa's device-selection layer
    // prints errors about Wayland on every start. wgpu chooses the device anyway.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        #[expect(unsafe_code, reason = "the layer can only be turned off from the environment")]
        // SAFETY: no other thread exists yet.
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
    fraglab::cli::main()
}
