fn main() {
    // `include_dir!` embeds these, and Cargo would not notice a file being added or edited.
    for folder in ["shaders", "templates", "playground"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
