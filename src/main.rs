fn main() -> std::process::ExitCode {
    // Without a session's runtime folder, as in a container, Mesa's device-selection layer
    // prints errors about Wayland on every start. wgpu chooses the device anyway.
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        tell_mesa("NODEVICE_SELECT", "1");
    }
    // Desktop OpenGL can always draw into floats, but wgpu looks for an extension that Mesa does
    // not list in a core context. Without this, no buffer pass would work on that back end.
    tell_mesa("MESA_EXTENSION_OVERRIDE", "+GL_ARB_color_buffer_float");
    fraglab::cli::main()
}

fn tell_mesa(name: &str, value: &str) {
    if cfg!(target_os = "linux") && std::env::var_os(name).is_none() {
        #[expect(unsafe_code, reason = "Mesa takes these only from the environment")]
        // SAFETY: `main` calls this before any other thread exists.
        unsafe {
            std::env::set_var(name, value);
        }
    }
}
