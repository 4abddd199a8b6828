//! Rebuilds the binary when a folder that it embeds changes.

fn main() {
    for folder in ["cases", "locales", "submissions", "src"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
